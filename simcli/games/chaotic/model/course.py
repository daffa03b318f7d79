"""How far a game with text has come, which the rules follow and no word needs to know."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model.basics import Basics
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.book import Book
from simcli.games.chaotic.model.pieces import NO_CARDS, Camp, Piece
from simcli.games.chaotic.model.powers import Definition, Power
from simcli.games.chaotic.model.rows import TextRows
from simcli.games.chaotic.model.terms import NONE, PLACING
from simcli.kernel.match import Match
from simcli.kernel.recorder import Recorder
from simcli.kernel.state import Log

if TYPE_CHECKING:
    from mypy_extensions import i64

# What comes next, once the burst is empty and both players have passed.
TO_MOVE: Final = 0
TO_INITIATIVE: Final = 1
TO_DRAW: Final = 2
TO_STRIKE: Final = 3
TO_LAND: Final = 4
TO_END_TURN: Final = 5
TO_RECOVER: Final = 6
TO_BEGIN_TURN: Final = 7
TO_PART: Final = 8  # the combat has ended, and its creatures are engaged for what that set off


class Lineup(Basics):
    """All that no game of a matchup changes. Lists of lists are by seat, and hold card ids."""

    def __init__(self, match: Match, book: Book, pool: Lineup | None) -> None:
        super().__init__(match, pool)
        rules = match.setup.rules
        self.book = book
        self.has_priority: bool = rules["level"] == "masters"
        self.striker_answers_first: bool = rules["first_response"] == "striker"

        self.armies = [match.zone(seat, "creatures") for seat in range(2)]
        self.gear = [match.zone(seat, "battlegear") for seat in range(2)]
        self.mugic = [match.zone(seat, "mugic") if self.has_priority else [] for seat in range(2)]
        self.rows: TextRows = (
            TextRows(match.layout, match.setup.cards, self.armies, book.test_labels)
            if pool is None
            else pool.rows
        )
        # A pool's layout has no rows for the pairings of other armies.
        self.pairings: list[list[int]] = self.rows.pairings if pool is None else []

        # By creature index, seat 0's first. `openings` play the keywords that begin a combat.
        self.creatures: list[Definition] = [book.cards[card] for army in self.armies for card in army]
        self.scanned = [book.scanned(creature) for creature in self.creatures]
        self.openings: list[Power] = []

    def new_pieces(self) -> list[Piece]:
        first_army = len(self.armies[0])
        return [
            Piece(self.creatures[index], index, 0 if index < first_army else 1, self.scanned[index])
            for index in range(len(self.creatures))
        ]


class Course(Battle):
    def __init__(
        self,
        lineup: Lineup,
        pieces: list[Piece],
        camps: list[Camp],
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(lineup.book, lineup.board, pieces, camps, first, recorder, log)
        self.lineup = lineup
        self.phase: i64 = PLACING
        self.next: i64 = TO_MOVE
        # Who may play now, and how many have passed in a row.
        self.priority: i64 = first
        self.passes: i64 = 2
        # Whether `current` came off the burst. If not it is on its way there, and may owe these counters.
        self.is_resolving = False
        self.owed: i64 = NONE
        # Abilities resolved since the last move, to stop a loop.
        self.resolved: i64 = 0

        self.quiet_turns: i64 = 0  # finished turns since the last combat
        self.moved: i64 = 0  # one bit for each creature index
        self.fought = False
        self.showdown = False
        self.striker: i64 = first  # the seat
        self.owes_keywords = False  # whether the attack's Recklessness and Exhaust are still to come
        self.harmless_strikes: i64 = 0  # in a row, by either creature
        # For the measures and the log: what added to the attack, as pairs of a source and an amount.
        self.additions: list[int] = NO_CARDS
        self.added: i64 = 0

    def copy_to(self, twin: Course) -> None:
        self.copy_battle_to(twin)
        twin.phase = self.phase
        twin.next = self.next
        twin.priority = self.priority
        twin.passes = self.passes
        twin.is_resolving = self.is_resolving
        twin.owed = self.owed
        twin.quiet_turns = self.quiet_turns
        twin.moved = self.moved
        twin.fought = self.fought
        twin.showdown = self.showdown
        twin.striker = self.striker
        twin.owes_keywords = self.owes_keywords
        twin.harmless_strikes = self.harmless_strikes

    def open_window(self, seat: i64) -> None:
        """Both players get a chance to play, this one first. Below masters nobody does (10.2)."""
        self.priority = seat
        self.passes = 0 if self.lineup.has_priority else 2
