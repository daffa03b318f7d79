"""A lock that the system lets go of when its process ends, so that a killed run never leaves it stuck."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path


class Lock:
    def __init__(self, path: Path) -> None:
        """Raises BlockingIOError if it is held."""
        self._path = path
        while True:
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._file = path.open("ab")
            except FileNotFoundError:
                if path.parent.is_dir():
                    raise
                continue
            try:
                _lock(self._file.fileno())
                # The last holder may have removed the file between our opening and our locking it.
                if path.exists() and os.path.samestat(path.stat(), os.fstat(self._file.fileno())):
                    return
            except OSError:
                self._file.close()
                raise
            self._file.close()

    def release(self) -> None:
        if sys.platform == "win32":
            # There an open file cannot be removed, which also protects the next holder's.
            self._file.close()
        with suppress(OSError):
            self._path.unlink()
        self._file.close()


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
