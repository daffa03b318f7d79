"""Who is ahead, for a search that stops before the end."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.model.position import Position, Side
from simcli.kernel.engine.state import prospects

# The difference in `_standing` at which the outlook is halfway to certain.
CLEAR_ADVANTAGE: Final = 30


def outlook(game: Position) -> int:
    return prospects(_standing(game.side(0)) - _standing(game.side(1)), CLEAR_ADVANTAGE)


def _standing(side: Side) -> int:
    """Reserve, income, cards in hand and the units that will keep recharging, in half Apocalith."""
    total: int = 2 * side.reserve + 2 * len(side.hand)
    for piece in side.board:
        card = piece.card
        total += piece.charge + 3 * card.power
        if card.is_unit:
            total += 2 + card.max_charge + 2 * card.recharge if piece.built else 2
    return total
