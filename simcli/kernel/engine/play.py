"""The play loop."""

from __future__ import annotations

from collections import Counter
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

# A turn with more moves than this is taken to be endless. Its last ones are watched for the cause.
LONGEST_TURN: Final = 5000
WATCHED_MOVES: Final = 400
# At this many moves in a turn, and at each doubling, slow players find out whether they are in a loop.
SUSPICIOUS_TURN: Final = 16


def start_game(
    match: Match, streams: Streams, game: int, first: int, recorder: Recorder | None, log: Log | None
) -> State:
    """Starts alternate by the game's number, which gives each deck exactly half of them."""
    starter = first if first >= 0 else (game + 1) & 1
    return match.start(streams, starter, first != BY_RULES, recorder, log)


def play_on(
    state: State,
    player_0: Player,
    player_1: Player,
    rng_0: Rng,
    rng_1: Rng,
    stop_turn: int,
    longest_turn: int = LONGEST_TURN,
) -> int:
    """Plays to the end, or until turn `stop_turn` begins if that is above 0. Returns the decisions made."""
    decisions = 0
    turn = state.turn
    moves_this_turn = 0
    playing_0, playing_1 = player_0, player_1
    while state.winner == RUNNING:
        if state.turn != turn:
            turn = state.turn
            moves_this_turn = 0
            playing_0, playing_1 = player_0, player_1
            if 0 < stop_turn <= turn:
                break
        moves_this_turn += 1
        if moves_this_turn >= SUSPICIOUS_TURN:
            if stop_if_endless(state, moves_this_turn, longest_turn):
                break
            has_doubled = moves_this_turn & (moves_this_turn - 1) == 0
            if has_doubled and _must_hurry(state, playing_0, playing_1, rng_0, rng_1):
                playing_0, playing_1 = player_0.hasty(), player_1.hasty()
        if playing_0.make_move(state, rng_0) if state.seat == 0 else playing_1.make_move(state, rng_1):
            decisions += 1
    return decisions


def stop_if_endless(state: State, moves_this_turn: int, longest_turn: int = LONGEST_TURN) -> bool:
    if moves_this_turn == longest_turn - WATCHED_MOVES:
        state.suspects = []
    elif moves_this_turn > longest_turn:
        state.overran = True
        state.finish(UNFINISHED, state.endless_turn())
    return state.overran


def _must_hurry(state: State, player_0: Player, player_1: Player, rng_0: Rng, rng_1: Rng) -> bool:
    """Whether a player is slow, and the turn never ends in a copy where its hasty stand-in plays."""
    hasty_0, hasty_1 = player_0.hasty(), player_1.hasty()
    if hasty_0 is player_0 and hasty_1 is player_1:
        return False
    trial = state.clone()
    play_on(trial, hasty_0, hasty_1, rng_0.clone(), rng_1.clone(), state.turn + 1)
    return trial.overran


def looping_cards(state: State) -> list[int]:
    """The cards whose abilities kept resolving as a loop was stopped, without those that chimed in rarely."""
    if state.ending != EFFECT_LOOP or not state.suspects:
        return []
    uses = Counter(state.suspects[-WATCHED_MOVES:])
    most = max(uses.values())
    return sorted([card for card, count in uses.items() if 10 * count > most])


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
        # A card's name for each game in which it looped.
        self.looped: list[str] = []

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
        if state.winner == UNFINISHED:
            self.looped.extend([self.match.names[card] for card in looping_cards(state)])
        if recorder is not None:
            recorder.end_game(state.winner, state.turn)
        return state
