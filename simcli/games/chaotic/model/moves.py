"""A move or a play, as one whole number."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

SPACE_BITS: Final = 5
END_TURN: Final = 31  # no board has this many spaces
CREATURE_BITS: Final = 6
PASS: Final = 0


def pack_move(creature: i64, space: i64) -> i64:
    return creature << SPACE_BITS | space


def mover_of(move: i64) -> i64:
    return move >> SPACE_BITS


def destination_of(move: i64) -> i64:
    return move & (1 << SPACE_BITS) - 1


def pack_play(number: i64, creature: i64) -> i64:
    """`number` is that of a mugic's text or an activated ability, in `Book.playable`."""
    return number + 1 << CREATURE_BITS | creature


def number_of(play: i64) -> i64:
    return (play >> CREATURE_BITS) - 1


def payer_of(play: i64) -> i64:
    return play & (1 << CREATURE_BITS) - 1
