"""Changes separated sheets, Markdown tables and deck lists, and leaves every other character as it is."""

from __future__ import annotations

import codecs
import re
from collections.abc import Mapping, Sequence

from simcli.editing.changes import Change, Unwritable, cell_text, renumbered
from simcli.editing.documents import edited_document
from simcli.inputs.rows.grids import guarded

# With these, the mark at the start of a file stays in its text, and so goes back as it was.
_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32-le", codecs.BOM_UTF32_BE: "utf-32-be", codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be",
}  # fmt: skip
_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


def edited_text(content: bytes, changes: Sequence[Change]) -> bytes:
    marked = (name for mark, name in _MARKED.items() if content.startswith(mark))
    encoding = next(marked, changes[0].at.origin.encoding)
    whole = content.decode(encoding)
    text = whole.lstrip("\ufeff")
    newline = found.group() if (found := _LINE_END.search(text)) else "\n"
    if any(change.at.path for change in changes):
        edited = edited_document(text, changes, newline)
    else:
        edited = _edited_rows(text, changes, newline)
    try:
        return (whole.removesuffix(text) + edited).encode(encoding)
    except UnicodeEncodeError as error:
        letter = error.object[error.start]
        raise Unwritable(f"its encoding, {encoding}, has no '{letter}': save it as UTF-8") from None


def _edited_rows(text: str, changes: Sequence[Change], newline: str) -> str:
    starts = [0, *(end.end() for end in _LINE_END.finditer(text))]
    separator = changes[0].at.origin.separator
    for line in sorted({change.at.line for change in changes}, reverse=True):
        own = [change for change in changes if change.at.line == line]
        start = starts[line - 1]
        cells, joint = _cells(text, start, separator, is_table=any(_in_table(change) for change in own))
        end = start + len(joint.join(cells))
        added = [_new_row(change.value, cells, joint) for change in own if change.kind == "add"]
        for change in (change for change in own if change.kind == "put"):
            _put(cells, change, separator, joint)
        rows = [*([] if any(change.kind == "drop" for change in own) else [joint.join(cells)]), *added]
        if not rows and (line_end := _LINE_END.match(text, end)):
            end = line_end.end()
        text = text[:start] + newline.join(rows) + text[end:]
    return text


def _in_table(change: Change) -> bool:
    """A cell of a Markdown table, whose columns count from 1."""
    return not change.at.origin.separator and change.at.column > 0


def _cells(text: str, start: int, separator: str, is_table: bool) -> tuple[list[str], str]:
    """The row that begins at `start`, as it is written, and what joins its cells."""
    if not separator:
        line = _LINE_END.split(text[start:], 1)[0]
        if is_table and not line.lstrip().startswith("|"):
            raise Unwritable("the rows of this table do not start with a bar")
        return (re.split(r"(?<!\\)\|", line), "|") if is_table else ([line], "")
    cell = re.compile(rf' *(?:"(?:[^"]|"")*")?[^{re.escape(separator)}\r\n]*')
    cells = []
    while found := cell.match(text, start):
        cells.append(found.group())
        if not text.startswith(separator, found.end()):
            break
        start = found.end() + 1
    return cells, separator


def _put(cells: list[str], change: Change, separator: str, joint: str) -> None:
    cells += [""] * (change.at.column + 1 - len(cells))
    written = cells[change.at.column]
    new = renumbered(written, change.before, change.after)
    if new is None and separator:
        new = _quoted(change.after, separator, always=written.lstrip().startswith('"'))
    elif new is None:
        new = f" {_in_bars(change.after)} " if joint else change.after
    cells[change.at.column] = new


def _new_row(value: object, above: Sequence[str], joint: str) -> str:
    if not isinstance(value, Mapping):
        return cell_text(value)
    cells = [cell_text(value.get(column)) for column in range(max(len(above), max(value) + 1))]
    if joint == "|" and not above[0].strip():
        return "|".join(f" {_in_bars(cell)} " for cell in cells).strip()
    return joint.join(_quoted(cell, joint, always=False) for cell in cells)


def _quoted(cell: str, separator: str, always: bool) -> str:
    cell = guarded(cell)
    return '"' + cell.replace('"', '""') + '"' if always or set(cell) & {separator, *'"\r\n'} else cell


def _in_bars(cell: str) -> str:
    return cell.replace("|", "\\|").replace("\n", "<br>")
