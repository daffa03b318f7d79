"""Colours that stay apart for colour-blind readers: Okabe and Ito's, then Paul Tol's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

INK, MUTED, FAINT, RULE = "#1d2430", "#5b6472", "#aab1bc", "#e6e9ee"
TARGET = "#dff0e8"
GAIN, LOSS, EVEN = "#0b62a4", "#c2500a", "#f6f5f2"
COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9",
    "#d55e00", "#332288", "#999933", "#882255", "#555555",
)  # fmt: skip
# With more decks than colours, and in grey print, the shape tells them apart.
SHAPES = "osD^vPX"


@dataclass(frozen=True)
class Mark:
    colour: str = INK
    shape: str = "o"
    hollow: bool = False


def marks_for(names: Iterable[str]) -> dict[str, Mark]:
    """By the order of the names as given."""
    return {
        name: Mark(COLOURS[place % len(COLOURS)], SHAPES[place % len(SHAPES)])
        for place, name in enumerate(dict.fromkeys(names))
    }


def deck_marks(decks: Iterable[str]) -> dict[str, Mark]:
    """By name and never by rank, so that a deck keeps its colour from plot to plot and from run to run."""
    return marks_for(sorted(decks))


def legible_on(colour: str) -> str:
    """The colour for text on this one."""
    red, green, blue = bytes.fromhex(colour[1:7])
    return "white" if 0.299 * red + 0.587 * green + 0.114 * blue < 135 else INK
