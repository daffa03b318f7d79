"""Plots of a rating: worth against cost, and the ranking."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

from simcli.analysis.rating.ranking import surest_ends_out
from simcli.analysis.wording import points
from simcli.report.document import Plot
from simcli.report.plots.canvas import (
    DPI,
    SMALL,
    Canvas,
    Heading,
    fitted,
    marker_style,
    scale,
    styled,
    text_width,
)
from simcli.report.plots.outcomes import INTERVALS
from simcli.report.plots.palette import FAINT, GAIN, LOSS, MUTED, SLATE, TARGET, Mark
from simcli.report.plots.rows import Row, interval_chart, padded

MARKS = {
    "strong": Mark(LOSS, "^"),
    "weak": Mark(GAIN, "v"),
    "fair": Mark(SLATE),
    "undecided": Mark(SLATE, hollow=True),
}
MOST_RANKED, MOST_NAMED = 40, 14
# In inches: a name's most room, its height, and its gap from its mark.
NAME_ROOM, NAME_HEIGHT, GAP = 1.3, 0.125, 0.06
# Cards of one cost are spread over this much of the step to the next.
SPREAD = 0.36


def rating_plots(ratings: pd.DataFrame) -> Iterator[Plot]:
    rated = ratings.dropna(subset="worth")
    costed = rated.dropna(subset="cost")
    if len(costed):
        yield worth_against_cost(costed)
    if len(rated):
        yield ranking(rated)


def _key(cards: pd.DataFrame) -> dict[str, Mark | str]:
    return {verdict: mark for verdict, mark in MARKS.items() if (cards["verdict"] == verdict).any()}


def ranking(rated: pd.DataFrame) -> Plot:
    note = f"Against an average card that could take its place. {INTERVALS}"
    if len(rated) > MOST_RANKED:
        order = surest_ends_out(rated).index
        note += f" The {len(rated) - MOST_RANKED:,} cards least surely off are left out."
        rated = rated.drop(order[MOST_RANKED // 2 : -MOST_RANKED // 2])
    rows = [
        Row(row["card"], row["worth"], points(row["worth"]), MARKS[row["verdict"]], row["low"], row["high"])
        for row in rated.to_dict("records")
    ]
    heading = Heading("ranking", "What a copy of each card adds", note)
    return interval_chart(heading, rows, "points of win rate", "points", even=0, key=_key(rated))


@styled
def worth_against_cost(cards: pd.DataFrame) -> Plot:
    note = "In a pool that is costed right, the cards of every cost lie near the band."
    key = {**_key(cards), "the margin": TARGET}
    canvas = Canvas(Heading("worth_against_cost", "Worth against cost", note), 3.6, key=key)
    axes, margin = canvas.axes, cards["margin"].median()
    turn = cards.groupby("cost").cumcount() * 0.618 % 1
    cards = cards.assign(x=cards["cost"].astype(float) + SPREAD * ((turn + 0.5) % 1 - 0.5))
    axes.axhspan(-margin, margin, color=TARGET, lw=0, zorder=0)
    axes.axhline(0, color=MUTED, lw=0.8)
    for verdict, own in cards.groupby("verdict"):
        size = 5.5 if verdict in ("strong", "weak") else 3.5
        axes.plot(own["x"], own["worth"], ls="", **marker_style(MARKS[str(verdict)], size))
    axes.set_xlim(cards["cost"].min() - 0.6, cards["cost"].max() + 0.6)
    axes.set_ylim(padded([*cards["worth"], -margin, margin], "points"))
    scale(axes.xaxis, "cost", whole=True)
    scale(axes.yaxis, "points of win rate that a copy adds", "points")
    _name_outliers(axes, cards)
    return canvas.plot()


def _name_outliers(axes: Axes, cards: pd.DataFrame) -> None:
    """The farthest first, each beside its mark where it covers nothing, or else not at all."""
    spots = axes.transData.transform(cards[["x", "worth"]].to_numpy(float)) / DPI
    taken = [Bbox.from_bounds(x - 0.03, y - 0.03, 0.06, 0.06) for x, y in spots]
    frame = Bbox(axes.bbox.get_points() / DPI)
    cards = cards.assign(spot=list(spots), size=cards["worth"].abs())
    flagged = cards[cards["verdict"].isin(("strong", "weak"))].sort_values(
        "size", ascending=False, kind="stable"
    )
    for row in flagged.groupby("verdict").head(MOST_NAMED // 2).to_dict("records"):
        name = fitted(row["card"], NAME_ROOM, SMALL)
        (x, y), width = row["spot"], text_width(name, SMALL)
        places = (
            (Bbox.from_bounds(left, y + rise * NAME_HEIGHT - NAME_HEIGHT / 2, width, NAME_HEIGHT), rise)
            for rise in (0, 1, -1, 2, -2)
            for left in (x + GAP * (1 + abs(rise)), x - GAP * (1 + abs(rise)) - width)
        )
        for box, rise in places:
            if frame.contains(*box.p0) and frame.contains(*box.p1) and not box.count_overlaps(taken):
                taken.append(box)
                is_right = box.x0 > x
                axes.annotate(
                    name,
                    (row["x"], row["worth"]),
                    (72 * ((box.x0 if is_right else box.x1) - x), 72 * rise * NAME_HEIGHT),
                    textcoords="offset points",
                    size=SMALL,
                    ha="left" if is_right else "right",
                    va="center_baseline",
                    arrowprops={"arrowstyle": "-", "color": FAINT, "lw": 0.6, "shrinkA": 0} if rise else None,
                )
                break
