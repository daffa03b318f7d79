"""The report on a pool with no decks."""

from __future__ import annotations

import pandas as pd

from simcli._version import VERSION
from simcli.analysis.result import Result
from simcli.analysis.wording import counted, listed
from simcli.report.blocks import Grid, Paragraph
from simcli.report.callouts import callout
from simcli.report.document import Callout, Document, Folded, Gallery, Part, Section, Tile
from simcli.report.faces import Faces
from simcli.report.page import how_played
from simcli.report.plots.ratings import rating_plots
from simcli.report.sections.cards import index
from simcli.report.sections.method import rules_in_force
from simcli.report.views import rate

MOST_OPEN_PAIRS = 10
MEANINGS = {
    "strong": "surely better than an average card, by more than the margin",
    "weak": "surely worse than an average card, by more than the margin",
    "fair": "surely near an average card",
    "undecided": "the games do not settle it",
}


def compose_for_pool(result: Result) -> Document:
    scenario, ratings = result.scenario, result["ratings"]
    assert scenario is not None
    faces = Faces(scenario)
    callouts = [callout(finding, result.invocation, faces) for finding in result.findings]
    cautions = [each for each in callouts if each.level == "warning"]
    others: list[Part] = [each for each in callouts if each.level != "warning"]
    sections = [
        *([Section("findings", "Findings", "What matters most", others)] if others else []),
        _cards(result),
        _pairs(result["pairs"]),
        *([_prices(result["prices"])] if len(result["prices"]) else []),
        _method(result),
    ]
    counts = ratings["verdict"].value_counts()
    title = scenario.spec.title
    return Document(
        f"{title} card ratings",
        how_played(result).replace(title, f"{counted(len(scenario.pool), 'card')} · no decks", 1),
        *_headline(result, cautions),
        " ".join(result.summary[1:]) or result.summary[0],
        cautions=cautions,
        tiles=[
            Tile(name.capitalize(), f"{counts.get(name, 0):,}", about) for name, about in MEANINGS.items()
        ],
        sections=[*sections, index(faces, [*cautions, *(part for each in sections for part in each.parts)])],
        colours={},
        faces=faces,
    )


def _headline(result: Result, cautions: list[Callout]) -> tuple[str, str]:
    verdicts = result["ratings"]["verdict"].dropna()
    if flagged := int(verdicts.isin(("strong", "weak")).sum()):
        return "fail", f"{counted(flagged, 'card is', 'cards are')} out of line"
    if any(finding.code == "strong_pairs" for finding in result.findings):
        return "caution", "No card is shown to be out of line alone, but some gain in pairs"
    if verdicts.empty or (verdicts == "undecided").any():
        return "undecided", "No card is shown to be out of line"
    return "caution" if cautions else "pass", "Every card that could be rated is fair"


def _cards(result: Result) -> Section:
    ratings = result["ratings"]
    parts: list[Part] = [Gallery(list(rating_plots(ratings)))]
    parts += [
        rate.ratings_grid(title, cards, with_reasons=True) for title, cards in rate.ends_of(ratings).items()
    ]
    margin = float(ratings["margin"].median())
    allowed = f" The margin is how far from 0 a card may be: {100 * margin:.1f} points for most." * (
        margin > 0
    )
    parts.append(Paragraph(rate.legend(result) + allowed, "aside"))
    if len(ratings) > 2 * rate.MOST_AT_AN_END:
        parts.append(
            Folded(f"All {len(ratings):,} cards", [rate.ratings_grid("", ratings, with_reasons=True)])
        )
    parts += rate.patch_blocks(result)
    return Section("cards", "Cards", "Is each card costed right?", parts)


def _pairs(pairs: pd.DataFrame) -> Section:
    clear = pairs[pairs["significant"]].head(MOST_OPEN_PAIRS)
    parts: list[Part] = [rate.pairs_grid("", clear)] if len(clear) else []
    parts.append(Paragraph(rate.pairs_tried(pairs)))
    if len(pairs):
        parts.append(Folded("Every pair that was measured", [rate.pairs_grid("", pairs)]))
    return Section("pairs", "Pairs", "Which cards are worth more together?", parts)


def _prices(prices: pd.DataFrame) -> Section:
    how = (
        "A card with no other text should cost about its type's base, plus each price times the points that "
        "it has. The prices come from changing the cards at random and playing again. Where cost has no "
        "clear effect there is only the worth, in points of win rate for a copy."
    )
    return Section("prices", "Prices", "What should a card cost?", [Paragraph(how), rate.prices_grid(prices)])


def _method(result: Result) -> Section:
    scenario = result.scenario
    assert scenario is not None
    facts = [
        ["Version", f"simcli {VERSION}"],
        ["Seed", str(result.seed)],
        ["Games", f"{result.details['games']:,}, between random legal decks and between bred ones"],
        ["Player", listed(result.players.values())],
        [
            "Unmodelled cards",
            scenario.spec.unused_text_notice or listed(result.unmodelled, most=200) or "none",
        ],
        ["Fingerprint of the cards", str(result.inputs_hash)],
    ]
    parts: list[Part] = [
        Grid("", ["", ""], facts),
        Paragraph("With the same files and version, this plays the same games and gives the same report:"),
        Paragraph(result.invocation.line(result.details["repeat"]), "command"),
        *rules_in_force(scenario),
        Paragraph(scenario.spec.credit, "aside"),
    ]
    return Section("method", "Method", "How was this made?", parts)
