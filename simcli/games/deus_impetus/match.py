"""A matchup of Deus Impetus made ready to play many times, and one game of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from simcli.games.deus_impetus.declarations.decks import starting_cards
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Kit, Rows, Rulebook
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.player import WEIGHTS, measuring
from simcli.games.deus_impetus.player.heuristic import Heuristic
from simcli.games.deus_impetus.player.measuring import Census
from simcli.games.deus_impetus.player.outlook import outlook
from simcli.games.deus_impetus.player.prices import Prices, price_cards
from simcli.games.deus_impetus.player.profile import Profile, profile_decks
from simcli.games.deus_impetus.player.style import WOUND, Style
from simcli.games.deus_impetus.rules import board, duels, invariants, lasting, legal, narration, turns
from simcli.games.deus_impetus.words.triggers import due_at
from simcli.games.deus_impetus.words.wiring import wired
from simcli.kernel.cards import Deck, Pool
from simcli.kernel.core import pilot
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.scripts import Frame
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.fields import Problem, Rules
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, TABLE, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log
from simcli.kernel.weights import Habits

PILOT_GAMES: Final = 24


class Matchup(Match):
    def __init__(self, setup: Setup, pool: Matchup | None = None) -> None:
        super().__init__(setup, pool)
        self.search_budget = 8
        self.search_horizon = 1
        self.spell, self.pilot_luck = 1000, 6
        self.rulebook: Rulebook = wired(Rulebook(setup)) if pool is None else pool.rulebook
        self.kits = [Kit(self.rulebook, setup, deck) for deck in setup.decks]
        self.rows: Rows = Rows(self.layout, self.rulebook) if pool is None else pool.rows
        self.surveyed: Census | None = None if pool is None else pool.surveyed
        # Each is empty until it is first needed.
        self._profiles: list[Profile] = []
        self._shipped: list[Prices] = []

    def with_decks(self, first: Deck, second: Deck) -> Matchup:
        return Matchup(self.setup.with_decks(first, second), self)

    def survey(self, pairs: list[tuple[Deck, Deck]]) -> None:
        blank = Census(self.rulebook, pilot.blank_meter(self), [])
        kits: list[Kit] = []

        def explorer(match: Match) -> Player:
            assert isinstance(match, Matchup)
            kits.extend(match.kits)
            return match.explorer(blank)

        self.surveyed = Census(self.rulebook, pilot.survey(self, pairs, explorer), kits)

    def new_game(self, streams: Streams, first: int, recorder: Recorder | None, log: Log | None) -> Game:
        sides = [
            Side(seat, self.kits[seat], streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS))
            for seat in range(2)
        ]
        return Game(self, sides, streams.open(TABLE, EFFECTS), first, recorder, log)

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> Game:
        state = self.new_game(streams, first, recorder, log)
        duels.open_game(state, forced)
        turns.run_on(state)
        return state

    def heuristic(self, style: str) -> Player:
        return self.weighted(WEIGHTS.habits(style))

    def weighted(self, habits: Habits) -> Player:
        return Heuristic(self._priced(self._measured(), habits, 0))

    def shipped_prices(self) -> list[Prices]:
        if not self._shipped:
            self._shipped = self._priced(self._measured(), WEIGHTS.habits(), 0)
        return self._shipped

    def _priced(self, profiles: list[Profile], habits: Habits, curiosity: int) -> list[Prices]:
        return price_cards(profiles, Style(habits.weights, curiosity), Leanings(habits, self.ids, WOUND))

    def _measured(self) -> list[Profile]:
        if not self._profiles:
            self._profiles = self._profiled(self.surveyed or self._own_pilot())
        return self._profiles

    def _own_pilot(self) -> Census:
        blank = Census(self.rulebook, pilot.blank_meter(self), [])
        if not any([card.scripts for card in self.rulebook.cards]):  # noqa: C419
            return blank
        return Census(self.rulebook, pilot.measure(self, self.explorer(blank), PILOT_GAMES), [])

    def explorer(self, blank: Census) -> Player:
        return Heuristic(self._priced(self._profiled(blank), WEIGHTS.habits(), WOUND))

    def _profiled(self, census: Census) -> list[Profile]:
        return profile_decks([self._opening(seat) for seat in range(2)], census)

    def _opening(self, attacker: int) -> Position:
        """The first play of a duel with no environment, where the player reads the usual numbers."""
        state = self.new_game(Streams(0, 0), attacker, None, None)
        duels.lay_out(state, None)
        state.plays = 1
        lasting.review_passives(state)
        duels.refill(state)
        return state


class Game(Position):
    def __init__(
        self,
        matchup: Matchup,
        sides: list[Side],
        chance: Rng,
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(matchup.rulebook, matchup.rows, sides, chance, first, recorder, log)
        self.matchup = matchup

    def legal_actions(self) -> list[int]:
        return legal.legal_moves(self)

    def apply(self, action: int) -> None:
        turns.apply(self, action)

    def clone(self) -> Game:
        sides = [self.sides[0].clone(), self.sides[1].clone()]
        twin = Game(self.matchup, sides, self.chance.clone(), self.attacker.seat, None, None)
        self.copy_to(twin)
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        duels.resample(self, seat, rng)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def outlook(self) -> int:
        return outlook(self, self.matchup.shipped_prices())

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self)

    def admit(self, frame: Frame) -> bool:
        if self.log is not None:
            narration.tell_ability(self, frame)
        if self.meter is not None:
            measuring.show_cost(self, self.meter, frame)
        return True

    def settle(self) -> None:
        lasting.review_passives(self)

    def modify(self, target: int, stat: int, amount: int) -> None:
        self.rulebook.aspects[stat].add_to(self.sides[target].numbers, amount)

    def clock_at(self, seat: int, moment: str) -> int:
        return due_at(self, seat, moment)

    def show_to(self, meter: Meter) -> None:
        measuring.show_assault(self, meter)


def crowding_problems(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    """Sets the deck's starting cards out by the rules, to see whether one pushes another out (rule 11)."""
    if len([card for card in starting_cards(deck, pool) if card.type == "permanent"]) < 2:
        return
    matchup = Matchup(Setup("", dict(rules), tuple(pool.values()), (deck, deck)))
    state = matchup.new_game(Streams(0, 0), 0, None, None)
    for side in state.sides:
        side.numbers = side.kit.numbers.copy()
    for card in state.attacker.kit.starting:
        for old in board.displaced_by(state.attacker, card) if card.type == terms.PERMANENT else []:
            message = (
                f"'{card.name}' pushes '{old.name}' out of play as the duel starts, since both are provided "
                f"permanents of the kind {card.kind}: provide one, or raise the limit"
            )
            yield Problem(message, card=old.name, warning=True)
        board.enter_play(state, state.attacker, card)
