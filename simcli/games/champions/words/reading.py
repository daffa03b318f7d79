"""What Champions' words need to know as they are made."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.terms import CAST, CHAMPION, CURSE, ON_DYING, ON_DYING_OF, SERVANT, TO_PLAY
from simcli.games.champions.words.selectors import FLEETING, KINDS_OF_NOUNS, Targets
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.expressions import Amount, Arithmetic, Constant
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Frame, Operation
from simcli.kernel.core.several import spread
from simcli.kernel.lexicon import Lexicon

# Playing a card was the choice to pay for it, and a dying unit is saved if that can be paid for.
_UNASKED: Final = CAST | TO_PLAY | ON_DYING | ON_DYING_OF


# A card can double its own strength or counters without end, and compiled numbers would wrap.
LARGEST_QUANTITY: Final = 100_000_000


class Capped(Amount[Position]):
    def __init__(self, quantity: Amount[Position]) -> None:
        self.quantity = quantity

    def value(self, state: Position, frame: Frame) -> int:
        return max(-LARGEST_QUANTITY, min(self.quantity.value(state, frame), LARGEST_QUANTITY))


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
        self._fitting: dict[tuple[int, str, str, str], list[bool]] = {}

    def read_deed(self, script: Deed, abilities: list[Ability]) -> Deed:
        self.crosses = self.card.kind == CURSE
        self.read(script, abilities)
        for part in self.parts:
            assert isinstance(part, Deed)
            part.crosses = self.crosses
        return script

    def amount(self, node: int | Phrase) -> Amount[Position]:
        amount = super().amount(node)
        return amount if isinstance(amount, (Constant, Arithmetic)) else Capped(amount)

    def own_pronoun(self) -> str:
        return "this"

    def is_optional(self, ability: Ability) -> bool:
        """A trigger's price is for its owner to pay or not. Playing a spell or an ability was that choice."""
        return ability.has_price and ability.head.word != "activate" and not self.script.trigger & _UNASKED

    def selection(self, selector: Selector, kinds: int = CHAMPION | SERVANT, shunned: int = 0) -> Targets:
        """Of those `kinds` of unit only, and of none with the keyword that is `shunned`."""
        if selector.other or selector.noun in ("caster", "commander") or "commanded" in selector.adjectives:
            self.card.is_personal = True
        self.card.is_intricate |= any(one in FLEETING for one in selector.adjectives)
        where = None if selector.where is None else self.condition(selector.where)
        fitting = self.fitting(kinds & KINDS_OF_NOUNS.get(selector.noun, kinds), selector)
        return Targets(selector, fitting, self.classes["adjectives"], where, shunned)

    def fitting(self, kinds: int, labels: Selector) -> list[bool]:
        """By card id, and shared: a pool has many more selectors than sorts of them."""
        key = (kinds, labels.tag, labels.faction, labels.name)
        if key not in self._fitting:
            pairs = zip(self.definitions, self.cards, strict=True)
            self._fitting[key] = [one.kind & kinds != 0 and card.passes(labels) for one, card in pairs]
        return self._fitting[key]

    def opening(self, ability: Ability) -> list[Operation[Position]]:
        steps, self.first_steps = self.first_steps, []
        return steps

    def operation(self, step: Step) -> Operation[Position]:
        self.earlier = _leading_to(step, self.ability.steps)
        made = super().operation(step)
        if isinstance(made, Targeted):
            self.crosses |= made.selection.enemy
            made.is_followed |= any(_looks_back(one) for one in self.ability.selectors())
            if "selector" in step.action.slots and step.action.selector().count:
                return spread(made, step.action.selector())
        return made


def _looks_back(selector: Selector) -> bool:
    """Whether what was picked before decides which units it means."""
    return selector.noun == "its commander" or not {"remaining", "following"}.isdisjoint(selector.adjectives)


def _leading_to(wanted: Step, steps: tuple[Step, ...]) -> list[Phrase]:
    for index, step in enumerate(steps):
        earlier = [one.action for one in steps[:index]]
        if step is wanted:
            return earlier
        for branch in step.branches:
            if any(inner is wanted for one in branch for inner in one.flattened()):
                return earlier + _leading_to(wanted, branch)
    return []
