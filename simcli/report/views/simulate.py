"""One matchup: win rates, who started, length, endings, and the game's headline curves and measures."""

from __future__ import annotations

import math
from collections.abc import Iterator

from simcli.analysis.frames import pd
from simcli.analysis.rates import Estimate
from simcli.analysis.result import Result
from simcli.analysis.wording import NO_VALUE, give_or_take, interval, number, percent
from simcli.kernel.spec import GameSpec
from simcli.report.blocks import Block, Grid, Paragraph

CURVE_POINTS = 9
MOST_ITEMS = 8


def blocks(result: Result) -> Iterator[Block]:
    assert result.scenario is not None
    spec = result.scenario.spec
    yield _win_rates(result["matchups"])
    yield Paragraph(f"{_first_player(result['first_player'])}\n{_length(result['length'], spec)}")
    yield _endings(result["endings"])
    yield from _curves(result["curves"], spec, last_turn_share=0.1)
    yield from _combat(result["combat"], spec)


def _win_rates(matchups: pd.DataFrame) -> Grid:
    counts = ["wins", "losses", "draws", "unfinished"]
    rows = [
        [
            row["deck"],
            percent(row["win_rate"]),
            interval(row["low"], row["high"]),
            *(number(row[c]) for c in counts),
        ]
        for row in matchups.to_dict("records")
    ]
    return Grid("Win rates", ["deck", "win rate", "95% interval", *counts], rows)


def _first_player(table: pd.DataFrame) -> str:
    row = table.to_dict("records")[0]
    text = f"First player: wins {give_or_take(Estimate(row['win_rate'], row['low'], row['high']))}."
    if row["deck"] == row["opponent"]:
        return text
    starts = f"{text} {row['deck']} starts {percent(row['deck_starts'] / row['games'], 0)} of games"
    first, second = row["deck_win_rate_first"], row["deck_win_rate_second"]
    if math.isnan(first + second):
        return f"{starts}."
    return f"{starts}, and wins {percent(first)} first, {percent(second)} second."


def _length(table: pd.DataFrame, spec: GameSpec) -> str:
    row = table.to_dict("records")[0]
    return (
        f"Length: {row['mean']:.1f} {spec.turn_name}s on average. Eight games in ten last {row['p10']} to "
        f"{row['p90']}, and the longest {row['max']}."
    )


def _endings(endings: pd.DataFrame) -> Grid:
    rows = endings.to_dict("records")
    return Grid(
        "Endings",
        ["ending", "share", f"won by {rows[0]['deck']}", f"won by {rows[0]['opponent']}", "example game"],
        [
            [
                row["ending"],
                percent(row["share"]),
                number(row["wins"]),
                number(row["losses"]),
                str(row["example"]),
            ]
            for row in rows
        ],
    )


def _curves(curves: pd.DataFrame, spec: GameSpec, last_turn_share: float) -> Iterator[Grid]:
    if curves.empty:
        return
    common = curves[curves["games"] >= last_turn_share * curves["games"].max()]
    last = int(common["turn"].max())
    turns = range(1, last + 1, math.ceil(last / CURVE_POINTS))
    rows = []
    for curve in (curve for curve in spec.curves if curve.headline):
        for place, (deck, own) in enumerate(
            curves[curves["measure"] == curve.name].groupby("deck", sort=False)
        ):
            means = own.set_index("turn")["mean"].reindex(turns)
            cells = [percent(mean, 0) if curve.percent else _mean(mean) for mean in means]
            rows.append(["" if place else curve.label, str(deck), *cells])
    running = curves.groupby("turn")["games"].max().reindex(turns) / curves["games"].max()
    rows.append(["Games still running", "", *(percent(share, 0) for share in running)])
    title = f"{spec.title} curves: the average on each of a deck's own {spec.turn_name}s"
    yield Grid(title, ["", "deck", *map(str, turns)], rows)


def _mean(value: float) -> str:
    return NO_VALUE if math.isnan(value) else f"{value:.{0 if abs(value) >= 100 else 1}f}"


def _combat(combat: pd.DataFrame, spec: GameSpec) -> Iterator[Grid]:
    decks = list(combat["deck"].unique())
    rows = []
    for measure in (measure for measure in spec.measures if measure.headline):
        own = combat[combat["measure"] == measure.name]
        values = own.set_index(["item", "deck"])["value"].to_dict()
        shown = number if measure.kind == "average" else percent
        items = own["item"].unique()
        if not measure.items:
            items = own.groupby("item")["total"].sum().nlargest(MOST_ITEMS).index.to_numpy()
        for place, item in enumerate(items):
            cells = [shown(values.get((item, deck), math.nan)) for deck in decks]
            rows.append(["" if place else measure.label, item, *cells])
    if rows:
        yield Grid("Combat outcomes", ["", "", *decks], rows)
