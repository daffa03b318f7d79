from collections import Counter

import pytest

from simcli.analysis.comebacks import comeback_rate, comebacks_table, decided_table, leads_table
from simcli.analysis.played import Played
from simcli.kernel.tally import Tally


def matchup(**counts):
    return [Played("b", "a", 1, Tally(**{name: Counter(own) for name, own in counts.items()}))]


def test_a_deck_is_behind_in_its_comebacks_and_in_the_wins_that_its_opponent_led():
    played = matchup(half_time={(0, 1): 30, (0, -1): 5, (0, 0): 99, (1, 1): 15, (1, -1): 10})
    assert comebacks_table(played)[["deck", "games", "win_rate"]].values.tolist() == [
        ["b", 40, 0.25],
        ["a", 20, 0.25],
    ]
    assert comeback_rate(played).value == 15 / 60


def test_a_level_game_has_no_leader():
    table = leads_table(matchup(standings={(1, 0): 50, (2, 1): 30, (2, -1): 10, (2, 0): 10}))
    assert table[["turn", "games", "win_rate"]].values.tolist() == [[2, 40, 0.75]]


def test_games_are_decided_by_a_share_of_their_own_length():
    table = decided_table(matchup(decided={(1, 10): 1, (10, 20): 2, (4, 4): 1}))
    assert list(table["share"]) == pytest.approx([0.25] * 4 + [0.75] * 5 + [1])
