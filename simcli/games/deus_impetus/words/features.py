"""The kinds of thing that words say they do. Each happens to a player, given by their seat."""

from typing import Final

WOUND: Final = 0
HEAL: Final = 1
DRAW: Final = 2
DISCARD: Final = 3
MILL: Final = 4
RECOVER: Final = 5
OVERFLOW: Final = 6  # fatigue that there is no room to recover
DRAIN: Final = 7
STEPS: Final = 8  # of severity, on the attack that the player is meeting
CUT_SHORT: Final = 9  # the player's assault ends, with this much fatigue unspent
STEP_TO: Final = 10  # detail: the position
# Their detail is a card's id.
CONDITION: Final = 11
REMOVAL: Final = 12
DEPARTURE: Final = 13  # the card removes itself
# A bonus or penalty. Its detail is the index of an `Aspect`.
NUMBER: Final = 14
# No word's: a pilot counts the assaults, and the fatigue that powers cost.
ASSAULT: Final = 15
POWER_COST: Final = 16
KINDS: Final = 32
