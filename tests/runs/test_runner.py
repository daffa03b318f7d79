import gzip
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pandas as pd
import pytest

from simcli.inputs.errors import InputError
from simcli.kernel.tally import Tally
from simcli.runs import dispatch, game_rows, tasks
from simcli.runs.chunks import Chunk, play_chunk
from simcli.runs.folder import RunFolder
from simcli.runs.jobs import PlayerSpec
from simcli.runs.progress import Progress
from simcli.runs.runner import Runner
from simcli.runs.tasks import Backlog, Task
from simcli.runs.worker import play_games
from tests.runs.runs_support import job
from tests.support import play_job


@contextmanager
def saving(path, resume=False, **options):
    with RunFolder(path, force=False, resume=resume, identity="run") as folder:
        with Runner(workers=1, folder=folder, **options) as runner:
            yield runner
        folder.publish({"result.json": b"{}"})


def mixed_jobs():
    return [
        job(23, keep_winners=True),
        job(1, (0, 2)),
        job(17, (1, 1), detail=False, keep_winners=True, start=40),
        job(9, (2, 1), PlayerSpec("random")),
    ]


def test_results_and_their_order_do_not_depend_on_chunks(monkeypatch):
    shown = set()
    for most in (1, 4, 1000):
        monkeypatch.setattr(tasks, "MOST_GAMES_IN_CHUNK", most)
        with Runner(workers=1) as runner:
            tallies = runner.play(mixed_jobs(), "")
        assert tallies == [play_job(each) for each in mixed_jobs()]
        assert runner.games_played == 23 + 1 + 17 + 9
        shown.add(
            repr(
                [
                    list(value.items())
                    for t in tallies
                    for value in vars(t).values()
                    if isinstance(value, dict)
                ]
            )
        )
    assert len(shown) == 1


def test_games_that_a_chunk_has_no_time_for_are_played_later(monkeypatch):
    monkeypatch.setattr(dispatch, "play_chunk", lambda chunk: play_chunk(replace(chunk, seconds=0)))
    with Runner(workers=1) as runner:
        assert runner.play(mixed_jobs(), "") == [play_job(each) for each in mixed_jobs()]


def test_pieces_may_arrive_in_any_order():
    whole = job(12, keep_winners=True)
    task = Task(whole, "", Tally())
    starts = [1, 3, 5, 7, 9, 11]
    Random(1).shuffle(starts)
    added = []
    for start in starts:
        [piece] = play_chunk(Chunk((replace(whole, start=start, games=2),), 1e9, False))
        added += [first for first, _ in task.take_in(start, piece)]
    assert added == sorted(starts)
    assert task.tally == play_job(whole)


def test_chunks_are_sized_by_what_their_games_cost():
    quick, slow = Task(job(600), "", Tally()), Task(job(600, player=PlayerSpec("search")), "", Tally())
    backlog = Backlog([quick, slow], {quick.kind: 1 / 1024, slow.kind: 1.0})
    chunks = [[(span.task, span.start, span.games) for span in backlog.take(0.5, 2)] for _ in range(4)]
    assert chunks == [[(quick, 1, 512)], [(quick, 513, 88)], [(slow, 1, 1)], [(slow, 2, 1)]]


def test_small_work_starts_no_pool(monkeypatch):
    monkeypatch.setattr(dispatch, "LocalPool", None)
    monkeypatch.setattr(
        dispatch, "play_chunk", lambda chunk: [replace(p, seconds=0.01) for p in play_chunk(chunk)]
    )
    with Runner(workers=8) as runner:
        assert [tally.games for tally in runner.play([job(5), job(5, (0, 2))], "")] == [5, 5]


def test_equal_jobs_are_played_once_and_each_gets_only_what_it_asked_for():
    jobs = [job(10, detail=False, keep_winners=True), job(10), job(10), job(10, detail=False)]
    with Runner(workers=1) as runner:
        for _ in range(2):
            assert runner.play(jobs, "") == [play_job(each) for each in jobs]
        assert runner.games_played == 10


