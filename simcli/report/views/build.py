"""The deck that was built, its matchups, and the cards that the strong decks share."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.result import Result
from simcli.analysis.wording import counted
from simcli.report.blocks import Block, Grid, Paragraph
from simcli.report.views.compare import edits_grid
from simcli.report.views.matchups import matchup_list

MOST_SHARED = 10


def blocks(result: Result) -> Iterator[Block]:
    cards, matchups, shared = result["deck_cards"], result["matchups"], result["common_cards"]
    if len(matchups):
        yield matchup_list("Matchups", matchups[matchups["deck"] == cards["deck"].iloc[0]])
    if "edits" in result.tables:
        edits = result["edits"]
        yield edits_grid(edits) if len(edits) else Paragraph("No swap was found that helps.")
    zones = [
        [
            str(zone),
            ", ".join(f"{count} {card}" for count, card in zip(own["count"], own["card"], strict=True)),
        ]
        for zone, own in cards.groupby("zone", sort=False)
    ]
    yield Grid("The deck", ["zone", "cards"], zones)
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
    if written := result.details["written"]:
        yield Paragraph(f"The deck is in {written}", "verbatim")
