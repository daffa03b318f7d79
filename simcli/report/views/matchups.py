"""Many decks: each against the field, and the grid of matchups."""

from __future__ import annotations

import math
from collections.abc import Iterator

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import interval, percent
from simcli.report.blocks import Block, Grid, cell_text

# More decks than this do not fit side by side.
WIDEST_GRID = 11
MOST_MATCHUPS = 15
ALONE = (
    "Each deck is judged alone. 'check' judges many things at once, so it may call a narrow fail undecided."
)


def blocks(result: Result) -> Iterator[Block]:
    decks, matchups = result["decks"], result["matchups"]
    rows = [
        [row["deck"], percent(row["win_rate"]), interval(row["low"], row["high"]), cell_text(row["verdict"])]
        for row in decks.to_dict("records")
    ]
    note = ALONE if (decks["verdict"] == "fail").any() else ""
    yield Grid("Against the field", ["deck", "win rate", "95% interval", "verdict"], rows, note)
    names = list(decks["deck"])
    if len(names) < matchups["deck"].nunique():
        yield matchup_list("Matchups", matchups[matchups["deck"].isin(names)])
    elif len(names) > WIDEST_GRID:
        yield matchup_list("The most lopsided matchups", matchups.nlargest(MOST_MATCHUPS, "win_rate"))
    else:
        yield _matchup_grid(names, matchups)
    if len(names) > 2 and result["meta"]["share"].notna().any():
        yield meta_grid(result["meta"])


def meta_grid(meta: pd.DataFrame) -> Grid:
    rows = [
        [
            row["deck"],
            percent(row["share"], 0),
            f"{row['low'] * 100:.0f}–{row['high'] * 100:.0f}%",
            percent(row["win_rate_against_mix"]),
        ]
        for row in meta.to_dict("records")
    ]
    headers = ["deck", "share", "95% interval", "win rate against the mix"]
    note = "Where decks are close, a small lead takes a large share: read the intervals."
    return Grid("The meta: the mix of decks that no deck beats", headers, rows, note)


def matchup_list(title: str, matchups: pd.DataFrame) -> Grid:
    rows = [
        [row["deck"], row["opponent"], percent(row["win_rate"]), interval(row["low"], row["high"])]
        for row in matchups.sort_values("win_rate", ascending=False, kind="stable").to_dict("records")
    ]
    return Grid(title, ["deck", "opponent", "win rate", "95% interval"], rows)


def _matchup_grid(names: list[str], matchups: pd.DataFrame) -> Grid:
    rates = matchups.set_index(["deck", "opponent"])["win_rate"].to_dict()
    numbered = sum(max(len(name), 5) + 2 for name in names) + max(map(len, names)) > 100
    rows = [
        [
            f"{place}. {deck}" if numbered else deck,
            *(percent(rates.get((deck, other), math.nan)) for other in names),
        ]
        for place, deck in enumerate(names, 1)
    ]
    headers = [str(place) for place in range(1, len(names) + 1)] if numbered else names
    reach = (matchups["high"] - matchups["low"]).max() * 50
    note = "" if math.isnan(reach) else f"Each is good to about ± {reach:.1f} points."
    return Grid("Matchups: the row's win rate against the column", ["", *headers], rows, note)
