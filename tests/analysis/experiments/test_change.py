import math

import numpy as np
import pandas as pd
import pytest

from simcli.analysis.corrections import benjamini_hochberg, holm, with_q
from simcli.analysis.experiments.change import Pairs, change_of, games_for_change, pairing_gain
from simcli.analysis.rates import Score, unpaired_change, win_rate
from simcli.kernel.outcomes import DRAW as D
from simcli.kernel.outcomes import LOSS as L
from simcli.kernel.outcomes import UNFINISHED as U
from simcli.kernel.outcomes import WIN as W
from simcli.kernel.tally import Tally

TRIALS = 1000
# The chance of each (result before, result after), with the true change worked out from them.
CLOSE = {(W, W): 0.45, (L, L): 0.45, (L, W): 0.07, (W, L): 0.03}
INDEPENDENT = {(W, W): 0.5 * 0.6, (W, L): 0.5 * 0.4, (L, W): 0.5 * 0.6, (L, L): 0.5 * 0.4}
DRAWS = {(W, W): 0.3, (L, L): 0.3, (D, D): 0.2, (D, W): 0.1, (L, D): 0.06, (W, L): 0.04}
STALLS = {(W, W): 0.3, (L, L): 0.3, (L, U): 0.15, (U, U): 0.1, (U, W): 0.05, (L, W): 0.1}
RARE = {(W, W): 0.5, (L, L): 0.485, (L, W): 0.015}
NO_CHANGE = {(W, W): 0.4, (L, L): 0.4, (L, W): 0.1, (W, L): 0.1}


def sample(chance, joint, games):
    return Pairs(dict(zip(joint, chance.multinomial(games, list(joint.values())).tolist(), strict=True)))


def test_joint_outcomes_are_counted_from_either_seat():
    before, after = (
        Tally(games=5, winners=bytes([0, 0, 1, D, U])),
        Tally(games=5, winners=bytes([0, 1, 0, 0, 1])),
    )
    assert Pairs.of(before, after, 0).counts == {(W, W): 1, (W, L): 1, (L, W): 1, (D, W): 1, (U, L): 1}
    assert Pairs.of(before, after, 1).counts == {(L, L): 1, (L, W): 1, (W, L): 1, (D, L): 1, (U, W): 1}


@pytest.mark.parametrize(("matchups", "pilots"), [(1, 1), (3, 1), (3, 4)])
def test_few_pilots_have_the_luck_that_the_game_declares(matchups, pilots):
    """Unrelated runs have it twice over, and a deck's matchups share it."""

    def error(luck):
        runs = ([0, 0, 1, 1] * 125, [0, 1, 0, 1] * 125)
        old, new = (
            Tally(games=500 * pilots, winners=bytes(run * pilots), spell=500, pilot_luck=luck) for run in runs
        )
        return change_of(*[Pairs.of(old, new, 0)] * matchups).error

    assert error(30) ** 2 - error(0) ** 2 == pytest.approx(2 * 0.03**2 / pilots)


def test_a_change_that_comes_from_one_pilot_alone_is_not_believed():
    def change(turned, spell):
        after = bytes(0 if game in turned else 1 for game in range(400))
        before = Tally(games=400, winners=bytes([1] * 400), spell=spell)
        return change_of(Pairs.of(before, Tally(games=400, winners=after, spell=spell), 0))

    bunched, spread_out = change(range(40), 100), change(range(0, 400, 10), 100)
    # The four pilots' changes are 0.4, 0, 0 and 0, whose mean has a standard error of 0.1.
    assert bunched.error == pytest.approx(0.1, rel=0.01)
    assert bunched.p > 0.05 > spread_out.p
    assert spread_out.error == change(range(40), 0).error


def test_a_change_worked_by_hand():
    change = change_of(Pairs({(W, W): 400, (L, L): 500, (L, W): 70, (W, L): 30}))
    assert (change.before, change.after, change.pairs) == (0.43, 0.47, 1000)
    # 100 pairs turned, less 40²/1000 for the mean, and two imagined ones.
    assert change.error == pytest.approx(math.sqrt(100 - 1.6 + 2) / 1000)
    assert change.interval() == pytest.approx((0.0203, 0.0597), abs=1e-4)
    # McNemar's statistic with the two imagined pairs.
    assert change.p == pytest.approx(math.erfc(40 / math.sqrt(102) / math.sqrt(2)))


@pytest.mark.parametrize(
    ("strata", "games", "truth"),
    [
        ([CLOSE], 400, 0.04),
        ([CLOSE], 60, 0.04),
        ([INDEPENDENT], 400, 0.1),
        ([DRAWS], 400, 0.05 + 0.03 - 0.04),
        ([STALLS], 400, 0.45 / 0.75 - 0.3 / 0.85),
        ([RARE], 400, 0.015),
        ([NO_CHANGE], 400, 0),
        ([CLOSE, INDEPENDENT, RARE], 200, (0.04 + 0.1 + 0.015) / 3),
        ([INDEPENDENT] * 12, 2, 0.1),
        ([INDEPENDENT] * 24, 1, 0.1),
    ],
    ids=[
        "paired",
        "few games",
        "unpaired",
        "draws",
        "unfinished",
        "rare",
        "no change",
        "field",
        "2 each",
        "1 each",
    ],
)
def test_intervals_cover_the_true_change_about_95_times_in_100(strata, games, truth):
    chance = np.random.default_rng(1)
    intervals = [change_of(*(sample(chance, j, games) for j in strata)).interval() for _ in range(TRIALS)]
    assert 0.925 <= np.mean([low <= truth <= high for low, high in intervals]) <= 0.985


