"""rate as a designer meets it: --only, the report, and bad input."""

import json
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.choosing import chosen_cards
from simcli.report import saving
from tests.analysis.rating.pools import card, fair_cards, scenario_of

CARDS = [*fair_cards(12), card("Cheap <b>", cost=1, power=12)]


@pytest.fixture
def two_files():
    scenario_of([*fair_cards(10), card("Scout", tags=["Elf"])])
    Path("new").mkdir()
    rows = [
        "name,type,cost,power,tags,set",
        "Oak,weight,3,6,Elf,Woods",
        "Ash,weight,3,6,,Woods",
        "Elf,weight,3,6,,Sea",
    ]
    Path("new/more.csv").write_text("\n".join(rows))
    Path("game.yaml").write_text("game: scales\ncards: [pool.yaml, new]")
    return load_scenario("game.yaml")


@pytest.mark.parametrize(
    ("choices", "names"),
    [
        (["oak", "Fair 1"], ["Fair 1", "Oak"]),
        (["woods"], ["Oak", "Ash"]),
        (["Elf"], ["Scout", "Oak", "Elf"]),
        (["new/more.csv"], ["Oak", "Ash", "Elf"]),
        (["more.csv"], ["Oak", "Ash", "Elf"]),
        (["new"], ["Oak", "Ash", "Elf"]),
    ],
)
def test_only_takes_a_name_a_set_a_tag_or_a_file(two_files, choices, names):
    assert chosen_cards(two_files, choices) == names


@pytest.mark.parametrize(
    ("choice", "message"),
    [("Wods", "Did you mean 'Woods'?"), ("game.yaml", "no card of the pool comes from")],
)
def test_only_refuses_what_means_no_card(two_files, choice, message):
    with pytest.raises(simcli.InputError, match=message):
        simcli.rate("game.yaml", only=choice)


def test_only_limits_the_verdicts_and_changes_no_worth():
    source = scenario_of(CARDS)
    whole, part = (simcli.rate(source, games=100, jobs=1, only=only)["ratings"] for only in (None, "Fair 2"))
    assert part["card"].tolist() == ["Fair 2"]
    assert part["worth"].item() == whole.set_index("card").loc["Fair 2", "worth"]


def test_any_number_of_workers_gives_the_same_tables(monkeypatch):
    monkeypatch.setattr("simcli.runs.dispatch.SECONDS_WORTH_A_WORKER", 0.001)
    monkeypatch.setattr("simcli.runs.dispatch.SHORT_CHUNK_SECONDS", 0.002)
    source = scenario_of(CARDS, luck=10)
    alone, shared, other = (
        simcli.rate(source, games=200, jobs=n, seed=seed) for n, seed in ((1, 1), (2, 1), (1, 2))
    )
    for name, table in alone.tables.items():
        pd.testing.assert_frame_equal(table, shared[name])
    assert not alone["ratings"].equals(other["ratings"])


def test_precision_sets_the_margin_of_error():
    ratings = simcli.rate(scenario_of(fair_cards(20), quirks=30), precision="2%", jobs=1)["ratings"]
    assert 0.012 < (ratings["high"] - ratings["worth"]).median() < 0.024


def test_the_answer_comes_first_and_its_command_runs():
    done = CliRunner().invoke(cli, ["rate", scenario_of(CARDS), "--games", "300", "--jobs", "1"])
    assert done.exit_code == 0 and done.stdout.startswith("Of 13 cards: 1 strong")
    line = next(line for line in done.stdout.splitlines() if "--set" in line)
    again = CliRunner().invoke(
        cli, line.strip().removeprefix("simcli ") + " --games 300 --jobs 1 --format json"
    )
    assert [
        row["verdict"] in ("fair", "undecided") for row in json.loads(again.stdout)["tables"]["ratings"]
    ] == [True]


def test_a_report_on_a_pool_with_no_decks_is_its_rating():
    source = scenario_of(CARDS)
    result = simcli.report(source, games=300, jobs=1)
    pd.testing.assert_frame_equal(result["ratings"], simcli.rate(source, games=300, jobs=1)["ratings"])
    page = (result.out / "report.html").read_text()
    assert "out of line" in page and "Cheap &lt;b&gt;" in page and "Cheap <b>" not in page
    assert sorted(path.name for path in (result.out / "plots").iterdir()) == [
        "ranking.png",
        "worth_against_cost.png",
    ]
    with pytest.raises(simcli.InputError, match="this scenario has none"):
        simcli.report(source, baseline=result.out, out="again")


def test_a_saved_rating_is_a_scenario_whose_games_are_not_played_again(monkeypatch):
    monkeypatch.setattr(saving, "PLOTTED", ())
    first = simcli.rate(scenario_of(CARDS), games=60, jobs=1, out="run")
    monkeypatch.setattr("simcli.runs.dispatch.play_chunk", None)
    pd.testing.assert_frame_equal(simcli.rate("run", games=60, jobs=1)["ratings"], first["ratings"])


def test_unfinished_games_are_left_out_and_told():
    result = simcli.rate(scenario_of([*fair_cards(30), card("Stall")]), games=40, jobs=1)
    assert [finding.level for finding in result.findings if finding.code == "unfinished"] == ["warning"]


def test_a_card_whose_text_is_not_played_gets_no_verdict():
    cards = [*fair_cards(12), card("Wordy", cost=9, text="Win the game.")]
    wordy = simcli.rate(scenario_of(cards), games=200, jobs=1)["ratings"].set_index("card").loc["Wordy"]
    assert wordy["high"] < -wordy["margin"]
    assert (wordy["verdict"], wordy["reason"]) == ("undecided", "some of its text is not played")


def test_a_pool_that_makes_only_one_deck_rates_nothing():
    ratings = simcli.rate(scenario_of(fair_cards(8)), games=50, jobs=1)["ratings"]
    assert ratings["worth"].isna().all() and ratings["reason"].str.contains("too alike.*smaller decks").all()


def test_a_pool_too_small_for_a_deck_says_what_is_missing():
    with pytest.raises(simcli.InputError, match=r"no legal deck .* has 10 cards and needs exactly 16"):
        simcli.rate(scenario_of(fair_cards(5)), jobs=1)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"player": "practised"}, "needs no practice"), ({"player": "rush=random"}, "cannot name one")],
)
def test_options_about_decks_are_refused(options, message):
    with pytest.raises(simcli.InputError, match=message):
        simcli.rate("apocalith", **options)
