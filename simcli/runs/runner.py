"""Plays jobs: each at most once, wherever is quickest, saving progress as it goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Self

from simcli.inputs.errors import InputError
from simcli.kernel.tally import Tally
from simcli.runs.dispatch import Dispatcher
from simcli.runs.folder import RunFolder
from simcli.runs.game_rows import Batch
from simcli.runs.jobs import Job, fingerprint
from simcli.runs.memory import Memory, Need, pack, unpack
from simcli.runs.practice_book import Book
from simcli.runs.progress import Progress
from simcli.runs.tally_forms import tidy
from simcli.runs.tasks import Task

SAVE_SECONDS = 2.0


class Runner:
    """`workers=None` is every usable core. `folder` must be entered first, and `keep_games` needs one.

    `known` are saved runs, whose games are not played again.
    """

    def __init__(
        self,
        *,
        workers: int | None = None,
        cluster: str | None = None,
        progress: bool = False,
        folder: RunFolder | None = None,
        known: Sequence[Path] = (),
        keep_games: bool = False,
    ) -> None:
        if workers is not None and workers < 1:
            raise InputError(f"--jobs must be 1 or more, not {workers}.")
        if keep_games and folder is None:
            raise InputError("--keep-games needs --out, the folder for games.parquet.")
        self.games_played = 0
        self._workers = workers
        self._cluster = cluster
        self._progress = Progress(progress)
        self._folder = folder
        self._memory = Memory() if folder is None else folder.tallies
        self._known = Memory()
        self._unsaved: set[Task] = set()
        self._saved_at = monotonic()
        self.practices = Book()
        runs = [*map(Path, known), *([folder.path] if folder is not None and folder.finished_before else [])]
        for run in runs:
            self.practices.load(run)
        if folder is not None and keep_games:
            # A saved tally has no rows to give, so here it spares no game.
            folder.batches = {}
        else:
            for run in runs:
                self._known.load(run)

    def __enter__(self) -> Self:
        self._dispatcher = Dispatcher(self._workers, self._cluster)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._dispatcher.close()
        self._progress.close()
        if kind is KeyboardInterrupt:
            with suppress(InputError):
                self.save_progress()

    def expect(self, games: int, label: str) -> None:
        """Opens one bar for the next calls of `play`. It lasts for `games` games, or until the next bar."""
        self._progress.expect(games, label)

    @contextmanager
    def aside(self, games: int, label: str) -> Iterator[None]:
        """A bar of its own for games that come in the middle of other work, whose bar then goes on."""
        waiting = self._progress
        self._progress = waiting.beside(games, label)
        try:
            yield
        finally:
            self._progress.close()
            self._progress = waiting

    def play(self, jobs: Iterable[Job], label: str = "Playing", remember: bool = True) -> list[Tally]:
        """A tally of its own for each job, in order.

        With `remember` false the games are scratch work: they are checkpointed, but are kept neither for
        later calls, nor in the saved run, nor as rows.
        """
        jobs = list(jobs)
        return [
            tidy(unpack(found) if isinstance(found, bytes) else found, job.detail, job.keep_winners)
            for job, found in zip(jobs, self._answers(jobs, label, remember), strict=True)
        ]

    def play_packed(self, jobs: Sequence[Job], label: str) -> list[bytes]:
        """For `unpack`. Open all at once, a big field's tallies would take more memory than all else."""
        answers = self._answers(jobs, label, remember=True)
        return [found if isinstance(found, bytes) else pack(found) for found in answers]

    def _answers(self, jobs: Sequence[Job], label: str, remember: bool) -> list[Tally | bytes]:
        """Packed if they had to be. One may hold more than its job asked for, and serve several jobs."""
        asked = [(Need(fingerprint(job), job.detail, job.keep_winners), job) for job in jobs]
        games = sum(job.games for job in jobs)
        self._progress.begin_call(games, label)

        answers: dict[str, Tally | bytes] = {}
        tasks: dict[Task, Need] = {}
        for need, job in _merged(asked):
            if (packed := self._recall(need, remember)) is None:
                tasks[self._open_task(need, job, label, remember)] = need
            else:
                answers[need.fingerprint] = packed
        self._progress.skip(games - sum(task.games_left for task in tasks))
        for task in self._completed(list(tasks), remember):
            answers[tasks[task].fingerprint] = self._finish(task, tasks[task], remember)
        self._progress.end_call()
        return [answers[need.fingerprint] for need, _ in asked]

    def _recall(self, need: Need, remember: bool) -> bytes | None:
        found = self._memory.find(need) or self._known.find(need)
        if found is None:
            return None
        if remember:
            self._memory.keep(*found)
        return found[1]

    def _open_task(self, need: Need, job: Job, label: str, remember: bool) -> Task:
        """A task that begins where the checkpoint, if any, left off."""
        keep_rows = self._keeps_rows(remember)
        task = Task(job, f"{need.fingerprint}-{need.detail:d}{need.winners:d}{keep_rows:d}", Tally())
        if self._folder is None:
            return task
        if (packed := self._folder.checkpoint.tally(task.key)) is not None:
            with self._folder.checkpoint.explained():
                task.tally = unpack(packed)
        if keep_rows and self._folder.batches is not None:
            self._folder.checkpoint.drop_rows(task.key, task.next_game)
            decks = (job.setup.decks[0].name, job.setup.decks[1].name)
            players = (job.players[0].name, job.players[1].name)
            self._folder.batches.setdefault(
                need.fingerprint, Batch(task.key, label, decks, players, job.start)
            )
        return task

    def _completed(self, tasks: Sequence[Task], remember: bool) -> Iterator[Task]:
        """Plays what the tasks lack, and yields each as soon as it has all its games."""
        unfinished = [task for task in tasks if task.games_left]
        yield from [task for task in tasks if not task.games_left]
        for span, piece in self._dispatcher.play(unfinished, self._keeps_rows(remember)):
            task = span.task
            self.games_played += piece.tally.games
            self._progress.advance(piece.tally.games)
            # Ctrl-C can land in the middle of a merge, and half a merge must never be saved.
            self._unsaved.discard(task)
            for start, added in task.take_in(span.start, piece):
                if added.rows and self._folder is not None:
                    self._folder.checkpoint.put_rows(task.key, start, added.rows)
            if task.games_left:
                self._unsaved.add(task)
            else:
                yield task
            if monotonic() - self._saved_at >= SAVE_SECONDS:
                self.save_progress()

    def _finish(self, task: Task, need: Need, remember: bool) -> Tally | bytes:
        """Takes the tally from the task, so that only its packed form stays in memory."""
        tally, task.tally = task.tally, Tally(games=task.tally.games)
        if not remember and self._folder is None:
            return tally
        packed = pack(tidy(tally, need.detail, need.winners))
        if remember:
            self._memory.keep(need, packed)
        if self._folder is not None:
            self._folder.checkpoint.put_tally(task.key, packed)
        return packed

    def save_progress(self) -> None:
        if self._folder is not None:
            for task in self._unsaved:
                self._folder.checkpoint.put_tally(task.key, pack(task.tally))
            self._folder.checkpoint.commit()
        self._unsaved.clear()
        self._saved_at = monotonic()

    def _keeps_rows(self, remember: bool) -> bool:
        return remember and self._folder is not None and self._folder.batches is not None


def _merged(asked: list[tuple[Need, Job]]) -> list[tuple[Need, Job]]:
    """One job for each set of games, which records all that any of its askers wants."""
    merged: dict[str, tuple[Need, Job]] = {}
    for need, job in asked:
        earlier = merged.get(need.fingerprint, (need, job))[0]
        both = Need(need.fingerprint, need.detail or earlier.detail, need.winners or earlier.winners)
        merged[need.fingerprint] = both, replace(job, detail=both.detail, keep_winners=both.winners)
    return list(merged.values())
