"""How a game declares its curves and combat measures."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Curve:
    """A whole number sampled on each of a deck's own turns. Tables show it divided by `scale`."""

    name: str
    label: str
    scale: int = 1
    # The scaled value is a fraction, which people see as a percentage.
    percent: bool = False
    # Shown in the terminal and first in reports.
    headline: bool = False


@dataclass(frozen=True)
class Measure:
    """Rows of the `combat` table, each a count divided by a total.

    A "share" splits one total among its items (`Recorder.count`). In a "rate" (amounts 0 or 1) and an
    "average", each item has a total of its own (`Recorder.observe`). Leave `items` empty where they are
    cards, which differ from match to match.
    """

    name: str
    label: str
    kind: Literal["share", "rate", "average"]
    items: tuple[str, ...] = ()
    headline: bool = False
    # Makes a finding of the items that were observed and always 0, such as "never dealt damage".
    when_zero: str = ""
    # A win rate: it observes 2 for a win and 1 for a draw, and tables show half of the sum.
    in_halves: bool = False
