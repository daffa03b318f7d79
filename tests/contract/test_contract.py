"""What a release made public stays, and what it stored still opens. See docs/compatibility.md."""

import json
import shutil

import pytest

import simcli
from simcli.inputs.loading import load_scenario
from tests.contract.surface import PARTS, PINNED, SAMPLES


@pytest.mark.parametrize("part", PARTS)
def test_the_public_surface_is_as_pinned(part):
    pinned, present = json.loads(PINNED.read_text())[part], PARTS[part]()

    def missing(wanted, found):
        return [f"{key}: {name}" for key in wanted for name in wanted[key] if name not in found.get(key, ())]

    assert missing(pinned, present) == [], "released names must stay"
    assert missing(present, pinned) == [], "pin new names with: python -m tests.contract.surface"


@pytest.mark.parametrize("pool", ["pool.yaml", "pool.csv", "pool.json", "run/pool.yaml"])
def test_each_stored_pool_opens_whole(pool):
    cards = load_scenario(str(SAMPLES / "scenario.yaml"), cards=[str(SAMPLES / pool)]).pool
    assert list(cards) == ["Ember Fox", "Gravel Ox", "Tin Sentry", "Short Circuit", "Hand Pump"]
    assert [cards["Gravel Ox"].number(name) for name in ("max_charge", "recharge", "min_charge")] == [6, 2, 3]
    assert cards["Gravel Ox"].values("tags") == ("Beast", "Slow")
    assert [ability.text for ability in cards["Gravel Ox"].abilities] == ["Devour", "on build: draw 1"]
    assert cards["Hand Pump"].number("power") == 2


@pytest.mark.parametrize("source", ["scenario.yaml", "run"])
def test_a_stored_scenario_and_run_open_whole(source):
    scenario = load_scenario(str(SAMPLES / source))
    assert scenario.decks["foxes"].counts() == {
        "Ember Fox": 3,
        "Gravel Ox": 1,
        "Short Circuit": 2,
        "Hand Pump": 1,
    }
    assert scenario.decks["sentries"].counts() == {"Tin Sentry": 3, "Gravel Ox": 3, "Hand Pump": 1}
    assert (scenario.games, scenario.seed, scenario.first, scenario.rules["deck_size"]) == (20, 7, "fair", 6)
    assert (scenario.player_of("foxes"), scenario.player_of("sentries")) == ("aggressive", "heuristic")
    assert (scenario.targets.deck_win_rate, scenario.targets.length) == ((0.4, 0.6), (2, 60))
    assert scenario.tune.lock == ("Hand Pump",) and scenario.tune.ranges == {"rules.valley": (30, 40, 50)}


def test_a_stored_patch_still_means_the_same():
    edits = simcli.compare(SAMPLES / "scenario.yaml", change=SAMPLES / "patch.yaml", games=2)["edits"]
    assert edits.values.tolist() == [
        ["rules.start_reserve", 8, 9],
        ["cards.Ember Fox.max_charge", 3, 4],
        ["decks.foxes.Short Circuit", 2, 1],
        ["decks.foxes.Gravel Ox", 1, 2],
    ]


def test_a_stored_run_keeps_its_hash_and_can_be_compared_and_replaced(tmp_path):
    run = shutil.copytree(SAMPLES / "run", tmp_path / "run")
    stored = json.loads((run / "result.json").read_text())
    assert simcli.compare(run, SAMPLES / "scenario.yaml")["edits"].empty
    assert simcli.simulate(run, out=run, force=True).inputs_hash == stored["inputs_hash"]


@pytest.mark.parametrize(
    "file", ["scenario.yaml", "pool.yaml", "decks/sentries.yaml", "patch.yaml", "run/scenario.yaml"]
)
def test_a_file_of_a_newer_format_is_refused(file, tmp_path):
    copy = shutil.copytree(SAMPLES, tmp_path / "samples")
    (copy / file).write_text((copy / file).read_text().replace("format: 1", "format: 2\nnovelty: true"))
    with pytest.raises(simcli.InputError, match=r"(?i)newer.*upgrade|upgrade.*newer"):
        simcli.simulate(
            copy / ("run" if file.startswith("run") else "scenario.yaml"), patch=copy / "patch.yaml"
        )
