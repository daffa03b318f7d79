"""Plots of what happens inside games: the game's own curves and combat measures."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from simcli.analysis.detail_tables import curve_rows
from simcli.analysis.findings import ENOUGH
from simcli.analysis.frames import pd
from simcli.analysis.played import Played, sides, sides_by_deck
from simcli.analysis.wording import number, percent
from simcli.kernel import outcomes
from simcli.kernel.measures import Curve, Measure
from simcli.kernel.spec import GameSpec
from simcli.report.document import Plot
from simcli.report.plots.canvas import Heading
from simcli.report.plots.lines import Line, line_chart
from simcli.report.plots.outcomes import Marks, common_turns
from simcli.report.plots.palette import FAINT, INK, LOSS, MUTED, PARTS, Mark, deck_marks, part_colours
from simcli.report.plots.rows import Row, bar_chart, stacked_chart

MOST_LINES, MOST_BARS = 7, 12


class Curves:
    """The curves of some matchups, pooled by deck and by result.

    `ranked` has the decks from the strongest down: where there are too many to name, its ends are named.
    """

    def __init__(
        self, spec: GameSpec, matchups: Sequence[Played], marks: Marks, ranked: Sequence[str]
    ) -> None:
        self._spec, self._marks = spec, marks
        self._decks = {deck: self._pooled(own) for deck, own in sorted(sides_by_deck(matchups).items())}
        self._named = list(self._decks) if len(self._decks) <= MOST_LINES else [*ranked[:1], *ranked[-1:]]
        if len({marks[deck].colour for deck in self._named}) < len(self._named):
            self._marks = deck_marks(self._named)
        self._all = self._pooled(sides(matchups)) if len(self._decks) > 2 else []
        self._winners, self._losers = (
            self._pooled(sides(matchups), result) for result in (outcomes.WIN, outcomes.LOSS)
        )

    def _pooled(self, own: Iterable[Played], *results: int) -> list[dict[str, object]]:
        return list(curve_rows(self._spec, own, results or None))

    def by_deck(self, curve: Curve) -> Plot:
        lines = [
            _line("", Mark(FAINT), rows, curve, faint=True)
            for d, rows in self._decks.items()
            if d not in self._named
        ]
        lines += [
            _line(deck, self._marks[deck], self._decks[deck], curve, band=not self._all)
            for deck in self._named
        ]
        if self._all:
            spread = _line("all decks", Mark(MUTED), self._all, curve, band=True)
            lines.insert(0, Line(spread.name, spread.mark, spread.x, (), spread.low, spread.high))
        others = " Grey lines are the other decks." if len(self._named) < len(self._decks) else ""
        return self._chart(f"curve_{curve.name}", curve.label, curve, lines, others)

    def by_result(self, curve: Curve) -> Plot:
        lines = [
            _line("winners", Mark(INK, "^"), self._winners, curve, band=True),
            _line("losers", Mark(LOSS, "v"), self._losers, curve, band=True),
        ]
        return self._chart(
            f"curve_{curve.name}_by_result", f"{curve.label}: winners and losers", curve, lines
        )

    def _chart(self, name: str, title: str, curve: Curve, lines: list[Line], more: str = "") -> Plot:
        note = f"Lines are averages. A band holds 8 in 10 of the games still running.{more}"
        if curve.percent and curve.scale == 1:
            note = f"Of the games still running.{more}"
        labels = (f"the player's own {self._spec.turn_name}", curve.name.replace("_", " "))
        drawn = [line for line in lines if line.x]
        return line_chart(
            Heading(name, title, note), drawn, labels, ("", "%" if curve.percent else ""), from_zero=True
        )


def _line(
    name: str,
    mark: Mark,
    rows: list[dict[str, object]],
    curve: Curve,
    band: bool = False,
    faint: bool = False,
) -> Line:
    table = pd.DataFrame(
        [row for row in rows if row["measure"] == curve.name], columns=["turn", "games", "mean", "p10", "p90"]
    )
    shown = common_turns(table)
    # A curve of yes or no has no spread to show.
    edges = ("p10", "p90") if band and not (curve.percent and curve.scale == 1) else ()
    turns, means, *spread = (shown[column].tolist() for column in ("turn", "mean", *edges))
    low, high = spread or ((), ())
    return Line(name, mark, turns, means, low, high, faint)


def measure_by_deck(combat: pd.DataFrame, measure: Measure) -> pd.DataFrame:
    """Columns deck, item, count, total and value, over all of each deck's matchups."""
    own = combat[combat["measure"] == measure.name]
    table = own.groupby(["deck", "item"], sort=False, as_index=False)[["count", "total"]].sum()
    if measure.kind == "share":
        table["total"] = table.groupby("deck")["count"].transform("sum")
    table = table[table["total"] > 0].sort_values("deck", kind="stable")
    return table.assign(value=table["count"] / table["total"])


