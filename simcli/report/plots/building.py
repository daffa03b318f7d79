"""Plots of a search for decks."""

from __future__ import annotations

from simcli.analysis.frames import pd
from simcli.analysis.wording import percent, points
from simcli.report.document import Plot
from simcli.report.plots.canvas import Heading
from simcli.report.plots.outcomes import INTERVALS, Marks
from simcli.report.plots.palette import SLATE, Mark
from simcli.report.plots.rows import Row, interval_chart


def rounds(table: pd.DataFrame, marks: Marks) -> Plot:
    note = f"A format has settled once no answer wins more than half. {INTERVALS}"
    rows = [
        Row(
            f"round {row['round']}",
            row["win_rate"],
            percent(row["win_rate"]),
            marks[row["deck"]],
            row["low"],
            row["high"],
            detail=row["deck"],
        )
        for row in table.to_dict("records")
    ]
    return interval_chart(
        Heading("rounds", "Each answer against the mix before it", note), rows, "win rate", even=0.5
    )


def gains(table: pd.DataFrame) -> Plot:
    note = f"Each row has the changes above it too. {INTERVALS}"
    heading = Heading("gains", f"From {table['deck'].iloc[0]} to the built deck", note)
    rows = [
        Row(row["change"], row["delta"], points(row["delta"]), Mark(SLATE), row["low"], row["high"])
        for row in table.to_dict("records")
    ]
    return interval_chart(heading, rows, "points of win rate gained", "points", even=0)
