from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from scipy import stats

from simcli.analysis.checks import judge_targets
from simcli.analysis.played import Played
from simcli.analysis.verdicts import decks_table
from simcli.inputs.scenario import Targets
from simcli.kernel.outcomes import DRAW, UNFINISHED
from simcli.kernel.tally import Tally
from tests.support import starter

NO_TARGETS = Targets(None, None, None, None, None, None)


def played(wins, losses, draws=0, unfinished=0, names=("a", "b"), lengths=None):
    """Seat 0 starts every game."""
    results = Counter({(0, 0): wins, (0, 1): losses, (0, DRAW): draws, (0, UNFINISHED): unfinished})
    return Played(*names, 0, Tally(games=results.total(), results=results, lengths=Counter(lengths or {})))


def judged(matchups, mirrors=(), **targets):
    games = matchups[0].tally.games
    scenario = replace(starter("chaotic"), games=games, targets=replace(NO_TARGETS, **targets))
    return judge_targets(scenario, matchups, mirrors)


def many(*wins, games=1000):
    matchups = [played(won, games - won, names=(f"a{n}", f"b{n}")) for n, won in enumerate(wins)]
    return judged(matchups, matchup_win_rate=(0.4, 0.6))


@pytest.mark.parametrize(
    ("wins", "verdict", "code"),
    # The edge of 60% is 1.96 standard errors, 30.4 games in 1,000, from a verdict.
    [(569, "pass", 0), (570, "undecided", 3), (630, "undecided", 3), (631, "fail", 1), (369, "fail", 1)],
)
def test_a_lone_check_follows_its_95_percent_interval(wins, verdict, code):
    checked = many(wins)
    assert (checked.checks[0].verdict, checked.exit_code) == (verdict, code)


def test_a_failure_outranks_an_undecided_check():
    assert many(500, 600, 900).exit_code == 1


def test_holm_steps_down():
    # 636 and 632 are 2.32 and 2.07 standard errors out. Three checks need 2.39, two 2.24 and one 1.96.
    assert list(many(636, 632, 500).table["verdict"]) == ["undecided", "undecided", "pass"]
    assert list(many(636, 632, 900).table["verdict"]) == ["fail", "fail", "fail"]
    assert "could be luck" in many(636, 632, 500).checks[0].message


def test_ten_matchups_on_the_very_edge_seldom_fail_a_run():
    chance = Random(1)
    runs = [
        many(*stats.binom.rvs(1000, 0.6, size=10, random_state=chance.getrandbits(32)).tolist())
        for _ in range(80)
    ]
    # Uncorrected, 1 - 0.975 ** 10 of them would: 18 in 80.
    assert sum(run.exit_code == 1 for run in runs) <= 6


def test_a_lopsided_band_holds_for_both_decks_of_a_matchup():
    assert judged([played(3300, 6700)], matchup_win_rate=(0.3, 0.6)).exit_code == 1


@pytest.mark.parametrize(("wins", "losses"), [(4000, 4000), (5200, 2800)])
def test_unfinished_games_that_could_reverse_a_verdict_leave_it_open_for_good(wins, losses):
    assert judged([played(wins, losses)], deck_win_rate=(0.45, 0.55)).exit_code != 3
    check = judged([played(wins, losses, unfinished=2000)], deck_win_rate=(0.45, 0.55)).checks[0]
    assert (check.verdict, check.games_to_settle) == ("undecided", None)
    assert "No number of games" in check.message and "unfinished" in check.message


@pytest.mark.parametrize(("wins", "settled"), [(580, "pass"), (620, "fail")])
def test_the_games_to_settle_have_the_textbook_size_and_do_settle(wins, settled):
    games = many(wins).checks[0].games_to_settle
    assert games == pytest.approx((1.96 + 0.8416) ** 2 * 0.6 * 0.4 / 0.02**2, rel=0.03)
    assert many(wins * games // 1000, games=games).checks[0].verdict == settled


def test_no_number_of_games_settles_a_figure_on_the_edge_or_proves_a_never():
    on_edge, never = many(600).checks[0], judged([played(500, 500)], unfinished=0.0).checks[0]
    assert on_edge.games_to_settle is never.games_to_settle is None
    assert "edge" in on_edge.message and "Widen" in never.message
    assert judged([played(500, 499, unfinished=1)], unfinished=0.0).exit_code == 1


def test_the_first_player_is_judged_on_mirrors_alone():
    mirrors = [played(600, 400, names=("a", "a")), played(800, 200, names=("b", "b"))]
    checked = judged([played(500, 500)], mirrors, first_player=(0.47, 0.53))
    assert checked.table[["value", "verdict"]].values.tolist() == [[pytest.approx(0.7), "fail"]]
    assert checked.findings[0].closer[:3] == ("simulate", "b", "b")


def test_length_has_students_interval():
    turns = [8] * 3 + [10] * 5 + [15] * 2
    matchup = played(10, 0, lengths={(turn, 0): turns.count(turn) for turn in turns})
    row = judged([matchup], length=(5, 20)).table.iloc[0]
    assert [row["low"], row["high"]] == pytest.approx(list(stats.ttest_1samp(turns, 0).confidence_interval()))
    assert row["verdict"] == "pass"


def test_length_does_not_fail_on_the_strength_of_unfinished_games():
    matchup = played(900, 0, unfinished=100, lengths={(10, 0): 900, (200, UNFINISHED): 100})
    assert judged([matchup], length=(8, 12)).exit_code == 3


@pytest.mark.parametrize(("target", "code"), [((10, 16), 3), ((16, 25), 3), ((2, 9), 1)])
def test_games_cut_short_by_the_cap_could_have_lasted_any_longer(target, code):
    # The mean as played is 14, and the true one is at least that.
    matchup = played(600, 0, unfinished=400, lengths={(12, 0): 600, (17, UNFINISHED): 400})
    assert judged([matchup], length=target).exit_code == code


@pytest.mark.parametrize(("draws", "unfinished", "code"), [(20, 0, 0), (100, 0, 1), (20, 100, 3)])
def test_draws(draws, unfinished, code):
    assert judged([played(500, 500, draws, unfinished)], draws=0.05).exit_code == code


def test_a_matchup_with_no_finished_game_has_no_rate_and_no_verdict():
    checked = judged([played(0, 0, unfinished=50)], deck_win_rate=(0.45, 0.55))
    assert checked.table["value"].isna().all() and checked.exit_code == 3


def test_games_that_would_settle_only_some_checks_say_how_many():
    (note,) = many(580, 585, 600).findings
    assert "would settle 2 of the 3" in note.message and "The rest would stay undecided" in note.message


@pytest.mark.parametrize("starter_wins", [500, 900])
def test_a_deck_has_one_verdict_whether_or_not_mirrors_were_played(starter_wins):
    # 586 is 2.29 standard errors over 55%: enough among two checks, and not among three.
    matchups, wanted = [played(586, 414)], {"deck_win_rate": (0.45, 0.55), "first_player": (0.47, 0.53)}
    mirrors = [played(starter_wins, 1000 - starter_wins, names=("a", "a"))]
    table = decks_table(matchups, replace(NO_TARGETS, **wanted))
    assert table["low"][0] > 0.55
    assert list(table["verdict"]) == list(judged(matchups, mirrors, **wanted).table["verdict"][:2])
    assert list(table["verdict"]) == ["undecided", "undecided"]
