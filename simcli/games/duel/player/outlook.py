"""Seat 0's prospects, for a search that stops before the end."""

from __future__ import annotations

from typing import Final

from simcli.games.duel.model.position import Position, Side
from simcli.kernel.state import CERTAIN

# The difference in `_standing` at which the outlook is halfway to certain.
CLEAR_ADVANTAGE: Final = 30


def outlook(state: Position) -> int:
    difference = _standing(state.sides[0]) - _standing(state.sides[1])
    size = CERTAIN * abs(difference) // (abs(difference) + CLEAR_ADVANTAGE)
    return size if difference > 0 else -size


def _standing(side: Side) -> int:
    """Life, and twice the numbers on the board, with every card counting for something."""
    cards = len(side.hand) + len(side.minions) + 2 * len(side.permanents)
    return 2 * side.standing() - side.player.left() + 3 * (cards + side.growth)
