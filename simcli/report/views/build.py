"""The deck that was built and what it gains, or with rounds the decks that last and their cards."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import NO_VALUE, counted, interval, listed, percent, points, span
from simcli.report.blocks import Block, Grid, Paragraph
from simcli.report.views.compare import edits_grid
from simcli.report.views.matchups import matchup_list, meta_grid

MOST_SHARED, MOST_NAMED = 10, 30


def blocks(result: Result) -> Iterator[Block]:
    is_format = "rounds" in result.tables
    yield from _format(result) if is_format else _one_deck(result)
    if written := result.details["written"]:
        yield Paragraph(f"The {'decks are' if is_format else 'deck is'} in {written}", "verbatim")


def _format(result: Result) -> Iterator[Block]:
    if result["meta"]["share"].notna().any():
        yield meta_grid(result["meta"])
    if len(result["rounds"]):
        rows = [
            [
                str(row["round"]),
                row["deck"],
                row["against"],
                percent(row["win_rate"]),
                interval(row["low"], row["high"]),
            ]
            for row in result["rounds"].to_dict("records")
        ]
        yield Grid("The rounds", ["round", "answer", "to the mix of", "win rate", "95% interval"], rows)
    yield from _gains(result["gains"])
    for deck, cards in result["deck_cards"].groupby("deck", sort=False):
        yield _deck_list(str(deck), cards)
    cards = result["format_cards"]
    rows = [
        [held, str(len(names)), listed(names, MOST_NAMED)]
        for held in (("all", "none") if result["deck_cards"]["deck"].nunique() > 1 else ("none",))
        if (names := list(cards["card"][cards["held_by"] == held]))
    ]
    if rows:
        yield Grid("Cards that all or none of the decks that last hold", ["held by", "cards", "names"], rows)


def _gains(gains: pd.DataFrame) -> Iterator[Block]:
    if gains["delta"].notna().any():
        rows = [[f"{gains['deck'].iloc[0]} as it is", percent(gains["before"].iloc[0]), *[NO_VALUE] * 3]]
        rows += [
            [
                row["change"],
                percent(row["after"]),
                points(row["delta"]),
                span(row["low"], row["high"]),
                percent(row["share"], 0),
            ]
            for row in gains.to_dict("records")
        ]
        headers = ["change", "win rate", "gain so far", "95% interval", "of the whole"]
        yield Grid("Where the gain comes from", headers, rows, "Each row has the changes above it too.")


def _deck_list(title: str, cards: pd.DataFrame) -> Grid:
    zones = [
        [
            str(zone),
            ", ".join(f"{count} {card}" for count, card in zip(own["count"], own["card"], strict=True)),
        ]
        for zone, own in cards.groupby("zone", sort=False)
    ]
    return Grid(title, ["zone", "cards"], zones)


def _one_deck(result: Result) -> Iterator[Block]:
    cards, matchups, shared = result["deck_cards"], result["matchups"], result["common_cards"]
    if len(matchups):
        yield matchup_list("Matchups", matchups[matchups["deck"] == cards["deck"].iloc[0]])
    yield from _gains(result["gains"])
    if "edits" in result.tables:
        edits = result["edits"]
        yield edits_grid(edits) if len(edits) else Paragraph("No swap was found that helps.")
    yield _deck_list("The deck", cards)
    if len(shared):
        rows = [
            [
                row["card"],
                f"{row['strong_decks']} of {row['out_of']}",
                f"{row['mean_copies']:.1f}",
                str(row["known_decks"]),
            ]
            for row in shared.head(MOST_SHARED).to_dict("records")
        ]
        more = len(shared) - MOST_SHARED
        note = f"--table common_cards has {counted(more, 'more card')}." if more > 0 else ""
        headers = ["card", "strong decks", "copies in each", "your decks that hold it"]
        yield Grid("Cards that the strongest decks share", headers, rows, note)
