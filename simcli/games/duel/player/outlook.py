"""Seat 0's prospects, for a search that stops before the end."""

from __future__ import annotations

from typing import Final

from simcli.games.duel.model.position import Position, Side
from simcli.games.duel.player import WEIGHTS
from simcli.games.duel.player.prices import body, comfort
from simcli.games.duel.player.style import Style
from simcli.kernel.engine.state import prospects

_STYLE: Final = Style(WEIGHTS.habits().weights)


def outlook(state: Position) -> int:
    """By the heuristic's own weights. A lead of two ordinary minions is halfway to certain."""
    lead = _worth(state.sides[0], _STYLE) - _worth(state.sides[1], _STYLE)
    return prospects(lead, 2 * _STYLE.ordinary)


def _worth(side: Side, style: Style) -> int:
    worth = comfort(style, side.player.left()) + side.growth * style.growth
    worth += len(side.hand) * style.card + len(side.permanents) * style.ordinary
    for piece in side.minions:
        worth += body(style, piece.attack, piece.left(), piece.keywords)
    return worth
