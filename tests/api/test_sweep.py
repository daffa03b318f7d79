import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.report.data_formats import json_text
from simcli.report.markdown import markdown_text
from simcli.report.page import page_of
from tests.analysis.experiments.experiment_support import (
    POWERS,
    codes,
    count_games,
    powers,
    write_scenario,
)

REST = powers(2, 3, 4, 8, 9, 10, 11)
# The two decks are the same where the Hero has power 6.
HERO = {
    "cards": POWERS | {"Hero": 1},
    "decks": {"hero": [*REST, *["Hero"] * 3], "plain": [*REST, *powers(6, 6, 6)]},
}


def test_the_fair_value_is_found_and_measured_again_on_fresh_seeds(tricks, monkeypatch):
    jobs = count_games(monkeypatch)
    result = simcli.sweep(write_scenario(**HERO), vary="cards.hero.power=0..12:6", games=300, jobs=1)

    own = result["sweep"].query("deck == 'hero'")
    assert own["value"].tolist() == [0, 6, 12] and own["win_rate"].is_monotonic_increasing
    assert result["values"]["closest"].tolist() == [False, True, False]
    assert result.summary[0].startswith("cards.Hero.power=6 comes closest")
    assert [job.key == jobs[0].key for job in jobs] == [True, True, True, False]
    assert jobs[3].setup == jobs[1].setup
    fresh = result["closest"].set_index("deck").loc["hero"]
    assert fresh["low"] < 0.5 < fresh["high"] and fresh["win_rate"] != own["win_rate"].iloc[1]
    assert f"{fresh['win_rate']:.1%}" in result.summary[1]


def test_a_range_that_stops_short_says_so(tricks):
    result = simcli.sweep(write_scenario(**HERO), vary={"cards.Hero.power": [12, 11, 10]}, games=200, jobs=1)
    assert codes(result) == ["off_target"] and "10 is at the end of the range" in result.findings[0].message


def test_matchups_that_the_value_cannot_touch_are_played_once(tricks, monkeypatch):
    jobs = count_games(monkeypatch)
    simcli.sweep(write_scenario(), vary="cards.Power 13.power=0,5,19", games=20)
    assert sum(job.key in {each.key for each in jobs[:3]} for job in jobs) == 1 + 2 * 3


def test_two_paths_make_a_grid(tricks):
    result = simcli.sweep(
        write_scenario(**HERO), vary=["cards.Hero.power=0,6", "rules.hand_size=1..3"], games=30
    )
    rows = json.loads(json_text(result))["tables"]["sweep"]
    assert [(row["value"], row["value2"]) for row in rows[::2]] == [(p, h) for p in (0, 6) for h in (1, 2, 3)]
    assert {(row["path"], row["path2"]) for row in rows} == {("cards.Hero.power", "rules.hand_size")}
    assert "rules.hand_size across" in markdown_text(page_of(result))


def test_the_first_player_target_is_judged_on_mirrors(tricks, monkeypatch):
    jobs = count_games(monkeypatch)
    result = simcli.sweep(write_scenario(), "even", vary="rules.hand_size=1,3", target="first_player")
    assert {deck.name for job in jobs for deck in job.setup.decks} == {"even"}
    assert "47–53%" in result.summary[0] and "whoever starts" in result.summary[1]


def test_a_sweep_of_a_rule_shows_the_start_as_the_target_judges_it(tricks):
    path = write_scenario(targets={"first_player": [0.9, 1]})
    result = simcli.sweep(path, vary="rules.hand_size=1,3", jobs=1)
    for row in result["values"].to_dict("records"):
        checks = simcli.check(path, set={"rules.hand_size": row["value"]}, jobs=1)["checks"]
        (judged,) = checks.query("target == 'first_player'")["value"]
        assert row["mirror_first_player_win_rate"] == pytest.approx(judged) != row["first_player_win_rate"]
    assert "first_player_advantage" in codes(result)
    assert "starter in mirrors" in markdown_text(page_of(result))
    of_a_card = simcli.sweep(path, vary="cards.Power 13.power=0,5", jobs=1)
    assert "starter, unlike decks" in markdown_text(page_of(of_a_card))


def test_a_value_that_changes_nothing_is_not_recommended(tricks):
    result = simcli.sweep(write_scenario(), vary="cards.Power 19.power=1..3", games=10)
    assert codes(result) == ["no_effect"] and result["closest"].empty and page_of(result)


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ("rules.hand_size=4..6", r"--vary rules.hand_size=6: .*1 to 5"),
        ("decks.even.Power 2=1,2", r"--vary decks.even.Power 2=2: .*needs exactly 10"),
        ("rules.hand_sise=1..3", "Did you mean 'hand_size'"),
        ("rules.hand_size", "has no value"),
        ("rules.hand_size=1..3:0", "step"),
        ("cards.Power 2.power=0..400", "401 settings"),
        (["rules.hand_size=1", "rules.Hand_Size=2"], "twice"),
        (["rules.hand_size=1"] * 3, "two for a grid"),
        ({"rules.hand_size": []}, "0 settings"),
    ],
)
def test_a_bad_value_is_refused_before_any_game(tricks, monkeypatch, vary, message):
    jobs = count_games(monkeypatch)
    with pytest.raises(simcli.InputError, match=message):
        simcli.sweep(write_scenario(), vary=vary, out="run")
    assert jobs == [] and not Path("run").exists()


def test_a_value_under_which_no_game_finishes_is_never_the_closest():
    arguments = "sweep apocalith rush wall --vary rules.max_turns=1,100 --games 4 --jobs 1 --format json"
    done = CliRunner().invoke(cli, arguments.split())
    document = json.loads(done.stdout)
    assert [row["win_rate"] is None for row in document["tables"]["sweep"]] == [True, True, False, False]
    assert {row["value"] for row in document["tables"]["closest"]} == {100}
    assert "unfinished" in [finding["code"] for finding in document["findings"]]
