"""The standard streams of the processes that are ours, which a shell may have closed or stopped reading."""

from __future__ import annotations

import errno
import io
import os
import sys
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

# Windows gives the second for a pipe that nobody reads.
READER_GONE = (errno.EPIPE, errno.EINVAL)


class _Outlet(io.FileIO):
    """A reader that stops early, as `head` does, is no error. Nor is any failure to show a message."""

    def write(self, data: ReadableBuffer, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno in READER_GONE or self.fileno() == 2:
                return memoryview(data).nbytes
            raise


def steady_streams() -> None:
    # A closed stream's number would go to the next file that is opened, and so would its text.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.stdout, sys.stderr = _steadied(sys.stdout, 1), _steadied(sys.stderr, 2)


def _steadied(stream: TextIO | None, descriptor: int) -> TextIO:
    """Files and pipes get UTF-8 whatever the locale, and a terminal gets what it can show."""
    if isinstance(stream, io.TextIOWrapper) and stream.isatty():
        stream.reconfigure(errors="replace")
        return stream
    outlet = io.BufferedWriter(_Outlet(descriptor, "w", closefd=False))
    return io.TextIOWrapper(outlet, "utf-8", "replace", line_buffering=descriptor == 2)
