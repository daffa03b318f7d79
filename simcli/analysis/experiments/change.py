"""From the joint outcomes of paired games to a change of win rate, with its interval and p-value."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from simcli.analysis.corrections import LEVEL, threshold
from simcli.analysis.rates import Z95, Z_POWER, Score, practice_error, spreads_of
from simcli.kernel.outcomes import DRAW, LOSS, UNFINISHED, WIN, result_for
from simcli.kernel.tally import Tally

CHANGE_COLUMNS = [
    "before", "after", "delta", "low", "high", "p", "pairs", "unfinished_before", "unfinished_after",
]  # fmt: skip
POINTS = {WIN: 1.0, LOSS: 0.0, DRAW: 0.5}
PILOT_GAMES = 400
_OUTCOMES = UNFINISHED + 1


@dataclass(frozen=True)
class Pairs:
    """One deck's paired games in one matchup, counted by (its result before, its result after)."""

    counts: dict[tuple[int, int], int]
    # `Score.spreads` before and after. They count towards the change if each side had its own practice.
    spreads: tuple[tuple[int, int], tuple[int, int]] = ((0, 0), (0, 0))
    practised_apart: bool = False
    # What each pilot's games add to the change, beyond their share; and the game's `pilot_luck`, as a rate.
    by_pilot: tuple[float, ...] = ()
    pilot_luck: float = 0.0

    @classmethod
    def of(cls, before: Tally, after: Tally, seat: int, *, practised_apart: bool = False) -> Pairs:
        """Both tallies are of jobs with `keep_winners`."""
        assert len(before.winners) == len(after.winners) == before.games
        old, new = (np.frombuffer(tally.winners, np.uint8) for tally in (before, after))
        joint = np.bincount(old * _OUTCOMES + new).tolist()
        return cls(
            {
                (result_for(seat, cell // _OUTCOMES), result_for(seat, cell % _OUTCOMES)): games
                for cell, games in enumerate(joint)
                if games
            },
            (spreads_of(before, seat), spreads_of(after, seat)),
            practised_apart,
            _by_pilot(before, after, seat),
            max(before.pilot_luck, after.pilot_luck) / 1000,
        )

    @property
    def before(self) -> Score:
        return Score.of_results(((old, games) for (old, _), games in self.counts.items()), self.spreads[0])

    @property
    def after(self) -> Score:
        return Score.of_results(((new, games) for (_, new), games in self.counts.items()), self.spreads[1])

    @property
    def differing(self) -> int:
        return sum(games for (old, new), games in self.counts.items() if old != new)

    def variance(self) -> float:
        """Of the change, from each pair's pull on both rates. An unfinished game pulls on neither."""
        before, after = self.before, self.after
        return sum(
            games * (_pull(new, after) - _pull(old, before)) ** 2 for (old, new), games in self.counts.items()
        )


def first_seat_points(tally: Tally) -> NDArray[np.float64]:
    """For each game, and NaN for an unfinished one."""
    points = np.array([POINTS.get(result_for(0, winner), math.nan) for winner in range(_OUTCOMES)])
    return points[np.frombuffer(tally.winners, np.uint8)]


def _by_pilot(before: Tally, after: Tally, seat: int) -> tuple[float, ...]:
    spell = max(before.spell, after.spell)
    if not (spell and before.games):
        return ()
    differences = np.nan_to_num(first_seat_points(after) - first_seat_points(before)) * (-1 if seat else 1)
    totals = np.add.reduceat(differences - differences.mean(), range(0, before.games, spell))
    return tuple((totals / before.games).tolist())


def _variance_of_pilots(strata: Sequence[Pairs]) -> float:
    """Of the strata's sum. Pilots of one number deal a deck the same cards, so its matchups share their luck.

    Few pilots measure that badly, and one not at all, so it is at least what the game is known to have.
    """
    piloted = [pairs for pairs in strata if pairs.by_pilot]
    # Half of the games of unrelated runs end differently, and each such run has the whole luck.
    known = sum(
        pairs.pilot_luck
        * math.sqrt(2 * min(1, 2 * pairs.differing / pairs.before.games) / len(pairs.by_pilot))
        for pairs in piloted
    )
    totals = [sum(own) for own in zip_longest(*(pairs.by_pilot for pairs in piloted), fillvalue=0.0)]
    scatter = sum(total * total for total in totals) * len(totals) / max(1, len(totals) - 1)
    return max(known * known, scatter - sum(pairs.variance() for pairs in piloted))


def _pull(result: int, score: Score) -> float:
    return 0.0 if result == UNFINISHED else (POINTS[result] - score.rate) / score.finished


@dataclass(frozen=True)
class Change:
    """Each rate is of its own side's finished games. Where a side has none, what depends on it is NaN."""

    before: float
    after: float
    pairs: int
    unfinished_before: int
    unfinished_after: int
    # The standard error of `delta`, and the number of finished pairs that it rests on.
    error: float = math.nan
    sample: float = math.nan
    # The chance of error of this look at the games. Where it is one of several, all below allow for that.
    level: float = LEVEL

    @property
    def delta(self) -> float:
        return self.after - self.before

    @property
    def p(self) -> float:
        """Two-sided, for no change. It is under 0.05 just when the interval leaves out zero."""
        spread = math.sqrt(self.error**2 + self.delta**2 / self.sample)
        return min(math.erfc(abs(self.delta) / spread / math.sqrt(2)) * (LEVEL / self.level), 1.0)

    def interval(self) -> tuple[float, float]:
        """The changes that the test of `p` would not reject."""
        if math.isnan(self.delta):
            return math.nan, math.nan
        z = threshold(1, self.level)
        room = 1 - z * z / self.sample
        reach = z * self.error / math.sqrt(room) if room > 0 else math.inf
        return max(-1.0, self.delta - reach), min(1.0, self.delta + reach)

    @property
    def detectable(self) -> float:
        """The least true change that would reach p < 0.05 four times in five."""
        if math.isnan(self.delta):
            return math.nan
        # A change of d adds a variance of d / sample, from the games that it turns, to that of pure chance.
        chance = max(0.0, self.error**2 - abs(self.delta) / self.sample)
        errors = threshold(1, self.level) + Z_POWER
        half = errors**2 / self.sample / 2
        return min(1.0, half + math.sqrt(half**2 + errors**2 * chance))

    def columns(self) -> dict[str, float]:
        """`q` and `significant` depend on the whole table: see `corrections.with_q`."""
        low, high = self.interval()
        return {
            "before": self.before,
            "after": self.after,
            "delta": self.delta,
            "low": low,
            "high": high,
            "p": self.p,
            "pairs": self.pairs,
            "unfinished_before": self.unfinished_before,
            "unfinished_after": self.unfinished_after,
        }


def change_of(*strata: Pairs) -> Change:
    """The change in one matchup, or the equal-weight mean of several: a deck against the field."""
    scores = [(pairs.before, pairs.after) for pairs in strata]
    before, after = (fmean(score[side].rate for score in scores) for side in (0, 1))
    games = sum(old.games for old, _ in scores)
    unfinished = sum(old.unfinished for old, _ in scores), sum(new.unfinished for _, new in scores)
    if math.isnan(after - before):
        return Change(before, after, games, *unfinished)
    finished = [min(old.finished, new.finished) for old, new in scores]
    # One imagined pair turned each way, shared among the strata, keeps quiet games from claiming certainty.
    imagined = 2 * fmean(1 / count**2 for count in finished)
    # Each stratum spends a pair on its own mean, and `interval` makes up for only one of them. A stratum of
    # one pair has only its distance from the others to go by.
    variance = sum(
        pairs.variance() * (count - 1 / len(strata)) / (count - 1)
        if count > 1
        else pairs.variance() + (new.rate - old.rate - (after - before)) ** 2
        for pairs, (old, new), count in zip(strata, scores, finished, strict=True)
    )
    variance += _variance_of_pilots(strata)
    error = math.sqrt(variance + imagined) / len(strata)
    if any(pairs.practised_apart for pairs in strata):
        error = math.hypot(error, *map(practice_error, zip(*scores, strict=True)))
    sample = len(strata) / fmean(1 / count for count in finished)
    return Change(before, after, games, *unfinished, error, sample)


def games_for_change(pilots: Iterable[Sequence[Pairs]], half_width: float) -> int:
    """Games a matchup for every change to be this precise, from the strata of each in a pilot."""
    needed = 2.0
    for strata in pilots:
        # No number of games shrinks the luck of practice.
        change = change_of(*(replace(pairs, practised_apart=False) for pairs in strata))
        if math.isnan(change.error):
            continue
        # The pilot's variance is itself an estimate, from the pairs that differed, so allow for bad luck.
        caution = 1 + Z95 / math.sqrt(sum(pairs.differing for pairs in strata) + 2)
        for_noise = caution * change.pairs * (Z95 * change.error / half_width) ** 2
        for_imagined = (Z95 * math.sqrt(2) / half_width + Z95**2) * change.pairs / change.sample
        needed = max(needed, (for_noise + for_imagined) / len(strata))
    return 2 * math.ceil(needed / 2)


def pairing_gain(strata: Iterable[Pairs]) -> float:
    """How many times as many games independent runs would need for the same precision."""
    paired = independent = 0.0
    for pairs in strata:
        before, after = pairs.before, pairs.after
        if before.finished and after.finished:
            paired += pairs.variance()
            independent += sum(
                games * (_pull(new, after) ** 2 + _pull(old, before) ** 2)
                for (old, new), games in pairs.counts.items()
            )
    return independent / paired if paired else math.nan
