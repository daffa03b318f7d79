"""Rows of cells from the sheets of a workbook. Only stored values are read: no formula is worked out."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import Source
from simcli.inputs.findings import Findings
from simcli.inputs.names import find_name
from simcli.inputs.rows.grids import Grid, check_extent
from simcli.inputs.rows.workbook_scan import Cells, scan_xls, scan_zipped
from simcli.inputs.values import NO_STORED_VALUE

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _XLS))


def read_workbook(content: bytes, source: Source, findings: Findings) -> list[Grid]:
    try:
        return _read(content, source, findings)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    # A damaged file fails in the archive, the XML or the library, whose panics are no Exception.
    except BaseException as error:
        message = (
            f"cannot read this workbook ({quoted(str(error))}): it may be damaged or have a password. "
            "Save it again as .xlsx, .ods or CSV"
        )
        raise InputError(Fault(message, source.label)) from None


def _read(content: bytes, source: Source, findings: Findings) -> list[Grid]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    lost = scan_zipped(content, source.label) if content.startswith(_ZIP) else {}
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if content.startswith(_XLS):
        lost = dict(zip(names, scan_xls(content), strict=False))
    if source.sheet:
        chosen = find_name(source.sheet, names)
        if chosen is None:
            message = f"there is no sheet {quoted(source.sheet)}. {suggestion(source.sheet, names)}"
            raise InputError(Fault(message, source.label))
        names = [chosen]
    else:
        for hidden in (sheet.name for sheet in sheets if sheet.visible != SheetVisibleEnum.Visible):
            names.remove(hidden)
            message = f"skipped, because it is hidden: to read it, add #{hidden} to the file's name"
            findings.warnings.append(Fault(message, f"{source.label}#{hidden}", "skipped"))
    if not names:
        raise InputError(Fault("this workbook shows no sheet: name one, as in book.xlsx#Sheet", source.label))
    return [_grid(book.get_sheet_by_name(name), source.label, lost.get(name, [])) for name in names]


def _grid(sheet: CalamineSheet, label: str, lost: Cells) -> Grid:
    ends = [*lost, sheet.end or (0, 0)]
    height, width = (max(end[axis] for end in ends) + 1 for axis in (0, 1))
    check_extent(height, width, f"{label}#{sheet.name}")
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    rows += [[] for _ in range(height - len(rows))]
    for cells in rows:
        cells += [""] * (width - len(cells))
    for row, column in lost:
        rows[row][column] = rows[row][column] or NO_STORED_VALUE
    # A cell that is merged down a column holds its value for each of those rows.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for cells in rows[top + 1 : bottom + 1] if column < width else ():
            if any(cells):
                cells[column] = rows[top][column]
    return Grid(label, "workbook", [row for row in enumerate(rows, 1) if any(row[1])], sheet.name)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).replace("\r\n", "\n").strip()
