import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.kernel.registry import game_names
from simcli.report.data_formats import json_text
from simcli.report.page import page_of
from tests.analysis.experiments.experiment_support import (
    DECKS,
    EVEN,
    PAIRED,
    POWERS,
    SPREAD,
    codes,
    count_games,
    powers,
    write_scenario,
)

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "scenarios" / "experiments").glob("*.yaml"))
NERF = {"cards.Power 13.power": 0, "cards.Power 12.power": 0}


def row_of(result, deck, opponent=None):
    rows = json.loads(json_text(result))["tables"]["changes"]
    return next(row for row in rows if (row["deck"], row["opponent"]) == (deck, opponent))


def test_a_nerf_is_listed_measured_and_put_in_words(tricks, monkeypatch):
    path = write_scenario(games=200)
    jobs = count_games(monkeypatch)
    result = simcli.compare(path, change=NERF, jobs=1)

    assert result["edits"].values.tolist() == [
        ["cards.Power 12.power", 12, 0],
        ["cards.Power 13.power", 13, 0],
    ]
    field, own, theirs = (
        row_of(result, "spread"),
        row_of(result, "spread", "even"),
        row_of(result, "even", "spread"),
    )
    assert field["significant"] and field["high"] < 0 and field["pairs"] == 400
    assert field["delta"] == pytest.approx((own["delta"] + row_of(result, "spread", "paired")["delta"]) / 2)
    assert (own["delta"], own["low"]) == pytest.approx((-theirs["delta"], -theirs["high"]))
    assert result.summary[0].startswith("spread fell from") and "smallest detectable" in result.summary[-1]
    assert "off_target_after" in codes(result)
    assert result["pace"].iloc[0].tolist()[:3] == [6, 6, 0]
    # Only spread holds those cards, so the third matchup is played once.
    untouched = row_of(result, "even", "paired")
    assert len(jobs) == 5 and not untouched["touched"]
    assert untouched["low"] < untouched["delta"] == 0 < untouched["high"]


def test_before_is_what_matchups_gives(tricks):
    path = write_scenario()
    result = simcli.compare(path, change=NERF)
    for row in simcli.matchups(path)["matchups"].to_dict("records"):
        assert row_of(result, row["deck"], row["opponent"])["before"] == row["win_rate"]


def test_a_sorted_sheet_with_a_renamed_card_and_deck_changes_no_game(tricks):
    def renamed(names):
        return [name.replace("Power 7", "Lynx") for name in names]

    cards = dict(reversed(list(zip(renamed(POWERS), POWERS.values(), strict=True))))
    decks = {"spread": renamed(SPREAD), "zebra": renamed(EVEN), "paired": renamed(PAIRED)}
    result = simcli.compare(write_scenario(), write_scenario("new", cards, decks, seed=9, games=7))

    assert (result["changes"]["delta"] == 0).all() and result["changes"]["touched"].all()
    assert row_of(result, "zebra", "paired")["pairs"] == 60 and result.seed == 1
    assert result["edits"].values.tolist() == [
        ["cards.Power 7.name", "Power 7", "Lynx"],
        ["decks.even", "even", "zebra"],
    ]


def test_a_renamed_variant_plays_the_games_of_the_same_edit_in_place(tricks):
    old = write_scenario()
    variant = {"paired": PAIRED, "spread": SPREAD, "v2": [*EVEN[1:], "Power 19"]}
    renamed = simcli.compare(old, write_scenario("new", decks=variant))
    in_place = simcli.compare(old, change=["decks.even.Power 2=0", "decks.even.Power 19=1"])
    assert row_of(renamed, "v2") == row_of(in_place, "even") | {"deck": "v2"}
    assert renamed["edits"]["path"].tolist() == ["decks.even", "decks.v2.Power 2", "decks.v2.Power 19"]


