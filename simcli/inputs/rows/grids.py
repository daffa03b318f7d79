"""Rows of cells from a separated text file or a Markdown table."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from simcli.inputs.cells import Origin, Text
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.limits import MOST_CARDS, MOST_CELLS, MOST_COLUMNS, MOST_ROWS

SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "bar"}
HEADER_SEARCH_ROWS = 50
# The line under the headers of a Markdown table.
TABLE_RULE = re.compile(r"(?m)^(?=.*\|)(?=.*--)[-|: ]+$")
_END = "\0"

Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Grid:
    """The rows that are not empty, all as wide as the widest. `widths` has each line's own."""

    origin: Origin
    form: str
    rows: list[list[Text]]
    widths: dict[int, int] = field(default_factory=dict)


def grid_of(origin: Origin, form: str, lines: list[Line]) -> Grid:
    width = max((len(cells) for _, cells in lines), default=0)
    check_extent(len(lines), width, origin.source)
    if len(lines) > MOST_CARDS + HEADER_SEARCH_ROWS:
        raise too_many_cards(origin.source)
    rows = [
        [
            Text(cell).at(origin, line, column)
            for column, cell in enumerate(cells + [""] * (width - len(cells)))
        ]
        for line, cells in lines
    ]
    return Grid(origin, form, rows, {line: len(cells) for line, cells in lines})


def too_many_cards(where: str) -> InputError:
    return InputError(Fault(f"this is more than the limit of {MOST_CARDS:,} cards", where, "limit"))


def _too_large(where: str) -> InputError:
    message = (
        f"this sheet is larger than the limit of {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns or "
        f"{MOST_CELLS:,} cells: remove what is not cards"
    )
    return InputError(Fault(message, where, "limit"))


def check_extent(rows: int, columns: int, where: str) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise _too_large(where)


def markdown_grid(lines: Iterable[tuple[int, str]], origin: Origin) -> Grid:
    """A line outside the table is kept clear of its columns, which follow the first bar."""
    rows = []
    for number, line in lines:
        if line.strip("| \t") and not TABLE_RULE.match(line):
            cells = re.split(r"(?<!\\)\|", "|" + line.strip().removeprefix("|")) if "|" in line else [line]
            texts = (re.sub(r"<br ?/?>", "\n", cell.replace("\\|", "|")) for cell in cells)
            rows.append((number, [text.strip().strip("*`") for text in texts]))
    return grid_of(origin, f"Markdown, {origin.encoding}", rows)


def read_grid(text: str, origin: Origin, is_header: Callable[[str], bool]) -> Grid:
    """`is_header` recognises a header cell, which is the best evidence for a separator."""
    file = origin.file
    if text.count("\n") > 20 * MOST_ROWS or max(map(text.count, SEPARATORS)) > MOST_CELLS:
        raise _too_large(file)
    if declared := re.match(r'"?sep=([^\n])"?[,;\t]*(?=\n|$)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
        if separator not in SEPARATORS:
            raise InputError(Fault("the separator must be a comma, a semicolon, a tab or a bar", f"{file}:1"))
    elif TABLE_RULE.search(text):
        return markdown_grid(enumerate(text.split("\n"), 1), origin)
    else:
        separator = max(SEPARATORS, key=lambda option: _evidence(text[:100_000], option, is_header))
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
    form = f"{SEPARATORS[separator]}-separated, {origin.encoding}"
    return grid_of(replace(origin, separator=separator), form, rows)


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
