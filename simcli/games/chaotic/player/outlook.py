"""Seat 0's prospects. They read both hands, so they are for the dealt worlds of a search alone."""

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.player.prices import PAR, Prices
from simcli.kernel.state import CERTAIN


def outlook(state: Position, prices: Prices) -> int:
    north, south = _strength(state, prices, 0), _strength(state, prices, 1)
    return CERTAIN * (north - south) // (north + south)


def _strength(state: Position, prices: Prices, seat: int) -> int:
    side = state.sides[seat]
    held = sum(prices.attack_worths[seat][attack] for attack in side.hand)
    return 1 + PAR * held // SURE + sum(prices.worths[creature.index] for creature in side.army)
