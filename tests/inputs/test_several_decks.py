"""Files that hold several decks, and headings that only group the cards of one."""

import json

import pytest
import yaml

from simcli.inputs.loading import deck_name, load_scenario
from tests.inputs.inputs_support import inspect, refusal, said, separated, workbook, write

POOL = """name,type,max_charge,recharge,power
Ash Hare,attacker,3,1,
Clay Bull,attacker,5,1,
Reed Wall,defender,6,1,
Well,extractor,4,1,2
"""
HARES = {"Ash Hare": 3, "Reed Wall": 1, "Well": 1}
BULLS = {"Clay Bull": 4, "Well": 1}
BOTH = {"Hares": HARES, "Bulls": BULLS}


def loaded(path, pool=POOL):
    rules = "{deck_size: 4, max_copies: 4, start_hand: 1}"
    text = f"game: apocalith\ncards: {write('pool.csv', pool)}\ndecks: {path}\nrules: {rules}"
    return load_scenario(write("s.yaml", text))


def decks(path):
    return {name: deck.counts() for name, deck in loaded(path).decks.items()}


def lines(cards, form="{count} {name}"):
    return "".join(form.format(name=name, count=count) + "\n" for name, count in cards.items())


def page(title, form="{count} {name}", top="", after=""):
    return top + "".join(
        f"{title.format(name)}\n{lines(cards, form)}{after}\n" for name, cards in BOTH.items()
    )


def entries(cards):
    return [{"name": name, "quantity": count} for name, count in cards.items()]


TABLE_TOP = "\n| Qty | Card | Why |\n|--:|---|---|"
PAGES = {
    "headings": page("## {}", "- {name} (x{count})", top="# Our decks\n\n"),
    "zones under headings": page("## {}\n### Attackers", top="# Our decks\n"),
    "prose": page("## {}\nThis one wins by going early and wide.\n", top="# Decks\nAll of them are legal.\n"),
    "tables": page("## {}" + TABLE_TOP, "| {count} | {name} | cheap |"),
    "tables in any language": page(
        "## {}\n**Von**: Ada\n| Nr | Karte | Kraft | Zahl |\n|-|--|-|-|", "| 7 | {name} | 9 | ×{count} |"
    ),
    "two levels": page("### {}\n#### Cheap", top="# Decks\n## Spring\n"),
    "comments": page("// {}\n// by Ada"),
    "one level for all": page("# {}\n# Main"),
    "bold": page("**{}**"),
    "colon": page("{}:"),
    "labelled": page("Deck: {}"),
    "bare titles": page("{}"),
    "sizes": page("{} (5 cards)"),
    "sideboards": page("## {}", after="Sideboard\n## against walls\n2 Reed Wall\n"),
    "Arena": page("About\nName {}\n\nDeck"),
}


@pytest.mark.parametrize("form", PAGES)
def test_a_page_of_decks(form):
    assert decks(write("all.md", PAGES[form])) == BOTH


DOCUMENTS = {
    "list": [{"id": name[0], "name": name, "cards": entries(cards)} for name, cards in BOTH.items()],
    "under decks": {"version": 2, "decks": [{"title": name, "main": cards} for name, cards in BOTH.items()]},
    "by name": {name: entries(cards) for name, cards in BOTH.items()},
    "by name, of counts": BOTH,
    "by name under decks": {"decks": {name: {"cards": cards} for name, cards in BOTH.items()}},
    "by id": {f"d{name[0]}": {"deckName": name, "cards": cards} for name, cards in BOTH.items()},
    "wrapped": {"data": [{"name": name, "cards": lines(cards).splitlines()} for name, cards in BOTH.items()]},
    "Tabletop Simulator": {
        "SaveName": "Playtest",
        "ObjectStates": [
            {"Name": "Die_6", "Nickname": "", "GUID": "a"},
            *(
                {
                    "Name": "DeckCustom",
                    "Nickname": name,
                    "Transform": {"posX": 1},
                    "DeckIDs": [100, 101],
                    "ContainedObjects": [
                        {"Name": "Card", "Nickname": card, "CardID": 100}
                        for card, count in cards.items()
                        for _ in range(count)
                    ],
                }
                for name, cards in BOTH.items()
            ),
        ],
    },
}


@pytest.mark.parametrize("shape", DOCUMENTS)
def test_a_document_of_decks(shape):
    assert decks(write("all.json", json.dumps(DOCUMENTS[shape]))) == BOTH
    text = yaml.safe_dump(json.loads(json.dumps(DOCUMENTS[shape])), sort_keys=False)
    assert decks(write("all.yaml", text)) == BOTH


