"""Which cards or players an ability means."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.apocalith.board import Context, Piece, Side
from simcli.games.apocalith.cards import UNIT_TYPES
from simcli.games.apocalith.state import Game
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.vocabulary import Word, classes_by_word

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


class Selection:
    """A selector made ready for the cards of one match."""

    def __init__(self, selector: Selector, cards: tuple[Card, ...]) -> None:
        noun = selector.noun
        self.is_self: bool = noun == "self"
        self.is_target: bool = noun == "target"
        self.allied: bool = selector.side != "enemy" and noun not in ("opponent", "target")
        self.enemy: bool = selector.side != "allied" and noun not in ("you", "self")
        self.other: bool = selector.other
        self.is_chosen: bool = selector.pick == "chosen"
        self.is_random: bool = selector.pick == "random"
        self.is_weakest: bool = selector.pick == "weakest"
        self.is_strongest: bool = selector.pick == "strongest"
        self.is_many: bool = selector.pick == "all" and noun not in ("self", "target", "extractor")
        adjectives = classes_by_word(Adjective)
        self.adjectives: list[Adjective] = [adjectives[name]() for name in selector.adjectives]
        # By card id: whether the noun, tag, faction and name let it through.
        self.fits: list[bool] = [_is_a(card, noun) and card.passes(selector) for card in cards]

    def covers(self, owner: int, seat: int) -> bool:
        return self.allied if seat == owner else self.enemy

    def sides(self, game: Game, context: Context) -> list[Side]:
        """The ability's owner comes first, so that no tie favours a seat."""
        own = context.side
        if not self.enemy:
            return [own]
        other = game.sides[1 - own.seat]
        return [own, other] if self.allied else [other]

    def matches(self, game: Game, context: Context) -> list[Piece]:
        """Weakest and strongest are narrowed to one, the first of equals; chosen and random are not."""
        if self.is_self or self.is_target:
            named = context.source if self.is_self else context.target
            return [named] if named is not None and named.in_play else []
        found: list[Piece] = []
        if self.allied:
            self._gather(context.side, context.source, found)
        if self.enemy:
            self._gather(game.sides[1 - context.side.seat], None, found)
        if len(found) > 1 and (self.is_weakest or self.is_strongest):
            best = found[0]
            for piece in found:
                if piece.charge < best.charge if self.is_weakest else piece.charge > best.charge:
                    best = piece
            return [best]
        return found

    def _gather(self, side: Side, source: Piece | None, found: list[Piece]) -> None:
        for piece in side.board:
            if self.fits[piece.card.id] and not (self.other and piece is source):
                for adjective in self.adjectives:
                    if not adjective.holds(piece):
                        break
                else:
                    found.append(piece)

    def pick(self, game: Game, context: Context) -> list[Piece]:
        found = self.matches(game, context)
        if self.is_random and found:
            return [found[context.side.chance.below(len(found))]]
        return found
