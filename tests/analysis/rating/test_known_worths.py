"""A rating of Scales, whose worths, fair costs and prices are known."""

from statistics import fmean

import pytest

import simcli
from simcli.analysis.rating.bouts import Referee, Size
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.trials import Subject, Trials
from simcli.analysis.rating.worths import Worths
from simcli.api.options import scenario_with
from simcli.runs.runner import Runner
from tests.analysis.rating.pools import card, fair_cards, scenario_of, true_worths
from tests.analysis.rating.scales.spec import COST, KEEN, POWER

PLANTED = [
    *fair_cards(18),
    card("Cheap", cost=1, power=8),
    card("Dear", cost=6, power=6),
    card("Sharp", cost=3, power=3, abilities=["Keen"]),
    card("Fan", cost=4, power=4, bonus=30, secret="Fair 3"),
    card("Lord", cost=6, power=2, bonus=16, abilities=['Likes "Elf"']),
    *(card(f"Elf {number}", tags=["Elf"]) for number in range(3)),
    card("Ghost", token=True),
]


def rated(cards, games, *, rules=None, **options):
    return simcli.rate(scenario_of(cards, **rules or {}), games=games, jobs=1, **options)


def by_card(result):
    return result["ratings"].set_index("card")


def test_a_pool_with_planted_cards():
    result = rated(PLANTED, 2000, rules={"quirks": 20})
    ratings, pairs, prices = by_card(result), result["pairs"], result["prices"].set_index("feature")

    # Power 8 weighs as much as cost 4, and power 6 as cost 3.
    assert ratings.loc["Cheap", ["verdict", "fair_cost"]].tolist() == ["strong", 4]
    assert ratings.loc["Dear", ["verdict", "fair_cost"]].tolist() == ["weak", 3]
    assert ratings.loc["Cheap", "confirmed_low"] > 0 > ratings.loc["Dear", "confirmed_high"]
    assert (
        not ratings.loc[[f"Fair {n}" for n in range(18) if n != 3], "verdict"].isin(["strong", "weak"]).any()
    )
    assert "Cheap" in result.summary[1] and "fair cost is 4, not 1" in result.summary[1]

    # Alone the Lord weighs -0.6, and with six Elves 0.36.
    lord = ratings.loc["Lord"]
    assert lord["high"] < -lord["margin"] and lord["bred_worth"] > lord["high"]
    assert (lord["verdict"], lord["when_bred"]) == ("undecided", "better")
    assert any(each.code == "needs_its_deck" and "Lord" in each.message for each in result.findings)

    assert (
        ratings.loc["Ghost", ["worth", "verdict"]].isna().all() and "token" in ratings.loc["Ghost", "reason"]
    )

    found = {frozenset((row.card, row.partner)): row for row in pairs.itertuples()}
    secret = found[frozenset(("Fan", "Fair 3"))]
    assert secret.significant and secret.source == "games" and secret.Index < 4
    assert {found[frozenset(("Lord", f"Elf {number}"))].source for number in range(3)} == {"text"}
    assert pairs["extra"].is_monotonic_decreasing

    for feature, price in (("power", POWER / COST), ("keen", KEEN / COST)):
        assert 0 < prices.loc[feature, "low"] < price < prices.loc[feature, "high"] < 2 * price


def test_a_card_at_its_fair_cost_is_no_longer_flagged():
    cards = [*fair_cards(16), card("Cheap", cost=1, power=8), card("Dear", cost=6, power=6)]
    before = by_card(rated(cards, 800, only=["Cheap", "Dear"]))
    assert before["verdict"].tolist() == ["strong", "weak"]
    mended = {f"cards.{name}.cost": cost for name, cost in before["fair_cost"].items()}
    after = by_card(rated(cards, 800, only=["Cheap", "Dear"], set=mended, seed=2))
    assert not after["verdict"].isin(["strong", "weak"]).any()


def test_a_card_that_no_cost_can_mend_has_a_reason_and_no_fair_cost():
    cards = [
        *(card(f"Big {number}", cost=1, power=12) for number in range(16)),
        card("Runt", cost=1, power=0),
    ]
    runt = by_card(rated(cards, 500, only="Runt")).loc["Runt"]
    assert runt["verdict"] == "weak" and runt.isna()["fair_cost"]
    assert runt["reason"].startswith("no cost was found that makes it fair: at 0 it is worth -")


def test_under_a_budget_a_card_is_judged_against_those_of_its_cost():
    """Here cost is no weight, so the dearest cards are the heaviest, and fair all the same."""
    ratings = by_card(rated([*fair_cards(20), card("Cheap", cost=1, power=8)], 800, rules={"budget": 48}))
    assert ratings.loc["Cheap", ["verdict", "fair_cost"]].tolist() == ["strong", 4]
    assert not ratings.loc[ratings["cost"] >= 3, "verdict"].isin(["strong", "weak"]).any()


def test_cards_that_differ_only_in_name_raise_nothing():
    result = rated([card(f"Twin {number}") for number in range(20)], 1500, rules={"quirks": 30})
    assert set(result["ratings"]["verdict"]) <= {"fair", "undecided"}
    assert (result["ratings"]["verdict"] == "fair").sum() >= 15
    assert not result["pairs"]["significant"].any() and result["ratings"]["when_bred"].isna().all()
    assert {finding.code for finding in result.findings} <= {"undecided"}


def screened(runner, source, seed, size):
    scenario = scenario_with(source, {"seed": seed})
    dealer = Dealer(catalogue := Catalogue(scenario), "test")
    batches = ((scenario, dealer.deal(dealer.next_part(), count)) for count in size.batches())
    return Worths(catalogue, Referee(runner).bouts(batches, size, "test"))


SPREAD = [card(f"Card {number}", cost=3, power=number % 13) for number in range(26)]


@pytest.mark.parametrize(
    ("quirks", "luck"), [(60, 0), (0, 15)], ids=["decks have quirks", "pilots have luck"]
)
def test_intervals_hold_the_true_worth_and_nothing_is_shrunk(quirks, luck):
    """Either would make intervals for independent games about half as wide as they must be."""
    source, truth = scenario_of(SPREAD, quirks=quirks, luck=luck), true_worths(SPREAD, quirks, luck)
    with Runner(workers=1) as runner:
        runs = [screened(runner, source, seed, Size(400, 24)).figures for seed in range(16)]
    seen = [(figure, truth[name]) for figures in runs for name, figure in figures.items()]
    assert fmean(figure.low < true < figure.high for figure, true in seen) > 0.92
    # And they are not wide for nothing.
    assert fmean(((figure.value - true) / figure.error) ** 2 for figure, true in seen) > 0.5
    gain = sum(figure.value * true for figure, true in seen) / sum(true**2 for _, true in seen)
    assert gain == pytest.approx(1, abs=0.06)


def test_paired_games_find_the_truth_though_more_was_expected():
    source, truth = scenario_of(SPREAD, quirks=20), true_worths(SPREAD, 20)
    with Runner(workers=1) as runner:
        worths = screened(runner, source, 1, Size(400, 8))
        trials = Trials(Referee(runner), worths)
        subjects = [Subject(name, worths.figures[name].value + 0.01, wanted_error=0.007) for name in truth]
        seen = list(zip(trials.measure(subjects, 10**9, "test"), truth.values(), strict=True))
    assert sum(figure.low < true < figure.high for figure, true in seen) >= 22
    assert fmean(figure.value - true for figure, true in seen) == pytest.approx(0, abs=0.005)
    gain = sum(figure.value * true for figure, true in seen) / sum(true**2 for _, true in seen)
    assert gain == pytest.approx(1, abs=0.08)