def test_intervals_of_two_independent_rates_cover_their_difference():
    chance = np.random.default_rng(2)
    covered = 0
    for before, after in chance.binomial(200, [0.5, 0.62], (TRIALS, 2)).tolist():
        change = unpaired_change(win_rate(Score(before, 200 - before)), win_rate(Score(after, 200 - after)))
        covered += change.low <= 0.12 <= change.high
    assert 0.93 <= covered / TRIALS <= 0.97


@pytest.mark.parametrize(("opponents", "games"), [(19, 2), (19, 10), (19, 40), (3, 200)])
def test_a_rate_against_the_field_is_covered_however_few_the_games_with_each(opponents, games):
    samples = np.random.default_rng(6).binomial(games, 0.5, (TRIALS, opponents)).tolist()
    rates = [win_rate(*(Score(won, games - won) for won in wins)) for wins in samples]
    assert 0.925 <= np.mean([rate.low <= 0.5 <= rate.high for rate in rates]) <= 0.985


def test_p_is_small_just_when_the_interval_leaves_out_zero():
    chance = np.random.default_rng(3)
    for games in chance.integers(1, 300, 400).tolist():
        change = change_of(sample(chance, CLOSE, games), sample(chance, DRAWS, games))
        low, high = change.interval()
        assert (change.p < 0.05) == (low > 0 or high < 0)
        assert -1 <= low <= change.delta <= high <= 1


@pytest.mark.parametrize("counts", [{(W, W): 500, (L, L): 500}, {(W, W): 1000}, {(L, W): 1000}, {(D, D): 1}])
def test_no_interval_is_zero_wide(counts):
    low, high = change_of(Pairs(counts)).interval()
    assert high - low > 0.002


def test_a_side_with_no_finished_game_gives_no_change():
    columns = change_of(Pairs({(W, U): 7, (L, U): 3}), Pairs({(W, W): 10})).columns()
    assert columns["before"] == pytest.approx(0.85)
    assert all(math.isnan(columns[name]) for name in ("after", "delta", "low", "high", "p"))
    assert (columns["unfinished_before"], columns["unfinished_after"]) == (0, 10)


def test_a_few_finished_games_among_many_claim_little():
    low, high = change_of(Pairs({(W, U): 498, (L, U): 499, (W, W): 2, (L, W): 1})).interval()
    assert (low, high) == (-1, 1)


@pytest.mark.parametrize("noise", [0.1, 0.0])
def test_the_detectable_change_is_detected_about_four_times_in_five(noise):
    chance = np.random.default_rng(4)

    def joint(delta):
        return {(W, W): 1 - 2 * noise - delta, (L, W): noise + delta, (W, L): noise}

    least = change_of(sample(chance, joint(0), 2000)).detectable
    assert (
        0.7 <= np.mean([change_of(sample(chance, joint(least), 2000)).p < 0.05 for _ in range(500)]) <= 0.93
    )


@pytest.mark.parametrize("strata", [[CLOSE], [RARE], [STALLS], [CLOSE, INDEPENDENT]])
def test_a_pilot_finds_enough_games_and_not_far_too_many(strata):
    chance = np.random.default_rng(5)
    reaches = []
    for _ in range(200):
        games = games_for_change([[sample(chance, joint, 400) for joint in strata]], 0.01)
        low, high = change_of(*(sample(chance, joint, games) for joint in strata)).interval()
        reaches.append((high - low) / 2)
    assert np.quantile(reaches, 0.9) <= 0.01
    assert np.median(reaches) >= 0.005


def test_pairing_gains_nothing_on_independent_games_and_much_on_alike_ones():
    assert pairing_gain([Pairs({(W, W): 25, (W, L): 25, (L, W): 25, (L, L): 25})]) == pytest.approx(1)
    # Each side has variance 1/4 a game, and a pair's difference has 1/10.
    assert pairing_gain([Pairs({(W, W): 45, (W, L): 5, (L, W): 5, (L, L): 45})]) == pytest.approx(5)


def test_corrections_worked_by_hand():
    p_values = [0.04, math.nan, 0.01, 0.03, 0.5]
    third = 0.04 * 4 / 3
    assert benjamini_hochberg(p_values) == pytest.approx([third, math.nan, 0.04, third, 0.5], nan_ok=True)
    assert holm(p_values) == pytest.approx([0.09, math.nan, 0.04, 0.09, 0.5], nan_ok=True)
    assert holm([0.9, 0.8]) == [1, 1]
    assert with_q(pd.DataFrame({"p": p_values}))["significant"].tolist() == [False, False, True, False, False]
