"""Tables as one workbook, which a spreadsheet opens right whatever its language and separator."""

from __future__ import annotations

import io
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from simcli.analysis.frames import pd

# Under the header. A longer table goes on in further sheets.
MOST_ROWS = 1_048_575
WIDEST_COLUMN = 60
ROWS_THAT_SET_WIDTH = 200


def workbook(tables: Mapping[str, pd.DataFrame]) -> bytes:
    # Slow to import, and most commands write no workbook.
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"constant_memory": True, "nan_inf_to_errors": True}) as book:
        # With today's date, equal runs would give other bytes.
        book.set_properties({"created": datetime(2000, 1, 1)})
        bold, fraction = book.add_format({"bold": True}), book.add_format({"num_format": "0.000"})
        for name, table in tables.items():
            for part, start in enumerate(range(0, len(table) or 1, MOST_ROWS), 1):
                sheet = book.add_worksheet(name if part == 1 else f"{name} {part}")
                _fill(sheet, table.iloc[start : start + MOST_ROWS], bold, fraction)
    return file.getvalue()


def _fill(sheet: Any, table: pd.DataFrame, bold: object, fraction: object) -> None:
    for column, header in enumerate(table):
        sample = table[header].head(ROWS_THAT_SET_WIDTH)
        is_fraction = sample.dtype.kind == "f"
        width = max([len(str(header)), *([] if is_fraction else (len(str(value)) for value in sample))])
        sheet.set_column(column, column, min(width + 4, WIDEST_COLUMN), fraction if is_fraction else None)
        sheet.write_string(0, column, str(header), bold)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    for row, values in enumerate(table.astype(object).where(table.notna(), None).to_numpy(), 1):
        for column, value in enumerate(values):
            if pd.api.types.is_bool(value):
                sheet.write_boolean(row, column, value)
            elif pd.api.types.is_number(value):
                sheet.write_number(row, column, value)
            elif isinstance(value, list | tuple):
                sheet.write_string(row, column, "; ".join(map(str, value)))
            elif value is not None:
                # As a string, so that a card named =1+1 is no formula.
                sheet.write_string(row, column, str(value))
