"""A real Dask cluster, started here on loopback."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest

import simcli
from simcli.inputs.errors import InputError
from simcli.runs import cluster, tasks
from simcli.runs.runner import Runner
from tests.runs.runs_support import GAME, PATIENCE, Pace, job, own_player, python, wait_for
from tests.support import play_job

distributed = pytest.importorskip("distributed")

ON_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
UNHEARD = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Dask:
    def __init__(self, folder, stack, prelude="pass"):
        self.folder = folder
        arguments = ("--port", 0, "--scheduler-file", folder / "scheduler.json", *ON_LOOPBACK)
        code = f"{prelude}\nfrom distributed.cli.dask_scheduler import main; main()"
        self.scheduler = stack.enter_context(python("-c", code, *arguments, cwd=folder, **UNHEARD))
        self.address = wait_for(self._written_address)

    def _written_address(self):
        with suppress(OSError, ValueError):
            return json.loads((self.folder / "scheduler.json").read_text())["address"]

    def workers(self):
        with distributed.Client(self.address, timeout=PATIENCE, set_as_default=False) as client:
            return len(client.nthreads())

    @contextmanager
    def worker(self, prelude="pass"):
        code = f"{prelude}\nfrom distributed.cli.dask_worker import main; main()"
        options = ("--nthreads", 1, "--no-nanny", "--local-directory", self.folder, *ON_LOOPBACK)
        before = self.workers()
        with python("-c", code, self.address, *options, cwd=self.folder, **UNHEARD) as process:
            wait_for(lambda: self.workers() > before)
            yield process
        if self.scheduler.poll() is None:
            wait_for(lambda: self.workers() == before)


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with ExitStack() as stack:
        started = Dask(tmp_path_factory.mktemp("dask"), stack)
        stack.enter_context(started.worker())
        yield started


@pytest.fixture(autouse=True)
def patient_client(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", PATIENCE)


def test_a_cluster_gives_the_local_result_exactly(dask, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_GAMES_IN_CHUNK", 11)
    here = simcli.matchups(GAME, games=25, jobs=1)
    monkeypatch.setattr("simcli.runs.dispatch.play_chunk", None)
    there = simcli.matchups(GAME, games=25, cluster=dask.address)
    assert {name: table.to_csv() for name, table in there.tables.items()} == {
        name: table.to_csv() for name, table in here.tables.items()
    }


def test_a_worker_killed_part_way_changes_nothing(dask, tmp_path):
    pace = Pace(tmp_path)
    paced = job(40, player=pace.player, keep_winners=True)
    with dask.worker() as doomed, ThreadPoolExecutor(1) as thread, Runner(cluster=dask.address) as runner:
        playing = thread.submit(runner.play, [paced], "")
        wait_for(lambda: doomed.pid in pace.processes())
        doomed.kill()
        pace.hurry()
        assert playing.result(PATIENCE) == [play_job(paced)]
        assert runner.games_played == 40


def test_a_players_failure_reaches_the_caller(dask):
    with pytest.raises(InputError, match="ZeroDivisionError"), Runner(cluster=dask.address) as runner:
        runner.play([job(1, player=own_player("return 1 / 0"))], "")


def test_a_worker_of_another_version_is_refused_at_the_start_or_when_it_joins(dask, monkeypatch):
    monkeypatch.setattr(cluster, "RECOUNT_SECONDS", 0)
    older = "import simcli._version; simcli._version.VERSION = '0.0.0'"
    with Runner(cluster=dask.address) as begun, dask.worker(older):
        with pytest.raises(InputError, match=r"has engine version 0\.0\.0"), Runner(cluster=dask.address):
            pass
        with pytest.raises(InputError, match=r"engine version for .* is 0\.0\.0"):
            begun.play([job(5000)], "")


def test_a_cluster_with_no_worker_or_that_loses_its_scheduler_is_an_error(tmp_path, monkeypatch, caplog):
    pace = Pace(tmp_path)
    with ExitStack() as stack:
        own = Dask(tmp_path, stack)
        with monkeypatch.context() as patch:
            patch.setattr(cluster, "EMPTY_SECONDS", 0)
            with pytest.raises(InputError, match="dask worker"), Runner(cluster=own.address):
                pass
        stack.enter_context(own.worker())
        monkeypatch.setattr(cluster, "CONNECT_SECONDS", 5)
        with ThreadPoolExecutor(1) as thread, Runner(cluster=own.address) as runner:
            playing = thread.submit(runner.play, [job(1000, player=pace.player)], "")
            wait_for(pace.processes)
            own.scheduler.kill()
            with pytest.raises(InputError, match="scheduler is running"):
                playing.result(PATIENCE)
    assert not [record for record in caplog.records if record.exc_info and record.name != "asyncio"]


def test_a_scheduler_with_another_dask_is_named_as_the_cause(tmp_path):
    older = """import distributed
distributed.Scheduler.versions = lambda self: {"packages": {"distributed": "2020.1"}}
distributed.Scheduler.get_ncores = lambda self, an_argument_of_its_day: {}"""
    with ExitStack() as stack:
        own = Dask(tmp_path, stack, older)
        with pytest.raises(InputError, match=r"the scheduler has 2020\.1"), Runner(cluster=own.address):
            pass


@pytest.mark.parametrize("listening", [False, True])
def test_a_scheduler_that_does_not_answer_is_a_clear_error(monkeypatch, listening):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) if listening else socket.socket() as port:
        if not listening:
            port.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{port.getsockname()[1]}"
        with pytest.raises(InputError, match=f"No Dask scheduler answers at '{address}'"):
            simcli.simulate(GAME, cluster=address)


@pytest.mark.parametrize("address", ["", " ", "tcp://127.0.0.1:port", "pigeon://127.0.0.1:1"])
def test_what_is_no_address_is_a_clear_error(address):
    with pytest.raises(InputError, match="--cluster"), Runner(cluster=address):
        pass


def test_without_dask_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="`cluster` extra"), Runner(cluster="tcp://127.0.0.1:1"):
        pass
