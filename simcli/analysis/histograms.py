"""Summaries of whole numbers that were counted, not kept."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate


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
