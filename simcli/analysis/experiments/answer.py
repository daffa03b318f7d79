"""What an experiment comes to, and the words that experiments share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from simcli.analysis.findings import TOO_MANY_UNFINISHED
from simcli.analysis.rates import Score
from simcli.analysis.result import Finding
from simcli.analysis.wording import listed, percent, points

CHANGE_COLUMNS = [
    "before", "after", "delta", "low", "high", "p", "pairs", "unfinished_before", "unfinished_after",
]  # fmt: skip


class Answer(NamedTuple):
    tables: dict[str, pd.DataFrame]
    findings: list[Finding]
    summary: list[str]


def span(low: float, high: float) -> str:
    """An interval of points: "-1.2 to +0.4"."""
    return points(low) if pd.isna(low) else f"{points(low)} to {points(high)}"


def unfinished_variants(scores: Sequence[tuple[str, Score]], code: str, lead: str) -> Iterator[Finding]:
    """One warning for all the named variants that left too many games unfinished. `lead` precedes them."""
    shares = {name: score.unfinished / score.games for name, score in scores}
    many = sorted((name for name in shares if shares[name] > TOO_MANY_UNFINISHED), key=lambda n: -shares[n])
    if many:
        yield Finding(
            "warning",
            code,
            f"Games never finished {lead} {listed(f'{name} ({percent(shares[name])})' for name in many)}. "
            "Win rates leave them out, so a difference may lie in which games finish and not in who wins.",
            weight=100 * shares[many[0]],
        )
