"""The game's terms as whole numbers."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.declarations import measures

NO_CARD: Final = -1
# As a set of cards, with a bit for each.
ANY_CARD: Final = -1

# Where a turn stands, in order.
MULLIGAN: Final = 0
EXTRACTION: Final = 1
DRAWING: Final = 2
RECHARGE: Final = 3
GUERRILLA: Final = 4
DECLARATION: Final = 5
INTERCEPTION: Final = 6
INTERCEPTED: Final = 7
CONSTRUCTION: Final = 8
LATE_RECHARGE: Final = 9
TURN_END: Final = 10

# A head is what an ability begins with. A card has a bit for each, so there is room for 62.
# The triggers that a card sets off once.
ON_PLAY: Final = 0
ON_ENTRY: Final = 1
ON_DEATH: Final = 2
ON_BUILD: Final = 3
# The other triggers. Those that begin ANY_ watch other cards.
ON_ATTACK: Final = 4
ON_DESTRUCTION: Final = 5
ON_SURVIVAL: Final = 6
ON_EXTRACTION: Final = 7
ON_SIGHTING: Final = 8
ON_ATTACKED: Final = 9
ON_INTERCEPT: Final = 10
ON_DAMAGED: Final = 11
ON_DAMAGING: Final = 12
ON_TRANSFORMED: Final = 13
ON_ALERT: Final = 14
ON_DRAW: Final = 15
ON_TURN_START: Final = 16
ON_TURN_END: Final = 17
ANY_BUILD: Final = 18
ANY_ATTACK: Final = 19
ANY_DEATH: Final = 20
ACTIVATED: Final = 21
PASSIVE: Final = 22
# Keywords that are counted as they are used.
DEVOUR: Final = 23
FRENZY: Final = 24
EXECUTION: Final = 25
TRANSFORMATION: Final = 26
HASTE: Final = 27
DISCOUNT: Final = 28
# Keywords that just hold.
EVASION: Final = 29
INFILTRATION: Final = 30
TAUNT: Final = 31
PROTECTION: Final = 32
TECHNOLOGY_PROTECTION: Final = 33
INDESTRUCTIBLE: Final = 34
ARMOUR: Final = 35
# What only a lasting change gives. A ward stops points of damage, and a barrier whole blows.
WARD: Final = 36
BARRIER: Final = 37
UNASSAILABLE: Final = 38
NO_ATTACK: Final = 39
NO_INTERCEPT: Final = 40
NO_RECHARGE: Final = 41
NO_EXTRACTION: Final = 42
NO_ACTIVATION: Final = 43
FROZEN: Final = 44
SILENCED: Final = 45
LENT: Final = 46
HEADS: Final = 47
# The numbers that a change can move, of a card and then of a player.
MAX_CHARGE: Final = 48
RECHARGE_RATE: Final = 49
POWER: Final = 50
COST: Final = 51
UPGRADE_COST: Final = 52
TECHNOLOGY_LIMIT: Final = 53
# What abilities and replays call the stats that can be changed.
STAT_NAMES: Final = {
    DEVOUR: "devour", FRENZY: "frenzy", EXECUTION: "execution", HASTE: "haste", EVASION: "evasion",
    INFILTRATION: "infiltration", TAUNT: "taunt", PROTECTION: "protection", INDESTRUCTIBLE: "indestructible",
    TECHNOLOGY_PROTECTION: "protection from technologies", ARMOUR: "armour", WARD: "damage prevented",
    BARRIER: "next damage prevented", UNASSAILABLE: "cannot be attacked", NO_ATTACK: "cannot attack",
    NO_INTERCEPT: "cannot intercept", NO_RECHARGE: "cannot recharge", NO_EXTRACTION: "cannot extract",
    NO_ACTIVATION: "cannot activate", FROZEN: "frozen", SILENCED: "silenced", LENT: "borrowed",
    MAX_CHARGE: "max charge", RECHARGE_RATE: "recharge", POWER: "power", COST: "cost",
    UPGRADE_COST: "upgrade cost", TECHNOLOGY_LIMIT: "technology limit",
}  # fmt: skip
# To the meter, a trigger of its own: all that a technology threatened as it was played.
THREATENED: Final = -1
# The one kind of feature that the rules declare: a keyword came to something.
KEYWORD_USED: Final = 0

# Every way in which Apocalith moves, in the order of the items of measures.FLOWS.
EXTRACTED: Final = 0
GAINED: Final = 1
STOLEN: Final = 2
PAID_TO_BUILD: Final = 3
PAID_TO_RECHARGE: Final = 4
PAID_TO_UPGRADE: Final = 5
PAID_FOR_TECHNOLOGY: Final = 6
PAID_FOR_ABILITY: Final = 7
LOST_WITH_EXTRACTOR: Final = 8
DRAINED: Final = 9
BUILT_IN: Final = 10
RECHARGED: Final = 11
ARRIVED_WITH: Final = 12
CHARGED: Final = 13
DEVOURED: Final = 14
LOST_IN_COMBAT: Final = 15
DAMAGED: Final = 16
LEFT_PLAY: Final = 17
OVERFLOWED: Final = 18
FLOW_NAMES: Final = [item for measure in measures.FLOWS for item in measure.items]

# How an attack ends, in the order of measures.OUTCOMES.
DESTROYED: Final = 0
BOTH_DRAINED: Final = 1
REPELLED: Final = 2
EXECUTED: Final = 3
EXTRACTOR_DESTROYED: Final = 4
CALLED_OFF: Final = 5
