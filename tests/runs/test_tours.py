"""A tour plays many pairs of decks as one job."""

from dataclasses import replace
from random import Random

import pytest

from simcli.inputs.loading import load_scenario
from simcli.runs.jobs import Job, fingerprint
from simcli.runs.planning import in_play_order, make_setup, tour_job
from simcli.runs.worker import play_games

EACH, KEY = 4, 99


def tour_of(game, player, **options):
    scenario, chance = replace(load_scenario(game), player=player), Random(3)
    decks = [
        in_play_order(scenario, scenario.spec.random_deck(scenario.pool, scenario.rules, chance))
        for _ in range(6)
    ]
    return scenario, tour_job(scenario, list(zip(decks[::2], decks[1::2], strict=True)), EACH, KEY, **options)


def games_of(job):
    table = play_games(job)
    return list(zip(table.winners, table.turns, table.decisions, strict=True))


@pytest.mark.parametrize("same_deals", [False, True])
@pytest.mark.parametrize("game", ["duel", "tricks"])
def test_each_pair_plays_the_games_of_its_own_matchup(tricks, game, same_deals):
    scenario, job = tour_of(game, "random", same_deals=same_deals)
    apart = []
    for place, pair in enumerate(job.tour.pairs):
        start = 1 if same_deals else 1 + place * EACH
        apart += games_of(Job(make_setup(scenario, pair), KEY, job.players, EACH, start, job.first, False))
    assert games_of(job) == apart


def test_a_tour_may_be_cut_in_the_middle_of_a_pair():
    _, job = tour_of("duel", "heuristic")
    late, early = games_of(replace(job, start=7, games=6)), games_of(replace(job, games=6))
    assert early + late == games_of(job)


def test_tours_that_differ_in_a_later_pair_are_different_jobs():
    _, job = tour_of("duel", "heuristic")
    first, second, third = job.tour.pairs
    assert fingerprint(job) != fingerprint(replace(job, tour=replace(job.tour, pairs=(first, third, second))))
