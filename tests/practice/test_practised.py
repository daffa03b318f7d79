"""`archery/spec.py` has the rules from which the best habits follow."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

import simcli
from simcli.inputs.errors import InputError
from simcli.runs.practice.pupil import Pupil
from simcli.runs.runner import Runner

QUICK = {"player": "practised:600", "games": 100, "jobs": 1}


def habits(run):
    saved = json.loads(Path(run, "practice.json").read_text())
    (course,) = saved["taken_instead"].values()
    return {deck: practice["habits"] for deck, practice in saved["courses"][course].items()}


def same_tables(one, two):
    for name, table in one.tables.items():
        pd.testing.assert_frame_equal(table, two[name])


def message(result, code):
    return next(finding.message for finding in result.findings if finding.code == code)


@pytest.fixture
def courses(monkeypatch):
    """The games that each course of practice played."""
    played, aside = [], Runner.aside

    def counting(runner, games, label):
        played.append(games)
        return aside(runner, games, label)

    monkeypatch.setattr(Runner, "aside", counting)
    return played


def test_each_deck_learns_its_range_its_misread_cards_and_to_wait_for_a_partner():
    simcli.matchups("archery", player="practised:30000", games=300, jobs=1, out="run")
    learned = habits("run")
    # 16 paces, and 6 with two Breezes. Shots come in twos.
    assert 140 < learned["misread"]["weights"]["reach"] < 180
    assert 45 < learned["windy"]["weights"]["reach"] < 75
    price = {"Plain": 0} | learned["misread"]["prices"]
    assert 70 + price["Gem"] > 100 + price["Plain"] > 130 + price["Dud"]
    # A Squire is worth 1 alone and 9 after a Knight, and any other card 5.
    price, hold = (
        {"Plain": 0, "Squire": 0} | learned["retinue"]["prices"],
        learned["retinue"]["holds"]["Squire"],
    )
    assert hold["partners"] == ["Knight"]
    assert 110 + price["Squire"] > 100 + price["Plain"] > 110 + price["Squire"] - hold["price"]

    result = simcli.skill("run", games=24, jobs=1)
    table = result["practice"].set_index("deck")
    assert {"shoots further", "values Gem more", "values Dud less"} <= set(
        table.learned["misread"].split("; ")
    )
    assert "holds Squire for Knight" in table.learned["retinue"]
    assert "shoots shorter" in table.learned["windy"]
    assert "hums" not in "".join(table.learned)
    # It shot 6 paces off and played its worst cards: over 10 points, beside dice of 20 sides.
    assert table.low["misread"] > 0.1
    assert table.after["misread"] > table.before["misread"]
    assert "by practice" in message(result, "misplayed_deck")
    assert result["ladder"].set_index("player").win_rate["practised:30000"] > 0.6


def test_workers_change_nothing_and_the_seed_does():
    one = simcli.matchups("archery", **QUICK | {"player": "practised:6000"}, out="one")
    two = simcli.matchups("archery", **QUICK | {"player": "practised:6000", "jobs": 2}, out="two")
    simcli.matchups("archery", **QUICK | {"player": "practised:6000"}, seed=2, out="other")
    same_tables(one, two)
    assert habits("one") == habits("two") != habits("other")


def test_practice_never_sees_a_deal_of_the_run(monkeypatch):
    keys, answers = {True: set(), False: set()}, Runner._answers

    def noting(runner, jobs, label, remember):
        keys[label == "Practising"].update(job.key for job in jobs)
        return answers(runner, jobs, label, remember)

    monkeypatch.setattr(Runner, "_answers", noting)
    simcli.check("archery", **QUICK)
    assert keys[True] and keys[False] and keys[True].isdisjoint(keys[False])


def test_an_interrupted_practice_resumes_where_it_stopped(monkeypatch):
    options = QUICK | {"player": "practised:6000"}
    whole = simcli.matchups("archery", **options)
    end_round, rounds = Pupil.end_round, iter(range(90, -1, -1))
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):

        def interrupting(pupil):
            if not next(rounds):
                raise KeyboardInterrupt
            end_round(pupil)

        patch.setattr(Pupil, "end_round", interrupting)
        simcli.matchups("archery", **options, out="run")
    played, leave = [], Runner.__exit__
    monkeypatch.setattr(
        Runner, "__exit__", lambda own, *why: played.append(own.games_played) or leave(own, *why)
    )
    same_tables(whole, simcli.matchups("archery", **options, out="run", resume=True))
    # Three quarters of the 9,000 games were done.
    assert 1500 < played[0] < 4500


def test_a_saved_run_of_two_decks_replays_its_own_games_without_practising(courses):
    options = QUICK | {"player": "practised:3000", "games": 12}
    simcli.simulate("archery", "misread", "windy", **options, out="run", keep_games=True)
    winners = pd.read_parquet("run/games.parquet")["winner"]
    assert len(winners) == 12
    for game, winner in enumerate(winners, 1):
        replayed = simcli.replay("run", "misread", "windy", game=game)
        assert ("a draw" if pd.isna(winner) else f"{winner} beats") in replayed.summary[0]
    assert len(courses) == 1
    same_tables(replayed, simcli.replay("archery", "windy", "misread", game=12, **options))


def test_a_damaged_practice_file_only_costs_the_wait():
    first = simcli.matchups("archery", **QUICK, out="run")
    Path("run/practice.json").write_text('{"schema": 1, "courses": [')
    same_tables(first, simcli.matchups("run", jobs=1))


def test_new_names_and_a_new_order_change_no_practised_game():
    shutil.copytree(Path(__file__).parent / "archery/starter", "new")
    for file in Path("new").iterdir():
        file.write_text(file.read_text().replace("Gem", "Zircon").replace("Squire", "Aide"))
    heading, *cards = Path("new/pool.yaml").read_text().splitlines()
    Path("new/pool.yaml").write_text("\n".join([heading, *reversed(cards)]))
    changes = simcli.compare("archery", "new/scenario.yaml", **QUICK | {"player": "practised:3000"})[
        "changes"
    ]
    assert (changes["delta"] == 0).all()


def test_compare_lets_each_side_learn_and_sweep_says_that_it_does_not():
    options = {"player": "practised:12000", "games": 600, "jobs": 1}
    # The range moves by 10 paces: a deck that may learn the new one loses little.
    compared = simcli.compare("archery", change="cards.Breeze.wind=0", **options)
    assert abs(compared["changes"].query("deck == 'windy' and opponent.isna()")["delta"].item()) < 0.12
    swept = simcli.sweep("archery", vary="cards.Breeze.wind=-5,0", **options)
    learned, unlearned = swept["sweep"].query("deck == 'windy'")["win_rate"]
    assert learned - unlearned > 0.15
    assert "practised once" in message(swept, "practice")


def test_intervals_cover_the_results_of_other_practices():
    """So short a practice varies by much more than the games do."""
    options = {"player": "practised:1500", "games": 1000, "jobs": 1}
    runs = pd.concat(simcli.matchups("archery", **options, seed=seed)["decks"] for seed in range(12))
    mean = runs.groupby("deck")["win_rate"].transform("mean")
    by_games_alone = 1.96 * 0.5 / 2000**0.5
    assert ((runs["win_rate"] - mean).abs() < by_games_alone).mean() < 0.7
    assert mean.between(runs["low"], runs["high"]).mean() >= 0.85
    assert "too short" in message(simcli.matchups("archery", **QUICK), "short_practice")


@pytest.mark.parametrize(
    ("command", "options", "practices", "words"),
    [
        ("impact", {}, 1, "practised once"),
        ("tune", {"budget": 6000, "set": "cards.Plain.worth=20"}, 3, "fresh practice"),
        ("build", {"budget": 3000}, 2, "afresh"),
    ],
)
def test_a_search_practises_once_and_its_proposal_afresh(command, options, practices, words, courses):
    result = getattr(simcli, command)(
        "archery", **QUICK | {"player": "practised:3000", "games": 400}, **options
    )
    assert len(courses) == practices
    assert words in message(result, "practice")


def test_one_deck_may_practise_alone_or_for_longer_and_a_scenario_may_say_so(courses):
    shutil.copytree(Path(__file__).parent / "archery/starter", "own")
    with open("own/scenario.yaml", "a") as file:
        file.write("player: {default: random, windy: practised:4800, retinue: practised:960}\n")
    result = simcli.matchups("own/scenario.yaml", games=20, jobs=1, out="run")
    assert sorted(habits("run")) == ["retinue", "windy"]
    # Two matchups of 2,400 games and one of 480, and then a tenth more.
    assert courses[0] == pytest.approx(1.1 * 5280, rel=0.01)
    assert "windy practised for 4,800 games" in message(result, "practice")


def test_bad_input_is_refused_before_any_practice(tricks, courses):
    with pytest.raises(InputError, match="Tricks declares no weights"):
        simcli.matchups("tricks", player="practised")
    for name in ("practised:", "practised:5", "practised:many"):
        with pytest.raises(InputError, match="practice games for each deck, from 100"):
            simcli.matchups("archery", player=name)
    with pytest.raises(InputError, match="'practised'"):
        simcli.matchups("archery", player="practiced")
    with pytest.raises(InputError, match="neither blank nor a card"):
        simcli.impact("archery", player="practised", replacement="Nothing")
    assert not courses
    assert "declares no weights" in message(simcli.skill("tricks", games=4), "no_weights")


def test_a_suggested_replay_keeps_the_field_that_deck_files_practised_in():
    for name in ("one", "two"):
        Path(f"{name}.txt").write_text("6 Plain")
    result = simcli.simulate("archery", "one.txt", "two.txt", **QUICK)
    line = result.invocation.line(("replay", "one", "two", "--game", "3"))
    assert line == "simcli replay archery one.txt two.txt --game 3 --player practised:600"


def test_bench_and_a_lone_deck_take_a_practised_player_too():
    assert simcli.bench("archery", **QUICK)["bench"]["player"].item() == "practised:600"
    Path("lone.txt").write_text("6 Plain")
    simcli.simulate("archery", decks="lone.txt", **QUICK | {"player": "practised:2000"}, out="run")
    assert habits("run")["lone"]["weights"]["reach"] > 125
