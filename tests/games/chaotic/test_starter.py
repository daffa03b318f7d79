"""The starter set."""

from itertools import combinations_with_replacement, product

import pytest

from simcli.games.chaotic.spec import SPEC
from simcli.kernel.outcomes import UNFINISHED
from tests.support import play, starter

DECKS = ("blaze", "bulwark", "gale", "prism")


def test_the_decks_are_tournament_legal_and_the_pool_has_more():
    scenario = starter("chaotic")
    assert tuple(scenario.decks) == DECKS
    strict = scenario.rules | {"tournament_limits": True}
    for deck in scenario.decks.values():
        assert list(SPEC.check_deck(deck, scenario.pool, strict)) == []
    used = {name for deck in scenario.decks.values() for name in deck.counts()}
    assert 50 <= len(used) < len(scenario.pool)


@pytest.mark.parametrize(("deck", "opponent"), list(product(DECKS, repeat=2)))
def test_the_heuristic_beats_random(deck, opponent):
    tally = play(starter("chaotic"), deck, opponent, 60, ("heuristic", "random"), detail=False)
    assert tally.winners.count(0 if deck <= opponent else 1) >= 0.75 * 60


@pytest.mark.parametrize(("deck", "opponent"), list(combinations_with_replacement(DECKS, 2)))
def test_games_finish(deck, opponent):
    assert UNFINISHED not in play(starter("chaotic"), deck, opponent, 100, detail=False).winners
