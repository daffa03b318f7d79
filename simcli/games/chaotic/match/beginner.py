"""A matchup at the level for beginners, which has no text and so needs none of the ability core."""

from __future__ import annotations

from simcli.games.chaotic.declarations.measures import LONG_COMBAT
from simcli.games.chaotic.model.definitions import Rulebook
from simcli.games.chaotic.model.position import Position, Side
from simcli.games.chaotic.model.terms import MOVING, PLACING, STRIKING
from simcli.games.chaotic.player import WEIGHTS
from simcli.games.chaotic.player.heuristic import Heuristic
from simcli.games.chaotic.player.odds import Odds
from simcli.games.chaotic.player.outlook import outlook
from simcli.games.chaotic.rules import combat, invariants, legal, narration, placement, turns, views
from simcli.kernel.cards import Deck
from simcli.kernel.match import Match
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log
from simcli.kernel.weights import Habits


class Matchup(Match):
    def __init__(self, setup: Setup, pool: Matchup | None = None) -> None:
        super().__init__(setup, pool)
        self.rules: Rulebook = Rulebook(self, None if pool is None else pool.rules)
        self.odds = Odds(self.rules)
        self.search_budget = 16
        self.search_horizon = 2  # with 1 it misses the enemy's reply, and more playouts do not help

    def with_decks(self, first: Deck, second: Deck) -> Matchup:
        return Matchup(self.setup.with_decks(first, second), self)

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> Game:
        """Rule 5 leaves the start to chance, so `forced` changes nothing."""
        sides = [self._shuffled_side(0, streams), self._shuffled_side(1, streams)]
        state = Game(self, sides, first, recorder, log)
        placement.set_up(state, streams)
        return state

    def _shuffled_side(self, seat: int, streams: Streams) -> Side:
        rules = self.rules
        rng = streams.open(seat, SHUFFLES)
        side = Side(rules.armies[seat].copy(), rules.attacks[seat].copy(), rules.locations[seat].copy(), rng)
        rng.shuffle(side.deck)
        rng.shuffle(side.locations)
        return side

    def heuristic(self, style: str) -> Player:
        return self.weighted(WEIGHTS.habits(style))

    def weighted(self, habits: Habits) -> Player:
        return Heuristic(self.odds, habits)


class Game(Position):
    def __init__(
        self, match: Matchup, sides: list[Side], first: int, recorder: Recorder | None, log: Log | None
    ) -> None:
        super().__init__(match.rules, sides, first, recorder, log)
        self.match = match

    def legal_actions(self) -> list[int]:
        return legal.actions(self)

    def apply(self, action: int) -> None:
        phase = self.phase
        if phase == STRIKING:
            combat.strike(self, action)
        elif phase == MOVING:
            turns.move(self, action)
        elif phase == PLACING:
            placement.place(self, action)
        else:
            turns.pick(self, action)
        if self.showdown and self.phase == MOVING:  # a showdown comes after the moves
            turns.end_turn(self)

    def clone(self) -> Game:
        twin = Game(self.match, [self.sides[0].clone(), self.sides[1].clone()], self.first, None, None)
        self.copy_to(twin)
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        own, other = self.sides[seat], self.sides[1 - seat]
        reshuffle_unseen(own.deck, rng)
        redeal_unseen(other.hand, other.deck, rng)
        for side in self.sides:
            side.reshuffle_unseen_locations(rng)
            side.rng = rng.fork()
        if self.phase == PLACING:
            placement.resample(self, seat, rng)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return views.view(self, seat)

    def outlook(self) -> int:
        return outlook(self, self.match.odds)

    def endless_turn(self) -> str:
        return LONG_COMBAT

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self)