def test_a_remembered_tally_does_not_serve_a_job_that_asks_for_more():
    with Runner(workers=1) as runner:
        for each in (job(10, detail=False), job(10), job(10, keep_winners=True)):
            assert runner.play([each], "") == [play_job(each)]
        assert runner.games_played == 30


def test_changing_a_tally_changes_no_other():
    with Runner(workers=1) as runner:
        first, second = runner.play([job(5), job(5)], "")
        first.add(second)
        assert [second] == runner.play([job(5)], "") == [play_job(job(5))]


def test_scratch_work_is_not_remembered():
    with Runner(workers=1) as runner:
        runner.play([job(5)], "", remember=False)
        runner.play([job(5)], "")
        assert runner.games_played == 10


def test_a_saved_run_spares_its_games_and_passes_them_on(tmp_path):
    with saving(tmp_path / "old") as runner:
        expected = runner.play(mixed_jobs(), "")
    with saving(tmp_path / "new", known=[tmp_path / "old"]) as runner:
        assert runner.play([*mixed_jobs(), job(3)], "") == [*expected, play_job(job(3))]
        assert runner.games_played == 3
    with saving(tmp_path / "new", resume=True) as runner:
        assert runner.play(mixed_jobs(), "") == expected
        assert runner.games_played == 0


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: gzip.compress(gzip.decompress(data).replace(b'"engine": "', b'"engine": "older', 1)),
        lambda data: gzip.compress(gzip.decompress(data).replace(b'"schema": 1', b'"schema": 2', 1)),
        lambda data: data[:-5],
        lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:],
        lambda data: b"",
    ],
)
def test_stored_tallies_that_are_damaged_or_another_versions_are_ignored(tmp_path, spoil):
    with saving(tmp_path) as runner:
        expected = runner.play([job(5)], "")
    stored = tmp_path / "tallies.jsonl.gz"
    stored.write_bytes(spoil(stored.read_bytes()))
    with Runner(workers=1, known=[tmp_path]) as runner:
        assert runner.play([job(5)], "") == expected
        assert runner.games_played == 5


