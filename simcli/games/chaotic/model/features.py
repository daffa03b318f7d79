"""The kinds of thing that words do, which the player prices. Amounts are what would really happen.

A player, as a target, is given by their seat.
"""

from typing import Final

# fmt: off
# To a creature.
DAMAGE: Final = 0           # as `damage.due` has it
HEALING: Final = 1
STAT: Final = 2             # detail: the stat; amount: as `changes.due` has it
MUGIC_COUNTERS: Final = 3   # gained, or with a minus, lost or paid
REMOVAL: Final = 4          # destroyed or sacrificed
REVIVAL: Final = 5
INFECTION: Final = 6        # 1 or -1
RELOCATION: Final = 7       # detail: the space
GEAR_LOSS: Final = 8        # its battlegear is destroyed or sacrificed; -1 if it gains one
GEAR_FLIP: Final = 9        # 1 for face up, -1 for face down
# To the attack on the burst, or the one that is being weighed. `damage.declare_change` adds it.
ATTACK_CHANGE: Final = 10
# To a mugic or an ability on the burst, or to the attack.
NEGATION: Final = 11
REPETITION: Final = 12      # it is copied
# To a player.
MUGIC_CARDS: Final = 13     # to the hand, or with a minus, from it; detail: the card's id + 1 if it is known
ATTACK_CARDS: Final = 14    # the same for attacks
NEXT_CARD: Final = 15       # detail: the id + 1 of a card left on top of their deck, 0 before it is seen
HIVE: Final = 16            # 1 or -1; the player is the one who does it
NEW_LOCATION: Final = 17    # from their deck; with -1, their active location or Mirage loses its text
OTHER: Final = 18           # something with no worth of its own, such as a shuffle or a glimpse
# fmt: on
