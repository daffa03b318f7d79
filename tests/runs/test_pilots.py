"""A run plays a new pilot for each spell of games, however it is divided."""

import pickle
from dataclasses import replace

import pytest

from simcli.analysis.replay import replay_game
from simcli.inputs.loading import load_scenario
from simcli.runs import worker
from simcli.runs.planning import matchup_job
from simcli.runs.tally_forms import from_json, tidy, to_json
from simcli.runs.worker import match_for, play_games, tally_of


@pytest.fixture(scope="module")
def scenario():
    return load_scenario("apocalith")


def games_of(job, start, games):
    table = play_games(replace(job, start=start, games=games, detail=False))
    return list(zip(table.winners, table.turns, table.decisions, strict=True))


def test_games_after_a_change_of_pilot_are_the_same_in_any_chunk_and_in_a_replay(scenario):
    job = matchup_job(scenario, "rush", "wall")
    spell = match_for(job, 1).spell
    across = games_of(job, spell - 1, 22)
    worker._latest.clear()
    assert across == games_of(job, spell - 1, 2) + games_of(job, spell + 1, 20)
    for game in (spell + 1, spell + 2):
        assert f" {across[game - spell + 1][1]} turns" in replay_game(scenario, "rush", "wall", game).summary


def test_the_next_chunk_of_a_job_does_not_play_its_pilot_again(scenario):
    job = replace(matchup_job(scenario, "rush", "wall"), games=1)
    first = play_games(job).match
    assert play_games(pickle.loads(pickle.dumps(replace(job, start=2)))).match is first
    other = matchup_job(replace(scenario, rules=scenario.rules | {"valley": 9}), "rush", "wall")
    assert match_for(other, 1) is not first


def test_each_spell_has_a_pilot_of_its_own(scenario):
    job = matchup_job(scenario, "rush", "wall")
    spell = match_for(job, 1).spell

    def plays(game):
        worker._latest.clear()
        match = match_for(job, game)
        match.heuristic("heuristic")
        return [career.plays for career in match.meter.careers[0]]

    assert plays(1) == plays(spell) != plays(spell + 1)


@pytest.mark.parametrize(("player", "has_spells"), [("heuristic", True), ("random", False)])
def test_a_stored_tally_says_which_games_shared_a_pilot(scenario, player, has_spells):
    job = replace(matchup_job(replace(scenario, player=player), "rush", "wall"), games=2)
    stored = from_json(to_json(tidy(tally_of(play_games(job), job), False, False)))
    assert stored.spell == (match_for(job, 1).spell if has_spells else 0)
