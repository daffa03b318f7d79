"""The data of a game in progress at the levels with text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.blows import Blow
from simcli.games.chaotic.model.board import Board
from simcli.games.chaotic.model.book import NO_TEXT, Book
from simcli.games.chaotic.model.pieces import UNKNOWN, Camp, Piece
from simcli.games.chaotic.model.powers import SUPPORT_LAYER
from simcli.games.chaotic.model.targets import index_of
from simcli.games.chaotic.model.terms import NONE
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.ledger import FOREVER, SUSTAINED, Change, Ledger
from simcli.kernel.core.scripts import Frame
from simcli.kernel.recorder import Recorder
from simcli.kernel.state import Log

if TYPE_CHECKING:
    from mypy_extensions import i64

# The clock has these moments in each turn.
START_OF_TURN: Final = 0
END_OF_COMBAT: Final = 1
END_OF_TURN: Final = 2
MOMENTS: Final = 3
# Times beyond SUSTAINED that are events: a creature's next attack has resolved, and the next one against it.
NEXT_ATTACK: Final = 1 << 29
NEXT_HIT: Final = NEXT_ATTACK + 1


class Battle(Arena):
    """What words see. `pieces` are by creature index, and `camps` by seat."""

    def __init__(
        self,
        book: Book,
        board: Board,
        pieces: list[Piece],
        camps: list[Camp],
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(first, recorder, log)
        self.book = book
        self.cards = book.cards
        self.board = board
        self.pieces = pieces
        self.camps = camps
        self.active: i64 = first

        # NO_TEXT if there is none. `location_text` is NO_TEXT too while the location has no abilities.
        self.location = NO_TEXT
        self.location_text = NO_TEXT
        self.location_owner: i64 = first
        self.mirage = NO_TEXT
        self.mirage_owner: i64 = first
        self.mirage_space: i64 = NONE
        # Until the turn ends: whether Hive is on, and whether it may be switched on, or off.
        self.hive = False
        self.hive_may_start = True
        self.hive_may_stop = True

        # The two creatures of the combat, or of the last one. They share the defender's space.
        self.in_combat = False
        self.mover = pieces[0]
        self.defender = pieces[0]
        self.leader: i64 = NONE  # the seat that has the initiative
        self.last_attack_damage: i64 = 0
        # The attack lies under all that is in `burst`, whose last frame resolves first.
        self.attack = Blow()
        self.burst: list[Frame] = []
        # The damage that is being worked out, and otherwise the attack, or the last one.
        self.blow = self.attack

        # What passives give now. Set `is_stale` after any change that they, or a play, might notice.
        self.sustained: list[Change] = []
        self.is_stale = True
        # Whether some passive in play may notice damage, counters, cards or the burst; and spaces.
        self.is_restless = False
        self.minds_spaces = False
        # Whether the text that works for some creature may have changed, and what all such text waits for.
        self.has_new_text = True
        self.army_triggers: i64 = 0
        self.army_layers: i64 = 0
        # Whether a creature may have been defeated since the last look.
        self.is_shaken = False
        # All that the cards in play may be waiting for.
        self.triggers: i64 = 0

    def piece(self, target: i64) -> Piece:
        """A creature, or the one that wears a battlegear."""
        return self.pieces[index_of(target)]

    def fighter(self, seat: i64) -> Piece:
        """The seat's creature in the combat, which may have left play. Ask `in_combat` first."""
        return self.mover if self.mover.seat == seat else self.defender

    def creature_on(self, space: i64, seat: i64) -> Piece | None:
        camp = self.camps[seat]
        if camp.held >> space & 1:
            for piece in camp.army:
                if piece.space == space:
                    return piece
        return None

    def shift(self, piece: Piece, stat: i64, amount: i64) -> None:
        if piece.shares_stats:
            piece.stats, piece.shares_stats = piece.stats.copy(), False
        before: i64 = piece.stats[stat]
        piece.stats[stat] = before + amount
        piece.signature = (piece.signature + self.book.marks[stat].times(amount)) & stats.SIGNATURES
        if stat <= stats.ENERGY:
            if stat == stats.ENERGY and amount < 0:
                self.is_shaken = True
            return
        if stat >= stats.BRAINWASHED:
            self.has_new_text = True
        more: i64 = (0 if before + amount == 0 else 1) - (0 if before == 0 else 1)
        if stat >= stats.FIXED_STATS:
            piece.riders += more if self.book.is_rider[stat] else 0
        elif stat >= stats.RECKLESSNESS:
            piece.is_silent = before + amount > 0 if stat == stats.NO_ABILITIES else piece.is_silent
        elif stat >= stats.OUTPERFORM or stat < stats.ELEMENTPROOF:
            piece.boosts += more
        elif stat >= stats.EXHAUST:
            piece.exhausts += more
        elif stats.SUPPORT <= stat < stats.INTIMIDATE:
            piece.supports += more
            self.army_layers |= 1 << SUPPORT_LAYER
            self.has_new_text = True

    def stir(self) -> None:
        """After a change that only a play or a restless passive could notice."""
        self.camps[0].can_play = self.camps[1].can_play = UNKNOWN
        if self.is_restless:
            self.is_stale = True

    def recast(self) -> None:
        """After a creature or a battlegear has come, gone or turned."""
        self.is_stale = self.has_new_text = True

    def sustain(self, piece: Piece, stat: i64, amount: i64) -> None:
        """Until the position is next worked out."""
        self.sustained.append(Change(piece.target, stat, amount, SUSTAINED))
        self.shift(piece, stat, amount)

    def modify(self, target: int, stat: int, amount: int) -> None:
        self.shift(self.piece(target), stat, amount)
        self.is_stale = True

    def ledger(self, seat: int) -> Ledger:
        return self.camps[seat]

    def clock_at(self, seat: int, moment: str) -> int:
        """No moment at all is the end of this turn (8.9.1)."""
        if moment == "" or moment == "end of turn":
            return MOMENTS * self.turn + END_OF_TURN
        if moment == "end of combat":
            return MOMENTS * self.turn + END_OF_COMBAT
        if moment == "next attack" or moment == "next hit":  # or the end of the turn, if that is sooner
            return NEXT_ATTACK if moment == "next attack" else NEXT_HIT
        if moment == "end of game":
            return FOREVER
        next_turn = self.turn + (2 if seat == self.active else 1)
        return MOMENTS * next_turn + (END_OF_TURN if moment == "end of next turn" else START_OF_TURN)

    def count_play(self, seat: i64, card: i64) -> None:
        if self.recorder is not None:
            self.recorder.played(seat, card)

    def count_damage(self, seat: i64, card: i64, victim: Piece, amount: i64) -> None:
        """For the measures: what a card's ability dealt."""

    def count_healing(self, card: i64, piece: Piece, amount: i64) -> None:
        """For the measures."""

    def count_change(self, card: i64) -> None:
        """For the log and the measures: a card's BEFORE_DAMAGE has run."""

    def lead(self) -> int:
        return len(self.camps[0].army) - len(self.camps[1].army)

    def copy_battle_to(self, twin: Battle) -> None:
        """All of a clone but its pieces and camps."""
        self.copy_progress_to(twin)
        twin.active = self.active
        twin.location = self.location
        twin.location_text = self.location_text
        twin.location_owner = self.location_owner
        twin.mirage = self.mirage
        twin.mirage_owner = self.mirage_owner
        twin.mirage_space = self.mirage_space
        twin.hive = self.hive
        twin.hive_may_start = self.hive_may_start
        twin.hive_may_stop = self.hive_may_stop
        twin.in_combat = self.in_combat
        twin.mover = twin.pieces[self.mover.index]
        twin.defender = twin.pieces[self.defender.index]
        twin.leader = self.leader
        twin.last_attack_damage = self.last_attack_damage
        self.attack.copy_to(twin.attack)
        twin.burst = [frame.copy() for frame in self.burst]
        twin.sustained = self.sustained.copy()
        twin.is_stale = self.is_stale
        twin.is_restless = self.is_restless
        twin.minds_spaces = self.minds_spaces
        twin.has_new_text = self.has_new_text
        twin.army_layers = self.army_layers
        twin.army_triggers = self.army_triggers
        twin.is_shaken = self.is_shaken
        twin.triggers = self.triggers
