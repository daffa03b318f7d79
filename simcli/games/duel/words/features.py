"""The kinds of thing that words do, which the player prices."""

from typing import Final

# fmt: off
DAMAGE: Final = 0     # before Ward
HEALING: Final = 1
REMOVAL: Final = 2
TO_HAND: Final = 3
THEFT: Final = 4
SILENCE: Final = 5
ARRIVAL: Final = 6    # detail: the minion's id
CARDS: Final = 7      # to a player's hand, or with a minus, from it
MANA: Final = 8
GROWTH: Final = 9
MORE_ATTACK: Final = 10
MORE_HEALTH: Final = 11
MORE_ARMOUR: Final = 12
DEARER: Final = 13    # in percent of a player's cards
KEYWORD: Final = 14   # detail: its bit, plus BRIEFLY; amount: 1, or -1 for its loss
RECOVERY: Final = 15  # detail: the id of the card that comes back to hand
# fmt: on

# In a detail: it lasts for a turn or so.
BRIEFLY: Final = 1 << 20
