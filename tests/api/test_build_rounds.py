import os
from collections import Counter
from pathlib import Path

import pytest

import simcli
from simcli.analysis.building.format import _against_mix
from simcli.analysis.building.rounds import Round, Rounds
from simcli.analysis.building.trials import shared_out
from simcli.analysis.rates import Estimate
from simcli.report.markdown import markdown_text
from simcli.report.page import page_of

LOW = [(0, 3), (1, 3), (2, 3), (3, 1)]
HIGH = [(13, 3), (14, 3), (15, 3), (16, 1)]


def test_from_no_decks_the_greatest_powers_last_and_the_files_play_as_reported(tricks):
    scenario = tricks()
    result = simcli.build(scenario, rounds=3, budget=6000, games=200, write="format", out="run")
    meta, cards = result["meta"], result["format_cards"].set_index("card")
    lasting = list(meta["deck"][meta["high"] > 0])
    assert meta["share"].sum() == pytest.approx(1) and all(name.startswith("built-") for name in lasting)
    assert cards["held_by"]["Power 19"] == "all" and cards["held_by"]["Power 0"] == "none"
    assert result["rounds"]["low"][0] > 0.8
    files = sorted(f"{name}.txt" for name in lasting)
    assert sorted(os.listdir("format")) == sorted(os.listdir("run/built")) == files
    assert sorted(os.listdir("run/plots")) == ["meta.png", "rounds.png"]
    assert simcli.validate(scenario, decks="format").exit_code == 0
    assert simcli.matchups(scenario, decks="run/decks", games=200)["meta"].equals(meta)
    assert "Power 19" in markdown_text(page_of(result))


def test_each_round_answers_the_equilibrium_and_not_the_whole_field(tricks):
    result = simcli.build(tricks(low=LOW, high=HIGH), rounds=2, budget=3000)
    assert list(result["rounds"]["against"]) == ["high", "built-1"]
    assert "outclassed_decks" in {finding.code for finding in result.findings}
    assert result["gains"]["deck"][0] == "high"
    assert simcli.build("game.yaml", rounds=2, budget=3000)["deck_cards"].equals(result["deck_cards"])


def test_a_ban_takes_its_decks_out_of_the_field(tricks):
    result = simcli.build(tricks(low=LOW, high=HIGH), rounds=1, budget=3000, ban="Power 16")
    assert set(result["meta"]["deck"]) == {"low", "built-1"}
    assert any(finding.code == "banned_decks" and "high" in finding.message for finding in result.findings)
    assert "Power 16" not in set(result["format_cards"]["card"])


def test_an_answer_that_is_already_in_the_field_does_not_join_it_twice(tricks):
    only = [f"{copies} Power {power}" for power, copies in HIGH]
    result = simcli.build(tricks(high=HIGH), rounds=1, budget=3000, require=only)
    assert result["meta"][["deck", "share"]].values.tolist() == [["high", 1]]
    assert result["rounds"][["deck", "win_rate"]].values.tolist() == [["high", 0.5]]


def test_an_interrupted_format_writes_its_answers_apart(tricks, monkeypatch):
    real = Rounds._answer

    def answer(self, budget):
        if self.history:
            raise KeyboardInterrupt
        real(self, budget)

    monkeypatch.setattr(Rounds, "_answer", answer)
    result = simcli.build("tricks", rounds=3, budget=3000, write="format")
    assert result.exit_code == 130 and result["meta"].empty and not Path("format").exists()
    assert Path("format-unconfirmed/built-1.txt").read_text().startswith("# UNCONFIRMED")
    assert "built-1" in markdown_text(page_of(result))


def test_a_folder_with_files_is_refused_before_any_game(tricks):
    Path("format").mkdir()
    Path("format/mine.txt").write_text("3 Fox\n3 Hare\n3 Wolf\n1 Bear")
    with pytest.raises(simcli.InputError, match=r"has files.*--force"):
        simcli.build("tricks", rounds=1, write="format")
    with pytest.raises(simcli.InputError, match="your inputs"):
        simcli.build("tricks", rounds=1, write="format", decks="format", force=True)


def test_one_deck_needs_an_opponent_and_the_error_offers_rounds(tricks):
    with pytest.raises(simcli.InputError, match="--rounds"):
        simcli.build(tricks())


def test_opponents_are_met_by_their_shares():
    weights = {"a": 0.6, "b": 0.25, "c": 0.1, "d": 0.04, "e": 0.01}
    met = sum((shared_out(weights, 4, turn) for turn in range(250)), Counter())
    assert {name: met[name] / 1000 for name in weights} == pytest.approx(weights, abs=0.003)


def test_the_rate_against_a_mix_is_weighted():
    rates = {("new", "a"): Estimate(0.8, 0.76, 0.84), ("new", "b"): Estimate(0.4, 0.24, 0.56)}
    rate = _against_mix(Round("new", {"a": 0.75, "b": 0.25}), rates)
    # The arms are 0.03 and 0.04, which add in squares to 0.05.
    assert (rate.value, rate.low, rate.high) == pytest.approx((0.7, 0.65, 0.75))
