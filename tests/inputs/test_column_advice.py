"""What is said of columns that were not understood, and that following it works."""

import re

import pytest

from simcli.inputs.loading import inspect_scenario, load_scenario
from tests.inputs.inputs_support import inspect, load, refusal, said, write


def mapped(columns, cards="pool.csv", game="apocalith"):
    return load_scenario(write("s.yaml", f"game: {game}\ncards: [{cards}]\n{columns}\n"))


def first_advice(warning):
    return re.search("'(columns: {.*?})'", warning.message)[1]


def with_text(header, cell="Draw a card.", more="Artist"):
    rows = f"Fox,attacker,3,1,,\nOx,attacker,4,2,{cell},\n"
    return write("pool.csv", f"name,type,max_charge,recharge,{header},{more}\n{rows}")


@pytest.mark.parametrize(
    "header", ["Cosa fa", "Testo della carta", "What it does", "Regeltext", "Oracle text"]
)
def test_plain_headers_for_text_are_read(header):
    assert load(with_text(header)).pool["Ox"].prose == "Draw a card."


@pytest.mark.parametrize("header", ["Flavortext", "Flavour text", "Context", "Text size"])
def test_other_headers_with_the_word_text_are_not(header):
    assert not load(with_text(header)).pool["Ox"].prose


@pytest.mark.parametrize("header", ["Wirkung", "Notes"])
@pytest.mark.parametrize("cell", ["Ziehe eine Karte", "Drain 2."])
def test_sentences_under_an_ignored_header_are_a_warning(header, cell):
    (warning,) = load(with_text(header, cell)).warnings
    assert warning.where == "pool.csv:3"
    read = mapped(first_advice(warning))
    assert read.is_unmodelled(read.pool["Ox"]) and not read.warnings
    assert not mapped(f"columns: {{{header}: ignore}}").warnings


def test_sentences_are_a_warning_beside_keywords_and_in_a_sheet_without_headers():
    assert load(with_text("Wirkung", more="Keywords")).warnings
    write("pool.csv", "Ox,attacker,4,2,Draw a card.\n")
    (warning,) = mapped("columns: [name, type, max_charge, recharge]").warnings
    assert mapped("columns: {1: name, 2: type, 3: max_charge, 4: recharge, 5: text}").pool["Ox"].prose
    assert "looks like a card's text" in warning.message


def test_sentences_that_cannot_be_missed_rules_are_no_warning():
    assert not inspect(with_text("Flavour")).warnings
    assert not inspect(with_text("Playtester", "Ada Maria Rossi")).warnings
    assert not inspect(with_text("Wirkung", more="text")).warnings
    assert not inspect(with_text("Wirkung", more="abilities")).warnings
    assert not inspect(write("attacks.csv", "name,base,Wirkung\nJab,5,Draw a card."), game="chaotic").warnings


def shared(header):
    rows = "Ox,attacker,6,2,5\nWall,defender,6,1,4\nSpark,technology,,,3\n"
    return write("pool.csv", f"name,type,max_charge,recharge,{header}\n{rows}")


def prices(scenario):
    pool = scenario.pool
    return [pool["Ox"].number("min_charge"), pool["Wall"].number("min_charge"), pool["Spark"].number("cost")]


@pytest.mark.parametrize("header", ["Costo", "cost"])
def test_the_advice_for_a_column_that_types_share_serves_them_all(header):
    shared(header)
    (advice,) = set(map(first_advice, mapped("").warnings))
    followed = mapped(advice)
    assert (prices(followed), followed.warnings) == ([5, 4, 3], ())


def test_the_advice_keeps_what_is_mapped_and_guesses_no_field():
    shared("Fee")
    (warning,) = mapped("columns: {Fee: min_charge}").warnings
    assert first_advice(warning) == "columns: {Fee: [min_charge, FIELD]}"
    assert prices(mapped("columns: {Fee: [min_charge, cost]}")) == [5, 4, 3]


