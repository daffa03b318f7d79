"""The numbers that a heuristic plays by: a game's table of named weights, and what practice makes of them."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Weight:
    """A whole number above 0, large enough that a few percent more of it is another number.

    `more` and `less` say how a player with more or less of it plays: "keeps a larger reserve". `aggressive`
    and `defensive` are the percentages of it that those styles have. `make weights` leaves one that is not
    `fitted` as it is, and practice still turns it.
    """

    value: int
    more: str
    less: str
    aggressive: int = 100
    defensive: int = 100
    fitted: bool = True


@dataclass(frozen=True)
class Hold:
    """Playing a card is worth `price` less while none of its partners is in play on its owner's side."""

    partners: tuple[str, ...]
    price: int


@dataclass(frozen=True)
class Habits:
    """A value for every weight, and what is added to cards by name, in percent of an ordinary card."""

    weights: Mapping[str, int]
    prices: Mapping[str, int] = field(default_factory=dict)
    holds: Mapping[str, Hold] = field(default_factory=dict)


class WeightTable:
    """A TOML file with a line for each weight: `reserve = { value = 40, more = "...", less = "..." }`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        entries = tomllib.loads(path.read_text(encoding="utf-8"))
        self.weights = {name: Weight(**entry) for name, entry in entries.items()}

    def habits(self, style: str = "heuristic") -> Habits:
        """The shipped ones, in one of `players.STYLES`."""
        return Habits(
            {name: one.value * getattr(one, style, 100) // 100 for name, one in self.weights.items()}
        )
