import zipfile
from itertools import product
from pathlib import Path

import openpyxl
import pytest
import xlwt

from tests.inputs.inputs_support import (
    COUNTS,
    SMALL,
    TABLE,
    changed,
    clean,
    inspect,
    load,
    refusal,
    said,
    workbook,
    write,
)

BOOKS = ["book.xlsx", "book.xls", "book.ods"]


def rewritten(name, old, new):
    with zipfile.ZipFile(name) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    assert any(old in content for content in parts.values())
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, content in parts.items():
            archive.writestr(part, content.replace(old, new, 1))
    return name


@pytest.mark.parametrize("name", BOOKS)
def test_several_sheets_and_those_without_cards(name):
    extractors = [["Name", "Power", "Max", "Recharge", "Min"], ["Old Pump", 3, 4, 1, 2]]
    scenario = load(
        workbook(name, Notes=[["Remember"], ["the milk"]], Main=TABLE[:4], Extractors=extractors, Empty=[])
    )
    assert scenario.pool == clean()
    assert not scenario.warnings
    assert [(fault.where, fault.code) for fault in inspect(name).notes] == [
        (f"{name}#Notes", "skipped"),
        (f"{name}#Empty", "skipped"),
    ]
    assert list(load(f"{name}#extractors").pool) == ["Old Pump"]
    assert "Did you mean 'Main'?" in refusal(load, f"{name}#Mian")


@pytest.mark.parametrize("name", BOOKS)
def test_a_fault_names_its_cell(name):
    book = workbook(name, Cards=[["Title"], *changed(0, "recharge", "X")])
    assert f"{name}#Cards!D3: 'Żar Hound': recharge" in said(load(book).warnings)


def test_a_side_table_is_left_out():
    side = [
        ["Type", "Cost"],
        ["attacker", 9],
        ["defender", 9],
        ["technology", 9],
        ["extractor", 9],
        ["all", 36],
    ]
    rows = [[*cells, "", *beside] for cells, beside in zip([*TABLE, [""] * 8], side, strict=True)]
    scenario = load(workbook("book.xlsx", Cards=rows))
    assert (scenario.pool, scenario.warnings) == (clean(), ())


def test_a_formula_gives_its_stored_value_and_never_a_blank():
    book = workbook("book.xlsx", Cards=changed(2, "cost", "=1+1"))
    assert "book.xlsx#Cards!G4: 'Spark': cost: found an error or a formula" in said(load(book).warnings)
    assert load(rewritten(book, b"<v />", b"<v>2</v>")).pool == clean()


def test_an_error_cell_is_never_a_blank():
    old = xlwt.Workbook()
    sheet = old.add_sheet("Technologies")
    for row, column, value in ((0, 0, "name"), (0, 1, "cost"), (1, 0, "Spark")):
        sheet.write(row, column, value)
    sheet.row(1).set_cell_error(1, "#DIV/0!")
    old.save("book.xls")
    workbook("book.xlsx", Cards=changed(2, "cost", "#DIV/0!"))
    error = b'xmlns:calcext="urn:calc" calcext:value-type="error" office:value-type="string"'
    rewritten(
        workbook("book.ods", Cards=changed(2, "cost", 77)),
        b'office:value-type="float" office:value="77"',
        error,
    )
    rewritten("book.ods", b">77<", b"><")
    for name in BOOKS:
        assert "'Spark': cost: found an error" in refusal(load, name, decks=[write("mine.txt", "Spark")])


def test_merged_cells_and_hidden_sheets():
    rows = [["name", "type", "cost"], ["A", "technology", 2], ["B", "technology", ""]]
    book = openpyxl.load_workbook(workbook("book.xlsx", Cards=rows, Old=TABLE))
    book["Cards"].merge_cells("C2:C3")
    book["Old"].sheet_state = "hidden"
    book.save("book.xlsx")
    scenario = load("book.xlsx")
    assert {name: card.number("cost") for name, card in scenario.pool.items()} == {"A": 2, "B": 2}
    assert "book.xlsx#Old: skipped, because it is hidden" in said(scenario.warnings)
    assert load("book.xlsx#Old").pool == clean()


