"""A pool with many cards, and few games for each."""

from random import Random
from statistics import fmean

import pandas as pd
import pytest

import simcli
from simcli.analysis.rating.bouts import Referee, Size
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.figures import Figure
from simcli.analysis.rating.plan import plan_rating
from simcli.analysis.rating.prices import COLUMNS
from simcli.analysis.rating.trials import Subject, Trials
from simcli.api.options import scenario_with
from simcli.kernel.spec import starter_scenario
from simcli.report.views.rate import formula_rows
from simcli.runs.runner import Runner
from tests.analysis.rating import plants
from tests.analysis.rating.pools import card, scenario_of, screened, true_worths


def crowd(count):
    chance = Random(0)
    return [card(f"Card {number}", power=max(0, round(chance.gauss(12, 4)))) for number in range(count)]


def gain(seen):
    return sum(figure.value * true for figure, true in seen) / sum(true**2 for _, true in seen)


def test_guesses_that_are_all_too_large_are_not_confirmed_at_their_size():
    """Cards are flagged partly by luck. With a dozen in a trial, each is measured against the others."""
    cards = crowd(300)
    truth = {name: worth for name, worth in true_worths(cards).items() if abs(worth) > 0.04}
    subjects = [Subject(name, Figure(1.5 * worth, 0.015), 0.015) for name, worth in truth.items()]
    seen = []
    with Runner(workers=1) as runner:
        # One seed's gain has a standard error of 0.05.
        for seed in (1, 2, 3):
            trials = Trials(Referee(runner), screened(runner, scenario_of(cards), seed, Size(2000, 8)), 3)
            seen += zip(trials.measure(subjects, 1, "test"), truth.values(), strict=True)
    assert gain(seen) == pytest.approx(1, abs=0.08)
    assert fmean(figure.low < true < figure.high for figure, true in seen) > 0.9


def test_with_few_games_a_card_the_intervals_hold_and_no_fair_card_is_flagged():
    cards = crowd(500)
    result = simcli.rate(scenario_of(cards, quirks=50), games=80, jobs=1)
    ratings = result["ratings"].set_index("card").assign(true=pd.Series(true_worths(cards, 50)))
    for kind in ("", "bred_"):
        known = ratings.dropna(subset=f"{kind}worth")
        assert len(known) > 450
        assert known["true"].between(known[f"{kind}low"], known[f"{kind}high"]).mean() > 0.92
    flagged = ratings[ratings["verdict"].isin(["strong", "weak"])]
    assert len(flagged) > 25
    assert (flagged["true"] * flagged["verdict"].map({"strong": 1, "weak": -1}) > flagged["margin"]).all()
    assert ratings["when_bred"].isna().all() and not result["pairs"]["significant"].any()


def plan_of(source):
    with Runner(workers=1) as runner:
        return plan_rating(runner, Catalogue(scenario_with(source, {})), None, None)


def test_only_a_player_with_a_pilot_or_short_games_makes_a_trial_dear():
    """A game at masters has some 400 decisions, and no pilot."""
    assert plan_of("apocalith").preparation == 50
    assert 2 < plan_of(starter_scenario("chaotic-masters")).preparation < 10


def test_the_formulas_constant_is_not_taken_for_a_stat_called_base():
    prices = simcli.rate(plants.scenario_of("chaotic"), games=300, jobs=1)["prices"]
    attacks = prices[prices["type"] == "attack"].set_index("feature")["kind"]
    assert attacks[["base bp", "base"]].tolist() == ["base", "stat"]


def test_a_long_formula_shows_small_worths_and_counts_what_could_be_nothing():
    def row(feature, worth, reach):
        return (
            "creature",
            feature,
            "stat",
            None,
            None,
            None,
            worth,
            worth - reach,
            worth + reach,
            "it has no cost",
        )

    rows = [
        row("speed", 0.0004, 0.0001),
        row("swift", 0.02, 0.01),
        *(row(f"k{n}", 0.01, 0.02) for n in range(7)),
    ]
    ((_, long),) = formula_rows(pd.DataFrame(rows, columns=COLUMNS))
    ((_, short),) = formula_rows(pd.DataFrame(rows[:3], columns=COLUMNS))
    assert long.endswith("speed +0.04; swift +2.0; 7 more could be nothing (--table prices)")
    assert short.endswith("speed +0.04; swift +2.0; k0 +1.0?")
