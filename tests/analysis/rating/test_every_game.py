"""Planted cards are found in each real game."""

import pytest

import simcli
from tests.analysis.rating.plants import PLANTS, scenario_of

FLAGS = ("strong", "weak")
pytestmark = pytest.mark.parametrize("game", PLANTS)


def check_its_fair_cost_clears(source, game, rating):
    changed = {f"cards.{rating.name}.{PLANTS[game].cost}": int(rating["fair_cost"])}
    after = simcli.rate(source, set=changed, only=rating.name, games=600, seed=2, jobs=1)["ratings"].iloc[0]
    assert after["verdict"] in ("fair", "undecided") and abs(after["worth"]) < abs(rating["worth"]) / 2


def test_a_cheap_card_is_strong_and_a_planted_pair_is_found(game):
    source = scenario_of(game, "Cheap", "Key", "Lock")
    result = simcli.rate(source, games=1100, jobs=1)
    cheap = result["ratings"].set_index("card").loc["Cheap"]
    assert cheap["verdict"] == "strong" and cheap["confirmed_low"] > 0 and cheap["fair_cost"] > cheap["cost"]
    best = result["pairs"].head(3).query("significant and extra > 0")
    assert {"Key", "Lock"} in [{row.card, row.partner} for row in best.itertuples()]
    check_its_fair_cost_clears(source, game, cheap)


def test_a_dear_card_is_weak(game):
    source = scenario_of(game, "Dear")
    ratings = simcli.rate(source, games=300, jobs=1)["ratings"].set_index("card")
    dear = ratings.loc["Dear"]
    assert dear["verdict"] == "weak" and dear["confirmed_high"] < 0 and dear["fair_cost"] < dear["cost"]
    assert not ratings.filter(like="Twin", axis=0)["verdict"].isin(FLAGS).any()
    check_its_fair_cost_clears(source, game, dear)


def test_cards_that_differ_only_in_name_raise_nothing(game):
    """At random, since with such cards and sound play the first to move might win every game."""
    twins = [f"Twin {number}" for number in range(12)]
    result = simcli.rate(scenario_of(game), only=twins, player="random", games=300, jobs=1)
    ratings = result["ratings"]
    assert ratings["worth"].std() > 0.003 and set(ratings["verdict"]) <= {"fair", "undecided"}
    assert ratings["when_bred"].isna().all() and not result["pairs"]["significant"].any()