def test_cells_merged_down_and_across_in_every_kind_of_workbook():
    rows = [["name", "max", "recharge", "faction"], ["A", 4, "", "Ash"], ["B", 5, 1, ""]]
    book = openpyxl.load_workbook(workbook("book.xlsx", Attackers=rows))
    book.active.merge_cells("B2:C2")
    book.active.merge_cells("D2:D3")
    book.save("book.xlsx")
    workbook("book.ods", Attackers=rows)
    rewritten("book.ods", b'office:value="4"', b'office:value="4" table:number-columns-spanned="2"')
    rewritten("book.ods", b"><text:p>Ash", b' table:number-rows-spanned="2"><text:p>Ash')
    old = xlwt.Workbook()
    sheet = old.add_sheet("Attackers", cell_overwrite_ok=True)
    for row, column in product(range(3), range(4)):
        sheet.write(row, column, rows[row][column])
    sheet.write_merge(1, 1, 1, 2, 4)
    sheet.write_merge(1, 2, 3, 3, "Ash")
    old.save("book.xls")
    for name in BOOKS:
        cards = load(name).pool.values()
        assert [(card.number("recharge"), card.text("faction")) for card in cards] == [(4, "Ash"), (1, "Ash")]


def test_a_formula_that_was_never_worked_out_is_neither_zero_nor_a_blank():
    rewritten(workbook("book.xlsx", Cards=changed(2, "cost", "=1+1")), b"<v />", b"<v>0</v>")
    workbook("book.xls", Cards=changed(2, "cost", xlwt.Formula("1+1")))
    workbook("book.ods", Cards=changed(2, "cost", 77))
    rewritten(
        "book.ods",
        b'office:value-type="float" office:value="77"><text:p>77</text:p>',
        b'table:formula="=1+1">',
    )
    for name in BOOKS:
        assert "'Spark': cost: found an error or a formula" in said(load(name).warnings)
    assert load(rewritten("book.xlsx", b' fullCalcOnLoad="1"', b"")).pool["Spark"].number("cost") == 0


def test_a_formula_that_gives_empty_text_is_a_blank():
    workbook("book.xls", Cards=changed(1, "min_charge", xlwt.Formula('IF(1,"",2)')))
    workbook("book.ods", Cards=changed(1, "min_charge", 77))
    rewritten(
        "book.ods",
        b'office:value-type="float" office:value="77"><text:p>77',
        b'table:formula="=T(1)"><text:p>',
    )
    assert load("book.xls").pool == load("book.ods").pool == clean()


def test_a_cell_far_away_is_refused_before_the_sheet_is_laid_out():
    assert "limit" in refusal(
        load, rewritten(workbook("book.xlsx", Cards=TABLE), b'r="G4"', b'r="XFD1048576"')
    )
    repeated = b'<table:table-row table:number-rows-repeated="900000000">'
    assert "limit" in refusal(
        load, rewritten(workbook("book.ods", Cards=TABLE), b"<table:table-row>", repeated)
    )


def test_a_workbook_that_unpacks_too_large(monkeypatch):
    monkeypatch.setattr("simcli.inputs.rows.workbook_scan.LARGEST_UNPACKED_WORKBOOK", 1000)
    assert "unpacked" in refusal(load, workbook("book.xlsx", Cards=TABLE))


@pytest.mark.parametrize("name", BOOKS)
def test_a_damaged_workbook(name):
    write(name, Path(workbook(name, Cards=TABLE)).read_bytes()[:700])
    assert f"{name}: cannot read this workbook" in refusal(load, name)


def test_cards_and_decks_in_one_workbook():
    deck = [["Qty", "Card"], *([count, name] for name, count in COUNTS.items())]
    book = workbook("book.xlsx", Cards=TABLE, rush=deck, wall=deck)
    scenario = load(book, decks=[book], changes=[SMALL])
    assert scenario.pool == clean()
    assert {name: deck.counts() for name, deck in scenario.decks.items()} == {"rush": COUNTS, "wall": COUNTS}
    assert list(load(book, deck_arguments=["book.xlsx#wall"], changes=[SMALL]).decks) == ["wall"]
