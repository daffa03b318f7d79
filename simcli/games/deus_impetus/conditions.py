"""The tests and the counts of the ability language. (Conditions such as bleeding are cards, not these.)"""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from simcli.games.deus_impetus.cards import ATTACK_KINDS, SCHOOLS
from simcli.games.deus_impetus.definitions import Catalogue
from simcli.games.deus_impetus.fighter import Fighter
from simcli.games.deus_impetus.selectors import fits
from simcli.games.deus_impetus.terms import ADJACENT, DISTANT
from simcli.kernel.abilities import Phrase
from simcli.kernel.expressions import Amount, Condition, build_amount, build_condition
from simcli.kernel.vocabulary import Word, classes_by_word

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel


class Test(Condition["Duel", Fighter]):
    def __init__(self, phrase: Phrase, catalogue: Catalogue) -> None:
        self.of_opponent = phrase.text("who") == "opponent"

    def subject(self, state: Duel, owner: Fighter) -> Fighter:
        return state.rival_of(owner) if self.of_opponent else owner


class NearDefeat(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] near defeat",
        "Your champion, or the opponent's, is one wound point from defeat.",
        "passive if near defeat: give allied attacks +1 severity",
    )

    def holds(self, state: Duel, context: Fighter) -> bool:
        fighter = state.rival_of(context) if self.of_opponent else context
        return fighter.kit.vitality - fighter.wounds == 1  # rule 21


class Suffering(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] suffering {card}",
        "Your champion, or the opponent's, bears this condition.",
        'passive if opponent suffering "Prone": give allied attacks +1 severity',
    )

    def __init__(self, phrase: Phrase, catalogue: Catalogue) -> None:
        super().__init__(phrase, catalogue)
        self.condition = catalogue.by_name[phrase.text("card")]

    def holds(self, state: Duel, context: Fighter) -> bool:
        return self.condition in self.subject(state, context).conditions


class Adjacent(Test):
    word: ClassVar[Word] = Word("adjacent", "The champions are adjacent.", "activate if adjacent: retreat")

    def holds(self, state: Duel, context: Fighter) -> bool:
        return state.distance == ADJACENT


class Distant(Test):
    word: ClassVar[Word] = Word("distant", "The champions are distant.", "activate if distant: advance")

    def holds(self, state: Duel, context: Fighter) -> bool:
        return state.distance == DISTANT


class Attacking(Test):
    word: ClassVar[Word] = Word("attacking", "It is your assault.", "activate if attacking: recover 1")

    def holds(self, state: Duel, context: Fighter) -> bool:
        return context is state.attacker


class Defending(Test):
    word: ClassVar[Word] = Word("defending", "It is the opponent's assault.", "activate if defending: draw 1")

    def holds(self, state: Duel, context: Fighter) -> bool:
        return context is state.defender


class AttackIs(Test):
    word: ClassVar[Word] = Word(
        "attack is {quality:" + "|".join([*SCHOOLS, *ATTACK_KINDS]) + "}",
        "The attack that set the ability off is of this school or kind.",
        "on stop if attack is magical: recover 1",
    )

    def __init__(self, phrase: Phrase, catalogue: Catalogue) -> None:
        super().__init__(phrase, catalogue)
        quality = phrase.text("quality")
        self.matches = [quality in (card.kind, card.card.text("school")) for card in catalogue.cards]

    def holds(self, state: Duel, context: Fighter) -> bool:
        # While a player only weighs the ability nothing is in focus, and the last attack stands in.
        return len(state.strikes) > 0 and self.matches[state.strikes[state.focus].card.id]


class Quantity(Amount["Duel", Fighter]):
    def __init__(self, phrase: Phrase, catalogue: Catalogue) -> None:
        self.of_opponent = phrase.text("who") == "opponent"

    def subject(self, state: Duel, owner: Fighter) -> Fighter:
        return state.rival_of(owner) if self.of_opponent else owner


class Wounds(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] wounds",
        "The champion's wound total.",
        "activate if wounds > opponent wounds: heal 1",
    )

    def value(self, state: Duel, context: Fighter) -> int:
        return self.subject(state, context).wounds

    def typical(self) -> int:
        return 6


class Fatigue(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] fatigue", "The fatigue that is left to spend.", "activate if fatigue = 0: recover 2"
    )

    def value(self, state: Duel, context: Fighter) -> int:
        return self.subject(state, context).fatigue


class CardsInHand(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] cards in hand", "The size of the hand.", "activate if cards in hand < 4: draw 2"
    )

    def value(self, state: Duel, context: Fighter) -> int:
        return len(self.subject(state, context).hand)

    def typical(self) -> int:
        return 5


class CardsInDeck(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] cards in deck", "The cards left to draw.", "activate if cards in deck = 0: heal 1"
    )

    def value(self, state: Duel, context: Fighter) -> int:
        return len(self.subject(state, context).deck)

    def typical(self) -> int:
        return 25


class Plays(Quantity):
    word: ClassVar[Word] = Word(
        "plays",
        "The attacker's plays in this assault, this one included.",
        "passive if plays = 1: give allied attacks -1 cost",
    )

    def value(self, state: Duel, context: Fighter) -> int:
        return state.plays


class Count(Quantity):
    word: ClassVar[Word] = Word(
        "count {selector}", "The permanents or conditions in play.", "activate: heal count allied permanents"
    )

    def __init__(self, phrase: Phrase, catalogue: Catalogue) -> None:
        super().__init__(phrase, catalogue)
        self.of_opponent = phrase.selector().side == "enemy"
        self.matches = [fits(card.card, phrase.selector()) for card in catalogue.cards]

    def value(self, state: Duel, context: Fighter) -> int:
        return len([card for card in self.subject(state, context).in_play if self.matches[card.id]])

    def typical(self) -> int:
        return 1


class Expressions:
    """Builds the amounts and conditions of one match."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.tests = classes_by_word(Test)
        self.quantities = classes_by_word(Quantity)
        self.met_restless = False

    def amount(self, node: int | Phrase) -> Amount[Duel, Fighter]:
        return build_amount(node, self._quantity)

    def condition(self, node: Phrase) -> Condition[Duel, Fighter]:
        return build_condition(node, self._test, self._quantity)

    def _test(self, phrase: Phrase) -> Condition[Duel, Fighter]:
        return self.tests[phrase.word](phrase, self.catalogue)

    def _quantity(self, phrase: Phrase) -> Amount[Duel, Fighter]:
        quantity = self.quantities[phrase.word](phrase, self.catalogue)
        if not isinstance(quantity, (Wounds, Count)):
            self.met_restless = True
        return quantity
