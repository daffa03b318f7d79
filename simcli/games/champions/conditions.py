"""The quantities and conditions of the ability language."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.champions.actions import SERVANT
from simcli.games.champions.definitions import Definition
from simcli.games.champions.selectors import ADJECTIVES, CASTER, Selection
from simcli.games.champions.state import NO_UNIT, Board, Use
from simcli.kernel.abilities import Phrase
from simcli.kernel.cards import Card
from simcli.kernel.expressions import Amount, Condition, build_amount, build_condition
from simcli.kernel.vocabulary import Word, classes_by_word


class Reader:
    """Turns the parts of one card's abilities into objects. Both lists of cards are the match's, by id."""

    def __init__(self, cards: tuple[Card, ...], definitions: list[Definition], card: Definition) -> None:
        self.cards = cards
        self.definitions = definitions
        self.card = card
        # For the step being read: its turns, and whether `it` is an ally (1), an enemy (-1) or either.
        self.turns = 0
        self.it_leans = 0

    def selection(self, phrase: Phrase) -> Selection:
        return Selection(phrase.selector(), self.cards)

    def amount(self, node: int | Phrase) -> Amount[Board, Use]:
        return build_amount(node, self._quantity)

    def condition(self, node: Phrase | None) -> Condition[Board, Use] | None:
        return None if node is None else build_condition(node, self._test, self._quantity)

    def _quantity(self, phrase: Phrase) -> Amount[Board, Use]:
        return classes_by_word(Quantity)[phrase.word](phrase, self)

    def _test(self, phrase: Phrase) -> Condition[Board, Use]:
        return classes_by_word(Question)[phrase.word](phrase, self)


class Quantity(Amount[Board, Use]):
    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        pass


class OfUnits(Quantity):
    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        self.selection = reader.selection(phrase)


class Count(OfUnits):
    word: ClassVar[Word] = Word(
        "count {selector}", "How many such units are alive.", "on cast: draw count allied champions"
    )

    def value(self, state: Board, context: Use) -> int:
        return len(self.selection.certain(state, context))


class StrengthOf(OfUnits):
    word: ClassVar[Word] = Word(
        "strength of {selector}",
        "Their strength, added up; a dead card's is what it last had.",
        "on cast: sacrifice chosen allied servant, damage strength of it to chosen enemy unit",
    )

    def value(self, state: Board, context: Use) -> int:
        return sum([unit.strength for unit in self.selection.known(state, context)])

    def typical(self) -> int:
        return 4


class HealthOf(OfUnits):
    word: ClassVar[Word] = Word(
        "health of {selector}",
        "The health that they have left, added up.",
        "on cast if health of allied champions < 10: draw 3",
    )

    def value(self, state: Board, context: Use) -> int:
        return sum([unit.health - unit.damage for unit in self.selection.certain(state, context)])

    def typical(self) -> int:
        return 4


class ActionPointsOf(OfUnits):
    word: ClassVar[Word] = Word(
        "action points of {selector}",
        "The action points that they hold, added up.",
        "on cast: damage action points of caster to chosen enemy unit",
    )

    def value(self, state: Board, context: Use) -> int:
        return sum([unit.ap for unit in self.selection.certain(state, context)])


class Counters(Quantity):
    word: ClassVar[Word] = Word(
        "counters {text}",
        "Its player's counters of that name.",
        'on turn start if counters "Research" >= 12: win',
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        self.name = phrase.text().casefold()

    def value(self, state: Board, context: Use) -> int:
        return state.sides[context.seat].counters.get(self.name, 0)


class CardsInHand(Quantity):
    word: ClassVar[Word] = Word(
        "cards in hand", "The cards in its player's Legion.", "on turn end if cards in hand < 2: draw 1"
    )

    def value(self, state: Board, context: Use) -> int:
        return len(state.sides[context.seat].hand)


class Fallen(Quantity):
    word: ClassVar[Word] = Word(
        "fallen", "The servants in its player's Abyss.", "on cast: heal chosen allied champion by fallen"
    )

    def value(self, state: Board, context: Use) -> int:
        return len([card for card in state.sides[context.seat].abyss if state.cards[card].kind == SERVANT])


class Turn(Quantity):
    word: ClassVar[Word] = Word("turn", "The number of this turn.", "on turn start if turn >= 5: draw 1")

    def value(self, state: Board, context: Use) -> int:
        return state.turn

    def typical(self) -> int:
        return 4


class Question(Condition[Board, Use]):
    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        pass


class AnyUnit(Question):
    word: ClassVar[Word] = Word(
        "any {selector}", "There is such a unit.", "on turn start if any enemy wounded champion: draw 1"
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        self.selection = reader.selection(phrase)

    def holds(self, state: Board, context: Use) -> bool:
        return self.selection.has_candidate(state, context)


class Is(Question):
    word: ClassVar[Word] = Word(
        "{selector} is {adjective:" + "|".join(ADJECTIVES) + "}",
        "The adjective fits that unit, or one of those units.",
        "passive if self is wounded: give self +2 strength",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        self.selection = reader.selection(phrase)
        self.adjective = ADJECTIVES[phrase.text("adjective")]()
        # A card that has just died is read as it last was. A caster may be long dead: only its class stays.
        self.reads_dead = self.selection.pronoun != CASTER or self.adjective.is_steady

    def holds(self, state: Board, context: Use) -> bool:
        if self.selection.pronoun:
            unit = self.selection.named(state, context)
            is_known = unit.alive or (self.reads_dead and unit.uid != NO_UNIT)
            return is_known and self.adjective.fits(state, context, unit)
        for unit in self.selection.certain(state, context):
            if self.adjective.fits(state, context, unit):
                return True
        return False


class Priority(Question):
    word: ClassVar[Word] = Word("priority", "Its player has priority.", "on turn start if priority: draw 1")

    def holds(self, state: Board, context: Use) -> bool:
        return state.priority == context.seat
