"""Summaries of whole numbers that were counted, not kept."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from itertools import accumulate

from simcli.analysis.rates import Z95


def spread(histogram: Mapping[int, int], scale: int = 1) -> dict[str, float]:
    """The mean, and the least values that 10%, 50% and 90% of the counts are at or under."""
    values = sorted(histogram)
    reached = list(accumulate(100 * histogram[value] for value in values))
    total = reached[-1] // 100
    summary = {"mean": sum(value * count for value, count in histogram.items()) / (total * scale)}
    for share in (10, 50, 90):
        value = values[bisect_left(reached, share * total)]
        summary[f"p{share}"] = value if scale == 1 else value / scale
    return summary


def mean_and_error(lengths: Counter[int]) -> tuple[float, float]:
    """The error is stretched so that Z95 of it is Student's 95% interval."""
    from scipy.special import stdtrit

    games = lengths.total()
    mean = sum(turns * count for turns, count in lengths.items()) / max(games, 1)
    if games < 2:
        return mean, math.inf
    # Games that all lasted alike do not prove that every game will.
    squares = max(sum(count * (turns - mean) ** 2 for turns, count in lengths.items()), 1.0)
    return mean, math.sqrt(squares / (games - 1) / games) * float(stdtrit(games - 1, 0.975)) / Z95
