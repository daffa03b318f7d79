import json
from dataclasses import replace

import pytest

import simcli
from simcli.analysis.experiments.swaps import Skip, swaps_of
from simcli.inputs.loading import load_scenario
from simcli.kernel.registry import game_names
from simcli.report.data_formats import json_text
from simcli.report.markdown import markdown_text
from simcli.report.page import page_of
from tests.analysis.experiments.experiment_support import (
    EVEN,
    POWERS,
    codes,
    count_games,
    powers,
    write_scenario,
)
from tests.support import starter

TWINS = {f"Twin {letter}": 6 for letter in "ABCDEF"}
TWIN_DECK = [*["Twin A"] * 3, *["Twin B"] * 2, *["Twin C"] * 2, "Twin D", "Twin E", "Twin F"]


@pytest.mark.parametrize("seed", [1, 2])
def test_cards_that_differ_only_in_name_raise_no_finding(tricks, seed):
    path = write_scenario(cards=POWERS | TWINS, decks={"twins": TWIN_DECK, "even": EVEN})
    blanked = simcli.impact(path, "twins", games=200, seed=seed, jobs=1)
    swapped = simcli.impact(path, "twins", replacement="Power 6", games=50, seed=seed, jobs=1)

    assert blanked["impact"]["significant"].any() and blanked["impact"]["peers"].all()
    assert codes(blanked) == []
    assert not swapped["impact"]["significant"].any() and swapped["impact"]["verdict"].isna().all()


def test_a_planted_strong_card_ranks_first_and_is_the_only_outlier(tricks):
    cards = POWERS | {"Dragon": {"power": 19, "abilities": "Bounty 20"}}
    decks = {"planted": [*powers(2, 3, 4, 4, 5, 5, 6, 6, 7), "Dragon"], "even": EVEN}
    result = simcli.impact(write_scenario(cards=cards, decks=decks), "planted", games=300, jobs=1)

    top = result["impact"].iloc[0]
    assert (top["card"], top["copies"], top["verdict"]) == ("Dragon", 1, "strong")
    assert top["low"] < top["delta"] < top["high"] < 0 and top["significant"]
    # Eight of the ten cards are drawn, and six are played.
    assert 0.6 < top["played_share"] < 0.87
    assert codes(result).count("strong_outlier") == 1
    assert result.summary[0].startswith("Dragon")
    assert "Dragon" in markdown_text(page_of(result))


def test_a_card_that_is_a_blank_is_dead_and_one_that_feeds_the_opponent_is_harmful(tricks):
    cards = POWERS | {"Feast": {"power": 0, "prize": 9}}
    decks = {"mine": [*powers(0, 7, 7, 7, 9, 9, 9, 11, 11), "Feast"], "even": EVEN}
    path = write_scenario(cards=cards, decks=decks, rules={"hand_size": 1})
    result = simcli.impact(path, "mine", games=1000, jobs=1)
    verdicts = result["impact"].set_index("card")["verdict"]
    assert (verdicts["Power 0"], verdicts["Feast"]) == ("dead", "harmful")
    assert {"dead_card", "harmful_card"} <= set(codes(result))


def test_before_is_the_decks_rate_in_matchups_and_each_baseline_is_played_once(tricks, monkeypatch):
    path = write_scenario()
    field = simcli.matchups(path, games=10)["decks"].set_index("deck")["win_rate"]
    jobs = count_games(monkeypatch)
    table = simcli.impact(path, games=10, jobs=1)["impact"]
    assert table["before"].tolist() == pytest.approx(table["deck"].map(field).tolist())
    assert (table["pairs"] == 20).all() and table["delta"].is_monotonic_increasing
    assert len(jobs) == 3 + 2 * (10 + 5 + 10)


def test_against_names_the_opponent_and_a_deck_may_meet_itself(tricks):
    path = write_scenario()
    assert set(simcli.impact(path, against="even", games=4)["impact"]["deck"]) == {"paired", "spread"}
    mirror = simcli.impact(path, "paired", against="paired", games=100, jobs=1)["impact"].set_index("card")
    assert mirror["pairs"]["Power 11"] == 100 and mirror["high"]["Power 11"] < -0.1


def test_a_named_replacement_skips_itself_and_says_where_it_breaks_the_deck_rules(tricks):
    result = simcli.impact(write_scenario(), "paired", replacement="power 7", games=4)
    assert result["skipped"].values.tolist() == [["paired", "Power 7", "it is the replacement"]]
    assert set(result["impact"]["replacement"]) == {"Power 7"}
    assert {"skipped_card", "illegal_replacement"} <= set(codes(result))


def test_an_unknown_replacement_is_refused_with_a_suggestion(tricks):
    with pytest.raises(simcli.InputError, match=r"--replacement.*Did you mean 'Power 7'"):
        simcli.impact(write_scenario(), replacement="Powr 7")


def test_a_deck_that_always_wins_has_no_dead_cards_but_a_warning(tricks):
    decks = {"giants": powers(*[17, 18, 19] * 3, 16), "even": EVEN}
    result = simcli.impact(write_scenario(decks=decks), "giants", games=700, jobs=1)
    assert codes(result) == ["one_sided_deck"]


def test_the_default_keeps_to_its_budget_and_says_so(tricks, monkeypatch):
    monkeypatch.setattr("simcli.api.impact.DEFAULT_BUDGET", 700)
    result = simcli.impact(write_scenario(games=5000), "paired", against="even", jobs=1)
    assert (result["impact"]["pairs"] == 100).all()
    assert "not the scenario's 5,000" in result.summary[-1]


def test_precision_is_reached_on_games_other_than_the_pilots(tricks, monkeypatch):
    jobs = count_games(monkeypatch)
    table = simcli.impact(write_scenario(), "paired", against="even", precision="6%", jobs=1)["impact"]
    assert 0.04 < (table["high"] - table["low"]).max() / 2 <= 0.06
    assert len({job.key for job in jobs[:6]}) == len({job.key for job in jobs[6:]}) == 1
    assert jobs[0].key != jobs[6].key


def test_a_type_without_a_blank_is_skipped(tricks):
    scenario = load_scenario(write_scenario())
    scenario = replace(scenario, spec=replace(scenario.spec, blank=lambda card: None))
    assert next(swaps_of(scenario, "even", None)) == Skip(
        "even", "Power 2", "the game has no blank for this animal"
    )


@pytest.mark.parametrize("game", game_names())
@pytest.mark.parametrize("named", [False, True])
def test_every_card_of_a_starter_deck_is_measured_or_skipped(game, named):
    deck, opponent = list(starter(game).decks.values())[:2]
    replacement = opponent.counts().most_common(1)[0][0] if named else "blank"
    result = simcli.impact(game, deck.name, against=opponent.name, replacement=replacement, games=2, jobs=1)
    tables = json.loads(json_text(result))["tables"]
    rows = [row for row in (*tables["impact"], *tables["skipped"]) if row["deck"]]
    assert sorted(row["card"] for row in rows) == sorted(deck.counts())
    assert tables["impact"] and page_of(result)
