"""Decides where games are played, and in chunks of what size."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Protocol, TypeAlias

from simcli.inputs.errors import Fault, InputError
from simcli.runs.chunks import Chunk, Piece, WorkerLostError, play_chunk, read_reply, write_request
from simcli.runs.pool import LocalPool, usable_cores
from simcli.runs.tasks import Backlog, Kind, Span, Task

CHUNK_SECONDS = 1.0
# For timing a new kind of game, and for the last chunks of a call.
SHORT_CHUNK_SECONDS = 0.03
# With many workers chunks get longer, or merging their tallies would be the limit.
CHUNK_SECONDS_PER_SLOT = 0.02
LONGEST_CHUNK_SECONDS = 5.0
# A local worker is started for each so much work, done or waiting; it takes two to make a pool.
SECONDS_WORTH_A_WORKER = 0.4
MOST_LOSSES = 5

Played: TypeAlias = tuple[Span, Piece]


class Executor(Protocol):
    def slots(self) -> int:
        """How many chunks it should have at once."""

    def submit(self, request: bytes) -> Future[bytes]: ...

    def close(self) -> None: ...


class Dispatcher:
    def __init__(self, workers: int | None, cluster: str | None) -> None:
        self._workers = usable_cores() if workers is None else workers
        self._on_cluster = cluster is not None
        self._executor: Executor | None = None
        if cluster is not None:
            # It brings asyncio, which is slow to import.
            from simcli.runs.cluster import Cluster

            self._executor = Cluster(cluster)
        self._costs: dict[Kind, float] = {}
        self._seconds_played = 0.0

    def close(self) -> None:
        if self._executor is not None:
            self._executor.close()

    def play(self, tasks: list[Task], keep_rows: bool) -> Iterator[Played]:
        """Yields every game that the tasks lack exactly once, in pieces, in any order."""
        backlog = Backlog(tasks, self._costs)
        while backlog and not self._worth_sharing(backlog):
            alone = self._workers == 1 or backlog.next_is_timed()
            seconds = CHUNK_SECONDS if alone else SHORT_CHUNK_SECONDS
            spans, chunk = _take_chunk(backlog, seconds, 1, keep_rows)
            yield from self._settle(backlog, spans, play_chunk(chunk))
        if backlog:
            self._executor = self._executor or LocalPool(self._workers)
            yield from self._share(backlog, self._executor, keep_rows)

    def _worth_sharing(self, backlog: Backlog) -> bool:
        if self._on_cluster:
            return True
        if self._workers == 1 or backlog.games() == 1:
            return False
        if not backlog.next_is_timed() and self._executor is not None:
            return True
        return backlog.seconds() > SHORT_CHUNK_SECONDS and self._workers_earned(backlog) >= 2

    def _workers_earned(self, backlog: Backlog) -> int:
        return int((self._seconds_played + backlog.seconds()) / SECONDS_WORTH_A_WORKER)

    def _share(self, backlog: Backlog, executor: Executor, keep_rows: bool) -> Iterator[Played]:
        running: dict[Future[bytes], list[Span]] = {}
        played: list[Played] = []
        while True:
            slots = executor.slots()
            if not self._on_cluster:
                slots = min(slots, max(2, self._workers_earned(backlog)))
            while backlog and len(running) < slots:
                spans, chunk = _take_chunk(backlog, _shared_seconds(backlog, slots), slots, keep_rows)
                running[executor.submit(write_request(chunk))] = spans
            # Only now, so that workers play while the caller merges.
            yield from played
            if not running:
                return
            played = []
            # The timeout lets Ctrl-C through on Windows, and lets a cluster's workers be counted again.
            for future in wait(running, 0.25, FIRST_COMPLETED).done:
                spans = running.pop(future)
                try:
                    played += self._settle(backlog, spans, read_reply(future.result()))
                except WorkerLostError:
                    backlog.put_back([_after_loss(span) for span in spans])

    def _settle(self, backlog: Backlog, spans: list[Span], pieces: list[Piece]) -> list[Played]:
        """Learns what the games cost, and queues those that the chunk had no time for."""
        played = list(zip(spans, pieces, strict=False))
        for span, piece in played:
            self._seconds_played += piece.seconds
            self._costs[span.task.kind] = max(piece.seconds / piece.tally.games, 1e-7)
        cut_short = [span._replace(losses=0).after(piece.tally.games) for span, piece in played]
        backlog.put_back(cut_short + spans[len(pieces) :])
        return played


def _take_chunk(backlog: Backlog, seconds: float, sharers: int, keep_rows: bool) -> tuple[list[Span], Chunk]:
    # With a cost to go by, the time limit is only a guard against games that turn out slower.
    limit = 2 * seconds if backlog.next_is_timed() else seconds
    spans = backlog.take(seconds, sharers)
    return spans, Chunk(tuple(span.job() for span in spans), limit, keep_rows)


def _shared_seconds(backlog: Backlog, slots: int) -> float:
    """Chunks shrink as the work runs out, so that the workers finish together."""
    longest = min(max(CHUNK_SECONDS, slots * CHUNK_SECONDS_PER_SLOT), LONGEST_CHUNK_SECONDS)
    return min(max(backlog.seconds() / (1.5 * slots), SHORT_CHUNK_SECONDS), longest)


def _after_loss(span: Span) -> Span:
    if span.losses + 1 < MOST_LOSSES:
        return span._replace(losses=span.losses + 1)
    deck, opponent = span.task.job.setup.decks
    message = (
        f"Workers died {MOST_LOSSES} times while playing {deck.name} against {opponent.name}, "
        f"from game {span.start}. The machine may be short of memory, or a player of your own may be "
        "ending its process. Try --jobs 1."
    )
    raise InputError(Fault(message, code="worker_died"))
