"""A local worker: answers requests on its standard streams, and ends when its parent does."""

from __future__ import annotations

import os
import sys
from queue import SimpleQueue
from threading import Thread
from typing import IO

from simcli.runs.chunks import answer
from simcli.runs.collector import collect_seldom
from simcli.runs.streams import steady_streams

READY = b"simcli worker ready\n"
LENGTH_BYTES = 8


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(LENGTH_BYTES))
    pipe.write(message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    """Raises EOFError if the other end has gone."""
    return _read_exactly(pipe, int.from_bytes(_read_exactly(pipe, LENGTH_BYTES)))


def _read_exactly(pipe: IO[bytes], size: int) -> bytes:
    data = pipe.read(size)
    if len(data) < size:
        raise EOFError
    return data


def serve() -> None:
    # The pipes move to descriptors of their own, where a designer's `print` or `input` cannot reach them.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    steady_streams()
    sys.stdout = sys.stderr
    collect_seldom()
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(incoming, requests), daemon=True).start()
    try:
        outgoing.write(READY)
        outgoing.flush()
        while True:
            send(outgoing, answer(requests.get()))
    except OSError:
        os._exit(0)


def _listen(pipe: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """The pipe closes however the parent ends, and this thread sees that even in the middle of a chunk."""
    try:
        while True:
            requests.put(receive(pipe))
    finally:
        os._exit(0)
