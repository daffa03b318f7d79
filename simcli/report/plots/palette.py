"""Colours that stay apart for colour-blind readers: Okabe and Ito's, then Paul Tol's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle

INK, MUTED, FAINT, RULE = "#1d2430", "#5b6472", "#aab1bc", "#e6e9ee"
TARGET = "#dff0e8"
GAIN, LOSS, EVEN = "#0b62a4", "#c2500a", "#f1f0ec"
COLOURS = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9",
    "#d55e00", "#332288", "#999933", "#882255", "#555555",
)  # fmt: skip
# For things that are not decks, so that nobody takes them for one: a lone series, and the parts of a whole.
SLATE = "#46566e"
PARTS = (SLATE, "#77aadd", "#eedd88", "#ee8866", "#44bb99", "#ffaabb", "#bbcc33", "#99ddff", "#aaaa00")
# With more decks than colours, and in grey print, the shape tells them apart.
SHAPES = "osD^vPX"


@dataclass(frozen=True)
class Mark:
    colour: str = INK
    shape: str = "o"
    hollow: bool = False


def part_colours(parts: Iterable[str]) -> dict[str, str]:
    return dict(zip(parts, cycle(PARTS)))


def deck_marks(decks: Iterable[str]) -> dict[str, Mark]:
    """By name, not rank, so that a deck keeps its colour from plot to plot and through a rebalance."""
    return {
        deck: Mark(COLOURS[place % len(COLOURS)], SHAPES[place % len(SHAPES)])
        for place, deck in enumerate(sorted(decks))
    }


def legible_on(colour: str) -> str:
    """The colour for text on this one."""
    red, green, blue = bytes.fromhex(colour[1:7])
    return "white" if 0.299 * red + 0.587 * green + 0.114 * blue < 135 else INK
