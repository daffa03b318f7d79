"""Rows of cells from the sheets of a workbook. Only stored values are read: no formula is worked out."""

from __future__ import annotations

import io
from itertools import product
from typing import TYPE_CHECKING

from simcli.inputs.cells import Origin, mark
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import Source
from simcli.inputs.findings import Findings
from simcli.inputs.names import find_name
from simcli.inputs.rows.grids import Grid, check_extent, grid_of
from simcli.inputs.rows.workbook_scan import Scan, is_ods, scan_xls, scan_zipped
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

    scans = scan_zipped(content, source.label) if content.startswith(_ZIP) else {}
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if content.startswith(_XLS):
        scans = dict(zip(names, scan_xls(content), strict=False))
    if source.sheet:
        chosen = find_name(source.sheet, names)
        if chosen is None:
            message = f"there is no sheet {quoted(source.sheet)}. {suggestion(source.sheet, names)}"
            raise InputError(Fault(message, source.label))
        names = [chosen]
    # The library cannot tell the merged cells of an .ods file, so its scan has them.
    knows_merged = not (content.startswith(_ZIP) and is_ods(content))
    grids = {}
    for name in names:
        cells, scan = book.get_sheet_by_name(name, load_merged_cells=knows_merged), scans.get(name, Scan())
        scan.merged = cells.merged_cell_ranges if knows_merged else scan.merged
        grids[name] = _grid(cells, source.label, scan)
    findings.contents += [grid.rows for grid in grids.values()]
    for sheet in sheets:
        if sheet.visible != SheetVisibleEnum.Visible and not source.sheet:
            mark(grids.pop(sheet.name).rows, "the sheet is hidden")
            message = (
                "skipped, because it is hidden: to read it, add # and its name to the file's name. To "
                "silence this, name the other sheets in that way"
            )
            findings.warnings.append(Fault(message, f"{source.label}#{sheet.name}", "skipped"))
    if not grids:
        raise InputError(Fault("this workbook shows no sheet: name one, as in book.xlsx#Sheet", source.label))
    return list(grids.values())


def _grid(sheet: CalamineSheet, label: str, scan: Scan) -> Grid:
    origin = Origin(label, sheet=sheet.name)
    ends = [*scan.lost, sheet.end or (0, 0)]
    height, width = (max(end[axis] for end in ends) + 1 for axis in (0, 1))
    check_extent(height, width, origin.source)
    values = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    values += [[] for _ in range(height - len(values))]
    for cells in values:
        cells += [""] * (width - len(cells))
    for row, column in scan.lost:
        values[row][column] = values[row][column] if values[row][column].startswith("#") else NO_STORED_VALUE
    grid = grid_of(origin, "workbook", [row for row in enumerate(values, 1) if any(row[1])])
    rows = {cells[0].line - 1: cells for cells in grid.rows}
    for (top, left), (bottom, right) in scan.merged:
        if top in rows and left < width and (cell := rows[top][left]):
            # A number holds for every cell that it covers. Text across columns is a title.
            columns = range(left, min(right + 1, width) if cell.isdigit() else left + 1)
            for row, column in product(range(top, min(bottom + 1, height)), columns):
                if row in rows:
                    rows[row][column] = cell
    return grid


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).replace("\r\n", "\n").strip()
