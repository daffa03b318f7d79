"""Scenario files, and the files that a scenario is saved as."""

from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml

from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario import Targets, TuneSettings
from simcli.inputs.scenario.export import inputs_hash, scenario_files
from simcli.inputs.scenario.patches import patch_text
from simcli.inputs.scenario.schemas import json_schema
from simcli.kernel.cards import Deck
from simcli.kernel.registry import game_names
from tests.inputs.inputs_support import (
    DECK,
    HEADERS,
    ROWS,
    changed,
    load,
    refusal,
    said,
    separated,
    with_deck,
    write,
)
from tests.support import starter

REAL_CARDS = Path(__file__).parents[3] / "shared" / "data" / "chaotic"

EVERY_KEY = """format: 1
game: Apocalith
cards: ../cards/*.csv
decks: {a: ../mine.txt, b: ../mine.txt}
rules: {deck_size: 5, first_turn_draws: yes, spent_goes: OUT}
player: {default: random, b: "search:30"}
games: 20 000
seed: 7
first: b
allow_unmodelled: true
targets: {deck_win_rate: [40%, 0.6], first_player: none, length: [10, 30], draws: 0.05}
tune:
  lock: [spark]
  ranges: {cards.old pump.power: "1..9:4", rules.valley: [30, 40]}
  max_edits: 2
  budget: 5000
"""


def every_key():
    write("cards/pool.csv", separated())
    write("mine.txt", DECK)
    return load_scenario(write("game/s.yaml", EVERY_KEY))


def saved(scenario, sheet=False):
    for path, text in scenario_files(scenario, sheet).items():
        write(f"run/{path}", text)
    return load_scenario("run")


def test_every_key():
    scenario = every_key()
    assert [scenario.rules[name] for name in ("deck_size", "first_turn_draws", "spent_goes")] == [
        5,
        True,
        "out",
    ]
    assert [scenario.player_of(deck) for deck in scenario.decks] == ["random", "search:30"]
    assert (scenario.games, scenario.seed, scenario.first, scenario.allow_unmodelled) == (
        20_000,
        7,
        "b",
        True,
    )
    assert scenario.targets == Targets(
        deck_win_rate=(0.4, 0.6), first_player=None, length=(10, 30), draws=0.05
    )
    ranges = {"cards.Old Pump.power": (1, 5, 9), "rules.valley": (30, 40)}
    assert scenario.tune == TuneSettings(("Spark",), ranges, 2, 5000)
    assert saved(scenario) == scenario


def test_the_starter_decks_come_only_with_the_starter_pool():
    bare = load_scenario(write("s.yaml", "game: apocalith"))
    assert (bare.pool, bare.decks) == (starter("apocalith").pool, starter("apocalith").decks)
    write("pool.csv", separated())
    assert load("pool.csv").decks == {}
    assert load_scenario(write("s.yaml", "game: apocalith\ncards: pool.csv")).decks == {}


def test_every_fault_in_one_pass():
    write(
        "pool.csv",
        separated([*changed(0, "recharge", "X"), ["Odd", "technology", *[""] * 5, "on plya: draw 1"]]),
    )
    write("a.txt", DECK + "1 Sprak")
    write("b.txt", DECK + "1 Spark")
    text = """game: apocalith
cards: pool.csv
decks: [a.txt, b.txt, c.txt]
rules: {deck_size: 5, valey: 3, start_hand: lots}
palyer: random
player: evil.py:Bot
games: 0
first: nobody
targets: {deck_win_rate: [45, 55], first_player: [0.6, 0.4], speed: 1}
tune: {lock: [Sprak], ranges: {rules.valley: 1..x}}
"""
    faults = refusal(load_scenario, write("s.yaml", text))
    for part in (
        *(
            "pool.csv:2: 'Żar Hound': recharge",
            "pool.csv:6: 'Odd'",
            "a.txt:5: there is no card",
            "b.txt:3: deck 'b'",
        ),
        *("s.yaml:3: there is no file", "Did you mean 'valley'?", "s.yaml:4: rules.start_hand", "s.yaml:5"),
        *("s.yaml:6: player: found 'evil.py:Bot'", "s.yaml:7: games", "s.yaml:8: first", "0.45 or 45%"),
        *("lowest value first", "no key 'speed'", "s.yaml:10: there is no card", "not a range"),
    ):
        assert part in faults


