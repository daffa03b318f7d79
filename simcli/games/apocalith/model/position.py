"""A position: the cards in play, the players, and where the turn stands."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.apocalith.model.definitions import Definition, Kit, Rows, Rulebook
from simcli.games.apocalith.model.terms import MULLIGAN, NO_CARD
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.ledger import Ledger
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log

NO_STATS: Final[dict[int, int]] = {}


def seat_of(target: i64) -> i64:
    return target & 1


def player_target(seat: i64) -> i64:
    """A player, as the target of a lasting change."""
    return seat - 2


@mypyc_attr(acyclic=True)
class Piece:
    """A card in play. Its `id`, by which abilities know it, is the same in every clone of the game."""

    def __init__(self, card: Definition, piece_id: i64, origin: i64, arrived: i64) -> None:
        self.card = card
        self.id = piece_id
        self.seat: i64 = seat_of(piece_id)
        # The card that was played, which a Transformation does not change; NO_CARD for a token.
        self.origin = origin
        # Whose discards it goes to, and whether it goes back to the other side once it is no longer LENT.
        self.owner: i64 = self.seat
        self.is_borrowed = False
        self.arrived = arrived
        # The sum of the lasting changes to each stat. It is replaced, never changed.
        self.stats: dict[int, int] = NO_STATS
        self.charge: i64 = 0
        self.built = False
        # Rule 23: it has charge, and is not transforming.
        self.active = False
        self.form: Definition | None = None
        self.in_play = True
        self.fell_on = 0
        # This turn's attacks, and a bit for each activated ability used.
        self.attacks: i64 = 0
        self.used = 0
        # The last turn on which it recharged, could be built, was built, attacked and dealt damage.
        self.recharged_on = 0
        self.offered_on = 0
        self.built_on = 0
        self.attacked_on = 0
        self.damaged_on = 0
        # The sets of cards that it destroyed on turn `destroyed_on`.
        self.destroyed_on = 0
        self.enemy_victims = 0
        self.allied_victims = 0

    def clone(self) -> Piece:
        twin = Piece(self.card, self.id, self.origin, self.arrived)
        twin.owner = self.owner
        twin.is_borrowed = self.is_borrowed
        twin.stats = self.stats
        twin.attacked_on = self.attacked_on
        twin.built_on = self.built_on
        twin.enemy_victims = self.enemy_victims
        twin.allied_victims = self.allied_victims
        twin.charge = self.charge
        twin.built = self.built
        twin.active = self.active
        twin.form = self.form
        twin.attacks = self.attacks
        twin.used = self.used
        twin.recharged_on = self.recharged_on
        twin.offered_on = self.offered_on
        twin.damaged_on = self.damaged_on
        twin.destroyed_on = self.destroyed_on
        return twin


NO_PIECES: Final[list[Piece]] = []


class Side(Ledger):
    """One player. `board` has the extractor first, if there is one, and then the units from the oldest."""

    def __init__(self, seat: i64, kit: Kit, deck: list[int], shuffles: Rng, chance: Rng) -> None:
        super().__init__()
        self.seat = seat
        self.kit = kit
        self.shuffles = shuffles
        self.chance = chance
        self.deck = deck
        self.hand: list[int] = []
        self.discards: list[int] = []
        self.board: list[Piece] = []
        # Its destroyed cards, where they are remembered. The list is replaced, never changed.
        self.fallen: list[Piece] = NO_PIECES
        # A bit for each head that any of its cards has had in this game: no other is worth looking for.
        self.heads: i64 = 0 if kit.commander is None else kit.commander.heads
        # Of the extractor; 0 with none in play.
        self.level = 0
        self.reserve: i64 = 0
        self.alert = False
        # Cards put down in the mulligan so far, and technologies played this turn.
        self.exchanged = 0
        self.technologies: i64 = 0
        self.upgraded_on = 0
        self.commanded_on = 0

    def may_have(self, head: i64) -> bool:
        return self.heads >> head & 1 != 0

    def total_charge(self) -> i64:
        total: i64 = 0
        for piece in self.board:
            total += piece.charge
        return total

    def clone(self) -> Side:
        twin = Side(self.seat, self.kit, self.deck.copy(), self.shuffles.clone(), self.chance.clone())
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.board = [piece.clone() for piece in self.board]
        self.share_ledger_with(twin)
        twin.fallen = self.fallen
        twin.heads = self.heads
        twin.level = self.level
        twin.reserve = self.reserve
        twin.alert = self.alert
        twin.exchanged = self.exchanged
        twin.technologies = self.technologies
        twin.upgraded_on = self.upgraded_on
        twin.commanded_on = self.commanded_on
        return twin


class Position(Arena):
    def __init__(
        self, rules: Rulebook, cards: list[Definition], rows: Rows, mover: Side, waiter: Side,
        recorder: Recorder | None, log: Log | None,
    ) -> None:  # fmt: skip
        super().__init__(mover.seat, recorder, log)
        self.rules = rules
        self.cards = cards
        self.rows = rows
        # Whose turn it is, and the other player. `seat` differs while the other one must answer.
        self.mover = mover
        self.waiter = waiter
        self._alone = ([mover], [waiter]) if mover.seat == 0 else ([waiter], [mover])
        self.stage: i64 = MULLIGAN
        self.valley: i64 = 0
        self.out: i64 = 0
        self.pieces_made: i64 = 0
        # The technology that is resolving.
        self.technology: i64 = NO_CARD
        # The attack in progress, and the piece to build or to recharge.
        self.attacker: Piece | None = None
        self.target: Piece | None = None
        self.offered: Piece | None = None
        # Whether a unit with Haste is being built, in the middle of the guerrilla phase.
        self.is_hurried = False
        # Whether any card's stats have been changed in this game.
        self.has_variants = False

    def side(self, seat: i64) -> Side:
        return self.mover if seat == self.mover.seat else self.waiter

    def foe(self, seat: i64) -> Side:
        return self.waiter if seat == self.mover.seat else self.mover

    def alone(self, seat: i64) -> list[Side]:
        """For a word that may mean one player or both."""
        return self._alone[1] if seat else self._alone[0]

    def ledger(self, seat: int) -> Ledger:
        return self.side(seat)

    def may_have(self, head: i64) -> bool:
        return (self.mover.heads | self.waiter.heads) >> head & 1 != 0

    def new_piece(self, card: Definition, seat: i64, origin: i64) -> Piece:
        self.pieces_made += 1
        self.side(seat).heads |= card.heads
        return Piece(card, self.pieces_made * 2 + seat, origin, self.turn)

    def find(self, piece_id: i64) -> Piece | None:
        """None if it is not in play."""
        for piece in self.side(seat_of(piece_id)).board:
            if piece.id == piece_id:
                return piece
        return None

    def recall(self, piece_id: i64) -> Piece | None:
        """In play, or destroyed and remembered."""
        for piece in self.side(seat_of(piece_id)).fallen:
            if piece.id == piece_id:
                return piece
        return self.find(piece_id)

    def piece(self, piece_id: i64) -> Piece:
        piece = self.find(piece_id)
        assert piece is not None
        return piece

    def offered_piece(self) -> Piece:
        assert self.offered is not None
        return self.offered

    def lead(self) -> int:
        first, second = self.side(0), self.side(1)
        return first.reserve + first.total_charge() - second.reserve - second.total_charge()
