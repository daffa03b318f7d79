"""Whole commands that are interrupted or killed."""

import os
import signal
import sqlite3
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

import simcli
from tests.runs.runs_support import GAME, PATIENCE, Pace, contents, is_running, python, wait_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

# A shell starts its background jobs with Ctrl-C ignored, and the tests may be one.
SIMCLI = (
    "-c",
    "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    "from simcli.cli.main import main; main()",
)


def has_progress(run):
    address = f"{(run / '.simcli' / 'checkpoint.sqlite').as_uri()}?mode=ro"
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute("SELECT COUNT(*) FROM tallies").fetchone()[0] > 0
    return False


def busy_workers(process, pace):
    wait_for(lambda: len(pace.processes() - {process.pid}) == 2 or process.poll() is not None)
    assert process.poll() is None, process.stderr.read()
    return psutil.Process(process.pid).children(recursive=True)


def two_seconds():
    """Stretched by as much as other programs are crowding this one."""
    return 2 * max(1, os.getloadavg()[0] / os.cpu_count())


def test_ctrl_c_stops_within_two_seconds_and_leaves_no_process(tmp_path):
    pace = Pace(tmp_path)
    with python(*SIMCLI, "simulate", GAME, "--games", 10**6, "--jobs", 2, "--player", pace.option) as process:
        workers = busy_workers(process, pace)
        pressed = time.monotonic()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
        assert time.monotonic() - pressed < two_seconds()
    assert (process.returncode, out, err.strip()) == (130, "", "Interrupted.")
    assert len(workers) == 2
    assert not any(map(is_running, workers))


def test_ctrl_c_reaches_the_middle_of_a_long_search(tmp_path):
    options = ("--games", 1000, "--jobs", 1, "--player", "search:100000", "--out", tmp_path / "run")
    with python(*SIMCLI, "simulate", GAME, *options) as process:
        wait_for((tmp_path / "run" / ".simcli" / "checkpoint.sqlite").exists)
        watched = psutil.Process(process.pid)
        began = watched.cpu_times().user
        wait_for(lambda: watched.cpu_times().user > began + 0.3)
        pressed = time.monotonic()
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert time.monotonic() - pressed < two_seconds()


def test_a_run_that_is_killed_and_resumed_equals_one_that_never_stopped(tmp_path):
    pace = Pace(tmp_path)
    run = tmp_path / "killed"
    options = {"games": 60, "player": pace.option, "keep_games": True, "jobs": 1}
    words = ("--games", 60, "--player", pace.option, "--keep-games", "--jobs", 2, "--out", run)
    with python(*SIMCLI, "simulate", GAME, *words) as process:
        workers = busy_workers(process, pace)
        wait_for(lambda: has_progress(run))
        with pytest.raises(simcli.InputError, match="Another run"):
            simcli.simulate(GAME, out=run, resume=True, **options)
        process.kill()
    wait_for(lambda: not any(map(is_running, workers)))
    assert not (run / "result.json").exists()
    pace.hurry()

    with pytest.raises(simcli.InputError, match="other inputs"):
        simcli.simulate(GAME, out=run, resume=True, seed=12345, **options)
    before = pace.decisions()
    simcli.simulate(GAME, out=run, resume=True, **options)
    resumed = pace.decisions()
    simcli.simulate(GAME, out=tmp_path / "whole", **options)
    assert contents(run) == contents(tmp_path / "whole")
    assert 0 < resumed - before < pace.decisions() - resumed
