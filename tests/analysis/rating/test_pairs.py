"""Pairs of cards: which are tried, what is found, and what is said of the rest."""

from pathlib import Path
from statistics import fmean

import pytest
import yaml
from click.testing import CliRunner

import simcli
from simcli.analysis.rating.bouts import Referee, Size
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.mentions import mentions
from simcli.analysis.rating.quartets import can_be_parted, measure_closely
from simcli.api.options import scenario_with
from simcli.cli.main import cli
from simcli.runs.runner import Runner
from tests.analysis.rating.pools import card, fair_cards, scenario_of, screened, slope


def test_counters_are_not_taken_for_the_faction_that_they_are_called_after():
    def minion(name, faction="", *abilities):
        numbers = {"cost": 2, "attack": 2, "health": 2}
        return {"name": name, "type": "minion", "faction": faction, "abilities": list(abilities), **numbers}

    cards = [
        minion("Bell", "Tide", 'on play: put 4 "tide" counters on you'),
        minion("Eel", "Tide", 'on play: damage "tide" counters on you to opponent'),
        minion("Crab", "Tide"),
        minion("Admiral", "", 'on play: give allied minions of "Tide" +1/+1'),
        *(minion(f"Other {number}") for number in range(12)),
    ]
    Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
    Path("game.yaml").write_text("game: duel\ncards: pool.yaml")
    found = mentions(Catalogue(scenario_with("game.yaml", {})))
    assert (found["Bell"], found["Eel"]) == ([["Eel"]], [["Bell"]])
    assert found["Admiral"] == [["Bell", "Eel", "Crab"]]


def test_a_second_look_holds_the_truth_beside_strong_cards_and_other_pairs():
    """Two Fans with two of their secret weigh 4 x 0.08 more. No other two cards gain anything."""
    strong = [card("Titan", power=16), card("Giant", power=14)]
    cards = [*fair_cards(24), *strong, card("Fan", bonus=8, secret="Fair 0")]
    real, idle = ("Fan", "Fair 0"), [("Titan", "Giant"), ("Titan", "Fair 1"), ("Fair 2", "Fair 3")]
    truth = dict.fromkeys(idle, 0.0) | {real: 0.32 * slope(cards, 30, 0)}
    source, seen = scenario_of(cards, quirks=30), []
    with Runner(workers=1) as runner:
        for seed in range(10):
            worths = screened(runner, source, seed, Size(200, 8))
            found = measure_closely(Referee(runner), worths, dict.fromkeys(truth, 1.0), Size(320, 16))
            seen += [(pair, found[pair][0]) for pair in truth]
    assert sum(figure.low < truth[pair] < figure.high for pair, figure in seen) >= 36
    assert fmean(((figure.value - truth[pair]) / figure.error) ** 2 for pair, figure in seen) > 0.4
    for own in ([real], idle):
        assert fmean(f.value - truth[pair] for pair, f in seen if pair in own) == pytest.approx(0, abs=0.015)


def pool_with_a_pair(bonus):
    """Random decks seldom hold two of each."""
    fan = card("Fan", bonus=bonus, abilities=['Likes "Elf"'])
    return scenario_of([*fair_cards(30), fan, card("Elf", tags=["Elf"])], quirks=20)


def printed(*words):
    return " ".join(CliRunner().invoke(cli, ["rate", *words, "--jobs", "1"]).stdout.split())


def test_a_pair_that_needs_full_copies_is_found_and_its_cards_are_only_fair_alone():
    text = printed(pool_with_a_pair(6), "--games", "2000", "--only", "Fan", "--only", "Elf")
    assert "Strongest pair: Fan with Elf" in text and "fair alone" in text


def test_only_gives_the_games_to_the_pair_that_it_names():
    """No text ties them, and they gain nothing."""
    pairs = simcli.rate(pool_with_a_pair(0), games=400, only=["Fair 1", "Fair 2"], jobs=1)["pairs"]
    (own,) = pairs.query("source == 'only'").itertuples()
    assert {own.card, own.partner} == {"Fair 1", "Fair 2"} and own.low < 0 < own.high
    assert own.decks == pairs["decks"].max()


def test_silence_never_reads_as_no_combinations():
    text = printed(pool_with_a_pair(4), "--games", "100")
    assert "Not settled, and may be worth more together than apart: Fan with Elf (" in text
    assert "--only Fan --only Elf" in text and "Other pairs, and three cards or more, may still" in text


@pytest.mark.parametrize(("count", "is_possible"), [(9, False), (10, True)])
def test_a_second_look_needs_a_deck_without_either_card(count, is_possible):
    """Sixteen places take eight cards."""
    with Runner(workers=1) as runner:
        worths = screened(runner, scenario_of(fair_cards(count)), 1, Size(100, 2))
    assert can_be_parted(worths, ("Fair 0", "Fair 1")) == is_possible
