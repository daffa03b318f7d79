"""Small pools of our own for every game, and ways to write them as designers would."""

import csv
import io
from pathlib import Path

import pytest

from simcli.inputs.errors import InputError
from simcli.inputs.loading import inspect_scenario, load_scenario

HEADERS = ["name", "type", "max_charge", "recharge", "min_charge", "power", "cost", "abilities"]
ROWS = [
    ["Żar Hound", "attacker", 5, 2, 1, "", "", "Devour; on build: draw 1"],
    ["Wall, the Last", "defender", 6, 1, "", "", "", ""],
    ["Spark", "technology", "", "", "", "", 2, "on play: gain 3"],
    ["Old Pump", "extractor", 4, 1, 2, 3, "", ""],
]
TABLE = [HEADERS, *ROWS]
DECK = "2 Żar Hound\n1 Wall, the Last\n2 Spark\n1 Old Pump\n"
COUNTS = {"Żar Hound": 2, "Wall, the Last": 1, "Spark": 2, "Old Pump": 1}
SMALL = "rules.deck_size=5"


def write(name, content, encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return name


def separated(rows=TABLE, separator=",", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def mappings():
    return [{key: value for key, value in zip(HEADERS, row, strict=True) if value != ""} for row in ROWS]


def changed(row, header, value):
    """The table with one cell changed; rows count from 0 under the header."""
    table = [list(cells) for cells in TABLE]
    table[row + 1][HEADERS.index(header)] = value
    return table


def workbook(name, **sheets):
    if name.endswith(".xls"):
        import xlwt

        book = xlwt.Workbook()
        for title, rows in sheets.items():
            sheet = book.add_sheet(title)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    sheet.write(row, column, cell)
    elif name.endswith(".ods"):
        from odf import opendocument, table, text

        book = opendocument.OpenDocumentSpreadsheet()
        for title, rows in sheets.items():
            book.spreadsheet.addElement(sheet := table.Table(name=title))
            for cells in rows:
                sheet.addElement(row := table.TableRow())
                for cell in cells:
                    kind = (
                        {"valuetype": "float", "value": cell}
                        if isinstance(cell, int)
                        else {"valuetype": "string"}
                    )
                    row.addElement(element := table.TableCell(**kind))
                    element.addElement(text.P(text=str(cell)))
    else:
        import openpyxl

        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for cells in rows:
                sheet.append([None if cell == "" else cell for cell in cells])
    book.save(name)
    return name


def load(*cards, game="apocalith", **options):
    return load_scenario(game, cards=cards, **options)


def inspect(*cards, game="apocalith", **options):
    return inspect_scenario(game, cards=cards, **options).findings


def clean():
    return load(write("clean.csv", separated())).pool


def with_deck(deck=None, table=TABLE, changes=(), **options):
    decks = [deck or write("mine.txt", DECK)]
    return load(write("pool.csv", separated(table)), decks=decks, changes=[SMALL, *changes], **options)


def refusal(function, *arguments, **options):
    with pytest.raises(InputError) as raised:
        function(*arguments, **options)
    return str(raised.value)


def said(faults):
    return "\n".join(map(str, faults))
