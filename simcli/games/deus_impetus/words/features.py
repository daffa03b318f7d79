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
STOP: Final = 11  # an attack on the player is stopped, which would have dealt this much and one more
PAYMENT: Final = 12  # of fatigue, for an ability
INSIGHT: Final = 13  # the player will pick a card that cannot be foreseen
# Their detail is a card's id.
CONDITION: Final = 14
ARRIVAL: Final = 15  # of a permanent
REMOVAL: Final = 16
DEPARTURE: Final = 17  # the card removes itself
READY: Final = 18  # one more use of its powers, or with a minus, one less
TO_HAND: Final = 19
FROM_HAND: Final = 20
RETURN: Final = 21  # the card takes itself back to the hand
# A bonus or penalty. Its detail is the index of an `Aspect`.
NUMBER: Final = 22
# No word's: a pilot counts the assaults.
ASSAULT: Final = 23
KINDS: Final = 32
