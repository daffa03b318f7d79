"""Every command that simcli suggests runs as printed."""

import shlex

import pytest
from click.testing import CliRunner

from simcli.analysis import invocation
from simcli.cli.main import cli

WEAK, STRONG = [(0, 3), (1, 3), (2, 3), (3, 1)], [(10, 3), (11, 3), (12, 3), (13, 1)]


@pytest.mark.parametrize(
    ("command", "suggests"),
    [
        ("matchups game.yaml --player=-old=random", "-- game.yaml -old"),
        ("matchups game.yaml", "-- game.yaml --older"),
        ("check game.yaml --first=-old", "-- game.yaml -old"),
        ("validate -- game.yaml -old --older", "-- game.yaml -old --older"),
        ("init -- tricks -copy", "-- -copy/scenario.yaml"),
        # Options about a deck's file cannot go with a command that does not load it.
        (
            "matchups --player new=random --first new --set 'decks.new.Power 0=3' -- game.yaml new.txt -old",
            "rules",
        ),
        ("matchups game.yaml new.txt newer.txt", "--decks newer.txt"),
        ("matchups game.yaml new.txt newer.txt --player=-old=random", "game.yaml newer.txt"),
        ("simulate game.yaml --seed 3 --player random --set 'cards.Power 0.text=Flies.'", "simcli validate"),
    ],
)
def test_a_suggestion_runs(tricks, command, suggests):
    tricks(new=WEAK, newer=STRONG)
    tricks(**{"-old": STRONG, "--older": WEAK})
    printed = CliRunner().invoke(cli, command).output.splitlines()
    suggested = {line.strip() for line in printed if line.startswith("  simcli ")}
    assert any(suggests in line for line in suggested), printed
    for line in suggested:
        name, *words = shlex.split(line)[1:]
        few = [] if name == "validate" else ["--games", "2"]
        ran = CliRunner().invoke(cli, [name, *few, *words])
        assert ran.exit_code in (0, 1, 3), (line, ran.output)


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("g\\scenario.yaml", "g\\scenario.yaml"),
        ("cards.Iron Mole.cost=2", '"cards.Iron Mole.cost=2"'),
        ("R&D", '"R&D"'),
        ("a,b", '"a,b"'),
        ("my decks\\", '"my decks\\\\"'),
        ('summon "Imp"', '"summon ""Imp"""'),
    ],
)
def test_windows_gets_its_own_quotes(monkeypatch, word, written):
    with monkeypatch.context() as patch:
        patch.setattr(invocation.sys, "platform", "win32")
        line = invocation.command_line("validate", ["x"], ["--set", word])
    assert line == f"simcli validate x --set {written}"
