from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import simcli
from simcli.analysis.checks import check_targets
from simcli.analysis.experiments.compare import compare_scenarios
from simcli.analysis.looks import plan_looks
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario import Targets
from simcli.kernel.tally import Tally
from tests.analysis.experiments.experiment_support import EVEN, PAIRED, count_games, write_scenario

TWO = {"even": EVEN, "paired": PAIRED}


class Coins:
    """A runner whose every game is a toss that seat 0 wins at `rate`."""

    def __init__(self, seed, rate):
        self.chance, self.rate = np.random.default_rng(seed), rate

    def expect(self, games, label):
        pass

    def play(self, jobs, label):
        return [self.tally(job.games) for job in jobs]

    def tally(self, games):
        winners = (self.chance.random(games) >= self.rate).astype(np.uint8).tobytes()
        results = Counter({(0, seat): winners.count(seat) for seat in (0, 1)})
        return Tally(games, results=results, lengths=Counter({(6, 0): games}), winners=winners)


@pytest.mark.parametrize("most", [1, 74, 75, 1001, 10_000, 10**9])
def test_the_looks_share_one_chance_in_twenty(most):
    looks = plan_looks(most, until_decided=True)
    games = [look.games for look in looks]
    assert sum(look.level for look in looks) == pytest.approx(0.05)
    assert games == sorted(set(games)) and games[-1] == most and not any(n % 2 for n in games[:-1])


def test_a_change_with_no_effect_seldom_raises_an_alarm_however_often_it_is_looked_at(tricks):
    path = write_scenario(decks=TWO, games=1000)
    old, new = load_scenario(path), load_scenario(path, changes=["cards.Power 3.prize=2"])
    runs = (compare_scenarios(Coins(seed, 0.5), old, new, until_decided=True) for seed in range(200))
    # Five looks at 5% each would raise about 32. At 5% in all, over 16 has a chance of one in forty.
    assert sum(run.tables["changes"]["significant"].any() for run in runs) <= 16


def test_a_matchup_on_the_very_edge_is_seldom_decided_either_way(tricks):
    targets = Targets(None, (0.4, 0.6), None, None, None, None)
    scenario = replace(load_scenario(write_scenario(decks=TWO, games=4000)), targets=targets)
    runs = (check_targets(Coins(seed, 0.6), scenario, until_decided=True) for seed in range(200))
    assert sum(run.exit_code != 3 for run in runs) <= 16


def test_a_clear_change_stops_early_at_the_same_games_for_any_workers(tricks, monkeypatch):
    scenario, change = write_scenario(decks=TWO), {"cards.Power 2.power": 19}
    jobs = count_games(monkeypatch)
    early = simcli.compare(scenario, change=change, games=5000, until_decided=True, jobs=1)["changes"]
    games = early["pairs"][0]
    assert sum(job.games for job in jobs) == 2 * games <= 2 * 1000 and early["significant"].all()
    assert early.equals(
        simcli.compare(scenario, change=change, games=5000, until_decided=True, jobs=2)["changes"]
    )
    plain = simcli.compare(scenario, change=change, games=int(games))["changes"]
    assert plain["delta"].equals(early["delta"]) and (early["low"] < plain["low"]).all()


def test_a_change_that_turns_no_game_is_decided_too(tricks):
    # Power 19 beats all that Power 13 did, and nothing else changes hands.
    decks = {"top": [*EVEN[:-1], "Power 13"], "low": ["Power 0", "Power 1"] * 3 + PAIRED[:4]}
    result = simcli.compare(
        write_scenario(decks=decks), change={"cards.Power 13.power": 19}, games=20_000, until_decided=True
    )
    changes = result["changes"]
    assert changes["touched"].all() and changes["pairs"][0] <= 4000 and changes["high"].max() < 0.01


def test_check_stops_at_a_clear_failure_and_at_a_clear_pass(tricks):
    scenario = write_scenario(decks=TWO, targets={"deck_win_rate": [0.3, 0.7], "first_player": None})
    failed = simcli.check(scenario, set={"cards.Power 2.power": 19}, games=10_000, until_decided=True)
    passed = simcli.check(scenario, games=10_000, until_decided=True, out="run")
    assert (failed.exit_code, passed.exit_code) == (1, 0)
    # With none unfinished, under 1% takes 3.23² × 99 games, which is more than 1,000.
    assert "after 2,000 of at most 10,000" in passed.summary[0] and failed.scenario.games < 2000
