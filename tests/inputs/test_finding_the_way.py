"""Where a newcomer would have to guess: an expansion, other sheets, and words of their own."""

import textwrap
from pathlib import Path

import pytest

import simcli
from simcli.inputs.loading import inspect_scenario, load_scenario
from simcli.inputs.scenario.export import pool_rows
from simcli.inputs.scenario.patches import canonical_path
from simcli.kernel.registry import game_names
from tests.inputs.inputs_support import TABLE, inspect, load, refusal, said, separated, workbook, write

MENU = [
    ["Dish", "Kitchen", "Gas", "Heat", "Stamina", "Perks"],
    ["Waiter", "Any", 1, 1, 2, "Doorman"],
    ["Fryer", "Grill", 2, 2, 1, "Rush Order, Guard"],
    ["Loaf", "Grill", 3, 1, 4, "doorman"],
]
COLUMNS = (
    "columns: {Dish: name, Kitchen: faction, Gas: cost, Heat: attack, Stamina: health, Perks: abilities}"
)
LISTS = [["Dish", "Early", "Late"], ["Waiter", 2, ""], ["Fryer", 2, 2], ["Loaf", "", 2]]
GLOSSARY = [["Perk", "Meaning"], ["Doorman", "Is attacked first"], ["Minion", "A card"], ["Sharp", "Kills"]]


def kitchen(*lines, menu=MENU):
    workbook("k.xlsx", Menu=menu, Lists=LISTS, Glossary=GLOSSARY)
    return write("k.yaml", "\n".join(["game: duel", "cards: [k.xlsx]", *lines, ""]))


def plain_kitchen(*lines):
    return kitchen(COLUMNS, *lines, menu=[[*row[:5], "" if at else row[5]] for at, row in enumerate(MENU)])


def codes(result):
    return [finding.code for finding in result.findings]


@pytest.mark.parametrize("pool", ["yaml", "xlsx"])
def test_an_expansion_is_read_beside_the_starter_cards_and_decks(pool):
    simcli.init("apocalith", cards=write("new.csv", separated()), with_starter=True, pool=pool)
    starter, both = load_scenario("apocalith"), load_scenario("my-apocalith")
    assert both.pool.keys() == {*starter.pool, *(row[0] for row in TABLE[1:])}
    assert (both.decks, both.rules) == (starter.decks, starter.rules)


def test_the_starter_cards_never_replace_the_expansion():
    options = {"cards": write("pool.csv", separated()), "with_starter": True, "pool": "csv", "force": True}
    assert "your own pool.csv" in refusal(simcli.init, "apocalith", ".", **options)
    assert Path("pool.csv").read_text(encoding="utf-8") == separated()


@pytest.mark.parametrize("game", game_names())
def test_validate_says_when_a_pool_can_make_no_legal_deck(game):
    headers, *rows = pool_rows(load_scenario(game))
    assert "no_legal_deck" not in codes(
        simcli.validate(game, cards=write("a.csv", separated([headers, *rows])))
    )
    for row in {row[1]: row for row in reversed(rows)}.values():
        result = simcli.validate(game, cards=write("a.csv", separated([headers, row])))
        assert result.exit_code or "--with-starter" in " ".join(one.message for one in result.findings)


@pytest.mark.parametrize(
    ("name", "rows", "warns"),
    [
        ("Sheet2", GLOSSARY[:2], False),
        ("Glossary", [["Keyword", "Description"], ["Guard", "Is attacked first"]], False),
        ("Playtest log", [["Who", "Turns"], ["Sam", 12], ["Jo", 9]], False),
        ("Sheet2", [["Karte", "Preis"], ["Blitz", 2], ["Donner", 3]], True),
        ("Sheet2", [["Thing", "Effect"], ["Cloak", "Hides you"]], True),
        ("Notes", [["Karte", "Art", "Preis"], ["Blitz", "technology", 2]], True),
    ],
)
def test_only_a_skipped_sheet_that_may_hold_cards_is_a_warning(name, rows, warns):
    found = inspect(workbook("book.xlsx", Cards=TABLE, **{name: rows}))
    assert (bool(found.warnings), bool(found.notes)) == (warns, not warns)
    for warning in found.warnings:
        silenced = load(warning.message.rpartition("as in ")[2])
        assert len(silenced.pool) == 4 and not silenced.warnings


