"""The parts of a position: cards in play, players, and abilities that wait to resolve."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.apocalith.definitions import Design, Kit, Power
from simcli.kernel.rng import Rng

if TYPE_CHECKING:
    from mypy_extensions import i64

# Where a turn stands, in order.
MULLIGAN: Final = 0
EXTRACTION: Final = 1
DRAWING: Final = 2
RECHARGE: Final = 3
GUERRILLA: Final = 4
DECLARATION: Final = 5
INTERCEPTION: Final = 6
CONSTRUCTION: Final = 7
LATE_RECHARGE: Final = 8

# The serial of no piece.
NO_PIECE: Final = 0
# The step of a waiting ability whose condition and cost are still to be met.
UNCHECKED: Final = -1


@mypyc_attr(acyclic=True)
class Piece:
    """A card in play. `serial` tells it from all others in this game and in its clones."""

    __slots__ = (
        "card", "seat", "serial", "origin", "arrived", "charge", "built", "active", "form", "in_play",
        "attacks", "used", "recharged_on", "offered_on", "damaged_on", "destroyed_on",
    )  # fmt: skip

    def __init__(self, card: Design, seat: int, serial: int, origin: int, arrived: int) -> None:
        self.card = card
        self.seat = seat
        self.serial = serial
        # The card that was played, which a Transformation does not change; NO_CARD for a token.
        self.origin = origin
        self.arrived = arrived
        self.charge: i64 = 0
        self.built = False
        # Rule 23: it has charge, and is not transforming.
        self.active = False
        self.form: Design | None = None
        self.in_play = True
        # This turn's attacks, and a bit for each activated ability used.
        self.attacks = 0
        self.used = 0
        # The last turn on which it recharged, could be built, dealt damage and destroyed a card.
        self.recharged_on = 0
        self.offered_on = 0
        self.damaged_on = 0
        self.destroyed_on = 0

    def clone(self) -> Piece:
        twin = Piece(self.card, self.seat, self.serial, self.origin, self.arrived)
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


@mypyc_attr(acyclic=True)
class Side:
    """One player. `board` has the extractor first, if there is one, and then the units from the oldest."""

    __slots__ = (
        "seat", "kit", "shuffles", "chance", "deck", "hand", "discards", "board", "level", "reserve", "alert",
        "exchanged", "technologies", "upgraded_on", "commanded_on", "board_changes",
    )  # fmt: skip

    def __init__(self, seat: int, kit: Kit, deck: list[int], shuffles: Rng, chance: Rng) -> None:
        self.seat = seat
        self.kit = kit
        self.shuffles = shuffles
        self.chance = chance
        self.deck = deck
        self.hand: list[int] = []
        self.discards: list[int] = []
        self.board: list[Piece] = []
        # Rises whenever a built card changes or leaves, so that the heuristic knows when to look again.
        self.board_changes: i64 = 0
        # Of the extractor; 0 with none in play.
        self.level = 0
        self.reserve: i64 = 0
        self.alert = False
        # Cards put down in the mulligan so far, and technologies played this turn.
        self.exchanged = 0
        self.technologies = 0
        self.upgraded_on = 0
        self.commanded_on = 0

    def find(self, serial: int) -> Piece | None:
        for piece in self.board:
            if piece.serial == serial:
                return piece
        return None

    def total_charge(self) -> int:
        total = 0
        for piece in self.board:
            total += piece.charge
        return total

    def clone(self) -> Side:
        twin = Side(self.seat, self.kit, self.deck.copy(), self.shuffles.clone(), self.chance.clone())
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.board = [piece.clone() for piece in self.board]
        twin.level = self.level
        twin.reserve = self.reserve
        twin.alert = self.alert
        twin.exchanged = self.exchanged
        twin.technologies = self.technologies
        twin.upgraded_on = self.upgraded_on
        twin.commanded_on = self.commanded_on
        return twin


@mypyc_attr(acyclic=True, free_list_len=1)
class Context:
    """Whose an ability is. Technologies and commanders have no `source`."""

    __slots__ = ("side", "source", "target")

    def __init__(self, side: Side, source: Piece | None, target: Piece | None) -> None:
        self.side = side
        self.source = source
        self.target = target


@mypyc_attr(acyclic=True, free_list_len=1)
class Pending:
    """An ability that waits at one of its steps. It never changes, and names pieces by serial."""

    __slots__ = ("power", "step", "seat", "source", "target")

    def __init__(self, power: Power, step: int, seat: int, source: int, target: int) -> None:
        self.power = power
        self.step = step
        self.seat = seat
        self.source = source
        self.target = target
