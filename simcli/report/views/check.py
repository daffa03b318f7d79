"""The checks, the failed ones first."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from typing import Any

from simcli.analysis.check_findings import wanted_text
from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import NO_VALUE, counted, interval, percent
from simcli.report.blocks import Block, Grid

MOST_ROWS = 30
ORDER = ("fail", "undecided", "pass")


def blocks(result: Result) -> Iterator[Block]:
    yield checks_grid(result["checks"])


def checks_grid(checks: pd.DataFrame, most: int = MOST_ROWS) -> Grid:
    rows = sorted(checks.to_dict("records"), key=lambda row: ORDER.index(row["verdict"]))
    left_out = [row["verdict"] for row in rows[most:]]
    rest = ", ".join(f"{left_out.count(verdict)} {verdict}" for verdict in ORDER if verdict in left_out)
    note = f"--table checks has {counted(len(left_out), 'more row')}: {rest}." if left_out else ""
    outside = (checks["low"] > checks["target_high"]) | (checks["high"] < checks["target_low"])
    if (outside & (checks["verdict"] == "undecided")).any():
        note += (
            " An interval outside its target is still undecided if luck or unfinished games could explain it."
        )
    headers = ["target", "subject", "measured", "95% interval", "wanted", "verdict", "games to settle"]
    shown = len(headers) if (checks["verdict"] == "undecided").any() else -1
    return Grid("Checks", headers[:shown], [_cells(row)[:shown] for row in rows[:most]], note.strip())


def _cells(row: dict[Hashable, Any]) -> list[str]:
    figures = [percent(row["value"]), interval(row["low"], row["high"])]
    if row["target"] == "length":
        reach = NO_VALUE if math.isnan(row["low"]) else f"{row['low']:.1f}–{row['high']:.1f}"
        figures = [f"{row['value']:.1f}", reach]
    games = ""
    if row["verdict"] == "undecided":
        games = NO_VALUE if pd.isna(row["games_to_settle"]) else f"{row['games_to_settle']:,}"
    wanted = wanted_text(row["target"], (row["target_low"], row["target_high"]))
    return [row["target"], row["subject"], *figures, wanted, row["verdict"], games]
