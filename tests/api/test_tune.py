"""Tricks is symmetrical, so decks whose cards have equal numbers win half their games."""

import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

import simcli
from simcli.analysis.tuning import trials
from simcli.analysis.tuning.search import Search
from simcli.cli.main import cli
from simcli.runs.runner import Runner

QUICK = {"budget": 6000, "jobs": 1}
ONLY_DECKS = {
    "deck_win_rate": [0.42, 0.58],
    "matchup_win_rate": None,
    "first_player": None,
    "unfinished": None,
}


@pytest.fixture
def twins(tricks):
    """Writes decks of the same numbers under other names, but for the changes given by card."""

    def scenario(changes=None, decks=("red", "blue"), targets=None, **settings):
        cards = []
        for deck in decks:
            held = {f"{deck} {power}": (power, n) for power, n in ((2, 3), (4, 3), (6, 3), (8, 1))}
            cards += [
                {"name": name, "type": "animal", "power": power, **(changes or {}).get(name, {})}
                for name, (power, _) in held.items()
            ]
            Path(f"{deck}.txt").write_text("".join(f"{n} {name}\n" for name, (_, n) in held.items()))
        Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
        files = {"cards": "pool.yaml", "decks": [f"{deck}.txt" for deck in decks]}
        settings = {"games": 600, "targets": ONLY_DECKS | (targets or {}), **settings}
        Path("game.yaml").write_text(yaml.safe_dump({"game": "tricks", **files, **settings}))
        return "game.yaml"

    return scenario


PLANTED = {"red 2": {"power": 30}}


def all_but(*free):
    names = (f"{deck} {power}" for deck in ("red", "blue") for power in (2, 4, 6, 8))
    return [name for name in names if name not in free]


def problems(result):
    return " ".join(finding.message for finding in result.findings if finding.code == "out_of_reach")


@pytest.mark.parametrize("only", [["blue 2", "blue 4"], ["red 2"]])
def test_only_limits_the_cards_that_may_change(twins, only):
    """Either deck can mend it."""
    edits = simcli.tune(twins({"red 2": {"power": 7}}), only=only, **QUICK)["edits"]
    assert set() < {path.split(".")[1] for path in edits["path"]} <= set(only)


def test_a_card_many_steps_from_fair_is_mended_and_the_file_passes_check(twins):
    scenario = twins(PLANTED)
    result = simcli.tune(scenario, write="fix.yaml", **QUICK)

    assert result.exit_code == 0
    assert len(result["edits"]) == 1
    red = result["changes"].query("deck == 'red' and opponent.isna()").iloc[0]
    assert red["before"] > 0.7
    assert result["checks"].set_index("subject")["value"]["red"] == red["after"]
    assert result["search"]["games"][0] <= QUICK["budget"]
    checked = simcli.check(scenario, patch="fix.yaml", games=2000, jobs=1)
    assert checked.exit_code == 0
    assert set(result["edits"]["path"]) == set(
        simcli.compare(scenario, change="fix.yaml", games=2)["edits"]["path"]
    )


def test_the_step_is_the_smallest_that_will_do(twins):
    # No card has a power of 3, so red 2 plays alike at 3 and loses to every 4. From 5 up it beats them.
    changes = {"red 2": {"power": 30}, "blue 2": {"power": 3}}
    scenario = twins(changes, tune={"lock": all_but("red 2"), "ranges": {"cards.red 2.prize": [1]}})
    path, before, after, note = simcli.tune(scenario, **QUICK)["edits"].iloc[0]
    assert (path, before, after) == ("cards.red 2.power", 30, 3)
    assert note == "red 2: power 30 → 3"


@pytest.mark.parametrize(("bounty", "warns"), [(1, True), (4, False)])
def test_an_edit_to_the_end_of_its_range_gets_a_warning(twins, bounty, warns):
    """The decks are even where the two bounties are, and an ability's number goes no lower than 1."""
    changes = {"red 6": {"abilities": ["Bounty 9"]}, "blue 6": {"abilities": [f"Bounty {bounty}"]}}
    fixed = {"cards.red 6.power": [6], "cards.red 6.prize": [1]}
    targets = {"deck_win_rate": [0.46, 0.54]}
    scenario = twins(changes, tune={"lock": all_but("red 6"), "ranges": fixed}, targets=targets, games=2000)
    result = simcli.tune(scenario, **QUICK | {"budget": 20000})
    assert len(result["edits"]) == 1
    assert ("edit_at_limit" in [finding.code for finding in result.findings]) == warns


def test_an_attack_with_too_many_hits_is_blamed_before_the_card_that_pays_for_it():
    result = simcli.tune("deus-impetus", set="cards.Broadhead.hits=4", budget=16000, games=100, max_edits=1)
    assert [path.split(".")[1] for path in result["edits"]["path"]] == ["Broadhead"]


