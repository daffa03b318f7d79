"""The phases of a game. Each says how to read an action."""

from typing import Final

PLACING: Final = 0  # the index of the creature that takes the next space
MOVING: Final = 1  # a packed move, or END_TURN
STRIKING: Final = 2  # the id of an attack in hand
PICKING: Final = 3  # the index of the enemy creature that must fight a showdown
# At the levels with text.
EQUIPPING: Final = 4  # the id of the battlegear for the next creature
INTERCEPTING: Final = 5  # PASS, or the target of the creature with Defender
RESPONDING: Final = 6  # PASS, or a packed play
PLACING_MIRAGE: Final = 7  # a space
CHOOSING: Final = 8  # one of an ability's options
PHASE_NAMES: Final = (
    "placing", "moving", "striking", "showdown", "equipping", "intercepting", "responding", "placing mirage",
    "choosing",
)  # fmt: skip

# An empty space, a creature that is off the board, or a card that is not there.
NONE: Final = -1
