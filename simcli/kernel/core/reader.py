"""Turns parsed abilities into scripts, once for a match."""

from __future__ import annotations

from typing import Any, Generic

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import ARITHMETIC, COMPARISONS, Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.control import Either, Gate, Jump
from simcli.kernel.core.expressions import (
    Amount,
    Arithmetic,
    Comparison,
    Condition,
    Constant,
    Junction,
    Negation,
)
from simcli.kernel.core.scripts import NO_SLOT, Operation, S, Script
from simcli.kernel.core.selection import Selection
from simcli.kernel.lexicon import Lexicon


@mypyc_attr(allow_interpreted_subclasses=True)
class Reader(Generic[S]):
    """Every word is made as `Class(phrase, reader)`. A game's subclass adds what its words need to know."""

    def __init__(self, lexicon: Lexicon, cards: tuple[Card, ...]) -> None:
        self.classes: dict[str, dict[str, Any]] = lexicon.classes
        self.cards = cards
        self.ids: dict[str, int] = {card.name: index for index, card in enumerate(cards)}
        # What is being read: the script, its line of text, and the moment that the step lasts until.
        self.script = Script(0, 0, "", False)
        self.ability = Ability("", Phrase(""))
        self.until = ""
        self._line: Gate[S] | None = None

    def selection(self, selector: Selector) -> Selection[S]:
        raise NotImplementedError

    def amount(self, node: int | Phrase) -> Amount[S]:
        """A sum of plain numbers is a plain number, however it was written."""
        if isinstance(node, int):
            return Constant(node)
        if node.word not in ARITHMETIC:
            quantity: Amount[S] = self.classes["quantities"][node.word](node, self)
            return quantity
        left, right = self.amount(node.amount("left")), self.amount(node.amount("right"))
        result = Arithmetic(node.word, left, right)
        if isinstance(left, Constant) and isinstance(right, Constant):
            return Constant(result.combine(left.number, right.number))
        return result

    def condition(self, node: Phrase) -> Condition[S]:
        if node.word in COMPARISONS:
            return Comparison(node.word, self.amount(node.amount("left")), self.amount(node.amount("right")))
        if node.word == "not":
            return Negation(self.condition(node.part("left")))
        if node.word in ("and", "or"):
            first = self.condition(node.part("left"))
            return Junction(node.word == "and", first, self.condition(node.part("right")))
        test: Condition[S] = self.classes["conditions"][node.word](node, self)
        return test

    def operation(self, step: Step) -> Operation[S]:
        """A keyword that has a class is an operation too."""
        self.until = step.until
        word = step.action.word
        kind = "actions" if word in self.classes["actions"] else "keywords"
        made: Operation[S] = self.classes[kind][word](step.action, self)
        return made

    def opening(self, ability: Ability) -> list[Operation[S]]:
        """The game's own steps before those of the text, such as paying its cost."""
        return []

    def is_optional(self, ability: Ability) -> bool:
        """Whether its owner is asked before it happens."""
        return False

    def read(self, script: Script, abilities: list[Ability]) -> None:
        """Fills a script with one line for each of these."""
        self.script = script
        for ability in abilities:
            self.ability = ability
            condition = None if ability.condition is None else self.condition(ability.condition)
            gate = self._line = Gate(condition, True)
            script.lines.append(gate)
            opening = self.opening(ability)
            if self.is_optional(ability):
                self._append(gate, NO_SLOT, 0)
                self._either(Either(True, [ability.text]), [ability.steps], opening, NO_SLOT, 0)
                gate.demands = [operation for operation in opening if operation.is_price]
                gate.abort = len(script.steps)
            else:
                self._block(gate, opening, ability.steps, NO_SLOT, 0)
            gate.otherwise = gate.abort
            script.is_always_ready |= condition is None and not gate.demands
            if any([selector.noun == "it" for selector in ability.selectors()]):  # noqa: C419
                for chooser in script.choosers:
                    chooser.is_followed |= chooser.line is gate
        if len(abilities) == 1 and script.is_always_ready:
            _drop_gate(script)

    def _append(self, operation: Operation[S], branch_slot: int, branch: int) -> None:
        script = self.script
        operation.index = len(script.steps)
        script.steps.append(operation)
        if operation.chooses:
            operation.slot = len(script.choosers)
            operation.line = self._line
            operation.branch_slot, operation.branch = branch_slot, branch
            script.choosers.append(operation)

    def _block(
        self,
        gate: Gate[S],
        opening: list[Operation[S]],
        steps: tuple[Step, ...],
        branch_slot: int,
        branch: int,
    ) -> None:
        """A gate and the steps behind it."""
        own: list[Operation[S]] = [gate, *opening]
        for operation in own:
            self._append(operation, branch_slot, branch)
        for step in steps:
            if step.branches:
                self._branch(step, branch_slot, branch)
            else:
                own.append(self.operation(step))
                self._append(own[-1], branch_slot, branch)
        for operation in own:
            operation.abort = len(self.script.steps)
            is_aimed = operation.chooses and self.script.picks_first
            if is_aimed or (operation.is_price and not operation.follows_pick):
                gate.demands.append(operation)

    def _branch(self, step: Step, branch_slot: int, branch: int) -> None:
        if step.action.word != "if":
            labels = [step.action.text(str(number)) for number in range(len(step.branches))]
            self._either(
                Either(step.action.word == "may", labels), list(step.branches), [], branch_slot, branch
            )
            return
        gate = Gate(self.condition(step.action.part("left")), False)
        leave: Jump[S] = Jump()
        self._block(gate, [], step.branches[0], branch_slot, branch)
        self._append(leave, branch_slot, branch)
        gate.otherwise = len(self.script.steps)
        for otherwise in step.branches[1:]:
            self._block(Gate(None, False), [], otherwise, branch_slot, branch)
        leave.abort = len(self.script.steps)

    def _either(
        self,
        either: Either[S],
        branches: list[tuple[Step, ...]],
        opening: list[Operation[S]],
        branch_slot: int,
        branch: int,
    ) -> None:
        self._append(either, branch_slot, branch)
        leaving: list[Operation[S]] = [either]
        for steps in branches:
            either.branches.append(Gate(None, False))
            self._block(either.branches[-1], opening, steps, either.slot, len(either.branches))
            leaving.append(Jump())
            self._append(leaving[-1], branch_slot, branch)
        for operation in leaving:
            operation.abort = len(self.script.steps)


def _drop_gate(script: Script) -> None:
    """So that a plain ability pays nothing for the conditions of others."""
    script.lines = []
    script.steps = script.steps[1:]
    for operation in script.steps:
        operation.line = None
        operation.index -= 1
        operation.abort -= 1
        if isinstance(operation, Gate):
            operation.otherwise -= 1
