from collections import Counter
from dataclasses import replace

from simcli.analysis.budgets import game_cost, games_by_player, impact_plan
from simcli.analysis.played import Played, round_robin
from simcli.kernel.tally import Tally
from simcli.runs.planning import matchup_job
from tests.support import starter


def budget(games, decisions_a_game):
    scenario = replace(starter("chaotic"), games=games)
    tally = Tally(games=games, decisions=games * decisions_a_game, lengths=Counter({(10, 0): games}))
    played = [Played(*pair, 0, tally) for pair in round_robin(list(scenario.decks))]
    return impact_plan(scenario, played, list(scenario.decks))[1], games_by_player(scenario, played)


def test_a_game_that_is_twice_as_long_gets_half_the_games():
    (quick, _), (slow, _) = budget(100_000, 100), budget(100_000, 200)
    assert quick // 2 - 2 <= slow <= quick // 2


def test_impact_keeps_to_its_allowance_by_testing_fewer_decks():
    scenario = replace(starter("chaotic"), games=600)
    played = [Played("a", "b", 0, Tally(games=1, decisions=10))]
    decks, games = impact_plan(scenario, played, list(scenario.decks))
    assert decks == list(scenario.decks)[:1]
    assert 19 * 600 < 3 * games * (len(scenario.decks[decks[0]].counts()) + 1) <= 20 * 600


def test_search_plays_only_where_it_can_say_something():
    assert "search" in budget(10_000, 50)[1]
    assert "search" not in budget(10_000, 5000)[1]
    assert budget(40, 50) == (0, {"heuristic": 40, "aggressive": 20, "defensive": 20})


def test_no_experiment_plays_more_than_the_scenario():
    assert budget(1, 0) == (0, {"heuristic": 1, "aggressive": 1, "defensive": 1})


def test_search_costs_its_playouts_at_every_decision():
    scenario = starter("chaotic")
    horizon = scenario.spec.prepare(matchup_job(scenario, *list(scenario.decks)[:2]).setup).search_horizon
    # Games of 50 decisions, of which a playout covers a tenth.
    tallies = [Tally(games=2, decisions=100, lengths=Counter({(10 * horizon, 0): 2}))]
    players = ("heuristic", "search:8", "search:800", "search_bot.py:Mine")
    assert [game_cost(scenario, player, tallies) for player in players] == [
        50,
        50 * 8 * 5,
        50 * 800 * 5,
        1500,
    ]
