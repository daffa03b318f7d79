import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import simcli
from simcli.kernel.registry import game_names

needs_binaries = pytest.mark.skipif(not simcli.COMPILED, reason="the engines are not compiled")


def python(*arguments, cwd=None, pure=""):
    environment = {**os.environ, "SIMCLI_PURE": pure}
    return subprocess.check_output([sys.executable, *arguments], env=environment, cwd=cwd, text=True)


@needs_binaries
@pytest.mark.parametrize("game", game_names())
def test_compiled_and_plain_engines_give_the_same_result(game):
    script = f"""
import simcli
from simcli.report.data_formats import json_text
print(simcli.COMPILED)
for player, games in ("heuristic", 20), ("random", 2):
    print(json_text(simcli.matchups({game!r}, games=games, player=player, jobs=1)))
print(json_text(simcli.simulate({game!r}, games=2, player="search:4", jobs=1)))
if {game!r} == "chaotic":
    print(json_text(simcli.matchups({game!r}, games=10, player="practised:200", jobs=1)))
"""
    compiled, plain = (python("-c", script, pure=pure).split("\n", 1) for pure in ("", "1"))
    assert (compiled[0], plain[0]) == ("True", "False")
    assert compiled[1] == plain[1]


@needs_binaries
def test_a_stale_binary_never_loads(tmp_path):
    shutil.copytree(Path(simcli.__file__).parent, tmp_path / "simcli")
    probe = [
        "-c",
        "import simcli.kernel.engine.play as play; print(play.__file__.endswith('.py'), play.LONGEST_TURN)",
    ]
    assert python(*probe, cwd=tmp_path).startswith("False")
    with open(tmp_path / "simcli/kernel/engine/play.py", "a") as source:
        source.write("LONGEST_TURN = 7\n")
    assert python(*probe, cwd=tmp_path) == "True 7\n"


def test_the_version_says_which_engines_run():
    assert "plain Python" in python("-m", "simcli", "--version", pure="1")


def test_help_imports_no_heavy_library():
    imported = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "simcli", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    assert "simcli.cli.options" in imported.stderr
    for library in ("pandas", "matplotlib", "scipy", "pydantic", "numpy"):
        assert library not in imported.stderr
