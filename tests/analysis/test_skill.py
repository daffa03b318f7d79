from collections import Counter
from dataclasses import replace

import pandas as pd

import simcli
from simcli.analysis import findings
from simcli.analysis.detail_tables import idle_table
from simcli.analysis.played import Played
from simcli.analysis.skill import verdict_flips
from simcli.inputs.scenario import Targets
from simcli.kernel.tally import Tally
from tests.support import starter


def matchup(wins, losses, **more):
    return [
        Played(
            "a", "b", 0, Tally(games=wins + losses, results=Counter({(0, 0): wins, (0, 1): losses}), **more)
        )
    ]


def test_swapping_decks_cancels_them_out_of_the_ladder(tricks):
    # The stronger deck wins whoever plays it.
    weak, strong = ([(least + step, copies) for step, copies in enumerate([3, 3, 3, 1])] for least in (0, 10))
    result = simcli.skill(tricks(weak=weak, strong=strong), games=8)
    assert list(result["ladder"]["player"]) == [
        "heuristic", "aggressive", "defensive", "search:12", "search", "search:192",
    ]  # fmt: skip
    assert set(result["ladder"]["win_rate"]) == {0.5}
    assert set(result["ladder"]["games"]) == {8}
    assert list(result["sensitivity"]["win_rate"]) == [0] * 5 + [1] * 5


def test_a_verdict_flips_only_beyond_chance_and_never_for_random_play():
    def flips(**played):
        return [finding.message for finding in verdict_flips(starter("chaotic"), played)]

    found = flips(heuristic=matchup(400, 600), search=matchup(520, 480))
    assert "too weak under heuristic, at 40.0% ± 3.0, and on target under search" in found[0]
    assert not flips(heuristic=matchup(400, 600), search=matchup(26, 24))
    assert not flips(heuristic=matchup(400, 600), search=matchup(200, 800))
    assert not flips(heuristic=matchup(400, 600), random=matchup(600, 400))


def test_cards_that_are_seldom_played_or_seldom_playable_are_named():
    columns = ["card", "drawn", "playable", "played", "play_rate"]
    rows = [
        ("Used", 800, 700, 600, 6 / 7),
        ("Shunned", 800, 700, 7, 0.01),
        ("Stuck", 800, 8, 8, 1),
        ("Rare", 9, 9, 0, 0),
    ]
    found = list(findings.unused_cards(pd.DataFrame(rows, columns=columns).assign(deck="a", games=1000)))
    assert [finding.code for finding in found] == ["seldom_played", "seldom_playable"]
    assert "plays Shunned (1%) in" in found[0].message and "play Stuck (1%) in" in found[1].message


def test_turns_with_nothing_to_play_are_pointed_out_for_their_own_deck():
    idle = Counter({(0, 0): 950, (0, 1): 50, (1, 0): 400, (1, 1): 600})
    played = matchup(5, 5, idle=idle)
    table = idle_table(played)
    assert table.values.tolist() == [["a", 1000, 50, 0.05], ["b", 1000, 600, 0.6]]
    (found,) = findings.idle_turns(starter("chaotic"), played, table)
    assert found.message.startswith("b has no card that it can play in 60%")


def test_a_strong_deck_that_mostly_starts_is_no_first_player_advantage():
    scenario = replace(starter("chaotic"), targets=Targets())

    def found(results):
        return list(
            findings.first_player_advantage(scenario, [Played("a", "b", 0, Tally(results=Counter(results)))])
        )

    assert not found({(0, 0): 7200, (0, 1): 1800, (1, 0): 800, (1, 1): 200})
    assert "wins 80.0%" in found({(0, 0): 7200, (0, 1): 1800, (1, 0): 200, (1, 1): 800})[0].message
