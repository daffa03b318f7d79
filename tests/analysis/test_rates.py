import math
from itertools import product

import numpy as np
import pytest
from scipy.stats import binom, binomtest

from simcli.analysis.histograms import spread
from simcli.analysis.rates import Estimate, Score, games_for_precision, verdict, wilson, win_rate
from simcli.analysis.wording import give_or_take, listed, percent

TARGET = (0.45, 0.55)


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (3, 7), (5710, 10_000)])
def test_the_interval_is_wilsons(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    rate = wilson(wins, games)
    assert (rate.low, rate.high) == pytest.approx((expected.low, expected.high))


def test_a_draw_is_half_a_win_and_an_unfinished_game_is_left_out():
    assert win_rate(Score(wins=5, losses=3, draws=2, unfinished=90)).value == 0.6
    assert math.isnan(win_rate(Score(unfinished=4)).value)


def test_the_field_weighs_opponents_equally_and_needs_them_all():
    assert win_rate(Score(900, 100), Score(1, 9)).value == pytest.approx(0.5)
    assert math.isnan(win_rate(Score(900, 100), Score(unfinished=10)).value)


def exact_coverage(truths, games):
    """Sums the chance of every outcome whose interval holds the truth, but for the very rare ones."""
    likely = [
        [
            (Score(wins, n - wins), chance)
            for wins, chance in enumerate(binom.pmf(range(n + 1), n, p))
            if chance > 1e-4
        ]
        for p, n in zip(truths, games, strict=True)
    ]
    truth, covered = np.mean(truths), 0
    for outcome in product(*likely):
        rate = win_rate(*(score for score, _ in outcome))
        covered += (rate.low <= truth <= rate.high) * math.prod(chance for _, chance in outcome)
    return covered


@pytest.mark.parametrize("truth", [0.01, 0.1, 0.2, 0.24, 0.26, 0.3, 0.4, 0.5])
@pytest.mark.parametrize(
    "games", [(4, 4), (29, 29), (30, 30), (200, 200), (40, 8), (10, 10, 10), (30, 30, 30)]
)
def test_the_fields_interval_covers_at_least_94_times_in_100(games, truth):
    for spread_out in (0, 0.9):
        truths = truth * (1 + spread_out * np.linspace(-1, 1, len(games)))
        assert exact_coverage(truths, games) >= 0.94


@pytest.mark.parametrize(
    ("opponents", "games", "truth"),
    [(10, 30, 0.26), (10, 30, 0.9), (10, 100, 0.01), (10, 100, 0.5), (20, 10, 0.3), (20, 40, 0.99)],
)
def test_a_large_fields_interval_covers_too_and_is_not_needlessly_wide(opponents, games, truth):
    draws = np.random.default_rng(1).binomial(games, truth, size=(4000, opponents))
    rates = [win_rate(*(Score(w, games - w) for w in wins.tolist())) for wins in draws]
    assert 0.94 <= np.mean([rate.low <= truth <= rate.high for rate in rates]) < 0.985


def test_one_sided_matchups_make_the_fields_rate_surer():
    rate = win_rate(Score(9000, 1000), Score(1000, 9000))
    assert rate.high - 0.5 == pytest.approx(1.96 * math.sqrt(0.9 * 0.1 / 20_000), rel=0.02)


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        (Score(5000, 5000), "pass"),
        (Score(6000, 4000), "fail"),
        (Score(4000, 6000), "fail"),
        (Score(50, 50), "undecided"),
        (Score(5500, 4500), "undecided"),
        (Score(5000, 5000, unfinished=2000), "undecided"),
        (Score(6000, 4000, unfinished=2000), "undecided"),
        (Score(unfinished=100), "undecided"),
    ],
)
def test_a_verdict_needs_the_whole_interval_and_the_unfinished_games_on_its_side(score, expected):
    assert verdict([score], TARGET) == expected


def test_one_percent_takes_9604_games():
    assert games_for_precision(0.01) == 9604


def test_a_histograms_summary_is_that_of_its_values():
    values = [1] * 10 + [2] * 39 + [7] * 42 + [30] * 9
    quantiles = np.quantile(values, [0.1, 0.5, 0.9], method="inverted_cdf")
    summary = spread({7: 42, 1: 10, 30: 9, 2: 39})
    assert list(summary.values()) == pytest.approx([np.mean(values), *quantiles])


def test_words_never_round_a_rate_into_a_certainty():
    assert [percent(rate) for rate in (0, 0.0001, 0.571, 0.9999, 1)] == [
        "0.0%",
        "<0.1%",
        "57.1%",
        ">99.9%",
        "100.0%",
    ]
    assert give_or_take(Estimate(0.571, 0.561, 0.581)) == "57.1% ± 1.0"
    assert give_or_take(Estimate(1, 0.722, 1)) == "100.0% (72.2–100.0%)"
    assert [listed("a"), listed("abc"), listed("abcde", most=3)] == ["a", "a, b and c", "a, b and 3 more"]
