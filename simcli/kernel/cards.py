"""Cards and decks as validated plain data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from simcli.kernel.abilities import Ability, Selector

Value: TypeAlias = int | bool | str | tuple[str, ...] | None


@dataclass(frozen=True)
class Card:
    """`fields` has every field of the card's type, with None for a blank that has no default.

    `prose` is the printed text. `unread` holds abilities that could not be read and are not played, and
    `flavour_only` records that the designer wrote `abilities: none`.
    """

    name: str
    type: str
    fields: dict[str, Value] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    prose: str = field(default="", compare=False, repr=False)
    unread: tuple[str, ...] = field(default=(), compare=False, repr=False)
    flavour_only: bool = field(default=False, compare=False, repr=False)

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
