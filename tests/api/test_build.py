import os
from collections import Counter
from pathlib import Path

import pytest

import simcli
from simcli.analysis.building.trials import Trials
from simcli.kernel.registry import game_names
from tests.support import starter

LOW = [(0, 3), (1, 3), (2, 3), (3, 1)]
HIGH = [(13, 3), (14, 3), (15, 3), (16, 1)]


def cards_of(result):
    return Counter(dict(zip(result["deck_cards"]["card"], result["deck_cards"]["count"], strict=True)))


def test_it_finds_the_cards_that_no_deck_holds_and_measures_them_as_a_plain_run_would(tricks):
    scenario = tricks(low=LOW, high=HIGH)
    result = simcli.build(scenario, against="high", budget=20_000, games=200, write="best.txt")
    # Only powers 17 to 19 beat every card of `high`.
    assert sum(cards_of(result)[f"Power {power}"] for power in (17, 18, 19)) >= 3
    assert result["matchups"]["win_rate"][0] > 0.95
    assert {"stronger_deck", "overlooked_cards"} <= {finding.code for finding in result.findings}
    assert simcli.simulate(scenario, "best.txt", "high", games=200)["matchups"].equals(result["matchups"])


def test_swaps_are_kept_to_and_spent_on_the_planted_card(tricks):
    planted = {"cards.Fox.power": 50, "cards.Fox.abilities": "Bounty 50"}
    result = simcli.build("tricks", improve="giants", max_swaps=2, budget=12_000, games=20, set=planted)
    original = Counter({"Mouse": 3, "Hare": 3, "Boar": 2, "Bear": 2})
    assert cards_of(result) - original == {"Fox": 2}
    assert cards_of(result).total() == 10
    assert "decks.giants.Fox" in set(result["edits"]["path"])


def test_the_budget_is_kept_and_the_seed_repeats_the_deck(tricks, monkeypatch):
    spent = []
    real = Trials.scores
    monkeypatch.setattr(Trials, "scores", lambda self, *rest: spent.append(self.runner) or real(self, *rest))
    first, again = (simcli.build("tricks", budget=3000, games=2, seed=5) for _ in range(2))
    assert first["deck_cards"].equals(again["deck_cards"])
    # Two games against each of three decks confirm the deck, and each row of its gains and their base.
    confirming = 3 * 2 * (len(first["gains"]) + 2)
    assert 1500 < spent[0].games_played - confirming <= 3000
    assert not list(Path().glob("*.txt"))


def test_an_interrupted_search_gives_the_best_so_far_with_no_figure(tricks, monkeypatch):
    real = Trials.scores

    def scores(self, *rest):
        if self.held == 5:
            raise KeyboardInterrupt
        return real(self, *rest)

    monkeypatch.setattr(Trials, "scores", scores)
    result = simcli.build("tricks", budget=3000, write=True, out="run")
    assert result.exit_code == 130 and result["matchups"].empty
    assert Path("built.txt").read_text().startswith("# UNCONFIRMED")
    assert simcli.validate("tricks", "built.txt").exit_code == 0
    assert result.out is None and os.listdir("run") == [".simcli"]


def test_no_deck_is_called_strong_when_no_game_finished():
    result = simcli.build("apocalith", set="rules.max_turns=1", games=2, budget=3000, jobs=1)
    assert result.summary[0].startswith("Too few games finished")
    assert result["common_cards"].empty


@pytest.mark.skipif(not simcli.COMPILED, reason="too slow as plain Python")
@pytest.mark.parametrize("game", game_names())
def test_the_deck_is_legal_in_every_game(game, tmp_path):
    rival = next(iter(starter(game).decks))
    simcli.build(game, against=rival, budget=3000, games=2, jobs=1, write=tmp_path / "new.txt")
    checked = simcli.validate(game, tmp_path / "new.txt")
    assert checked.exit_code == 0 and checked["legality"]["legal"].all() and not checked["faults"].size


def test_swaps_need_a_deck_to_start_from(tricks):
    with pytest.raises(simcli.InputError, match="--improve"):
        simcli.build("tricks", max_swaps=3)


def test_the_answer_names_the_one_change_that_gives_the_gain(tricks):
    planted = {"cards.Fox.power": 50, "cards.Fox.abilities": "Bounty 50"}
    result = simcli.build("tricks", improve="giants", budget=6000, games=200, set=planted)
    gains = result["gains"]
    assert (gains["coming"][0], gains["copies"][0] > 1, gains["deck"][0]) == ("Fox", True, "giants")
    assert gains["share"][0] > 0.5 and gains["low"][0] > 0 and gains["share"].iloc[-1] == 1
    assert "→ Fox" in result.summary[1]


def test_no_change_is_named_where_there_is_nothing_to_gain(tricks):
    tricks(low=LOW, high=HIGH)
    alike = {f"cards.Power {power}.power": 5 for power in range(20)}
    result = simcli.build("game.yaml", budget=3000, set=alike, require="Power 9")
    assert "not clearly better" in result.summary[1] and result["gains"]["share"].isna().all()


@pytest.mark.parametrize("improve", [None, "high"])
def test_banned_cards_stay_out_and_required_ones_stay_in(tricks, improve):
    scenario = tricks(low=LOW, high=HIGH)
    limits = {"ban": ["power 19", "Power 15"], "require": "2 Power 0"}
    held = cards_of(simcli.build(scenario, improve=improve, against="high", budget=3000, **limits))
    assert held["Power 0"] >= 2 and not held["Power 19"] and not held["Power 15"] and held.total() == 10


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ban": "Foxx"}, "--ban: there is no card 'Foxx'.*'Fox'"),
        ({"ban": "Fox", "require": "Fox"}, "both --ban and --require"),
        ({"require": {"Fox": 0}}, "For none, use --ban"),
        ({"require": "4 Fox"}, "no legal deck in this pool with 4 Fox.*the limit is 3"),
        ({"improve": "giants", "max_swaps": 2, "ban": "Mouse"}, "without Mouse, within 2 swaps"),
        ({"improve": "giants", "rounds": 2}, "not both"),
        ({"rounds": 0}, "--rounds"),
    ],
)
def test_limits_that_cannot_be_kept_are_refused(tricks, options, message):
    with pytest.raises(simcli.InputError, match=message):
        simcli.build("tricks", budget=3000, **options)
