"""Which cards or players an ability means."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.apocalith.declarations.cards import UNIT_TYPES, has_word
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Position, Side, seat_of
from simcli.games.apocalith.model.terms import NO_CARD
from simcli.games.apocalith.rules.narration import label
from simcli.games.apocalith.rules.stats import holds
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.selection import ALL, CHOSEN, Selection
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

# fmt: off
NOUNS: Final[tuple[Word, ...]] = (
    Word("card|cards", "Any card: in play, a unit or an extractor.", "on build: charge all allied cards 1"),
    Word("unit|units", "An attacker or a defender.", "on build: damage 1 to chosen enemy unit"),
    Word("attacker|attackers", "An attacker.", "on build: charge all allied attackers 1"),
    Word("defender|defenders", "A defender.", "on build: damage 2 to random enemy defender"),
    Word("extractor|extractors", "An extractor.", "on build: damage 1 to enemy extractor"),
    Word("technology|technologies", "A technology, to sight or search for.", "on build: search technology"),
    Word("player|players", "Both players at once.", "on build: drain 1 from each player"),
)
PRONOUNS: Final[tuple[Word, ...]] = (
    Word("self", "The card with the ability.", "on extraction: charge self 1"),
    Word("target", "The other card in the attack, the combat or the damage.",
         "on attack: damage 1 to target"),
    Word("it", "The card that the ability last picked or made, or else that the event concerned.",
         "on build: damage 2 to chosen enemy unit, freeze it until start of your next turn"),
    Word("[the] killer|destroyer", "With 'on death': the card that destroyed this one, if any did.",
         "on death: damage 2 to killer"),
    Word("the attacker", "The attacking card, where an attack or a combat set the ability off.",
         "on death of allied defender: damage 1 to the attacker"),
    Word("your reserve", "The owner's reserve, for 'move'.", "activate: move 2 from your reserve to self"),
    Word("you", "The ability's owner.", "on build: drain 1 from you, draw 2"),
    Word("opponent", "The other player.", "on build: drain 1 from opponent"),
)
PICKS: Final[tuple[Word, ...]] = (
    Word("weakest", "The one with the least charge.", "on build: destroy weakest enemy unit"),
    Word("strongest", "The one with the most charge.", "on build: damage 2 to strongest enemy unit"),
)
# fmt: on
BOUNDED_STATS: Final[tuple[str, ...]] = ("charge", "max charge", "recharge", "power", "cost")
CARD_PRONOUNS: Final = ("self", "target", "it", "killer", "the attacker")
PLAYER_NOUNS: Final = ("player", "you", "opponent")


class Adjective:
    kind: ClassVar[str] = "adjectives"

    def holds(self, state: Position, piece: Piece) -> bool:
        raise NotImplementedError


class Active(Adjective):
    word: ClassVar[Word] = Word(
        "active", "With charge, and not transforming.", "on build: gain count allied active units"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.active


class Inactive(Adjective):
    word: ClassVar[Word] = Word(
        "inactive", "Empty, unbuilt or transforming.", "on build: destroy chosen enemy inactive unit"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return not piece.active


class Unbuilt(Adjective):
    word: ClassVar[Word] = Word(
        "unbuilt", "Played and not yet built.", "on build: destroy all enemy unbuilt units"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return not piece.built


class Damaged(Adjective):
    word: ClassVar[Word] = Word(
        "damaged", "Built, and below its maximum charge.", "on build: charge random allied damaged unit 2"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.built and piece.charge < piece.card.max_charge


class Full(Adjective):
    word: ClassVar[Word] = Word("full", "At its maximum charge.", "on build: gain count allied full units")

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.charge == piece.card.max_charge


class Token(Adjective):
    word: ClassVar[Word] = Word("token", "Made by an ability.", "on build: destroy all enemy token units")

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.origin == NO_CARD


class Transforming(Adjective):
    word: ClassVar[Word] = Word(
        "transforming", "Between two forms.", "on build: charge all allied transforming units 2"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.form is not None


class New(Adjective):
    word: ClassVar[Word] = Word(
        "new", "It came into play this turn.", "on turn end: gain count allied new units"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.arrived == state.turn


class Spent(Adjective):
    word: ClassVar[Word] = Word(
        "spent",
        "It has attacked on its side's latest turn.",
        "on build: damage 2 to chosen enemy spent attacker",
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        latest = state.turn if piece.seat == state.mover.seat else state.turn - 1
        return 0 < piece.attacked_on == latest


class Empty(Adjective):
    word: ClassVar[Word] = Word("empty", "Built, and at 0 charge.", "on build: destroy all enemy empty units")

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.built and piece.charge == 0


class Built(Adjective):
    word: ClassVar[Word] = Word(
        "built", "Built, with charge or not.", "on build: gain count allied built units"
    )

    def holds(self, state: Position, piece: Piece) -> bool:
        return piece.built


def printed_number(card: Definition, stat: str) -> int:
    if stat == "max charge":
        return card.max_charge
    return card.recharge if stat == "recharge" else card.power if stat == "power" else card.cost


def number_of(piece: Piece, stat: str) -> int:
    return piece.charge if stat == "charge" else printed_number(piece.card, stat)


def _fits(card: Card, selector: Selector) -> bool:
    is_kind = selector.noun in ("card", card.type) or (selector.noun == "unit" and card.type in UNIT_TYPES)
    return is_kind and card.passes(selector) and (not selector.called or has_word(card.name, selector.called))


class Targets(Selection[Position]):
    def __init__(self, selector: Selector, cards: list[Definition], adjectives: list[Adjective]) -> None:
        super().__init__(selector)
        noun = selector.noun
        self.is_self: bool = noun == "self"
        self.is_it: bool = noun == "it"
        self.is_attacker: bool = noun == "the attacker"
        self.is_pronoun: bool = noun in CARD_PRONOUNS
        self.is_single = self.is_pronoun and self.pick == ALL
        self.allied = self.allied and noun not in ("opponent", "target")
        self.enemy = self.enemy and noun not in ("you", "self")
        self.wants_weakest: bool = selector.pick == "weakest"
        self.adjectives = adjectives
        # By card id: whether the noun, tag, faction and name let it through.
        self.fits: list[bool] = [_fits(one.card, selector) for one in cards]
        self.cards = cards
        # The reader sets these: a bound that is computed, and the condition after "where".
        self.limit: Amount[Position] | None = None
        self.test: Condition[Position] | None = None
        self.is_narrowed: bool = selector.bound is not None or selector.where is not None

    def card_set(self) -> int:
        """For cards that are not in play: a bit for each that fits, by its printed numbers."""
        fitting = [card for card in self.cards if self.fits[card.id]]
        return sum(
            [
                card.bit
                for card in fitting
                if not self.bounded or self.is_within(printed_number(card, self.bounded))
            ]
        )

    def sides(self, state: Position, frame: Frame) -> list[Side]:
        """The ability's owner comes first, so that no tie favours a seat. The list must not be changed."""
        if not self.enemy:
            return state.alone(frame.seat)
        return [state.side(frame.seat), state.foe(frame.seat)] if self.allied else state.alone(1 - frame.seat)

    def named(self, frame: Frame) -> int:
        """What a pronoun means, in play or not."""
        if self.is_self:
            return frame.source
        return frame.it if self.is_it else frame.agent if self.is_attacker else frame.subject

    def candidates(self, state: Position, frame: Frame) -> list[int]:
        if self.is_pronoun:
            named = self.only(state, frame)
            return [] if named == NOTHING else [named]
        found: list[int] = []
        if self.allied:
            self._gather(state, state.side(frame.seat), frame, found)
        if self.enemy:
            self._gather(state, state.foe(frame.seat), frame, found)
        return found

    def only(self, state: Position, frame: Frame) -> int:
        named = self.named(frame)
        return named if named != NOTHING and self.is_there(state, frame, named) else NOTHING

    def _gather(self, state: Position, side: Side, frame: Frame, found: list[int]) -> None:
        for piece in side.board:
            if self.fits[piece.card.id] and not (self.other and piece.id == frame.source):
                for adjective in self.adjectives:
                    if not adjective.holds(state, piece):
                        break
                else:
                    is_within = not self.is_narrowed or self._passes(state, frame, piece)
                    if is_within and not (self.pick == CHOSEN and _is_protected(state, piece, frame)):
                        found.append(piece.id)

    def _passes(self, state: Position, frame: Frame, piece: Piece) -> bool:
        bound = self.bound if self.limit is None else self.limit.value(state, frame)
        if self.bounded and not self.compares(number_of(piece, self.bounded), bound):
            return False
        if self.test is None:
            return True
        asking = frame.copy()
        asking.it = piece.id
        return self.test.holds(state, asking)

    def rank(self, state: Position, target: int) -> int:
        charge = state.piece(target).charge
        return -charge if self.wants_weakest else charge

    def is_there(self, state: Position, frame: Frame, target: int) -> bool:
        return state.find(target) is not None

    def chance(self, state: Position, seat: int) -> Rng:
        return state.side(seat).chance

    def name(self, state: Position, frame: Frame, target: int) -> str:
        return f"{'own' if seat_of(target) == frame.seat else 'enemy'} {label(state, state.piece(target))}"


def _is_protected(state: Position, piece: Piece, frame: Frame) -> bool:
    if piece.seat == frame.seat:
        return False
    is_technology = frame.script.trigger == terms.ON_PLAY
    return holds(state, piece, terms.PROTECTION) or (
        is_technology and holds(state, piece, terms.TECHNOLOGY_PROTECTION)
    )
