"""A few seeded games of a matchup, played only to measure what its cards' text does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from simcli.kernel.cards import Deck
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


def measure(match: Match, player: Player, games: int, begun: Meter | None = None) -> Meter:
    """`player` must value text only by what has happened, or text that cannot happen would change the pilot.

    A pilot that has `begun` goes on until it has `games` in all.
    """
    meter = blank_meter(match) if begun is None else begun
    match.has_pilot = True
    decisions_left = games * MOST_DECISIONS_A_GAME
    while meter.games < games and decisions_left > 0:
        decisions_left -= _play_into(meter, match, player)
    return meter


def survey(
    pool: Match,
    pairs: list[tuple[Deck, Deck]],
    explorer: Callable[[Match], Player],
    begun: Meter | None = None,
) -> Meter:
    """One game for each pair of a pool's decks, into readings that both seats share.

    `explorer` gives each pair's match a player such as `measure` needs.
    """
    meter = Meter(len(pool.names), True) if begun is None else begun
    decisions_left = len(pairs) * MOST_DECISIONS_A_GAME
    while meter.games < len(pairs) and decisions_left > 0:
        first, second = pairs[meter.games]
        match = pool.with_decks(first, second)
        assert match is not None
        decisions_left -= _play_into(meter, match, explorer(match))
    return meter


def _play_into(meter: Meter, match: Match, player: Player) -> int:
    """Plays the meter's next game, and returns the decisions made."""
    meter.games += 1
    streams = Streams(PILOT_KEY + (match.pilot << 32), meter.games)
    state = start_game(match, streams, meter.games, FAIR, None, None)
    assert isinstance(state, Arena)
    state.meter = meter
    rng_0, rng_1 = streams.open(0, PLAYER), streams.open(1, PLAYER)
    decisions = 0
    while state.winner == RUNNING and state.turn <= LAST_TURN:
        state.show_to(meter)
        decisions += play_on(state, player, player, rng_0, rng_1, state.turn + 1)
    return decisions
