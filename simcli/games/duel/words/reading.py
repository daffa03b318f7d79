"""What Duel's words are made with."""

from __future__ import annotations

from simcli.games.duel.model.definitions import Rulebook
from simcli.games.duel.model.position import Position
from simcli.games.duel.words.selectors import Targets
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Operation
from simcli.kernel.lexicon import Lexicon


class GameReader(Reader[Position]):
    def __init__(self, lexicon: Lexicon, cards: tuple[Card, ...], rules: Rulebook) -> None:
        super().__init__(lexicon, cards)
        self.rules = rules

    def selection(self, selector: Selector) -> Targets:
        return Targets(selector, self.cards, self.classes["adjectives"])

    def opening(self, ability: Ability) -> list[Operation[Position]]:
        payment = Step(Phrase("pay mana", {"amount": ability.cost}), is_cost=True)
        return [self.operation(payment)] if ability.cost else []

    def is_optional(self, ability: Ability) -> bool:
        """A spell's costs come with playing it, and an activated ability's with using it."""
        return ability.has_price and ability.head.word != "activate" and not self.script.picks_first
