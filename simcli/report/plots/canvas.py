"""One frame for every plot: a title, a note, a key and labelled axes, measured in inches.

Plots are narrow, so that two fit side by side on a page and one can be read on a phone. Margins are worked
out from the text beforehand, which takes half the time of an automatic layout.
"""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, wraps
from io import BytesIO
from itertools import takewhile
from typing import Any, ParamSpec

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import FigureCanvasAgg, RendererAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, MaxNLocator
from PIL import Image

from simcli.inputs.errors import printable
from simcli.report.document import Plot
from simcli.report.plots.palette import FAINT, INK, MUTED, RULE, Mark

WIDTH, EDGE, DPI = 4.8, 0.08, 180
TITLE, TEXT, SMALL = 11.0, 9.0, 8.0
# The characters at its ends that a shortened name is sure to keep.
KEPT_HEAD, KEPT_TAIL = 8, 4
# For names in scripts that matplotlib's own font lacks, where the computer has one of these.
OTHER_FONTS = (
    "Noto Sans CJK JP", "Noto Sans CJK SC", "Arial Unicode MS", "Microsoft YaHei", "Malgun Gothic",
    "Droid Sans Fallback",
)  # fmt: skip

P = ParamSpec("P")


@dataclass(frozen=True)
class Heading:
    """`name` is the file's, and `note` says how to read the plot."""

    name: str
    title: str
    note: str = ""


@cache
def _fonts() -> list[str]:
    installed = {font.name for font in fontManager.ttflist}
    return ["DejaVu Sans", *(name for name in OTHER_FONTS if name in installed)]


def styled(draw: Callable[P, Plot]) -> Callable[P, Plot]:
    """Draws in our style, whatever the caller's matplotlib settings are, and leaves those as they were."""

    @wraps(draw)
    def drawn(*arguments: P.args, **options: P.kwargs) -> Plot:
        style = {
            "font.family": _fonts(),
            "font.size": TEXT,
            "text.color": INK,
            # A card may be called $x$.
            "text.parse_math": False,
            "axes.axisbelow": True,
            "axes.edgecolor": FAINT,
            "axes.labelcolor": MUTED,
            "grid.color": RULE,
            **{f"axes.spines.{side}": False for side in ("left", "right", "top")},
            **{f"{axis}tick.labelcolor": MUTED for axis in "xy"},
            **{f"{axis}tick.labelsize": SMALL for axis in "xy"},
            **{f"{axis}tick.major.size": 0 for axis in "xy"},
        }
        with matplotlib.style.context(style, after_reset=True), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from|Matplotlib currently does not support")
            return draw(*arguments, **options)

    return drawn


@lru_cache(maxsize=4096)
def text_width(text: str, size: float = TEXT, bold: bool = False) -> float:
    font = FontProperties(family=_fonts(), size=size, weight="bold" if bold else "normal")
    renderer: RendererBase = RendererAgg(1, 1, DPI)  # type: ignore[no-untyped-call]
    return renderer.get_text_width_height_descent(text, font, ismath=False)[0] / DPI


def fitted(text: str, room: float, size: float = TEXT, bold: bool = False) -> str:
    """On one line. A long name loses its middle, since versions of a deck differ at the end."""
    shown = text = " ".join(printable(text).split())
    keep = len(text)
    while keep > 2 and (width := text_width(shown, size, bold)) > room:
        keep = max(2, min(keep - 1, int(keep * room / width)))
        tail = max(1, keep // 3)
        shown = f"{text[: keep - tail].rstrip()}…{text[-tail:].lstrip()}"
    return shown


def kept_apart(names: Sequence[str], room: float, size: float = TEXT) -> list[str]:
    """Long names that begin and end alike are cut down to where they differ, which `fitted` would lose."""
    alike: dict[tuple[str, str], list[str]] = {}
    for name in dict.fromkeys(names):
        if text_width(name, size) > room:
            alike.setdefault((name[:KEPT_HEAD], name[-KEPT_TAIL:]), []).append(name)
    short = {}
    for group in (group for group in alike.values() if len(group) > 1):
        words = [re.findall(r"[A-Za-z]+|\d+|.", name) for name in group]
        head, tail = (_shared([own[::way] for own in words]) for way in (1, -1))
        for name, own in zip(group, words, strict=True):
            short[name] = f"{name[:KEPT_HEAD]}…{''.join(own[max(head - 2, 0) : len(own) - tail]).strip()}…"
    return [short.get(name, name) for name in names]


def _shared(lists: Sequence[Sequence[str]]) -> int:
    """How many of their first items they all have in common."""
    return len(list(takewhile(lambda column: len(set(column)) == 1, zip(*lists, strict=False))))


def undrawable(names: Iterable[str]) -> list[str]:
    """Those with a letter that none of the fonts has."""
    known = {code for family in _fonts() for code in get_font(findfont(family)).get_charmap()}
    return [name for name in dict.fromkeys(names) if any(c.isalnum() and ord(c) not in known for c in name)]


def wrapped(text: str, room: float, size: float = TEXT, bold: bool = False, most: int = 4) -> list[str]:
    if text_width(whole := " ".join(printable(text).split()), size, bold) <= room:
        return [whole] if whole else []
    lines: list[str] = []
    for word in whole.split():
        if lines and (len(lines) == most or text_width(f"{lines[-1]} {word}", size, bold) <= room):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [fitted(line, room, size, bold) for line in lines]


def marker_style(mark: Mark, size: float = 6.0) -> dict[str, Any]:
    return {
        "marker": mark.shape,
        "markersize": size * (0.88 if mark.shape in "sD" else 1),
        "color": mark.colour,
        "markerfacecolor": "white" if mark.hollow else mark.colour,
        "markeredgewidth": 1.2 if mark.hollow else 0.6,
    }


def scale(axis: Axis, label: str, unit: str = "", whole: bool = False) -> None:
    """`unit` is "%" for fractions, "points" for changes of them, or empty for plain numbers."""

    def tick(value: float, _: int) -> str:
        if unit == "%":
            return f"{round(value * 100, 6):g}%"
        return f"{round(value * 100, 6):+g}" if unit and abs(value) > 1e-9 else f"{round(value, 6) + 0:,g}"

    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=whole, min_n_ticks=1 if whole else 3))
    axis.set_major_formatter(FuncFormatter(tick))
    axis.set_label_text(label)
    axis.grid(True)


