"""What Chaotic's words are made with, and how an ability becomes one of a card's powers."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.book import Book
from simcli.games.chaotic.model.powers import Definition, Power
from simcli.games.chaotic.words.selectors import Targets
from simcli.games.chaotic.words.triggers import EVENTS, natures_of
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.control import Control, Either, Gate
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Frame, Operation
from simcli.kernel.lexicon import Lexicon
from simcli.kernel.vocabulary import Word


class Have(Control[Battle]):
    """Hands the ability to the other player. One stands before the steps in brackets, and one after."""

    word: ClassVar[Word] = Word(
        "have {player:opponent|each player} {steps}",
        "That player does what is in the brackets, where `you` and `allied` mean them.",
        "on combat start: have each player (may recover 1 mugic)",
    )

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        frame.seat = 1 - frame.seat


class GameReader(Reader[Battle]):
    def __init__(self, lexicon: Lexicon, cards: tuple[Card, ...], book: Book) -> None:
        super().__init__(lexicon, cards)
        self.book = book
        self.is_lent = False

    def selection(self, selector: Selector) -> Targets:
        adjectives = [self.classes["adjectives"][name]() for name in selector.adjectives]
        where = None if selector.where is None else self.condition(selector.where)
        return Targets(selector, self.book, self.parts[0].trigger, adjectives, where)

    def opening(self, ability: Ability) -> list[Operation[Battle]]:
        """The rules take an activated ability's counters, and a mugic's unless they are X."""
        is_first_of_mugic = self.script.trigger == events.CAST and len(self.script.lines) == 1
        if is_first_of_mugic and self.cards[self.script.card].text("cost") == "X":
            return [self.operation(Step(Phrase("pay x"), is_cost=True))]
        if not ability.cost or self.script.trigger == events.ACTIVATE:
            return []
        payment = Phrase("remove mugic counters from", {"amount": ability.cost, "selector": Selector("self")})
        return [self.operation(Step(payment, is_cost=True))]

    def is_optional(self, ability: Ability) -> bool:
        return ability.has_price and not self.script.picks_first

    def is_price(self, phrase: Phrase) -> bool:
        return any(step.is_cost and step.action is phrase for step in self.ability.steps)

    def asks_late(self, is_announced: bool) -> bool:
        """Only targets and prices are chosen as a mugic or an activated ability is played (8.4.1)."""
        return self.script.picks_first and (self.is_lent or not is_announced)

    def add_power(self, card: Definition, lines: list[Ability]) -> Power:
        """It may be called in the middle of another ability, for one that is granted."""
        outer = (self.script, self.parts, self.ability, self.until, self._line, self.is_lent)
        head = lines[0].head
        trigger = (
            events.ATTACK_TEXT if head.word == "on play" and card.card.type == "attack" else EVENTS[head.word]
        )
        picks_first = trigger == events.CAST or trigger == events.ACTIVATE
        power = Power(card.id, trigger, "; ".join([line.text for line in lines]), picks_first)
        self.is_lent = False
        self.read(power, [_with_guards(line) for line in lines])
        power.natures = natures_of(head)
        power.cost = lines[0].cost if trigger == events.ACTIVATE else 0
        if "selector" in head.slots:
            power.watches = self.selection(head.selector())
        card.add(power)
        self.script, self.parts, self.ability, self.until, self._line, self.is_lent = outer
        return power

    def _branch(self, step: Step, branch_slot: int, branch: int) -> None:
        if step.action.word != "have":
            super()._branch(step, branch_slot, branch)
            return
        was_lent, self.is_lent = self.is_lent, True
        if step.action.text("player") == "each player":
            self._block(Gate(None, False), [], step.branches[0], branch_slot, branch)
        self._append(Have(), branch_slot, branch)
        self._block(Gate(None, False), [], step.branches[0], branch_slot, branch)
        self._append(Have(), branch_slot, branch)
        self.is_lent = was_lent

    def _either(
        self,
        either: Either[Battle],
        branches: list[tuple[Step, ...]],
        opening: list[Operation[Battle]],
        branch_slot: int,
        branch: int,
    ) -> None:
        either.asks_late = self.asks_late(not either.is_optional)
        super()._either(either, branches, opening, branch_slot, branch)


def _with_guards(line: Ability) -> Ability:
    """With what its trigger asks besides the event as part of its condition."""
    head, guard = line.head, None
    if "dealer" in head.slots:
        guard = Phrase("is among", {"selector": Selector("dealer"), "others": head.selector("dealer")})
    elif head.word == "on turn end":
        guard = Phrase("your turn")
    if guard is None:
        return line
    condition = guard if line.condition is None else Phrase("and", {"left": guard, "right": line.condition})
    return Ability(line.text, head, line.cost, condition, line.steps, line.limit)
