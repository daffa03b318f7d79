"""Cards and decks as validated plain data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from simcli.kernel.abilities import Ability, AbilityError, Selector

Value: TypeAlias = int | bool | str | tuple[str, ...] | None


class FromText(Sequence[Ability]):
    """The abilities that a card's printed text says: all of them, or none and the words that `stopped` it.

    A run needs few cards of a large pool, so the text is not read until somebody asks.
    """

    def __init__(self, read: Callable[[], tuple[Ability, ...]]) -> None:
        self._read = read

    @cached_property
    def _found(self) -> tuple[tuple[Ability, ...], str]:
        try:
            return self._read(), ""
        except AbilityError as error:
            return (), str(error)

    @property
    def stopped(self) -> str:
        return self._found[1]

    def __getitem__(self, index: Any) -> Any:
        return self._found[0][index]

    def __iter__(self) -> Iterator[Ability]:
        return iter(self._found[0])

    def __len__(self) -> int:
        return len(self._found[0])

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, tuple | FromText) and self._found[0] == tuple(other))

    def __repr__(self) -> str:
        return repr(self._found[0])

    def __getstate__(self) -> dict[str, object]:
        return {"_found": self._found}


@dataclass(frozen=True)
class Card:
    """`fields` has every field of the card's type, with None for a blank that has no default.

    `prose` is the printed text. `unread` holds abilities that could not be read and are not played, and
    `flavour_only` records that the designer wrote `abilities: none`.
    """

    name: str
    type: str
    fields: dict[str, Value] = field(default_factory=dict)
    abilities: Sequence[Ability] = ()
    prose: str = field(default="", compare=False, repr=False)
    unread: tuple[str, ...] = field(default=(), compare=False, repr=False)
    flavour_only: bool = field(default=False, compare=False, repr=False)

    @property
    def written_abilities(self) -> Sequence[Ability]:
        """Not those that are read from its text."""
        return () if isinstance(self.abilities, FromText) else self.abilities

    def number(self, name: str, blank: int = 0) -> int:
        value = self.fields.get(name)
        return value if isinstance(value, int) else blank

    def text(self, name: str) -> str:
        value = self.fields.get(name)
        return value if isinstance(value, str) else ""

    def flag(self, name: str) -> bool:
        return bool(self.fields.get(name))

    def values(self, name: str) -> tuple[str, ...]:
        value = self.fields.get(name)
        return value if isinstance(value, tuple) else ()

    def passes(self, selector: Selector) -> bool:
        """Whether the selector's tag, faction and name filters let this card through."""
        filters = (
            (selector.tag, self.values("tags")),
            (selector.faction, (self.text("faction"),)),
            (selector.name, (self.name,)),
        )
        return all(not wanted or wanted.casefold() in map(str.casefold, own) for wanted, own in filters)


Pool: TypeAlias = Mapping[str, Card]
"""Cards by name, in pool order."""


@dataclass(frozen=True)
class Deck:
    """Every zone of the game, with one card name for each copy."""

    name: str
    zones: dict[str, tuple[str, ...]]

    def counts(self) -> Counter[str]:
        return Counter(name for names in self.zones.values() for name in names)