@pytest.mark.parametrize("chunks_before_ctrl_c", [1, 3, 6])
def test_an_interrupted_run_goes_on_to_the_same_files(tmp_path, monkeypatch, chunks_before_ctrl_c):
    def run(runner):
        return runner.play([job(8, (1, 2))], "Pilot", remember=False) + runner.play(mixed_jobs(), "Playing")

    monkeypatch.setattr(game_rows, "ROWS_IN_GROUP", 16)
    with saving(tmp_path / "whole", keep_games=True) as whole:
        expected = run(whole)

    allowed = list(range(chunks_before_ctrl_c))

    def play_or_interrupt(chunk):
        if not allowed:
            raise KeyboardInterrupt
        allowed.pop()
        return play_chunk(chunk)

    with monkeypatch.context() as patch:
        patch.setattr(tasks, "MOST_GAMES_IN_CHUNK", 5)
        patch.setattr(dispatch, "play_chunk", play_or_interrupt)
        with pytest.raises(KeyboardInterrupt), saving(tmp_path / "parts", keep_games=True) as before:
            run(before)
    with saving(tmp_path / "parts", resume=True, keep_games=True) as after:
        assert run(after) == expected
    assert after.games_played == whole.games_played - before.games_played < whole.games_played
    for name in ("games.parquet", "tallies.jsonl.gz"):
        assert (tmp_path / "parts" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


def test_each_reported_game_has_one_row(tmp_path, monkeypatch):
    monkeypatch.setattr(tasks, "MOST_GAMES_IN_CHUNK", 7)
    with saving(tmp_path / "old") as runner:
        runner.play([job(30, start=5)], "")
    with saving(tmp_path / "new", keep_games=True, known=[tmp_path / "old"]) as runner:
        runner.play([job(4, (0, 2))], "Pilot", remember=False)
        runner.play([job(30, start=5)], "Playing")
        runner.play([job(30, start=5, keep_winners=True), job(2, (1, 2))], "Again")
    rows = pd.read_parquet(tmp_path / "new" / "games.parquet")
    assert Counter(zip(rows["batch"], rows["stage"], strict=True)) == {(1, "Playing"): 30, (2, "Again"): 2}

    rows = rows[rows["batch"] == 1]
    table = play_games(job(30, start=5))
    names = [deck.name for deck in job(30).setup.decks]
    assert set(zip(rows["deck"], rows["opponent"], strict=True)) == {tuple(names)}
    assert list(rows["game"]) == list(range(5, 35))
    assert list(rows["first"]) == [names[seat] for seat in table.firsts]
    assert list(rows["deck_started"]) == [seat == 0 for seat in table.firsts]
    assert (list(rows["turns"]), list(rows["ending"])) == (table.turns, table.endings)
    assert list(rows["decisions"]) == table.decisions
    assert list(rows["winner"].fillna("")) == [[*names, "", ""][winner] for winner in table.winners]


def test_rows_tell_draws_from_unfinished_games(tmp_path):
    table = play_games(job(4))
    table.winners[:] = [0, 1, 2, 3]
    batch = game_rows.Batch("", "", ("a", "b"), ("random", "random"), 1)
    with (tmp_path / "rows").open("wb") as file:
        game_rows.write_parquet(file, [(batch, [game_rows.pack_rows(table)])])
    rows = pd.read_parquet(tmp_path / "rows")
    assert list(rows["result"]) == ["win", "loss", "draw", "unfinished"]
    assert list(rows["score"].fillna(-1)) == [1, 0, 0.5, -1]
    assert list(rows["winner"].fillna("")) == ["a", "b", "", ""]


def test_a_full_disk_part_way_is_a_clear_error_and_keeps_the_last_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr("simcli.runs.runner.SAVE_SECONDS", 0)
    with pytest.raises(InputError, match="disk is full"), saving(tmp_path) as runner:
        runner.play([job(5)], "")
        # SQLite then reports what it does on a full disk.
        runner._folder.checkpoint._database.execute("PRAGMA max_page_count = 1")
        runner.play([job(games, (0, 2)) for games in range(10, 20)], "")
    with saving(tmp_path, resume=True) as runner:
        assert runner.play([job(5)], "") == [play_job(job(5))]
        assert runner.games_played == 0


def test_one_bar_spans_the_calls_that_were_expected(monkeypatch):
    bars = []

    class Bar:
        def __init__(self, total, desc, **_):
            self.total, self.desc, self.n, self.closed = total, desc, 0, False
            bars.append(self)

        def update(self, games):
            self.n += games

        def close(self):
            self.closed = True

    monkeypatch.setattr("tqdm.tqdm", Bar)
    with Runner(workers=1, progress=True) as runner:
        runner.expect(10, "Tuning")
        for games in (2, 3, 3, 2):
            runner.play([job(games)], "Step")
        runner.play([job(4)], "Confirming")
    assert [(bar.desc, bar.n, bar.total, bar.closed) for bar in bars] == [
        ("Tuning", 5, 5, True),
        ("Confirming", 4, 4, True),
    ]


@pytest.mark.parametrize(("options", "words"), [({"workers": 0}, "--jobs"), ({"keep_games": True}, "--out")])
def test_impossible_options_are_refused(options, words):
    with pytest.raises(InputError, match=words):
        Runner(**options)


def test_the_progress_bar_counts_only_games_that_need_playing(capsys):
    progress = Progress(shown=True)
    progress.begin_call(900, "Playing")
    progress.skip(400)
    time.sleep(0.35)
    progress.advance(100)
    progress.close()
    shown = capsys.readouterr()
    assert "Playing" in shown.err and "100/500" in shown.err and not shown.out
