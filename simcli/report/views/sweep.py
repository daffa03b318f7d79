"""Each value's win rates, or a grid's distances from the target, and the closest value on fresh seeds."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import NO_VALUE, interval, number, percent, written
from simcli.report.blocks import Block, Grid, cell_text

MOST_DECKS = 8
DISTANCE = (
    "distance: how far the decks are from the middle of the target, in points; a wide miss counts for more."
)
IN_MIRRORS = "starter in mirrors", "how often whoever starts wins, as the first_player target measures it."
BETWEEN_DECKS = (
    "starter, unlike decks",
    "how often whoever starts wins these games. The first_player target is for mirror matches.",
)


def blocks(result: Result) -> Iterator[Block]:
    mirrors = result.details["target"] == "first_player"
    rate = "the starter's win rate in each mirror" if mirrors else "win rates against the field"
    values = result["values"]
    yield _grid(values) if "path2" in values else _curve(result["sweep"], values, rate)
    if len(closest := result["closest"]):
        rows = [
            [
                row["deck"],
                percent(row["win_rate"]),
                interval(row["low"], row["high"]),
                cell_text(row["verdict"]),
            ]
            for row in closest.to_dict("records")
        ]
        yield Grid(
            f"The closest, on fresh seeds: {rate}", ["deck", "win rate", "95% interval", "verdict"], rows
        )


def _curve(sweep: pd.DataFrame, values: pd.DataFrame, rate: str) -> Grid:
    """Of many decks, those that moved most."""
    rates = {str(deck): own["win_rate"].tolist() for deck, own in sweep.groupby("deck", sort=False)}
    decks = list(rates)
    if len(decks) > MOST_DECKS:
        decks = sorted(decks, key=lambda deck: min(rates[deck]) - max(rates[deck]))[:MOST_DECKS]
    has_mirrors = values["mirror_first_player_win_rate"].notna().any()
    rows = [
        [
            written(row["value"]),
            *(percent(rates[deck][place]) for deck in decks),
            _distance(row["distance"]),
            percent(row["mirror_first_player_win_rate" if has_mirrors else "first_player_win_rate"]),
            number(row["length"]),
            "closest" if row["closest"] else "",
        ]
        for place, row in enumerate(values.to_dict("records"))
    ]
    reach = (sweep["high"] - sweep["low"]).max() * 50
    note = "" if pd.isna(reach) else f"Each rate is good to about ± {reach:.1f} points. {DISTANCE}"
    starter, meaning = IN_MIRRORS if has_mirrors else BETWEEN_DECKS
    headers = ["value", *decks, "distance", starter, "length", ""]
    return Grid(f"{values['path'].iloc[0]}: {rate}", headers, rows, f"{note} {starter}: {meaning}".strip())


def _grid(values: pd.DataFrame) -> Grid:
    rows: dict[str, list[str]] = {}
    for row in values.to_dict("records"):
        cell = _distance(row["distance"]) + ("*" if row["closest"] else "\N{NO-BREAK SPACE}")
        rows.setdefault(written(row["value"]), []).append(cell)
    across = dict.fromkeys(map(written, values["value2"].tolist()))
    title = f"Distance from the target: {values['path'].iloc[0]} down, {values['path2'].iloc[0]} across"
    return Grid(
        title,
        ["", *across],
        [[value, *cells] for value, cells in rows.items()],
        f"* is the closest. {DISTANCE}",
    )


def _distance(distance: float) -> str:
    return NO_VALUE if pd.isna(distance) else f"{distance * 100:.1f}"
