"""The slips of a first try with one's own files, and what is said of each."""

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.inputs.loading import load_scenario
from tests.inputs.inputs_support import DECK, SMALL, changed, inspect, refusal, said, separated, write


def sheet(header, cell, more=""):
    rows = f"Ox,attacker,4,2,,See the card\nFox,attacker,3,1,,{cell}\n"
    return write("pool.csv", f"name,type,max_charge,recharge,{more or 'Rules text'},{header}\n{rows}")


@pytest.mark.parametrize("header", ["Effect", "Script", "Code"])
@pytest.mark.parametrize("cell", ["Devour", "On build: draw 1", "Frenzy if alert; Devour"])
def test_abilities_under_an_ignored_header_are_a_warning(header, cell):
    (warning,) = inspect(sheet(header, cell)).warnings
    assert warning.where == "pool.csv:3"
    assert f"columns: {{{header}: abilities}}" in warning.message


@pytest.mark.parametrize("cell", ["Devourer of worlds", "Devour them all!", "On building sites"])
def test_prose_that_starts_like_an_ability_is_no_warning(cell):
    assert not inspect(sheet("Lore", cell)).warnings


def test_no_warning_once_the_designer_has_said_where_the_abilities_are():
    assert not inspect(sheet("Old", "Devour", more="abilities")).warnings
    write("s.yaml", f"game: apocalith\ncards: [{sheet('Old', 'Devour')}]\ncolumns: {{Old: ignore}}\n")
    assert not load_scenario("s.yaml").warnings


@pytest.mark.parametrize(
    ("word", "guess"), [("gian", "gain"), ("amage", "damage"), ("pain", ""), ("deal", "")]
)
def test_a_guess_is_a_slip_of_the_fingers_and_not_a_word_that_rhymes(word, guess):
    errors = said(inspect(write("p.csv", separated(changed(2, "abilities", f"on play: {word} 3")))).errors)
    assert (f"Did you mean '{guess}'" in errors) if guess else ("Did you mean" not in errors)
    assert "What fits" in errors


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("rules:\nvalley: 40", "belongs under 'rules:'"),
        ("deck_win_rate: [0.4, 0.6]", "belongs under 'targets:'"),
        ("rules:\n  columns:\n    ATK: power", "start of its line"),
        ("targets:\n  games: 5", "start of its line"),
        ("rules:\n  valley: 40  # c\n  # x: 1\n   start_hand: 3", "indented by 3 and line 3 by 2"),
        ("rules:\n   valley: 40\n  start_hand: 3", "indented by 2 and line 3 by 3"),
        ("rules:\n  valley: 40\n   start_hand: 3", "indented by 3 and line 3 by 2"),
        ("rules:\n  valley: 40\n  start_hand: a: b", "single quotes"),
    ],
)
def test_a_key_at_the_wrong_depth_is_told_where_to_go(lines, advice):
    assert advice in refusal(load_scenario, write("s.yaml", f"game: apocalith\n{lines}\n"))


def test_an_option_that_the_shell_split_is_told_to_use_quotes():
    assert "in quotes" in refusal(simcli.impact, "apocalith", "Rat.cost=2")


@pytest.mark.parametrize("command", ["validate", "simulate"])
def test_one_fault_is_one_error_line(command):
    pool = write("p.csv", separated(changed(2, "abilities", "on play: gian 3")))
    errors = CliRunner().invoke(cli, [command, "apocalith", "--cards", pool]).stderr
    assert (errors.count("Error: "), errors.count("Hint: ")) == (1, 1)


@pytest.mark.parametrize("allowed", [False, True])
def test_an_unreadable_ability_is_refused_or_left_unplayed_and_never_both(allowed):
    pool = write("p.csv", separated(changed(2, "abilities", "on play: gian 3")))
    files = ["--cards", pool, "--decks", write("mine.txt", DECK), "--set", SMALL]
    shown = CliRunner().invoke(cli, ["validate", "apocalith", *files, *["--allow-unmodelled"] * allowed])
    output = " ".join(shown.output.split())
    assert ("Error: " in output, "play without this" in output, "are unmodelled" in output) == (
        not allowed,
        allowed,
        allowed,
    )
