"""What words say that they would do. The target is a player's seat, or a card in play."""

from __future__ import annotations

from typing import Final

# fmt: off
# To a reserve.
GAIN: Final = 1        # from the valley
LOOT: Final = 2        # from anywhere else
LOSS: Final = 3
OVERKILL: Final = 4    # what more would be lost, if the reserve had it
PAYMENT: Final = 5
# To a player's cards.
DRAW: Final = 6
DISCARD: Final = 7
FIND: Final = 8        # a card of the wanted kind comes to hand
LEVEL: Final = 9       # the extractor's next
TOKEN: Final = 10       # detail: its card
# To a card in play.
HEAD_START: Final = 11  # it offers itself charge as it is built, whatever room it has
DAMAGE: Final = 12
CHARGE: Final = 13
DESTRUCTION: Final = 14
# fmt: on
