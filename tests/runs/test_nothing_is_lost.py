"""Every command that takes --out is interrupted, killed, cut short, edited and resumed.

A new command fails here until ARGUMENTS has a small run of it.
"""

import multiprocessing
import os
import shutil
import signal
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from simcli.cli.main import cli
from simcli.report import saving
from simcli.runs import dispatch

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and POSIX signals")

# They run beside game.yaml (the example game, with the decks low and high) and patch.yaml.
ARGUMENTS = {
    "simulate": "game.yaml --keep-games",
    "matchups": "game.yaml",
    "replay": "game.yaml low high",
    "impact": "game.yaml low",
    "compare": "game.yaml --change patch.yaml",
    "sweep": "game.yaml --vary rules.hand_size=2,3",
    "skill": "game.yaml --games 4",
    "tune": "game.yaml --budget 300 --max-edits 1 --write proposed.yaml",
    "build": "game.yaml --budget 3000 --against high --write proposed.txt",
    "build --rounds": "game.yaml --rounds 1 --budget 3000 --write proposed",
    "rate": "game.yaml --games 20 --only pool.yaml",
    "check": "game.yaml",
    "apply": "game.yaml patch.yaml",
    "report": "game.yaml --games 8",
    "bench": "game.yaml --games 40",
}
# Their results hold times, and so differ from run to run.
TIMED = {"bench"}
LOW, HIGH = [(4, 3), (5, 3), (6, 3), (7, 1)], [(6, 3), (7, 3), (8, 3), (9, 1)]


def flags(command):
    return {flag for parameter in cli.get_command(None, command.split()[0]).params for flag in parameter.opts}


def results():
    """All that a designer can see in this folder and below it."""
    files = (path for path in Path().rglob("*") if path.is_file() and ".simcli" not in path.parts)
    return {path.as_posix(): path.read_bytes() for path in files}


class Command:
    """Runs in this process, and can be sent a signal after so many games, or so many files moved."""

    def __init__(self, name, monkeypatch):
        self.words = [name.split()[0], *ARGUMENTS[name].split(), "--out", "run"]
        self.words += ["--jobs", "1"] * ("--jobs" in flags(name))
        self.done, self.stop = {}, None
        play, move = dispatch.play_chunk, os.replace

        def play_chunk(chunk):
            self.reach("games", sum(job.games for job in chunk.jobs))
            return play(chunk)

        def replace(source, target):
            if Path(target).resolve().is_relative_to(Path("run").resolve()):
                self.reach("files", 1)
            move(source, target)

        monkeypatch.setattr(dispatch, "play_chunk", play_chunk)
        monkeypatch.setattr(os, "replace", replace)
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)
        monkeypatch.setattr("simcli.runs.runner.SAVE_SECONDS", 0)
        # Drawing would take most of the time, and a picture is saved as any other file is.
        monkeypatch.setattr(saving, "PLOTTED", ())
        monkeypatch.setattr("simcli.api.report.report_files", lambda result: {"report.html": b"page"})

    def reach(self, what, more):
        if self.stop and self.stop[0] == what and self.done[what] >= self.stop[1]:
            sent, self.stop = self.stop[2], None
            signal.raise_signal(sent)
        self.done[what] += more

    def run(self, *options, stop=None):
        self.done, self.stop = {"games": 0, "files": 0}, stop
        # A shell starts its background jobs with Ctrl-C ignored, and the tests may be one.
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            ran = CliRunner().invoke(cli, [*self.words, *options])
        finally:
            signal.signal(signal.SIGINT, handler)
        assert "Traceback" not in ran.output
        return ran

    def interrupt(self, what, count, *options):
        assert self.run(*options, stop=(what, count, signal.SIGINT)).exit_code == 130

    def kill(self, what, count, *options):
        stop = {"stop": (what, count, signal.SIGKILL)}
        child = multiprocessing.get_context("fork").Process(target=self.run, args=options, kwargs=stop)
        child.start()
        child.join()
        assert child.exitcode == -signal.SIGKILL


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize(
    "name",
    [
        name
        for name in {**dict.fromkeys(cli.list_commands(click.Context(cli))), **ARGUMENTS}
        if "--out" in flags(name)
    ],
)
def test_nothing_is_lost(name, tricks, tmp_path_factory, monkeypatch):
    assert name in ARGUMENTS, f"{name} takes --out: add a small run of it to ARGUMENTS"
    tricks(low=LOW, high=HIGH)
    Path("patch.yaml").write_text("cards: {Power 9: {power: 3}}")
    fresh = shutil.copytree(".", tmp_path_factory.mktemp("fresh"), dirs_exist_ok=True)
    inputs = results()
    command = Command(name, monkeypatch)
    exit_code = command.run().exit_code
    assert exit_code in (0, 1, 3)
    finished, games = results(), command.done["games"]
    monkeypatch.setattr("simcli.runs.tasks.MOST_GAMES_IN_CHUNK", games // 8)
    resumes = "--resume" in flags(name)
    again = ["--resume"] if resumes else []

    def is_finished():
        found = results()
        return found.keys() >= finished.keys() if name in TIMED else found.items() >= finished.items()

    # An edit survives all but --force.
    edited = max(Path(path) for path in finished if path.startswith("run/") and not path.endswith(".gz"))
    edited.write_bytes(note := edited.read_bytes() + b"# my note\n")
    for options in {(), tuple(again)}:
        refused = command.run(*options)
        assert refused.exit_code == 2 and "--force" in refused.stderr and not command.done["games"]
        assert results() == finished | {edited.as_posix(): note}
    assert command.run("--force", *again).exit_code == exit_code
    assert is_finished() and edited.read_bytes() != note

    # Another run, stopped while it plays or while its files move, replaces nothing.
    before = results()
    other = ["--force", *(["--seed", "2"] if "--seed" in flags(name) else [])]
    if games:
        command.interrupt("games", games // 4, *other)
        assert results().items() >= before.items()
        command.kill("games", games // 4, *other, *again)
        assert results().items() >= before.items()
    command.interrupt("files", 2, *other, *again)
    kept = {path: content for path, content in before.items() if not path.startswith("proposed")}
    assert results().items() >= kept.items()

    # Stopped in every way in turn, a first run still ends as one that never stopped.
    monkeypatch.chdir(fresh)
    if games and resumes:
        command.interrupt("games", games // 4)
        assert os.listdir("run") == [".simcli"]
        command.kill("games", games // 4, "--resume")
        checkpoint = Path("run/.simcli/checkpoint.sqlite")
        whole = checkpoint.read_bytes()
        for cut in (1, 2000, len(whole) // 2):
            checkpoint.write_bytes(whole[:-cut])
            refused = command.run("--resume")
            assert refused.exit_code == 2 and "checkpoint is damaged" in refused.stderr
        checkpoint.write_bytes(whole)
    command.kill("files", 2, *again)
    assert results().items() >= inputs.items()
    assert command.run(*(again or ["--force"])).exit_code == exit_code
    assert is_finished() and not (resumes and command.done["games"])
