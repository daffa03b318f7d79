"""Looks inside a workbook before it is read: for sizes past the limits, and for cells that lost their value.

The reading library lays a sheet out in full, and gives a blank for an error or a formula with no stored
result. A blank often means 0 or a default, so those cells have to be told from it.
"""

from __future__ import annotations

import io
import posixpath
import re
import struct
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from xml.parsers import expat

from simcli.inputs.errors import Fault, InputError
from simcli.inputs.limits import LARGEST_UNPACKED_WORKBOOK, MEGABYTE
from simcli.inputs.rows.grids import check_extent

# Rows and columns count from 0.
Cells = list[tuple[int, int]]
Attributes = dict[str, str]

_XLS_SHEET_START = b"\x09\x08\x10\x00\x00\x06\x10\x00"
_XLS_END, _XLS_FORMULA, _XLS_FLAG_OR_ERROR = 0x000A, 0x0006, 0x0205


def _too_large(label: str) -> InputError:
    message = (
        f"unpacked, this workbook is larger than the limit of {LARGEST_UNPACKED_WORKBOOK // MEGABYTE} MB: "
        "save only the sheets that hold cards"
    )
    return InputError(Fault(message, label, "limit"))


def scan_zipped(content: bytes, label: str) -> dict[str, Cells]:
    """The cells without a value in each sheet of an .xlsx or .ods file."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED_WORKBOOK:
            raise _too_large(label)
        # Reading a member also proves that its stated size is true.
        parts = {name.replace("\\", "/").lower(): archive.read(name) for name in archive.namelist()}
    if "content.xml" in parts:
        return _OdsScan(label).lost_cells(parts["content.xml"])
    targets = {
        one["Id"]: one["Target"] for one in _elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    }
    lengths = [len(text) for text in re.split(rb"</(?:\w+:)?si>", parts.get("xl/sharedstrings.xml", b""))]
    scan = _XlsxScan(label, lengths)
    lost = {}
    for sheet in _elements(parts["xl/workbook.xml"], "sheet"):
        path = posixpath.normpath(posixpath.join("/xl", targets.get(sheet["id"], "")))[1:].lower()
        lost[sheet["name"]] = scan.lost_cells(sheet["name"], parts.get(path, b"<empty/>"))
    return lost


def _parse(
    xml: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Calls back with names that have no namespace prefix."""

    def refuse(*_: object) -> None:
        raise expat.ExpatError("it declares XML entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = (lambda tag: end(tag.rpartition(":")[2])) if end else None
    parser.CharacterDataHandler = text
    parser.EntityDeclHandler = refuse
    parser.Parse(xml, True)


def _elements(xml: bytes, wanted: str) -> list[Attributes]:
    found = []

    def start(tag: str, attributes: Attributes) -> None:
        if tag == wanted:
            found.append({name.rpartition(":")[2]: value for name, value in attributes.items()})

    _parse(xml, start)
    return found


class _XlsxScan:
    def __init__(self, label: str, string_lengths: list[int]) -> None:
        self._label = label
        self._string_lengths = string_lengths
        # Of the shared strings, counted once for each cell that shows one.
        self._characters = 0
        self._sheet = self._kind = self._inside = self._value = ""
        self._row = self._column = self._height = self._width = 0
        self._is_formula = False
        self._lost: Cells = []

    def lost_cells(self, sheet: str, xml: bytes) -> Cells:
        self._sheet, self._lost = sheet, []
        self._row, self._height, self._width = -1, 0, 0
        _parse(xml, self._start, self._end, self._text)
        return self._lost

    def _start(self, tag: str, attributes: Attributes) -> None:
        self._inside = tag
        if tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
        elif tag == "c":
            self._column += 1
            if found := re.fullmatch(r"([A-Z]+)([0-9]+)", attributes.get("r", "").upper()):
                self._row, self._column = int(found[2]) - 1, -1
                for letter in found[1][:8]:
                    self._column = (self._column + 1) * 26 + ord(letter) - ord("A")
            self._kind, self._value, self._is_formula = attributes.get("t", ""), "", False
        elif tag == "f":
            self._is_formula = True

    def _text(self, text: str) -> None:
        if self._inside in ("v", "t"):
            self._value = text

    def _end(self, tag: str) -> None:
        self._inside = ""
        if tag != "c" or not (self._value or self._is_formula or self._kind):
            return
        if self._row >= self._height or self._column >= self._width:
            self._height, self._width = max(self._height, self._row + 1), max(self._width, self._column + 1)
            check_extent(self._height, self._width, f"{self._label}#{self._sheet}")
        if self._kind == "e" or (self._is_formula and not self._value and self._kind != "str"):
            self._lost.append((self._row, self._column))
        elif self._kind == "s" and self._value:
            self._characters += self._string_lengths[int(self._value)]
            if self._characters > LARGEST_UNPACKED_WORKBOOK:
                raise _too_large(self._label)


class _OdsScan:
    def __init__(self, label: str) -> None:
        self._label = label
        self._sheet = ""
        # Where the current row and cell start, and how many times each is repeated.
        self._row = self._rows = self._column = self._columns = self._width = self._characters = 0
        self._lost: dict[str, Cells] = defaultdict(list)

    def lost_cells(self, xml: bytes) -> dict[str, Cells]:
        _parse(xml, self._start, None, self._text)
        return self._lost

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "table":
            self._sheet = attributes.get("table:name", "")
            self._row = self._rows = self._width = 0
        elif tag == "table-row":
            self._row += self._rows
            self._rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self._column = self._columns = 0
        elif tag in ("table-cell", "covered-table-cell"):
            self._column += self._columns
            self._columns = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            if any(name.startswith("office:") or name == "table:formula" for name in attributes):
                self._filled(attributes)
        elif tag == "s":
            self._count(int(attributes.get("text:c", 1)))

    def _filled(self, attributes: Attributes) -> None:
        self._width = max(self._width, self._column + self._columns)
        check_extent(self._row + self._rows, self._width, f"{self._label}#{self._sheet}")
        self._text(attributes.get("office:string-value", ""))
        # A formula with no value is not counted: that is also how one that gives empty text is stored.
        if attributes.get("calcext:value-type") == "error":
            self._lost[self._sheet] += [
                (self._row + down, self._column + along)
                for down in range(self._rows)
                for along in range(self._columns)
            ]

    def _text(self, text: str) -> None:
        self._count(len(text.strip()))

    def _count(self, characters: int) -> None:
        self._characters += characters * self._rows * self._columns
        if self._characters > LARGEST_UNPACKED_WORKBOOK:
            raise _too_large(self._label)


def scan_xls(content: bytes) -> Iterator[Cells]:
    """The error cells of each worksheet, whose records programs write in one piece."""
    for found in re.finditer(re.escape(_XLS_SHEET_START), content):
        lost = []
        position = found.start()
        while position + 4 <= len(content):
            kind, size = struct.unpack_from("<HH", content, position)
            record = content[position + 4 : position + 4 + size]
            position += 4 + size
            if kind in (_XLS_END, 0) or content.startswith(_XLS_SHEET_START, position):
                break
            is_error = kind == _XLS_FLAG_OR_ERROR and record[7:8] == b"\x01"
            if is_error or (kind == _XLS_FORMULA and record[6:7] == b"\x02" and record[12:14] == b"\xff\xff"):
                lost.append(struct.unpack_from("<HH", record))
        yield lost