PAIRS = [[[count, name] for name, count in cards.items()] for cards in (HARES, {**BULLS, "": ""})]
BESIDE = list(zip(*PAIRS, strict=True))
NAMES = ["Ash Hare", "Clay Bull", "Reed Wall", "Well"]
MATRIX = [[name, HARES.get(name, ""), BULLS.get(name, 0)] for name in NAMES]
SHEETS = {
    "side by side": [["Hares", "", "Bulls"], ["Qty", "Name"] * 2, *([*a, *b] for a, b in BESIDE)],
    "with a gap and no headers": [["Hares", "", "", "Bulls"], *([*a[::-1], "", *b[::-1]] for a, b in BESIDE)],
    "a line in each cell": [list(BOTH), *([f"{n} {name}".strip() for n, name in pair] for pair in BESIDE)],
    "a column for each": [["Card", *BOTH], *MATRIX, ["Total", 5, 5]],
    "a column for each, and no corner": [["", *BOTH], *MATRIX],
    "counts as a spreadsheet may write them": [["Card", *BOTH], ["Ash Hare", "3.00E+00", "0.0"], *MATRIX[1:]],
    "side by side, with remarks and an odd header": [
        ["Hares", "", "Bulls", "by Ada"],
        ["Qty", "Beast", "Qty", "Name"],
        *([*a, *b] for a, b in BESIDE),
    ],
    "quantities under titles": [["", *BOTH], ["Name", "Qty", "Qty"], *MATRIX],
    "a card sheet": [
        ["Name", "Max charge", "Tier", "Hares qty", "Bulls qty"],
        *([name, 3, 2, *counts] for name, *counts in MATRIX),
    ],
    "one under the other": [
        *(["Hares"], ["Qty", "Name"], *PAIRS[0]),
        *([], ["Bulls"], ["Qty", "Name"], *PAIRS[1]),
    ],
    "a deck column, filled once": [
        ["Deck", "Copies", "Card"],
        *(
            [name * (not row), *pair]
            for name, pairs in zip(BOTH, PAIRS, strict=True)
            for row, pair in enumerate(pairs)
        ),
    ],
}


@pytest.mark.parametrize("shape", SHEETS)
def test_a_sheet_of_decks(shape):
    assert decks(write("all.csv", separated(SHEETS[shape]))) == BOTH
    assert decks(workbook("all.xlsx", Lists=SHEETS[shape], Notes=[["Buy sleeves"]])) == BOTH


GROUPED = {
    "all.txt": "Cheap (3)\n3 Ash Hare\n\nDear (2)\n1 Reed Wall\n1 Well",
    "all.md": "# Hares\n## Cheap\n3 Ash Hare\n## Dear\n1 Reed Wall\n1 Well",
    "all.json": json.dumps({"cheap": {"Ash Hare": 3}, "dear": ["Reed Wall", "Well"]}),
    "all.csv": "Attackers,,Others,\n3,Ash Hare,1,Reed Wall\n,,1,Well",
}


@pytest.mark.parametrize("name", GROUPED)
def test_groups_of_one_deck_are_not_decks(name):
    assert decks(write(name, GROUPED[name])) == {"all": HARES}


def test_a_counted_heading_must_add_up_and_a_bare_one_must_head_a_deck():
    for text in (GROUPED["all.txt"].replace("(3)", "(2)"), "Cheap\n" + lines(HARES)):
        message = refusal(decks, write("all.txt", text))
        assert "all.txt:1: there is no card 'Cheap'" in message and "start it with '#'" in message


def test_a_fault_in_one_of_several_decks_names_that_deck():
    message = refusal(decks, write("all.md", PAGES["headings"].replace("(x4)", "(x3)")))
    assert message.startswith("all.md:8: deck 'Bulls': 'main' has 3 cards") and "Hares" not in message


def test_lists_that_are_no_decks_alone_are_said_to_be_read_as_one():
    deck = write("all.json", json.dumps({"Hares": {"Ash Hare": 3}, "Bulls": {"Clay Bull": 3}}))
    notes = inspect(write("pool.csv", POOL), decks=[deck]).notes
    assert "read 'Hares', 'Bulls' as parts of one deck" in said(notes)


def test_decks_with_one_title_are_numbered():
    twice = [{"name": "New deck", "cards": cards} for cards in BOTH.values()]
    assert decks(write("all.json", json.dumps(twice))) == {"New deck": HARES, "New deck (2)": BULLS}


def test_a_file_of_several_decks_is_not_one_deck():
    assert "name one of Hares, Bulls" in refusal(deck_name, loaded(write("all.md", page("# {}"))), "all.md")


def test_a_list_that_is_not_read_is_a_warning():
    document = {"cards": entries(HARES), "wishlist": ["Clay Bull"]}
    assert "left out 'Clay Bull'" in said(loaded(write("all.json", json.dumps(document))).warnings)
    sheet = [["Qty", "Name", "Or else"], *([*pair, "Clay Bull"] for pair in PAIRS[0])]
    assert "left out 'Clay Bull'" in said(loaded(write("all.csv", separated(sheet))).warnings)


def test_each_deck_of_a_card_sheet_has_the_numbers_of_its_own_rows():
    sheet = """Deck,Name,Type,Max charge,Recharge,Power,Count
North,Scout,attacker,3,1,,4
,Well,extractor,4,1,2,1
South,Scout,attacker,5,2,,4
,Well,extractor,4,1,2,1
"""
    scenario = loaded("pool.csv", sheet)
    scouts = {name: scenario.pool[deck.zones["main"][0]] for name, deck in scenario.decks.items()}
    assert {name: card.number("max_charge") for name, card in scouts.items()} == {"North": 3, "South": 5}


def test_a_blank_count_is_none_and_is_said():
    findings = inspect(write("pool.csv", POOL), decks=[write("a.csv", "Name,Copies\nAsh Hare,4\nWell,")])
    assert "a.csv:3: read a blank count as 0, for 'Well'" in said(findings.notes)
