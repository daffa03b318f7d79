"""A matchup of Apocalith ready to play, and a game of it in progress."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Kit, Rows, Rulebook
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.player import WEIGHTS
from simcli.games.apocalith.player.heuristic import Heuristic
from simcli.games.apocalith.player.outlook import outlook
from simcli.games.apocalith.player.prices import Prices, Valuation
from simcli.games.apocalith.rules import (
    abilities,
    combat,
    guerrilla,
    invariants,
    lasting,
    legal,
    narration,
    sampling,
    turns,
)
from simcli.games.apocalith.words.hands import shows_other_hand
from simcli.games.apocalith.words.wiring import define
from simcli.kernel.cards import Deck
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.pilot import blank_meter, measure, survey
from simcli.kernel.core.scripts import Frame
from simcli.kernel.match import Match
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log
from simcli.kernel.weights import Habits

PILOT_GAMES: Final = 56
# A player that knows no text soon loses to drains, and never sees a late game. So it plays only one in this
# many of a pilot's games, and the rest are played by what it found.
BLIND_SHARE: Final = 4


class Game(Position):
    def legal_actions(self) -> list[int]:
        return legal.legal_moves(self) if self.asking is None else self.answers.copy()

    def apply(self, action: int) -> None:
        if self.log is not None:
            self.note(self.seat, narration.event_of(self, action), self.describe(action))
        if self.asking is not None:
            abilities.answer(self, action)
        elif self.stage == terms.GUERRILLA:
            guerrilla.make_move(self, action)
        elif self.stage == terms.CONSTRUCTION:
            turns.build(self, action)
        elif self.stage == terms.INTERCEPTION:
            combat.intercept(self, action)
        elif self.stage == terms.MULLIGAN:
            turns.exchange(self, action)
        else:
            turns.pay_recharge(self, action)
        turns.advance(self)

    def admit(self, frame: Frame) -> bool:
        self.seat = frame.seat
        if self.meter is not None:
            sampling.join_lines(self, self.meter, frame)
        if self.log is not None:
            power = abilities.power_of(frame)
            if not power.is_paid and power.is_ready(self, frame):
                abilities.announce(self, power, frame.seat)
        return True

    def settle(self) -> None:
        lasting.refresh(self)

    def clock_at(self, seat: int, moment: str) -> int:
        return lasting.clock_at(self, seat, moment)

    def modify(self, target: int, stat: int, amount: int) -> None:
        lasting.modify(self, target, stat, amount)

    def clone(self) -> Game:
        twin = Game(self.rules, self.cards, self.rows, self.mover.clone(), self.waiter.clone(), None, None)
        self.copy_progress_to(twin)
        twin.stage = self.stage
        twin.valley = self.valley
        twin.out = self.out
        twin.pieces_made = self.pieces_made
        twin.technology = self.technology
        twin.is_hurried = self.is_hurried
        twin.has_variants = self.has_variants
        twin.attacker = twin._own_copy(self.attacker)
        twin.target = twin._own_copy(self.target)
        twin.offered = twin._own_copy(self.offered)
        return twin

    def _own_copy(self, piece: Piece | None) -> Piece | None:
        """A piece that has left play never changes again, so clones share it."""
        return self.find(piece.id) if piece is not None and piece.in_play else piece

    def resample(self, seat: int, rng: Rng) -> None:
        """Deck lists and discards are open; the other hand and the order of both decks are not."""
        own, other = self.side(seat), self.foe(seat)
        reshuffle_unseen(own.deck, rng)
        if seat == self.seat and shows_other_hand(self):
            reshuffle_unseen(other.deck, rng)
        else:
            redeal_unseen(other.hand, other.deck, rng)
        for side in (own, other):
            side.shuffles = rng.fork()
            side.chance = rng.fork()

    def outlook(self) -> int:
        return outlook(self)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def broken_invariants(self) -> list[str]:
        return list(invariants.broken(self))


class Matchup(Match):
    def __init__(self, setup: Setup, pool: Matchup | None = None) -> None:
        super().__init__(setup, pool)
        self.rules: Rulebook = Rulebook(setup.rules) if pool is None else pool.rules
        self.cards: list[Definition] = define(setup.cards) if pool is None else pool.cards
        self.rows: Rows = Rows(self.layout, self.cards) if pool is None else pool.rows
        self.kits = [self._kit(0), self._kit(1)]
        self.meter: Meter | None = None if pool is None else pool.meter
        # By style. They go wherever the meter does.
        self.valuations: dict[str, Valuation] = {} if pool is None or pool.meter is None else pool.valuations
        self.pilot_luck = 14
        self.search_budget = 16
        self.search_horizon = 2

    def with_decks(self, first: Deck, second: Deck) -> Matchup:
        return Matchup(self.setup.with_decks(first, second), self)

    def survey(self, pairs: list[tuple[Deck, Deck]]) -> None:
        self.meter, self.valuations = blank_meter(self), {}
        begun: Meter | None = None
        for part in (pairs[: len(pairs) // BLIND_SHARE], pairs):
            begun = survey(self, part, lambda match: match.heuristic("heuristic"), begun)
            self.meter, self.valuations = begun, {}

    def _kit(self, seat: int) -> Kit:
        zones = self.setup.decks[seat].zones
        return Kit([self.cards[card] for zone in zones for card in self.zone(seat, zone)])

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> Game:
        mover, waiter = self._side(first, streams), self._side(1 - first, streams)
        game = Game(self.rules, self.cards, self.rows, mover, waiter, recorder, log)
        turns.set_up(game)
        return game

    def _side(self, seat: int, streams: Streams) -> Side:
        kit = self.kits[seat]
        return Side(seat, kit, kit.main.copy(), streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS))

    def heuristic(self, style: str) -> Player:
        if style not in self.valuations:
            self.valuations[style] = Valuation(WEIGHTS.habits(style), self._measured(), self.cards, self.ids)
        return self._player(self.valuations[style])

    def weighted(self, habits: Habits) -> Player:
        return self._player(Valuation(habits, self._measured(), self.cards, self.ids))

    def _measured(self) -> Meter:
        if self.meter is None:
            meter = blank_meter(self)
            for games in (PILOT_GAMES // BLIND_SHARE, PILOT_GAMES):
                explorer = self._player(Valuation(WEIGHTS.habits(), meter, self.cards, self.ids))
                measure(self, explorer, games, meter)
            self.meter = meter
        return self.meter

    def _player(self, valuation: Valuation) -> Player:
        return Heuristic(valuation.style, Prices(valuation, self.kits))
