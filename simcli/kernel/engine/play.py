"""The play loop."""

from __future__ import annotations

from typing import Final

from simcli.kernel.engine.match import Match
from simcli.kernel.engine.outcomes import EFFECT_LOOP, RUNNING, UNFINISHED
from simcli.kernel.engine.players import Player
from simcli.kernel.engine.recorder import Recorder
from simcli.kernel.engine.rng import PLAYER, Rng, Streams
from simcli.kernel.engine.state import Log, State

# Who starts: a seat (0 or 1), or one of these.
BY_RULES: Final = -1
FAIR: Final = -2

# More moves than this in one turn are a loop that the players keep going.
LONGEST_TURN: Final = 5000


def start_game(
    match: Match, streams: Streams, game: int, first: int, recorder: Recorder | None, log: Log | None
) -> State:
    """Starts alternate by the game's number, which gives each deck exactly half of them."""
    starter = first if first >= 0 else (game + 1) & 1
    return match.start(streams, starter, first != BY_RULES, recorder, log)


def play_on(state: State, player_0: Player, player_1: Player, rng_0: Rng, rng_1: Rng, stop_turn: int) -> int:
    """Plays to the end, or until turn `stop_turn` begins if that is above 0. Returns the decisions made."""
    decisions = 0
    turn = state.turn
    moves_this_turn = 0
    while state.winner == RUNNING:
        if state.turn != turn:
            turn = state.turn
            moves_this_turn = 0
            if 0 < stop_turn <= turn:
                break
        moves_this_turn += 1
        if moves_this_turn > LONGEST_TURN:
            state.finish(UNFINISHED, EFFECT_LOOP)
            break
        actions = state.legal_actions()
        if len(actions) == 1:
            state.apply(actions[0])
            continue
        decisions += 1
        if state.seat == 0:
            state.apply(player_0.choose(state, actions, rng_0))
        else:
            state.apply(player_1.choose(state, actions, rng_1))
    return decisions


class Table:
    """Plays numbered games of one matchup, and keeps a column for each fact about a whole game."""

    def __init__(
        self, match: Match, players: list[Player], key: int, first: int, recorder: Recorder | None
    ) -> None:
        self.match = match
        self.players = players
        self.key = key
        self.first = first
        self.recorder = recorder
        self.firsts: list[int] = []
        self.winners: list[int] = []
        self.turns: list[int] = []
        self.endings: list[str] = []
        self.decisions: list[int] = []

    def play(self, game: int, log: Log | None = None) -> State:
        streams = Streams(self.key, game)
        recorder = self.recorder
        state = start_game(self.match, streams, game, self.first, recorder, log)
        rng_0, rng_1 = streams.open(0, PLAYER), streams.open(1, PLAYER)
        self.decisions.append(play_on(state, self.players[0], self.players[1], rng_0, rng_1, 0))
        self.firsts.append(state.first)
        self.winners.append(state.winner)
        self.turns.append(state.turn)
        self.endings.append(state.ending)
        if recorder is not None:
            recorder.end_game(state.winner, state.turn)
        return state
