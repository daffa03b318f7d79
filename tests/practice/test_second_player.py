from pathlib import Path

import pytest

import simcli

pytestmark = pytest.mark.usefixtures("no_pixels")

RATES = ["win_rate", "low", "high", "verdict"]


def test_the_report_has_the_rates_that_practised_players_get_by_themselves(monkeypatch):
    monkeypatch.setattr("simcli.analysis.second_player.LEAST_PRACTICE", 600)
    result = simcli.report("archery", games=60, jobs=1, out="report")
    alone = simcli.matchups("archery", player="practised:600", games=30, jobs=1)["decks"].set_index("deck")
    beside = result["decks"].set_index("deck")
    assert (
        beside[[f"second_{name}" for name in RATES]].values.tolist()
        == alone.loc[beside.index, RATES].values.tolist()
    )
    assert "win rate, practised" in Path("report/report.md").read_text(encoding="utf-8")
    assert "practised:600" in set(result["sensitivity"]["player"])


@pytest.mark.parametrize(
    ("options", "is_cautioned"),
    [({}, True), ({"second_player": "none"}, True), ({"player": "practised:100"}, False)],
)
def test_a_report_with_one_player_says_so_unless_that_one_has_practised(options, is_cautioned):
    result = simcli.report("archery", games=4, jobs=1, out="report", **options)
    assert result["decks"]["second_win_rate"].isna().all() and result["second_checks"].empty
    assert ("one_player" in set(result["cautions"]["code"])) == is_cautioned


def test_an_unknown_second_player_is_refused_before_any_game():
    with pytest.raises(simcli.InputError, match="Did you mean 'practised'"):
        simcli.report("archery", second_player="practiced")
