"""Turns parsed abilities into scripts, once for a match."""

from __future__ import annotations

from typing import Any, Generic

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import ARITHMETIC, COMPARISONS, Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.control import Again, Control, Either, Gate, Jump, Repeat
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
from simcli.kernel.core.timing import Allowance, Delay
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
        # The script that was given to `read`, and then those of its delayed parts.
        self.parts: list[Script] = [self.script]
        self._line: Gate[S] | None = None
        self._limits = 0

    def selection(self, selector: Selector) -> Selection[S]:
        raise NotImplementedError

    def own_pronoun(self) -> str:
        """What the card that is being read calls itself."""
        return "self"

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
        made.is_price |= step.is_cost
        return made

    def operations(self, step: Step) -> list[Operation[S]]:
        """The word's own, and its sequels."""
        found: list[Operation[S]] = []
        made: Operation[S] | None = self.operation(step)
        while made is not None:
            made.is_price |= step.is_cost
            found.append(made)
            made = made.sequel
        return found

    def opening(self, ability: Ability) -> list[Operation[S]]:
        """The game's own steps before those of the text, such as paying its cost."""
        return []

    def is_optional(self, ability: Ability) -> bool:
        """Whether its owner is asked before it happens."""
        return False

    def is_delayed(self) -> bool:
        return self.script is not self.parts[0]

    def read(self, script: Script, abilities: list[Ability]) -> None:
        """Fills a script with one line for each of these."""
        self.script = script
        self.parts = [script]
        for ability in abilities:
            self.ability = ability
            condition = None if ability.condition is None else self.condition(ability.condition)
            self._read_line(Gate(condition, True), ability)
        if len(abilities) == 1 and script.is_always_ready:
            _drop_gate(script)

    def _read_line(self, gate: Gate[S], ability: Ability) -> None:
        script, steps, limit = self.script, ability.steps, ability.limit
        self._line = gate
        script.lines.append(gate)
        before: list[Operation[Any]] = []
        opening: list[Operation[Any]] = self.opening(ability)
        if limit is not None:
            self._limits += 1
            allowance = Allowance(self._limits * len(self.cards) + script.card, limit)
            (before if limit.counts_events else opening).insert(0, allowance)
        is_optional, label = self.is_optional(ability), ability.text
        # "Once a turn: may ..." is not used up by declining.
        if limit is not None and len(steps) == 1 and steps[0].action.word == "may":
            is_optional, label, steps = True, steps[0].labels[0], steps[0].branches[0]
        if is_optional:
            for operation in [gate, *before]:
                self._append(operation, NO_SLOT, 0)
            self._either(Either(True, [label]), [steps], opening, NO_SLOT, 0)
            gate.demands = [operation for operation in [*before, *opening] if operation.is_price]
            for operation in [gate, *before]:
                operation.abort = len(script.steps)
        else:
            self._block(gate, [*before, *opening], steps, NO_SLOT, 0)
        gate.otherwise = gate.abort
        self._finish_line(gate, ability)

    def _finish_line(self, gate: Gate[S], ability: Ability) -> None:
        script = self.script
        script.is_always_ready |= gate.condition is None and not gate.demands
        known = self.classes["conditions"]
        tests = [known[phrase.word] for phrase in ability.phrases() if phrase.word in known]
        asks_back = any(test.asks_if_done for test in tests)
        names_it = any(one.noun == "it" for one in ability.selectors())
        follows_pick = names_it or any(test.asks_about_pick for test in tests)
        for operation in script.steps[gate.index :]:
            operation.is_asked_about = asks_back and not isinstance(operation, (Control, Allowance))
            operation.is_followed |= asks_back or follows_pick

    def _append(self, operation: Operation[S], branch_slot: int, branch: int) -> None:
        script = self.script
        operation.index = len(script.steps)
        script.steps.append(operation)
        if operation.chooses and not operation.asks_late:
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
                for operation in self.operations(step):
                    own.append(operation)
                    self._append(operation, branch_slot, branch)
        for operation in own:
            operation.abort = len(self.script.steps)
            is_aimed = operation.slot != NO_SLOT and self.script.picks_first
            if is_aimed or (operation.is_price and not operation.follows_pick):
                gate.demands.append(operation)

    def _branch(self, step: Step, branch_slot: int, branch: int) -> None:
        word = step.action.word
        if word == "if":
            self._conditional(step, branch_slot, branch)
        elif word == "repeat":
            repeat = Repeat(self.amount(step.action.amount()))
            self._append(repeat, branch_slot, branch)
            self._block(Gate(None, False), [], step.branches[0], branch_slot, branch)
            self._append(Again(repeat), branch_slot, branch)
            repeat.abort = len(self.script.steps)
        elif word == "delay":
            delay: Operation[Any] = Delay(step.action.text(), self._read_apart(step.branches[0]))
            self._append(delay, branch_slot, branch)
        else:
            self._either(
                Either(word == "may", list(step.labels)), list(step.branches), [], branch_slot, branch
            )

    def _read_apart(self, steps: tuple[Step, ...]) -> Script:
        script, line = self.script, self._line
        later = self.script = script.for_later()
        self.parts.append(later)
        gate: Gate[S] = Gate(None, True)
        self._line = gate
        later.lines.append(gate)
        self._block(gate, [], steps, NO_SLOT, 0)
        self._finish_line(gate, self.ability)
        self.script, self._line = script, line
        return later

    def _conditional(self, step: Step, branch_slot: int, branch: int) -> None:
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
