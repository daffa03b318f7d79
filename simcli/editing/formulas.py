"""Which formulas of a workbook depend on which cells."""

from __future__ import annotations

import io
from collections.abc import Collection, Iterator
from typing import Any

import openpyxl
from openpyxl.formula import Tokenizer
from openpyxl.utils import range_boundaries

# A sheet's name, a row from 1 and a column from 0.
Spot = tuple[str, int, int]
# A sheet's name, and its rows and columns.
Area = tuple[str, range, range]
_ALL = 2**21


def formulas_using(content: bytes, changed: Collection[Spot]) -> list[Spot]:
    """At any remove."""
    book = openpyxl.load_workbook(io.BytesIO(content), keep_links=False)
    formulas = {
        (sheet.title, cell.row, cell.column - 1): list(_areas(book, sheet, cell.row, cell.value))
        for sheet in book.worksheets
        for cells in sheet.iter_rows()
        for cell in cells
        if cell.data_type == "f"
    }
    found: list[Spot] = []
    while changed:
        changed = [
            spot
            for spot, areas in formulas.items()
            if any(
                sheet == name and row in rows and column in columns
                for name, rows, columns in areas
                for sheet, row, column in changed
            )
        ]
        found += changed
        for spot in changed:
            del formulas[spot]
    return found


def _areas(book: Any, sheet: Any, row: int, formula: Any) -> Iterator[Area]:
    """A reference that is no plain range, such as a table's `[@Cost]`, is taken to mean the formula's row."""
    for token in Tokenizer(str(getattr(formula, "text", formula))).items:
        if token.subtype == token.RANGE:
            named = sheet.defined_names.get(token.value) or book.defined_names.get(token.value)
            name, _, cells = (named.value if named else token.value).rpartition("!")
            try:
                left, top, right, bottom = range_boundaries(cells.replace("$", ""))
            except ValueError:
                yield sheet.title, range(row, row + 1), range(_ALL)
            else:
                rows, columns = range(top or 1, (bottom or _ALL) + 1), range((left or 1) - 1, right or _ALL)
                yield name.strip("'").replace("''", "'") or sheet.title, rows, columns
