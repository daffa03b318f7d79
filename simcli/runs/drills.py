"""Practice games: who plays which deal, with every dial nudged up or down at random.

A drill is a row of tries. In a try, one learner's nudged copy plays a few deals, and then the copy with the
opposite nudges plays the same deals. Both seats are nudged at once, so that one game teaches two decks.
"""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from simcli.kernel.weights import Habits
from simcli.runs.dials import Dial, habits_of

# Learners share no game. Their mean is nearly as good as one learner with all the games, and their
# differences show how much of it is luck.
LEARNERS = 4
# Even, so that each deck starts half of them.
DEALS = 4
TRY = 2 * DEALS
# The games that give every learner one try.
LAP = LEARNERS * TRY


@dataclass(frozen=True)
class Drill:
    """One seat's part. `places` has each learner's notches; after `tries` tries they are not nudged."""

    dials: tuple[Dial, ...]
    places: tuple[tuple[int, ...], ...]
    nudges: tuple[int, ...]
    tries: int


def nudges_up(key: int, seat: int, attempt: int, dials: int) -> list[int]:
    """For each dial, 1 if a try's first copy has more of it, and 0 if less."""
    return [byte & 1 for byte in hashlib.shake_128(f"{key} {seat} {attempt}".encode()).digest(dials)]


def deal_of(game: int) -> int:
    attempt, within = divmod(game - 1, TRY)
    return attempt * DEALS + within % DEALS + 1


class Copies:
    """The habits that a seat plays each game of a drill with."""

    def __init__(self, drill: Drill, key: int, seat: int) -> None:
        self._drill, self._key, self._seat = drill, key, seat
        # By learner and dial: the value nudged down, nudged up, and as it stands.
        self._values = [
            [
                [dial.value(place + way * nudge) for way in (-1, 1, 0)]
                for dial, place, nudge in zip(drill.dials, places, drill.nudges, strict=True)
            ]
            for places in drill.places
        ]

    def habits(self, game: int) -> Habits:
        attempt, within = divmod(game - 1, TRY)
        dials, values = self._drill.dials, self._values[attempt % LEARNERS]
        if attempt >= self._drill.tries:
            return habits_of(dials, [each[2] for each in values])
        ups, is_second = nudges_up(self._key, self._seat, attempt, len(dials)), within // DEALS
        return habits_of(dials, [each[up ^ is_second] for each, up in zip(values, ups, strict=True)])
