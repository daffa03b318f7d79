"""The phases of a game. Each says how to read an action."""

from typing import Final

PLACING: Final = 0  # the index of the creature that takes the next space
MOVING: Final = 1  # a packed move, or END_TURN
STRIKING: Final = 2  # the id of an attack in hand
PICKING: Final = 3  # the index of the enemy creature that must fight a showdown
PHASE_NAMES: Final = ("placing", "moving", "striking", "showdown")

# An empty space, a creature that is off the board, or a card that is not there.
NONE: Final = -1
