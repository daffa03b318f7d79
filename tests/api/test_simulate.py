import json
from pathlib import Path

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import simcli
from simcli.analysis import detail_tables
from simcli.kernel.registry import game_names
from simcli.report.data_formats import json_text
from tests.support import starter


def powers(least):
    return [(least, 3), (least + 1, 3), (least + 2, 3), (least + 3, 1)]


def rows(table, **wanted):
    return [row for row in table.to_dict("records") if wanted.items() <= row.items()]


def test_every_table_of_a_matchup_whose_outcome_is_certain(tricks):
    # The strong deck takes all six tricks, for two points each.
    result = simcli.simulate(tricks(weak=powers(0), strong=powers(10)))

    assert result.summary[0].startswith("strong beats weak 100.0%")
    assert result["matchups"][["deck", "wins", "losses", "win_rate"]].values.tolist() == [
        ["weak", 0, 40, 0.0],
        ["strong", 40, 0, 1.0],
    ]
    assert rows(result["first_player"], games=40, win_rate=0.5, deck_starts=20, deck_win_rate_first=0)
    assert rows(result["length"], mean=6, p10=6, p90=6, max=6)
    assert rows(result["endings"], ending="more points", games=40, share=1, wins=0, losses=40, example=1)
    assert [row["mean"] for row in rows(result["curves"], deck="strong")] == [0, 2, 4, 6, 8, 10]
    assert [row["p90"] for row in rows(result["curves"], deck="weak")] == [0] * 6
    assert rows(result["combat"], deck="strong", item="taken", count=240, total=240, value=1)
    assert rows(result["combat"], deck="weak", item="taken", count=0, total=240, value=0)
    assert [row["copies"] for row in rows(result["cards"], deck="strong", win_rate_drawn=1)] == [3, 3, 3, 1]


def test_a_single_copy_is_drawn_as_often_as_the_deck_is_dealt(tricks):
    # Eight of the ten cards come to hand in six turns.
    cards = simcli.simulate(tricks(a=powers(0), b=powers(1)), games=2000)["cards"]
    assert cards[cards["copies"] == 1]["drawn"].tolist() == pytest.approx([1600, 1600], abs=3 * 18)


def test_the_field_is_the_mean_over_the_other_decks(tricks):
    result = simcli.matchups(tricks(low=powers(0), top=powers(10), middle=powers(5)), games=400)
    assert result["decks"][["deck", "win_rate", "verdict"]].values.tolist() == [
        ["top", 1.0, "fail"],
        ["middle", 0.5, "pass"],
        ["low", 0.0, "fail"],
    ]
    assert {"deck_too_strong", "deck_too_weak"} <= {finding.code for finding in result.findings}


def test_focus_plays_one_decks_matchups_and_ranks_it_alone(tricks):
    result = simcli.matchups(tricks(low=powers(0), top=powers(10), middle=powers(5)), focus="low")
    assert len(result["matchups"]) == 4
    assert list(result["decks"]["deck"]) == ["low"]


def test_a_named_deck_starts_every_game(tricks):
    result = simcli.simulate(tricks(weak=powers(0), strong=powers(10)), first="weak")
    assert rows(result["first_player"], deck="weak", deck_starts=40, win_rate=0)
    assert not [finding for finding in result.findings if finding.code == "first_player_advantage"]


def test_a_mirror_pools_both_seats(tricks):
    result = simcli.simulate(tricks(only=powers(0)))
    assert list(result["curves"]["games"]) == [80] * 6
    taken, lost, _ = result["combat"]["count"]
    assert taken == lost > 0


@pytest.mark.parametrize("game", game_names())
def test_the_order_of_the_decks_and_other_decks_in_the_run_change_no_game(game):
    first, second, third = list(starter(game).decks)[:3]
    runs = [
        simcli.simulate(game, first, second, games=12),
        simcli.simulate(game, second, first, games=12),
        simcli.matchups(game, third, second, first, games=12),
    ]
    for name in ("matchups", "curves", "combat"):
        own = [run[name].query(f"deck == {first!r} and opponent == {second!r}") for run in runs]
        for other in own[1:]:
            assert_frame_equal(own[0].reset_index(drop=True), other.reset_index(drop=True))


@pytest.mark.parametrize("game", game_names())
def test_replays_are_the_games_that_were_counted(game):
    decks = list(starter(game).decks)[:2]
    endings = simcli.simulate(game, *decks, games=4, seed=9)
    replays = [simcli.replay(game, *decks, game=number, seed=9) for number in range(1, 5)]
    wins = [sum(f": {deck} beats" in replay.summary[0] for replay in replays) for deck in decks]
    assert wins == list(endings["matchups"]["wins"])
    assert np.mean([replay["events"]["turn"].max() for replay in replays]) == endings["length"]["mean"][0]


