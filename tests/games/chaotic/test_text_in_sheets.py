"""From a sheet's printed text to the games, through the commands."""

import pickle
from pathlib import Path

import pytest

import simcli
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.export import inputs_hash, scenario_files
from simcli.inputs.scenario.patches import differences, with_value

REAL = Path(__file__).parents[4] / "shared/data/chaotic"
SHEET = """name,type,set,energy,base,cost,initiative,{text},{lines}
Orrin,creature,ONE,30,,,,Strike 10,
Grask,creature,ONE,30,,,,Grask hums.,Swift 2
Wren,creature,TWO,30,,,,"Swift 1
Wren whistles a tune.",
Moss,creature,TWO,30,,,,It smells of rain.,none
Poke,attack,ONE,,5,,,Deal 15 damage.,
Hat,battlegear,ONE,,,,,,
Hum,mugic,ONE,,,X,,Activate Hive.,
Field,location,ONE,,,,speed,,
"""
RULES = "rules: {level: masters, creatures: 1, attack_deck: 2, location_deck: 1}\n"


def write(folder, sheet=SHEET, text="ability", lines="abilities", rules=RULES):
    (folder / "cards.csv").write_text(sheet.format(text=text, lines=lines))
    for name in ("Orrin", "Grask"):
        (folder / f"{name.lower()}.txt").write_text(f"1 {name}\n2 Poke\n1 Hat\n1 Hum\n1 Field\n")
    scenario = folder / "scenario.yaml"
    scenario.write_text(f"game: chaotic\ncards: [cards.csv]\ndecks: [orrin.txt, grask.txt]\n{rules}")
    return scenario


def lines(scenario, name):
    return [ability.text for ability in scenario.pool[name].abilities]


def test_validate_shows_the_lines_the_words_that_stopped_a_text_and_the_coverage(tmp_path):
    result = simcli.validate(write(tmp_path))
    assert result.exit_code == 0
    assert dict(zip(result["pool"]["name"], result["pool"]["abilities"], strict=True)) == {
        "Orrin": ("Strike 10",), "Grask": ("Swift 2",), "Wren": (), "Moss": ("none",),
        "Poke": ("on play: deal 15",), "Hat": (), "Hum": ("on play: activate hive",), "Field": (),
    }  # fmt: skip
    assert result["unmodelled"][["card", "reason"]].values.tolist() == [
        ["Wren", "stopped at 'whistles' in: Wren whistles a tune."]
    ]
    assert result["coverage"].values.tolist()[:2] == [["ONE", "creature", 2, 2], ["TWO", "creature", 2, 1]]
    assert [finding.code for finding in result.findings] == []


def test_the_text_is_played(tmp_path):
    # Orrin's first Poke deals 5 + 15 + 10, and Grask needs two.
    result = simcli.simulate(write(tmp_path), "orrin", "grask", games=20, player="random", jobs=1)
    assert result["matchups"].set_index("deck").loc["orrin", "wins"] == 20


def test_an_unmodelled_card_in_a_deck_is_a_warning(tmp_path):
    result = simcli.validate(write(tmp_path), set=["decks.orrin.Orrin=0", "decks.orrin.Wren=1"])
    assert (result.exit_code, [finding.code for finding in result.findings]) == (0, ["unmodelled"])


def test_english_under_abilities_is_printed_text(tmp_path):
    sheet = SHEET.replace("Swift 2", "").replace(",none", ",")
    assert lines(load_scenario(write(tmp_path, sheet, "Abilities", "notes")), "Poke") == ["on play: deal 15"]


def test_a_change_of_level_keeps_text_and_abilities(tmp_path):
    masters = load_scenario(write(tmp_path))
    beginner = with_value(masters, "rules.level", "beginner")
    again = with_value(beginner, "rules.level", "masters")
    assert [lines(one, name) for one in (beginner, again) for name in ("Orrin", "Grask")] == [
        [], [], ["Strike 10"], ["Swift 2"]
    ]  # fmt: skip
    assert [edit.path for edit in differences(beginner, again)] == ["rules.level"]
    assert inputs_hash(again) == inputs_hash(masters)


def test_the_text_or_a_number_in_it_can_be_changed(tmp_path):
    scenario = load_scenario(write(tmp_path))
    for path, value in (("cards.Poke.text", "Deal 25 damage."), ("cards.Poke.abilities.1", 25)):
        changed = with_value(scenario, path, value)
        assert lines(changed, "Poke") == ["on play: deal 25"]
        assert [edit.path for edit in differences(scenario, changed)] == [path]
        assert inputs_hash(changed) != inputs_hash(scenario)


def test_read_cards_survive_saving_and_sending(tmp_path):
    scenario = load_scenario(write(tmp_path))
    assert pickle.loads(pickle.dumps(scenario.pool)) == scenario.pool
    for name, text in scenario_files(scenario).items():
        (tmp_path / "run" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "run" / name).write_text(text)
    saved = load_scenario(tmp_path / "run/scenario.yaml")
    assert (saved.pool, inputs_hash(saved)) == (scenario.pool, inputs_hash(scenario))


@pytest.mark.skipif(not REAL.is_dir(), reason="the published cards are not part of this project")
@pytest.mark.skipif(not simcli.COMPILED, reason="reading is the same in both modes, and slow")
def test_most_published_cards_are_modelled_and_all_of_the_retail_decks():
    result = simcli.validate(
        "chaotic", cards=sorted(REAL.glob("*.csv")), decks=REAL / "decks", set="rules.level=masters"
    )
    coverage = result["coverage"]
    first = coverage[coverage["set"] == "DOP"]
    assert result.exit_code == 0 and not any(result["unmodelled"]["decks"])
    assert first["modelled"].sum() >= 0.9 * first["cards"].sum()
    assert coverage["modelled"].sum() >= 0.6 * coverage["cards"].sum()