def test_of_two_cards_that_explain_a_miss_alike_both_are_named():
    """Two minions of one deck, with two copies each, are given the same odd numbers."""
    twins = ("Cinder Pup", "Furnace Boar")
    numbers = ("cost=3", "attack=9", "health=3", "abilities=Breakthrough")
    plants = [f"cards.{name}.{number}" for name in twins for number in numbers]
    findings = simcli.tune("duel", set=plants, budget=20000, games=100, max_edits=1, jobs=1).findings
    (message,) = (finding.message for finding in findings if finding.code == "blamed_card")
    assert all(name in message for name in twins)


def test_a_number_inside_an_ability_is_tuned(twins):
    changes = {"red 6": {"abilities": ["Bounty 9"]}, "blue 6": {"abilities": ["Bounty 1"]}}
    fixed = {"cards.red 6.power": [6], "cards.red 6.prize": [1]}
    result = simcli.tune(twins(changes, tune={"lock": all_but("red 6"), "ranges": fixed}), **QUICK)
    path, _, after, note = result["edits"].iloc[0]
    assert (path, result.exit_code) == ("cards.red 6.abilities.1", 0)
    assert note == f"red 6: Bounty 9 → {after}"


def test_two_faults_take_two_edits_unless_one_is_the_limit(twins):
    changes = {"red 2": {"power": 30}, "red 4": {"power": 30}}
    ranges = {"cards.red 2.power": [2, 30], "cards.red 4.power": [4, 30]}
    ranges |= {"cards.red 2.prize": [1], "cards.red 4.prize": [1]}
    scenario = twins(changes, tune={"lock": all_but("red 2", "red 4"), "ranges": ranges})

    both = simcli.tune(scenario, **QUICK)
    assert (list(both["edits"]["after"]), both.exit_code) == ([2, 4], 0)
    one = simcli.tune(scenario, max_edits=1, **QUICK)
    assert (list(one["edits"]["after"]), one.exit_code) == ([2], 1)
    assert "still misses deck_win_rate" in one.summary[0]
    assert "--max-edits" in problems(one)


@pytest.mark.parametrize(("games", "exit_code"), [(600, 0), (20, 3)])
def test_a_fair_scenario_gets_no_patch_and_the_verdict_of_check(twins, games, exit_code):
    scenario = twins(games=games)
    result = simcli.tune(scenario, write=True, budget=1000, jobs=1)
    assert result["edits"].empty
    assert result.exit_code == exit_code
    assert result["checks"].equals(simcli.check(scenario, jobs=1)["checks"])
    assert not Path("patch.yaml").exists()


def test_targets_that_nothing_moves_do_not_derail_the_rest(twins):
    # Every game lasts six turns, and no card is in both decks.
    scenario = twins(PLANTED, targets={"length": [10, 20], "first_player": [0.9, 1]})
    result = simcli.tune(scenario, **QUICK | {"budget": 9000})
    verdicts = result["checks"].groupby("target")["verdict"].agg(set).to_dict()
    assert verdicts == {"deck_win_rate": {"pass"}, "length": {"fail"}, "first_player": {"fail"}}
    assert (len(result["edits"]), result.exit_code) == (1, 1)
    assert "game length" in problems(result)
    assert "first player's win rate on target: no admitted edit can move it" in problems(result)


def test_an_admitted_rule_is_changed(twins):
    # With one card in hand nobody has a choice, so the better player's edge is gone.
    settings = {"lock": all_but(), "ranges": {"rules.hand_size": [1, 5]}}
    scenario = twins(player={"red": "heuristic", "blue": "random"}, tune=settings, games=1500)
    result = simcli.tune(scenario, set="rules.hand_size=5", **QUICK)
    assert list(result["edits"]["note"]) == ["Rule hand_size: 5 → 1"]


def test_with_every_card_locked_it_says_so(twins):
    result = simcli.tune(twins(PLANTED, tune={"lock": all_but()}), budget=1000, games=100, jobs=1)
    assert (result["edits"].empty, result.exit_code) == (True, 1)
    assert "unlock a card" in problems(result)


def test_the_confirmation_shares_no_seed_with_the_search_or_with_check(twins, monkeypatch):
    keys, play = {}, Runner._answers

    def watched(self, jobs, label="", remember=True):
        keys.setdefault(label, set()).update(job.key for job in jobs)
        return play(self, jobs, label, remember)

    monkeypatch.setattr(Runner, "_answers", watched)
    scenario = twins(PLANTED, games=20)
    simcli.check(scenario, jobs=1)
    own = keys.pop("Checking")
    assert len(simcli.tune(scenario, budget=1500, jobs=1)["edits"])
    assert keys["Comparing"] == keys["Checking"]
    assert not keys["Comparing"] & (keys["Searching"] | own)


def run(*arguments):
    return CliRunner().invoke(cli, ["tune", *arguments, "--budget", "1500", "--games", "50", "--jobs", "1"])


def test_the_command_repeats_itself_under_a_free_name_and_the_api_writes_nothing(twins):
    scenario = twins(PLANTED)
    before = set(Path().iterdir())
    simcli.tune(scenario, budget=1500, games=50, jobs=1)
    assert set(Path().iterdir()) == before

    assert "Patch notes" in run(scenario).output
    assert "patch" not in json.dumps(json.loads(run(scenario, "--format", "json").stdout)["tables"])
    assert Path("patch.yaml").read_text() == Path("patch-2.yaml").read_text()


