from pathlib import Path

import pytest

import simcli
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
    game = int(str(caught.value).rpartition("--game ")[2])
    replay = simcli.replay("tricks", "giants", "pack", game=game, player="pack=bots.py:Crasher")
    assert replay.exit_code == 2 and "IndexError" in replay.summary[0]
    assert len(replay["events"]) > 2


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


def test_no_data_file_runs_a_player():
    simcli.simulate("tricks", games=5, player="bots.py:Gambler", out="run")
    assert "bots.py" not in Path("run/scenario.yaml").read_text()
    Path("game.yaml").write_text("game: tricks\nplayer: bots.py:Gambler\n")
    with pytest.raises(simcli.InputError, match="only a built-in player"):
        simcli.simulate("game.yaml")
