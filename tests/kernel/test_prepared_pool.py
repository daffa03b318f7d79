"""A match that holds a whole pool gives matches of any two decks."""

from random import Random

import pytest

from simcli.inputs.loading import load_scenario
from simcli.kernel.engine.play import FAIR, Table
from simcli.kernel.players import RandomPlayer
from simcli.kernel.registry import game_names
from simcli.kernel.setup import Setup
from simcli.runs.planning import in_play_order, make_setup, shared_cards

SURVEYED = 6


@pytest.fixture(params=game_names())
def case(request):
    scenario, chance = load_scenario(request.param), Random(1)
    decks = [
        in_play_order(scenario, scenario.spec.random_deck(scenario.pool, scenario.rules, chance))
        for _ in range(2 * SURVEYED + 6)
    ]
    pairs = list(zip(decks[::2], decks[1::2], strict=True))

    def surveyed(own_decks):
        cards = tuple(scenario.pool.values())
        pool = scenario.spec.prepare(
            Setup(scenario.spec.name, scenario.rules, cards, own_decks, shared_cards(scenario))
        )
        if pool.with_decks(*own_decks) is None:
            pytest.skip("this game is prepared afresh for each pair")
        pool.survey(pairs[:SURVEYED])
        return pool

    return scenario, pairs[SURVEYED:], surveyed


def games_of(match, player=None):
    player = player or match.heuristic("heuristic")
    table = Table(match, [player, player], 7, FAIR, None)
    for game in (1, 2):
        table.play(game)
    return table.winners, table.turns, table.decisions


def test_random_play_is_that_of_an_ordinary_matchup(case):
    scenario, pairs, surveyed = case
    pool = surveyed(pairs[0])
    for pair in pairs:
        ordinary = scenario.spec.prepare(make_setup(scenario, pair))
        assert games_of(pool.with_decks(*pair), RandomPlayer()) == games_of(ordinary, RandomPlayer())


def test_a_pair_owes_nothing_to_the_pools_own_decks_or_to_other_pairs(case):
    _, pairs, surveyed = case
    one, other = surveyed(pairs[0]), surveyed(pairs[1])
    in_turn = [games_of(one.with_decks(*pair)) for pair in pairs]
    all_made_first = [other.with_decks(*pair) for pair in pairs]
    assert [games_of(match) for match in reversed(all_made_first)] == in_turn[::-1]
