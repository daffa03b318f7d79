"""A parsed ability: plain data that each game turns into its own effect objects, once, at load."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from typing import TypeAlias

# `if` has the slot `left`, and "otherwise" as a second branch; `repeat` has `amount`, and `delay` has `text`.
CONTROL_WORDS = ("if", "either", "may", "repeat", "delay")
ARITHMETIC = ("+", "-", "*")
# Whether each comparison holds when the left side is less, equal and greater.
COMPARISONS = {
    "<": (True, False, False),
    "<=": (True, True, False),
    "=": (False, True, False),
    "!=": (True, False, True),
    ">=": (False, True, True),
    ">": (False, False, True),
}


def _shown(part: Selector | Step | Ability, *later: str) -> str:
    """Saved runs hash this text, so a field that format 1 lacked appears only where it is used."""
    values = ((one.name, getattr(part, one.name)) for one in fields(part) if one.repr)
    listed = ", ".join(f"{name}={value!r}" for name, value in values if value or name not in later)
    return f"{type(part).__name__}({listed})"


class AbilityError(ValueError):
    """An ability that cannot be read or played. `word` is the part of its text to point at."""

    def __init__(self, message: str, word: str = "", column: int | None = None) -> None:
        super().__init__(message)
        self.word = word
        self.column = column


class CardName(str):
    """Quoted text that names a card of the pool."""

    __slots__ = ()


@dataclass(frozen=True)
class Selector:
    """`[pick] [other] [allied|enemy] {adjective} noun [tagged "T"] [of "Faction"] [named "N"]`.

    A pronoun such as `self` has only `noun`.
    """

    noun: str
    pick: str = "all"
    other: bool = False
    side: str = "any"
    adjectives: tuple[str, ...] = ()
    tag: str = ""
    faction: str = ""
    name: str = ""
    # From `with 3 or less charge`: the stat, a comparison and an amount.
    bound: tuple[str, str, int | Phrase] | None = None
    # From `where (...)`: a condition in which `it` is each candidate.
    where: Phrase | None = None
    # From `called "Word"`: a whole word of the name.
    called: str = ""
    # From `2 chosen` or `up to 3`: how many different ones are picked.
    count: int = 0
    is_up_to: bool = False

    def __repr__(self) -> str:
        return _shown(self, "where", "bound", "called", "count", "is_up_to")

    def phrases(self) -> Iterator[Phrase]:
        """Its computed bound and its condition."""
        for part in (self.bound and self.bound[2], self.where):
            if isinstance(part, Phrase):
                yield part


@dataclass(frozen=True)
class Phrase:
    """One use of a word, with what filled its slots. An optional slot that was left out is absent.

    `word` is a `Word.key` of the game, or an operator with the slots `left` and `right`:
    `+ - *` in amounts, and `< <= = != >= >`, `and`, `or` and `not` (only `left`) in conditions.
    """

    word: str
    slots: dict[str, Argument] = field(default_factory=dict)

    def amount(self, slot: str = "amount", default: int = 0) -> int | Phrase:
        value = self.slots.get(slot, default)
        assert isinstance(value, int | Phrase)
        return value

    def number(self, slot: str = "number", default: int = 0) -> int:
        value = self.slots.get(slot, default)
        assert isinstance(value, int)
        return value

    def text(self, slot: str = "text", default: str = "") -> str:
        value = self.slots.get(slot, default)
        assert isinstance(value, str)
        return str(value)

    def selector(self, slot: str = "selector", default: Selector | None = None) -> Selector:
        value = self.slots.get(slot, default)
        assert isinstance(value, Selector)
        return value

    def part(self, slot: str) -> Phrase:
        value = self.slots[slot]
        assert isinstance(value, Phrase)
        return value

    def arguments(self) -> Iterator[Argument]:
        """Everything in this phrase's slots, at any depth."""
        for value in self.slots.values():
            yield value
            if isinstance(value, Phrase):
                yield from value.arguments()
            elif isinstance(value, Selector):
                for part in value.phrases():
                    yield part
                    yield from part.arguments()


Argument: TypeAlias = "int | str | Selector | Phrase | Ability"


@dataclass(frozen=True)
class Step:
    """An action, and the key of the moment that it lasts until (empty if none was written).

    With `branches`, the action is one of CONTROL_WORDS or takes `steps`, and `labels` has each choice's text.
    A cost must be paid in full, or nothing of its ability happens.
    """

    action: Phrase
    until: str = ""
    branches: tuple[tuple[Step, ...], ...] = ()
    is_cost: bool = False
    labels: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __repr__(self) -> str:
        return _shown(self, "branches", "is_cost")

    def changed(self, change: Callable[[Phrase], Phrase]) -> Step:
        """With the action of every step in it changed."""
        branches = tuple(tuple(step.changed(change) for step in branch) for branch in self.branches)
        return replace(self, action=change(self.action), branches=branches)

    def flattened(self) -> Iterator[Step]:
        yield self
        for branch in self.branches:
            for step in branch:
                yield from step.flattened()


@dataclass(frozen=True)
class Limit:
    """So many `times` a turn or a game. With `counts_events`, one that its owner declines counts too."""

    times: int
    is_per_turn: bool
    counts_events: bool = False


@dataclass(frozen=True)
class Ability:
    """A keyword (no steps) or a trigger with its steps. `head` is the keyword or the trigger."""

    text: str = field(compare=False, repr=False)
    head: Phrase
    cost: int = 0
    condition: Phrase | None = None
    steps: tuple[Step, ...] = ()
    limit: Limit | None = None

    def __repr__(self) -> str:
        return _shown(self, "limit")

    @property
    def has_price(self) -> bool:
        return self.cost > 0 or any(step.is_cost for step in self.steps)

    @property
    def is_keyword(self) -> bool:
        return not self.steps

    def actions(self) -> list[Step]:
        """The steps that do something, in whichever branch they stand."""
        return [inner for step in self.steps for inner in step.flattened() if not inner.branches]

    def phrases(self) -> Iterator[Phrase]:
        """Every use of a word, at any depth."""
        steps = (inner.action for step in self.steps for inner in step.flattened())
        for phrase in (self.head, self.condition, *steps):
            if phrase is not None:
                yield phrase
                yield from (inner for inner in phrase.arguments() if isinstance(inner, Phrase))

    def selectors(self) -> Iterator[Selector]:
        for phrase in self.phrases():
            yield from (value for value in phrase.slots.values() if isinstance(value, Selector))

    def card_names(self) -> Iterator[str]:
        """The cards of the pool that this ability needs."""
        for phrase in self.phrases():
            yield from (str(value) for value in phrase.slots.values() if isinstance(value, CardName))
