"""What a shell script relies on."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.cli.patterns import expanded

WEAK, STRONG = [(0, 3), (1, 3), (2, 3), (3, 1)], [(10, 3), (11, 3), (12, 3), (13, 1)]
SIMCLI = [sys.executable, "-m", "simcli"]


def test_a_closed_pipe_is_quiet_and_keeps_the_verdicts_exit_code(tricks):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*SIMCLI, "check", tricks(weak=WEAK, strong=STRONG)], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("words", "exit_code"), [("init tricks", 0), ("--help", 0), ("chek", 2), ("games x", 2)]
)
def test_a_pipe_that_takes_both_streams_may_close_too(tricks, words, exit_code):
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run([*SIMCLI, *words.split()], stdout=writer, stderr=writer).returncode == exit_code
    os.close(writer)


def test_closed_streams_change_neither_the_result_nor_the_saved_run(tricks):
    Path("bot.py").write_text("class B:\n  def choose(self, view, options):\n    print(1); return options[0]")
    words = f"check {tricks(one=WEAK, other=WEAK)} --games 4 --player bot.py:B --format csv --out run"
    done = subprocess.run(f"{shlex.join(SIMCLI)} {words} <&- 2>&-", shell=True, stdout=subprocess.PIPE)
    assert (done.returncode, done.stdout) == (3, Path("run/checks.csv").read_bytes())


def test_on_windows_an_arguments_pattern_is_expanded_and_an_options_is_left_whole(tricks):
    tricks(one=WEAK, other=WEAK)
    words = ["game.yaml", "--force", "*.txt", "--decks", "*.txt", "no*ne"]
    found = list(expanded(cli.get_command(None, "matchups"), words))
    assert found == ["game.yaml", "--force", "one.txt", "other.txt", "--decks", "*.txt", "no*ne"]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_no_color_is_set(tricks, no_color, coloured):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [*SIMCLI, "check", tricks(weak=WEAK, strong=STRONG), "--quiet"]
    with subprocess.Popen(
        command, stdout=terminal, env={**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    ):
        os.close(terminal)
        shown = b""
        while b"Checks" not in shown:
            shown += os.read(screen, 65536)
    os.close(screen)
    assert (b"\x1b[" in shown) == coloured


def test_standard_output_holds_the_result_alone(tricks):
    done = CliRunner().invoke(
        cli, ["check", tricks(one=WEAK, other=WEAK), "--format", "json", "--out", "run"]
    )
    assert done.exit_code == 3 and "Saved in run" in done.stderr
    assert {row["verdict"] for row in json.loads(done.stdout)["tables"]["checks"]} == {"undecided"}


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("che", "plain,check"),
        ("check apo", "plain,apocalith"),
        ("report x --base", "plain,--baseline"),
        ("check my", "file,my"),
    ],
)
def test_completion(typed, offered):
    shell = {
        "_SIMCLI_COMPLETE": "bash_complete",
        "COMP_WORDS": f"simcli {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    assert CliRunner().invoke(cli, prog_name="simcli", env=shell).stdout.split() == [offered]


@pytest.mark.parametrize("name", cli.list_commands(click.Context(cli)))
def test_every_commands_help_has_an_example_that_parses(name):
    lines = CliRunner().invoke(cli, [name, "--help"], prog_name="simcli").stdout.splitlines()
    examples = [shlex.split(line) for line in lines if line.strip().startswith(f"simcli {name}")]
    assert examples
    for words in examples:
        arguments = words[2 : min(map(words.index, {"|", ">"} & set(words)), default=None)]
        assert cli.get_command(None, name).make_context(name, arguments).params


def test_the_help_has_each_command_under_one_question():
    sections = CliRunner().invoke(cli, ["--help"]).stdout.split("\n\n")
    asked = [section.splitlines() for section in sections if re.match(r"\S.*\?\n", section)]
    assert sorted(line.split()[0] for lines in asked for line in lines[1:]) == sorted(simcli._COMMANDS)


def test_bad_input_is_refused_without_the_slow_libraries(tmp_path):
    script = """
import sys, simcli
for name in simcli._COMMANDS:
    getattr(simcli, name)
try:
    simcli.report("duel", set="cards.Nobody.cost=1")
except simcli.InputError:
    print("refused", *{"pandas", "matplotlib", "scipy"} & set(sys.modules))
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.split() == ["refused"], "pandas must come from simcli.analysis.frames"
