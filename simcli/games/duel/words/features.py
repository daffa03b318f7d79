"""The kinds of thing that words do, which the player prices."""

from typing import Final

# fmt: off
DAMAGE: Final = 0       # before Ward
HEALING: Final = 1
REMOVAL: Final = 2
TO_HAND: Final = 3
THEFT: Final = 4
SILENCE: Final = 5
MORE_ATTACK: Final = 6
MORE_HEALTH: Final = 7
MORE_ARMOUR: Final = 8
KEYWORD: Final = 9      # detail: its bit, plus BRIEFLY; amount: 1, or -1 for its loss
# From here on, they happen to a side and not to a piece.
ARRIVAL: Final = 10     # detail: the minion's id
CARDS: Final = 11       # to a player's hand, or with a minus, from it
MANA: Final = 12
GROWTH: Final = 13
DEARER: Final = 14      # in percent of a player's cards
RECOVERY: Final = 15    # detail: the id of the card that comes back to hand
PREFERENCE: Final = 16  # detail: the id of the card that is kept, of several
# fmt: on

# In a detail: it lasts for a turn or so.
BRIEFLY: Final = 1 << 20
