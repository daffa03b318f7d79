"""How a game can stand, for a seat or for the table."""

from typing import Final

# `State.winner` is a seat (0 or 1), or one of these.
RUNNING: Final = -1
DRAW: Final = 2
UNFINISHED: Final = 3

# A seat's result is WIN, LOSS, DRAW or UNFINISHED. For seat 0 it equals `State.winner`.
WIN: Final = 0
LOSS: Final = 1

# The endings of an unfinished game. A game may name a turn that is too long better, after the same prefix.
UNFINISHED_PREFIX: Final = "unfinished: "
TURN_CAP: Final = "unfinished: turn cap"
EFFECT_LOOP: Final = "unfinished: loop of effects"
LONG_TURN: Final = "unfinished: turn too long"


def result_for(seat: int, winner: int) -> int:
    if winner >= DRAW:
        return winner
    return WIN if winner == seat else LOSS
