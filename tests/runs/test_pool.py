"""Local workers, as real processes."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from simcli.inputs.errors import InputError
from simcli.runs import dispatch, tasks
from simcli.runs.runner import Runner
from tests.runs.runs_support import GAME, PATIENCE, Pace, job, output_of, own_player, wait_for
from tests.support import play_job


@pytest.fixture
def eager_pool(monkeypatch):
    monkeypatch.setattr(dispatch.Dispatcher, "_worth_sharing", lambda *_: True)


def children():
    return {child.pid for child in psutil.Process().children()}


def test_a_pool_gives_the_same_tallies_and_is_kept_between_calls(eager_pool, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_GAMES_IN_CHUNK", 7)
    jobs = [job(40, keep_winners=True), job(3, (0, 2)), job(25, (1, 2), detail=False)]
    others = children()
    with Runner(workers=2) as runner:
        assert runner.play(jobs, "") == [play_job(each) for each in jobs]
        workers = children() - others
        assert runner.play([job(20)], "") == [play_job(job(20))]
        assert len(workers) == 2
        assert children() - others == workers
    assert children() <= others


def test_a_killed_worker_changes_nothing(tmp_path):
    pace = Pace(tmp_path)
    paced = job(40, player=pace.player, keep_winners=True)
    with ThreadPoolExecutor(1) as thread, Runner(workers=2) as runner:
        playing = thread.submit(runner.play, [paced], "")
        workers = wait_for(lambda: pace.processes() & children())
        psutil.Process(workers.pop()).kill()
        pace.hurry()
        assert playing.result(PATIENCE) == [play_job(paced)]
        assert runner.games_played == 40


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_worker_leaves_ctrl_c_to_its_parent(eager_pool, capfd):
    with Runner(workers=2) as runner:
        runner.play([job(1, player=own_player("os.kill(os.getpid(), 2); return options[0]"))], "")
    assert capfd.readouterr().err == ""


def test_games_that_always_kill_their_worker_are_an_error(eager_pool, monkeypatch):
    monkeypatch.setattr(dispatch, "MOST_LOSSES", 2)
    with pytest.raises(InputError, match="Workers died 2 times"), Runner(workers=2) as runner:
        runner.play([job(1, player=own_player("os._exit(1)"))], "")


def test_a_players_failure_reaches_the_caller_as_it_is(eager_pool):
    failing = job(1, player=own_player("return 1 / 0"))
    with pytest.raises(InputError, match="ZeroDivisionError") as here:
        play_job(failing)
    with pytest.raises(InputError) as there, Runner(workers=2) as runner:
        runner.play([failing], "")
    assert there.value.faults == here.value.faults


def test_what_a_player_writes_cannot_garble_a_workers_reply(eager_pool):
    noisy = job(2, player=own_player("os.write(1, b'noise'); return options[0]"))
    with Runner(workers=2) as runner:
        assert runner.play([noisy], "") == [play_job(noisy)]


def test_a_script_needs_no_main_guard_and_its_folder_shadows_nothing(tmp_path):
    pace = Pace(tmp_path)
    (tmp_path / "script.py").write_text(
        f"import os, simcli\nprint(os.getpid())\n"
        f"simcli.simulate({GAME!r}, games=4, jobs=2, player={pace.option!r})\n"
    )
    (tmp_path / "work").mkdir()
    (tmp_path / "work" / "pickle.py").write_text("raise SystemExit('not the standard library')")
    [script] = output_of(tmp_path / "script.py", cwd=tmp_path / "work").split()
    assert pace.processes() - {int(script), os.getpid()}


def test_a_worker_imports_nothing_heavy(eager_pool):
    heavy = ("pandas", "numpy", "matplotlib", "scipy", "pydantic", "pyarrow", "lark", "click")
    checking = own_player(f"import sys; assert not sys.modules.keys() & set({heavy}); return options[0]")
    with Runner(workers=2) as runner:
        assert runner.play([job(1, player=checking)], "")[0].games == 1