class Canvas:
    """`axes` is `height` tall, with the other figures as its margins. `key` has marks or plain colours."""

    axes: Axes

    def __init__(
        self,
        heading: Heading,
        height: float,
        *,
        left: float = 0.62,
        right: float = 0.12,
        top: float = 0.0,
        bottom: float = 0.48,
        width: float = WIDTH,
        key: Mapping[str, Mark | str] | None = None,
    ) -> None:
        self._heading, self._width = heading, width
        room = width - 2 * EDGE
        title, note = wrapped(heading.title, room, TITLE, bold=True), wrapped(heading.note, room, SMALL)
        entries = _key_places(key or {}, room)
        key_rows = entries[-1][0] + 1 if entries else 0
        head = EDGE + 0.21 * len(title) + 0.15 * len(note) + (0.07 + 0.19 * key_rows if entries else 0) + 0.14
        self._height = head + top + height + bottom
        self._figure = Figure((width, self._height), DPI, facecolor="white")
        self._depth = EDGE
        self._write(title, 0.21, fontsize=TITLE, fontweight="bold")
        self._write(note, 0.15, fontsize=SMALL, color=MUTED)
        for row, x, name, mark in entries:
            self._key_entry(EDGE + x, self._height - self._depth - 0.17 - 0.19 * row, name, mark)
        self.axes = self._figure.add_axes(
            (left / width, bottom / self._height, (width - left - right) / width, height / self._height)
        )

    def _write(self, lines: Sequence[str], pitch: float, **font: Any) -> None:
        for line in lines:
            self._depth += pitch
            inches = self._figure.dpi_scale_trans
            self._figure.text(EDGE, self._height - self._depth + 0.055, line, transform=inches, **font)

    def _key_entry(self, x: float, y: float, name: str, mark: Mark | str) -> None:
        inches = self._figure.dpi_scale_trans
        if isinstance(mark, Mark):
            self._figure.add_artist(Line2D([x + 0.06], [y], transform=inches, **marker_style(mark)))
        else:
            self._figure.add_artist(Rectangle((x, y - 0.06), 0.12, 0.12, color=mark, lw=0, transform=inches))
        self._figure.text(x + 0.18, y, name, transform=inches, fontsize=SMALL, va="center_baseline")

    def plot(self) -> Plot:
        canvas = FigureCanvasAgg(self._figure)
        canvas.draw()  # type: ignore[no-untyped-call]
        pixels = canvas.buffer_rgba()  # type: ignore[no-untyped-call]
        image = Image.frombuffer("RGBA", (pixels.shape[1], pixels.shape[0]), pixels).convert("RGB")
        heading = self._heading
        size = (round(self._width * 100), round(self._height * 100))
        return Plot(heading.name, heading.title, heading.note, _small_png(image), *size)


def _key_places(key: Mapping[str, Mark | str], room: float) -> list[tuple[int, float, str, Mark | str]]:
    places = []
    row, x = 0, 0.0
    for name, mark in zip(kept_apart(list(key), room - 0.2, SMALL), key.values(), strict=True):
        shown = fitted(name, room - 0.2, SMALL)
        width = 0.18 + text_width(shown, SMALL)
        if x and x + width > room:
            row, x = row + 1, 0.0
        places.append((row, x, shown, mark))
        x += width + 0.16
    return places


def _small_png(image: Image.Image) -> bytes:
    """A palette makes the file a third of the size."""
    reduced = image.quantize(256, Image.Quantize.FASTOCTREE)
    # The paper is averaged with the palest pixels of the text, and must stay white.
    colours, paper = reduced.getpalette() or [], reduced.tobytes()[0]
    colours[3 * paper : 3 * paper + 3] = (255, 255, 255)
    reduced.putpalette(colours)
    file = BytesIO()
    reduced.save(file, "png", dpi=(DPI, DPI))
    return file.getvalue()
