import io
import time
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

import simcli
from simcli.inputs.loading import load_scenario
from simcli.kernel.registry import game_names
from simcli.report import workbook
from tests.support import starter


def sheets(content):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(content))}


def test_cells_keep_their_letters_and_kinds_and_none_is_a_formula():
    table = pd.DataFrame(
        {
            "card": ["Żółw; 鉄", "=1+1", "{=A1}"],
            "rate": [0.25, None, 1 / 3],
            "copies": pd.array([2, None, 0], dtype="Int64"),
            "sure": [True, False, True],
            "tags": [("a", "b"), None, "007"],
        }
    )
    content = workbook.workbook({"cards": table, "none": table[:0]})
    header = ("card", "rate", "copies", "sure", "tags")
    rows = [
        ("Żółw; 鉄", 0.25, 2, True, "a; b"),
        ("=1+1", None, None, False, None),
        ("{=A1}", 1 / 3, 0, True, "007"),
    ]
    assert sheets(content) == {"cards": [header, *rows], "none": [header]}
    assert {cell.data_type for cell in openpyxl.load_workbook(io.BytesIO(content))["cards"]["A"]} == {"s"}


def test_a_table_too_long_for_a_sheet_goes_on_in_the_next(monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 2)
    found = sheets(workbook.workbook({"t": pd.DataFrame({"n": [1, 2, 3]})}))
    assert found == {"t": [("n",), (1,), (2,)], "t 2": [("n",), (3,)]}


def test_equal_tables_give_equal_bytes_at_any_time():
    tables = {"t": pd.DataFrame({"n": [1]})}
    first = workbook.workbook(tables)
    # A zip file tells time in steps of two seconds.
    time.sleep(2)
    assert workbook.workbook(tables) == first


def test_a_report_has_every_table_in_its_workbook(tricks, monkeypatch):
    monkeypatch.setattr("simcli.api.report.report_files", lambda result: {})
    deck = [(0, 3), (1, 3), (2, 3), (3, 1)]
    result = simcli.report(tricks(żółw=deck, other=deck), games=4, jobs=1, out="run")
    found = sheets(Path("run/tables.xlsx").read_bytes())
    assert {name: len(rows) - 1 for name, rows in found.items()} == {
        name: len(table) for name, table in result.tables.items()
    }
    assert {row[0] for row in found["decks"]} == {"deck", "żółw", "other"}


@pytest.mark.parametrize("game", game_names())
def test_the_starter_cards_as_a_workbook_are_the_same_cards(game, tmp_path):
    simcli.init(game, tmp_path, pool="xlsx")
    assert [path.name for path in tmp_path.glob("pool.*")] == ["pool.xlsx"]
    copy = load_scenario(tmp_path)
    assert (copy.pool, copy.decks, copy.warnings) == (starter(game).pool, starter(game).decks, ())
