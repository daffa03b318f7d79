"""Numbers as people read them."""

from __future__ import annotations

import math
from collections.abc import Iterable

from simcli.analysis.rates import Estimate
from simcli.inputs.scenario import Band

NO_VALUE = "–"
MOST_DIGITS = 7


def percent(rate: float, digits: int = 1) -> str:
    """A rate that is not 0 or 1 is never rounded to look like it."""
    if math.isnan(rate):
        return NO_VALUE
    least = 10.0**-digits
    if 0 < rate * 100 < least / 2:
        return f"<{least:.{digits}f}%"
    if 100 - least / 2 < rate * 100 < 100:
        return f">{100 - least:.{digits}f}%"
    return f"{rate * 100:.{digits}f}%"


def points(change: float, digits: int = 1) -> str:
    """A change of win rate, signed: "+1.2"."""
    return NO_VALUE if math.isnan(change) else f"{change * 100:+.{digits}f}"


def span(low: float, high: float) -> str:
    """An interval of points: "-1.2 to +0.4"."""
    if math.isnan(low):
        return NO_VALUE
    digits = _digits_apart(low, high)
    return f"{low * 100:+.{digits}f} to {high * 100:+.{digits}f}"


def interval(low: float, high: float) -> str:
    if math.isnan(low):
        return NO_VALUE
    digits = _digits_apart(low, high)
    return f"{low * 100:.{digits}f}–{high * 100:.{digits}f}%"


def _digits_apart(low: float, high: float) -> int:
    """One decimal, or more where that would make an interval look zero wide."""
    apart = (n for n in range(1, MOST_DIGITS + 1) if round(low * 100, n) != round(high * 100, n))
    return next(apart, 1)


def band(target: Band) -> str:
    return f"{target[0] * 100:g}–{target[1] * 100:g}%"


def give_or_take(estimate: Estimate) -> str:
    """ "57.1% ± 1.0", or the interval itself where it is too lopsided for that."""
    if math.isnan(estimate.value):
        return NO_VALUE
    below, above = estimate.value - estimate.low, estimate.high - estimate.value
    if abs(below - above) > 0.25 * max(below, above):
        return f"{percent(estimate.value)} ({interval(estimate.low, estimate.high)})"
    reach = (below + above) * 50
    return f"{percent(estimate.value)} ± {reach:.{1 if reach >= 0.05 else 2}f}"


def number(value: float) -> str:
    if math.isnan(value):
        return NO_VALUE
    if value == int(value) or abs(value) >= 1000:
        return f"{value:,.0f}"
    return f"{value:.1f}" if abs(value) >= 10 else f"{value:.2f}"


def written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], most: int = 6, joint: str = "and") -> str:
    """ "a, b and c", or "a, b and 4 more"."""
    shown = list(names)
    if len(shown) > most:
        shown = [*shown[: most - 1], f"{len(shown) - most + 1} more"]
    return f" {joint} ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
