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
MORE_HITS: Final = 14  # that would land, of the attack that the player is meeting
EXTRA_FATIGUE: Final = 15
SURVIVAL: Final = 16
SHOWING: Final = 17  # the player's hand is seen
# Their detail is a card's id.
CONDITION: Final = 18
ARRIVAL: Final = 19  # of a permanent or equipment
REMOVAL: Final = 20
DEPARTURE: Final = 21  # the card removes itself
READY: Final = 22  # one more use of its powers, or with a minus, one less
TO_HAND: Final = 23
FROM_HAND: Final = 24
RETURN: Final = 25  # the card takes itself back to the hand
# Their detail is the index of an `Aspect`.
NUMBER: Final = 26  # a bonus or penalty
MAKEOVER: Final = 27  # of the attack that the player is making
# No word's: a pilot counts the assaults.
ASSAULT: Final = 28
KINDS: Final = 32
