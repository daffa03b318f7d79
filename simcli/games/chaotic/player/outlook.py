"""Seat 0's prospects. They read both hands, so they are for the dealt worlds of a search alone."""

from typing import Final

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.player.ground import PAR
from simcli.games.chaotic.player.odds import Odds
from simcli.games.chaotic.player.pace import SURE
from simcli.kernel.state import CERTAIN

# Its own, so that fitting the heuristic's weights does not change what a search aims for.
SOFTENING: Final = 150


def outlook(state: Position, odds: Odds) -> int:
    north, south = _strength(state, odds, 0), _strength(state, odds, 1)
    return CERTAIN * (north - south) // (north + south)


def _strength(state: Position, odds: Odds, seat: int) -> int:
    side = state.sides[seat]
    strength = 1 + PAR * sum([odds.attack_worths[seat][attack] for attack in side.hand]) // SURE
    for creature in side.army:
        strength += max(1, odds.worth(creature, state.rules.armies[1 - seat], SOFTENING))
    return strength
