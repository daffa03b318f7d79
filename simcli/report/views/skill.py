"""The ladder of players, the decks under each, and what practice changes."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.result import Result
from simcli.analysis.wording import interval, number, percent, points, span
from simcli.report.blocks import Block, Grid


def blocks(result: Result) -> Iterator[Block]:
    yield Grid(
        "Ladder",
        ["player", "against", "win rate", "95% interval", "games", "unfinished"],
        [
            [
                *(
                    row["player"],
                    row["opponent"],
                    percent(row["win_rate"]),
                    interval(row["low"], row["high"]),
                ),
                *(number(row["games"]), number(row["unfinished"])),
            ]
            for row in result["ladder"].to_dict("records")
        ],
    )
    table = result["sensitivity"]
    rows = [
        [
            str(deck),
            *(
                percent(row["win_rate"]) + (" !" if row["verdict"] == "fail" else "  ")
                for row in own.to_dict("records")
            ),
        ]
        for deck, own in table.groupby("deck", sort=False)
    ]
    margins = ((table["high"] - table["low"]) * 50).groupby(table["player"], sort=False).max()
    rows.append(["give or take", *(f"{margin:.1f}   " for margin in margins)])
    yield Grid(
        "Each deck against the field, when both sides are played by",
        ["deck", *margins.index],
        rows,
        "! is clearly outside the target.",
    )
    if practised := result["practice"].to_dict("records"):
        yield Grid(
            "What practice changes",
            ["deck", "nobody practises", "all practise", "only this deck", "its gain", "95% interval"],
            [
                [
                    row["deck"],
                    *(percent(row[column]) for column in ("before", "after", "alone")),
                    *(points(row["gain"]), span(row["low"], row["high"])),
                ]
                for row in practised
            ],
        )
        yield Grid(
            "What each deck learned",
            ["deck", "having practised, it"],
            [[row["deck"], row["learned"] or "changes nothing beyond luck"] for row in practised],
        )
