"""How dials move towards the copy that won: simultaneous perturbation, with the iterates averaged.

Only + - * /, `sqrt` and `fsum` touch the numbers. Every machine rounds those alike.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from math import fsum, sqrt
from statistics import median

from simcli.kernel.outcomes import DRAW
from simcli.runs.dials import HOLD, NUDGES, Dial
from simcli.runs.drills import DEALS, LEARNERS, TRY, Drill, nudges_up

# Over a whole practice, a dial that luck alone moves ends about this many nudges from its start,
# in the mean of the learners. It sets the size of a step.
WANDER = 0.5
# The variance of one deal's lead in half-points, when two games of it in five end differently.
LUCK_OF_A_DEAL = 1.6
# The most nudges that a dial moves in one round, so that a steep one does not swing.
LONGEST_STEP = 0.75
# Learners keep together on a dial that matters much, and drift apart on one that matters little. So from
# this part of the practice on, a nudge is sized by their scatter, within these parts of the usual one.
SCATTERED, SMALLEST_NUDGE, LARGEST_NUDGE = 0.1, 0.35, 1.6
# The part of the scatter so far that is still counted a round later.
MEMORY = 0.95
# The dials' places are averaged from this part of the practice on.
SETTLED = 0.5
# A move of this many standard errors is told as a lesson.
SURE = 4
# So many times the variance: four errors then take a t of 10, which four learners reach once in 500.
DOUBT = 6


class Pupil:
    """The learners of one deck, who will have `tries` tries between them."""

    def __init__(self, dials: tuple[Dial, ...], tries: int) -> None:
        self.dials = dials
        self._tries = tries
        self._tried = self._tried_before_round = 0
        self._nudges = [NUDGES[dial.kind] for dial in dials]
        self._scatters = [0.0] * len(dials)
        # The variance of the learners' mean, were luck alone to move it.
        self._wandering = [0.0] * len(dials)
        # These are by dial and learner. A lead is the half-points by which more has beaten less this round.
        self._places, self._leads, self._sums = ([[0.0] * LEARNERS for _ in dials] for _ in range(3))
        self._summed = 0

    def drill(self, tries: int) -> Drill:
        places = tuple(tuple(map(round, own)) for own in zip(*self._places, strict=True))
        return Drill(self.dials, places, tuple(self._nudges), tries)

    def watch(self, key: int, seat: int, tries: int, winners: bytes, absent: Container[int] = ()) -> None:
        """An unfinished game is lost by both, so that nobody learns to stall.

        The `absent` dials, by their places, had no part in these games, and would learn only their luck.
        """
        points = [2 if winner == seat else winner == DRAW for winner in winners]
        for attempt in range(tries):
            start, learner = attempt * TRY, attempt % LEARNERS
            if lead := sum(points[start : start + DEALS]) - sum(points[start + DEALS : start + TRY]):
                ups = nudges_up(key, seat, attempt, len(self.dials))
                for index, (leads, up) in enumerate(zip(self._leads, ups, strict=True)):
                    if index not in absent:
                        leads[learner] += lead if up else -lead
        self._tried += tries

    def end_round(self) -> None:
        tries, self._tried_before_round = self._tried - self._tried_before_round, self._tried
        if not tries:
            return
        self._step()
        for index, nudge in enumerate(self._nudges):
            self._wandering[index] += WANDER * WANDER * nudge * nudge * tries / self._tries
        self._size_nudges()
        if self._tried > SETTLED * self._tries:
            self._summed += tries
            for sums, places in zip(self._sums, self._places, strict=True):
                sums[:] = [total + tries * place for total, place in zip(sums, places, strict=True)]

    def _step(self) -> None:
        rate = WANDER * LEARNERS / sqrt(LUCK_OF_A_DEAL * DEALS * self._tries)
        for dial, nudge, places, leads in zip(
            self.dials, self._nudges, self._places, self._leads, strict=True
        ):
            for learner, lead in enumerate(leads):
                step = max(-LONGEST_STEP, min(LONGEST_STEP, rate * lead))
                places[learner] = dial.within_limits(places[learner] + step * nudge)
            leads[:] = [0.0] * LEARNERS

    def _size_nudges(self) -> None:
        """Only by the root of the scatter's width, or its own luck would weigh on every learner.

        Holds keep theirs, since learners that all hold nothing agree for another reason.
        """
        self._scatters = [
            MEMORY * scatter + _variance(places) / NUDGES[dial.kind] ** 2
            for dial, scatter, places in zip(self.dials, self._scatters, self._places, strict=True)
        ]
        if self._tried > SCATTERED * self._tries and (usual := median(self._scatters)):
            for index, dial in enumerate(self.dials):
                size = max(SMALLEST_NUDGE, min(LARGEST_NUDGE, sqrt(sqrt(self._scatters[index] / usual))))
                self._nudges[index] = round(NUDGES[dial.kind] * (1 if dial.kind == HOLD else size))

    def _ends(self) -> list[list[float]]:
        """By dial, where each learner settled."""
        return [[total / self._summed for total in totals] for totals in self._sums]

    def fitted(self) -> list[int]:
        """Each dial's notches: the mean of the learners."""
        return [round(_mean(ends)) for ends in self._ends()]

    def each_learner(self) -> list[list[int]]:
        return [list(map(round, own)) for own in zip(*self._ends(), strict=True)]

    def sureness(self) -> list[float]:
        """Each dial's move in standard errors. So few learners may agree by chance, so their scatter is
        either doubted or mixed with what luck can do: two thirds of a random walk's variance, once averaged.
        """
        found = []
        for ends, wandering in zip(self._ends(), self._wandering, strict=True):
            scatter = _variance(ends) / LEARNERS
            variance = min(DOUBT * scatter + wandering / 100, (scatter + wandering * 2 / 3) / 2)
            found.append(abs(_mean(ends)) / sqrt(variance))
        return found

    def lessons(self) -> list[Dial]:
        """The dials that moved beyond luck, the surest first."""
        moves = sorted(
            zip(self.sureness(), self.fitted(), self.dials, strict=True), key=lambda move: -move[0]
        )
        return [
            dial for errors, notches, dial in moves if errors >= SURE and (notches > 0 or dial.kind != HOLD)
        ]


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _variance(values: Sequence[float]) -> float:
    mean = _mean(values)
    return fsum((value - mean) * (value - mean) for value in values) / (len(values) - 1)
