from itertools import combinations

import pytest

from simcli.kernel.outcomes import DRAW, UNFINISHED
from tests.support import play, starter

DECKS = ("congregation", "overlords", "shambles", "technets")


def test_the_pool_is_large_and_every_champion_has_a_passive_of_its_own():
    pool = starter("champions").pool
    champions = [card for card in pool.values() if card.type == "champion"]
    passives = {tuple(a for a in map(repr, card.abilities) if "'activate'" not in a) for card in champions}
    assert len(pool) >= 90
    assert len(passives - {()}) == len(champions)


def test_six_bans_leave_every_roster_a_choice_and_the_technets_cast_no_magic():
    scenario = starter("champions")
    assert all(len(scenario.decks[name].zones["champions"]) > 6 + 3 for name in DECKS)
    assert {scenario.pool[name].type for name in scenario.decks["technets"].zones["main"]} == {
        "servant",
        "item",
    }


def test_games_finish():
    winners = b"".join(
        play(starter("champions"), *decks, 100, detail=False).winners for decks in combinations(DECKS, 2)
    )
    assert winners.count(UNFINISHED) < len(winners) / 100


@pytest.mark.parametrize("deck", DECKS)
def test_the_heuristic_beats_random(deck):
    tally = play(starter("champions"), deck, deck, 40, players=("heuristic", "random"))
    assert tally.winners.count(0) >= 34


def test_the_draft_measures_add_up():
    tally = play(starter("champions"), "overlords", "shambles", 20)
    assert UNFINISHED not in tally.winners

    def total(measure, seats=(0, 1)):
        return sum(
            count for (seat, name, _), count in tally.counts.items() if name == measure and seat in seats
        )

    assert (total("ban_rate"), total("pick_rate", [0])) == (6 * 20, 3 * 20)
    assert total("champion_win_rate", [1]) == 3 * (2 * tally.winners.count(1) + tally.winners.count(DRAW))
