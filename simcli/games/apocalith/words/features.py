"""What words say that they would do. The target is a player's seat, or a card in play."""

from __future__ import annotations

from typing import Final

# fmt: off
# To a reserve.
GAIN: Final = 1         # from the valley
LOOT: Final = 2         # from anywhere else
LOSS: Final = 3
OVERKILL: Final = 4     # what more would be lost, if the reserve had it
PAYMENT: Final = 5
# To a player's cards.
DRAW: Final = 6
DISCARD: Final = 7
FIND: Final = 8         # a card of the wanted kind comes to hand
PICK: Final = 9         # detail: the very card that comes to hand, or with a minus, leaves it
MILL: Final = 10        # from the deck to the discards, or the like, which is worth nothing by itself
LEVEL: Final = 11       # the extractor's next
TOKEN: Final = 12       # an unbuilt unit; detail: its card
RECRUIT: Final = 13     # a built unit; detail: its card
FUEL: Final = 14        # the charge that it comes with
HEAD_START: Final = 15  # a card offers itself charge as it is built, whatever room it has
DEMOTION: Final = 16    # the extractor goes down a level
# These bear on the rest of the turn. The first two are to a player, and the others to a card in play.
PRIVILEGE: Final = 17   # detail: a stat and a span
STRIKE: Final = 18      # the charge of one more attack
DAMAGE: Final = 19
CHARGE: Final = 20
DESTRUCTION: Final = 21
REMOVAL: Final = 22     # it leaves its side, and is not destroyed
TRANSFORMATION: Final = 23  # detail: the card that it becomes
CHANGE: Final = 24      # detail: a stat and a span

# How long a change lasts. A passive's counts for one round at a time.
THIS_TURN: Final = 0
A_ROUND: Final = 1
FOR_GOOD: Final = 2
# fmt: on


def lasting_detail(stat: int, span: int) -> int:
    return stat * 3 + span


def stat_of(detail: int) -> int:
    return detail // 3


def span_of(detail: int) -> int:
    return detail % 3
