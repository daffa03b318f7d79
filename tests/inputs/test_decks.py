"""Every way of writing a deck gives the same counts, or a message that names the cause."""

import json
import unicodedata

import pytest

from simcli.inputs.loading import deck_name, load_scenario
from tests.inputs.inputs_support import (
    COUNTS,
    DECK,
    HEADERS,
    ROWS,
    SMALL,
    TABLE,
    changed,
    inspect,
    load,
    refusal,
    said,
    separated,
    with_deck,
    workbook,
    write,
)


def counts(text, name="mine.txt", **options):
    return with_deck(write(name, text), **options).decks["mine"].counts()


def lines(notation):
    return "".join(notation.format(count=count, name=name) + "\n" for name, count in COUNTS.items())


# fmt: off
NOTATIONS = [
    "{count} {name}", "{count}x {name}", "{count} x {name}", "{count}× {name}", "{count}X{name}",
    "{name} x{count}", "{name} ×{count}", "{name} (x{count})", "{name} ({count})", "{name}: {count}",
    "{count}\t{name}", "{name}\t{count}", "- {count} {name}", "* {name} x{count}", "• {count}x **{name}**",
    "7. {name} x{count}", "  {count}  {name}  # why not", "{count} {name} // 2 Spark", "| {count} | {name} |",
]
# fmt: on


@pytest.mark.parametrize("notation", NOTATIONS)
def test_notations(notation):
    assert counts(lines(notation)) == COUNTS


def test_bare_names_and_repeated_lines_add_up():
    assert counts("Żar Hound\nSpark\n3) Wall, the Last\n- Żar Hound\n1 Spark\nOld Pump\n0 Spark") == COUNTS


# fmt: off
NO_CARDS = [
    "", "# 2 Spark", "// Spark", "#Spark", "Deck", "[Main]", "Attackers (20)", "Technologies:", "Mazzo",
    "## Extractors", "**Main deck**", "Ramp:", "-----", "Total: 6", "3 Attackers", "Author: Ada",
]
# fmt: on


@pytest.mark.parametrize("line", NO_CARDS)
def test_comments_and_headings_drop_nothing(line):
    assert counts(f"{line}\n" + DECK.replace("2 Spark", f"{line}\n\n2 Spark")) == COUNTS


@pytest.mark.parametrize(
    "text",
    [
        DECK + "\nSideboard\n2 Spark\n1 Not Even A Card",
        DECK + "SB: 3 Spark",
        "// Sideboard\n3 Spark\n// Main\n" + DECK,
        DECK + "## Sideboard (3)\n### Technologies\n3 Spark",
    ],
)
def test_a_sideboard_is_left_out_and_said(text):
    scenario = with_deck(write("mine.txt", text))
    assert scenario.decks["mine"].counts() == COUNTS
    assert "left out the sideboard of 'mine' (3 cards)" in said(scenario.warnings)


@pytest.mark.parametrize(
    "name", ["2 Spark", "Spark x2", "Unit 7", "Vex: Reborn", "Agent #9", "#1 Fan", "Deck", "7"]
)
def test_the_whole_line_is_tried_as_a_name_first(name):
    table = [*TABLE, [name, "technology"]]
    text = f"{name}\n1 {name}\n2x Spark\n1 Żar Hound\nOld Pump"
    assert counts(text, table=table) == {name: 2, "Spark": 2, "Żar Hound": 1, "Old Pump": 1}


def test_typography_names_the_same_card():
    written = unicodedata.normalize("NFD", "ŻAR’S  well–kept\u00a0HOUND")
    found = counts(DECK.replace("Żar Hound", written), table=changed(0, "name", "Żar's Well-Kept Hound"))
    assert found["Żar's Well-Kept Hound"] == 2


def test_misspelt_names_are_all_listed_and_never_replaced():
    message = refusal(counts, DECK.replace("Spark", "Sprak").replace("Żar", "Żur"))
    assert message.splitlines() == [
        "mine.txt:1: there is no card 'Żur Hound' in the pool. Did you mean 'Żar Hound'?",
        "mine.txt:3: there is no card 'Sprak' in the pool. Did you mean 'Spark'?",
    ]


PAIRS = [[name, count] for name, count in COUNTS.items()]
SHEETS = {
    "name first": PAIRS,
    "count first": [pair[::-1] for pair in PAIRS],
    "headers": [["My deck"], ["Ilość", "Nazwa"], *(pair[::-1] for pair in PAIRS), [6, "Total"]],
    "a sign for a header": [["Card", "#"], *PAIRS],
    "id and quantity": [["id", "name", "qty"], *([number + 7, *pair] for number, pair in enumerate(PAIRS))],
    "id alone": [["id", "name"], *([2, name] for name, count in PAIRS for _ in range(count))],
    "card sheet": [[*HEADERS, "Copies"], *([*row, COUNTS[row[0]]] for row in ROWS), ["Spare", "commander"]],
}


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("separator", ",;\t")
def test_sheets(sheet, separator):
    assert counts(separated(SHEETS[sheet], separator), "mine.csv") == COUNTS


@pytest.mark.parametrize("sheet", SHEETS)
def test_workbooks(sheet):
    assert with_deck(workbook("mine.xlsx", Sheet1=SHEETS[sheet])).decks["mine"].counts() == COUNTS


