"""A creature's index and the space that it moves to, as one whole number."""

from typing import Final

SPACE_BITS: Final = 5
END_TURN: Final = 31  # no board has this many spaces


def pack_move(creature: int, space: int) -> int:
    return creature << SPACE_BITS | space


def mover_of(move: int) -> int:
    return move >> SPACE_BITS


def destination_of(move: int) -> int:
    return move & (1 << SPACE_BITS) - 1
