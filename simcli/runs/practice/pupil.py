"""How dials move towards the copy that won: simultaneous perturbation, with the iterates averaged.

Only + - * /, `sqrt` and `fsum` touch the numbers. Every machine rounds those alike.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, inf, sqrt

from simcli.kernel.outcomes import DRAW
from simcli.runs.practice.dials import HOLD, LIMITS, NUDGES, Dial
from simcli.runs.practice.drills import DEALS, LEARNERS, TRY, Drill, nudges_up

# Over a whole practice, a dial that luck alone moves ends about this many nudges from its start,
# in the mean of the learners. It sets the size of a step.
WANDER = 0.6
# The most nudges that a dial moves in one round, so that a steep one does not swing.
LONGEST_STEP = 0.75
# The dials' places are averaged from this part of the practice on.
SETTLED = 0.4
# A move of this many standard errors, and this part of a nudge, is told as a lesson.
SURE, WORTH_TELLING = 5, 0.4


class Pupil:
    """The learners of one deck, who will have `tries` tries between them."""

    def __init__(self, dials: tuple[Dial, ...], tries: int) -> None:
        self.dials = dials
        self._tries = tries
        self._tried = 0
        self._places = self._blank()
        # By learner and dial: the half-points by which more of it has beaten less of it in this round.
        self._leads = self._blank()
        self._tried_before_round = 0
        self._sums = self._blank()
        self._summed = 0

    def _blank(self) -> list[list[float]]:
        return [[0.0] * len(self.dials) for _ in range(LEARNERS)]

    def drill(self, tries: int) -> Drill:
        return Drill(self.dials, tuple(tuple(map(round, places)) for places in self._places), tries)

    def watch(self, key: int, seat: int, tries: int, winners: bytes) -> None:
        """An unfinished game is lost by both, so that nobody learns to stall."""
        points = [2 if winner == seat else winner == DRAW for winner in winners]
        for attempt in range(tries):
            start = attempt * TRY
            lead = sum(points[start : start + DEALS]) - sum(points[start + DEALS : start + TRY])
            if lead:
                leads = self._leads[attempt % LEARNERS]
                for index, up in enumerate(nudges_up(key, seat, attempt, len(leads))):
                    leads[index] += lead if up else -lead
        self._tried += tries

    def end_round(self) -> None:
        tries, self._tried_before_round = self._tried - self._tried_before_round, self._tried
        # By luck alone a try's lead has a variance of about 1.6 a deal.
        rate = WANDER * LEARNERS / sqrt(1.6 * DEALS * self._tries)
        for places, leads in zip(self._places, self._leads, strict=True):
            for index, dial in enumerate(self.dials):
                step = max(-LONGEST_STEP, min(LONGEST_STEP, rate * leads[index])) * NUDGES[dial.kind]
                low, high = LIMITS[dial.kind]
                places[index] = max(low, min(high, places[index] + step))
        self._leads = self._blank()
        if self._tried > SETTLED * self._tries:
            self._summed += tries
            for sums, places in zip(self._sums, self._places, strict=True):
                sums[:] = [total + tries * place for total, place in zip(sums, places, strict=True)]

    def _ends(self) -> list[list[float]]:
        """By dial, where each learner settled."""
        return [[total / self._summed for total in totals] for totals in zip(*self._sums, strict=True)]

    def fitted(self) -> list[int]:
        """Each dial's notches: the learners' mean, drawn back to the start as far as they disagree."""
        return [round(_mean(ends) * (1 - 1 / max(1, _sureness(ends)))) for ends in self._ends()]

    def alternatives(self) -> list[list[int]]:
        """For each learner, `fitted` with that learner's own luck added."""
        columns = [
            [max(low, min(high, round(fitted + end - _mean(ends)))) for end in ends]
            for dial, fitted, ends in zip(self.dials, self.fitted(), self._ends(), strict=True)
            for low, high in [LIMITS[dial.kind]]
        ]
        return [list(row) for row in zip(*columns, strict=True)]

    def lessons(self) -> list[Dial]:
        """The dials that moved beyond luck, the surest first."""
        told = [
            (_sureness(ends), dial)
            for dial, fitted, ends in zip(self.dials, self.fitted(), self._ends(), strict=True)
            if abs(fitted) >= WORTH_TELLING * NUDGES[dial.kind] and (fitted > 0 or dial.kind != HOLD)
        ]
        return [dial for sureness, dial in sorted(told, key=lambda each: -each[0]) if sureness >= SURE * SURE]


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _sureness(ends: Sequence[float]) -> float:
    """The square of the mean, in standard errors."""
    mean = _mean(ends)
    variance = fsum((end - mean) * (end - mean) for end in ends) / (len(ends) * (len(ends) - 1))
    return mean * mean / variance if variance else inf