def combat_plots(measures: Iterable[Measure], combat: pd.DataFrame, marks: Marks) -> Iterator[Plot]:
    for measure in measures:
        table = measure_by_deck(combat, measure)
        if table.empty:
            continue
        if is_split(measure):
            yield _split(measure, table)
        else:
            yield _bars(measure, table, marks)


def is_split(measure: Measure) -> bool:
    """Whether the measure is a whole with few enough parts to colour."""
    return measure.kind == "share" and 0 < len(measure.items) <= len(PARTS)


def _split(measure: Measure, table: pd.DataFrame) -> Plot:
    shares = {
        str(deck): dict(zip(own["item"], own["value"], strict=True)) for deck, own in table.groupby("deck")
    }
    seen = set(table.loc[table["count"] > 0, "item"])
    colours = part_colours(item for item in measure.items if item in seen)
    return stacked_chart(Heading(f"combat_{measure.name}", measure.label), shares, colours, "share")


def _bars(measure: Measure, table: pd.DataFrame, marks: Marks) -> Plot:
    shown, unit = (number, "") if measure.kind == "average" else (percent, "%")
    label, note = str(measure.kind), ""
    if len(measure.items) == 1:
        label += f" ({measure.items[0]})"
        rows = [
            Row(r["deck"], r["value"], shown(r["value"]), marks[r["deck"]]) for r in table.to_dict("records")
        ]
    elif measure.items and len(table) > MOST_BARS:
        note = "All decks together. Lines run from the lowest deck to the highest."
        rows = []
        for item, own in table.groupby("item", sort=False):
            value = own["count"].sum() / own["total"].sum()
            rows.append(
                Row(str(item), value, shown(value), Mark(FAINT), own["value"].min(), own["value"].max())
            )
    else:
        if measure.items:
            table = table.sort_values("item", key=lambda items: items.map(measure.items.index), kind="stable")
        else:
            table, note = _extremes(table)
        rows = [
            Row(r["item"], r["value"], shown(r["value"]), marks[r["deck"]], detail=r["deck"])
            for r in table.to_dict("records")
        ]
    return bar_chart(Heading(f"combat_{measure.name}", measure.label, note), rows, label, unit)


def _extremes(table: pd.DataFrame) -> tuple[pd.DataFrame, str]:
    common = table[table["total"] >= min(ENOUGH, table["total"].max())]
    ranked = common.sort_values("value", ascending=False, kind="stable")
    if len(ranked) <= MOST_BARS:
        return ranked, "" if len(ranked) == len(table) else "Those seldom seen are left out."
    # Those that never did anything are the ones to see, so they may take most of the room.
    lowest = min(max(int((ranked["value"] == 0).sum()), MOST_BARS // 2), MOST_BARS - 3)
    note = f"The {MOST_BARS - lowest} highest and the {lowest} lowest, of {len(ranked)}."
    return pd.concat([ranked[: MOST_BARS - lowest], ranked[-lowest:]]), note
