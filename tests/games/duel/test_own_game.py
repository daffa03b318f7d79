"""From a designer's own sheet to a scenario that plays."""

from pathlib import Path

import pytest
from openpyxl import Workbook

import simcli
from simcli.games.duel.spec import SPEC
from simcli.inputs.card_values import build_card, card_values
from simcli.inputs.loading import load_scenario
from tests.support import make_card

PLAIN = [["Name", "Cost", "Attack", "Health"], *([f"Beast {n}", n % 6, n % 4, 1 + n % 5] for n in range(12))]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def started(rows, **options):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save("my.xlsx")
    return simcli.init("duel", "my-game", cards="my.xlsx", **options), load_scenario("my-game/scenario.yaml")


def test_four_columns_get_labelled_sample_decks_that_differ_and_play():
    result, scenario = started(PLAIN)
    assert "4 sample decks" in " ".join(result.summary)
    assert scenario.rules == SPEC.default_rules() | {"deck_size": 12 * 2 * 2 // 3}
    assert len({deck.zones["main"] for deck in scenario.decks.values()}) == 4
    assert Path("my-game/sample-decks/sample-1.txt").read_text().startswith("# A sample")
    assert simcli.simulate("my-game/scenario.yaml", "sample-1", "sample-2", games=4, jobs=1).exit_code == 0


def test_each_faction_gets_a_sample_deck():
    factions = ["Faction", *["Sun", "Moon", None, "Neutral"] * 3]
    _, scenario = started([[*row, faction] for row, faction in zip(PLAIN, factions, strict=True)])
    held = {scenario.pool[name].text("faction") for name in scenario.decks["sample-sun"].counts()}
    assert (list(scenario.decks), held) == (["sample-moon", "sample-sun"], {"Sun", "", "Neutral"})


def test_types_keyword_columns_and_a_column_of_decks():
    result, scenario = started(
        [
            ["Card", "Type", "Mana", "ATK", "HP", "Taunt", "Divine Shield", "Deck", "Copies"],
            ["Squire", "Creature", 1, 1, 1, None, "x", "Sun", 3],
            ["Prayer", "Spell", 1, None, None, None, None, "Sun", 1],
            ["Troll", "Creature", 3, 2, 5, "yes", "no", "Moon", 4],
        ]
    )
    assert {name: dict(deck.counts()) for name, deck in scenario.decks.items()} == {
        "Sun": {"Squire": 3, "Prayer": 1},
        "Moon": {"Troll": 4},
    }
    keywords = [[one.head.word for one in card.abilities] for card in scenario.pool.values()]
    assert keywords == [["divine shield"], [], ["guard"]]
    assert "deck_size: 4 and max_copies: 4" in " ".join(result.summary) and len(result["files"]) == 1


def test_deck_files_set_the_size_and_get_no_samples():
    Path("one.txt").write_text("2 Beast 1\n1 Beast 2\n")
    _, scenario = started(PLAIN, decks="one.txt")
    assert (list(scenario.decks), scenario.rules["deck_size"]) == (["one"], 3)


@pytest.mark.parametrize(
    ("headers", "cells", "colours"),
    [
        (["Cost"], ["2RR"], ("R", "R")),
        (["Cost"], ["{2}{R}{U}"], ("R", "U")),
        (["Cost", "Pips"], [4, "RR"], ("R", "R")),
        (["Cost", "Red", "Blue", "Green"], [4, 2, 1, 0], ("red", "red", "blue")),
    ],
)
def test_coloured_costs(headers, cells, colours):
    _, scenario = started([["Name", "Attack", "Health", "Colour", *headers], ["Imp", 1, 1, "Red", *cells]])
    card = scenario.pool["Imp"]
    assert (card.number("cost"), card.values("colours")) == (4, colours)
    assert (scenario.rules["coloured_mana"], scenario.rules["mana_source"]) == (True, "cards")
    assert build_card(SPEC, card_values(SPEC, card)) == card


def test_colours_of_a_designers_own_and_those_that_play_no_part():
    Path("cards.csv").write_text("name,cost,attack,health,faction,Sun,Moon\nImp,3,1,1,Sun,2,1\n")
    Path("deck.txt").write_text("1 Imp\n")
    text = (
        "game: duel\ncards: [cards.csv]\ndecks: [deck.txt]\ncolumns: {Sun: colours, Moon: colours}\nrules: "
    )
    for rules, warning in (
        ("", "any mana pays them"),
        ("coloured_mana: yes, mana_source: cards", "gives Moon"),
    ):
        Path("s.yaml").write_text(f"{text}{{deck_size: 1, {rules}}}")
        scenario = load_scenario("s.yaml")
        assert scenario.pool["Imp"].values("colours") == ("Sun", "Sun", "Moon")
        assert sum(warning in fault.message for fault in scenario.warnings) == 1


def test_applying_a_cost_keeps_its_colours():
    Path("cards.csv").write_text("name,cost,attack,health,faction\nImp,2RR,1,1,Red\n")
    Path("fix.yaml").write_text("cards: {Imp: {cost: 3}}")
    simcli.init("duel", cards="cards.csv")
    simcli.apply("scenario.yaml", "fix.yaml", out="fixed")
    assert "Imp,1RR,1" in Path("fixed/cards.csv").read_text()
    card = load_scenario("scenario.yaml", changes=["cards.Imp.cost=1R"]).pool["Imp"]
    assert (card.number("cost"), card.values("colours")) == (2, ("R",))


@pytest.mark.parametrize("command", [simcli.init, simcli.matchups])
def test_an_unknown_game_points_to_duel_and_a_slip_does_not(command):
    with pytest.raises(simcli.InputError, match="simcli init duel my-game"):
        command("mygame")
    with pytest.raises(simcli.InputError, match=r"Did you mean 'chaotic'\?$"):
        command("chaotik")


@pytest.mark.parametrize(
    ("card_type", "text", "lines"),
    [
        ("spell", "Draw 2 cards", "on play: draw 2"),
        ("spell", "Deal 3 damage to an enemy minion.", "on play: damage 3 to chosen enemy minion"),
        (
            "spell",
            "Deal two damage to all enemies. Draw a card.",
            "on play: damage 2 to enemy characters, draw 1",
        ),
        (
            "spell",
            "Give your creatures +1/+1 this turn",
            "on play: give allied minions +1/+1 until end of turn",
        ),
        (
            "spell",
            "Destroy a minion with 3 or less attack.",
            "on play: destroy chosen minion with 3 or less attack",
        ),
        ("spell", "Target unit gets +2/+2 this turn.", "on play: give chosen minion +2/+2 until end of turn"),
        ("minion", "Taunt", "Taunt"),
        ("minion", "Taunt. Can't attack.", "Taunt; Defender"),
        ("minion", "Can't attack heroes.", ""),
        ("minion", "Flying, first strike (It hits first.)", "Flying; First strike"),
        ("minion", "Charge. Deathrattle: Gain 2 life.", "Charge; on death: heal you by 2"),
        ("minion", "Battlecry: Freeze a random enemy unit.", "on play: freeze random enemy minion"),
        ("minion", "Your other minions have +1 attack.", "passive: give other allied minions +1 attack"),
        ("permanent", "At the end of your turn, draw a card.", "on turn end: draw 1"),
        # Part of a text, or a guess at when, would pass for the card.
        ("spell", "Draw 2 cards. Then skip your next turn.", ""),
        ("spell", "Deal 3 damage to an enemy minion if you control a Dragon.", ""),
        ("spell", "Deal 1 damage to two enemy minions.", ""),
        ("spell", "Deal 3 damage.", ""),
        ("permanent", "Draw a card.", ""),
    ],
)
def test_suggestions(card_type, text, lines):
    numbers = {"attack": 1, "health": 1} if card_type == "minion" else {}
    card = make_card(SPEC, "Card", card_type, cost=1, text=text, **numbers)
    assert "; ".join(SPEC.suggest_abilities(card)) == lines


def test_validate_suggests_and_nothing_is_played_until_it_is_copied():
    _, scenario = started(
        [
            ["Name", "Type", "Cost", "Attack", "Health", "Taunt", "Text", "Abilities"],
            ["Study", "spell", 1, None, None, None, "Draw 2 cards."],
            ["Odd", "spell", 1, None, None, None, "Taunt"],
            ["Wall", "minion", 1, 0, 4, "x", "Taunt."],
            ["Sage", "minion", 1, 0, 4, "x", "Taunt. Battlecry: Draw a card."],
            ["Poet", "minion", 1, 0, 4, "x", "He rhymes.", "none"],
        ]
    )
    table = simcli.validate("my-game/scenario.yaml")["unmodelled"]
    assert dict(zip(table["card"], table["suggestion"], strict=True)) == {
        "Study": "on play: draw 2",
        "Odd": "",
        "Sage": "Taunt; on play: draw 1",
    }
    assert [len(card.abilities) for card in scenario.pool.values()] == [0, 0, 1, 1, 1]


def write_tide(*more):
    """A workbook in a designer's own words, and a scenario that translates them."""
    book = Workbook()
    book.active.title = "Cards"
    sheets = {
        "Cards": [
            ["Name", "Kind", "Oil", "Might", "Grit", "Traits", "Text", "Abilities"],
            ["Wall", "Crew", 2, 0, 5, "Bulwark, Fish"],
            ["Eel", "Crew", 1, 1, 1, "Plated, Lethal", None, "on death: draw 1"],
            ["Net", "Order", 1, None, None, None, "Give a friendly crew +2 Might."],
            ["Fry", "Token", 0, 1, 1],
        ],
        "Decks": [["Card", "Reef", "Deep"], ["Wall", 3, None], ["Eel", None, 2], ["Net", None, 1]],
        "Rules": [["Rule", "Value"], ["Starting Hull", 25]],
    }
    for name, rows in sheets.items():
        sheet = book[name] if name in book else book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("tide.xlsx")
    assert "again with --force" in " ".join(simcli.init("duel", cards="tide.xlsx").summary)
    lines = [
        "  life: 25",
        "columns: {Oil: cost, Might: attack, Grit: health}",
        "values:",
        "  type: {Crew: minion, Order: spell, Token: minion}",
        *more,
    ]
    Path("scenario.yaml").write_text(Path("scenario.yaml").read_text() + "\n".join(lines))
    simcli.init("duel", cards="tide.xlsx", force=True)


def warned(code):
    return " ".join(fault.message for fault in load_scenario("scenario.yaml").warnings if fault.code == code)


def test_traits_that_do_nothing_are_a_warning_with_the_lines_to_add():
    write_tide()
    assert "Bulwark: MEANING" in warned("idle_traits") and "Lethal" not in warned("idle_traits")


def test_own_keywords_among_traits_are_played_beside_a_column_of_abilities():
    write_tide('  abilities: {Bulwark: Guard, Plated: "passive: give self +1 armour"}')
    pool = load_scenario("scenario.yaml").pool
    assert [one.text for one in pool["Wall"].abilities + pool["Eel"].abilities] == [
        *("Guard", "passive: give self +1 armour", "Lethal", "on death: draw 1")
    ]
    assert (pool["Wall"].values("tags"), pool["Fry"].flag("token")) == (("Fish",), True)
    assert "Fish: MEANING" in warned("idle_traits") and "Bulwark" not in warned("idle_traits")
    (suggestion,) = simcli.validate("scenario.yaml")["unmodelled"]["suggestion"]
    assert suggestion == "on play: give chosen allied minion +2 attack"


def test_a_trait_that_an_ability_asks_for_is_no_warning():
    write_tide("""  abilities: {Bulwark: Guard, Plated: 'on play: heal friendly minions tagged "Fish"'}""")
    assert not warned("idle_traits")


def test_init_again_keeps_own_words_and_rules_and_finds_the_decks():
    write_tide("  abilities: {Bulwark: Guard}")
    scenario = load_scenario("scenario.yaml")
    assert (list(scenario.decks), scenario.pool["Wall"].abilities[0].text) == (["Reef", "Deep"], "Guard")
    assert [scenario.rules[name] for name in ("life", "deck_size", "max_copies")] == [25, 3, 3]
    assert not warned("skipped")
    Path("scenario.yaml").write_text(Path("scenario.yaml").read_text().replace("decks: [tide.xlsx]", ""))
    assert "list the workbook under 'decks:'" in warned("skipped")


def test_columns_of_counts_are_read_even_if_one_of_each_row_would_be_a_legal_deck():
    book = Workbook()
    lists = book.create_sheet("Lists")
    for row in PLAIN:
        book.active.append(row)
    for row in (["Card", "Sun", "Moon"], ["Beast 1", 2, None], ["Beast 2", None, 1], ["Beast 3", None, 1]):
        lists.append(row)
    book.save("my.xlsx")
    Path("s.yaml").write_text("{game: duel, cards: [my.xlsx], decks: [my.xlsx], rules: {deck_size: 3}}")
    with pytest.raises(simcli.InputError, match="'Sun': 'main' has 2 cards"):
        load_scenario("s.yaml")


def test_a_title_outlasts_init_and_heads_the_report():
    started(PLAIN)
    path = Path("my-game/scenario.yaml")
    path.write_text(path.read_text().replace("title: Duel", "title: Pots & Pans"))
    simcli.init("duel", "my-game", cards="my.xlsx", force=True)
    simcli.report(path, decks=sorted(Path("my-game/sample-decks").iterdir())[:2], games=4, jobs=1, out="out")
    assert "<title>Pots &amp; Pans balance report" in Path("out/report.html").read_text(encoding="utf-8")
    assert load_scenario("out").title == "Pots & Pans"
