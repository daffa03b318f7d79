"""A fifth game, installed as its author would install it, with no change to simcli."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import simcli
from tests.conftest import EXAMPLE_GAME

COMMANDS = {
    "games": "tricks",
    "init": "tricks copy",
    "validate": "tricks",
    "simulate": "tricks --games 20",
    "matchups": "tricks --games 20",
    "replay": "tricks pack swarm --explain",
    "impact": "tricks --games 20",
    "compare": "tricks --change cards.Fox.power=7 --games 20",
    "sweep": "tricks --vary rules.hand_size=1..3 --games 20",
    "skill": "tricks --games 4",
    "tune": "tricks --budget 3000 --games 100",
    "build": "tricks --budget 3000 --games 100",
    "rate": "tricks --games 100",
    "apply": "copy/scenario.yaml fox.yaml --out tricks-patched",
    "check": "tricks --games 20",
    "report": "tricks --games 8",
    "bench": "tricks --games 20",
}
SCRIPT = """
import json, sys
from click.testing import CliRunner
from simcli.cli.main import cli
results = {name: CliRunner().invoke(cli, f"{name} {rest}") for name, rest in json.loads(sys.argv[1]).items()}
print(json.dumps({name: (result.exit_code, result.output) for name, result in results.items()}))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outside")
    shutil.copytree(EXAMPLE_GAME, folder / "source")
    (folder / "fox.yaml").write_text("cards: {Fox: {power: 7}}")

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(folder / "site")}
        return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment, text=True)

    run(
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-index",
        "--no-build-isolation",
        "--target",
        "site",
        "./source",
    )
    return run


def test_the_conformance_suite_passes(python):
    assert "tricks conforms over 30 setups" in python("-m", "simcli.conformance", "tricks", "--setups", "30")


def test_every_command_works(python):
    assert set(COMMANDS) == set(simcli._COMMANDS)
    for name, (exit_code, output) in json.loads(python("-c", SCRIPT, json.dumps(COMMANDS))).items():
        # Targets that are missed or undecided have exit codes of their own.
        assert exit_code in ((0, 1, 3) if name in ("check", "tune") else (0,)), output
        assert "tricks" in output.lower(), output
