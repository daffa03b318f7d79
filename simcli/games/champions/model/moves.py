"""What a move's number means: PASS, a unit's uid, a card by name, or a play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

PASS: Final = 0
NO_UNIT: Final = 0

_UID_SHIFT: Final = 12
_SERIAL_SHIFT: Final = 28
_ACTIVATES: Final = 1 << 11
LAST_POSITION: Final = _ACTIVATES - 1


def uid_at(place: i64, seat: i64) -> i64:
    """`place` is in the side's roll, and is never 0."""
    return place * 2 + seat


def seat_of(uid: i64) -> i64:
    return uid & 1


def place_of(uid: i64) -> i64:
    return uid >> 1


def number_of(uid: i64) -> i64:
    """What moves and replays show after #."""
    return uid - 1


def card_move(card: i64) -> i64:
    """For the draft, the mulligan and discards."""
    return card + 1


def card_of(move: i64) -> i64:
    return move - 1


def play_move(uid: i64, position: i64) -> i64:
    """The unit is the caster, commander or bearer, and the position is in the hand."""
    return uid << _UID_SHIFT | position


def power_move(uid: i64, position: i64) -> i64:
    """The position is among the unit's activated abilities."""
    return uid << _UID_SHIFT | _ACTIVATES | position


def is_power(move: i64) -> bool:
    return move & _ACTIVATES != 0


def unit_of(move: i64) -> i64:
    return move >> _UID_SHIFT


def position_of(move: i64) -> i64:
    return move & LAST_POSITION


def mark_of(holder: i64, serial: i64) -> i64:
    """As an ability's source, it tells one item, enchantment or curse from the others on its holder."""
    return serial << _SERIAL_SHIFT | holder


def holder_of(source: i64) -> i64:
    return source & ((1 << _SERIAL_SHIFT) - 1)


def serial_of(source: i64) -> i64:
    return source >> _SERIAL_SHIFT
