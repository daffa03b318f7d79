"""A parsed ability: plain data that each game turns into its own effect objects, once, at load."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias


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


Argument: TypeAlias = int | str | Selector | Phrase


@dataclass(frozen=True)
class Step:
    """An action, and the key of the moment that it lasts until (empty if none was written)."""

    action: Phrase
    until: str = ""


@dataclass(frozen=True)
class Ability:
    """A keyword (no steps) or a trigger with its steps. `head` is the keyword or the trigger."""

    text: str = field(compare=False, repr=False)
    head: Phrase
    cost: int = 0
    condition: Phrase | None = None
    steps: tuple[Step, ...] = ()

    @property
    def is_keyword(self) -> bool:
        return not self.steps

    def card_names(self) -> Iterator[str]:
        """The cards of the pool that this ability needs."""
        phrases = [self.head, *(step.action for step in self.steps)]
        if self.condition is not None:
            phrases.append(self.condition)
        for phrase in phrases:
            yield from (str(value) for value in phrase.arguments() if isinstance(value, CardName))
