import numpy as np

from simcli.analysis.experiments.standouts import Worth, standings
from simcli.kernel.cards import Card


def worth(number, value, error=0.002, cost=None, deck="deck", type="unit", like=None, **rest):
    card = Card(f"Card {number}", type, {"design": number if like is None else like})
    return Worth(deck, card, cost, 2, value, error, **rest)


def verdicts(worths):
    return [standing.verdict for standing in standings(worths)]


def test_cards_of_equal_worth_seldom_raise_an_alarm_however_noisy():
    chance = np.random.default_rng(1)
    alarms = 0
    for error in np.tile([0.002, 0.01, 0.05], 60):
        alarms += any(verdicts([worth(n, chance.normal(0.02, error), error) for n in range(8)]))
    assert alarms <= 0.05 * 180


def test_each_kind_of_card_is_named():
    values = [0.04, 0.041, 0.039, 0.042, 0.038, 0.04, 0.12, 0.008, 0.0, -0.03]
    found = verdicts([worth(n, value, 0.001) for n, value in enumerate(values)])
    assert found == [None] * 6 + ["strong", "weak", "dead", "harmful"]


def test_a_gap_within_the_noise_is_no_outlier():
    assert verdicts([worth(n, value, 0.05) for n, value in enumerate([0.04, 0.04, 0.04, 0.12])]) == [None] * 4


def test_a_certain_but_ordinary_gap_is_no_outlier():
    assert verdicts([worth(n, value, 1e-5) for n, value in enumerate([0.04, 0.04, 0.04, 0.05])]) == [None] * 4


def test_peers_that_agree_by_luck_do_not_make_an_outlier_of_an_ordinary_card():
    own = [worth(n, value, 1e-4) for n, value in enumerate([0.01, 0.01, 0.04])]
    elsewhere = [worth(10 + n, n / 100, 1e-4, deck="other") for n in range(1, 7)]
    assert verdicts(own)[2] == "strong"
    assert verdicts([*own, *elsewhere])[2] is None


def test_twins_are_judged_as_one_card_whatever_their_places_did():
    assert (
        verdicts([worth(n, value, like=0) for n, value in enumerate([0.02, 0.02, 0.02, 0.2])]) == [None] * 4
    )
    assert verdicts([worth(n, 0, 0.0005, like=0) for n in range(4)]) == [None] * 4


def test_only_cards_of_one_type_and_about_one_cost_are_compared():
    cheap = [worth(n, 0.02, cost=1) for n in range(4)]
    assert verdicts([*cheap, worth(9, 0.1, cost=2)])[-1] == "strong"
    assert verdicts([*cheap, worth(9, 0.1, cost=5)])[-1] is None
    assert verdicts([*cheap, worth(9, 0.1, cost=1, type="spell")])[-1] is None


def test_a_decks_only_leader_is_compared_with_the_other_decks_leaders():
    leaders = [worth(n, value, deck=f"deck {n}") for n, value in enumerate([0.03, 0.03, 0.03, 0.15])]
    assert verdicts(leaders) == [None, None, None, "strong"]


def test_a_card_is_not_dead_for_matching_a_real_replacement():
    assert verdicts([worth(0, 0, 0.0005)]) == ["dead"]
    assert verdicts([worth(0, 0, 0.0005, over_blank=False)]) == [None]
