"""The words that ask about a position: conditions and quantities."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.board import Context, Side
from simcli.games.apocalith.cards import BOARD_TYPES, has_word
from simcli.games.apocalith.selectors import Selection
from simcli.games.apocalith.state import Game
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.cards import Card
from simcli.kernel.expressions import Amount, Condition, build_amount, build_condition
from simcli.kernel.vocabulary import Word, classes_by_word


class Test(Condition[Game, Context]):
    def __init__(self, phrase: Phrase, cards: tuple[Card, ...]) -> None:
        self.of_opponent = "who" in phrase.slots

    def subject(self, game: Game, context: Context) -> Side:
        return game.sides[1 - context.side.seat] if self.of_opponent else context.side


class Alert(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent} [is]] [on] alert",
        "The owner, or the opponent, is on alert.",
        "on build if opponent alert: draw 1",
    )

    def holds(self, state: Game, context: Context) -> bool:
        return self.subject(state, context).alert


class Energised(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent} [is]] energised|energized",
        "The owner, or the opponent, is energised.",
        "on build if energised: draw 1",
    )

    def holds(self, state: Game, context: Context) -> bool:
        return not self.subject(state, context).alert


class Companion(Test):
    word: ClassVar[Word] = Word(
        "companion {text}",
        "Companion: another card in play has this whole word in its name.",
        'on build if companion "Drone": gain 2',
    )

    def __init__(self, phrase: Phrase, cards: tuple[Card, ...]) -> None:
        super().__init__(phrase, cards)
        self.fits = [has_word(card.name, phrase.text()) for card in cards]

    def holds(self, state: Game, context: Context) -> bool:
        for piece in context.side.board:
            if self.fits[piece.card.id] and piece is not context.source:
                return True
        if state.rules.any_companion:
            for piece in state.sides[1 - context.side.seat].board:
                if self.fits[piece.card.id]:
                    return True
        return False


class DealtDamage(Test):
    word: ClassVar[Word] = Word(
        "dealt damage",
        "This turn, the card has taken charge from another, in combat or by an ability.",
        "Frenzy if dealt damage",
        BOARD_TYPES,
    )

    def holds(self, state: Game, context: Context) -> bool:
        source = context.source
        return source is not None and source.damaged_on == state.turn


class DestroyedOne(Test):
    word: ClassVar[Word] = Word(
        "destroyed [a card]", "This turn, the card has destroyed another.", "Frenzy if destroyed", BOARD_TYPES
    )

    def holds(self, state: Game, context: Context) -> bool:
        source = context.source
        return source is not None and source.destroyed_on == state.turn


class Quantity(Amount[Game, Context]):
    """`selects` says what the selector must name: "players" or "cards" in play."""

    selects: ClassVar[str] = "players"

    def __init__(self, phrase: Phrase, cards: tuple[Card, ...]) -> None:
        self.selection = Selection(phrase.selector("selector", Selector("you")), cards)

    def value(self, state: Game, context: Context) -> int:
        total = self.of_player(context.side) if self.selection.allied else 0
        if self.selection.enemy:
            total += self.of_player(state.sides[1 - context.side.seat])
        return total

    def of_player(self, side: Side) -> int:
        raise NotImplementedError


class Reserve(Quantity):
    word: ClassVar[Word] = Word(
        "reserve [of {selector}]",
        "The owner's reserve, or the named player's.",
        "on build if reserve < reserve of opponent: gain 2",
    )

    def of_player(self, side: Side) -> int:
        return side.reserve

    def typical(self) -> int:
        return 7


class Hand(Quantity):
    word: ClassVar[Word] = Word(
        "hand [of {selector}]",
        "Cards in the owner's hand, or in the named player's.",
        "on build if hand <= 1: draw 2",
    )

    def of_player(self, side: Side) -> int:
        return len(side.hand)


class Level(Quantity):
    word: ClassVar[Word] = Word(
        "level [of {selector}]",
        "The level of the owner's extractor, or of the named player's.",
        "on build: gain level",
    )

    def of_player(self, side: Side) -> int:
        return side.level


class Valley(Quantity):
    word: ClassVar[Word] = Word(
        "valley", "The Apocalith in the valley.", "on build if valley < 20: drain 2 from opponent"
    )

    def value(self, state: Game, context: Context) -> int:
        return state.valley

    def typical(self) -> int:
        return 30


class Count(Quantity):
    word: ClassVar[Word] = Word(
        "count [of] {selector}", "How many such cards are in play.", "on build: gain count allied defenders"
    )
    selects: ClassVar[str] = "cards"

    def value(self, state: Game, context: Context) -> int:
        return len(self.selection.matches(state, context))


class ChargeOf(Quantity):
    word: ClassVar[Word] = Word(
        "charge of {selector}",
        "The charge under these cards, added up.",
        "on build if charge of self >= 3: draw 1",
    )
    selects: ClassVar[str] = "cards"

    def value(self, state: Game, context: Context) -> int:
        total = 0
        for piece in self.selection.matches(state, context):
            total += piece.charge
        return total

    def typical(self) -> int:
        return 3


class Expressions:
    """Builds conditions and amounts for the cards of one match."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.tests = classes_by_word(Test)
        self.quantities = classes_by_word(Quantity)

    def condition(self, phrase: Phrase) -> Condition[Game, Context]:
        return build_condition(phrase, self._test, self._quantity)

    def amount(self, node: int | Phrase) -> Amount[Game, Context]:
        return build_amount(node, self._quantity)

    def _test(self, phrase: Phrase) -> Condition[Game, Context]:
        return self.tests[phrase.word](phrase, self.cards)

    def _quantity(self, phrase: Phrase) -> Amount[Game, Context]:
        return self.quantities[phrase.word](phrase, self.cards)
