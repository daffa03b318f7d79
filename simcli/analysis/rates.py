"""Win rates, their 95% intervals, and verdicts against a target."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist, fmean
from typing import Literal

from simcli.inputs.scenario import Band
from simcli.inputs.scenario.practice import SPREAD_UNIT
from simcli.kernel.outcomes import DRAW, LOSS, UNFINISHED, WIN, result_for
from simcli.kernel.tally import Tally

Z95 = NormalDist().inv_cdf(0.975)
# With this many standard errors more, a true difference is found four times in five.
Z_POWER = NormalDist().inv_cdf(0.8)

Verdict = Literal["pass", "fail", "undecided"]


@dataclass(frozen=True)
class Score:
    wins: int = 0
    losses: int = 0
    draws: int = 0
    unfinished: int = 0
    # What another practice would add to the variance: that of the deck whose score this is, which all its
    # matchups share, and that which is this matchup's alone. See `Practice`.
    spreads: tuple[int, int] = (0, 0)

    @classmethod
    def of_results(cls, results: Iterable[tuple[int, int]], spreads: tuple[int, int] = (0, 0)) -> Score:
        """From pairs of a seat's result and its number of games."""
        games = dict.fromkeys((WIN, LOSS, DRAW, UNFINISHED), 0)
        for result, count in results:
            games[result] += count
        return cls(games[WIN], games[LOSS], games[DRAW], games[UNFINISHED], spreads)

    @classmethod
    def of_seat(cls, tally: Tally, seat: int) -> Score:
        results = ((result_for(seat, winner), games) for (_, winner), games in tally.results.items())
        return cls.of_results(results, spreads_of(tally, seat))

    @classmethod
    def of_starter(cls, tally: Tally, seat: int | None = None) -> Score:
        """The score of whoever started, over all games or those that `seat` started."""
        results = (
            (result_for(first, winner), games)
            for (first, winner), games in tally.results.items()
            if seat in (None, first)
        )
        return cls.of_results(results, (0, tally.spreads[2] if tally.spreads else 0))

    def __add__(self, other: Score) -> Score:
        return Score(
            self.wins + other.wins,
            self.losses + other.losses,
            self.draws + other.draws,
            self.unfinished + other.unfinished,
            max(self.spreads, other.spreads, key=sum),
        )

    @property
    def finished(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def games(self) -> int:
        return self.finished + self.unfinished

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def rate(self) -> float:
        return self.points / self.finished if self.finished else math.nan


def spreads_of(tally: Tally, seat: int) -> tuple[int, int]:
    return (tally.spreads[seat], tally.spreads[1 - seat]) if tally.spreads else (0, 0)


def practice_error(strata: Sequence[Score]) -> float:
    """The standard error that the luck of practice gives these scores' mean. No more games can shrink it."""
    # A better player gains most in an even matchup, and nothing in a hopeless one.
    swayed = [(4 * score.rate * (1 - score.rate), *score.spreads) for score in strata if any(score.spreads)]
    shared = math.fsum(sway * math.sqrt(own) for sway, own, _ in swayed)
    apart = math.fsum(sway * sway * other for sway, _, other in swayed)
    return math.sqrt((shared * shared + apart) / SPREAD_UNIT) / len(strata) if swayed else 0.0


@dataclass(frozen=True)
class Estimate:
    """All three are NaN where there is nothing to estimate from."""

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan

    def columns(self) -> dict[str, float]:
        return {"win_rate": self.value, "low": self.low, "high": self.high}


def wilson(points: float, trials: float, z: float = Z95) -> Estimate:
    if not trials:
        return Estimate()
    rate = points / trials
    centre = (points + z * z / 2) / (trials + z * z)
    reach = z * math.sqrt(points * (1 - rate) + z * z / 4) / (trials + z * z)
    return Estimate(rate, centre - reach if points else 0.0, centre + reach if points < trials else 1.0)


def win_rate(*strata: Score, z: float = Z95) -> Estimate:
    """One score's Wilson interval, or the equal-weight mean of several: a deck against the field."""
    rate, reach = _by_luck_of_games(strata, z), z * practice_error(strata)
    if not reach > 0:
        return rate
    below, above = math.hypot(rate.value - rate.low, reach), math.hypot(rate.high - rate.value, reach)
    return Estimate(rate.value, max(0.0, rate.value - below), min(1.0, rate.value + above))


def _by_luck_of_games(strata: Sequence[Score], z: float) -> Estimate:
    """The mean gets Wilson's interval for as many games of one matchup as would be equally precise, widened
    by half a game's worth, since a rate moves in steps.
    """
    if len(strata) == 1:
        return wilson(strata[0].points, strata[0].finished, z)
    if not strata or not all(score.finished for score in strata):
        return Estimate()
    mean = fmean(score.rate for score in strata)
    # Two imagined wins and two losses keep a few one-sided games from claiming to have no variance.
    rates = [(score.points + 2) / (score.finished + 4) for score in strata]
    variances = [rate * (1 - rate) / score.finished for rate, score in zip(rates, strata, strict=True)]
    games = fmean(rates) * (1 - fmean(rates)) * len(strata) / fmean(variances)
    half_step = 0.5 / len(strata) / min(score.finished for score in strata)
    low = wilson(max(mean - half_step, 0) * games, games, z).low
    high = wilson(min(mean + half_step, 1) * games, games, z).high
    return Estimate(mean, low, high)


def unpaired_change(before: Estimate, after: Estimate) -> Estimate:
    """`after` - `before` from their own intervals (Newcombe's method). On paired games it errs wide."""
    delta = after.value - before.value
    below = math.hypot(after.value - after.low, before.high - before.value)
    above = math.hypot(after.high - after.value, before.value - before.low)
    return Estimate(delta, delta - below, delta + above)


def widest_range(*strata: Score, z: float = Z95) -> Band:
    """From the interval's low end had every unfinished game been lost, to its high end had each been won."""
    if not all(score.finished for score in strata):
        # There is no rate, and so nothing to say which way a target was missed.
        return 0.0, 1.0
    lost = win_rate(*(replace(s, losses=s.losses + s.unfinished, unfinished=0) for s in strata), z=z)
    won = win_rate(*(replace(s, wins=s.wins + s.unfinished, unfinished=0) for s in strata), z=z)
    return lost.low, won.high


def judge(interval: Band, target: Band) -> Verdict:
    if target[0] <= interval[0] and interval[1] <= target[1]:
        return "pass"
    return "fail" if interval[1] < target[0] or interval[0] > target[1] else "undecided"


def verdict(strata: Sequence[Score], target: Band | None, z: float = Z95) -> Verdict | None:
    return None if target is None else judge(widest_range(*strata, z=z), target)


def games_for_precision(half_width: float) -> int:
    """Enough games for any rate's interval to be this narrow; even, so that starts can be shared."""
    return 2 * math.ceil((Z95 / (2 * half_width)) ** 2 / 2)
