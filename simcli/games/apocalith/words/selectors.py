"""Which cards or players an ability means."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.apocalith.declarations.cards import UNIT_TYPES
from simcli.games.apocalith.model.position import Piece, Position, Side, seat_of
from simcli.games.apocalith.rules.narration import label
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.core.scripts import Frame
from simcli.kernel.core.selection import Selection
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

# fmt: off
NOUNS: Final = (
    Word("card|cards", "Any card: in play, a unit or an extractor.", "on build: charge all allied cards 1"),
    Word("unit|units", "An attacker or a defender.", "on build: damage 1 to chosen enemy unit"),
    Word("attacker|attackers", "An attacker.", "on build: charge all allied attackers 1"),
    Word("defender|defenders", "A defender.", "on build: damage 2 to random enemy defender"),
    Word("extractor|extractors", "An extractor.", "on build: damage 1 to enemy extractor"),
    Word("technology|technologies", "A technology, to sight or search for.", "on build: search technology"),
    Word("player|players", "Both players at once.", "on build: drain 1 from each player"),
)
PRONOUNS: Final = (
    Word("self", "The card with the ability.", "on extraction: charge self 1"),
    Word("target", "The enemy card in the attack or combat.", "on attack: damage 1 to target"),
    Word("you", "The ability's owner.", "on build: drain 1 from you, draw 2"),
    Word("opponent", "The other player.", "on build: drain 1 from opponent"),
)
PICKS: Final = (
    Word("weakest", "The one with the least charge.", "on build: destroy weakest enemy unit"),
    Word("strongest", "The one with the most charge.", "on build: damage 2 to strongest enemy unit"),
)
# fmt: on
PLAYER_NOUNS: Final = ("player", "you", "opponent")


class Adjective:
    kind: ClassVar[str] = "adjectives"

    def holds(self, piece: Piece) -> bool:
        raise NotImplementedError


class Active(Adjective):
    word: ClassVar[Word] = Word(
        "active", "With charge, and not transforming.", "on build: gain count allied active units"
    )

    def holds(self, piece: Piece) -> bool:
        return piece.active


class Inactive(Adjective):
    word: ClassVar[Word] = Word(
        "inactive", "Empty, unbuilt or transforming.", "on build: destroy chosen enemy inactive unit"
    )

    def holds(self, piece: Piece) -> bool:
        return not piece.active


class Unbuilt(Adjective):
    word: ClassVar[Word] = Word(
        "unbuilt", "Played and not yet built.", "on build: destroy all enemy unbuilt units"
    )

    def holds(self, piece: Piece) -> bool:
        return not piece.built


class Damaged(Adjective):
    word: ClassVar[Word] = Word(
        "damaged", "Built, and below its maximum charge.", "on build: charge random allied damaged unit 2"
    )

    def holds(self, piece: Piece) -> bool:
        return piece.built and piece.charge < piece.card.max_charge


def _is_a(card: Card, noun: str) -> bool:
    return noun in ("card", card.type) or (noun == "unit" and card.type in UNIT_TYPES)


class Targets(Selection[Position]):
    def __init__(self, selector: Selector, cards: tuple[Card, ...], adjectives: list[Adjective]) -> None:
        super().__init__(selector)
        noun = selector.noun
        self.is_self: bool = noun == "self"
        self.is_target: bool = noun == "target"
        self.allied = self.allied and noun not in ("opponent", "target")
        self.enemy = self.enemy and noun not in ("you", "self")
        self.wants_weakest: bool = selector.pick == "weakest"
        self.adjectives = adjectives
        # By card id: whether the noun, tag, faction and name let it through.
        self.fits: list[bool] = [_is_a(card, noun) and card.passes(selector) for card in cards]

    def sides(self, state: Position, frame: Frame) -> list[Side]:
        """The ability's owner comes first, so that no tie favours a seat."""
        if not self.enemy:
            return [state.side(frame.seat)]
        return [state.side(frame.seat), state.foe(frame.seat)] if self.allied else [state.foe(frame.seat)]

    def candidates(self, state: Position, frame: Frame) -> list[int]:
        if self.is_self or self.is_target:
            named = frame.source if self.is_self else frame.subject
            return [named] if self.is_there(state, frame, named) else []
        found: list[int] = []
        if self.allied:
            self._gather(state.side(frame.seat), frame, found)
        if self.enemy:
            self._gather(state.foe(frame.seat), frame, found)
        return found

    def _gather(self, side: Side, frame: Frame, found: list[int]) -> None:
        for piece in side.board:
            if self.fits[piece.card.id] and not (self.other and piece.id == frame.source):
                for adjective in self.adjectives:
                    if not adjective.holds(piece):
                        break
                else:
                    found.append(piece.id)

    def rank(self, state: Position, target: int) -> int:
        charge = state.piece(target).charge
        return -charge if self.wants_weakest else charge

    def is_there(self, state: Position, frame: Frame, target: int) -> bool:
        return state.find(target) is not None

    def chance(self, state: Position, seat: int) -> Rng:
        return state.side(seat).chance

    def name(self, state: Position, frame: Frame, target: int) -> str:
        return f"{'own' if seat_of(target) == frame.seat else 'enemy'} {label(state, state.piece(target))}"
