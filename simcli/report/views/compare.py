"""What was edited, and each deck and matchup before and after."""

from __future__ import annotations

from collections.abc import Iterator, Sized

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import NO_VALUE, counted, percent, points, span, written
from simcli.report.blocks import Block, Grid, Paragraph

MOST_ROWS = 20
LEAST_SHOWN = 0.001
MEASURES = {"first_player": "Starter wins, unlike decks", "draws": "Draws", "unfinished": "Unfinished"}


def blocks(result: Result) -> Iterator[Block]:
    changes = result["changes"]
    if notes := [f"- {note}" for note in result["notes"]["note"].unique()]:
        yield Paragraph("\n".join(["Edits:", *notes[:MOST_ROWS], _more(notes, "edit", "notes")]).strip())
    field, matchups = changes[changes["opponent"].isna()], changes[changes["opponent"].notna()]
    if len(field) > 2:
        yield changes_grid("Against the field", field)
    # A matchup is shown once, from the side of the deck that moved more against the field.
    place = field.set_index("deck")["delta"].abs().rank(ascending=False, method="first", na_option="bottom")
    once = matchups[matchups["deck"].map(place) < matchups["opponent"].map(place)]
    yield changes_grid("Matchups", once.sort_values(["touched", "p"], ascending=[False, True], kind="stable"))
    yield _overall_grid(result["overall"], result["pace"])


def edits_grid(edits: pd.DataFrame) -> Grid:
    rows = [[NO_VALUE if cell is None else written(cell) for cell in row] for row in edits.to_numpy()]
    return Grid("Edits", ["path", "before", "after"], rows[:MOST_ROWS], _more(rows, "edit", "edits"))


def changes_grid(title: str, changes: pd.DataFrame) -> Grid:
    names = ["deck", "opponent"] if changes["opponent"].notna().any() else ["deck"]
    rows = [
        [
            *(row[name] for name in names),
            percent(row["before"]),
            percent(row["after"]),
            points(row["delta"]),
            span(row["low"], row["high"]) if row["touched"] else NO_VALUE,
            "moved" if row["significant"] else "" if row["touched"] else "not touched",
        ]
        for row in changes.to_dict("records")
    ]
    headers = [*names, "before", "after", "change", "95% interval", ""]
    return Grid(title, headers, rows[:MOST_ROWS], _more(rows, "row", "changes"))


def _more(rows: Sized, noun: str, table: str) -> str:
    hidden = len(rows) - MOST_ROWS
    return f"--table {table} has {counted(hidden, f'more {noun}')}." if hidden > 0 else ""


def _overall_grid(overall: pd.DataFrame, pace: pd.DataFrame) -> Grid:
    rows = [
        [
            MEASURES[row["measure"]],
            percent(row["before"]),
            percent(row["after"]),
            points(row["delta"]),
            span(row["low"], row["high"]),
        ]
        for row in overall.dropna(subset="delta").to_dict("records")
        if max(row["before"], row["after"]) >= LEAST_SHOWN
    ]
    before, after, difference, low, high = pace.iloc[0]
    reach = NO_VALUE if pd.isna(low) else f"{low:+.2f} to {high:+.2f}"
    rows.append(["Mean length", f"{before:.2f}", f"{after:.2f}", f"{difference:+.2f}", reach])
    note = "The first_player target is for mirror matches, which check plays, and so does a sweep of a rule."
    return Grid("The game as a whole", ["", "before", "after", "change", "95% interval"], rows, note)
