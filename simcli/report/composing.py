"""Puts the report together, and makes its files."""

from __future__ import annotations

from simcli.analysis.result import Result
from simcli.analysis.wording import counted
from simcli.report.document import Document
from simcli.report.document_html import document_html
from simcli.report.document_markdown import document_markdown
from simcli.report.opening import findings_section, headline, overall_verdict, tiles
from simcli.report.page import how_played
from simcli.report.plots.palette import deck_marks
from simcli.report.sections import balance, cards, method, play
from simcli.report.sections.material import Material

SECTIONS = (
    cards.since_baseline,
    balance.decks,
    balance.equilibrium,
    balance.first_player,
    play.length,
    play.curves,
    play.combat,
    play.comebacks,
    cards.cards,
    balance.players,
    play.sample_game,
    method.method,
)


def compose(result: Result) -> Document:
    scenario, study = result.scenario, result.details["study"]
    assert scenario is not None
    material = Material(result, scenario, study, deck_marks(scenario.decks))
    sections = (make(material) for make in SECTIONS)
    size = f"{counted(len(scenario.decks), 'deck')} · {counted(scenario.games, 'game')} a matchup"
    return Document(
        f"{scenario.spec.title} balance report",
        how_played(result).replace(scenario.spec.title, size, 1),
        overall_verdict(study.checked),
        *headline(study.checked),
        tiles=tiles(result, study.checked),
        sections=[findings_section(result), *filter(None, sections)],
        colours={deck: mark.colour for deck, mark in material.marks.items()},
    )


def report_files(result: Result) -> dict[str, bytes]:
    document = compose(result)
    return {
        "report.html": document_html(document).encode(),
        "report.md": document_markdown(document).encode(),
        **{plot.path: plot.png for plot in document.plots()},
    }
