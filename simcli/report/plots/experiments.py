"""Plots of experiments: card impact, before and after, sweeps, and players."""

from __future__ import annotations

from collections.abc import Iterator
from numbers import Real

from simcli.analysis.frames import pd
from simcli.analysis.wording import percent, points
from simcli.inputs.scenario import Band
from simcli.report.blocks import cell_text
from simcli.report.document import Plot
from simcli.report.plots.canvas import Heading
from simcli.report.plots.heat import heat_map
from simcli.report.plots.inside import MOST_LINES
from simcli.report.plots.lines import Line, line_chart
from simcli.report.plots.outcomes import INTERVALS, Marks
from simcli.report.plots.palette import FAINT, SLATE, Mark
from simcli.report.plots.rows import Row, interval_chart

MOST_CHANGES, MOST_GRIDS = 16, 6
CLEAR_OR_NOT: dict[str, Mark | str] = {"a clear effect": Mark(), "could be luck": Mark(hollow=True)}


def impact(table: pd.DataFrame, marks: Marks, heading: Heading) -> Plot:
    """The table's `delta` is the change when a card is taken out, and what the card adds is its opposite."""
    several = table["deck"].nunique() > 1
    rows = [
        Row(
            f"{row['card']} ×{row['copies']}",
            -row["delta"],
            points(0.0 - row["delta"]),
            _sure(marks[row["deck"]], row["significant"]),
            -row["high"],
            -row["low"],
            detail=row["deck"] if several else "",
        )
        for row in table.to_dict("records")
    ]
    return interval_chart(heading, rows, "points of win rate added", "points", even=0, key=CLEAR_OR_NOT)


def impact_by_deck(table: pd.DataFrame, marks: Marks) -> Iterator[Plot]:
    """Files are numbered, since a deck's name need not be a file's."""
    for place, (deck, own) in enumerate(table.groupby("deck"), 1):
        note = f"Against the same deck with that card replaced. {INTERVALS}"
        name = f"impact_{place}" if table["deck"].nunique() > 1 else "impact"
        yield impact(
            own.sort_values("delta", kind="stable"),
            marks,
            Heading(name, f"What each card adds to {deck}", note),
        )


def impact_extremes(most: pd.DataFrame, least: pd.DataFrame, marks: Marks) -> Iterator[Plot]:
    note = f"Against the same deck with that card replaced. {INTERVALS}"
    for end, cards in (("most", most), ("least", least)):
        if len(cards):
            yield impact(cards, marks, Heading(f"impact_{end}", f"The cards that add the {end}", note))


def _sure(mark: Mark, significant: object) -> Mark:
    return Mark(mark.colour, mark.shape, hollow=significant is not True)


def before_and_after(changes: pd.DataFrame, marks: Marks, target: Band | None) -> Iterator[Plot]:
    field = changes[changes["opponent"].isna()]
    if len(field):
        rows = [
            Row(
                row["deck"],
                row["after"],
                f"{percent(row['before'])} → {percent(row['after'])}",
                marks[row["deck"]],
                row.get("after_low", float("nan")),
                row.get("after_high", float("nan")),
                row["before"],
            )
            for row in field.to_dict("records")
        ]
        heading = Heading(
            "before_and_after", "Before and after, against the field", "Thin lines are 95% intervals, after."
        )
        key: dict[str, Mark | str] = {"before": Mark(hollow=True), "after": Mark()}
        yield interval_chart(heading, rows, "win rate", even=0.5, target=target, key=key)
    # Each matchup is shown once, from the side that gained.
    gains = (
        changes.dropna(subset=["opponent", "delta"])
        .query("delta > 0")
        .sort_values("delta", ascending=False, kind="stable")
    )
    if len(gains):
        rows = [
            Row(
                row["deck"],
                row["delta"],
                points(row["delta"]),
                _sure(marks[row["deck"]], row["significant"]),
                row["low"],
                row["high"],
                detail=f"against {row['opponent']}",
            )
            for row in gains[:MOST_CHANGES].to_dict("records")
        ]
        heading = Heading(
            "changes", "The matchups that moved most", f"From the side that gained. {INTERVALS}"
        )
        yield interval_chart(
            heading, rows, "change in points of win rate", "points", even=0, key=CLEAR_OR_NOT
        )


