"""A matchup at a level with text, and a game of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.declarations.measures import LONG_COMBAT
from simcli.games.chaotic.model.book import Book
from simcli.games.chaotic.model.course import Course, Lineup
from simcli.games.chaotic.model.pieces import Camp, Piece
from simcli.games.chaotic.player.full import WEIGHTS
from simcli.games.chaotic.player.full.heuristic import FullHeuristic
from simcli.games.chaotic.player.full.odds import Odds
from simcli.games.chaotic.player.full.outlook import outlook
from simcli.games.chaotic.rules.full import (
    burst,
    combat,
    hidden,
    invariants,
    keywords,
    legal,
    narration,
    passives,
    recording,
    set_up,
    turns,
    views,
)  # fmt: skip
from simcli.games.chaotic.words.wiring import wire
from simcli.kernel.cards import Deck
from simcli.kernel.core.scripts import Frame
from simcli.kernel.match import Match
from simcli.kernel.outcomes import EFFECT_LOOP, RUNNING
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log
from simcli.kernel.weights import Habits

if TYPE_CHECKING:
    from mypy_extensions import i64

# In a turn that never ends, so many attacks by one creature put the blame on the combat.
LONG_FIGHT: Final = 100


def _read(setup: Setup) -> Book:
    book = Book(setup.cards)
    wire(setup.cards, book)
    book.finish()
    return book


class FullMatchup(Match):
    def __init__(self, setup: Setup, pool: FullMatchup | None = None) -> None:
        super().__init__(setup, pool)
        self.lineup: Lineup = (
            Lineup(self, _read(setup), None) if pool is None else Lineup(self, pool.lineup.book, pool.lineup)
        )
        self.is_of_pool = pool is not None
        self._odds: Odds | None = None
        keywords.add_openings(self.lineup)
        self.search_budget = 16
        self.search_horizon = 2

    def with_decks(self, first: Deck, second: Deck) -> FullMatchup:
        return FullMatchup(self.setup.with_decks(first, second), self)

    def odds(self) -> Odds:
        if self._odds is None:
            camps = [
                Camp(seat, self.lineup.attacks[seat], self.lineup.locations[seat], Rng(1), Rng(1))
                for seat in range(2)
            ]
            self._odds = Odds(FullGame(self, self.lineup.new_pieces(), camps, 0, None, None), self.is_of_pool)
        return self._odds

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> FullGame:
        """Rule 5 leaves the start to chance, so `forced` changes nothing."""
        camps = [self._camp(0, streams), self._camp(1, streams)]
        state = FullGame(self, self.lineup.new_pieces(), camps, first, recorder, log)
        if set_up.proceed(state):
            turns.advance(state)
        return state

    def _camp(self, seat: int, streams: Streams) -> Camp:
        lineup, rng = self.lineup, streams.open(seat, SHUFFLES)
        camp = Camp(
            seat, lineup.attacks[seat].copy(), lineup.locations[seat].copy(), rng, streams.open(seat, EFFECTS)
        )
        camp.mugic, camp.spare_gear = lineup.mugic[seat], lineup.gear[seat]
        rng.shuffle(camp.deck)
        rng.shuffle(camp.locations)
        return camp

    def heuristic(self, style: str) -> Player:
        return self.weighted(WEIGHTS.habits(style))

    def weighted(self, habits: Habits) -> Player:
        return FullHeuristic(self.odds(), habits, self.ids)


class FullGame(Course):
    def __init__(
        self,
        match: FullMatchup,
        pieces: list[Piece],
        camps: list[Camp],
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(match.lineup, pieces, camps, first, recorder, log)
        self.match = match

    def legal_actions(self) -> list[int]:
        return legal.actions(self)

    def apply(self, action: int) -> None:
        turns.apply(self, action)

    def clone(self) -> FullGame:
        pieces = [piece.clone() for piece in self.pieces]
        camps = [self.camps[0].clone(pieces), self.camps[1].clone(pieces)]
        twin = FullGame(self.match, pieces, camps, self.first, None, None)
        self.copy_to(twin)
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        hidden.resample(self, seat, rng)

    def next_frame(self) -> Frame:
        return burst.next_trigger(self)

    def admit(self, frame: Frame) -> bool:
        return burst.admit(self, frame)

    def commit(self, frame: Frame) -> bool:
        return burst.commit(self, frame)

    def settle(self) -> None:
        burst.after_step(self)
        if self.is_stale or self.is_restless:
            combat.check_armies(self)
            passives.refresh(self)

    def conclude(self, frame: Frame) -> None:
        burst.conclude(self, frame)

    def count_damage(self, seat: i64, card: i64, victim: Piece, amount: i64) -> None:
        if self.recorder is not None:
            recording.damage_by_card(self, self.recorder, seat, card, victim, amount)

    def count_healing(self, card: i64, piece: Piece, amount: i64) -> None:
        if self.recorder is not None:
            recording.healing(self, self.recorder, card, piece, amount)

    def count_change(self, card: i64) -> None:
        recording.credit(self, self.lineup.rows.sources[card])

    def finish(self, winner: int, ending: str) -> None:
        if self.winner == RUNNING and self.recorder is not None:
            recording.game_ended(self, self.recorder)
        super().finish(winner, ending)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return views.view(self, seat)

    def outlook(self) -> int:
        return outlook(self, self.match.odds())

    def endless_turn(self) -> str:
        return LONG_COMBAT if self.in_combat and self.mover.attacks > LONG_FIGHT else EFFECT_LOOP

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self)
