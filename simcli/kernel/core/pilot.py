"""A few seeded games of a matchup, played only to measure what its cards' text does."""

from __future__ import annotations

from typing import Final

from simcli.kernel.core.arena import Arena
from simcli.kernel.core.meter import Meter
from simcli.kernel.engine.match import Match
from simcli.kernel.engine.outcomes import RUNNING
from simcli.kernel.engine.play import FAIR, play_on, start_game
from simcli.kernel.engine.players import Player
from simcli.kernel.engine.rng import PLAYER, Streams

# No run has this key but by a chance of one in 2**62. The measures owe nothing to a run's seed or names.
PILOT_KEY: Final = 0x5EED
# A pilot's games are cut short here, and a pilot of long games has fewer of them.
LAST_TURN: Final = 40
MOST_DECISIONS_A_GAME: Final = 250


def blank_meter(match: Match) -> Meter:
    first, second = match.setup.decks
    return Meter(len(match.names), first.zones == second.zones)


def measure(match: Match, player: Player, games: int) -> Meter:
    """`player` must value no text before it happens, or text that cannot happen would change the pilot."""
    meter = blank_meter(match)
    decisions_left = games * MOST_DECISIONS_A_GAME
    while meter.games < games and decisions_left > 0:
        meter.games += 1
        streams = Streams(PILOT_KEY, meter.games)
        state = start_game(match, streams, meter.games, FAIR, None, None)
        assert isinstance(state, Arena)
        state.meter = meter
        rng_0, rng_1 = streams.open(0, PLAYER), streams.open(1, PLAYER)
        while state.winner == RUNNING and state.turn <= LAST_TURN:
            state.show_to(meter)
            decisions_left -= play_on(state, player, player, rng_0, rng_1, state.turn + 1)
    return meter
