"""Worker processes on this machine.

They are fresh interpreters that import only the engines. `multiprocessing` would import the caller's script
again (which then needs a `__main__` guard) or fork its threads, and one death would break its whole pool.
"""

from __future__ import annotations

import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Lock, local

from simcli.runs.chunks import WorkerLostError
from simcli.runs.pool_worker import READY, receive, send

# A worker leaves Ctrl-C to its parent, which ends it.
START = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[1:]; "
    "from simcli.runs.pool_worker import serve; serve()"
)


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class WorkerProcess:
    def __init__(self) -> None:
        # In a group of its own, a worker does not see the terminal's Ctrl-C even while it starts.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", START, *map(str, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._ready = False

    def ask(self, request: bytes) -> bytes:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None and replies is not None
        try:
            # Whatever Python printed as it started is passed over.
            self._ready = self._ready or any(line.endswith(READY) for line in replies)
            send(requests, request)
            return receive(replies)
        except (EOFError, OSError):
            raise WorkerLostError from None

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self.kill()
        # Leaving the block closes the pipes and collects the process.
        with suppress(OSError), self._process:
            pass


class LocalPool:
    """Each thread waits on a process of its own, started when first needed and again if it dies."""

    def __init__(self, workers: int) -> None:
        self._most = workers
        self._threads = ThreadPoolExecutor(workers, "simcli-worker")
        self._own = local()
        self._lock = Lock()
        self._processes: list[WorkerProcess] = []
        self._closed = False

    def slots(self) -> int:
        return self._most

    def submit(self, request: bytes) -> Future[bytes]:
        return self._threads.submit(self._ask, request)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._processes:
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes:
            process.close()

    def _ask(self, request: bytes) -> bytes:
        process: WorkerProcess = getattr(self._own, "process", None) or self._start()
        try:
            return process.ask(request)
        except WorkerLostError:
            self._own.process = None
            with self._lock:
                self._processes.remove(process)
            process.close()
            raise

    def _start(self) -> WorkerProcess:
        with self._lock:
            if self._closed:
                raise WorkerLostError
            process = self._own.process = WorkerProcess()
            self._processes.append(process)
        return process
