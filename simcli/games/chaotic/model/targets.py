"""Whatever an ability can pick, as one whole number: its kind, its seat and an index."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

# fmt: off
CREATURE: Final = 0     # index: the creature's, in play or not
GEAR: Final = 1         # index: that of the creature that wears it
PLAYER: Final = 2
ATTACK: Final = 3       # the one on the burst
ON_BURST: Final = 4     # index: the place of a mugic or an ability in `Battle.burst`
LOCATION: Final = 5     # index: 0 for the active one, 1 for the Mirage
CARD: Final = 6         # index: the id of a card in a hand or a pile
OPTION: Final = 7       # index: a space, a stat, or whatever else a word asks for
# fmt: on


def target_of(kind: i64, index: i64, seat: i64) -> i64:
    return index + 1 << 4 | kind << 1 | seat


def kind_of(target: i64) -> i64:
    return target >> 1 & 7


def index_of(target: i64) -> i64:
    return (target >> 4) - 1


def is_creature(target: i64) -> bool:
    """False for NOTHING too."""
    return target > 15 and target & 14 == 0
