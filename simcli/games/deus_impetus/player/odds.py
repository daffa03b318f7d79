"""How likely an attack is to be stopped."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.forms import Form
from simcli.games.deus_impetus.model.position import Side
from simcli.games.deus_impetus.rules.combat import answer_of

LARGEST_HAND: Final = 12


@mypyc_attr(acyclic=True)
class Answer:
    """A defence, how many such it takes, and what its copies add to the deck's answers, in hundredths."""

    def __init__(self, card: Definition, needed: i64, copies: i64) -> None:
        self.card = card
        self.needed = needed
        self.weight = copies * (100 // needed // needed)


@mypyc_attr(acyclic=True)
class Odds:
    """Of one form of attack, by the opponent's deck list. `defender` is their side as a duel opens."""

    def __init__(self, form: Form, hits: i64, defender: Side, defences: list[Definition]) -> None:
        self.deck_size: i64 = max(1, len(defender.kit.main))
        self.answers: list[Answer] = []
        self.answer_cost: i64 = terms.BARRED  # the least
        weights: i64 = 0
        costs: i64 = 0
        for card in defences:
            effect = answer_of(defender, card, form)
            if terms.HALF <= effect <= terms.EVERY_HIT:
                answer = Answer(card, cards_to_stop(effect, hits), defender.kit.copies[card.id])
                cost = answer.needed * min(defender.cost_of(card), defender.full_fatigue)
                self.answers.append(answer)
                self.answer_cost = min(self.answer_cost, cost)
                weights += answer.weight
                costs += answer.weight * cost
        self.toll: i64 = 100 * costs // max(1, weights)  # the mean cost, in hundredths
        self.stopped: i64 = _chance(weights // self.deck_size, defender.number(terms.HAND_SIZE))

    def against(self, defender: Side) -> i64:
        """The chance that the defender holds an answer that they may play now, and can pay for."""
        weights: i64 = 0
        for answer in self.answers:
            if answer.needed * min(defender.cost_of(answer.card), defender.fatigue + 1) <= defender.fatigue:
                weights += answer.weight
        if weights:
            return _chance(weights // self.deck_size, len(defender.hand))
        return 0


def _chance(share: i64, cards: i64) -> i64:
    """That so many cards have one of this percentage of a deck."""
    missing: i64 = 10_000
    cards = min(LARGEST_HAND, cards)
    while cards > 0:
        missing = missing * (100 - share) // 100
        cards -= 1
    return 100 - missing // 100


def holds_an_answer(defender: Side, form: Form, hits: i64) -> bool:
    """By its real hand, with each card priced alone."""
    halves: i64 = 0
    for card in defender.hand:
        if card.type == terms.DEFENCE and defender.cost_of(card) <= defender.fatigue:
            answer = answer_of(defender, card, form)
            halves += 2 * hits if answer == terms.EVERY_HIT else 0 if answer == terms.SOFTENS else answer
    return halves >= 2 * hits


def cards_to_stop(answer: i64, hits: i64) -> i64:
    if answer > terms.WHOLE:
        return 1
    return hits if answer == terms.WHOLE else 2 * hits
