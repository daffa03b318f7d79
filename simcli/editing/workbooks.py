"""Changes cells of an .xlsx or .xlsm file in its own XML.

A library that loads and saves a workbook loses the parts that it does not know, and the stored result of
every formula. Here all else in the archive stays as it is.
"""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from xml.etree.ElementTree import fromstring
from xml.sax.saxutils import escape

from openpyxl.utils import column_index_from_string

from simcli.editing.changes import Change, Unwritable, cell_text
from simcli.editing.formulas import Spot, formulas_using
from simcli.inputs.cells import Placed, column_letters

_BOOK = "xl/workbook.xml"
_ROW = re.compile(r'<row\b[^>]*?\br="(\d+)"[^>]*?(?:/>|>.*?</row>)', re.DOTALL)
_CELL = re.compile(r'<c\b[^>]*?\br="([A-Z]+)\d+"[^>]*?(?:/>|>.*?</c>)', re.DOTALL)


def edited_workbook(content: bytes, changes: Sequence[Change], played: Collection[Spot]) -> bytes:
    """`played` are the cells that games read. None of them may be a formula that the changes would move."""
    if (
        not zipfile.is_zipfile(io.BytesIO(content))
        or _BOOK not in zipfile.ZipFile(io.BytesIO(content)).namelist()
    ):
        raise Unwritable("only .xlsx and .xlsm workbooks can be written: save it as one")
    source, copy = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    paths = dict(_sheet_paths(source))
    sheets: dict[str, _Sheet] = {}

    def sheet(name: str) -> _Sheet:
        return sheets.get(name) or sheets.setdefault(name, _Sheet(name, source.read(paths[name]).decode()))

    for change in changes:
        sheet(change.at.origin.sheet).make(change)
    for name, row, column in formulas_using(
        content, {spot for own in sheets.values() for spot in own.changed}
    ):
        if (name, row, column) in played:
            raise Unwritable(f"the formula in {name}!{column_letters(column)}{row} would change with it")
        sheet(name).forget_result(row, column)
    parts = {paths[name]: own.xml.encode() for name, own in sheets.items()}
    # Without this number, Excel works every formula out again as it opens the file.
    parts[_BOOK] = re.sub(rb' calcId="\d+"', b' calcId="0"', source.read(_BOOK))
    with zipfile.ZipFile(copy, "w") as archive:
        for member in source.infolist():
            archive.writestr(member, parts.get(member.filename) or source.read(member))
    return copy.getvalue()


def _sheet_paths(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    targets = {
        one.get("Id"): one.get("Target", "") for one in fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    }
    for sheet in fromstring(archive.read(_BOOK)).iterfind(".//{*}sheet"):
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        yield sheet.get("name", ""), posixpath.normpath(posixpath.join("/xl", targets[link]))[1:]


class _Sheet:
    """Rows count from 1 and columns from 0."""

    def __init__(self, name: str, xml: str) -> None:
        self.name, self.xml = name, xml
        self.changed: set[Spot] = set()
        if not _CELL.search(xml):
            raise Unwritable("its cells are stored in an unusual way: open it and save it again")

    def make(self, change: Change) -> None:
        at = change.at
        if change.kind == "put":
            self._put(at.line, at.column, change.value)
        elif change.kind == "drop":
            assert isinstance(change.value, list)
            for cell in (cell for cell in change.value if isinstance(cell, Placed)):
                self._put(cell.line, cell.column, None)
        else:
            self._add(
                at.line, change.value if isinstance(change.value, Mapping) else {at.column: change.value}
            )

    def _add(self, above: int, values: Mapping[int, object]) -> None:
        """Rows are never moved, since every reference to them would have to follow."""
        row = above + 1
        while any(spot[1] == row and self._is_filled(*spot[1:]) for spot in self.changed):
            row += 1
        if any(self._is_filled(row, column) for column in range(min(values), max(values) + 1)):
            raise Unwritable(f"row {row} of {self.name} is not free for a new entry")
        for column, value in values.items():
            self._put(row, column, value, like=self._cells(above).get(column, ""))

    def _put(self, row: int, column: int, value: object, like: str = "") -> None:
        name, old = f"{column_letters(column)}{row}", self._cells(row).get(column, like)
        if old is not like and re.search(r"<f\b", old):
            raise Unwritable(f"{self.name}!{name} holds a formula")
        style = found.group() if (found := re.search(r' s="\d+"', old.partition(">")[0])) else ""
        text = cell_text(value)
        if not text:
            cell = f'<c r="{name}"{style}/>'
        elif re.fullmatch(r"0|-?[1-9][0-9]*", text):
            cell = f'<c r="{name}"{style}><v>{text}</v></c>'
        else:
            cell = (
                f'<c r="{name}"{style} t="inlineStr"><is><t xml:space="preserve">{escape(text)}</t></is></c>'
            )
        self._write(row, column, cell)
        self.changed.add((self.name, row, column))

    def forget_result(self, row: int, column: int) -> None:
        """A stored number would now be wrong. Stored text stays, since it may be a card's printed text."""
        if 't="str"' not in (cell := self._cells(row)[column]):
            self._write(row, column, re.sub(r"<v>.*?</v>", "", cell))

    def _is_filled(self, row: int, column: int) -> bool:
        return bool(re.search(r"<(v|f|is)\b", self._cells(row).get(column, "")))

    def _cells(self, row: int) -> dict[int, str]:
        found = next((each.group() for each in _ROW.finditer(self.xml) if int(each[1]) == row), "")
        return {column_index_from_string(cell[1]) - 1: cell.group() for cell in _CELL.finditer(found)}

    def _write(self, row: int, column: int, cell: str) -> None:
        cells = "".join(text for _, text in sorted((self._cells(row) | {column: cell}).items()))
        later = next((each for each in _ROW.finditer(self.xml) if int(each[1]) >= row), None)
        start = end = later.start() if later else self.xml.index("</sheetData>")
        opening = f'<row r="{row}"'
        if later and int(later[1]) == row:
            opening, end = re.sub(r' spans="[^"]*"|/$', "", later.group().partition(">")[0]), later.end()
        self.xml = f"{self.xml[:start]}{opening}>{cells}</row>{self.xml[end:]}"
        # The sheet's stated extent is optional, and may now be too small.
        self.xml = re.sub(r"<dimension\b[^>]*/>", "", self.xml, count=1)
