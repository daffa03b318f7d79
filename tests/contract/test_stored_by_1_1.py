"""What release 1.1 added to the stored formats still opens. No test here depends on how games are played."""

import json
import shutil
from pathlib import Path

import pytest

import simcli
from simcli.inputs.loading import load_scenario
from simcli.runs.practice_book import Book
from tests.contract.surface import PINNED

SAMPLES = Path(__file__).with_name("stored-by-1.1")
RUNS = {"practised": "simulate", "rated": "rate", "format": "build"}
FOXES = {"Ember Fox": 3, "Gravel Ox": 1, "Short Circuit": 2, "Hand Pump": 1}


def stored(run, file="result.json"):
    return json.loads((SAMPLES / run / file).read_bytes())


@pytest.mark.parametrize("source", ["scenario.yaml", *RUNS])
def test_control_words_and_new_rules_open_whole(source):
    scenario = load_scenario(SAMPLES / source)
    assert [ability.text for card in scenario.pool.values() for ability in card.abilities] == [
        "on attack once a turn: either gain 1 or draw 1",
        "on build: may discard 1, if you do: draw 2",
        'on turn start: put 1 "fuse" counter on self',
        "on play (cost X): drain X from opponent at the start of your next turn",
    ]
    assert scenario.rules["extractor_levels"] == "from_lowest"


@pytest.mark.parametrize("run", RUNS)
def test_a_stored_run_keeps_its_hash_and_its_tables_are_pinned(run):
    assert simcli.validate(SAMPLES / run).inputs_hash == stored(run)["inputs_hash"]
    pinned = json.loads(PINNED.read_text())["tables"]
    for table in stored(run)["tables"]:
        header = (SAMPLES / run / f"{table}.csv").read_text(encoding="utf-8").splitlines()[0]
        assert set(header.split(",")) <= set(pinned[f"{RUNS[run]} {table}"])


def test_a_practised_run_opens_with_its_habits_and_can_be_replaced(tmp_path):
    assert load_scenario(SAMPLES / "practised").player_of("foxes") == "practised:100"
    book, (course,) = Book(), stored("practised", "practice.json")["courses"]
    book.load(SAMPLES / "practised")
    assert book.find(course)["foxes"].habits.prices == {
        "Ember Fox": -13,
        "Short Circuit": -4,
        "Hand Pump": -30,
    }
    assert json.loads(book.text(book.taken_instead)) == stored("practised", "practice.json")

    run = shutil.copytree(SAMPLES / "practised", tmp_path / "run")
    simcli.check(run, player="random", out=run, force=True)
    assert (run / "checks.csv").exists() and not (run / "practice.json").exists()


def test_the_decks_of_a_stored_format_open_whole():
    decks = load_scenario(SAMPLES / "format", decks=[SAMPLES / "format/built"]).decks
    assert {name: deck.counts() for name, deck in decks.items()} == {
        "foxes": FOXES,
        "built-1": FOXES | {"Ember Fox": 2, "Short Circuit": 3},
    }


def test_a_proposed_patch_still_applies(tmp_path):
    cells = simcli.apply(SAMPLES / "scenario.yaml", SAMPLES / "patch.yaml", out=tmp_path)["cells"]
    assert list(cells["after"]) == ["4", "on build: may discard 1, if you do: draw 3"]


def test_a_duel_sheet_that_is_pool_and_deck_opens_whole():
    scenario = load_scenario(SAMPLES / "duel")
    barnacle = scenario.pool["Barnacle"]
    assert [barnacle.number(name) for name in ("cost", "attack", "health")] == [2, 1, 4]
    assert (barnacle.values("colours"), [one.text for one in barnacle.abilities]) == (("R",), ["taunt"])
    assert scenario.pool["Shrimp"].fields["token"] is True
    assert scenario.decks["crew"].counts() == {"Barnacle": 2, "Lookout": 3}
    assert [scenario.rules[name] for name in ("life", "mana_source", "combat")] == [20, "cards", "blocked"]
