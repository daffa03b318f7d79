"""A move as one whole number: its kind, a subject and a detail. An ability's answers are its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

# fmt: off
PASS: Final = 0      # keep the hand, end the turn, declare no more attackers, or do not block
PLAY: Final = 1      # subject: a position in the hand; detail: a minion's place
STRIKE: Final = 2    # subject: a position among one's minions; detail: FACE, or the enemy's position plus 1
USE: Final = 3       # subject: a target's number; detail: which of its activated abilities
RESOURCE: Final = 4  # subject: a position in the hand
EXCHANGE: Final = 5  # subject: a position in the hand
BLOCK: Final = 6     # subject: a position among one's minions
# fmt: on
FACE: Final = 0


def pack(kind: i64, subject: i64, detail: i64) -> i64:
    return kind | detail << 3 | subject << 13


def kind_of(move: i64) -> i64:
    return move & 7


def detail_of(move: i64) -> i64:
    return move >> 3 & 1023


def subject_of(move: i64) -> i64:
    return move >> 13