def interrupt_after_a_lead(monkeypatch):
    play = Search._run

    def stopped(self, *arguments):
        play(self, *arguments)
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "_run", stopped)


def test_ctrl_c_gives_an_unconfirmed_patch_and_the_run_can_be_resumed(twins, monkeypatch):
    scenario = twins(PLANTED)
    with monkeypatch.context() as patched:
        interrupt_after_a_lead(patched)
        stopped = run(scenario, "--out", "run")
    assert stopped.exit_code == 130
    assert "UNCONFIRMED" in stopped.stdout
    assert "%" not in stopped.stdout
    assert "UNCONFIRMED" in Path("patch.yaml").read_text()
    assert not Path("run/result.json").exists()

    run(scenario, "--out", "run", "--resume")
    run(scenario, "--write", "whole.yaml")
    assert Path("run/patch.yaml").read_text() == Path("whole.yaml").read_text()
    assert not Path("patch-2.yaml").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [({"budget": 3}, "--budget 10 or more"), ({"budget": 0}, "--budget"), ({"max_edits": 0}, "--max-edits")],
)
def test_bad_options(twins, options, words):
    with pytest.raises(simcli.InputError, match=words):
        simcli.tune(twins(), **options)


@pytest.mark.parametrize("budget", [10, 40, 300])
def test_a_small_budget_is_kept(twins, budget):
    result = simcli.tune(twins(PLANTED), budget=budget, games=60, jobs=1)
    assert result["search"]["games"][0] <= budget
    assert len(result["edits"]) or "--budget" in problems(result)


def test_a_value_is_found_where_the_effect_is_all_in_one_step(twins):
    # From 9 up red 2 beats every card, so a straight line from 30 down to 0 points far from the answer.
    ranges = {"cards.red 2.power": [0, 2, 10, 20, 25, 30], "cards.red 2.prize": [1]}
    result = simcli.tune(twins(PLANTED, tune={"lock": all_but("red 2"), "ranges": ranges}), **QUICK)
    assert list(result["edits"]["after"]) == [2]


def test_an_undecided_target_is_not_called_out_of_reach(twins, monkeypatch):
    # The search mends the card, and is made to end unsure of that.
    add_edits = Search._add_edits
    monkeypatch.setattr(Search, "_add_edits", lambda *arguments: add_edits(*arguments) and "no gain")
    scenario = twins(PLANTED, games=30)
    result = simcli.tune(scenario, max_edits=1, budget=1500, jobs=1)
    assert (result.exit_code, problems(result)) == (3, "")
    (note,) = (finding for finding in result.findings if finding.code == "search_stopped")
    assert note.level == "info" and "undecided" in note.message and "would settle it" in note.message


@pytest.mark.parametrize(("budget", "is_told"), [(100, True), (6000, False)])
def test_a_budget_that_leaves_numbers_untried_is_told(twins, budget, is_told):
    result = simcli.tune(twins(PLANTED), budget=budget, games=60, jobs=1)
    assert any(finding.code == "small_budget" for finding in result.findings) == is_told


def test_the_search_judges_neither_spare_cards_nor_edits_that_it_cannot_afford(twins, monkeypatch):
    scenario = twins(PLANTED, games=20)
    cards = yaml.safe_load(Path("pool.yaml").read_text())["cards"]
    cards = [card | {"abilities": [f"Bounty {n}" for n in range(1, 11)]} for card in cards]
    cards += [{"name": f"Spare {number}", "type": "animal", "power": 5} for number in range(50)]
    Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
    pools, apply = [], trials.apply_changes
    monkeypatch.setattr(
        trials, "apply_changes", lambda old, edits: pools.append(old.pool) or apply(old, edits)
    )
    result = simcli.tune(scenario, budget=2000, max_edits=1, jobs=1)
    assert {len(pool) for pool in pools} == {8}
    assert 1 < len(pools) < result["search"]["knobs"][0] / 2


@pytest.mark.parametrize("budget", [100, 600, 1500, 4000])
def test_the_culprit_is_edited_or_nothing_is(twins, budget):
    # Any of red's cards could be weakened until red is fair, and most in fewer steps than red 2.
    results = [simcli.tune(twins(PLANTED), budget=budget, seed=seed, games=40, jobs=1) for seed in range(3)]
    edited = [{path.split(".")[1] for path in result["edits"]["path"]} for result in results]
    assert all(cards <= {"red 2"} for cards in edited)
    if budget == 100:
        assert not any(edited) and "too small to tell which card" in results[0].summary[0]
    if budget == 4000:
        assert all(edited)


def test_a_card_that_is_too_weak_is_blamed_too(twins):
    scenario = twins({"red 6": {"power": 0}}, decks=("red", "blue", "green"))
    result = simcli.tune(scenario, budget=12_000, games=40, jobs=1)
    assert list(result["edits"]["path"]) == ["cards.red 6.power"]
