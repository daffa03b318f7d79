"""The starter sets, for beginners and for masters."""

from itertools import combinations, combinations_with_replacement

import pytest

import simcli
from simcli.conformance.suite import check_game
from simcli.inputs.loading import load_scenario
from simcli.kernel.outcomes import UNFINISHED
from tests.support import play, starter

DECKS = ("blaze", "bulwark", "gale", "prism")
MASTERS = ("forge", "grove", "squall", "weir")


@pytest.mark.parametrize(("name", "decks"), [("chaotic", DECKS), ("chaotic-masters", MASTERS)])
def test_the_decks_are_tournament_legal_and_the_pool_has_more(name, decks):
    scenario = starter(name)
    assert tuple(scenario.decks) == decks
    strict = scenario.rules | {"tournament_limits": True}
    for deck in scenario.decks.values():
        assert list(scenario.spec.check_deck(deck, scenario.pool, strict)) == []
    used = {name for deck in scenario.decks.values() for name in deck.counts()}
    assert 50 <= len(used) < len(scenario.pool)


@pytest.mark.parametrize(("deck", "opponent"), [(one, other) for one in DECKS for other in DECKS])
def test_the_heuristic_beats_random(deck, opponent):
    tally = play(starter("chaotic"), deck, opponent, 60, ("heuristic", "random"), detail=False)
    assert tally.winners.count(0 if deck <= opponent else 1) >= 0.75 * 60


@pytest.mark.parametrize(("deck", "opponent"), list(combinations_with_replacement(DECKS, 2)))
def test_games_finish(deck, opponent):
    assert UNFINISHED not in play(starter("chaotic"), deck, opponent, 100, detail=False).winners


@pytest.mark.parametrize(("deck", "opponent"), list(combinations(MASTERS, 2)))
def test_the_heuristic_beats_random_at_masters(deck, opponent):
    games = 60 if simcli.COMPILED else 5
    tally = play(starter("chaotic-masters"), deck, opponent, games, ("heuristic", "random"), detail=False)
    assert tally.winners.count(0) >= 0.8 * games


def test_the_masters_pool_conforms_with_random_text_and_rules():
    if not simcli.COMPILED:
        pytest.skip("the suite of every game has Chaotic's levels as plain Python")
    assert check_game("chaotic-masters", setups=12, games=4)["last creature defeated"] > 12


def test_init_copies_the_masters_starter(tmp_path):
    simcli.init("chaotic-masters", tmp_path / "mine")
    copy, original = load_scenario(tmp_path / "mine"), starter("chaotic-masters")
    assert (copy.rules, copy.pool, copy.decks) == (original.rules, original.pool, original.decks)
