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
ON_RECHARGE: Final = 14
ON_ALERT: Final = 15
ON_ENERGISED: Final = 16
ON_DRAINED: Final = 17
ON_DISCARD: Final = 18
ON_DRAW: Final = 19
ON_TURN_START: Final = 20
ON_TURN_END: Final = 21
ANY_BUILD: Final = 22
ANY_ATTACK: Final = 23
ANY_DEATH: Final = 24
# It watches for one of another card's own triggers, which is its power's `event`.
ANY_EVENT: Final = 25
ACTIVATED: Final = 26
PASSIVE: Final = 27
# Keywords that are counted as they are used.
DEVOUR: Final = 28
FRENZY: Final = 29
EXECUTION: Final = 30
TRANSFORMATION: Final = 31
HASTE: Final = 32
DISCOUNT: Final = 33
# Keywords that just hold.
EVASION: Final = 34
INFILTRATION: Final = 35
TAUNT: Final = 36
PROTECTION: Final = 37
TECHNOLOGY_PROTECTION: Final = 38
INDESTRUCTIBLE: Final = 39
ARMOUR: Final = 40
STRENGTH: Final = 41
INSURANCE: Final = 42
# What only a lasting change gives. A ward stops points of damage, and a barrier whole blows.
WARD: Final = 43
BARRIER: Final = 44
UNASSAILABLE: Final = 45
NO_ATTACK: Final = 46
NO_INTERCEPT: Final = 47
NO_RECHARGE: Final = 48
NO_EXTRACTION: Final = 49
NO_ACTIVATION: Final = 50
FROZEN: Final = 51
SILENCED: Final = 52
LENT: Final = 53
# "Cannot ..." towards some cards. Its power's `event` is one of the deeds below.
BARRED: Final = 54
# No card's, and a side's once its limit on cards in play has been changed.
RESIZED: Final = 55
# Sets of heads.
COMBAT_TRIGGERS: Final = (
    1 << ON_DESTRUCTION | 1 << ON_SURVIVAL | 1 << ON_DEATH | 1 << ON_DAMAGED | 1 << ON_DAMAGING
)
DEFENCES: Final = 1 << ARMOUR | 1 << WARD | 1 << BARRIER | 1 << INDESTRUCTIBLE
COMBAT_KEYWORDS: Final = DEFENCES | 1 << STRENGTH
HEADS: Final = 56
# The numbers that a change can move, of a card and then of a player.
MAX_CHARGE: Final = 57
RECHARGE_RATE: Final = 58
POWER: Final = 59
COST: Final = 60
UPGRADE_COST: Final = 61
TECHNOLOGY_LIMIT: Final = 62
CARD_LIMIT: Final = 63
# A player has 1 of each of these, and may do it while that is so.
PLAYS_UNITS: Final = 64
DRAWS: Final = 65
# What abilities and replays call the stats that can be changed.
STAT_NAMES: Final = {
    DEVOUR: "devour", FRENZY: "frenzy", EXECUTION: "execution", HASTE: "haste", EVASION: "evasion",
    INFILTRATION: "infiltration", TAUNT: "taunt", PROTECTION: "protection", INDESTRUCTIBLE: "indestructible",
    TECHNOLOGY_PROTECTION: "protection from technologies", ARMOUR: "armour", WARD: "damage prevented",
    BARRIER: "next damage prevented", UNASSAILABLE: "cannot be attacked", NO_ATTACK: "cannot attack",
    NO_INTERCEPT: "cannot intercept", NO_RECHARGE: "cannot recharge", NO_EXTRACTION: "cannot extract",
    NO_ACTIVATION: "cannot activate", FROZEN: "frozen", SILENCED: "silenced", LENT: "borrowed",
    MAX_CHARGE: "max charge", RECHARGE_RATE: "recharge", POWER: "power", COST: "cost",
    UPGRADE_COST: "upgrade cost", TECHNOLOGY_LIMIT: "technology limit", CARD_LIMIT: "card limit",
    STRENGTH: "strength", PLAYS_UNITS: "leave to play units", DRAWS: "leave to draw",
}  # fmt: skip
# What a card can be BARRED from.
ATTACKING: Final = 0
BEING_ATTACKED: Final = 1
INTERCEPTING: Final = 2
BEING_INTERCEPTED: Final = 3
BEING_EXECUTED: Final = 4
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
