"""Workers on a Dask cluster."""

from __future__ import annotations

import asyncio
import logging
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from contextlib import ExitStack, suppress
from functools import partial
from importlib import metadata
from threading import Thread
from time import monotonic, sleep
from typing import Any, TypeVar

from simcli.inputs.errors import Fault, InputError
from simcli.runs.chunks import WorkerLostError, answer
from simcli.runs.versions import install_version

CONNECT_SECONDS = 5.0
WORKER_VERSIONS_SECONDS = 2.0
# How long a cluster may have no worker, at the start or part-way.
EMPTY_SECONDS = 30.0
# How long the scheduler may leave a question unanswered.
SILENT_SECONDS = 60.0
RECOUNT_SECONDS = 1.0
# A second chunk waits at each worker, to hide the network's delay.
CHUNKS_PER_WORKER = 2

T = TypeVar("T")


class Cluster:
    def __init__(self, address: str) -> None:
        if not address.strip():
            raise _fault("The address is empty. Give the one that `dask scheduler` printed.")
        try:
            import distributed
        except ImportError:
            raise _fault("Dask is not installed. Install simcli with its `cluster` extra.") from None
        self._address = address
        self._workers = 0
        self._counted = -RECOUNT_SECONDS
        # Dask drops a task once nothing refers to its future.
        self._running: set[Any] = set()
        # By machine, where it is not ours. Near versions work together, so this only explains a failure.
        self._other_dasks: dict[str, str] = {}
        with ExitStack() as stack:
            _silence_dask(stack)
            self._client = self._connect(distributed)
            stack.callback(self._disconnect)
            self.slots()
            self._check_versions()
            self._stack = stack.pop_all()

    def _connect(self, distributed: Any) -> Any:
        try:
            found = _within(CONNECT_SECONDS, lambda: asyncio.run(_dask_versions(distributed, self._address)))
            self._other_dasks = {who: has for who, has in found.items() if has != distributed.__version__}
            connect = partial(
                distributed.Client, self._address, timeout=CONNECT_SECONDS, set_as_default=False
            )
            return _within(CONNECT_SECONDS, connect)
        except Exception as error:
            raise self._failure(
                f"No Dask scheduler answers at '{self._address}' ({_reason(error)}). "
                "Give the address that `dask scheduler` printed, such as tcp://127.0.0.1:8786."
            ) from None

    def slots(self) -> int:
        """Follows workers as they come and go, and waits a while if there are none."""
        if monotonic() - self._counted >= RECOUNT_SECONDS:
            give_up = monotonic() + EMPTY_SECONDS
            while not (workers := len(self._ask(self._client.nthreads))):
                if monotonic() > give_up:
                    raise self._failure(
                        f"The cluster has had no worker for {EMPTY_SECONDS:g} seconds. "
                        f"Start one with `dask worker {self._address}`."
                    )
                sleep(0.2)
            self._workers, self._counted = workers, monotonic()
        return self._workers * CHUNKS_PER_WORKER

    def submit(self, request: bytes) -> Future[bytes]:
        reply: Future[bytes] = Future()
        try:
            task = self._client.submit(answer, request, pure=False)
        except Exception as error:
            raise self._lost(error) from None
        self._running.add(task)
        # Closing can leave a fetch waiting for ever, and in Dask's own thread that keeps Python from exiting.
        fetch = Thread(target=self._collect, args=(task, reply), daemon=True)
        task.add_done_callback(lambda _: fetch.start())
        return reply

    def close(self) -> None:
        self._stack.close()

    def _disconnect(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=1)

    def _collect(self, task: Any, reply: Future[bytes]) -> None:
        from distributed import KilledWorker

        try:
            reply.set_result(task.result())
        except KilledWorker:
            reply.set_exception(WorkerLostError())
        except (Exception, CancelledError) as error:
            reply.set_exception(self._lost(error))
        self._running.discard(task)

    def _ask(self, question: Callable[[], T]) -> T:
        try:
            return _within(SILENT_SECONDS, question)
        except Exception as error:
            raise self._lost(error) from None

    def _check_versions(self) -> None:
        """Workers that join later, or cannot be asked now, are checked with each chunk."""
        faults = []
        versions = self._ask(partial(self._client.run, install_version, on_error="return"))
        for worker, found in versions.items():
            if found != install_version() and not isinstance(found, OSError):
                has = f"engine version {found}" if isinstance(found, str) else f"no usable simcli ({found})"
                message = (
                    f"The worker {worker} has {has}, and this run has {install_version()}. "
                    "Install the same version everywhere and start the workers again."
                )
                faults.append(Fault(message, "--cluster", "engine_version"))
        if faults:
            raise InputError(*faults)

    def _lost(self, error: BaseException) -> InputError:
        return self._failure(
            f"The cluster at '{self._address}' failed ({_reason(error)}). "
            "Check that its scheduler is running, and that every machine has the same simcli. "
            "A run with --out goes on with --resume."
        )

    def _failure(self, message: str) -> InputError:
        if not self._other_dasks:
            return _fault(message)
        who, version = next(iter(self._other_dasks.items()))
        message = (
            f"The cluster at '{self._address}' failed, and its Dask is not this machine's: {who} has "
            f"{version}, and this machine has {metadata.version('distributed')}. Install one version of "
            "dask and distributed everywhere, and start the cluster again."
        )
        return InputError(Fault(message, "--cluster", "dask_version"))


async def _dask_versions(distributed: Any, address: str) -> dict[str, str]:
    """Asked without a `Client`, which may be unable to connect to another version."""
    security = distributed.Security().get_connection_args("client")
    async with distributed.rpc(address, timeout=CONNECT_SECONDS, connection_args=security) as scheduler:
        found = {"the scheduler": await scheduler.versions()}
        with suppress(Exception):
            asking = scheduler.broadcast(msg={"op": "versions"}, on_error="ignore")
            workers = await asyncio.wait_for(asking, WORKER_VERSIONS_SECONDS)
            found.update({f"the worker {name}": versions for name, versions in workers.items()})
    return {who: versions["packages"]["distributed"] for who, versions in found.items()}


def _silence_dask(stack: ExitStack) -> None:
    """It logs a traceback for each task or connection that is cut short, and we say the cause once."""
    stack.enter_context(warnings.catch_warnings())
    warnings.filterwarnings("ignore", "Mismatched versions")
    # Its client's logger has a level of its own.
    for logger in map(logging.getLogger, ("distributed", "distributed.client", "asyncio", "tornado")):
        stack.callback(logger.setLevel, logger.level)
        logger.setLevel(logging.CRITICAL + 1)


def _within(seconds: float, call: Callable[[], T]) -> T:
    """Dask's own timeouts miss a port that accepts and then stays silent, as its dashboard's does."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    if not wait([outcome], seconds).done:
        raise TimeoutError(f"no answer in {seconds:g} seconds")
    return outcome.result()


def _reason(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__


def _fault(message: str) -> InputError:
    return InputError(Fault(message, "--cluster", "cluster"))
