"""One action with several different targets: `up to 3 enemy units`, or `2 random enemy units`."""

from __future__ import annotations

from typing import Any, ClassVar

from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation, S
from simcli.kernel.vocabulary import Word


def spread(action: Targeted[S], selector: Selector) -> Operation[S]:
    """The first of the steps that stand for an action whose selector has a `count`."""
    if not action.chooses:
        return Scatter(action, selector.count)
    step: Operation[S] = Strike(action)
    for place in range(selector.count - 1, -1, -1):
        step = Pick(action, place, selector, step)
    return step


class Pick(Operation[S]):
    """Adds one target to the frame's `taken`. A price needs all of them, and any other action only one."""

    def __init__(self, action: Targeted[S], place: int, selector: Selector, sequel: Operation[S]) -> None:
        super().__init__()
        self.action = action
        self.place = place
        self.sequel = sequel
        self.chooses = self.is_followed = True
        self.may_stop: bool = selector.is_up_to
        self.is_price = action.is_price and not self.may_stop
        self.needed: int = selector.count if self.is_price else int(not self.may_stop)

    def options(self, state: S, frame: Frame) -> list[int]:
        earlier = frame.taken[: self.place]
        found = [target for target in self.action.options(state, frame) if target not in earlier]
        if len(earlier) < self.place or not found:
            return []
        return [NOTHING, *found] if self.may_stop else found

    def name_option(self, state: S, frame: Frame, option: int) -> str:
        return "no more" if option == NOTHING else self.action.name_option(state, frame, option)

    def is_ready(self, state: S, frame: Frame) -> bool:
        return len(self.action.options(state, frame)) >= self.needed

    def can_happen(self, state: S, frame: Frame, choice: int) -> bool:
        return not self.is_price or self.may_stop or self.action.can_happen(state, frame, choice)

    def note_choice(self, frame: Frame, choice: int) -> None:
        frame.taken = frame.taken[: self.place] + ([] if choice == NOTHING else [choice])

    def run(self, state: S, frame: Frame, choice: int) -> None:
        self.note_choice(frame, choice)

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        self.note_choice(frame, choice)
        if choice != NOTHING:
            self.action.declare(state, frame, choice, features)


class Strike(Operation[S]):
    """The action befalls all that were picked at once."""

    def __init__(self, action: Targeted[S]) -> None:
        super().__init__()
        self.action = action

    def run(self, state: S, frame: Frame, choice: int) -> None:
        action = self.action
        frame.taken = [one for one in frame.taken if action.selection.is_there(state, frame, one)]
        frame.did = len(frame.taken) > 0
        amount = action.signed_size(state, frame)
        frame.it = frame.taken[-1] if frame.taken else NOTHING
        action.affect_all(state, frame, frame.taken, amount)

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        frame.did = len(frame.taken) > 0

    def is_ready(self, state: S, frame: Frame) -> bool:
        return True


class Scatter(Strike[S]):
    def __init__(self, action: Targeted[S], count: int) -> None:
        super().__init__(action)
        self.count = count
        self.is_price = action.is_price

    def run(self, state: S, frame: Frame, choice: int) -> None:
        left = self.action.selection.candidates(state, frame)
        chance = self.action.selection.chance(state, frame.seat)
        frame.taken = [left.pop(chance.below(len(left))) for _i in range(min(self.count, len(left)))]
        super().run(state, frame, choice)

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        frame.taken = self.action.selection.candidates(state, frame)[: self.count]
        for _target in frame.taken:
            self.action.declare(state, frame, NOTHING, features)

    def is_ready(self, state: S, frame: Frame) -> bool:
        return len(self.action.selection.candidates(state, frame)) >= self.count


class Picked(Amount[object]):
    word: ClassVar[Word] = Word(
        "number picked",
        "How many targets the last action with several of them had.",
        "activate: damage 1 to up to 3 enemy units, draw number picked",
    )

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        pass

    def value(self, state: object, frame: Frame) -> int:
        return len(frame.taken)
