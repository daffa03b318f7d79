"""Rows of cells from the sheets of a workbook. Only stored values are read: no formula is worked out."""

from __future__ import annotations

import io

from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import Source
from simcli.inputs.grids import Grid
from simcli.inputs.names import find_name


def is_workbook(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_workbook(content: bytes, source: Source) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = book.sheet_names
        if source.sheet:
            chosen = find_name(source.sheet, names)
            if chosen is None:
                message = f"there is no sheet {quoted(source.sheet)}. {suggestion(source.sheet, names)}"
                raise InputError(Fault(message, source.label))
            names = [chosen]
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except CalamineError as error:
        raise InputError(Fault(f"cannot read this workbook ({error}): save it again", source.label)) from None
    grids = []
    for name, values in sheets.items():
        rows = [(number, list(map(_text, row))) for number, row in enumerate(values, 1)]
        grids.append(Grid(source.label, "workbook", [row for row in rows if any(row[1])], name))
    return grids


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).replace("\r\n", "\n").strip()
