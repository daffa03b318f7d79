"""A grid of win rates: blue above a half, orange below, and the figure in every cell."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from matplotlib.colors import LinearSegmentedColormap, to_hex

from simcli.analysis.wording import NO_VALUE, percent
from simcli.report.document import Plot
from simcli.report.plots.canvas import (
    EDGE,
    SMALL,
    WIDTH,
    Canvas,
    Heading,
    fitted,
    kept_apart,
    styled,
    text_width,
    wrapped,
)
from simcli.report.plots.palette import EVEN, GAIN, LOSS, MUTED, legible_on

# The colours are always at their deepest this far from a half, so that a fair game looks pale.
DEEPEST = 0.3
NARROWEST_CELL = 0.36


@styled
def heat_map(
    heading: Heading,
    rows: Sequence[str],
    columns: Sequence[str],
    rates: Mapping[tuple[str, str], float],
    labels: tuple[str, str],
    *,
    square: bool = False,
) -> Plot:
    """`rates` are by row and column, and `labels` say what the rows and the columns are.

    In a `square` the columns are the rows over again, and so can go by number where names do not fit.
    """
    shades = LinearSegmentedColormap.from_list("rates", [LOSS, EVEN, GAIN])

    def shade(rate: float) -> str:
        return to_hex(shades(0.5 + (rate - 0.5) / (2 * DEEPEST)))

    many = len(columns) > 8
    numbered = square and (many or not _fit_across(columns, 2.8 / len(columns)))
    names = [
        (f"{place}. " if numbered else "") + "\n".join(wrapped(row, 1.85 if many else 1.5, most=2))
        for place, row in enumerate(kept_apart(rows, 1.5), 1)
    ]
    left = EDGE + 0.3 + max(text_width(line) for name in names for line in name.split("\n"))
    cell = max(NARROWEST_CELL, (WIDTH - left - EDGE) / len(columns))
    tops = [
        [str(place)] if numbered else wrapped(column, cell - 0.03, SMALL, most=2)
        for place, column in enumerate(columns, 1)
    ]
    canvas = Canvas(
        heading,
        len(rows) * max(0.33, min(0.5, cell * 0.7, 3 / len(rows))),
        left=left,
        right=EDGE,
        top=0.3 + 0.13 * max(map(len, tops)),
        bottom=EDGE,
        width=left + cell * len(columns) + EDGE,
        key={name: shade(rate) for name, rate in _KEY.items()},
    )
    axes = canvas.axes
    cells = [[rates.get((row, column), math.nan) for column in columns] for row in rows]
    axes.pcolormesh(cells, cmap=shades, vmin=0.5 - DEEPEST, vmax=0.5 + DEEPEST, edgecolors="white", lw=1.5)
    for y, row in enumerate(cells):
        for x, rate in enumerate(row):
            text, ink = (NO_VALUE, MUTED) if math.isnan(rate) else (percent(rate, 0), legible_on(shade(rate)))
            shown = text.removesuffix("%") if cell < 0.5 else text
            axes.text(x + 0.5, y + 0.5, shown, color=ink, ha="center", va="center_baseline")
    axes.invert_yaxis()
    axes.set_xticks([x + 0.5 for x in range(len(columns))], ["\n".join(lines) for lines in tops])
    axes.set_yticks([y + 0.5 for y in range(len(rows))], names, size=9)
    axes.tick_params(labeltop=True, labelbottom=False, labelcolor=legible_on(EVEN))
    axes.xaxis.set_label_position("top")
    axes.xaxis.labelpad = 7
    axes.set_ylabel(fitted(labels[0], max(1.0, 0.4 * len(rows))))
    axes.set_xlabel(fitted(labels[1] + (", by number" if numbered else ""), cell * len(columns)))
    axes.spines["bottom"].set_visible(False)
    return canvas.plot()


_KEY = {"20% or less": 0.2, "35%": 0.35, "50%": 0.5, "65%": 0.65, "80% or more": 0.8}


def _fit_across(names: Sequence[str], room: float) -> bool:
    return not any("…" in line for name in names for line in wrapped(name, room, SMALL, most=2))
