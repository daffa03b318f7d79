"""Corrections for making many comparisons. A NaN is no test: it stays NaN and counts for nothing."""

from __future__ import annotations

import math
from collections.abc import Iterable
from statistics import NormalDist

from simcli.analysis.frames import pd

LEVEL = 0.05


def benjamini_hochberg(p_values: Iterable[float]) -> list[float]:
    """q-values: of the rows with q ≤ 0.05, at most one in twenty is expected to be a false alarm."""
    adjusted = list(p_values)
    order = _ascending(adjusted)
    least = 1.0
    for rank, index in reversed(list(enumerate(order, 1))):
        adjusted[index] = least = min(least, adjusted[index] * len(order) / rank)
    return adjusted


def holm(p_values: Iterable[float]) -> list[float]:
    """Adjusted p-values: the chance of even one false alarm at 0.05 is at most one in twenty."""
    adjusted = list(p_values)
    order = _ascending(adjusted)
    most = 0.0
    for rank, index in enumerate(order):
        adjusted[index] = most = min(1.0, max(most, adjusted[index] * (len(order) - rank)))
    return adjusted


def threshold(comparisons: int, level: float = LEVEL) -> float:
    """The standard errors that luck alone seldom reaches in any of so many comparisons."""
    return NormalDist().inv_cdf(1 - level / 2 / comparisons)


def _ascending(p_values: list[float]) -> list[int]:
    return sorted((index for index, p in enumerate(p_values) if not math.isnan(p)), key=p_values.__getitem__)


def with_q(table: pd.DataFrame) -> pd.DataFrame:
    """The table with `q` and `significant` after its column `p`."""
    table = table.copy()
    place = list(table.columns).index("p")
    table.insert(place + 1, "q", pd.Series(benjamini_hochberg(table["p"]), table.index, float))
    table.insert(place + 2, "significant", table["q"] <= LEVEL)
    return table
