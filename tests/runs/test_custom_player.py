import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.report.data_formats import json_text

BOTS = """
class Copycat:
    def choose(self, view, options):
        print("thinking")
        return max(options, key=lambda option: option.score)

class Gambler:
    def choose(self, view, options):
        return view["random"].choice(options)

class Crasher:
    def choose(self, view, options):
        return options[99] if view["points"] > 6 else options[0]

class Cheat:
    def choose(self, view, options):
        return "play Dragon"
"""


@pytest.fixture(autouse=True)
def bots(tricks):
    Path("bots.py").write_text(BOTS)


def test_a_player_that_follows_the_scores_plays_the_heuristics_games_and_prints_aside(capsys):
    own = simcli.simulate("tricks", games=30, player=f"{Path.cwd()}/bots.py:Copycat", jobs=1)
    assert own["curves"].equals(simcli.simulate("tricks", games=30)["curves"])
    assert set(own.players.values()) == {"bots.py:Copycat"}
    assert capsys.readouterr().out == ""


def test_a_players_chance_is_the_same_with_any_workers():
    one, two = (simcli.simulate("tricks", games=4000, player="bots.py:Gambler", jobs=jobs) for jobs in (1, 2))
    assert json_text(one) == json_text(two)


def test_an_exception_names_the_player_its_line_and_a_game_that_shows_it():
    with pytest.raises(simcli.InputError, match=r"bots.py:Crasher raised IndexError.*bots.py:13") as caught:
        simcli.simulate("tricks", games=50, player="pack=bots.py:Crasher")
    replay = CliRunner().invoke(cli, str(caught.value).rpartition(": simcli ")[2] + " --format json")
    shown = json.loads(replay.stdout)
    assert replay.exit_code == 2 and "IndexError" in shown["summary"][0]
    assert len(shown["tables"]["events"]) > 2


@pytest.mark.parametrize(
    ("player", "message"),
    [
        ("bots.py:Cheat", "returned 'play Dragon', which is not one of its options.*--game 1"),
        ("bots.py:Cheet", "Did you mean 'Cheat'"),
        ("bots.py", "name the class too"),
        ("gone.py:Bot", "gone.py: .*cannot be read"),
        ("broken.py:Bot", "broken.py:2: .*SyntaxError"),
    ],
)
def test_a_faulty_player_is_an_input_error(player, message):
    Path("broken.py").write_text("class Bot:\n    def choose(:\n")
    with pytest.raises(simcli.InputError, match=message):
        simcli.simulate("tricks", games=5, player=player)


def test_a_saved_run_warns_until_its_own_player_is_given_again():
    def warnings(result):
        return [finding.message for finding in result.findings if finding.code == "own_player_missing"]

    saved = simcli.replay("tricks", "giants", "pack", player="pack=bots.py:Gambler", out="run")
    for result in (
        simcli.simulate("run", games=2),
        simcli.replay("run/scenario.yaml", "giants", "pack", player="giants=random"),
        simcli.compare("tricks", "run", games=2),
    ):
        assert warnings(result)[0].endswith("add --player pack=bots.py:Gambler")
    again = simcli.replay("run", "giants", "pack", player="pack=bots.py:Gambler")
    assert again["events"].equals(saved["events"]) and not warnings(again)
    assert not warnings(simcli.simulate("run", games=2, player="heuristic"))


def test_no_data_file_runs_a_player():
    simcli.simulate("tricks", games=5, player="bots.py:Gambler", out="run")
    assert "bots.py" not in Path("run/scenario.yaml").read_text()
    Path("game.yaml").write_text("game: tricks\nplayer: bots.py:Gambler\n")
    with pytest.raises(simcli.InputError, match="only a built-in player"):
        simcli.simulate("game.yaml")
