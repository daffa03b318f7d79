"""The places in a creature's list of stats. All that text can do to a creature is a change to one of them.

A family, such as ELEMENT_X, has one place for each element or discipline, in their usual order. Tribes,
types and riders get further places as a matchup's cards are read (`Book.group`, `Book.add_rider`).
"""

from typing import Final

# fmt: off
COURAGE: Final = 0
POWER: Final = 1
WISDOM: Final = 2
SPEED: Final = 3
ENERGY: Final = 4

# Keywords with a number. Read them, and those without, through `Piece.keyword`.
ELEMENT_X: Final = 5        # + element
ELEMENTPROOF: Final = 9     # + element
SUPPORT: Final = 13         # + discipline or ENERGY
INTIMIDATE: Final = 18      # + discipline or ENERGY
EXHAUST: Final = 23         # + discipline or ENERGY
OUTPERFORM: Final = 28      # + discipline
SWIFT: Final = 32
STRIKE: Final = 33
UNSEEN_STRIKE: Final = 34   # Invisibility: Strike X. Whatever gives an UNSEEN stat gives INVISIBILITY too.
RECKLESSNESS: Final = 35
FLUIDMORPH: Final = 36

# From here on a stat is a flag, which holds above 0.
FLAGS: Final = 37
RANGE: Final = 37
DEFENDER: Final = 38
SURPRISE: Final = 39
DISARM: Final = 40
INVISIBILITY: Final = 41
UNSEEN_SURPRISE: Final = 42
UNSEEN_DISARM: Final = 43
MOVES_ANYWHERE: Final = 44

# These are no abilities, so they outlast "loses all abilities". Read them through `Piece.has`.
STATES: Final = 45
FIRE: Final = 45            # + element
AIR: Final = 46
EARTH: Final = 47
WATER: Final = 48
BRAINWASHED: Final = 49     # the rules add 1 for a Minion whose side has a Chieftain
NO_ABILITIES: Final = 50
GEAR_HAS_NO_ABILITIES: Final = 51
GEAR_STAYS_DOWN: Final = 52
GEAR_IS_INDESTRUCTIBLE: Final = 53
SAFE_FROM_MUGIC: Final = 54         # it cannot be their target
SAFE_FROM_ABILITIES: Final = 55
CANNOT_MOVE: Final = 56
CANNOT_BE_RELOCATED: Final = 57
CANNOT_BE_HEALED: Final = 58
CANNOT_GAIN_ENERGY: Final = 59
CANNOT_GAIN_COUNTERS: Final = 60
LOSES_INITIATIVE: Final = 61
FAILS_TESTS: Final = 62
ATTACKS_AT_RANDOM: Final = 63
LURES: Final = 64           # a touching enemy that can attack it must
PASSES_TESTS: Final = 65
FIXED_STATS: Final = 66
# fmt: on

# As the amount of a change to a flag or a keyword: it has none, and cannot gain any (8.5.8).
BARRED: Final = -(1 << 24)

# Signatures are sums, kept to these bits.
SIGNATURES: Final = (1 << 60) - 1

DISCIPLINE_NAMES: Final = ("Courage", "Power", "Wisdom", "Speed")
ELEMENT_NAMES: Final = ("Fire", "Air", "Earth", "Water")
_NUMBER_NAMES: Final = (*DISCIPLINE_NAMES, "Energy")
NAMES: Final[tuple[str, ...]] = (
    *_NUMBER_NAMES,
    *[f"{element} X" for element in ELEMENT_NAMES],
    *[f"{element}proof" for element in ELEMENT_NAMES],
    *[f"{keyword} {name}" for keyword in ("Support", "Intimidate", "Exhaust") for name in _NUMBER_NAMES],
    *[f"Outperform {name}" for name in DISCIPLINE_NAMES],
    *("Swift", "Strike", "Invisibility: Strike", "Recklessness", "Fluidmorph", "Range", "Defender"),
    *("Surprise", "Disarm", "Invisibility", "Invisibility: Surprise", "Invisibility: Disarm"),
    "'moves anywhere'",
    *ELEMENT_NAMES,
    *("Brainwashed", "'has no abilities'", "'its battlegear has no abilities'"),
    *("'its battlegear stays face down'", "'its battlegear cannot be destroyed'"),
    *("'no mugic can target it'", "'no ability can target it'", "'cannot move'", "'cannot be relocated'"),
    *("'cannot be healed'", "'cannot gain Energy'", "'cannot gain mugic counters'", "'loses initiative'"),
    *("'fails all tests'", "'plays attacks at random'", "'must be attacked'", "'passes all tests'"),
)
