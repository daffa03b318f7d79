"""What the core needs to know of Apocalith to read its abilities."""

from __future__ import annotations

from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.position import Position
from simcli.games.apocalith.rules.abilities import can_pay, pay_for
from simcli.games.apocalith.words.features import PAYMENT
from simcli.games.apocalith.words.selectors import Targets
from simcli.games.apocalith.words.triggers import HEADS
from simcli.kernel.abilities import Ability, Phrase, Selector
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Features, Frame, Operation
from simcli.kernel.lexicon import Lexicon


class Payment(Operation[Position]):
    """An ability's cost, and a commander's use for the turn."""

    def __init__(self, power: Power) -> None:
        super().__init__()
        self.is_price = True
        self.power = power

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return can_pay(state, self.power, state.side(frame.seat))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        pay_for(state, self.power, state.side(frame.seat))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(PAYMENT, frame.seat, self.power.cost)


class GameReader(Reader[Position]):
    def __init__(self, lexicon: Lexicon, definitions: list[Definition]) -> None:
        super().__init__(lexicon, tuple([one.card for one in definitions]))
        self.definitions = definitions
        # Set by a word that asks about destroyed cards.
        self.recalls_fallen = False

    def passes_amount(self) -> bool:
        """Whether "that much" is to be what an action has done, since the event and the cost give none."""
        words = [phrase.word for phrase in self.ability.phrases()]
        return "that much" in words and "pay x" not in words and "that much" not in HEADS[words[0]].offers

    def selection(self, selector: Selector) -> Targets:
        adjectives = [self.classes["adjectives"][name]() for name in selector.adjectives]
        made = Targets(selector, self.definitions, adjectives)
        if selector.bound is not None and isinstance(selector.bound[2], Phrase):
            made.limit = self.amount(selector.bound[2])
        if selector.where is not None:
            made.test = self.condition(selector.where)
        return made

    def players(self, phrase: Phrase) -> Targets:
        return self.selection(phrase.selector("selector", Selector("you")))

    def opening(self, ability: Ability) -> list[Operation[Position]]:
        power = self.script
        return [Payment(power)] if isinstance(power, Power) and power.is_paid else []

    def is_optional(self, ability: Ability) -> bool:
        return isinstance(self.script, Power) and self.script.is_optional
