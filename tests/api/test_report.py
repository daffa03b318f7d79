import html
import json
import re
import shlex
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import simcli
from simcli.analysis.played import play_matchups
from simcli.cli.main import cli
from simcli.kernel.outcomes import UNFINISHED
from simcli.kernel.registry import game_names
from simcli.kernel.tally import Tally
from simcli.runs.runner import Runner
from tests.analysis.experiments.experiment_support import write_scenario
from tests.support import starter

pytestmark = pytest.mark.usefixtures("no_pixels")

WEAK, STRONG = [(0, 3), (1, 3), (2, 3), (3, 1)], [(10, 3), (11, 3), (12, 3), (13, 1)]


@pytest.fixture
def games_played(monkeypatch):
    """For each call that a run makes, its label and the games really played."""
    calls, play = [], Runner._answers

    def counting(self, jobs, label, remember):
        before = self.games_played
        tallies = play(self, jobs, label, remember)
        calls.append((label, self.games_played - before))
        return tallies

    monkeypatch.setattr(Runner, "_answers", counting)
    return calls


def text_of(folder):
    page = Path(folder, "report.html").read_text(encoding="utf-8")
    return html.unescape(re.sub(r"<(style|script)>.*?</\1>|<[^>]*>", "", page, flags=re.S))


def test_the_report_of_a_certain_outcome_and_the_command_that_repeats_it(tricks):
    result = simcli.report(tricks(weak=WEAK, strong=STRONG), set="rules.hand_size=2", games=10, seed=7)
    folder, text = Path("reports/game"), text_of("reports/game")

    assert result.out == folder
    assert "Not balanced yet\nstrong is too strong. weak is too weak." in text
    assert "A player who is behind at half-time wins 0.0%" in text
    assert "hand_size2changed from 3" in text
    markdown = (folder / "report.md").read_text(encoding="utf-8")
    assert set(re.findall(r"\]\((plots/.*?)\)", markdown)) == {
        f"plots/{p.name}" for p in folder.glob("plots/*")
    }
    assert {path.stem for path in folder.glob("*.csv")} == set(result.tables)

    # The second run also shows that the default folder needs no --force.
    repeat = re.search("simcli (report .*)", text)[1]
    (folder / "report.html").unlink()
    again = CliRunner().invoke(cli, shlex.split(repeat))
    assert again.exit_code == 0 and str(folder / "report.html") in again.stdout
    assert text_of(folder) == text


def test_a_saved_runs_games_are_not_played_again(tricks, games_played):
    simcli.matchups(tricks(weak=WEAK, strong=STRONG), games=10, out="saved")
    games_played.clear()
    simcli.report("saved", out="first")
    assert dict(games_played)["Matchups"] == 0 < dict(games_played)["Mirror matches"]
    games_played.clear()
    simcli.report("first", out="second")
    assert not any(games for _, games in games_played)


def test_a_baseline_keeps_its_own_cards(tricks):
    scenario = tricks(weak=WEAK, strong=STRONG)
    simcli.check(scenario, out="before")
    buffs = {f"cards.Power {power}.power": 50 for power in range(4)}
    result = simcli.report(scenario, baseline="before", set=buffs)

    field = result["changes"][result["changes"]["opponent"].isna()]
    assert field[["deck", "before", "after"]].values.tolist() == [["weak", 0, 1], ["strong", 1, 0]]
    assert list(result["edits"]["path"]) == list(buffs)
    assert "weak rose from 0.0% to 100.0%" in text_of(result.out)


def test_a_baseline_that_cannot_be_compared_is_refused_before_any_game(tricks, games_played):
    with pytest.raises(simcli.InputError, match="--baseline"):
        simcli.report(tricks(weak=WEAK, strong=STRONG), baseline="chaotic")
    assert not games_played and not Path("reports").exists()


def test_the_default_folder_replaces_only_a_report(tricks):
    scenario = tricks(weak=WEAK, strong=STRONG)
    simcli.check(scenario, out="reports/game")
    with pytest.raises(simcli.InputError, match="--force"):
        simcli.report(scenario)


def test_the_default_folder_keeps_an_edited_file(tricks, monkeypatch):
    monkeypatch.setattr("simcli.api.report.report_files", lambda result: {"report.md": b"ours"})
    edited = simcli.report("tricks", games=2).out / "report.md"
    edited.write_text("mine")
    with pytest.raises(simcli.InputError, match="changed after simcli wrote it"):
        simcli.report("tricks", games=2)
    assert edited.read_text() == "mine"


