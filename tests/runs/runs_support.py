"""Jobs to play, and real processes to play them in."""

import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace

import psutil

from simcli.runs.jobs import PlayerSpec
from simcli.runs.planning import matchup_job
from tests.support import starter

GAME = "chaotic"
# Only a broken test waits this long; it is generous for the sake of loaded machines.
PATIENCE = 180

PACED_PLAYER = """
import os, time

class Paced:
    def choose(self, view, options):
        with open(os.path.join({folder!r}, f"played-{{os.getpid()}}"), "ab") as marks:
            marks.write(b".")
        if os.path.exists(os.path.join({folder!r}, "slow")):
            time.sleep(0.02)
        return max(options, key=lambda option: option.score)
"""


class Pace:
    """A designer's player that dawdles until told to hurry, and marks each decision by process.

    It lets a test act while a run is surely under way, at little cost in processor time.
    """

    def __init__(self, folder):
        self.folder = folder / "pace"
        self.folder.mkdir()
        (self.folder / "slow").touch()
        self.player = PlayerSpec("paced.py:Paced", PACED_PLAYER.format(folder=str(self.folder)))
        (self.folder / "paced.py").write_text(self.player.source)
        self.option = f"{self.folder / 'paced.py'}:Paced"

    def hurry(self):
        (self.folder / "slow").unlink()

    def processes(self):
        return {int(path.name.removeprefix("played-")) for path in self.folder.glob("played-*")}

    def decisions(self):
        return sum(path.stat().st_size for path in self.folder.glob("played-*"))


def job(games, pair=(0, 1), player=None, **changes):
    scenario = replace(starter(GAME), games=games)
    decks = list(scenario.decks)
    made = matchup_job(scenario, decks[pair[0]], decks[pair[1]])
    return replace(made, players=(player or made.players[0], made.players[1]), **changes)


def own_player(body):
    """A designer's player whose `choose` is this one line."""
    return PlayerSpec(
        "own.py:Own", f"import os\nclass Own:\n  def choose(self, view, options):\n    {body}\n"
    )


def wait_for(condition):
    give_up = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@contextmanager
def python(*arguments, **popen):
    """A Python process, which does not outlive the block."""
    command = [sys.executable, *map(str, arguments)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | popen
    with subprocess.Popen(command, text=True, start_new_session=True, **streams) as process:
        try:
            yield process
        finally:
            process.kill()


def output_of(*arguments, **popen):
    with python(*arguments, **popen) as process:
        out, err = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, err
    return out


def contents(path):
    return {
        file.relative_to(path).as_posix(): file.read_bytes() for file in path.rglob("*") if file.is_file()
    }