def test_sources_that_are_no_scenario():
    assert "Did you mean 'apocalith'?" in refusal(load_scenario, "apocalit")
    assert "--cards pool.csv" in refusal(load_scenario, write("pool.csv", separated()))
    assert "no scenario.yaml" in refusal(load_scenario, ".")


def test_a_folder_named_after_a_game_is_not_passed_over_in_silence():
    write("chaotic/scenario.yaml", "game: chaotic\nseed: 9")
    assert "./chaotic" in said(load_scenario("chaotic").warnings)
    assert load_scenario("./chaotic").seed == 9


@pytest.mark.parametrize("game", game_names())
@pytest.mark.parametrize("sheet", [False, True])
def test_a_starter_scenario_saves_and_loads(game, sheet):
    again = saved(starter(game), sheet)
    assert again == starter(game) and list(again.pool) == list(starter(game).pool)
    assert inputs_hash(again) == inputs_hash(starter(game))


@pytest.mark.parametrize("sheet", [False, True])
def test_awkward_names_and_unmodelled_cards_are_saved(sheet):
    names = ["=1+1", "No", "2 Spark", "2x Spark", "# a: [b]", "'-'", 'Say "hi"', "\x1b[1m"]
    rows = [[name, "technology", *[""] * 5, "dance; on play: gain 1", "One\ntwo"] for name in names]
    rows.append(["Poem", "commander", *[""] * 5, "none", "La"])
    table = separated([[*HEADERS, "text"], *ROWS, *rows]).replace("'-'", "''-'")
    scenario = load(write("pool.csv", table), changes=["rules.deck_size=10"], allow_unmodelled=True)
    zones = {"main": (*names, "Spark", "Spark"), "extractors": ("Old Pump",), "commander": ()}
    scenario = replace(
        scenario, decks={name: Deck(name, zones) for name in ("../up", "CON", "a/b", "a_b", "readme")}
    )
    again = saved(scenario, sheet)
    assert again == scenario
    texts = [
        [(card.unread, card.prose, card.flavour_only) for card in one.pool.values()]
        for one in (again, scenario)
    ]
    assert texts[0] == texts[1]
    assert all(path.count("/") < 2 and ".." not in Path(path).parts for path in scenario_files(scenario))
    assert "\n=" not in scenario_files(scenario, sheet=True)["pool.csv"]


def test_the_hash_is_of_meaning():
    plain = inputs_hash(with_deck())
    backwards = write("mine.txt", "\n".join(reversed(DECK.splitlines())))
    assert inputs_hash(with_deck(backwards, changed(2, "abilities", "ON PLAY : gain 3."))) == plain
    assert inputs_hash(with_deck(table=changed(2, "abilities", "on play: gain 4"))) != plain
    assert inputs_hash(with_deck(table=changed(2, "cost", 3))) != plain
    assert inputs_hash(with_deck(changes=["decks.mine.Spark=1", "decks.mine.Wall, the Last=2"])) != plain


@pytest.mark.parametrize("game", game_names())
def test_schemas_accept_our_files_and_refuse_a_misspelt_key(game):
    scenario = starter(game)
    files = scenario_files(scenario)
    deck = next(iter(scenario.decks.values()))
    documents = {
        "pool": yaml.safe_load(files["pool.yaml"]),
        "scenario": yaml.safe_load(files["scenario.yaml"]),
        "deck": {zone: list(names) for zone, names in deck.zones.items()},
        "patch": yaml.safe_load(patch_text(replace(scenario, pool={}, decks={}), scenario)),
    }
    for kind, document in documents.items():
        validator = jsonschema.Draft7Validator(json_schema(scenario.spec, kind))
        validator.validate(document)
        assert not validator.is_valid(document | {"wibble": 1})
    misspelt = {"cards": [documents["pool"]["cards"][0] | {"wibble": 1}]}
    assert not jsonschema.Draft7Validator(json_schema(scenario.spec, "pool")).is_valid(misspelt)


@pytest.mark.skipif(not REAL_CARDS.is_dir(), reason="the publisher's cards are not part of this project")
def test_real_chaotic_cards_load_as_they_are():
    scenario = load(REAL_CARDS, game="chaotic", decks=[REAL_CARDS / "decks"])
    sizes = [[len(names) for names in deck.zones.values()] for deck in scenario.decks.values()]
    assert sizes == [[6, 20, 10, 6, 6]] * 2
    attack = scenario.pool["Degenervate"]
    assert (attack.fields["water"], attack.fields["fire"], scenario.warnings) == (0, None, ())
