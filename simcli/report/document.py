"""What the report is made of, before it becomes HTML or Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from simcli.report.blocks import Block, Grid, Paragraph
from simcli.report.faces import Face, Faces


@dataclass(frozen=True)
class Plot:
    """`width` and `height` are the size at which to show it, in a page's pixels."""

    name: str
    title: str
    note: str
    png: bytes
    width: int
    height: int

    @property
    def path(self) -> str:
        return f"plots/{self.name}.png"


@dataclass(frozen=True)
class Gallery:
    """Plots, side by side where there is room."""

    plots: Sequence[Plot]


@dataclass(frozen=True)
class Callout:
    """A finding. `level` is a Finding's, `sureness` says how far to trust it, and `command` looks closer."""

    level: str
    label: str
    message: str
    sureness: str
    command: str
    cards: Sequence[Face] = ()


@dataclass(frozen=True)
class Cards:
    faces: Sequence[Face]


@dataclass(frozen=True)
class Notes:
    """Patch notes."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Folded:
    """Detail that a reader opens if they want it. On paper it is left out, unless opened or `printed`."""

    title: str
    parts: Sequence[Part]
    printed: bool = False


Part: TypeAlias = Block | Gallery | Callout | Cards | Notes | Folded


@dataclass(frozen=True)
class Section:
    """`name` is its place in links, and `topic`, if it has one, in the list of contents."""

    name: str
    topic: str
    title: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Tile:
    """One headline figure, with its verdict where it has a target."""

    label: str
    figure: str
    detail: str
    verdict: str = ""


@dataclass(frozen=True)
class Document:
    title: str
    byline: str
    # "pass", "fail", "undecided", "caution", or empty without targets.
    verdict: str
    headline: str
    explanation: str
    cautions: Sequence[Callout]
    tiles: Sequence[Tile]
    sections: Sequence[Section]
    colours: dict[str, str]
    faces: Faces

    def plots(self) -> list[Plot]:
        return [plot for section in self.sections for plot in _plots_in(section.parts)]


def texts_in(parts: Iterable[Part]) -> Iterator[str]:
    """All that could name a card."""
    for part in parts:
        if isinstance(part, Paragraph):
            yield part.text
        elif isinstance(part, Grid):
            yield from {cell for row in part.rows for cell in row}
        elif isinstance(part, Callout):
            yield part.message
        elif isinstance(part, Notes):
            yield from part.lines
        elif isinstance(part, Folded):
            yield from texts_in(part.parts)


def _plots_in(parts: Iterable[Part]) -> Iterator[Plot]:
    for part in parts:
        if isinstance(part, Gallery):
            yield from part.plots
        elif isinstance(part, Folded):
            yield from _plots_in(part.parts)
