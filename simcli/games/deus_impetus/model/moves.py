"""Moves and targets as whole numbers."""

from typing import Final

from mypy_extensions import i64

# A move is a verb, a card's id, and a detail that depends on the verb.
DONE: Final = 0  # ends this part of the play
DISCARD: Final = 1
MOVE: Final = 2  # the card goes face down
SHED: Final = 3  # the card goes face down; detail: the condition's id
STRIKE: Final = 4
DEFEND: Final = 5  # detail: which of this play's attacks
PLAY: Final = 6  # a bonus or a permanent
USE: Final = 7  # detail: which of the card's powers
GO_FIRST: Final = 8
GO_SECOND: Final = 9


def pack(verb: i64, card: i64, detail: i64 = 0) -> i64:
    return verb | card << 4 | detail << 20


def verb_of(move: i64) -> i64:
    return move & 15


def card_of(packed: i64) -> i64:
    """Of a move or a target."""
    return packed >> 4 & 0xFFFF


def detail_of(packed: i64) -> i64:
    """Of a move or a target: which of this play's attacks it is, or which copy of a card in play."""
    return packed >> 20


# Marks of a card in play: it is the other player's, or nobody's.
BORROWED: Final = 4
CREATED: Final = 8
# In place of a target that whoever foresees an ability cannot know.
UNSEEN: Final = 1


def target(seat: i64, card: i64, detail: i64 = 0, marks: i64 = 0) -> i64:
    """A seat's card. The 2 tells it from the player, whose number is the seat."""
    return pack(2 | seat | marks, card, detail)


def marks_of(target: i64) -> i64:
    return target & (BORROWED | CREATED)


def seat_of(target: i64) -> i64:
    return target & 1
