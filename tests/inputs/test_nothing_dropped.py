"""Change any one value of a file: what is read changes too, or the value is listed as left out."""

import csv
import json
import re

import pytest
import yaml

import simcli
from simcli.inputs.loading import inspect_scenario
from tests.inputs import test_card_documents, test_card_sheets, test_deck_builders, test_several_decks
from tests.inputs.inputs_support import HEADERS, ROWS, TABLE, separated, workbook, write

MESSY = [
    ["My cards", "v2"],
    ["id", *HEADERS, "Set", "Artist", "Description", "Text", "Tags", "Tags (PT)", "", "Type", "Count"],
    *(
        [number, *row, "ONE", "Ada", "Grr", "Hums.", "Big", "Grande", "", row[1], 7]
        for number, row in enumerate(ROWS)
    ),
    [8, *ROWS[2], "TWO", "Bo", "Zap", "Hums again."],
    [9, "Dud", "attacker", "X", 1, "", 0, "", "", "ONE"],
    ["", "", "attacker", 4, 1],
    ["", "TBD", "defender"],
    ["", "Total", "", 15],
]


def other(value):
    text = str(value)
    return str(int(text) + 1) if text.isdigit() else re.sub(r"[^\W\d]+|\d+", "Qqq", text, count=1)


def changed_rows(rows):
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if other(cell) != str(cell):
                yield (
                    other(cell),
                    [*rows[:row], [*cells[:column], other(cell), *cells[column + 1 :]], *rows[row + 1 :]],
                )


def changed_text(text):
    """One word or number at a time."""
    for word in re.finditer(r"[^\W\d]+|\d+", text):
        yield other(word.group()), text[: word.start()] + other(word.group()) + text[word.end() :]


def changed_tree(node):
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            for value, child in changed_tree(node[key]):
                copy = node.copy()
                copy[key] = child
                yield value, copy
    elif node not in (None, ""):
        yield other(node), other(node)


def check(save, original, changes, scenario):
    def outcome(content):
        save(content)
        found = inspect_scenario(scenario())
        cards = [(card, card.prose, card.unread) for card in found.scenario.pool.values()]
        columns = [list(read.used.values()) for read in found.findings.files]
        return (cards, columns, found.scenario.decks, found.findings.errors), found.findings.left_out()

    before, listed = outcome(original)
    assert not before[-1]
    tried = 0
    for value, content in changes(original):
        after, left_out = outcome(content)
        is_listed = any(value in text for text in left_out) and left_out != listed
        assert after != before or is_listed, content
        tried += 1
    assert tried > 2


def as_pool(name):
    return lambda: write("s.yaml", f"game: apocalith\ncards: {name}")


def as_decks(name, pool):
    rules = "rules: {deck_size: 4, max_copies: 4, start_hand: 1}"
    write("pool.csv", pool)
    return lambda: write("s.yaml", f"game: apocalith\ncards: pool.csv\ndecks: {name}\n{rules}")


def test_a_messy_card_sheet():
    check(lambda rows: write("a.csv", separated(rows)), MESSY, changed_rows, as_pool("a.csv"))


def test_a_workbook_with_a_sheet_that_is_skipped():
    notes = [["To do", "By"], ["Sleeves", 3]]
    check(lambda rows: workbook("a.ods", Cards=TABLE, Notes=rows), notes, changed_rows, as_pool("a.ods"))


@pytest.mark.parametrize("layout", ["title", "placeholders", "types as headings", "a column for a keyword"])
def test_layouts_of_cards(layout):
    rows = list(csv.reader(test_card_sheets.LAYOUTS[layout].splitlines()))
    check(lambda rows: write("a.csv", separated(rows)), rows, changed_rows, as_pool("a.csv"))


@pytest.mark.parametrize("shape", ["by set", "wrapped", "by id", "grouped", "decorated"])
@pytest.mark.parametrize(("name", "dump"), [("a.json", json.dumps), ("a.yaml", yaml.safe_dump)])
def test_documents_of_cards(shape, name, dump):
    check(
        lambda tree: write(name, dump(tree)), test_card_documents.SHAPES[shape], changed_tree, as_pool(name)
    )


def forms(kind):
    modules = (test_deck_builders, test_several_decks)
    found = [(module, key) for module in modules for key in getattr(module, kind, ())]
    cases = [pytest.param(getattr(module, kind)[key], module.POOL, id=key) for module, key in found]
    return pytest.mark.parametrize(("content", "pool"), cases)


@forms("DOCUMENTS")
def test_deck_documents(content, pool):
    check(lambda tree: write("a.json", json.dumps(tree)), content, changed_tree, as_decks("a.json", pool))


@forms("SHEETS")
def test_deck_sheets(content, pool):
    rows = content if isinstance(content, list) else [re.split("[,|]", line) for line in content.splitlines()]
    check(lambda rows: write("a.csv", separated(rows)), rows, changed_rows, as_decks("a.csv", pool))


@forms("LISTS")
def test_deck_lists(content, pool):
    check(lambda text: write("a.txt", text), content, changed_text, as_decks("a.txt", pool))


@forms("PAGES")
def test_pages_of_decks(content, pool):
    check(lambda text: write("a.md", text), content, changed_text, as_decks("a.md", pool))


def test_validate_lists_each_value_with_its_place_and_no_value_that_was_read():
    rows = [
        ["Cards"],
        [*HEADERS, "Artist", "Qty"],
        *([*row, "", 1] for row in ROWS[1:]),
        [*ROWS[0], "Ada", 2],
    ]
    deck = write("a.json", '{"made": "May", "cards": ["Spark"]}')
    table = simcli.validate("apocalith", cards=write("a.csv", separated(rows)), decks=["a.csv", deck])[
        "left_out"
    ]
    assert table[["where", "column", "value"]].to_numpy().tolist() == [
        ["a.csv:1", "A", "Cards"],
        ["a.csv:2", "I", "Artist"],
        ["a.csv:6", "Artist", "Ada"],
        ["a.json:made", "made", "May"],
    ]


def test_every_value_that_was_read_knows_its_cell():
    book = workbook("a.xlsx", Cards=[["Title"], *TABLE, ROWS[2]])
    found = inspect_scenario(
        "apocalith", cards=[book], decks=[write("a.json", '[{"name": "Spark", "qty": 2}]')]
    )
    spark = found.records["Spark"]
    assert [one.cells["cost"][0].where for one in (spark, *spark.twins)] == [
        "a.xlsx#Cards!G5",
        "a.xlsx#Cards!G7",
    ]
    assert found.records["Wall, the Last"].cells["min_charge"][0].where == "a.xlsx#Cards!E4"
    assert found.entries["a"][0].count_cell.path == (0, "qty")