def test_a_deck_on_one_side_only_is_kept_out_of_the_field(tricks):
    new = write_scenario("new", decks={**DECKS, "giants": powers(*[17, 18, 19] * 3, 16)})
    result = simcli.compare(write_scenario(), new)
    assert set(result["changes"]["deck"]) == set(DECKS) and (result["changes"]["delta"] == 0).all()
    assert codes(result) == ["deck_on_one_side"] and "wins 100.0%" in result.findings[0].message


def test_shared_options_change_both_sides(tricks):
    path = write_scenario()
    result = simcli.compare(
        path, change="rules.hand_size=4", set=["rules.hand_size=2", "cards.Power 2.power=9"]
    )
    assert result["edits"].values.tolist() == [["rules.hand_size", 2, 4]]


def test_a_changed_player_is_an_edit(tricks):
    result = simcli.compare(write_scenario(), write_scenario("new", player={"even": "random"}))
    assert result["edits"].values.tolist() == [["player.even", "heuristic", "random"]]
    assert [row_of(result, "paired", other)["touched"] for other in ("even", "spread")] == [True, False]


def test_a_saved_run_stands_for_its_scenario_and_spares_its_games(tricks, monkeypatch):
    path = write_scenario()
    first = simcli.compare(path, change=NERF, out="run")
    jobs = count_games(monkeypatch)
    again = simcli.compare(path, "run")
    assert again["changes"].equals(first["changes"]) and jobs == []


def test_precision_is_reached_with_fewer_games_than_independent_runs_need(tricks):
    changes = simcli.compare(write_scenario(), change="cards.Power 13.power=9", precision="3%", jobs=1)[
        "changes"
    ]
    assert 0.02 < (changes["high"] - changes["low"]).max() / 2 <= 0.03
    assert changes["pairs"].min() < 2 * (1.96 * 0.5 / 0.03) ** 2 / 2


def test_what_cannot_be_compared_is_refused_before_a_folder_is_made(tricks):
    path = write_scenario()
    strangers = {"a": powers(*[17, 18, 19] * 3, 16), "b": powers(*[14, 15, 16] * 3, 17)}
    for new, message in [
        (None, "something to compare"),
        ("chaotic", "one game, and found tricks and chaotic"),
        (write_scenario("new", decks=strangers), "on both sides"),
    ]:
        with pytest.raises(simcli.InputError, match=message):
            simcli.compare(path, new, out="run")
    assert not Path("run").exists()


def test_games_that_a_change_leaves_unfinished_are_never_a_result():
    result = simcli.compare("apocalith", change="rules.max_turns=1", games=4, jobs=1)
    changes = result["changes"]
    assert changes["delta"].isna().all() and not changes["significant"].any()
    assert (changes["unfinished_after"] == changes["pairs"]).all()
    warning = next(finding for finding in result.findings if finding.code == "unfinished_after")
    assert warning.closer[0] == "replay" and warning.closer[-2:] == ("--set", "rules.max_turns=1")
    assert page_of(result)


def test_the_answer_itself_says_when_many_games_were_unfinished():
    turns = int(simcli.simulate("apocalith", games=20, jobs=1)["length"]["p50"][0])
    result = simcli.compare("apocalith", change={"rules.max_turns": turns}, games=20, jobs=1)
    assert any("finished games only: 0.0% were unfinished before" in sentence for sentence in result.summary)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_experiment_runs_as_its_comment_says(example, monkeypatch):
    monkeypatch.chdir(ROOT)
    words = shlex.split(re.search(r"simcli (compare [^`\n]*)", example.read_text())[1])
    assert words[words.index("--change") + 1] == example.relative_to(ROOT).as_posix()
    done = CliRunner().invoke(cli, [*words[:4], "--games", "2", "--jobs", "1", "--format", "json"])
    assert done.exit_code == 0, done.output
    tables = json.loads(done.stdout)["tables"]
    assert tables["edits"] and any(row["touched"] for row in tables["changes"])


@pytest.mark.parametrize("game", game_names())
def test_each_game_has_an_example_experiment_on_its_rules(game):
    assert any("rules:" in path.read_text() for path in EXAMPLES if path.stem.startswith(game))