def test_only_the_card_sheet_is_asked_for_a_column_map():
    assert [fault.where for fault in inspect_scenario(kitchen()).findings.errors] == ["k.xlsx#Menu"]


def test_decks_that_are_columns_are_listed_under_their_sheet():
    files = simcli.validate(plain_kitchen("decks: [k.xlsx]", "rules: {deck_size: 4}"))["files"]
    assert files["file"].tolist() == ["k.xlsx#Menu", "k.xlsx#Lists (Early)", "k.xlsx#Lists (Late)"]


def test_own_keywords_give_one_block_that_can_be_pasted():
    block, _hint = inspect_scenario(kitchen(COLUMNS)).findings.errors
    lines = textwrap.dedent(block.message.partition(":\n")[2])
    assert lines.count("MEANING") == 2 and "Did you mean" not in block.message
    assert "'MEANING' does not fit" in refusal(load_scenario, kitchen(COLUMNS, lines))
    pool = load_scenario(
        kitchen(COLUMNS, lines.replace("MEANING", "Ward", 1).replace("MEANING", "Charge"))
    ).pool
    played = [[ability.text for ability in card.abilities] for card in pool.values()]
    assert played == [["Ward"], ["Charge", "Guard"], ["Ward"]]


@pytest.mark.parametrize("slip", ["Gaurd", "draw 1", "on death", "Deal 3 damage.", "on play: Doorman"])
def test_a_slip_is_not_taken_for_an_own_keyword(slip):
    assert "MEANING" not in refusal(load_scenario, kitchen(COLUMNS, menu=[MENU[0], [*MENU[1][:5], slip]]))


@pytest.mark.parametrize("decks", ["decks: [k.xlsx]", ""])
def test_a_faction_that_means_none_gets_the_line_to_add(decks):
    def told(*lines):
        found = inspect_scenario(plain_kitchen(decks, *lines)).findings
        return said(
            fault for fault in found.errors + found.warnings if fault.code not in ("skipped", "type_told")
        )

    line, rules = 'values: {faction: {Any: ""}}', "rules: {deck_size: 4, max_factions: 1}"
    assert line in told(rules)
    assert not told(rules, line) and not told("rules: {deck_size: 4}")


def test_a_change_may_use_the_designers_header_or_say_cost():
    scenario = load_scenario(plain_kitchen(), changes=["cards.Loaf.gas=5"])
    assert scenario.pool["Loaf"].number("cost") == 5
    assert canonical_path(scenario, "cards.Loaf.Heat") == "cards.Loaf.attack"
    assert "read as 'abilities'" in refusal(canonical_path, scenario, "cards.Loaf.Perks")
    assert "cannot rename" in refusal(canonical_path, scenario, "cards.Loaf.Dish")
    own = load(write("a.csv", separated()))
    assert canonical_path(own, "cards.Żar Hound.cost") == "cards.Żar Hound.min_charge"


def test_damage_to_anything_has_a_suggested_line():
    sheet = write("a.csv", "Name,Type,Cost,Text\nFire,spell,2,Deal 3 damage to anything.\n")
    (line,) = simcli.validate("duel", cards=sheet)["unmodelled"]["suggestion"]
    assert line == "on play: damage 3 to chosen character"


@pytest.mark.parametrize("health", [2, 3])
def test_a_patch_note_keeps_a_pair_of_numbers_whole(health):
    sheet = write("a.csv", "Name,Type,Cost,Abilities\nRise,spell,2,on play: give allied minions +2/+2\n")
    changes = ["cards.Rise.abilities.1=1", f"cards.Rise.abilities.2={health}"]
    cells = simcli.apply("duel", *changes, cards=sheet, out="copy")["cells"]
    assert set(cells["note"]) == {f"Rise: on play: give allied minions +2/+2 → +1/+{health}"}
