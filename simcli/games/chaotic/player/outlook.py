"""Seat 0's prospects. They read both hands, so they are for the dealt worlds of a search alone."""

from typing import Final

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.player.prices import PAR, Prices
from simcli.kernel.state import CERTAIN

# Its own, so that fitting the heuristic's weights does not change what a search aims for.
SOFTENING: Final = 150


def outlook(state: Position, prices: Prices) -> int:
    north, south = _strength(state, prices, 0), _strength(state, prices, 1)
    return CERTAIN * (north - south) // (north + south)


def _strength(state: Position, prices: Prices, seat: int) -> int:
    side = state.sides[seat]
    enemies = state.rules.armies[1 - seat]
    army = sum(prices.worth(creature, enemies, SOFTENING) for creature in side.army)
    return 1 + PAR * prices.hand_worth(seat, side.hand) // SURE + army
