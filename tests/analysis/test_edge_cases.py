"""Sentences and intervals where games are few, drawn or unfinished."""

from collections import Counter
from dataclasses import replace

import pytest

from simcli.analysis.checks import judge_targets
from simcli.analysis.experiments.overall import overall_tables
from simcli.analysis.findings import decks_off_target
from simcli.analysis.overview import who_leads, who_wins
from simcli.analysis.verdicts import decks_table
from simcli.inputs.scenario import Targets
from tests.analysis.experiments.experiment_support import played
from tests.support import starter

# `top` wins two matchups of three outright, so it has two thirds or more whatever the third would give.
STALLED = [
    played("top", "b", 100, 0),
    played("top", "c", 100, 0),
    played("top", "wall", 0, 0, unfinished=100),
    played("b", "c", 60, 40),
    played("b", "wall", 50, 50),
    played("c", "wall", 50, 50),
]


@pytest.fixture
def scenario():
    return replace(starter("chaotic"), games=100, targets=Targets((0.45, 0.55), None, None, None, None, None))


def test_a_deck_that_never_lost_is_not_too_weak_for_having_no_rate(scenario):
    for findings in (decks_off_target(scenario, STALLED), judge_targets(scenario, STALLED, []).findings):
        weak = [finding.closer[1] for finding in findings if finding.code == "deck_too_weak"]
        assert weak == ["b", "c"]


def test_the_leader_is_not_named_without_the_decks_that_have_no_rate(scenario):
    sentences = who_leads(scenario, STALLED, decks_table(STALLED, scenario.targets))
    # (0 + 60 + 50) / 3
    assert sentences[0].startswith("b leads with 36.7%") and "leaves out top and wall" in sentences[1]


def test_a_rate_made_of_draws_says_so():
    assert who_wins(played("a", "b", 0, 0, draws=40)).endswith("counting 40 draws as half a win each")
    assert who_wins(played("a", "b", 30, 9, draws=1)).endswith("over 40 games")


def test_two_games_of_equal_length_do_not_prove_a_change_of_pace():
    def lasting(turns):
        matchup = played("a", "b", 2, 0)
        matchup.tally.lengths = Counter({(turns, 0): 2})
        return [matchup]

    pace = overall_tables(lasting(6), lasting(7))["pace"].iloc[0]
    # Each side has the least variance, 1, over 2 games, and Student's t for one degree is 12.706.
    assert (pace["low"], pace["high"]) == pytest.approx((1 - 12.706, 1 + 12.706), abs=0.001)
