"""What Champions' words need to know as they are made."""

from __future__ import annotations

from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.terms import CHAMPION, CURSE, SERVANT, SPELL
from simcli.games.champions.words.selectors import Targets
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Operation
from simcli.kernel.lexicon import Lexicon


class GameReader(Reader[Position]):
    """`card` is the one being read. Both lists of cards are the match's, by id."""

    def __init__(self, lexicon: Lexicon, cards: tuple[Card, ...], definitions: list[Definition]) -> None:
        super().__init__(lexicon, cards)
        self.definitions = definitions
        self.card = definitions[0]
        # Set by a word that can touch the opponent's side.
        self.crosses = False
        # What the next line does before its text, and the actions that lead up to the one being read.
        self.first_steps: list[Operation[Position]] = []
        self.earlier: list[Phrase] = []

    def read_deed(self, script: Deed, abilities: list[Ability]) -> Deed:
        self.crosses = self.card.kind == CURSE
        self.read(script, abilities)
        for part in self.parts:
            assert isinstance(part, Deed)
            part.crosses = self.crosses
        return script

    def own_pronoun(self) -> str:
        return "this"

    def is_optional(self, ability: Ability) -> bool:
        """A trigger's price is for its owner to pay or not. Playing a spell or an ability was that choice."""
        return ability.has_price and ability.head.word != "activate" and self.card.kind != SPELL

    def selection(self, selector: Selector, kinds: int = CHAMPION | SERVANT) -> Targets:
        if selector.other or selector.noun in ("caster", "commander") or "commanded" in selector.adjectives:
            self.card.is_personal = True
        return Targets(selector, self.cards, self.definitions, kinds, self.classes["adjectives"])

    def opening(self, ability: Ability) -> list[Operation[Position]]:
        steps, self.first_steps = self.first_steps, []
        return steps

    def operation(self, step: Step) -> Operation[Position]:
        self.earlier = _leading_to(step, self.ability.steps)
        made = super().operation(step)
        if isinstance(made, Targeted):
            self.crosses |= made.selection.enemy
            # What is picked now decides which units remain.
            made.is_followed |= any("remaining" in one.adjectives for one in self.ability.selectors())
        return made


def _leading_to(wanted: Step, steps: tuple[Step, ...]) -> list[Phrase]:
    for index, step in enumerate(steps):
        earlier = [one.action for one in steps[:index]]
        if step is wanted:
            return earlier
        for branch in step.branches:
            if any(inner is wanted for one in branch for inner in one.flattened()):
                return earlier + _leading_to(wanted, branch)
    return []
