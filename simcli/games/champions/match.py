"""A matchup of Champions, and its games."""

from __future__ import annotations

from typing import Final, cast

from simcli.games.champions.model.definitions import Definition, Rulebook
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.terms import SPELL
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player import WEIGHTS
from simcli.games.champions.player.heuristic import Heuristic
from simcli.games.champions.player.judge import WIDEST_DOUBT
from simcli.games.champions.player.outlook import outlook
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.player.style import Style
from simcli.games.champions.rules import field, hidden, invariants, narration, plays, recording, turns
from simcli.games.champions.words.wiring import build_definitions
from simcli.kernel.cards import Card, Deck
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.pilot import blank_meter, measure, survey
from simcli.kernel.core.scripts import Frame
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.recorder import Layout, Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log, State
from simcli.kernel.weights import Habits

PILOT_GAMES: Final = 40
# What a pilot hopes of any card but a spell, in percent of an ordinary card, so that it tries them all.
PILOT_HOPE: Final = 40
A_CHAMPION_AHEAD: Final = 1000


class Game(Position):
    def __init__(
        self, matchup: Matchup, sides: list[Side], first: int, recorder: Recorder | None, log: Log | None
    ) -> None:
        super().__init__(matchup.rules, sides, first, recorder, log)
        self.matchup = matchup

    def legal_actions(self) -> list[int]:
        return self.options

    def apply(self, action: int) -> None:
        turns.apply(self, action)

    def admit(self, frame: Frame) -> bool:
        return plays.admit(self, frame)

    def commit(self, frame: Frame) -> bool:
        return plays.commit(self, frame)

    def settle(self) -> None:
        field.settle(self)

    def conclude(self, frame: Frame) -> None:
        plays.conclude(self, frame)

    def clock_at(self, seat: int, moment: str) -> int:
        return turns.clock_at(self, moment)

    def show_to(self, meter: Meter) -> None:
        recording.show_to(self, meter)

    def clone(self) -> State:
        twin = Game(self.matchup, [self.sides[0].clone(), self.sides[1].clone()], self.first, None, None)
        self.copy_to(twin)
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        hidden.forget_unseen(self, seat, rng)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def lead(self) -> int:
        """Champions first, and then servants."""
        own, other = self.sides[0], self.sides[1]
        return (
            A_CHAMPION_AHEAD * (len(own.champions) - len(other.champions)) + len(own.field) - len(other.field)
        )

    def outlook(self) -> int:
        return outlook(self, self.matchup.prices("heuristic"))

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self)


class Matchup(Match):
    def __init__(self, setup: Setup, pool: Matchup | None = None) -> None:
        super().__init__(setup, pool)
        self.layout = Layout()  # the draft's measures list these rosters
        self.rules: Rulebook = Rulebook(self, build_definitions(setup) if pool is None else pool.rules.cards)
        self.nobody = Unit(Definition(0, Card("nobody", "servant"), 0), NO_UNIT, NO_UNIT)
        self.nobody.alive = False
        self._meter: Meter | None = None if pool is None else pool._meter
        # By style. They go wherever the meter does.
        self._prices: dict[str, Prices] = {} if pool is None or pool._meter is None else pool._prices
        # A game has some 100 decisions a side, and most of a turn's story is told within that turn.
        self.pilot_luck = 30
        self.search_budget = 4
        self.search_horizon = 1

    def with_decks(self, first: Deck, second: Deck) -> Matchup:
        return Matchup(self.setup.with_decks(first, second), self)

    def survey(self, pairs: list[tuple[Deck, Deck]]) -> None:
        hopes = self._hopes()
        self._meter, self._prices = survey(self, pairs, lambda pair: cast(Matchup, pair)._explorer(hopes)), {}

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> State:
        sides: list[Side] = []
        for seat in range(2):
            shuffles, chance = streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS)
            sides.append(Side(seat, shuffles, chance, [self.nobody], self.rules.decks[seat].copy()))
            sides[seat].roster = self.rules.rosters[seat]
        game = Game(self, sides, first, recorder, log)
        turns.advance(game)
        return game

    def heuristic(self, style: str) -> Player:
        return Heuristic(self.prices(style), self.rules, self.nobody)

    def weighted(self, habits: Habits) -> Player:
        return Heuristic(self._priced(habits, self._measured()), self.rules, self.nobody)

    def prices(self, style: str) -> Prices:
        if style not in self._prices:
            self._prices[style] = self._priced(WEIGHTS.habits(style), self._measured())
        return self._prices[style]

    def _priced(self, habits: Habits, meter: Meter) -> Prices:
        style = Style(habits.weights)
        return Prices(self.rules.cards, meter, style, Leanings(habits, self.ids, style.ordinary_card))

    def _measured(self) -> Meter:
        if self._meter is None:
            self._meter = measure(self, self._explorer(self._hopes()), PILOT_GAMES)
        return self._meter

    def _hopes(self) -> Prices:
        """A pilot drafts at random and spreads its servants, so that every champion shows what it can do."""
        hopes = {card.name: PILOT_HOPE for card in self.rules.cards if card.kind != SPELL}
        evenly = {"doubt": WIDEST_DOUBT, "safe_health": 0, "safe_strength": 0}
        return self._priced(Habits({**WEIGHTS.habits().weights, **evenly}, hopes), blank_meter(self))

    def _explorer(self, hopes: Prices) -> Player:
        return Heuristic(hopes, self.rules, self.nobody)
