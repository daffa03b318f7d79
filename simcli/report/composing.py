"""Puts the report together, and makes its files."""

from __future__ import annotations

from dataclasses import replace

from simcli.analysis.result import Result
from simcli.analysis.tuning.notes import PATCH_FILE
from simcli.analysis.unplayed import never_played
from simcli.analysis.wording import counted
from simcli.report.document import Document
from simcli.report.document_html import document_html
from simcli.report.document_markdown import document_markdown
from simcli.report.faces import Faces
from simcli.report.opening import headline, tiles, verdict_of
from simcli.report.page import how_played
from simcli.report.plots.palette import deck_marks
from simcli.report.pool_report import compose_for_pool
from simcli.report.sections import balance, cards, method, play, remedy
from simcli.report.sections.findings import findings
from simcli.report.sections.material import Material

SECTIONS = (
    remedy.what_to_change,
    findings,
    cards.since_baseline,
    balance.decks,
    balance.equilibrium,
    balance.first_player,
    play.length,
    play.curves,
    play.combat,
    play.comebacks,
    cards.cards,
    cards.card_use,
    balance.players,
    play.sample_game,
    method.method,
)


def compose(result: Result) -> Document:
    scenario, study = result.scenario, result.details["study"]
    assert scenario is not None
    material = Material(result, scenario, study, deck_marks(scenario.decks), Faces(scenario))
    sections = [section for make in SECTIONS if (section := make(material))]
    cautions = [material.caution(each) for each in study.cautions]
    size = f"{counted(len(scenario.decks), 'deck')} · {counted(scenario.games, 'game')} a matchup"
    heading, explanation = headline(study)
    return Document(
        f"{scenario.spec.title} balance report",
        how_played(result).replace(scenario.spec.title, size, 1),
        verdict_of(study),
        heading,
        " ".join([explanation, *(finding.brief for finding in never_played(scenario))]),
        cautions=cautions,
        tiles=tiles(result, study),
        sections=[
            *sections,
            cards.index(material.faces, [*cautions, *(part for each in sections for part in each.parts)]),
        ],
        colours={deck: mark.colour for deck, mark in material.marks.items()},
        faces=material.faces,
    )


def report_files(result: Result) -> dict[str, bytes]:
    study = result.details.get("study")
    document, fix = (compose(result), study.remedy) if study else (compose_for_pool(result), None)
    if (scenario := result.scenario) and scenario.title:
        document = replace(document, title=document.title.replace(scenario.spec.title, scenario.title, 1))
    return {
        **({PATCH_FILE: fix.patch_text.encode()} if fix and fix.patch_text else {}),
        "report.html": document_html(document).encode(),
        "report.md": document_markdown(document).encode(),
        **{plot.path: plot.png for plot in document.plots()},
    }
