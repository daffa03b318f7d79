from dataclasses import replace
from random import Random
from statistics import fmean, pvariance

import pytest

from simcli.analysis.tuning.knobs import Patch, knobs_of
from simcli.analysis.tuning.trials import Trials, paired_rate
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario import TuneSettings
from simcli.kernel.outcomes import UNFINISHED
from simcli.kernel.registry import game_names
from simcli.kernel.tally import Tally
from simcli.runs.runner import Runner
from tests.support import starter


@pytest.fixture
def scenario(tricks):
    common = [(1, 3), (2, 3), (3, 3)]
    return load_scenario(tricks(a=[*common, (7, 1)], b=[*common, (8, 1)], c=[*common, (9, 1)]))


def by_path(scenario):
    return {str(knob.path): knob for knob in knobs_of(scenario)}


def test_default_values_span_the_cards_of_the_type(scenario):
    knobs = by_path(scenario)
    assert knobs["cards.Power 7.power"].values == (*range(7), *range(8, 20))
    assert knobs["cards.Power 7.prize"].values == (2, 3, 4)
    assert {knob.path.owner for knob in knobs.values()} == {f"Power {n}" for n in (1, 2, 3, 7, 8, 9)}


def test_ranges_replace_the_default_and_a_lock_outranks_them(scenario):
    ranges = {"cards.Power 7.power": (5, 6), "cards.Power 8.power": (5, 6), "rules.hand_size": (1, 5)}
    knobs = by_path(replace(scenario, tune=TuneSettings(("Power 8",), ranges)))
    assert knobs["cards.Power 7.power"].values == (5, 6)
    assert list(knobs["rules.hand_size"].ways(3)) == [(-1, [1]), (1, [5])]
    assert not any("Power 8" in path for path in knobs)


def test_only_touched_matchups_are_played_and_games_add_up(scenario):
    patch = Patch().with_edit(by_path(scenario)["cards.Power 7.power"], 0)
    with Runner(workers=1) as runner:
        stepwise, at_once = Trials(runner, scenario), Trials(runner, scenario)
        stepwise.play([Patch()], stepwise.pairs, 20)
        assert runner.games_played == 6 * 20
        stepwise.play([patch], stepwise.matchups, 6)
        stepwise.play([patch], stepwise.matchups, 20)
        assert runner.games_played == stepwise.spent == 6 * 20 + 2 * 20
        at_once.play([Patch()], at_once.pairs, 20)
        at_once.play([patch], at_once.matchups, 20)
    assert list(stepwise.reading(patch, Patch()).values) == list(at_once.reading(patch, Patch()).values)


def test_an_illegal_patch_is_no_candidate(scenario):
    scenario = replace(scenario, tune=TuneSettings(ranges={"decks.a.Power 7": (2,)}))
    patch = Patch().with_edit(by_path(scenario)["decks.a.Power 7"], 2)
    assert Trials(Runner(), scenario).patched(patch) is None


def test_pairing_removes_the_luck_of_the_deal_and_knows_its_error():
    # The first seat wins 60% before and 50% after, on the same draws.
    chance, estimates = Random(1), []
    for _ in range(300):
        draws = [chance.random() for _ in range(1000)]
        before, after = bytes(draw > 0.6 for draw in draws), bytes(draw > 0.5 for draw in draws[:100])
        estimates.append(paired_rate(Tally(winners=after), Tally(winners=before)))
    rates, variances = zip(*estimates, strict=True)
    assert fmean(rates) == pytest.approx(0.5, abs=0.006)
    assert pvariance(rates) < 0.5 * 0.25 / 100
    assert fmean(variances) == pytest.approx(pvariance(rates), rel=0.25)


def test_unfinished_games_count_for_neither_side():
    tally = Tally(winners=bytes([0, 0, 0, 1, UNFINISHED]))
    assert paired_rate(tally, tally)[0] == 0.75


@pytest.mark.parametrize("game", game_names())
def test_every_starter_deck_has_numbers_of_its_own_to_tune(game):
    knobs = knobs_of(starter(game))
    assert {next(iter(knob.holders)) for knob in knobs if len(knob.holders) == 1} == set(starter(game).decks)
    assert all((value - knob.start) % knob.step == 0 for knob in knobs for value in knob.values)
