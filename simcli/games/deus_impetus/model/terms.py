"""The game's terms as whole numbers, which the engine compares quickly."""

from typing import Final

# Types of card. FIXTURE is whatever stays all duel: champion, specialisation, equipment, environment.
ATTACK: Final = 0
DEFENCE: Final = 1
BONUS: Final = 2
PERMANENT: Final = 3
CONDITION: Final = 4
FIXTURE: Final = 5

# Positions, as bits: a reach is the positions that it allows.
ADJACENT: Final = 1
DISTANT: Final = 2
ANYWHERE: Final = 3

MORTAL: Final = 4
MOST_OF_A_KIND: Final = 3
PHYSICAL: Final = 0  # the first of a match's damage types

# What a defence does to one attack (rule 14). HALF and WHOLE also count the halves of a hit.
USELESS: Final = 0
HALF: Final = 1
WHOLE: Final = 2
EVERY_HIT: Final = 3
SOFTENS: Final = 4

# What comes of an attack.
PARRIED: Final = 0
DODGED: Final = 1
INTERRUPTED: Final = 2
GRAZED: Final = 3
WOUNDED: Final = 4
OUTCOME_COUNT: Final = 5

# Why an assault ends.
GOING_ON: Final = -1
NO_ATTACK: Final = 0
NOT_ALLOWED: Final = 1
NO_FATIGUE: Final = 2
NO_REACH: Final = 3
BY_CHOICE: Final = 4
BY_CARD: Final = 5
DUEL_OVER: Final = 6

# Phases in which a player moves.
ATTACKERS_PLAY: Final = 0
DEFENDERS_PLAY: Final = 1
REORGANISING: Final = 2
MORE_ATTACKS: Final = 3
MORE_DEFENCES: Final = 4
CHOOSING_STARTER: Final = 5
# Phases that pass by themselves, once the effects before them are done.
ATTACK_MADE: Final = 6
DEFENCE_MADE: Final = 7
RESOLVED: Final = 8
ASSAULT_BEGUN: Final = 9
ASSAULT_OVER: Final = 10
DUEL_BEGUN: Final = 11

# When a bonus or penalty ends, from the soonest (rule 12).
WITH_ATTACK: Final = 0
WITH_PLAY: Final = 1
WITH_ASSAULT: Final = 2
WITH_DUEL: Final = 3
WITH_CARD: Final = 4  # a passive, but for a bonus's, which ends with the play or the assault

# The role in which a number matters to the player who has it.
ALWAYS: Final = 0
ATTACKING: Final = 1
DEFENDING: Final = 2

# Triggers, as bits.
ON_PLAY: Final = 1
ON_ATTACK: Final = 2
ON_HIT: Final = 4
ON_WOUND: Final = 8
ON_MISS: Final = 16
ON_STOP: Final = 32
ON_PARRY: Final = 64
ON_DODGE: Final = 128
WHEN_WOUNDED: Final = 256
ON_MOVE: Final = 512
DUEL_START: Final = 1024
ASSAULT_START: Final = 2048
ASSAULT_END: Final = 4096
PLAY_START: Final = 8192
PLAY_END: Final = 16384
ACTIVATE: Final = 32768
PASSIVE: Final = 65536

# Every number that a card can change is a cell of `Side.numbers`. The player's own come first;
# those of each card and damage type follow, and definitions.py hands them out.
ATTACKS_A_PLAY: Final = 0
BONUSES_A_PLAY: Final = 1
HAND_SIZE: Final = 2
MAXIMUM_FATIGUE: Final = 3
MOVEMENT_COST: Final = 4
ARMOUR: Final = 5
USES_ARMOUR: Final = 6
PROTECTION: Final = 7
PINNED: Final = 8
PLAYER_CELLS: Final = 9
# What the other cells hold.
COST: Final = 9
SEVERITY: Final = 10
HITS: Final = 11
LIMIT: Final = 12
FORBIDDEN: Final = 13
RESISTANCE: Final = 14
VULNERABILITY: Final = 15
IMMUNITY: Final = 16

# Added to the cost of a card that may not be played at all. No discount comes near it.
BARRED: Final = 1 << 40
