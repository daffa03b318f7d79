"""Whatever could make a figure mislead is said, and whatever decides a result guards its folder."""

from pathlib import Path

import pytest
import yaml

import simcli
from simcli.analysis.invocation import Invocation
from simcli.report import saving
from tests.analysis.experiments.experiment_support import POWERS, write_scenario

STALLING = {"set": {"rules.max_turns": 1}, "games": 4, "jobs": 1}


def messages(result, code):
    return [finding.message for finding in result.findings if finding.code == code]


def test_skill_warns_of_unfinished_games():
    result = simcli.skill("apocalith", "rush", "wall", **STALLING)
    assert set(result["sensitivity"]["unfinished"]) == {4}
    assert "heuristic against random (100.0%)" in messages(result, "unfinished")[0]
    assert "defensive (100.0%)" in messages(result, "unfinished_by_player")[0]


def test_check_warns_of_unfinished_mirrors_and_its_replay_has_their_starts():
    result = simcli.check("apocalith", first="wall", **STALLING)
    (mirror,) = (finding for finding in result.findings if "--first" in finding.closer)
    assert mirror.closer[0] == "replay" and mirror.closer[1] == mirror.closer[2]
    assert mirror.message.startswith("100.0% of the games")
    assert result.invocation.line(mirror.closer).endswith("--game 1 --first fair --set rules.max_turns=1")


def test_a_suggested_command_keeps_the_runs_starts_if_it_has_none():
    assert Invocation("g", ("--first", "a")).line(["check"]) == "simcli check g --first a"


def test_stalls_that_a_change_cures_are_said_to_be_before_it():
    result = simcli.compare("apocalith", change={"rules.max_turns": 200}, **STALLING)
    assert messages(result, "unfinished_before")[0].startswith("Before the change, 100.0%")
    assert not messages(result, "unfinished")


def test_an_unmodelled_card_that_an_experiment_adds_is_warned_of(tricks):
    cards = {**POWERS, "Oracle": {"power": 5, "text": "Wins ties."}}
    scenario, few = write_scenario(cards=cards, allow_unmodelled=True), {"games": 2, "jobs": 1}
    assert not messages(simcli.impact(scenario, "even", **few), "unmodelled")
    Path("with.txt").write_text(Path("game/even.txt").read_text().replace("Power 5", "Oracle"))
    for result in (
        simcli.impact(scenario, "even", replacement="Oracle", **few),
        simcli.sweep(scenario, vary={"decks.even": ["game/even.txt", "with.txt"]}, **few),
    ):
        assert result.unmodelled == ("Oracle",) and "Oracle" in messages(result, "unmodelled")[0]


@pytest.mark.parametrize(
    "edit", [{"decks": ["spread.txt", "paired.txt", "even.txt"]}, {"targets": {"first_player": [0.1, 0.2]}}]
)
def test_resume_does_not_replace_a_result_with_another(tricks, monkeypatch, edit):
    monkeypatch.setattr(saving, "PLOTTED", ())
    scenario = Path(write_scenario())
    for _ in range(2):
        simcli.simulate(scenario, games=2, out="run", resume=True)
    saved = Path("run/result.json").read_text()
    scenario.write_text(yaml.safe_dump(yaml.safe_load(scenario.read_text()) | edit))
    with pytest.raises(simcli.InputError, match="other inputs or options"):
        simcli.simulate(scenario, games=2, out="run", resume=True)
    assert Path("run/result.json").read_text() == saved


def test_an_improved_deck_keeps_its_player_and_its_starts(tricks):
    seating = {"player": "giants=random", "first": "giants"}
    result = simcli.build("tricks", improve="giants", max_swaps=1, budget=3000, games=2, jobs=1, **seating)
    assert (result.players["built"], result.scenario.first) == ("random", "built")
    assert all(path.startswith("decks.giants.") for path in result["edits"]["path"])
