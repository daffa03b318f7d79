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

# What abilities can make true of an attack, as bits.
NO_PARRY: Final = 1
NO_DODGE: Final = 2
NO_INTERRUPT: Final = 4
NO_REDUCTION: Final = 8
NO_REFUND: Final = 16
NO_EFFECTS: Final = 32
PAST_RESISTANCE: Final = 64
PAST_ARMOUR: Final = 128
PAST_PROTECTION: Final = 256

# What comes of an attack.
UNDECIDED: Final = -1
PARRIED: Final = 0
DODGED: Final = 1
INTERRUPTED: Final = 2
GRAZED: Final = 3
WOUNDED: Final = 4
OUTCOME_COUNT: Final = 5
# What else the duel's history holds.
PLAYED: Final = 5
DISCARDED: Final = 6
MOVED: Final = 7
SUFFERED: Final = 8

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
WITH_NEXT_ATTACK: Final = 5
WITH_NEXT_USE: Final = 6
WITH_NEXT_PLAY: Final = 7
BEFORE_NEXT_ASSAULT: Final = 8
WITH_NEXT_ASSAULT: Final = 9
WITH_ENEMY_ASSAULT: Final = 10
# The last three become times on a clock that runs from here, and ticks as an assault starts and as it ends.
FIRST_TICK: Final = 11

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
PASSIVE: Final = 1 << 16
ON_ENTER: Final = 1 << 17
ON_DEATH: Final = 1 << 18
WHEN_DAMAGED: Final = 1 << 19
WHEN_HEALED: Final = 1 << 20
ENEMY_ASSAULT_START: Final = 1 << 21
ENEMY_ASSAULT_END: Final = 1 << 22
# Of the cards that a selector names.
CARD_PLAYED: Final = 1 << 23
CARD_ENTERS: Final = 1 << 24
CARD_DIES: Final = 1 << 25
CARD_USED: Final = 1 << 26
CARD_DISCARDED: Final = 1 << 27
# Of a card that leaves the hand unplayed.
ON_DISCARD: Final = 1 << 28
WHEN_SPENT: Final = 1 << 29
# Of the champions.
WHEN_HIT: Final = 1 << 30
WHEN_DEFEATED: Final = 1 << 31
ON_SHED: Final = 1 << 32
ENEMY_MOVES: Final = 1 << 33
ENEMY_DAMAGED: Final = 1 << 34
ENEMY_HEALED: Final = 1 << 35
# All that an attack sets off by wounding, for its player and for its victim.
WOUNDING: Final = ON_HIT | ON_WOUND | ENEMY_DAMAGED
SUFFERING: Final = WHEN_HIT | WHEN_WOUNDED | WHEN_DAMAGED
# Those of a bonus that the coming exchange does not settle.
UNFORESEEN: Final = (
    ON_MOVE | ON_DEATH | WHEN_HEALED | WHEN_DEFEATED | ON_SHED | ENEMY_MOVES | ENEMY_DAMAGED | ENEMY_HEALED
) | (CARD_PLAYED | CARD_ENTERS | CARD_DIES | CARD_USED | CARD_DISCARDED)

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
PINNED: Final = 8  # only a stat: its cells are this plus a position
NO_RETREAT: Final = 9
NO_ADVANCE: Final = 10
SHIELD: Final = 11
VITALITY: Final = 12
HEALING: Final = 13
SHED_COST: Final = 14
NO_HEALING: Final = 15
NO_RECOVERY: Final = 16
NO_DRAWING: Final = 17
NO_SHEDDING: Final = 18
NO_CONDITIONS: Final = 19
NEGATION: Final = 20  # the part of the shield that takes whole wounds
UNTOUCHED: Final = 21  # stands for a card's cell until an ability needs one
PLAYER_CELLS: Final = 22
# What the other cells hold.
COST: Final = 22
SEVERITY: Final = 23
HITS: Final = 24
LIMIT: Final = 25
FORBIDDEN: Final = 26
RESISTANCE: Final = 27
VULNERABILITY: Final = 28
IMMUNITY: Final = 29
IMPERVIOUS: Final = 30
WARD: Final = 31
FORM: Final = 32
ANY_REACH: Final = 33
DOUBLING: Final = 34
NO_POWERS: Final = 35

# Added to the cost of a card that may not be played at all, and to a resistance that is an immunity.
BARRED: Final = 1 << 40
