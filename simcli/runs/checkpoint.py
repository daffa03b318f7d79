"""A run's progress on disk. SQLite makes each save all or nothing, whenever the process dies."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from simcli.inputs.errors import Fault, InputError

TABLES = """
CREATE TABLE IF NOT EXISTS tallies (key TEXT PRIMARY KEY, identity TEXT, packed BLOB);
CREATE TABLE IF NOT EXISTS game_rows (key TEXT, start INTEGER, packed BLOB, PRIMARY KEY (key, start));
"""


class Checkpoint:
    """Holds the first games of each job, as a packed tally and perhaps as rows. `commit` saves."""

    def __init__(self, path: Path, identity: str) -> None:
        self._path = path
        self._identity = identity
        with self.explained():
            self._database = sqlite3.connect(path)
            try:
                self._database.executescript(TABLES)
                self._check_whole()
            except sqlite3.Error:
                self._database.close()
                raise

    def saved_identity(self) -> str | None:
        """That of the run whose progress this is, or None if no progress was saved."""
        found = self._run("SELECT identity FROM tallies LIMIT 1")
        return str(found[0]) if found else None

    def tally(self, key: str) -> bytes | None:
        found = self._run("SELECT packed FROM tallies WHERE key = ?", key)
        return bytes(found[0]) if found else None

    def put_tally(self, key: str, packed: bytes) -> None:
        self._run("REPLACE INTO tallies VALUES (?, ?, ?)", key, self._identity, packed)

    def put_rows(self, key: str, start: int, packed: bytes) -> None:
        self._run("INSERT INTO game_rows VALUES (?, ?, ?)", key, start, packed)

    def drop_rows(self, key: str, start: int) -> None:
        self._run("DELETE FROM game_rows WHERE key = ? AND start >= ?", key, start)

    def rows(self, key: str) -> Iterator[bytes]:
        with self.explained():
            query = "SELECT packed FROM game_rows WHERE key = ? ORDER BY start"
            for (packed,) in self._database.execute(query, (key,)):
                yield packed

    def commit(self) -> None:
        with self.explained():
            self._database.commit()

    def roll_back(self) -> None:
        with self.explained():
            self._database.rollback()

    def close(self) -> None:
        self._database.close()

    def require_folder(self) -> None:
        if not self._path.parent.is_dir():
            message = (
                "This folder was moved or deleted while the run was using it. If it was moved, give its new "
                "place to --out, with --resume. If it was deleted, so was the progress: start again."
            )
            raise InputError(Fault(message, str(self._path.parents[1]), "folder_gone"))

    def _check_whole(self) -> None:
        """SQLite reads the missing end of a page as zeros, without a word."""
        pages, page_size = self._database.execute(
            "SELECT * FROM pragma_page_count, pragma_page_size"
        ).fetchone()
        if self._path.stat().st_size < pages * page_size:
            raise sqlite3.DatabaseError("its end is missing")

    def _run(self, statement: str, *values: object) -> tuple[bytes, ...] | None:
        with self.explained():
            row: tuple[bytes, ...] | None = self._database.execute(statement, values).fetchone()
        return row

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Also for unpacking what it gave, which is where a damaged tally or row comes to light."""
        try:
            yield
        except sqlite3.OperationalError as error:
            self.require_folder()
            message = (
                f"Progress cannot be saved: {error}. Earlier results are whole. "
                "See that the disk has room and can be written to, then go on with --resume."
            )
            raise InputError(Fault(message, str(self._path), "disk")) from None
        except (sqlite3.DatabaseError, zlib.error) as error:
            message = f"The checkpoint is damaged ({error}). Start again with --force in place of --resume."
            raise InputError(Fault(message, str(self._path), "checkpoint")) from None


def remove_checkpoint(path: Path) -> None:
    path.unlink(missing_ok=True)
    path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