def test_a_single_drawn_game_still_makes_a_report(tricks):
    flat = {f"cards.Power {power}.power": 1 for power in range(4)}
    text = text_of(simcli.report(tricks(one=WEAK, other=WEAK), games=1, set=flat).out)
    assert "Too close to call" in text and "No game that was won" in text
    assert not re.search(r"\bnan\b", text)


def small_report(game, folder, **options):
    decks = sorted((starter(game).spec.starter.parents[1] / "cards" / game / "decks").iterdir())[:2]
    text = text_of(simcli.report(game, decks=decks, games=2, jobs=1, out=folder, **options).out)
    assert not re.search(r"\bnan\b", text)
    return text


@pytest.mark.parametrize("game", game_names())
def test_every_game_has_a_report_with_its_rules_and_rulings(game, tmp_path):
    spec, text = starter(game).spec, small_report(game, tmp_path)
    assert [rule.name for rule in spec.parameters if rule.name not in text] == []
    assert [ruling for _, ruling in spec.rulings if ruling not in text] == []


def test_games_that_never_finish_give_no_win_rate(tmp_path):
    text = small_report("chaotic", tmp_path, set="rules.max_turns=1")
    assert "Too few games finished to rank the decks" in text and "Too many games never end" in text


def planted(**keys):
    """Two decks of the same numbers, but that one card of red has a power of 30 in place of 2."""
    held = {2: 3, 4: 3, 6: 3, 8: 1}
    cards = {f"{deck} {power}": power for deck in ("Red", "Blue") for power in held} | {"Red 2": 30}
    decks = {
        deck.lower(): [f"{deck} {power}" for power, copies in held.items() for _ in range(copies)]
        for deck in ("Red", "Blue")
    }
    targets = {"deck_win_rate": [0.4, 0.6], "first_player": None}
    return write_scenario(cards=cards, decks=decks, targets=targets, **keys)


def test_the_report_leads_with_the_card_and_a_fix_that_passes_check(tricks):
    scenario = planted(games=600)
    result = simcli.report(scenario, jobs=1)
    text = text_of(result.out)
    assert "Change Red 2: a confirmed fix." in result.summary[0]
    assert (
        text.index("Red 2: power 30 → ") < text.index("animal · power 30") < text.index("What matters most")
    )
    assert simcli.check(scenario, patch=result.out / "patch.yaml", seed=5, jobs=1).exit_code == 0


def test_the_command_that_tries_the_fix_with_the_second_player_has_both(tricks):
    options = {"set": "cards.Red 2.power=29", "player": "heuristic", "second_player": "defensive"}
    result = simcli.report(planted(games=200), jobs=1, **options)
    command = re.search(r"Before you ship it:\s+simcli (.*)", text_of(result.out))[1]
    ran = json.loads(
        CliRunner().invoke(cli, [*shlex.split(command), "--format", "json", "--games", "2"]).stdout
    )
    patched = simcli.check("game/game.yaml", patch=result.out / "patch.yaml", games=2)
    assert (set(ran["players"].values()), ran["inputs_hash"]) == ({"defensive"}, patched.inputs_hash)


def test_too_few_games_rank_no_card_and_propose_nothing(tricks):
    result = simcli.report(planted(games=20), jobs=1)
    assert result["fix"].empty and not (result.out / "patch.yaml").exists()
    assert "too few games to search" in text_of(result.out)
    assert not list(result.out.glob("plots/impact*"))


def test_a_deck_without_a_win_rate_is_not_the_weakest(tricks, monkeypatch):
    def stalled(*arguments):
        first, *rest = play_matchups(*arguments)
        never = Tally(
            games=40,
            results=Counter({(0, UNFINISHED): 40}),
            lengths=Counter({(6, UNFINISHED): 40}),
            endings=Counter({("unfinished: turn cap", UNFINISHED): 40}),
            examples={"unfinished: turn cap": 1},
        )
        return [replace(first, tally=never), *rest]

    monkeypatch.setattr("simcli.analysis.study.play_matchups", stalled)
    middle = [(5, 3), (6, 3), (7, 3), (8, 1)]
    result = simcli.report(tricks(one=middle, other=middle, weak=WEAK, strong=STRONG), jobs=1)
    assert set(result["events"]["deck"].dropna()) == {"strong", "weak"} >= set(result["impact"]["deck"])
