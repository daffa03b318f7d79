"""A matchup made ready to play many times, and a game of it."""

from __future__ import annotations

from typing import Final

from simcli.games.duel.model.definitions import Definition, Rulebook
from simcli.games.duel.model.position import Piece, Position, Side, target_at
from simcli.games.duel.player import WEIGHTS
from simcli.games.duel.player.heuristic import Heuristic
from simcli.games.duel.player.outlook import outlook
from simcli.games.duel.player.prices import Prices, needs_a_pilot
from simcli.games.duel.rules import invariants, legal, narration, pieces, recording, turns
from simcli.games.duel.words.wiring import wire
from simcli.kernel.cards import Card, Deck
from simcli.kernel.core.ledger import Ledger
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.pilot import blank_meter, measure, survey
from simcli.kernel.core.scripts import Frame
from simcli.kernel.match import Match
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import NOBODY, Log
from simcli.kernel.weights import Habits

PILOT_GAMES: Final = 40
NO_HERO: Final = -1


class Matchup(Match):
    def __init__(self, setup: Setup, pool: Matchup | None = None) -> None:
        super().__init__(setup, pool)
        self.rules: Rulebook = self._rulebook() if pool is None else pool.rules
        self.decks = [self.zone(0, "main"), self.zone(1, "main")]
        self.heroes = [self._hero(0), self._hero(1)]
        self.meter: Meter | None = None if pool is None else pool.meter
        # By style. Prices owe nothing to the decks but through the meter, so they go wherever it does.
        self.players: dict[str, Player] = {} if pool is None or pool.meter is None else pool.players
        self.search_budget = 16
        self.search_horizon = 2
        # Most text is priced in the position, so a pilot's luck is slight.
        self.spell, self.pilot_luck = 2000, 1

    def _rulebook(self) -> Rulebook:
        cards = [Definition(card_id, card) for card_id, card in enumerate(self.setup.cards)]
        rules = Rulebook(self.setup.rules, cards, self.layout)
        wire(self.setup.cards, rules)
        return rules

    def with_decks(self, first: Deck, second: Deck) -> Matchup:
        return Matchup(self.setup.with_decks(first, second), self)

    def survey(self, pairs: list[tuple[Deck, Deck]]) -> None:
        self.meter = blank_meter(self)
        explorer = self.weighted(WEIGHTS.habits())
        self.meter, self.players = survey(self, pairs, lambda match: explorer), {}

    def _hero(self, seat: int) -> Definition:
        held = self.zone(seat, "hero")
        hero = self.rules.cards[held[0]] if held else Definition(NO_HERO, Card("", "hero"))
        hero.health = hero.card.number("life", self.rules.life)
        return hero

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> Game:
        state = Game(self, [self._side(0, streams), self._side(1, streams)], first, recorder, log)
        turns.set_up(state)
        return state

    def _side(self, seat: int, streams: Streams) -> Side:
        player = Piece(self.heroes[seat], seat, target_at(seat, seat), NOBODY, 0)
        return Side(
            player, self.decks[seat].copy(), streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS)
        )

    def heuristic(self, style: str) -> Player:
        if style not in self.players:
            self.players[style] = self.weighted(WEIGHTS.habits(style))
        return self.players[style]

    def weighted(self, habits: Habits) -> Player:
        if self.meter is None:
            self.meter = blank_meter(self)
            if any([needs_a_pilot(card) for card in self.rules.cards]):  # noqa: C419
                self.meter = measure(self, self.weighted(WEIGHTS.habits()), PILOT_GAMES)
        return Heuristic(Prices(self.rules, self.meter, habits, self.ids))


class Game(Position):
    def __init__(
        self, match: Matchup, sides: list[Side], first: int, recorder: Recorder | None, log: Log | None
    ) -> None:
        super().__init__(match.rules, sides, first, recorder, log)
        self.match = match

    def legal_actions(self) -> list[int]:
        return legal.actions(self)

    def apply(self, action: int) -> None:
        if self.log is not None:
            self.note(self.seat, narration.event_of(self, action), self.describe(action))
        turns.apply(self, action)

    def clone(self) -> Game:
        twin = Game(self.match, [self.sides[0].clone(), self.sides[1].clone()], self.mover.seat, None, None)
        self.copy_to(twin)
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        """Hidden are the order of both decks, the other hand, and the cards that it has exchanged."""
        own, other = self.sides[seat], self.sides[1 - seat]
        reshuffle_unseen(own.deck, rng)
        held = len(other.hand)
        unseen = other.hand_ids() + other.aside
        redeal_unseen(unseen, other.deck, rng)
        other.hand, other.aside = [self.cards[card] for card in unseen[:held]], unseen[held:]
        for side in (own, other):
            side.shuffles, side.chance = rng.fork(), rng.fork()

    def admit(self, frame: Frame) -> bool:
        if self.log is not None and frame.script.is_ready(self, frame):
            self.note(frame.seat, "ability", f"{self.cards[frame.script.card].name}: {frame.script.text}")
        return True

    def settle(self) -> None:
        pieces.settle(self)

    def conclude(self, frame: Frame) -> None:
        turns.conclude(self, frame)

    def ledger(self, seat: int) -> Ledger:
        return self.sides[seat]

    def clock_at(self, seat: int, moment: str) -> int:
        return turns.clock_at(self, seat, moment)

    def modify(self, target: int, stat: int, amount: int) -> None:
        self.sides[target & 1].is_stale = True

    def show_to(self, meter: Meter) -> None:
        recording.show(self, meter)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def lead(self) -> int:
        return self.sides[0].standing() - self.sides[1].standing()

    def outlook(self) -> int:
        return outlook(self)

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self, self.match.decks)
