"""A move as one whole number: its verb, a card's id, and a detail that depends on the verb."""

from typing import Final

DONE: Final = 0  # ends this part of the play
DISCARD: Final = 1
MOVE: Final = 2  # the card goes face down
SHED: Final = 3  # the card goes face down; detail: the condition's id
STRIKE: Final = 4
DEFEND: Final = 5  # detail: which of this play's attacks
PLAY: Final = 6  # a bonus or a permanent
USE: Final = 7  # detail: which of the card's powers
PICK: Final = 8  # the card that an effect asks for
GO_FIRST: Final = 9
GO_SECOND: Final = 10

VERB_BITS: Final = 15
CARD_SHIFT: Final = 4
CARD_BITS: Final = 0xFFFF
DETAIL_SHIFT: Final = 20


def encode(verb: int, card: int, detail: int = 0) -> int:
    return verb | card << CARD_SHIFT | detail << DETAIL_SHIFT
