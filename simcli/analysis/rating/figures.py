"""A measured change of win rate, with its error."""

from __future__ import annotations

import math
from collections.abc import Iterable
from statistics import NormalDist
from typing import NamedTuple

from simcli.analysis.rates import Z95
from simcli.analysis.wording import points

# Figures are rounded, so that the last bits of another machine's arithmetic deal no other deck.
DIGITS = 8


class Figure(NamedTuple):
    """Z95 of `error` is the 95% interval, however few observations there were."""

    value: float = math.nan
    error: float = math.nan

    @property
    def is_known(self) -> bool:
        return math.isfinite(self.error)

    @property
    def low(self) -> float:
        return self.value - Z95 * self.error

    @property
    def high(self) -> float:
        return self.value + Z95 * self.error

    def p_beyond(self, margin: float = 0.0) -> float:
        """Small if the truth is surely farther than `margin` from zero."""
        return _two_sided((abs(self.value) - margin) / self.error)

    def p_within(self, margin: float) -> float:
        """Two one-sided tests, of which only the nearer can fail."""
        return NormalDist().cdf((abs(self.value) - margin) / self.error)

    def less(self, other: Figure) -> Figure:
        """`other` is from other games."""
        return Figure(self.value - other.value, math.hypot(self.error, other.error))

    def times(self, factor: float) -> Figure:
        return Figure(self.value * factor, self.error * abs(factor))

    def __str__(self) -> str:
        return f"{points(self.value)} ± {max(100 * Z95 * self.error, 0.1):.1f}"


UNKNOWN = Figure()


def in_win_rate(effect: Figure, slope: float) -> Figure:
    """From log odds. `slope` is what a small effect is worth, and none can add over half of all games.

    The end of the interval that faces 0 is kept, since verdicts go by it.
    """
    size = abs(effect.value)
    near, far = (math.tanh(2 * slope * odds) / 2 for odds in (size - Z95 * effect.error, size))
    return Figure(
        round(math.copysign(far, effect.value), DIGITS), round(max((far - near) / Z95, 1e-4), DIGITS)
    )


def in_log_odds(worth: float, slope: float) -> float:
    return math.atanh(2 * worth) / 2 / slope


def _two_sided(z: float) -> float:
    return math.nan if math.isnan(z) else min(1.0, 2 * NormalDist().cdf(-z))


def stretched(error: float, observations: int) -> float:
    """By Student's t, for an error that was itself worked out from so many observations."""
    from scipy.special import stdtrit

    return error * float(stdtrit(observations - 1, 0.975)) / Z95 if observations > 1 else math.nan


def pooled(figures: Iterable[Figure]) -> Figure:
    known = [figure for figure in figures if figure.is_known]
    weight = sum(figure.error**-2 for figure in known)
    if not known:
        return UNKNOWN
    return Figure(sum(figure.value / figure.error**2 for figure in known) / weight, weight**-0.5)
