"""What a shell script relies on."""

import json
import os
import shlex
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from simcli.cli.main import cli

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
