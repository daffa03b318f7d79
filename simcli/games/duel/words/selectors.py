"""Which cards or players an ability means."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final

from simcli.games.duel.declarations.cards import IN_PLAY_TYPES
from simcli.games.duel.model import terms
from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.position import Piece, Position, Side
from simcli.games.duel.model.terms import HERO, MINION, PERMANENT, SPELL
from simcli.games.duel.rules.narration import label
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.selection import ALL, CHOSEN, Selection
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from mypy_extensions import i64

# fmt: off
NOUNS: Final[tuple[Word, ...]] = (
    Word("minion|minions|creature|creatures|unit|units", "A minion.", "on play: damage 1 to enemy minions"),
    Word("character|characters", "A minion or a player.", "on play: damage 3 to chosen character"),
    Word("player|players|hero|heroes", "A player.", "on play: draw 1 for each player"),
    Word("permanent|permanents", "A permanent.", "on play: destroy chosen enemy permanent"),
    Word("spell|spells", "A spell, in the hand or as it is played.", "passive: give allied spells -1 cost"),
    Word("card|cards", "A minion, spell or permanent.", "on play of enemy card: heal you by 1"),
)
PRONOUNS: Final[tuple[Word, ...]] = (
    Word("self|this", "This card, or a hero's player.", "on attack: give self +1 attack", IN_PLAY_TYPES),
    Word("it", "The card last picked or summoned, or else the trigger's.", "on attack: damage 1 to it"),
    Word("you", "The ability's player.", "on play: heal you by 3"),
    Word("opponent", "The other player.", "on play: damage 2 to opponent"),
)
PICKS: Final[tuple[Word, ...]] = (
    Word("strongest", "The one with the most attack.", "on play: destroy strongest enemy minion"),
    Word("weakest", "The one with the least health left.", "on play: damage 2 to weakest enemy minion"),
)
NAMES: Final = {
    "minion": MINION, "character": MINION | HERO, "player": HERO, "permanent": PERMANENT, "spell": SPELL,
    "card": MINION | SPELL | PERMANENT, "you": HERO, "opponent": HERO,
}
# What a selector may end on, as in "with 3 or less attack", and the types that have it.
BOUNDED_STATS: Final[dict[str, int]] = {"attack": MINION, "health": MINION, "cost": NAMES["card"]}
# fmt: on


class Adjective:
    kind: ClassVar[str] = "adjectives"

    def fits(self, piece: Piece, near: Piece | None) -> bool:
        """`near` is the minion with the ability, or else the one that `it` means."""
        raise NotImplementedError


class Damaged(Adjective):
    word: ClassVar[Word] = Word(
        "damaged|wounded", "With damage on it.", "on play: destroy chosen damaged minion"
    )

    def fits(self, piece: Piece, near: Piece | None) -> bool:
        return piece.damage > 0


class Undamaged(Adjective):
    word: ClassVar[Word] = Word(
        "undamaged", "With no damage on it.", "on play: damage 2 to undamaged minions"
    )

    def fits(self, piece: Piece, near: Piece | None) -> bool:
        return piece.damage <= 0


class Frozen(Adjective):
    word: ClassVar[Word] = Word("frozen", "Frozen.", "on play: destroy chosen frozen minion")

    def fits(self, piece: Piece, near: Piece | None) -> bool:
        return piece.keywords & terms.FROZEN != 0


class Adjacent(Adjective):
    word: ClassVar[Word] = Word(
        "adjacent",
        "In the next place to this minion; on any other card, to the one that it last picked.",
        "passive: give adjacent minions +1 attack",
    )

    def fits(self, piece: Piece, near: Piece | None) -> bool:
        if near is None or piece.card.type != MINION or piece.seat != near.seat or piece.lane != near.lane:
            return False
        return abs(piece.place - near.place) == 1


class Opposite(Adjective):
    word: ClassVar[Word] = Word(
        "opposite", "In the facing place.", "on turn end: damage 1 to opposite minion"
    )

    def fits(self, piece: Piece, near: Piece | None) -> bool:
        return (
            near is not None
            and piece.card.type == MINION
            and piece.seat != near.seat
            and piece.place == near.place
        )


def _near(state: Position, frame: Frame) -> Piece | None:
    for target in (frame.source, frame.it):
        if target != NOTHING and state.piece(target).card.type == MINION:
            return state.piece(target)
    return None


class Targets(Selection[Position]):
    def __init__(self, selector: Selector, cards: tuple[Card, ...], adjectives: dict[str, Any]) -> None:
        super().__init__(selector)
        noun = selector.noun
        self.is_self: bool = noun == "self"
        self.is_it: bool = noun == "it"
        self.is_opponent: bool = noun == "opponent"
        self.allied = self.allied and not self.is_opponent
        self.enemy = self.enemy and noun != "you"
        self.is_weakest: bool = selector.pick == "weakest"
        self.types: i64 = NAMES.get(noun, MINION | HERO | PERMANENT)
        self.adjectives: list[Adjective] = [adjectives[name]() for name in selector.adjectives]
        self.is_labelled = bool(selector.tag or selector.faction or selector.name)
        self.is_narrowed = bool(self.is_labelled or self.adjectives or self.bounded or self.other)
        self.is_single = self.pick == ALL and noun in ("self", "it", "you", "opponent")
        # By card id: whether its type and labels fit.
        self.fits = [terms.TYPES[card.type] & self.types != 0 and card.passes(selector) for card in cards]

    def unplayed(self, cards: list[Definition]) -> list[int]:
        """The ids of those that fit as they are printed."""
        return [
            card.id for card in cards if self.fits[card.id] and self._is_in_bound(Piece(card, 0, 0, 0, 0))
        ]

    def _is_in_bound(self, piece: Piece) -> bool:
        if not self.bounded:
            return True
        if not piece.card.type & BOUNDED_STATS[self.bounded]:
            return False
        if self.bounded == "cost":
            return self.is_within(piece.card.cost)
        return self.is_within(piece.attack if self.bounded == "attack" else max(0, piece.left()))

    def named(self, frame: Frame) -> int:
        """A pronoun's target, in play or not."""
        return frame.source if self.is_self else frame.it if self.is_it else NOTHING

    def only(self, state: Position, frame: Frame) -> int:
        if self.is_self or self.is_it:
            target = self.named(frame)
            return target if self.is_there(state, frame, target) else NOTHING
        return state.sides[1 - frame.seat if self.is_opponent else frame.seat].player.target

    def candidates(self, state: Position, frame: Frame) -> list[int]:
        if self.is_single:
            target = self.only(state, frame)
            return [] if target == NOTHING else [target]
        found: list[int] = []
        self._search(state, frame, found)
        return found

    def reaches_any(self, state: Position, frame: Frame) -> bool:
        return self.only(state, frame) != NOTHING if self.is_single else self._search(state, frame, None)

    def _search(self, state: Position, frame: Frame, found: list[int] | None) -> bool:
        """Adds those that fit. With no list, it says whether there is one."""
        if self.allied and self._search_side(state, frame, state.sides[frame.seat], 0, found):
            return True
        hidden: i64 = terms.STEALTH | terms.ELUSIVE if self.pick == CHOSEN else 0
        return self.enemy and self._search_side(state, frame, state.sides[1 - frame.seat], hidden, found)

    def _search_side(
        self, state: Position, frame: Frame, side: Side, hidden: i64, found: list[int] | None
    ) -> bool:
        for piece in side.minions if self.types == MINION else side.in_play:
            if not piece.keywords & hidden and self._passes(state, frame, piece):
                if found is None:
                    return True
                found.append(piece.target)
        return False

    def _passes(self, state: Position, frame: Frame, piece: Piece) -> bool:
        return piece.card.type & self.types != 0 and (not self.is_narrowed or self._fits(state, frame, piece))

    def _fits(self, state: Position, frame: Frame, piece: Piece) -> bool:
        card = piece.card
        if self.other and piece.target == frame.source:
            return False
        if self.is_labelled and (card.id < 0 or not self.fits[card.id]):
            return False
        for adjective in self.adjectives:
            if not adjective.fits(piece, _near(state, frame)):
                return False
        return self._is_in_bound(piece)

    def matches(self, state: Position, frame: Frame, target: int) -> bool:
        is_on_its_side = self.allied if target & 1 == frame.seat else self.enemy
        return is_on_its_side and self._passes(state, frame, state.piece(target))

    def rank(self, state: Position, target: int) -> int:
        return -state.piece(target).left() if self.is_weakest else state.piece(target).attack

    def is_there(self, state: Position, frame: Frame, target: int) -> bool:
        return target != NOTHING and state.piece(target).in_play

    def chance(self, state: Position, seat: int) -> Rng:
        return state.sides[seat].chance

    def name(self, state: Position, frame: Frame, target: int) -> str:
        piece, is_own = state.piece(target), target & 1 == frame.seat
        if piece.card.type == HERO:
            return f"{'own' if is_own else 'enemy'} player ({piece.left()} life)"
        return f"{'own' if is_own else 'enemy'} {label(state, piece)}"


def has_target(action: Targeted[Position], state: Position, frame: Frame) -> bool:
    selection = action.selection
    assert isinstance(selection, Targets)
    return selection.reaches_any(state, frame)
