"""What a result looks like to people, before it becomes terminal text or Markdown."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from simcli.analysis import wording
from simcli.analysis.frames import pd

RATE_COLUMNS = re.compile(r"(.*_)?share|detectable|(peer_)?worth|(before|after)(_low|_high)?|.*_rate.*")
# In the tables of a rating. `low` and `high` are too, where they do not bound a price.
POINTS_COLUMNS = re.compile(r"(.*_)?worth|.*_(low|high)|extra|margin")


@dataclass(frozen=True)
class Paragraph:
    """`style` is "" for plain text, "answer", "aside", "verbatim", or "command" under what it follows."""

    text: str
    style: str = ""


@dataclass(frozen=True)
class Grid:
    """A table of finished text. Columns of figures are aligned to the right."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    def is_figures(self, column: int) -> bool:
        cells = [row[column] for row in self.rows if row[column] not in ("", wording.NO_VALUE)]
        return all(re.match(r"[-+<>]?\d[^A-Za-z]*(to[^A-Za-z]*)?$", cell) for cell in cells)


Block: TypeAlias = Paragraph | Grid


def cell_text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    if pd.isna(value):
        return wording.NO_VALUE
    if isinstance(value, bool):
        return "yes" if value else "no"
    return wording.number(value) if isinstance(value, int | float) else str(value)


def whole_table(name: str, table: pd.DataFrame) -> Grid:
    """Any table in full, under its own column names, with rates as percentages and changes as points."""
    is_change = "delta" in table
    is_rating = name in ("ratings", "pairs", "prices")
    in_points = [
        column
        for column in table
        if is_rating
        and (POINTS_COLUMNS.fullmatch(str(column)) or (column in ("low", "high") and "price" not in table))
    ]
    has_rates = is_change or "win_rate" in table or "share" in table

    def text(column: str, value: Any) -> str:
        if column in ("example", "game", "seed") and isinstance(value, int):
            return str(value)
        if isinstance(value, float) and not math.isnan(value):
            if column in in_points or (is_change and column in ("delta", "low", "high")):
                return wording.points(value)
            if column in ("p", "q"):
                return "<0.001" if value < 0.001 else f"{value:.3f}"
            if RATE_COLUMNS.fullmatch(column) and (is_change or column not in ("before", "after")):
                return wording.percent(value)
            if has_rates and column in ("low", "high"):
                return wording.percent(value)
            if column in ("value", "low", "high") and abs(value) < 1 and value:
                return f"{value:.3f}"
        return cell_text(value)

    rows = [[text(str(column), value) for column, value in row.items()] for row in table.to_dict("records")]
    note = "delta, low and high are in points." if is_change else ""
    return Grid(name, list(table.columns), rows, "Worths are in points of win rate." if is_rating else note)