def sweep_curve(sweep: pd.DataFrame, marks: Marks, rate: str, target: Band | None) -> Plot:
    values = list(dict.fromkeys(sweep["value"]))
    numeric = all(isinstance(value, Real) and not isinstance(value, bool) for value in values)
    swing = sweep.groupby("deck")["win_rate"].agg(lambda rates: rates.max() - rates.min())
    named = set(swing.index if len(swing) <= MOST_LINES else swing.nlargest(3).index)
    lines = []
    for deck, own in sweep.groupby("deck"):
        placed = own.assign(x=own["value"] if numeric else own["value"].map(values.index)).sort_values("x")
        x, y, low, high = (placed[column].tolist() for column in ("x", "win_rate", "low", "high"))
        if deck in named:
            lines.append(Line(str(deck), marks.get(str(deck), Mark()), x, y, low, high))
        else:
            lines.append(Line("", Mark(FAINT), x, y, in_background=True))
    others = " Grey lines are the decks that move less." if len(named) < len(swing) else ""
    path = sweep["path"].iloc[0]
    heading = Heading("sweep", f"What {path} does", f"Bands are 95% intervals.{others}")
    ticks = [] if numeric else list(map(cell_text, values))
    return line_chart(heading, lines, (path, rate), ("", "%"), even=0.5, target=target, ticks=ticks)


def sweep_grids(sweep: pd.DataFrame, rate: str) -> Iterator[Plot]:
    """A grid for each of the decks that the two values move most."""
    table = sweep.assign(value=sweep["value"].map(cell_text), value2=sweep["value2"].map(cell_text))
    rows, columns = (list(dict.fromkeys(table[column])) for column in ("value", "value2"))
    swing = table.groupby("deck")["win_rate"].agg(lambda rates: rates.max() - rates.min())
    for place, deck in enumerate(swing.fillna(0).nlargest(MOST_GRIDS).index, 1):
        own = table[table["deck"] == deck]
        rates = {(row["value"], row["value2"]): row["win_rate"] for row in own.to_dict("records")}
        reach = (own["high"] - own["low"]).max() * 50
        note = "" if pd.isna(reach) else f"Each is good to ± {reach:.1f} points."
        heading = Heading("sweep" if place == 1 else f"sweep_{place}", f"{deck}: {rate}", note)
        yield heat_map(heading, rows, columns, rates, (own["path"].iloc[0], own["path2"].iloc[0]))


def ladder(table: pd.DataFrame) -> Plot:
    rows = [
        Row(
            row["player"],
            row["win_rate"],
            percent(row["win_rate"]),
            Mark(SLATE),
            row["low"],
            row["high"],
            detail=f"against {row['opponent']}",
        )
        for row in table.to_dict("records")
    ]
    return interval_chart(Heading("ladder", "Do better players win?", INTERVALS), rows, "win rate", even=0.5)


def sensitivity(table: pd.DataFrame, marks: Marks, target: Band | None) -> Iterator[Plot]:
    """Intervals for each deck where they fit on a page, and a grid where they do not."""
    decks, players = (list(dict.fromkeys(table[column])) for column in ("deck", "player"))
    if len(decks) > MOST_LINES:
        rates = {(row["deck"], row["player"]): row["win_rate"] for row in table.to_dict("records")}
        reach = (table["high"] - table["low"]).max() * 50
        note = f"Win rate against the field, ± {reach:.0f} points or better."
        heading = Heading("sensitivity", "Each deck in other hands", note)
        yield heat_map(heading, decks, players, rates, ("deck", "player"))
        return
    lines = []
    for place, deck in enumerate(sorted(decks)):
        own = table[table["deck"] == deck]
        # Side by side, so that no interval hides another.
        x = [players.index(player) + (place - (len(decks) - 1) / 2) * 0.09 for player in own["player"]]
        y, low, high = (own[column].tolist() for column in ("win_rate", "low", "high"))
        lines.append(Line(deck, marks[deck], x, y, low, high))
    heading = Heading("sensitivity", "Each deck in other hands", "Pale bars are 95% intervals.")
    labels = ("player of both decks", "win rate against the field")
    names = [player.partition(":")[0] for player in players]
    ticks = names if len(set(names)) == len(players) else players
    yield line_chart(heading, lines, labels, ("", "%"), even=0.5, target=target, ticks=ticks)