def test_a_card_sheet_without_quantities_is_no_deck():
    assert "give it the header 'quantity'" in refusal(counts, separated(), "mine.csv")


def test_a_deck_column_gives_several_decks():
    rows = [["deck", "card", "count"], *([deck, *pair] for deck in "ab" for pair in PAIRS)]
    decks = with_deck(write("all.csv", separated(rows))).decks
    assert {name: deck.counts() for name, deck in decks.items()} == {"a": COUNTS, "b": COUNTS}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "mine.yaml",
            "format: 1\nmain:\n- 2 Żar Hound\n- Wall, the Last\n- Spark: 2\nextractors: [Old Pump]",
        ),
        (
            "mine.yaml",
            "main: |\n  2 Żar Hound\n  Wall, the Last\n  2 Spark\nextractors: Old Pump\ncommander:",
        ),
        ("mine.yaml", f"name: Mine\nmain: {COUNTS}"),
        ("mine.json", json.dumps(COUNTS)),
        ("mine.json", json.dumps({"cards": [{"name": name, "count": count} for name, count in PAIRS]})),
    ],
)
def test_documents(name, text):
    assert counts(text, name) == COUNTS


def test_an_unknown_zone():
    assert "mine.yaml:1: 'mian' is not a zone. Did you mean 'main'?" in refusal(
        counts, "mian: [Spark]", "mine.yaml"
    )


XML = {
    "Cockatrice": '<?xml version="1.0"?><cockatrice_deck><deckname/><zone name="main">'
    + lines('<card number="{count}" name="{name}"/>')
    + '</zone><zone name="side"><card number="1" name="Spark"/></zone></cockatrice_deck>',
    "Lackey": '<deck version="0.8"><meta/><superzone name="Deck">'
    + "".join(f'<card><name id="x">{name}</name><set>A</set></card>' * count for name, count in PAIRS)
    + '</superzone><superzone name="Sideboard"><card><name>Spark</name></card></superzone></deck>',
    "OCTGN": '<deck game="x"><section name="Main" shared="False">'
    + lines('<card qty="{count}" id="9">{name}</card>')
    + '</section><section name="Sideboard"><card qty="1">Spark</card></section></deck>',
}


@pytest.mark.parametrize("program", XML)
@pytest.mark.parametrize("name", ["mine.cod", "mine.dek", "mine.o8d"])
def test_deck_builders_are_told_apart_by_content(program, name):
    assert counts(XML[program], name) == COUNTS
    findings = inspect("pool.csv", decks=[name])
    assert findings.files[-1].form.startswith(program) and "sideboard" in said(findings.warnings)


def test_xml_entities_are_refused():
    assert "entities" in refusal(counts, '<!DOCTYPE d [<!ENTITY a "Spark">]><deck>&a;</deck>', "mine.dek")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "mine.txt: this deck has no cards"),
        ("# soon\nDeck\n", "mine.txt: this deck has no cards"),
        ("1000000 Spark", "mine.txt:1: the count of 'Spark': found '1000000'"),
        ("1.5 Spark", "found '1.5'"),
        ("-2 Spark", "found '-2'"),
        ("9000 Spark\n" * 500, "the limit is 10,000"),
        (DECK + "1 Spark", "mine.txt:3: deck 'mine': 3 copies of 'Spark'"),
    ],
)
def test_impossible_decks(text, message):
    assert message in refusal(counts, text)


def test_two_different_decks_with_one_name():
    write("pool.csv", separated())
    same = [write("a/mine.txt", DECK), write("b/mine.txt", lines("{name} x{count}"))]
    assert list(load("pool.csv", decks=same, changes=[SMALL]).decks) == ["mine"]
    write("b/mine.txt", "1 Żar Hound\n2 Wall, the Last\n2 Spark\n1 Old Pump")
    assert "a different deck named 'mine'" in refusal(load, "pool.csv", decks=same, changes=[SMALL])


def test_deck_arguments_are_names_or_files():
    write("pool.csv", separated())
    write("decks/one.txt", DECK)
    write("decks/README.md", "About these decks")
    write("s.yaml", "game: apocalith\ncards: pool.csv\ndecks: decks\nrules: {deck_size: 5}")
    scenario = load_scenario("s.yaml", deck_arguments=["ONE", write("new/two.txt", DECK)])
    assert (
        [deck_name(scenario, one) for one in ("ONE", "new/two.txt")] == list(scenario.decks) == ["one", "two"]
    )
    assert "Did you mean 'one'?" in refusal(load_scenario, "s.yaml", deck_arguments=["onne"])
    assert "no file 'new/tow.txt'" in refusal(load_scenario, "s.yaml", deck_arguments=["new/tow.txt"])


def test_an_illegal_deck_that_is_not_asked_for_is_left_out_with_a_warning():
    write("pool.csv", separated())
    for name, text in (("a", DECK), ("b", DECK), ("c", "1 Spark")):
        write(f"decks/{name}.txt", text)
    options = {"decks": ["decks"], "changes": [SMALL]}
    assert "deck 'c'" in refusal(load, "pool.csv", **options)
    scenario = load("pool.csv", deck_arguments=["a", "b"], **options)
    assert list(scenario.decks) == ["a", "b"] and "left out the deck 'c'" in said(scenario.warnings)


def test_a_blank_count_is_not_one():
    assert "the count of 'Spark': found a blank" in refusal(counts, '{"Spark": null}', "mine.json")
