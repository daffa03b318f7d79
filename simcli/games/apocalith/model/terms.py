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
CONSTRUCTION: Final = 7
LATE_RECHARGE: Final = 8

# What an ability begins with: a trigger or a keyword.
ON_PLAY: Final = 0
ON_BUILD: Final = 1
ON_ATTACK: Final = 2
ON_DESTRUCTION: Final = 3
ON_SURVIVAL: Final = 4
ON_EXTRACTION: Final = 5
ON_SIGHTING: Final = 6
ACTIVATED: Final = 7
DEVOUR: Final = 8
FRENZY: Final = 9
EXECUTION: Final = 10
TRANSFORMATION: Final = 11
HEADS: Final = 12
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
