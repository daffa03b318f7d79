"""A chunk is a moment's work for one worker: a few ranges of games, and a time at which to stop."""

from __future__ import annotations

import pickle
import traceback
from dataclasses import dataclass
from time import perf_counter

from simcli.inputs.errors import Fault, InputError
from simcli.kernel.registry import game_names
from simcli.kernel.tally import Tally
from simcli.runs.game_rows import pack_rows
from simcli.runs.jobs import Job
from simcli.runs.versions import game_version
from simcli.runs.worker import play_games, tally_of


class WorkerLostError(Exception):
    """The process that had a chunk died, so the chunk is still to be played."""


@dataclass(frozen=True)
class Chunk:
    """The clock only decides who plays a game: what is left at `seconds` goes into a later chunk."""

    jobs: tuple[Job, ...]
    seconds: float
    keep_rows: bool


@dataclass(frozen=True)
class Piece:
    """The first `tally.games` games of one of a chunk's jobs."""

    tally: Tally
    rows: bytes
    seconds: float


def play_chunk(chunk: Chunk) -> list[Piece]:
    """A piece for each job that was begun. At least one game is played."""
    pieces = []
    began = perf_counter()
    deadline = began + chunk.seconds
    for job in chunk.jobs:
        table = play_games(job, deadline)
        ended = perf_counter()
        pieces.append(
            Piece(tally_of(table, job), pack_rows(table) if chunk.keep_rows else b"", ended - began)
        )
        began = perf_counter()
        if began > deadline:
            break
    return pieces


def write_request(chunk: Chunk) -> bytes:
    # The chunk is pickled apart, so that a worker of another version can refuse it without opening it.
    versions = {job.setup.game: game_version(job.setup.game) for job in chunk.jobs}
    return pickle.dumps((versions, pickle.dumps(chunk)))


def answer(request: bytes) -> bytes:
    """What a worker does with a request. An error travels back in the reply."""
    try:
        versions, chunk = pickle.loads(request)
        for game, version in versions.items():
            _require_version(game, version)
        return pickle.dumps(play_chunk(pickle.loads(chunk)))
    except InputError as error:
        return pickle.dumps(error)
    except Exception:
        return pickle.dumps(RuntimeError(f"A worker failed.\n{traceback.format_exc()}"))


def read_reply(reply: bytes) -> list[Piece]:
    pieces: list[Piece] | Exception = pickle.loads(reply)
    if isinstance(pieces, Exception):
        raise pieces
    return pieces


def _require_version(game: str, wanted: str) -> None:
    found = game_version(game) if game in game_names() else "none"
    if found != wanted:
        message = (
            f"A worker's engine version for {game} is {found}, and this run's is {wanted}. "
            "Install the same version everywhere and start the workers again."
        )
        raise InputError(Fault(message, code="engine_version"))
