"""The folder of `--out`: locked while a run works in it, with its checkpoint and at last its results."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from simcli.inputs.errors import Fault, InputError
from simcli.runs.checkpoint import Checkpoint, remove_checkpoint
from simcli.runs.folder_lock import Lock
from simcli.runs.game_rows import Batch, write_parquet
from simcli.runs.memory import TALLIES_FILE, Memory
from simcli.runs.publishing import (
    OWN_FOLDER,
    RESULT_FILE,
    Content,
    in_the_way,
    read_record,
    refuse_edited,
    replace_files,
)
from simcli.runs.versions import install_version

GAMES_FILE = "games.parquet"


class RunFolder:
    """A runner fills `checkpoint`, `tallies` and `batches`; `publish` may be called after it has closed.

    With `replace` another run gives way, as it does to `force`, unless its files were edited.
    """

    checkpoint: Checkpoint

    def __init__(
        self, path: Path | str, *, force: bool, resume: bool, identity: str, replace: bool = False
    ) -> None:
        self.path = Path(path)
        self.tallies = Memory()
        # By fingerprint, in the order asked for; None unless rows are kept.
        self.batches: dict[str, Batch] | None = None
        # Whether the folder already has this very run's results.
        self.finished_before = False
        self._force = force
        self._replace = replace or force
        self._resume = resume
        self._identity = f"{identity} {install_version()}"
        self._own = self.path / OWN_FOLDER
        self._checkpoint_path = self._own / "checkpoint.sqlite"
        self._published = False

    def __enter__(self) -> Self:
        with ExitStack() as stack, self._explained("Choose another folder for --out."):
            if os.path.lexists(self.path) and not self.path.is_dir():
                raise self._fault("This is a file, and --out needs a folder.")
            made = [path for path in (self.path, *self.path.parents) if not path.exists()]
            stack.callback(_remove_if_empty, [self._own, *made])
            try:
                stack.callback(Lock(self._own / "lock").release)
            except BlockingIOError:
                raise self._fault(
                    "Another run is writing to this folder. Wait for it, or choose another for --out."
                ) from None
            self._check_nothing_is_in_the_way()
            if self._replace and not self._resume:
                self._check_nothing_was_edited()
                remove_checkpoint(self._checkpoint_path)
            self.checkpoint = Checkpoint(self._checkpoint_path, self._identity)
            stack.callback(self._close_checkpoint)
            self._check_earlier_run()
            self._check_nothing_was_edited()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def publish(self, files: Mapping[str, bytes]) -> None:
        """`files` are by path inside the folder, with forward slashes."""
        # If writing fails, no game has to be played again.
        self.checkpoint.commit()
        contents: dict[str, Content] = {**files, TALLIES_FILE: self.tallies.save}
        if self.batches is not None:
            contents[GAMES_FILE] = self._write_games
        self.checkpoint.require_folder()
        with self._explained("Put that right, then run the same command with --resume: no game is lost."):
            replace_files(self.path, self._identity, contents, force=self._force)
        self._published = True

    def _write_games(self, file: BinaryIO) -> None:
        batches = (self.batches or {}).values()
        with self.checkpoint.explained():
            write_parquet(file, ((batch, self.checkpoint.rows(batch.key)) for batch in batches))

    def _check_earlier_run(self) -> None:
        record = read_record(self.path)
        has_results = any((self.path / name).exists() for name in record.files)
        unfinished = self.checkpoint.saved_identity()
        if unfinished is not None and not self._resume:
            raise self._fault(
                "This folder holds an unfinished run. Go on with --resume, or start again with --force."
            )
        self.finished_before = self._resume and record.identity == self._identity
        replaces_others = has_results and not self.finished_before and not self._replace
        if unfinished == self._identity or (unfinished is None and not replaces_others):
            return
        if self._resume:
            raise self._fault(
                "The run in this folder had other inputs or options, or another version of simcli, so it "
                "cannot be resumed. Put them back, or start again with --force in place of --resume."
            )
        raise self._fault("This folder already holds results. Replace them with --force, or choose another.")

    def _check_nothing_is_in_the_way(self) -> None:
        record = read_record(self.path)
        for name in (RESULT_FILE, TALLIES_FILE):
            if path := in_the_way(self.path, name, record):
                message = (
                    "simcli has no record of writing this file and will not replace it, even with --force. "
                    "Move it, or choose another folder for --out."
                )
                raise InputError(Fault(message, str(path), "not_ours"))

    def _check_nothing_was_edited(self) -> None:
        if not self._force:
            refuse_edited(read_record(self.path).edited(self.path))

    def _close_checkpoint(self) -> None:
        with suppress(InputError, OSError):
            try:
                self.checkpoint.roll_back()
                wanted = not self._published and self.checkpoint.saved_identity() is not None
            finally:
                self.checkpoint.close()
            if not wanted:
                remove_checkpoint(self._checkpoint_path)

    @contextmanager
    def _explained(self, advice: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            file = Path(error.filename or self.path)
            if not isinstance(error, PermissionError) or not file.is_file() or self._own in file.parents:
                raise self._fault(f"Cannot write here: {error.strerror or error}. {advice}", "disk") from None
            message = f"Cannot replace this file: {error.strerror}. Is it open, perhaps in Excel? {advice}"
            raise InputError(Fault(message, str(file), "disk")) from None

    def _fault(self, message: str, code: str = "out") -> InputError:
        return InputError(Fault(message, str(self.path), code))


def _remove_if_empty(folders: list[Path]) -> None:
    with suppress(OSError):
        for folder in folders:
            folder.rmdir()
