"""What deck builders add to a list: it picks the card, or is left out. It never gives another card."""

import json

import pytest

from simcli.inputs.loading import inspect_scenario, load_scenario
from tests.inputs.inputs_support import refusal, said, separated, write

POOL = """id,name,subtitle,type,max_charge,recharge,power
c1,Ash Hare,,attacker,3,1,
c2,Ash Hare,the Swift,attacker,9,3,
c3,Clay Bull,,attacker,5,1,
c4,Æther Œil,,attacker,2,1,
c5,Well,,extractor,4,1,2
"""
CARDS = {"Clay Bull": 4, "Well": 1}
SWIFT = {"Ash Hare, the Swift": 4, "Well": 1}


def scenario(name, content, pool=POOL):
    write(name, content if isinstance(content, str) else json.dumps(content))
    rules = "{deck_size: 4, max_copies: 4, start_hand: 1}"
    return write(
        "s.yaml", f"game: apocalith\ncards: {write('pool.csv', pool)}\ndecks: {name}\nrules: {rules}"
    )


def counts(name, content, pool=POOL):
    (deck,) = load_scenario(scenario(name, content, pool)).decks.values()
    return deck.counts()


def warnings(name, content):
    return said(load_scenario(scenario(name, content)).warnings)


LISTS = {
    "Arena": "About\nName Bulls\n\nDeck\n4 Clay Bull (ONE) 12\n1 Well (ONE) 7a\n\nSideboard\n1 Well (TWO) 1",
    "foils and tags": "4 Clay Bull (one) 12 *F* #big\n1x Well (ONE) 3 [Ramp] ^Have,#37d67a^",
    "a category that is no part of it": "4x Clay Bull [Beef]\n1x Well\n2x Ash Hare [Maybeboard{noDeck},Beef]",
    "Forge": "[metadata]\nName=Bulls\nSet=ONE\n[Main]\n4 Clay Bull|ONE|2\n1 Well|ONE\n"
    "[Sideboard]\n1 Well|ONE",
    "XMage": "NAME:Bulls\n4 [ONE:12] Clay Bull\n1 [ONE:3] Well\nSB: 1 [ONE:3] Well\n"
    "LAYOUT MAIN:(1,2)|([ONE:3])",
    "a count between marks": "Clay Bull (ONE) (x4) [foil]\nWell <118>",
    "links": "- 4 [Clay Bull](https://cards.example/3)\n- [Well](well.md)",
    "ids": "4xc3\n1xc5",
    "a title": "My first deck\n4 Clay Bull\n1 Well\n\nTokens\n1 Ash Hare",
}


@pytest.mark.parametrize("form", LISTS)
def test_marks_on_lines(form):
    assert counts("mine.dck", LISTS[form]) == CARDS


ENTRIES = [{"name": "Clay Bull", "quantity": 4}, {"name": "Well", "quantity": 1}]
DOCUMENTS = {
    "metadata": {"id": 7, "format": "standard", "createdAt": "2020-01-01", "likes": 3, "cards": ENTRIES},
    "an owner and tags": {"owner": {"name": "Ada", "id": 1}, "tags": ["fast"], "deck": ENTRIES},
    "named after a card": {"name": "Clay Bull", "count": 5, "cards": ENTRIES},
    "a card inside": [
        {"qty": one["quantity"], "card": {"set": {"name": "One"}, "name": one["name"]}} for one in ENTRIES
    ],
    "by name, under boards": {
        "boards": {
            "mainboard": {
                "count": 5,
                "cards": {one["name"]: {"quantity": one["quantity"]} for one in ENTRIES},
            },
            "sideboard": {"count": 1, "cards": {"x1": {"quantity": 1, "card": {"name": "Well"}}}},
        }
    },
    "pairs": [["Clay Bull", 4], [1, "Well"]],
    "one for each copy": [{"cardName": "Clay Bull", "number": 12}] * 4 + [{"cardName": "Well", "number": 3}],
    "ids": {"deck": [{"id": "c3", "count": 4}, {"cardId": "c5", "count": 1}]},
    "counts by id": {"name": "Bulls", "slots": {"c3": 4, "c5": 1}},
    "a board for each": [*ENTRIES, {"name": "Well", "quantity": 2, "board": "sideboard"}],
    "a flag for each": [*ENTRIES, {"name": "Well", "quantity": 2, "isSideboard": True}],
    "categories": [*ENTRIES, {"name": "Well", "quantity": 2, "categories": ["Maybeboard"]}],
    "own categories beside types": {
        "cardCount": 5,
        "deckList": {
            "order": ["Beef"],
            "Beef": [{"count": 4, "id": "c3"}],
            "Extractor": [{"count": 1, "id": "c5"}],
        },
    },
    "named zones": {"zones": [{"name": "Main", "cards": ENTRIES}, {"name": "Side", "cards": ENTRIES}]},
}


@pytest.mark.parametrize("shape", DOCUMENTS)
def test_json_in_any_usual_shape(shape):
    assert counts("mine.json", DOCUMENTS[shape]) == CARDS
    assert "no list" not in warnings("mine.json", DOCUMENTS[shape])


