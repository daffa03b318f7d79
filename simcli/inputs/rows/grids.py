"""Rows of cells from a separated text file."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from simcli.inputs.errors import Fault, InputError
from simcli.inputs.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab"}
HEADER_SEARCH_ROWS = 50
_END = "\0"

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty, each with its number. `sheet` is empty for a text file."""

    file: str
    form: str
    rows: list[Line]
    sheet: str = ""

    @property
    def source(self) -> str:
        return f"{self.file}#{self.sheet}" if self.sheet else self.file

    def place(self, row: int, column: int = 0) -> str:
        return f"{self.source}!{column_letters(column)}{row}" if self.sheet else f"{self.file}:{row}"


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _too_large(where: str) -> InputError:
    message = (
        f"this sheet is larger than the limit of {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns or "
        f"{MOST_CELLS:,} cells: remove what is not cards"
    )
    return InputError(Fault(message, where, "limit"))


def check_extent(rows: int, columns: int, where: str) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise _too_large(where)


def read_grid(text: str, file: str, encoding: str, is_header: Callable[[str], bool]) -> Grid:
    """`is_header` recognises a header cell, which is the best evidence for a separator."""
    if text.count("\n") > 20 * MOST_ROWS:
        raise _too_large(file)
    if declared := re.match(r'"?sep=([^\n])"?[,;\t]*(?=\n|$)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
        if separator not in (*SEPARATORS, "|"):
            raise InputError(Fault("the separator must be a comma, a semicolon or a tab", f"{file}:1"))
    else:
        separator = max(SEPARATORS, key=lambda option: _evidence(text[:100_000], option, is_header))
    if text.count(separator) > MOST_CELLS:
        raise _too_large(file)
    rows: list[Line] = []
    last = 0
    try:
        # The added line comes back as a row of its own, unless an open quote swallows it.
        for last, cells in _rows(f"{text}\n{_END}", separator):
            check_extent(len(rows), len(cells), f"{file}:{last}")
            rows.append((last, cells))
    except csv.Error:
        message = (
            f"a cell after this line has over {csv.field_size_limit():,} characters: is a quote left open?"
        )
        raise InputError(Fault(message, f"{file}:{max(last, 1)}", "limit")) from None
    if rows.pop()[1] != [_END]:
        raise InputError(Fault('a quote (") opens in this row and never closes: close it', f"{file}:{last}"))
    return Grid(file, f"{SEPARATORS.get(separator, 'bar')}-separated, {encoding}", rows)


def _rows(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    has_guards = re.search(r"'[=+@-]|=\"", text) is not None
    line = 1
    for cells in reader:
        if any(cells) and any(stripped := list(map(str.strip, cells))):
            yield line, list(map(_unguarded, stripped)) if has_guards else stripped
        line = reader.line_num + 1


def guarded(cell: str) -> str:
    """A spreadsheet takes this as text, never as a formula."""
    return f"'{cell}" if re.match(r"'*[=+@-]", cell) and not re.fullmatch(r"-[0-9]+", cell) else cell


def _unguarded(cell: str) -> str:
    if cell.startswith("'") and re.match(r"'+[=+@-]", cell):
        return cell[1:]
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2 else cell


def _evidence(text: str, separator: str, is_header: Callable[[str], bool]) -> tuple[int, int, int]:
    rows = [cells[:MOST_COLUMNS] for _, cells in islice(_rows(text, separator), HEADER_SEARCH_ROWS)]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    width, alike = widths.most_common(1)[0] if widths else (0, 0)
    headers = max((len(set(filter(is_header, cells))) for cells in rows if len(cells) > 1), default=0)
    return headers if headers > 1 else 0, alike, width
