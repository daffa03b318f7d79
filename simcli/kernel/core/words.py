"""Words that mean the same in every game. A game's lexicon names those that it can play."""

from __future__ import annotations

from typing import Any, ClassVar, Final

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation, S
from simcli.kernel.vocabulary import Word

# The one kind of feature that the core declares: counters put on a target, or with a minus, taken off.
COUNTERS: Final = -1
LARGEST_X: Final = 50


class YouDo(Condition[object]):
    word: ClassVar[Word] = Word(
        "you|they do|did",
        "The action before this one did something.",
        "activate: may draw 1, if you do: draw 1",
    )
    asks_if_done: ClassVar[bool] = True

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        self.wanted = phrase.word == "you do"

    def holds(self, state: object, frame: Frame) -> bool:
        return frame.did == self.wanted


class YouDoNot(YouDo):
    word: ClassVar[Word] = Word(
        "you|they do|did|can|could not",
        "The action before this one was declined, or did nothing.",
        "activate: may draw 2, if you do not: draw 1",
    )


class ItDies(Condition[object]):
    word: ClassVar[Word] = Word(
        "it [is|was] dies|died|dead|destroyed",
        "The card that the ability last picked has left play.",
        "activate: damage 2 to chosen enemy unit, if it dies: draw 1",
    )
    asks_about_pick: ClassVar[bool] = True

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        self.selection = reader.selection(Selector("it"))

    def holds(self, state: object, frame: Frame) -> bool:
        return frame.it != NOTHING and not self.selection.is_there(state, frame, frame.it)


class FrameAmount(Amount[object]):
    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        pass

    def value(self, state: object, frame: Frame) -> int:
        return frame.amount


class TheX(FrameAmount):
    word: ClassVar[Word] = Word("X", "What was paid for a cost of X.", "activate (cost X): draw X")


@mypyc_attr(allow_interpreted_subclasses=True)
class PayX(Operation[S]):
    """A game's subclass has the word `pay X`, which is what `(cost X)` means. X is at least 1."""

    def __init__(self, phrase: Phrase, reader: Reader[S]) -> None:
        super().__init__()
        self.chooses = self.is_price = self.is_followed = True

    def funds(self, state: S, frame: Frame) -> int:
        raise NotImplementedError

    def pay(self, state: S, frame: Frame, amount: int) -> None:
        raise NotImplementedError

    def declare_payment(self, state: S, frame: Frame, amount: int, features: Features) -> None:
        raise NotImplementedError

    def options(self, state: S, frame: Frame) -> list[int]:
        return list(range(1, min(LARGEST_X, self.funds(state, frame)) + 1))

    def name_option(self, state: S, frame: Frame, option: int) -> str:
        return f"X = {option}"

    def can_happen(self, state: S, frame: Frame, choice: int) -> bool:
        return 0 < choice <= self.funds(state, frame)

    def note_choice(self, frame: Frame, choice: int) -> None:
        frame.amount = choice

    def run(self, state: S, frame: Frame, choice: int) -> None:
        frame.amount = choice
        self.pay(state, frame, choice)

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        frame.amount = choice
        self.declare_payment(state, frame, choice, features)


def _held(state: Arena, target: int, name: str) -> int:
    return state.ledger(target & 1).counters.get((target, name), 0)


class PutCounters(Targeted[Arena]):
    word: ClassVar[Word] = Word(
        "put|add {amount} {text} counter|counters [on|to {selector}]",
        "Puts counters of that name on this card, or on those named.",
        'activate: put 1 "fuse" counter on self',
    )

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        super().__init__(phrase, reader, 1, reader.own_pronoun())
        self.counter: str = phrase.text().casefold()

    def change(self, state: Arena, target: int, amount: int) -> int:
        return max(0, amount)

    def affect(self, state: Arena, frame: Frame, target: int, amount: int) -> None:
        ledger = state.ledger(target & 1)
        count = _held(state, target, self.counter) + self.change(state, target, amount)
        ledger.counters = {**ledger.counters, (target, self.counter): count}
        if state.log is not None:
            name = self.selection.name(state, frame, target)
            state.note(frame.seat, "counters", f"{name} has {count} {self.counter}")

    def declare_on(self, state: Arena, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(COUNTERS, target, self.change(state, target, amount))


class RemoveCounters(PutCounters):
    word: ClassVar[Word] = Word(
        "remove {amount} {text} counter|counters [from {selector}]",
        "Takes counters of that name off this card, or off those named. As a cost, it needs them all.",
        'activate (cost: remove 3 "fuse" counters): draw 2',
        can_be_cost=True,
    )

    def change(self, state: Arena, target: int, amount: int) -> int:
        return -max(0, min(amount, _held(state, target, self.counter)))

    def options(self, state: Arena, frame: Frame) -> list[int]:
        needed = self.size(state, frame) if self.is_price else 0
        found = self.selection.certain(state, frame)
        return [target for target in found if _held(state, target, self.counter) >= needed]

    def can_happen(self, state: Arena, frame: Frame, choice: int) -> bool:
        options = self.options(state, frame)
        if self.chooses:
            return choice in options
        return 0 < len(options) == len(self.selection.certain(state, frame))


class CountersOn(Amount[Arena]):
    word: ClassVar[Word] = Word(
        "{text} counters|counter [on {selector}]",
        "The counters of that name on this card, or on those named, added up.",
        'activate if "fuse" counters >= 3: draw 1',
    )

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        self.counter: str = phrase.text().casefold()
        selector = phrase.selector("selector", Selector(reader.own_pronoun()))
        self.selection = reader.selection(selector)
        self.is_own: bool = selector.noun == reader.own_pronoun()

    def value(self, state: Arena, frame: Frame) -> int:
        """A card's own can be read even after it has left play."""
        targets = self.selection.certain(state, frame)
        if self.is_own and not targets:
            targets = [frame.source]
        return sum([_held(state, target, self.counter) for target in targets])
