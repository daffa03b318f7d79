"""Charts along a number: lines with their bands, and histograms."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from matplotlib.colors import to_hex, to_rgb

from simcli.inputs.scenario import Band
from simcli.report.document import Plot
from simcli.report.plots.canvas import SMALL, WIDTH, Canvas, Heading, fitted, marker_style, scale, styled
from simcli.report.plots.palette import INK, MUTED, SLATE, TARGET, Mark
from simcli.report.plots.rows import padded

HEIGHT = 2.0
BAND_OPACITY = 0.16
MOST_MARKS, MOST_BARS = 14, 60
LONG_TAIL = 0.003


@dataclass(frozen=True)
class Line:
    """Without `y` it is only a band, and without a name it is left out of the key."""

    name: str
    mark: Mark
    x: Sequence[float]
    y: Sequence[float] = ()
    low: Sequence[float] = ()
    high: Sequence[float] = ()
    in_background: bool = False


@styled
def line_chart(
    heading: Heading,
    lines: Sequence[Line],
    labels: tuple[str, str],
    units: tuple[str, str] = ("", ""),
    *,
    even: float | None = None,
    target: Band | None = None,
    ticks: Sequence[str] = (),
    from_zero: bool = False,
) -> Plot:
    """`labels` and `units` are for x and y. `ticks` name x = 0, 1, 2 ... where those are not numbers."""
    key: dict[str, Mark | str] = {
        line.name: line.mark if line.y else _tint(line.mark.colour) for line in lines if line.name
    }
    canvas = Canvas(heading, HEIGHT, key=key | ({"target": TARGET} if target else {}), right=0.22, left=0.66)
    axes = canvas.axes
    if target:
        axes.axhspan(*target, color=TARGET, lw=0, zorder=0)
    if even is not None:
        axes.axhline(even, color=MUTED, lw=0.8)
    for line in lines:
        colour = line.mark.colour
        if len(line.low) > 1 and not ticks:
            axes.fill_between(line.x, line.low, line.high, color=colour, alpha=BAND_OPACITY, lw=0)
        elif line.low:
            axes.vlines(line.x, line.low, line.high, color=colour, lw=5, alpha=0.3)
        if line.y and not line.in_background:
            every = math.ceil(len(line.x) / MOST_MARKS)
            dashes, style = "--" if line.mark.hollow else "-", marker_style(line.mark, 4)
            axes.plot(line.x, line.y, lw=1.6, ls=dashes, markevery=every, zorder=3, clip_on=False, **style)
        elif line.y:
            axes.plot(line.x, line.y, color=colour, lw=0.7)
    shown = [value for line in lines for values in (line.y, line.low, line.high) for value in values]
    axes.set_ylim(padded([*shown, *(target or ()), *([] if even is None else [even])], units[1]))
    if from_zero and min(shown, default=0) >= 0:
        axes.set_ylim(bottom=0)
    axes.margins(x=0.15 if ticks else 0.03)
    whole = all(x == int(x) for line in lines for x in line.x)
    scale(axes.xaxis, fitted(labels[0], WIDTH - 1), units[0], whole)
    scale(axes.yaxis, fitted(labels[1], HEIGHT + 0.3), units[1])
    axes.xaxis.grid(False)
    if ticks:
        axes.set_xticks(range(len(ticks)), [fitted(tick, 3.5 / len(ticks), SMALL) for tick in ticks])
    elif len(places := sorted({x for line in lines for x in line.x})) <= 10 and whole:
        axes.set_xticks(places)
    return canvas.plot()


def _tint(colour: str) -> str:
    red, green, blue = (1 - (1 - part) * BAND_OPACITY * 1.5 for part in to_rgb(colour))
    return to_hex((red, green, blue))


def _end_of_bulk(counts: Mapping[int, int]) -> int:
    """A few very large values would squeeze the rest into a corner."""
    spare = LONG_TAIL * sum(counts.values())
    for value in sorted(counts, reverse=True):
        spare -= counts[value]
        if spare < 0:
            break
    return value


@styled
def histogram(heading: Heading, counts: Mapping[int, int], label: str, target: Band | None = None) -> Plot:
    total, least = sum(counts.values()), min(counts)
    mean = sum(value * count for value, count in counts.items()) / total
    last = _end_of_bulk(counts)
    step = math.ceil((last - least + 1) / MOST_BARS)
    bars: Counter[float] = Counter()
    for value, count in counts.items():
        if value <= last:
            bars[value - (value - least) % step + (step - 1) / 2] += count
    if rest := total - bars.total():
        heading = replace(heading, note=f"{heading.note} Not shown: {rest:,} that went past {last}.")
    key: dict[str, Mark | str] = {f"average: {mean:.1f}": Mark(INK, "v")}
    canvas = Canvas(
        heading, HEIGHT, key=key | ({"target for the average": TARGET} if target else {}), left=0.66
    )
    axes = canvas.axes
    if target:
        axes.axvspan(*target, color=TARGET, lw=0, zorder=0)
    axes.bar(list(bars), [count / total for count in bars.values()], step * 0.85, color=SLATE)
    axes.update_datalim([(max(least - 2, 0), 0), (last + 2, 0)])
    axes.autoscale_view()
    axes.axvline(mean, color=INK, lw=0.9, marker="v", markevery=[1], clip_on=False)
    scale(axes.xaxis, label if step == 1 else f"{label}, in groups of {step}", whole=True)
    scale(axes.yaxis, "share of games", "%")
    axes.xaxis.grid(False)
    return canvas.plot()
