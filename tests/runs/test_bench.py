import json
from itertools import combinations

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.kernel.registry import game_names
from tests.runs.runs_support import GAME
from tests.support import play, starter


def test_the_figures_are_of_the_games_that_were_played():
    scenario = starter(GAME)
    pairs = list(combinations(scenario.decks, 2))
    games = 3 * len(pairs) + 1
    decisions = sum(play(scenario, *pair, 4 if pair == pairs[0] else 3).decisions for pair in pairs)
    [row] = simcli.bench(GAME, games=games)["bench"].to_dict("records")
    assert (row["game"], row["games"], row["compiled"]) == (GAME, games, simcli.COMPILED)
    assert row["decisions_per_game"] == decisions / games
    assert row["games_per_s"] == pytest.approx(games / row["seconds"])
    assert row["decisions_per_s"] == pytest.approx(decisions / row["seconds"])


def test_without_a_number_of_games_a_trial_grows_until_it_is_long_enough(monkeypatch):
    monkeypatch.setattr("simcli.api.bench.SECONDS_ALONE", 0.1)
    assert simcli.bench(GAME)["bench"]["seconds"][0] >= 0.1


def test_the_command_times_every_game_and_can_save_its_table(tmp_path):
    done = CliRunner().invoke(cli, ["bench", "--games", "2", "--out", str(tmp_path)])
    assert done.exit_code == 0, done.output
    assert all(game in done.stdout for game in game_names())
    rows = json.loads((tmp_path / "result.json").read_text())["tables"]["bench"]
    assert [row["game"] for row in rows] == game_names()


def test_an_option_that_it_would_ignore_is_refused():
    with pytest.raises(simcli.InputError, match="--precision"):
        simcli.bench(GAME, precision="1%")
