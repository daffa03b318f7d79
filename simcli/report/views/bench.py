"""The speed of each game."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.result import Result
from simcli.analysis.wording import number
from simcli.report.blocks import Block, Grid

FIGURES = {
    "games_per_s": "games a second",
    "decisions_per_s": "decisions a second",
    "decisions_per_game": "decisions a game",
    "games": "games timed",
}


def blocks(result: Result) -> Iterator[Block]:
    rows = result["bench"].to_dict("records")
    yield Grid(
        "Speed",
        ["game", "player", *FIGURES.values()],
        [[row["game"], row["player"], *(number(row[column]) for column in FIGURES)] for row in rows],
        f"In {rows[0]['clock']} time, with all statistics on. A forced move is no decision.",
    )
