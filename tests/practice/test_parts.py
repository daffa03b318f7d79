import math
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from simcli.analysis.checks import judge_targets
from simcli.analysis.experiments.change import Pairs, change_of
from simcli.analysis.played import Played
from simcli.analysis.rates import Score, practice_error, win_rate
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario import Targets
from simcli.kernel.outcomes import DRAW, UNFINISHED
from simcli.kernel.tally import Tally
from simcli.runs.dials import HOLD, PRICE, WEIGHT, Dial, deck_dials, rival_dials
from simcli.runs.drills import DEALS, LAP, LEARNERS, TRY, Copies, Drill, deal_of, nudges_up
from simcli.runs.planning import matchup_job
from simcli.runs.practice.course import ROUNDS, Meeting
from simcli.runs.practice.pupil import Pupil
from simcli.runs.practice.spread import luck_of_practice
from tests.support import make_card, make_match, starter

# The variance of one point of win rate.
POINT = 10_000


def test_a_hundred_notches_double_a_weight_up_to_twenty_times():
    dial = Dial(WEIGHT, "reach", 1000)
    assert [dial.value(notches) for notches in (-100, 0, 50, 200)] == [500, 1000, 1414, 4000]
    assert (dial.value(-9999), dial.value(9999) // 100) == (50, 199)


def test_opposite_copies_play_the_same_deals_and_no_other_try_does():
    copies = Copies(Drill((Dial(WEIGHT, "reach", 100),), ((0,),) * LEARNERS, (100,), tries=20), 1, 0)
    seen = {}
    for game in range(1, 21 * TRY + 1):
        seen.setdefault(deal_of(game), []).append(copies.habits(game).weights["reach"])
    assert list(seen) == list(range(1, 21 * DEALS + 1))
    assert Counter(tuple(sorted(both)) for both in seen.values()) == {
        (50, 200): 20 * DEALS,
        (100, 100): DEALS,
    }


def test_stalling_is_worth_less_than_a_draw():
    pupil = Pupil((Dial(WEIGHT, "delay", 100),), tries=LEARNERS)
    ups = (nudges_up(1, 0, attempt, 1)[0] for attempt in range(LEARNERS))
    winners = [UNFINISHED if up != second else DRAW for up in ups for second in (0, 1) for _ in range(DEALS)]
    pupil.watch(1, 0, LEARNERS, bytes(winners))
    pupil.end_round()
    assert pupil.fitted()[0] < 0


def test_a_dial_learns_nothing_from_games_without_its_card():
    pupil = Pupil((Dial(PRICE, "Here"), Dial(PRICE, "Elsewhere")), tries=LEARNERS)
    ups = (nudges_up(1, 0, attempt, 2)[0] for attempt in range(LEARNERS))
    winners = [int(up == second) for up in ups for second in (0, 1) for _ in range(DEALS)]
    pupil.watch(1, 0, LEARNERS, bytes(winners), absent={1})
    pupil.end_round()
    assert all(here > 0 and elsewhere == 0 for here, elsewhere in pupil.each_learner())


def test_a_deck_prices_the_champions_that_it_may_ban_and_no_other_enemy_card():
    scenario = load_scenario("champions")
    setup = matchup_job(scenario, "overlords", "technets").setup
    priced = {dial.name for dial in rival_dials(scenario.spec.zones, setup, 0)}
    assert priced == set(scenario.decks["technets"].zones["champions"])


@pytest.mark.parametrize("laps", [(1, 0), (7, 100), (1000, 33)])
def test_a_meeting_plays_all_its_games_within_the_rounds(laps):
    for place in range(50):
        plan = Meeting(None, ("a", "b"), tuple(LAP * own for own in laps)).laps_by_round(place)
        assert set(plan) <= set(range(ROUNDS))
        assert tuple(map(sum, zip(*plan.values(), strict=True))) == laps


def test_partners_are_own_cards_that_text_looks_for_or_that_look_for_it():
    spec = starter("apocalith").spec
    model = next(card for card in starter("apocalith").pool.values() if card.type == "attacker")

    def unit(name, text=(), **fields):
        return make_card(
            spec, name, model.type, text, **model.fields | {"tags": (), "faction": "Grey"} | fields
        )

    def counting(selector):
        return f"on build: gain count {selector}"

    deck = [
        unit("Ant", tags=["Bug"]),
        unit("Red", faction="Red"),
        unit("Lone"),
        unit("By tag", counting('allied unit tagged "bug"')),
        unit("By faction", counting('allied unit of "Red"')),
        unit("By name", counting('unit named "By tag"')),
        unit("Hunter", counting('enemy unit tagged "Bug"')),
        *[unit("Twin", counting('allied unit named "Twin"'))] * 2,
    ]
    setup = make_match(spec, deck, [unit("Wasp", tags=["Bug"])]).setup
    assert {dial.name: dial.partners for dial in deck_dials(spec.weights, setup, 0) if dial.kind == HOLD} == {
        "Ant": ("By tag",),
        "Red": ("By faction",),
        "By tag": ("Ant",),
        "By faction": ("Red",),
        "By name": ("By tag",),
        "Twin": ("Twin",),
    }


@pytest.mark.parametrize("apart", [0.0, 0.2])
def test_most_of_the_luck_of_the_games_is_taken_out_of_the_learners_differences(apart):
    chance = Random(1)
    rates = [0.5 + apart * (learner % 2 - 0.5) for learner in range(LEARNERS)]
    found = fmean(
        luck_of_practice([[2 * (chance.random() < rate) for _ in range(100)] for rate in rates])[0]
        for _ in range(300)
    )
    luck = 0.25 / (100 * LEARNERS)
    assert found == pytest.approx((apart / 2) ** 2 / (LEARNERS - 1) + luck / 4, abs=0.0002)


def test_a_decks_own_practice_does_not_average_out_over_its_opponents():
    even = Score(10**8, 10**8, spreads=(4 * POINT, 9 * POINT))
    assert practice_error([even]) == pytest.approx(math.sqrt(4 + 9) / 100)
    assert win_rate(*[even] * 9).high == pytest.approx(0.5 + 1.96 * math.sqrt(4 + 1) / 100, abs=1e-5)
    assert practice_error([replace(even, losses=0)]) == 0


def test_a_change_allows_for_both_practices_only_if_each_side_had_its_own():
    before, after = (Tally(games=10**5, winners=bytes([0, 1] * 50_000), spreads=(POINT, 0, 0)),) * 2
    assert change_of(Pairs.of(before, after, 0)).error < 0.0001
    apart = change_of(Pairs.of(before, after, 0, practised_apart=True))
    assert apart.error == pytest.approx(math.sqrt(2) / 100, rel=0.001)


def test_check_asks_for_more_games_only_where_they_would_do():
    scenario = replace(starter("archery"), targets=Targets(matchup_win_rate=None, unfinished=None), games=100)

    def check(spread):
        tally = Tally(games=100, results=Counter({(0, 0): 50, (0, 1): 50}), spreads=(spread, 0, 0))
        return judge_targets(scenario, [Played("a", "b", 0, tally)], []).checks[0]

    # Five points must hold 2.8 standard errors: 1.78 points each, or 1.48 for luck beside 1 for practice.
    assert check(0).games_to_settle == pytest.approx((50 / 1.78) ** 2, rel=0.1)
    assert check(POINT).games_to_settle == pytest.approx((50 / 1.48) ** 2, rel=0.1)
    assert check(4 * POINT).games_to_settle is None
    assert "longer" in check(4 * POINT).message
