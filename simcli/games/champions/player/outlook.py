"""Seat 0's prospects, for a search that stops early. Fitting the weights leaves this scale alone."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.player.prices import LEAST_UNIT, Prices
from simcli.kernel.engine.state import prospects

A_CARD: Final = 120
AN_ATTACHMENT: Final = 150
A_CHAMPION: Final = 1300
CHAMPION_HEALTH: Final = 120
CHAMPION_STRENGTH: Final = 250
AN_ACTION_POINT: Final = 50
SERVANT_STRENGTH: Final = 150
SERVANT_HEALTH: Final = 50
# The lead that is half way to a certain win.
HALF_WAY: Final = 3000


def outlook(state: Position, prices: Prices) -> int:
    return prospects(_worth(state.sides[0], prices) - _worth(state.sides[1], prices), HALF_WAY)


def _worth(side: Side, prices: Prices) -> int:
    worth = A_CARD * len(side.hand) + AN_ATTACHMENT * len(side.attached)
    for unit in side.field:
        if unit.is_champion:
            worth += A_CHAMPION + CHAMPION_HEALTH * unit.health_left() + CHAMPION_STRENGTH * unit.strength
            worth += AN_ACTION_POINT * unit.ap
        else:
            text = (
                prices.tags[side.seat][unit.card.id].in_play
                * SERVANT_STRENGTH
                // prices.style.servant_strength
            )
            worth += max(LEAST_UNIT, SERVANT_STRENGTH * unit.strength + SERVANT_HEALTH * unit.health + text)
    return worth
