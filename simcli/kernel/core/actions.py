"""What a game's action words are built on."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.expressions import Amount, Constant
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation, S
from simcli.kernel.core.selection import ALL, CHOSEN, RANDOM, Selection


@mypyc_attr(allow_interpreted_subclasses=True)
class Action(Operation[S]):
    """A word with an amount, which is `usual` where the text has none."""

    def __init__(self, phrase: Phrase, reader: Reader[S], usual: int = 1) -> None:
        super().__init__()
        self.amount: Amount[S] = reader.amount(phrase.amount("amount", usual))
        self.is_fixed: bool = isinstance(self.amount, Constant)
        self.fixed: int = self.amount.number if isinstance(self.amount, Constant) else 0

    def signed_size(self, state: S, frame: Frame) -> int:
        return self.fixed if self.is_fixed else self.amount.value(state, frame)

    def size(self, state: S, frame: Frame) -> int:
        size = self.signed_size(state, frame)
        return size if size > 0 else 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Targeted(Action[S]):
    """A word that acts on each target that its selector picks. Its amount is read once, and has a sign."""

    def __init__(self, phrase: Phrase, reader: Reader[S], usual: int = 1, unwritten: str = "self") -> None:
        super().__init__(phrase, reader, usual)
        self.selection: Selection[S] = reader.selection(phrase.selector("selector", Selector(unwritten)))
        self.chooses = self.selection.pick == CHOSEN

    def affect(self, state: S, frame: Frame, target: int, amount: int) -> None:
        raise NotImplementedError

    def declare_on(self, state: S, frame: Frame, target: int, amount: int, features: Features) -> None:
        raise NotImplementedError

    def affect_all(self, state: S, frame: Frame, targets: list[int], amount: int) -> None:
        for target in targets:
            self.affect(state, frame, target, amount)

    def run(self, state: S, frame: Frame, choice: int) -> None:
        targets = self.selection.picked(state, frame, choice)
        amount = self.signed_size(state, frame)
        if self.selection.pick != ALL:
            frame.it = targets[0] if targets else NOTHING
        self.affect_all(state, frame, targets, amount)

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        selection = self.selection
        amount = self.signed_size(state, frame)
        if self.chooses:
            frame.it = choice if selection.is_there(state, frame, choice) else NOTHING
            if frame.it != NOTHING:
                self.declare_on(state, frame, choice, amount, features)
            return
        if selection.is_single:
            if (only := selection.only(state, frame)) != NOTHING:
                self.declare_on(state, frame, only, amount, features)
            return
        targets = selection.certain(state, frame)
        if selection.pick != ALL:
            frame.it = targets[0] if targets else NOTHING
        for target in targets:
            features.ways = len(targets) if selection.pick == RANDOM else 1
            self.declare_on(state, frame, target, amount, features)
        features.ways = 1

    def options(self, state: S, frame: Frame) -> list[int]:
        return self.selection.candidates(state, frame)

    def name_option(self, state: S, frame: Frame, option: int) -> str:
        return self.selection.name(state, frame, option)

    def can_happen(self, state: S, frame: Frame, choice: int) -> bool:
        return self.selection.is_there(state, frame, choice) if self.chooses else self.is_ready(state, frame)
