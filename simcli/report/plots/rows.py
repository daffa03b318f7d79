"""Charts with a named row for each thing: intervals, bars, stacked bars, and before and after."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from matplotlib.transforms import offset_copy

from simcli.inputs.scenario import Band
from simcli.report.document import Plot
from simcli.report.plots.canvas import (
    EDGE,
    SMALL,
    TEXT,
    Canvas,
    Heading,
    fitted,
    kept_apart,
    marker_style,
    scale,
    styled,
    text_width,
    wrapped,
)
from simcli.report.plots.palette import FAINT, INK, MUTED, TARGET, Mark, legible_on

LABEL_ROOM = 1.85


@dataclass(frozen=True)
class Row:
    """`figure` is the value as printed at the row's end, and `detail` a second, fainter label."""

    label: str
    value: float = math.nan
    figure: str = ""
    mark: Mark = field(default_factory=Mark)
    low: float = math.nan
    high: float = math.nan
    before: float = math.nan
    detail: str = ""


def _labelled(heading: Heading, rows: Sequence[Row], key: Mapping[str, Mark | str] | None) -> Canvas:
    names = kept_apart([row.label for row in rows], LABEL_ROOM)
    labels = [
        wrapped(name, LABEL_ROOM, most=1 if row.detail else 2) for name, row in zip(names, rows, strict=True)
    ]
    details = [
        fitted(each, LABEL_ROOM, SMALL)
        for each in kept_apart([row.detail for row in rows], LABEL_ROOM, SMALL)
    ]
    widths = [text_width(line) for lines in labels for line in lines] + [
        text_width(d, SMALL) for d in details
    ]
    two_lines = any(details) or any(len(lines) > 1 for lines in labels)
    pitch = max(0.35 if two_lines else 0.24, min(0.42, 1.7 / len(rows)))
    left = EDGE + max(widths) + 0.12
    right = EDGE + max(text_width(row.figure) for row in rows) + 0.14
    canvas = Canvas(heading, pitch * len(rows), left=left, right=right, key=key)
    axes = canvas.axes
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.set_yticks([])
    before, after = (
        offset_copy(axes.get_yaxis_transform(), axes.get_figure(root=True), x=x) for x in (-0.1, right - EDGE)
    )
    for place, (row, lines, detail) in enumerate(zip(rows, labels, details, strict=True)):
        texts = [(line, TEXT, INK) for line in lines] + ([(detail, SMALL, MUTED)] if detail else [])
        for index, (text, size, colour) in enumerate(texts):
            y = place + (index - (len(texts) - 1) / 2) * 0.14 / pitch
            axes.text(0, y, text, size=size, color=colour, ha="right", va="center_baseline", transform=before)
        axes.text(1, place, row.figure, ha="right", va="center_baseline", transform=after)
    return canvas


def _label_scale(canvas: Canvas, label: str, unit: str) -> None:
    scale(canvas.axes.xaxis, label, unit)
    canvas.axes.locator_params(axis="x", nbins=4 if canvas.axes.get_position().width < 0.6 else 5)


@styled
def interval_chart(
    heading: Heading,
    rows: Sequence[Row],
    label: str,
    unit: str = "%",
    *,
    even: float | None = None,
    target: Band | None = None,
    key: Mapping[str, Mark | str] | None = None,
) -> Plot:
    """A mark for each value, on a line from `low` to `high`, or at the end of an arrow from `before`."""
    canvas = _labelled(heading, rows, {**(key or {}), **({"target": TARGET} if target else {})})
    axes = canvas.axes
    if target:
        axes.axvspan(*target, color=TARGET, lw=0, zorder=0)
    if even is not None:
        axes.axvline(even, color=MUTED, lw=0.8)
    for place, row in enumerate(rows):
        colour = row.mark.colour
        if not math.isnan(row.before):
            axes.plot([row.before, row.value], [place] * 2, color=colour, lw=3, alpha=0.35)
            axes.plot(row.before, place, clip_on=False, **marker_style(Mark(colour, row.mark.shape, True)))
        if not math.isnan(row.low):
            axes.plot([row.low, row.high], [place] * 2, color=colour, lw=1.4, marker="|", ms=7, mew=1.1)
        axes.plot(row.value, place, clip_on=False, **marker_style(row.mark))
    shown = [value for row in rows for value in (row.value, row.low, row.high, row.before)]
    axes.set_xlim(padded([*shown, *(target or ()), *([] if even is None else [even])], unit))
    _label_scale(canvas, label, unit)
    return canvas.plot()


def padded(values: Sequence[float], unit: str) -> Band:
    """Limits that leave room around the values, and never suggest a rate beyond 0% or 100%."""
    known = [value for value in values if math.isfinite(value)] or [0.0, 1.0]
    margin = max((max(known) - min(known)) * 0.08, 0.005) if unit else (max(known) - min(known)) * 0.08 or 0.5
    low, high = min(known) - margin, max(known) + margin
    return (max(low, 0.0), min(high, 1.0)) if unit == "%" else (low, high)


@styled
def bar_chart(heading: Heading, rows: Sequence[Row], label: str, unit: str = "") -> Plot:
    canvas = _labelled(heading, rows, None)
    axes = canvas.axes
    for place, row in enumerate(rows):
        axes.plot([0, row.value], [place] * 2, color=row.mark.colour, lw=10, solid_capstyle="butt")
        if not math.isnan(row.low):
            axes.plot([row.low, row.high], [place] * 2, color=INK, lw=1, marker="|", ms=5, clip_on=False)
    known = [value for row in rows for value in (row.value, row.high) if math.isfinite(value)]
    reach = max([0.0, *known]) * 1.05 or 1.0
    axes.set_xlim(min([0.0, *known]), min(reach, 1.0) if unit == "%" else reach)
    axes.axvline(0, color=FAINT, lw=0.8, clip_on=False)
    _label_scale(canvas, label, unit)
    return canvas.plot()


@styled
def stacked_chart(
    heading: Heading, shares: Mapping[str, Mapping[str, float]], colours: Mapping[str, str], label: str
) -> Plot:
    """`shares` has a bar for each name, split among the items of `colours`."""
    canvas = _labelled(heading, [Row(name) for name in shares], colours)
    axes = canvas.axes
    for place, parts in enumerate(shares.values()):
        start = 0.0
        for item, colour in colours.items():
            if share := parts.get(item, 0.0):
                axes.barh(place, share, 0.7, start, color=colour, edgecolor="white", lw=0.8)
                if share * axes.get_position().width > 0.07:
                    middle, ink = start + share / 2, legible_on(colour)
                    axes.text(
                        middle,
                        place,
                        f"{share:.0%}",
                        size=SMALL,
                        color=ink,
                        ha="center",
                        va="center_baseline",
                    )
                start += share
    axes.set_xlim(0, 1)
    scale(axes.xaxis, label, "%")
    return canvas.plot()