def test_a_shared_column_is_one_warning_and_is_not_to_be_ignored():
    (warning,) = load(shared("Costo")).warnings
    assert "attacker, defender" in warning.message and "ignore" not in warning.message


def test_a_type_without_the_mapped_field_keeps_what_the_header_means():
    shared("Costo")
    assert prices(mapped("columns: {Costo: min_charge}")) == [5, 4, 3]


def test_a_cost_goes_to_the_field_that_prices_the_type():
    (warning,) = load(write("ataques.csv", "Nome;Dano;Custo\nSoco;10;2"), game="chaotic").warnings
    assert mapped(first_advice(warning), "ataques.csv", "chaotic").pool["Soco"].number("bp") == 2


def test_a_number_that_no_field_is_left_for_is_to_be_cleared():
    sheet = write("pool.csv", "name,type,max_charge,recharge,min_charge,cost\nOx,attacker,6,2,3,5")
    assert "Clear it there" in said(load(sheet).warnings)


GERMAN = """Nr;Karte;Rarity;Art;Ladung;Aufladung;Baukosten;Kosten;Förderung;Fähigkeit;Wirkung
1;Fuchs;common;attacker;3;2;1;;;;
2;Ochse;rare;attacker;6;2;4;;;on build: draw 1;Ziehe eine Karte.
3;Mauer;common;defender;5;1;2;;;;
4;Funke;common;technology;;;;1;;on play: gain 2;Nimm 2
5;Pumpe;rare;extractor;4;2;2;;4;;
"""


def in_german(sheet):
    for english, german in {
        "attacker": "Angreifer",
        "defender": "Verteidiger",
        "technology": "Technik",
    }.items():
        sheet = sheet.replace(english, german)
    return sheet.replace("extractor", "Förderer")


def guesses(sheet):
    return dict(re.findall(r"(?m)^      (\w+): (\w+)", refusal(load, write("pool.csv", sheet))))


def test_a_guess_is_right_or_absent():
    unsure = dict.fromkeys(["Ladung", "Aufladung", "Baukosten", "Kosten", "Förderung", "Wirkung"], "FIELD")
    assert guesses(GERMAN) == {**unsure, "Karte": "name", "Art": "type", "Fähigkeit": "abilities"}
    assert guesses(in_german(GERMAN)) == {**unsure, "Karte": "name", "Fähigkeit": "abilities"}
    assert guesses("name,type,Top,rechrage\nA,attacker,3,1") == {"Top": "FIELD", "rechrage": "recharge"}


def with_unknown_types(deck):
    write("pool.csv", in_german(GERMAN))
    columns = "[ignore, name, ignore, type, max_charge, recharge, min_charge, cost, power, abilities, text]"
    scenario = f"game: apocalith\ncards: pool.csv\ndecks: {write('mine.txt', deck)}\ncolumns: {columns}"
    return inspect_scenario(write("s.yaml", scenario)).findings


def test_an_unknown_type_is_told_once_and_its_columns_are_not_ignored():
    findings = with_unknown_types("Ochse\nFuchs\nMauer")
    told = said(dict.fromkeys([*findings.errors, *findings.warnings]))
    assert [told.count(f"{word}: ") for word in ("Angreifer", "Verteidiger", "Technik", "Förderer")] == [
        1
    ] * 4
    assert "Angreifer: TYPE  # Fuchs, Ochse" in said(findings.errors)
    assert findings.files[0].ignored == ["Nr", "Rarity"]


def test_no_card_is_called_unused_while_a_deck_has_an_unread_line():
    assert "No deck uses these cards" in said(
        inspect(write("p.csv", "name,type\nA,Tier\nB,Tier\nC,commander")).warnings
    )
    findings = with_unknown_types("Pummpe")
    assert "Did you mean 'Pumpe'" in said(findings.errors)
    assert findings.warnings and "No deck uses" not in said(findings.warnings)
