"""The kinds of thing that a word can say it does. So is a stat or a keyword, with its turns as the detail."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model.keywords import FIRST_KEYWORD

# To a unit.
DAMAGE: Final = 16
HEALING: Final = 17
DEATH: Final = 18
SACRIFICE: Final = 19
READINESS: Final = 20  # 1 untaps, and -1 taps
ACTION_POINTS: Final = 21
# A passive's help to a servant, which it owes to who commands it. The help itself is declared too.
FAVOUR: Final = 22
# To a unit or a player. The detail is a card: an enchantment or a curse that is laid on it.
LAYING: Final = 23
DEPARTURE: Final = 24  # it leaves play without dying

# To a player.
CARDS: Final = 32  # drawn, or with a minus discarded
ARRIVAL: Final = 33  # the detail is the card
RECOVERY: Final = 34  # likewise, to the hand
REMOVAL: Final = 35  # the detail is the place among the side's attachments
SAVINGS: Final = 36  # counters gained
SPENDING: Final = 37  # the detail is how many there are to spend
VICTORY: Final = 38
DISCARD: Final = 39  # by its own choice; the detail is the card
PREFERENCE: Final = 40  # which card is drawn, where the draw itself is declared too
MILLING: Final = 41


def is_stat(kind: int) -> bool:
    return 0 <= kind < DAMAGE or kind >= FIRST_KEYWORD