def test_explaining_a_game_does_not_change_it(tricks):
    plain, explained = (
        simcli.replay("tricks", "pack", "swarm", player="pack=search:20", explain=explain)["events"]
        for explain in (False, True)
    )
    assert list(explained[explained["event"] != "weighed"]["text"]) == list(plain["text"])
    for place in explained.index[explained["chosen"].fillna(False)]:
        move = explained[(explained.index > place) & (explained["event"] == "play")].iloc[0]
        assert move["text"] == explained["text"][place].replace("play", "plays")
    assert explained["score"].notna().sum() > 6


def test_unfinished_games_are_no_result_and_raise_a_warning():
    result = simcli.simulate("apocalith", games=10, set={"rules.max_turns": 1})
    document = json.loads(json_text(result))
    assert rows(result["matchups"], unfinished=10, wins=0, draws=0)
    assert document["tables"]["matchups"][0]["win_rate"] is None
    (warning,) = (finding for finding in document["findings"] if finding["code"] == "unfinished")
    assert warning["command"].startswith("simcli replay SCENARIO") and warning["command"].endswith("--game 1")


def test_a_saved_run_is_a_scenario_that_gives_the_same_result(tricks):
    saved = simcli.simulate("tricks", "swarm", "pack", games=30, seed=4, set="cards.Fox.power=9", out="run")
    assert Path("run/result.json").read_text() == json_text(saved)
    Path("run/tallies.jsonl.gz").unlink()
    assert json_text(simcli.simulate("run")) == json_text(saved)
    with pytest.raises(simcli.InputError, match="--force"):
        simcli.simulate("tricks", out="run")


def test_precision_fixes_the_games_beforehand(tricks):
    assert simcli.simulate("tricks", precision="5%")["matchups"]["games"][0] == 386


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"precision": "1"}, "with the sign"),
        ({"precision": "1%", "games": 5}, "not both"),
        ({"games": 0}, "from 1 to"),
        ({"games": 2.5}, "whole number"),
        ({"player": "heuristc"}, "Did you mean 'heuristic'"),
        ({"player": "search:0"}, "search:400"),
        ({"player": "pak=random"}, "Did you mean 'pack'"),
        ({"first": "fare"}, "Did you mean 'fair'"),
        ({"resume": True}, "needs --out"),
    ],
)
def test_a_bad_option_says_what_would_do(tricks, options, message):
    with pytest.raises(simcli.InputError, match=message):
        simcli.simulate("tricks", **options)


def test_a_misspelt_option_is_not_ignored():
    with pytest.raises(TypeError, match="Did you mean 'seed'"):
        simcli.simulate("chaotic", sead=3)


def test_a_misspelt_tag_on_a_card_in_play_is_a_warning():
    change = {"cards.Iron Mole.abilities": 'on build: charge all allied units tagged "Machin" 1'}
    warnings = simcli.simulate("apocalith", "rush", "wall", games=2, set=change).findings
    assert any(each.code == "matches_nothing" and "'Machine'" in each.message for each in warnings)


def test_a_field_holds_its_detail_packed_and_builds_long_tables_in_parts(tricks, monkeypatch):
    monkeypatch.setattr(detail_tables, "ROWS_AT_ONCE", 5)
    result = simcli.matchups(tricks(low=powers(0), top=powers(10), middle=powers(5)), games=4)
    assert all(played.detail.curves and not played.tally.curves for played in result.details["played"])
    # Three matchups, two sides, six turns.
    assert list(result["curves"].index) == list(range(36))
    assert [row["mean"] for row in rows(result["curves"], deck="top")] == [0, 2, 4, 6, 8, 10] * 2


def test_a_card_arrives_on_the_middle_turn_of_its_first_plays(tricks):
    # With one card in hand, turn n plays the deck's nth card, and six are played. A lone copy is first played
    # evenly on turns 1 to 6. One of three copies comes by turn 1 in 30% of games, and by turn 2 in 53%.
    held = [(0, 3), (1, 3), (2, 3), (3, 1)]
    result = simcli.simulate(tricks(one=held, other=held), set="rules.hand_size=1", games=1500, jobs=1)
    arrives = result["cards"].groupby("copies")["arrives"].agg(set)
    assert arrives[3] == {2} and arrives[1] <= {3, 4}
