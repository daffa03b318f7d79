"""Finds the best single edit: a race between knobs, then a closer look at the values of the leaders."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from simcli.analysis.tuning.goals import Goal
from simcli.analysis.tuning.knobs import Knob, Patch
from simcli.analysis.tuning.trials import Pair, Reading, Trials
from simcli.kernel.fields import RuleValue

FINALISTS = 5
# The heats' share of a race's games. The rest measure the finalists in full.
HEATS_SHARE = 0.55
LEAST_GAMES = 16
# The parts in which the way between two readings is examined.
SLICES = 40
# While figures are rough, size is weighed against distance: this much for a card, an edit, twice the steps.
CARD_PRICE, EDIT_PRICE, STEPS_PRICE = 0.006, 0.004, 0.003


@dataclass(frozen=True)
class Candidate:
    patch: Patch
    distance: float

    @property
    def promise(self) -> float:
        """Less is better."""
        cards, edits, steps = self.patch.size
        return self.distance + CARD_PRICE * cards + EDIT_PRICE * edits + STEPS_PRICE * math.log2(1 + steps)

    @property
    def rank(self) -> tuple[float, ...]:
        """Of those that meet the goal the smallest is best, and of the others the most promising."""
        return (1, self.promise) if self.distance else (0, *self.patch.size)


class Line:
    """Patches that turn one knob ever further from a base, which is stop 0."""

    def __init__(self, base: Patch, knob: Knob, values: Sequence[RuleValue], start: Reading) -> None:
        self.stops = [base, *(base.with_edit(knob, value) for value in values)]
        now = base.value_of(knob)
        self._places = [0, *(abs(v - now) if type(v) is int and type(now) is int else 1 for v in values)]
        self.readings = {0: start}
        self.illegal: set[int] = set()

    @property
    def far_end(self) -> int:
        return max(set(range(len(self.stops))) - self.illegal)

    def best(self, goal: Goal) -> tuple[int, Candidate]:
        """The best stop as far as the line was played, going by straight lines between those played."""
        played = sorted(self.readings)
        candidates = {
            stop: Candidate(self.stops[stop], goal.distance(self._expected(stop, played)))
            for stop in range(1, played[-1] + 1)
            if stop not in self.illegal
        }
        return min(candidates.items(), key=lambda item: item[1].rank)

    def next_stop(self, goal: Goal) -> int:
        """Effects level off, so in a wide gap the expected stop is drawn towards the middle."""
        stop, played = self.best(goal)[0], sorted(self.readings)
        if stop in played:
            return stop
        below, above = played[bisect(played, stop) - 1], played[bisect(played, stop)]
        quarter = (above - below) // 4
        drawn = min(max(stop, below + quarter), above - quarter)
        return stop if drawn in self.illegal else drawn

    def gaps(self, goal: Goal) -> Iterator[tuple[int, Candidate]]:
        """The middle of each stretch not yet played, at the best that an uneven effect could make it."""
        for below, above in pairwise(sorted(self.readings)):
            if inside := [stop for stop in range(below + 1, above) if stop not in self.illegal]:
                middle = inside[(len(inside) - 1) // 2]
                readings = (self._between(below, above, part / SLICES) for part in range(SLICES + 1))
                yield middle, Candidate(self.stops[middle], min(map(goal.distance, readings)))

    def _expected(self, stop: int, played: Sequence[int]) -> Reading:
        if stop in self.readings:
            return self.readings[stop]
        below, above = played[bisect(played, stop) - 1], played[bisect(played, stop)]
        share = (self._places[stop] - self._places[below]) / (self._places[above] - self._places[below])
        return self._between(below, above, share)

    def _between(self, below: int, above: int, share: float) -> Reading:
        near, far = self.readings[below], self.readings[above]
        return Reading(
            near.values + share * (far.values - near.values), near.errors + share * (far.errors - near.errors)
        )


@dataclass(frozen=True)
class Race:
    """`base` has `depth` games in every pair. The race stops before `trials.spent` would pass `limit`."""

    trials: Trials
    goal: Goal
    base: Patch
    depth: int
    limit: int

    @cached_property
    def start(self) -> Reading:
        return self.trials.reading(self.base, self.base)

    def line(self, knob: Knob, values: Sequence[RuleValue]) -> Line:
        return Line(self.base, knob, values, self.start)

    def heats(
        self, lines: Sequence[Line], pairs: Sequence[Pair], lead: Callable[[Candidate], None]
    ) -> list[Line]:
        """Successive halving. The first heats turn each knob all the way, where its effect is plainest."""
        halvings = max(0, math.ceil(math.log2(len(lines) / FINALISTS)))
        count = max(halvings + 1, 3)
        end = self.trials.spent + int(HEATS_SHARE * (self.limit - self.trials.spent))
        lines = self._affordable(lines, pairs, (end - self.trials.spent) // count)
        for heat in range(count):
            probing = heat < max(1, halvings - 1)
            stops = {line: line.far_end if probing else self._next_stop(line) for line in lines}
            patches = [line.stops[stop] for line, stop in stops.items()]
            games = self._games_for(patches, pairs, (end - self.trials.spent) // (count - heat))
            if games:
                self._play(stops, pairs, games)
            lines = [line for line in lines if len(line.readings) > 1]
            lines.sort(key=lambda line: line.best(self.goal)[1].promise)
            lines = lines[: max(FINALISTS, math.ceil(len(lines) / 2))]
            if lines:
                lead(lines[0].best(self.goal)[1])
        return lines

    def final(self, lines: Sequence[Line]) -> Candidate | None:
        """Measures whatever looks best in full, until the best is one that was so measured."""
        measured: dict[Patch, Candidate] = {}
        glanced: set[Patch] = set()
        while lines and (choice := self._worth_playing(lines, measured)):
            line, stop = choice
            patch = line.stops[stop]
            cost = self.trials.cost([patch], self.trials.pairs, self.depth)
            left = self.limit - self.trials.spent
            if cost > left:
                break
            # Most hopes that rest on luck are gone after a third of the games.
            games = self.depth if patch in glanced or 2 * cost > left else max(2, self.depth // 6 * 2)
            glanced.add(patch)
            self._play({line: stop}, self.trials.pairs, games)
            if games == self.depth:
                measured[patch] = Candidate(patch, self.goal.distance(line.readings[stop]))
        return min(measured.values(), key=lambda candidate: candidate.rank, default=None)

    def _worth_playing(
        self, lines: Sequence[Line], measured: dict[Patch, Candidate]
    ) -> tuple[Line, int] | None:
        line = min(lines, key=lambda line: line.best(self.goal)[1].rank)
        best = line.best(self.goal)[1]
        if best.patch not in measured:
            return line, self._next_stop(line)
        # Cards have thresholds, so a value that was passed over may be much closer, or as good and smaller.
        hopes = [
            (hope.rank, line, stop)
            for line in lines
            for stop, hope in line.gaps(self.goal)
            if hope.rank < best.rank
            and hope.distance <= best.distance / 2
            and self.trials.patched(hope.patch)
        ]
        return min(hopes, key=lambda hope: hope[0])[1:] if hopes else None

    def _next_stop(self, line: Line) -> int:
        while self.trials.patched(line.stops[stop := line.next_stop(self.goal)]) is None:
            line.illegal.add(stop)
        return stop

    def _play(self, stops: dict[Line, int], pairs: Sequence[Pair], games: int) -> None:
        self.trials.play((line.stops[stop] for line, stop in stops.items()), pairs, games)
        for line, stop in stops.items():
            line.readings[stop] = self.trials.reading(line.stops[stop], self.base)

    def _affordable(self, lines: Sequence[Line], pairs: Sequence[Pair], games: int) -> list[Line]:
        """The first lines, as many as can have a telling number of games."""
        kept = []
        for line in filter(self._has_legal_end, lines):
            games -= self.trials.cost([line.stops[line.far_end]], pairs, min(LEAST_GAMES, self.depth))
            if games < 0:
                break
            kept.append(line)
        return kept

    def _has_legal_end(self, line: Line) -> bool:
        """Judging a patch costs as much as many games, so it waits until the line is to be played."""
        while line.far_end and self.trials.patched(line.stops[line.far_end]) is None:
            line.illegal.add(line.far_end)
        return bool(line.far_end)

    def _games_for(self, patches: Sequence[Patch], pairs: Sequence[Pair], allowance: int) -> int:
        """The most games a pair that the allowance brings all the patches to. Even, for fair starts."""
        sizes = range(2, self.depth + 1, 2)
        return 2 * bisect(sizes, allowance, key=lambda games: self.trials.cost(patches, pairs, games))
