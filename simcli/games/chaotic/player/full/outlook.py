"""Seat 0's prospects. They read both hands, so they are for the dealt worlds of a search alone."""

from typing import Final

from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Camp
from simcli.games.chaotic.player.full.odds import Odds
from simcli.games.chaotic.player.ground import PAR, odds_worth
from simcli.games.chaotic.player.pace import SURE
from simcli.kernel.state import CERTAIN

# Its own numbers, so that fitting the heuristic's weights does not change what a search aims for.
SOFTENING: Final = 150
# A counter with a mugic to spend it on, and one without.
SPELL: Final = 30
COUNTER: Final = 10


def outlook(state: Course, odds: Odds) -> int:
    north, south = _strength(state, odds, state.camps[0]), _strength(state, odds, state.camps[1])
    return CERTAIN * (north - south) // (north + south)


def _strength(state: Course, odds: Odds, camp: Camp) -> int:
    total, counters, held = 1, 0, 0
    for piece in camp.army:
        chance = odds.chances[piece.index]
        if piece.is_equipped():
            chance = max(0, min(SURE, chance + odds.gear_gain(piece.index, piece.gear)))
        total += odds_worth(chance, SOFTENING)
        counters += piece.counters if state.lineup.has_priority else 0
        for card in camp.hand:
            held += odds.uses[piece.index][odds.bench.slots[camp.seat][card]]
    spells = min(counters, len(camp.mugic))
    total += SPELL * spells + COUNTER * (counters - spells)
    return total + PAR * held // (SURE * max(1, len(camp.army)))
