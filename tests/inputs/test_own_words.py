"""Sheets in a designer's own words and layout, and rows that must not stop the others."""

import json
import textwrap

import pytest

import simcli
from simcli.inputs.loading import load_scenario
from tests.inputs.inputs_support import TABLE, clean, inspect, load, refusal, said, separated, workbook, write


def champions(sheet, lines=""):
    return load_scenario(write("s.yaml", f"game: champions\ncards: {write('pool.csv', sheet)}\n{lines}"))


def types(scenario):
    return {name: card.type for name, card in scenario.pool.items()}


def abilities(card):
    return [ability.text for ability in card.abilities]


def sheet_of(word):
    return f"Name,Type,Cost,ATK,HP\nEel,{word},1,2,3\nFrost,Spell,2,,\n"


@pytest.mark.parametrize("word", ["Creature", "Unit", ""])
def test_the_filled_fields_tell_the_type_and_that_is_said(word):
    scenario = champions(sheet_of(word))
    assert types(scenario) == {"Eel": "servant", "Frost": "spell"}
    assert [scenario.pool["Eel"].number(name) for name in ("command_cost", "strength", "health")] == [1, 2, 3]
    assert "told the type of these cards: 1 servant" in said(scenario.warnings)


def test_a_sheet_without_a_type_column():
    sheet = "Deck,Name,Cost,Attack,Health\nA,Eel,1,2,3\nA,Frost,2,,\nB,Hail,3,0,0\n"
    assert types(champions(sheet)) == {"Eel": "servant", "Frost": "spell", "Hail": "spell"}


def test_no_type_is_told_while_the_numbers_that_would_tell_it_are_unread():
    assert "no column gives type" in refusal(champions, "Name,Cost,Bite,Hide\nEel,1,2,3\nFrost,2,,\n")
    assert "Role: type" in refusal(champions, "Name,Role,Cost\nHex,curse,2\nFrost,spell,2\n")


def test_a_summary_without_types_adds_no_cards():
    scenario = load(workbook("book.xlsx", Cards=TABLE, Prices=[["Name", "Cost"], ["Spark", 9], ["Idea", 1]]))
    assert scenario.pool == clean() and "#Prices: skipped" in said(scenario.warnings)


def test_the_lines_for_an_own_type_can_be_pasted():
    (warning,) = champions(sheet_of("Critter")).warnings
    assert "Critter: servant" in warning.message
    scenario = champions(sheet_of("Critter"), textwrap.dedent(warning.message.partition(":\n")[2]))
    assert (types(scenario), scenario.warnings) == ({"Eel": "servant", "Frost": "spell"}, ())


def test_a_type_is_not_offered_where_two_would_fit():
    assert "Angreifer: TYPE" in refusal(load, write("p.csv", "name,type,hp,recharge\nFuchs,Angreifer,3,1"))


@pytest.mark.parametrize(
    "values",
    [
        "{type: {critter: servant, Zeug: item}, slot: {Kopf: armor}, abilities: {Taunt: Guard}}",
        "{Critter: servant, Zeug: item, Kopf: armor, Ability: {taunt: Guard}}",
    ],
)
def test_values_map_types_choices_and_abilities(values):
    sheet = 'Name,Type,Cost,ATK,HP,Slot,Ability\nEel,Critter,1,2,3,,"Taunt, Piercing"\nCap,Zeug,1,,,Kopf,\n'
    scenario = champions(sheet, f"values: {values}")
    assert (types(scenario), scenario.warnings) == ({"Eel": "servant", "Cap": "item"}, ())
    assert (abilities(scenario.pool["Eel"]), scenario.pool["Cap"].text("slot")) == (
        ["Guard", "Piercing"],
        "armor",
    )
    assert "values: {slot: {Kopf: VALUE}}" in said(
        champions(
            sheet.replace("Zeug", "item").replace("Critter", "servant"), "allow_unmodelled: yes"
        ).warnings
    )


def test_values_reach_headings_and_may_be_for_one_file():
    write("a.csv", "name,hp,recharge\nMauern\nWall,5,1")
    entry = "{path: a.csv, values: {type: {Mauern: defender}}}"
    assert types(load_scenario(write("s.yaml", f"game: apocalith\ncards: [{entry}]"))) == {"Wall": "defender"}


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ("{type: {Tier: TYPE}}", "'TYPE' is not a card type"),
        ("{slto: {A: armor}}", "Did you mean 'slot'"),
        ("{A: b}", "under its field"),
    ],
)
def test_faults_in_values(values, message):
    assert message in refusal(champions, sheet_of("servant"), f"values: {values}")


@pytest.mark.parametrize("header", ["Traits", "Trait"])
def test_keywords_among_traits_are_abilities(header):
    pool = champions(
        f'Name,Type,Cost,ATK,HP,{header}\nEel,servant,1,2,3,"Fish, Guard"\nOx,servant,1,2,3,None'
    ).pool
    assert (abilities(pool["Eel"]), pool["Eel"].values("tags"), abilities(pool["Ox"])) == (
        ["Guard"],
        ("Fish",),
        [],
    )


def test_keywords_among_tags_are_a_warning():
    scenario = champions("Name,Type,Cost,ATK,HP,Subtype\nEel,servant,1,2,3,Guard")
    assert "columns: {Subtype: abilities}" in said(scenario.warnings)


