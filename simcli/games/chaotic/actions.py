"""Moves as whole numbers. The phase says how to read one."""

from typing import Final

PLACING: Final = 0  # the index of the creature that takes the next space
MOVING: Final = 1  # a creature's index and the space that it moves to, or END_TURN
STRIKING: Final = 2  # the id of an attack in hand
PICKING: Final = 3  # the index of the enemy creature that must fight a showdown
PHASE_NAMES: Final = ("placing", "moving", "striking", "showdown")

# A move is `creature index << SPACE_BITS | space`. No board has as many spaces as END_TURN.
SPACE_BITS: Final = 5
SPACE_MASK: Final = 31
END_TURN: Final = 31

# An empty space, a creature that is off the board, or a card that is not there.
NONE: Final = -1
