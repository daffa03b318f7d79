"""The game's terms as whole numbers, which the engine compares quickly."""

from typing import Final

# Types of card, as bits. A player is a piece of the type HERO.
MINION: Final = 1
SPELL: Final = 2
PERMANENT: Final = 4
HERO: Final = 8
TYPES: Final = {"minion": MINION, "spell": SPELL, "permanent": PERMANENT, "hero": HERO}

# Phases.
MULLIGAN: Final = 0
STARTING: Final = 1
MAIN: Final = 2
DECLARING: Final = 3
ATTACKING: Final = 4
BLOCKING: Final = 5
ENDING: Final = 6

# Keywords, as bits.
GUARD: Final = 1
CHARGE: Final = 2
WARD: Final = 4
LETHAL: Final = 8
DRAIN: Final = 16
BREAKTHROUGH: Final = 32
FLYING: Final = 64
FIRST_STRIKE: Final = 128
STEALTH: Final = 256
ELUSIVE: Final = 512
UNBLOCKABLE: Final = 1024
LIFELINK: Final = 2048
DEFENDER: Final = 4096
FROZEN: Final = 8192
IDLE: Final = DEFENDER | FROZEN
EVASIVE: Final = BREAKTHROUGH | FLYING | FIRST_STRIKE | STEALTH | ELUSIVE | UNBLOCKABLE
KEYWORD_BITS: Final[dict[str, int]] = {
    "guard": GUARD, "charge": CHARGE, "ward": WARD, "lethal": LETHAL, "drain": DRAIN,
    "breakthrough": BREAKTHROUGH, "flying": FLYING, "first strike": FIRST_STRIKE, "stealth": STEALTH,
    "elusive": ELUSIVE, "unblockable": UNBLOCKABLE, "lifelink": LIFELINK, "defender": DEFENDER,
    "frozen": FROZEN,
}  # fmt: skip

# What a lasting change can be to. One to KEYWORDS is their bits, with a minus to remove them.
ATTACK: Final = 0
HEALTH: Final = 1
ARMOUR: Final = 2
KEYWORDS: Final = 3
# Plus n: the cost of the cards in `Rulebook.cost_groups[n]`.
COSTS: Final = 4

# Triggers, as bits.
ON_PLAY: Final = 1
ON_ENTRY: Final = 2
ON_DEATH: Final = 4
ON_PLAY_OF: Final = 8
ON_ENTRY_OF: Final = 16
ON_DEATH_OF: Final = 32
ON_TURN_START: Final = 64
ON_TURN_END: Final = 128
ON_ATTACK: Final = 256
ON_BLOCK: Final = 512
ON_DAMAGED: Final = 1024
ON_DAMAGE_DEALT: Final = 2048
ON_KILL: Final = 4096
ACTIVATE: Final = 8192
PASSIVE: Final = 16384
ONCE_PLAYED: Final = ON_PLAY | ON_ENTRY
WHILE_IN_PLAY: Final = ~ONCE_PLAYED

# The clock shows twice the turn as it starts, and one more as it ends. These two are events instead.
NEXT_ATTACK: Final = 1 << 29
NEXT_CARD: Final = NEXT_ATTACK + 1

# What took a player's life, in the order of `measures.DAMAGE`.
BY_ATTACK: Final = 0
BY_BREAKTHROUGH: Final = 1
BY_ABILITY: Final = 2
BY_EMPTY_DECK: Final = 3
BY_SUDDEN_DEATH: Final = 4