@pytest.mark.parametrize("effect", ["on play: gain", "on play: gain X"])
def test_an_effect_with_its_number_in_the_next_column(effect):
    write("technologies.csv", f"Name,Cost,Effect,Value\nSpark,1,{effect},3\nDud,1,{effect},0")
    line = "columns: {Effect: abilities, Value: abilities}"
    assert line in said(inspect("technologies.csv").warnings)
    pool = load_scenario(write("s.yaml", f"game: apocalith\ncards: technologies.csv\n{line}")).pool
    assert [abilities(card) for card in pool.values()] == [["on play: gain 3"], ["on play: gain 0"]]


def test_a_number_column_is_never_offered_by_its_position():
    message = refusal(champions, "name,type,tier,cost,Bite,HP\nEel,servant,1,1,2,1\nOx,servant,2,4,3,6")
    assert "tier: FIELD" in message and "Bite: FIELD" in message


def test_a_header_for_a_name_with_its_subtitle():
    sheet = write("creatures.csv", 'Name & Subname,Serial #,Energy\n"Eel, the Long",1/90,45')
    assert list(load(sheet, game="chaotic").pool) == ["Eel, the Long"]


def test_a_row_that_lacks_a_column_does_not_stop_the_others():
    scenario = champions(sheet_of("servant") + "Cap,item,1,,\n" * 3)
    assert list(scenario.pool) == ["Eel", "Frost"]
    assert "pool.csv:4: 'Cap'" in said(scenario.warnings) and "no column gives slot" in said(
        scenario.warnings
    )
    assert "slot" in refusal(
        champions, sheet_of("servant") + "Cap,item,1,,", f"decks: {write('a.txt', 'Cap')}"
    )


def test_rows_without_names_are_a_warning():
    (warning,) = load(write("attackers.csv", "name,hp,recharge\n,5,2\nFox,3,1\n,4,1")).warnings
    assert "attackers.csv:2: this card has no name" in str(warning) and "attackers.csv:4" in str(warning)


def test_a_placeholder_gives_way_to_the_card_and_a_faulty_reprint_does_not():
    sheet = "name,energy,courage\nEel,20,30\nEel,{}\n"
    scenario = load(write("creatures.csv", sheet.format("0,0")), game="chaotic")
    assert scenario.pool["Eel"].number("energy") == 20 and "creatures.csv:3" in said(scenario.warnings)
    assert "is also at" in refusal(load, write("creatures.csv", sheet.format("X,40")), game="chaotic")


def test_warnings_of_one_kind_are_one_and_errors_come_first():
    ideas = "".join(f"Idea {number},,\n" for number in range(40))
    cards = write("creatures.csv", f"name,energy,courage\nEel,20,30\n{ideas}")
    result = simcli.validate("chaotic", cards=cards, decks=write("a.txt", "Eeel"))
    error, warning = (one for one in result.findings if one.level != "info")
    assert error.level == "error" and "courage, energy: found a blank" in warning.message
    assert "'Idea 1' at creatures.csv:4" in warning.message and "and 34 more" in warning.message
    assert len(result["faults"]) == 41


@pytest.mark.parametrize("twin", ["subtype_pt", "Subtype (PT)", "subtype.pt-BR"])
def test_a_translated_twin_column_is_left_out(twin):
    scenario = load(
        write("creatures.csv", f"name,energy,subtype,{twin}\nEel,45,Scout,Batedor"), game="chaotic"
    )
    assert (scenario.pool["Eel"].values("types"), scenario.warnings) == (("Scout",), ())


@pytest.mark.parametrize(
    "link",
    [
        "{} (https://notes.example/a-1)",
        "{} (Tags%20b/c%201.md)",
        "[{}](a.md)",
        "../Tags/{}%20" + "a1" * 16 + ".md",
    ],
)
def test_a_link_gives_its_label(link):
    tags = f"{link.format('Beast')}, {link.format('Big')}"
    sheet = separated([["name", "tags", "faction"], ["Spark", tags, link.format("Ashfolk")]])
    card = load(write("technologies.csv", sheet)).pool["Spark"]
    assert (card.values("tags"), card.text("faction")) == (("Beast", "Big"), "Ashfolk")


def test_a_list_of_one_value_and_text_in_parts():
    pond = {
        "name": "Pond",
        "initiative": ["speed"],
        "abilities": [{"description": "Look."}, {"description": "Go."}],
    }
    card = load(write("locations.json", json.dumps([pond])), game="chaotic").pool["Pond"]
    assert (card.text("initiative"), card.prose) == ("speed", "Look.\nGo.")


def test_a_markdown_table_is_a_pool_and_xml_is_named():
    rows = ["| " + " | ".join(map(str, row)) + " |" for row in TABLE]
    page = "\n".join(
        ["# Cards", "All that we have, so far.", rows[0], "|---" * 8 + "|", *rows[1:], "The end"]
    )
    assert load(write("pool.md", page)).pool == clean()
    assert "XML is not read as a pool" in refusal(load, write("pool.xml", "<cards><card>A</card></cards>"))


def test_cards_that_are_not_read_are_a_warning():
    beside = [[*row, "", *row] for row in TABLE]
    above = [TABLE[1], *TABLE]
    for rows in (beside, above):
        assert "left out" in said(load(write("pool.csv", separated(rows))).warnings)
    spark = {"name": "Spark", "type": "technology", "cost": 1}
    assert "'spare'" in said(
        load(write("pool.json", json.dumps({"cards": [spark], "spare": [spark]}))).warnings
    )
