"""The kinds of thing that a word can say it does. So is a stat or a keyword, with its turns as the detail."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model.keywords import FIRST_KEYWORD

# To a unit.
DAMAGE: Final = 32
HEALING: Final = 33
DEATH: Final = 34
SACRIFICE: Final = 35
READINESS: Final = 36  # 1 untaps, and -1 taps
ACTION_POINTS: Final = 37
# A passive's help to a servant, which it owes to who commands it. The help itself is declared too.
FAVOUR: Final = 38
# To a unit or a player. The detail is a card: an enchantment or a curse that is laid on it.
LAYING: Final = 39
DEPARTURE: Final = 40  # it leaves play without dying
WITHDRAWAL: Final = 41  # its declared attack is called off

# To a player.
CARDS: Final = 48  # drawn, or with a minus discarded
ARRIVAL: Final = 49  # the detail is the card
RECOVERY: Final = 50  # likewise, to the hand
REMOVAL: Final = 51  # the detail is the place among the side's attachments
SAVINGS: Final = 52  # counters gained
SPENDING: Final = 53  # the detail is how many there are to spend
VICTORY: Final = 54
DISCARD: Final = 55  # by its own choice; the detail is the card
PREFERENCE: Final = 56  # which card is drawn or lost, where that itself is declared too
MILLING: Final = 57
EXTENSION: Final = 58  # turns added to its enchantment or curse


def is_stat(kind: int) -> bool:
    return 0 <= kind < DAMAGE or kind >= FIRST_KEYWORD
