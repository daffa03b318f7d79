"""A rating of Scales, whose worths, fair costs and prices are known."""

import re
from statistics import fmean

import pytest

import simcli
from simcli.analysis.rating.bouts import Referee, Size
from simcli.analysis.rating.breeding import Bred
from simcli.analysis.rating.figures import Figure
from simcli.analysis.rating.trials import Subject, Trials
from simcli.analysis.rating.verdicts import Rating, weigh_bred
from simcli.runs.runner import Runner
from tests.analysis.rating.pools import card, fair_cards, scenario_of, screened, true_worths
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
    result = rated(cards, 500, only="Runt")
    runt = by_card(result).loc["Runt"]
    assert runt["verdict"] == "weak" and runt.isna()["fair_cost"] and runt["cost_hint"] == "none down to 0"
    assert "It is too weak even at cost 0, where it is worth -" in result.summary[1]
    (advice,) = (finding for finding in result.findings if finding.code == "no_fair_cost")
    # Power is all that it lacks.
    assert "Its power is 0 where 12 is usual" in advice.message
    assert advice.closer[2] in {f"cards.Runt.power={power}" for power in range(9, 13)}


def test_a_card_between_two_costs_is_told_both():
    """A point of cost is worth about 3 points, and its margin is 0.4."""
    cards = [*fair_cards(20), card("Odd", cost=3, power=7)]
    source = scenario_of(cards, targets={"deck_win_rate": [0.485, 0.515]})
    result = simcli.rate(source, games=5000, only="Odd", jobs=1)
    odd = by_card(result).loc["Odd"]
    assert odd["cost_hint"] == "3 or 4" and "Try cost 3 or 4" in result.summary[1]
    assert odd["verdict"] == "strong" and odd.isna()["fair_cost"]
    assert re.search(r"it is worth \+1\.\d at 3 and -1\.\d at 4$", odd["reason"])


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


@pytest.mark.parametrize(
    ("budget", "off"), [(10**9, 0.01), (1, 0.01), (10**9, 0.05)], ids=["many", "few", "wild guesses"]
)
def test_paired_games_find_the_truth_though_more_was_expected(budget, off):
    """The cards share their trials, and one's wrong guess must neither move nor blur another's figure."""
    source, truth = scenario_of(SPREAD, quirks=20), true_worths(SPREAD, 20)
    with Runner(workers=1) as runner:
        worths = screened(runner, source, 1, Size(400, 8))
        trials = Trials(Referee(runner), worths, preparation=50)
        guesses = {
            name: Figure(worth.value + off, max(worth.error, off)) for name, worth in worths.figures.items()
        }
        subjects = [Subject(name, guesses[name], wanted_error=0.007) for name in truth]
        seen = list(zip(trials.measure(subjects, budget, "test"), truth.values(), strict=True))
    assert sum(figure.low < true < figure.high for figure, true in seen) >= 22
    assert fmean(figure.error for figure, _ in seen) < (0.009 if budget > 1 else 0.018)
    assert fmean(figure.value - true for figure, true in seen) == pytest.approx(0, abs=0.006)
    gain = sum(figure.value * true for figure, true in seen) / sum(true**2 for _, true in seen)
    assert gain == pytest.approx(1, abs=0.12)


def test_a_card_that_only_a_good_kind_of_deck_may_hold_is_not_given_the_credit():
    """All weigh the same, and decks of A and B win 40 points more."""
    cards = [*(card(f"{guild} {number}") for guild in "ABCD" for number in range(8)), card("AB Envoy")]
    with Runner(workers=1) as runner:
        envoy = screened(runner, scenario_of(cards, harmony=200), 1, Size(800, 16)).figures["AB Envoy"]
    assert envoy.low < 0.01 and envoy.error < 0.015


def test_no_copy_adds_more_than_half_of_all_games():
    """It weighs 4.2 more than the rest, which at an even game's slope would be 105 points."""
    cards = [*fair_cards(60), card("Titan", power=76)]
    titan = by_card(rated(cards, 100, only="Titan")).loc["Titan"]
    assert (
        titan["verdict"] == "strong"
        and 0.3 < titan["worth"] < titan["high"] <= 0.5
        and 0.3 < titan["confirmed_worth"] < 0.5
    )


def test_worths_that_all_shrink_in_bred_decks_are_no_disagreement():
    def ratings():
        return [Rating(name, Figure(-0.04, 0.002), 0.01, "weak") for name in ("Dull", "Lord")]

    figures = {"Dull": Figure(-0.008, 0.006), "Lord": Figure(0.03, 0.006)}
    weigh_bred(halved := ratings(), Bred(figures, 0.4, {"Lord"}, Figure()))
    weigh_bred(whole := ratings(), Bred(figures, 1.0, {"Lord"}, Figure()))
    assert [(each.verdict, each.when_bred) for each in halved] == [("weak", None), ("undecided", "better")]
    assert [each.when_bred for each in whole] == ["better", "better"]
