"""What the library that reads workbooks does not tell: their size, and which blanks are not blank.

It lays a sheet out in full. It gives a blank for an error, a formula that was never worked out and the rest
of a merged cell, and a blank often means 0 or a default.
"""

from __future__ import annotations

import io
import posixpath
import re
import struct
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from xml.etree.ElementTree import Element, fromstring, iterparse

from simcli.inputs.errors import Fault, InputError
from simcli.inputs.limits import LARGEST_UNPACKED_WORKBOOK, MEGABYTE
from simcli.inputs.rows.grids import check_extent

# A row and a column, from 0.
Spot = tuple[int, int]

_XLS_SHEET_START = b"\x09\x08\x10\x00\x00\x06\x10\x00"
_XLS_END, _XLS_FORMULA, _XLS_FLAG_OR_ERROR = 0x000A, 0x0006, 0x0205
_XLS_ERROR, _XLS_EMPTY = b"\x02", b"\x03"


@dataclass
class Scan:
    """Of one sheet: the cells without a value, and the corners of merged cells."""

    where: str = ""
    lost: list[Spot] = field(default_factory=list)
    merged: list[tuple[Spot, Spot]] = field(default_factory=list)
    height: int = 0
    width: int = 0
    characters: int = 0

    def filled(self, rows: range, columns: range, characters: int, is_lost: bool) -> None:
        self.height, self.width = max(self.height, rows.stop), max(self.width, columns.stop)
        check_extent(self.height, self.width, self.where)
        self.characters += characters * len(rows) * len(columns)
        _check_size(self.characters, self.where)
        self.lost += product(rows, columns) if is_lost else ()


def _check_size(size: int, where: str) -> None:
    if size > LARGEST_UNPACKED_WORKBOOK:
        message = (
            f"unpacked, this workbook is larger than the limit of {LARGEST_UNPACKED_WORKBOOK // MEGABYTE} "
            "MB: save only the sheets that hold cards"
        )
        raise InputError(Fault(message, where, "limit"))


def scan_zipped(content: bytes, label: str) -> dict[str, Scan]:
    """Each sheet of an .xlsx or .ods file, by name."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        _check_size(sum(member.file_size for member in archive.infolist()), label)
        # Reading a member also proves that its stated size is true.
        parts = {name.replace("\\", "/").lower(): archive.read(name) for name in archive.namelist()}
    if any(b"<!ENTITY" in part for name, part in parts.items() if name.endswith((".xml", ".rels"))):
        raise ValueError("it declares XML entities")
    scans = dict(_ods(parts["content.xml"], label) if "content.xml" in parts else _xlsx(parts, label))
    _check_size(sum(scan.characters for scan in scans.values()), label)
    return scans


def is_ods(content: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return "content.xml" in map(str.lower, archive.namelist())


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _xlsx(parts: dict[str, bytes], label: str) -> Iterator[tuple[str, Scan]]:
    targets = {
        one.get("Id"): one.get("Target", "") for one in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    lengths = [len(text) for text in re.split(rb"</(?:\w+:)?si>", parts.get("xl/sharedstrings.xml", b""))]
    # A program that cannot calculate stores 0 or nothing for a formula, and asks for this.
    uncalculated = ("", "0") if re.search(rb'fullCalcOnLoad="(1|true)"', parts["xl/workbook.xml"]) else ("",)
    for sheet in map(_attributes, fromstring(parts["xl/workbook.xml"]).iterfind(".//{*}sheet")):
        path = posixpath.normpath(posixpath.join("/xl", targets.get(sheet["id"], "")))[1:].lower()
        scan, row = Scan(f"{label}#{sheet['name']}"), -1
        for _, element in iterparse(io.BytesIO(parts.get(path, b"<empty/>"))):
            if element.tag.rpartition("}")[2] != "row":
                continue
            row, column = int(element.get("r", row + 2)) - 1, -1
            for cell in element:
                row, column = _spot(cell.get("r", "")) or (row, column + 1)
                inside = {child.tag.rpartition("}")[2]: child.text or "" for child in cell}
                kind, value = cell.get("t"), inside.get("v", "")
                is_lost = kind == "e" or ("f" in inside and value in uncalculated and kind != "str")
                if inside or kind:
                    length = lengths[int(value)] if kind == "s" and value else 0
                    scan.filled(range(row, row + 1), range(column, column + 1), length, is_lost)
            element.clear()
        yield sheet["name"], scan


def _spot(reference: str) -> Spot | None:
    if not (found := re.fullmatch(r"([A-Z]+)([0-9]+)", reference.upper())):
        return None
    letters = enumerate(reversed(found[1][:8]))
    return int(found[2]) - 1, sum((ord(letter) - ord("@")) * 26**power for power, letter in letters) - 1


def _ods(xml: bytes, label: str) -> Iterator[tuple[str, Scan]]:
    scan, rows = Scan(), range(0)
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        tag = element.tag.rpartition("}")[2]
        if (event, tag) == ("start", "table"):
            name = _attributes(element).get("name", "")
            scan, rows = Scan(f"{label}#{name}"), range(0)
            yield name, scan
        elif (event, tag) == ("end", "table-row"):
            rows = _following(rows, _attributes(element).get("number-rows-repeated", 1))
            _ods_row(element, rows, scan)
            element.clear()


def _following(before: range, repeats: str | int) -> range:
    return range(before.stop, before.stop + max(1, int(repeats)))


def _ods_row(row: Element, rows: range, scan: Scan) -> None:
    columns = range(0)
    for cell in row:
        told = _attributes(cell)
        columns = _following(columns, told.get("number-columns-repeated", 1))
        if told.keys().isdisjoint(("value-type", "value", "string-value", "boolean-value", "formula")):
            continue
        length = len(told.get("string-value", "")) + sum(map(len, cell.itertext()))
        length += sum(int(_attributes(spaces).get("c", 1)) for spaces in cell.iterfind(".//{*}s"))
        # A formula that gives empty text still has its paragraph.
        is_bare = "formula" in told and not len(cell) and not any(name.endswith("value") for name in told)
        scan.filled(
            rows,
            columns,
            length,
            is_bare or any(kind.endswith("type") and told == "error" for kind, told in cell.items()),
        )
        down, across = (int(told.get(f"number-{axis}-spanned", 1)) - 1 for axis in ("rows", "columns"))
        if down or across:
            scan.merged.append(((rows[0], columns[0]), (rows[0] + down, columns[0] + across)))


def scan_xls(content: bytes) -> Iterator[Scan]:
    """Each worksheet, whose records programs write in one piece."""
    for found in re.finditer(re.escape(_XLS_SHEET_START), content):
        scan, position = Scan(), found.start()
        while position + 4 <= len(content):
            kind, size = struct.unpack_from("<HH", content, position)
            record = content[position + 4 : position + 4 + size]
            position += 4 + size
            if kind in (_XLS_END, 0) or content.startswith(_XLS_SHEET_START, position):
                break
            result = record[6:7] if kind == _XLS_FORMULA and record[12:14] == b"\xff\xff" else b""
            # Empty text is a true result if the formula has "" in it, or is shared with other cells.
            is_bare = result == _XLS_EMPTY and b"\x17\x00" not in record[22:] and record[22:23] != b"\x01"
            if is_bare or result == _XLS_ERROR or (kind == _XLS_FLAG_OR_ERROR and record[7:8] == b"\x01"):
                scan.lost.append(struct.unpack_from("<HH", record))
        yield scan
