"""Each deck's cards, ranked by what the deck loses without them."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import percent, points, span
from simcli.report.blocks import Block, Grid, Paragraph, cell_text

HEADERS = ["card", "type", "copies", "cost", "played", "change", "95% interval", "a copy", ""]
LEGEND = (
    "change: the points of win rate that the deck gains or loses when all copies are replaced, with * where "
    "that is more than chance. a copy: what one copy is worth. played: the share of games in which the card "
    "was played."
)


def blocks(result: Result) -> Iterator[Block]:
    table = result["impact"]
    for deck, own in table.groupby("deck"):
        yield impact_grid(f"{deck}, which wins {percent(own['before'].iloc[0])}", own)
    if len(table):
        yield Paragraph(LEGEND, "aside")


def impact_grid(title: str, cards: pd.DataFrame) -> Grid:
    rows = [
        [
            row["card"],
            row["type"],
            str(row["copies"]),
            cell_text(row["cost"]),
            percent(row["played_share"], 0),
            points(row["delta"]) + ("*" if row["significant"] else "\N{NO-BREAK SPACE}"),
            span(row["low"], row["high"]),
            points(row["worth"]),
            "" if pd.isna(row["verdict"]) else row["verdict"],
        ]
        for row in cards.to_dict("records")
    ]
    return Grid(title, HEADERS, rows)
