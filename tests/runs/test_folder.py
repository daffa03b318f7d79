import errno
import json
import os
import shutil
import zlib

import pytest

from simcli.inputs.errors import InputError
from simcli.runs.folder import RunFolder
from simcli.runs.runner import Runner
from tests.runs.runs_support import contents, job

FIRST = {"result.json": b"first", "cards.csv": b"a,b", "plots/length.png": b"old picture"}


def folder(path, identity="one", force=False, resume=False, replace=False):
    return RunFolder(path, force=force, resume=resume, identity=identity, replace=replace)


def publish(path, files, **options):
    with folder(path, **options) as run:
        run.publish(files)


def interrupt(path, **options):
    with pytest.raises(KeyboardInterrupt), folder(path, **options) as run:
        run.checkpoint.put_tally("job", b"progress")
        run.checkpoint.commit()
        raise KeyboardInterrupt


def refusal(path, **options):
    with pytest.raises(InputError) as caught, folder(path, **options):
        pass
    return str(caught.value)


def test_a_finished_run_leaves_its_files_and_no_checkpoint_or_lock(tmp_path):
    publish(tmp_path / "new" / "run", FIRST)
    found = contents(tmp_path / "new" / "run")
    assert found.keys() == {*FIRST, "tallies.jsonl.gz", ".simcli/files.json"}
    assert FIRST.items() <= found.items()


def test_a_run_that_fails_before_any_progress_leaves_nothing(tmp_path):
    with pytest.raises(InputError, match="bad deck"), folder(tmp_path / "new" / "run"):
        raise InputError("bad deck")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({}, "--force"),
        ({"identity": "two"}, "--force"),
        ({"identity": "two", "resume": True}, "other inputs"),
    ],
)
def test_results_are_not_replaced_without_force(tmp_path, options, advice):
    publish(tmp_path, FIRST)
    before = contents(tmp_path)
    assert advice in refusal(tmp_path, **options)
    assert contents(tmp_path) == before


def test_force_replaces_results_and_removes_only_its_own_stale_files(tmp_path):
    publish(tmp_path, FIRST | {"edited.csv": b"ours", "more/gone.csv": b"ours"})
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "plots" / "sketch.png").write_text("mine")
    (tmp_path / "edited.csv").write_text("mine")
    publish(tmp_path, {"result.json": b"second"}, identity="two", force=True)
    found = contents(tmp_path)
    del found["tallies.jsonl.gz"], found[".simcli/files.json"]
    mine = dict.fromkeys(["notes.txt", "plots/sketch.png", "edited.csv"], b"mine")
    assert found == {"result.json": b"second", **mine}
    assert not (tmp_path / "more").exists()


def test_anothers_result_file_is_refused_at_once_even_with_force(tmp_path):
    (tmp_path / "result.json").write_text("mine")
    assert "result.json" in refusal(tmp_path, force=True)
    assert contents(tmp_path) == {"result.json": b"mine"}


@pytest.mark.parametrize("name", ["cards.csv", "plots"])
def test_anothers_file_is_never_overwritten_and_the_games_are_kept(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with (
        pytest.raises(InputError, match=f"{name}: simcli did not write"),
        folder(tmp_path, force=True) as run,
    ):
        run.checkpoint.put_tally("job", b"progress")
        run.publish(FIRST)
    assert (tmp_path / name).read_text() == "mine"
    assert not (tmp_path / "result.json").exists()
    with folder(tmp_path, resume=True) as run:
        assert run.checkpoint.tally("job") == b"progress"


def test_a_record_cannot_claim_files_outside_the_folder(tmp_path):
    publish(tmp_path / "run", FIRST)
    (tmp_path / "outside").write_bytes(FIRST["cards.csv"])
    path = tmp_path / "run" / ".simcli" / "files.json"
    record = json.loads(path.read_text())
    record["files"]["../outside"] = record["files"]["cards.csv"]
    path.write_text(json.dumps(record))
    publish(tmp_path / "run", {"result.json": b"second"}, force=True)
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize("writes_that_fit", range(5))
def test_a_full_disk_leaves_earlier_results_whole(tmp_path, monkeypatch, writes_that_fit):
    publish(tmp_path, FIRST)
    before = contents(tmp_path)
    room = list(range(writes_that_fit))

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(InputError, match="No space left"):
        publish(tmp_path, {"result.json": b"second", "new/table.csv": b"new"}, identity="two", force=True)
    assert contents(tmp_path) == before


def test_a_run_stopped_while_its_files_move_can_be_resumed(tmp_path, monkeypatch):
    publish(tmp_path, FIRST)
    second = {"result.json": b"second", "new.csv": b"new", "cards.csv": b"c,d"}
    replace = type(tmp_path).replace

    def stop_at_result(source, target):
        if target.name == "result.json":
            raise KeyboardInterrupt
        return replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(type(tmp_path), "replace", stop_at_result)
        with pytest.raises(KeyboardInterrupt), folder(tmp_path, identity="two", force=True) as run:
            run.checkpoint.put_tally("job", b"progress")
            run.publish(second)
    publish(tmp_path, second, identity="two", resume=True)
    assert second.items() <= contents(tmp_path).items()
    assert not (tmp_path / "plots").exists()


@pytest.mark.parametrize("locked", ["cards.csv", "plots/length.png"])
def test_a_file_that_is_open_elsewhere_is_named_and_nothing_changes(tmp_path, monkeypatch, locked):
    publish(tmp_path, FIRST)
    before = contents(tmp_path)

    def as_on_windows(call):
        def refusing(*paths, **options):
            if tmp_path / locked in paths:
                raise PermissionError(errno.EACCES, "Access is denied", str(paths[0]))
            call(*paths, **options)

        return refusing

    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, as_on_windows(getattr(os, name)))
    with pytest.raises(InputError, match="Excel") as caught:
        publish(tmp_path, {"a.csv": b"new", "cards.csv": b"c,d", "result.json": b"second"}, force=True)
    assert caught.value.faults[0].where == str(tmp_path / locked)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("options", [{"resume": True}, {"identity": "two", "replace": True}])