SHEETS = {
    "copies in deck": "Name,Cost,Copies in deck\nClay Bull,3,4\nWell,2,1",
    "Polish": "LP,Nazwa,Ilość w talii\n1,Clay Bull,4\n2,Well,1",
    "a header of its own": "Beast,How many\nClay Bull,4\nWell,1",
    "boards": "Board,Qty,Name,Printing,Foil\nmain,4,Clay Bull,ONE,x\nside,2,Well,ONE,\nmain,1,Well,TWO,",
    "boards, filled once": "Board,Qty,Name\nside,2,Well\n,1,Ash Hare\nmain,4,Clay Bull\n,1,Well",
    "columns that only sound like boards": "Qty,Name,Flip side,Category\n4,Clay Bull,yes,Tokens\n1,Well,no,",
    "a column for the sideboard": "Name,Main,Side\nClay Bull,4,\nWell,1,2\nAsh Hare,,1",
    "a whole row for each copy": "2,Clay Bull,attacker,5,1\n" * 4 + "0,Well,extractor,4,1",
    "an id for each copy": "2,Clay Bull\n" * 4 + "3,Well",
    "ids": "id,count\nc3,4\nc5,1",
    "bars": "Qty|Name\n4|Clay Bull\n1|Well",
}


@pytest.mark.parametrize("shape", SHEETS)
def test_sheets(shape):
    assert counts("mine.csv", SHEETS[shape]) == CARDS


def test_a_list_of_numbers_is_a_list_of_ids():
    pool = POOL.replace("\nc", "\n")
    assert counts("mine.json", {"id": 1, "extractor": 5, "cards": [3, 3, 3, 3]}, pool) == CARDS
    assert counts("mine.json", {"cards": {"3": 4, "5": 1}}, pool) == CARDS
    assert "there is no card '9'" in refusal(counts, "mine.json", {"cards": [3, 3, 3, 9, 5]}, pool)


def test_an_id_under_any_header_tells_apart_cards_of_one_name():
    page = "| Nr. | Karte | Zahl |\n|--|--|--|\n| c6 | Clay Bull | ×4 |\n| c5 | Well | ×1 |"
    loaded = load_scenario(scenario("mine.md", page, POOL + "c6,Clay Bull,,attacker,8,1,\n"))
    (name,) = set(loaded.decks["mine"].zones["main"])
    assert (loaded.pool[name].number("max_charge"), loaded.warnings) == (8, ())


@pytest.mark.parametrize("entry", [{"name": None, "quantity": 1}, {"quantity": 1}])
def test_an_entry_without_a_name_is_an_error(entry):
    assert "mine.json:[2]: this entry has no card's name" in refusal(counts, "mine.json", [*ENTRIES, entry])


def test_a_zone_of_tokens_is_left_out_in_any_case():
    cards = "<card><name id='3'>Clay Bull</name></card>" * 4 + "<card><name>Well</name></card>"
    tokens = "<superzone name='Tokens'><card><name>Ash Hare</name></card></superzone>"
    text = f"<deck><superzone name='Deck'>{cards}</superzone>{tokens}</deck>"
    assert counts("mine.dek", text) == CARDS and "(1 card)" in warnings("mine.dek", text)


def with_subtitle(subtitle):
    return {
        "mine.json": [
            {"name": "Ash Hare", "subname": subtitle, "quantity": 4},
            {"name": "Well", "subname": ""},
        ],
        "mine.csv": separated([["name", "subtitle", "quantity"], ["Ash Hare", subtitle, 4], ["Well", "", 1]]),
        "mine.txt": f"4 Ash Hare ({subtitle}) *F*\nWell",
    }


@pytest.mark.parametrize("name", with_subtitle(""))
def test_a_subtitle_picks_the_card_and_a_wrong_one_never_gives_the_plain_card(name):
    assert counts(name, with_subtitle("The Swift")[name]) == SWIFT
    assert "Did you mean 'Ash Hare, the Swift'" in refusal(counts, name, with_subtitle("the Swfit")[name])


@pytest.mark.parametrize("field", [{"version": "the Swift"}, {"id": "c2"}])
def test_any_field_that_picks_the_card_is_used(field):
    assert counts("mine.json", [{"name": "Ash Hare", "count": 4, **field}, {"name": "Well"}]) == SWIFT


def test_a_word_in_brackets_that_picks_nothing_is_a_warning_and_a_set_is_listed():
    assert "read 'Clay Bull' without '(Upgraded)'" in warnings("mine.txt", "4 Clay Bull (Upgraded)\nWell")
    findings = inspect_scenario(scenario("mine.txt", "4 Clay Bull (ONE) 12\nWell")).findings
    assert not findings.warnings and "4 Clay Bull (ONE) 12" in findings.left_out()


def test_names_match_across_accents_and_ligatures_where_that_can_mean_one_card():
    assert counts("mine.txt", "4 Aether Oeil\nWéll") == {"Æther Œil": 4, "Well": 1}
    pool = POOL + "c6,Rosé,,attacker,1,1,\nc7,Rosè,,attacker,2,1,\n"
    assert counts("mine.txt", "4 Rosè\nWell", pool) == {"Rosè": 4, "Well": 1}
    assert "there is no card 'Rose'" in refusal(counts, "mine.txt", "4 Rose\nWell", pool)