def test_an_edit_is_kept_whether_it_is_made_before_the_run_or_during_it(tmp_path, options):
    publish(tmp_path, FIRST)
    with (
        pytest.raises(InputError, match=r"cards.csv: This file was changed"),
        folder(tmp_path, **options) as run,
    ):
        (tmp_path / "cards.csv").write_text("mine")
        run.publish(FIRST)
    assert "cards.csv: This file was changed" in refusal(tmp_path, **options)
    assert (tmp_path / "cards.csv").read_text() == "mine"


@pytest.mark.parametrize("games_after", [0, 2])
def test_a_folder_that_vanishes_is_not_blamed_on_the_disk(tmp_path, games_after):
    with (
        pytest.raises(InputError, match="moved or deleted"),
        folder(tmp_path / "run") as run,
        Runner(workers=1, folder=run) as runner,
    ):
        shutil.rmtree(tmp_path / "run")
        runner.play([job(2)] * games_after)
        run.publish(FIRST)


@pytest.mark.parametrize("table", ["tallies", "game_rows"])
def test_damage_inside_a_checkpoint_is_explained(tmp_path, table):
    with folder(tmp_path) as run, Runner(workers=1, folder=run, keep_games=True) as runner:
        runner.play([job(2)])
        run.checkpoint._run(f"UPDATE {table} SET packed = ?", zlib.compress(b"games")[:-3])
        runner.save_progress()
    with (
        pytest.raises(InputError, match="checkpoint is damaged"),
        folder(tmp_path, resume=True) as run,
        Runner(workers=1, folder=run, keep_games=True) as runner,
    ):
        runner.play([job(2)])
        run.publish(FIRST)


def test_two_runs_cannot_hold_one_folder(tmp_path):
    with folder(tmp_path) as run:
        assert "Another run" in refusal(tmp_path, force=True)
        assert "Another run" in refusal(tmp_path, resume=True)
        run.publish(FIRST)
    publish(tmp_path, {"result.json": b"second"}, force=True)
    assert (tmp_path / "result.json").read_bytes() == b"second"


def test_an_unfinished_run_is_resumed_or_started_again_but_never_dropped_by_accident(tmp_path):
    interrupt(tmp_path)
    assert "--resume" in refusal(tmp_path)
    assert "other inputs" in refusal(tmp_path, identity="two", resume=True)
    assert "other inputs" in refusal(tmp_path, identity="two", resume=True, force=True)
    with folder(tmp_path, resume=True) as run:
        assert run.checkpoint.tally("job") == b"progress"
    with folder(tmp_path, identity="two", force=True) as run:
        assert run.checkpoint.tally("job") is None


def test_a_forced_run_that_was_interrupted_resumes_without_force(tmp_path):
    publish(tmp_path, FIRST)
    interrupt(tmp_path, identity="two", force=True)
    assert (tmp_path / "result.json").read_bytes() == b"first"
    publish(tmp_path, {"result.json": b"second"}, identity="two", resume=True)
    assert (tmp_path / "result.json").read_bytes() == b"second"


def test_another_engine_version_cannot_resume(tmp_path, monkeypatch):
    interrupt(tmp_path)
    monkeypatch.setattr("simcli.runs.folder.install_version", lambda: "newer")
    assert "another version" in refusal(tmp_path, resume=True)


def test_a_damaged_checkpoint_is_explained_and_force_clears_it(tmp_path):
    interrupt(tmp_path)
    (tmp_path / ".simcli" / "checkpoint.sqlite").write_bytes(b"not a database" * 100)
    assert "damaged" in refusal(tmp_path, resume=True)
    publish(tmp_path, FIRST, force=True)
    assert (tmp_path / "result.json").exists()


@pytest.mark.parametrize(("out", "words"), [("file", "needs a folder"), ("file/run", "Cannot write")])
def test_a_file_is_no_folder(tmp_path, out, words):
    (tmp_path / "file").write_text("mine")
    assert words in refusal(tmp_path / out)
