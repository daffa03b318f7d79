"""Replaces a run's files, and keeps the record of which files are ours."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePath
from typing import BinaryIO, TypeAlias

from simcli.inputs.errors import Fault, InputError

OWN_FOLDER = ".simcli"
RECORD_FILE = f"{OWN_FOLDER}/files.json"
RESULT_FILE = "result.json"

Content: TypeAlias = bytes | Callable[[BinaryIO], None]


@dataclass(frozen=True)
class Record:
    """The run whose results a folder holds, and a digest of each file as it was written."""

    identity: str = ""
    files: dict[str, str] = field(default_factory=dict)
    # While files are being replaced: the digests of those that may not have had their turn yet.
    outgoing: dict[str, str] = field(default_factory=dict)

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode() + b"\n"

    def unedited(self, folder: Path) -> dict[str, str]:
        """The digests of the files that are still as simcli wrote them."""
        found = {name: _digest(folder / name) for name in self.files if (folder / name).is_file()}
        return {
            name: now for name, now in found.items() if now in (self.files[name], self.outgoing.get(name))
        }

    def edited(self, folder: Path) -> list[Path]:
        names = sorted(self.files.keys() - self.unedited(folder).keys())
        return [folder / name for name in names if (folder / name).is_file()]


def read_record(folder: Path) -> Record:
    """A missing or damaged record claims no file."""
    try:
        data = json.loads((folder / RECORD_FILE).read_bytes())
        files = {name: digest for name, digest in data["files"].items() if _inside(name)}
        return Record(data["identity"], files, dict(data.get("outgoing", {})))
    except (FileNotFoundError, ValueError, TypeError, KeyError, AttributeError):
        return Record()


def in_the_way(folder: Path, name: str, record: Record) -> Path | None:
    """Something that is not ours, and that writing `name` would destroy or run into."""
    path = folder / name
    for parent in PurePath(name).parents:
        if os.path.lexists(folder / parent) and not (folder / parent).is_dir():
            return folder / parent
    if not os.path.lexists(path):
        return None
    if path.is_dir():
        return path
    # On some disks two spellings of a name are one file.
    spellings = (own for own in record.files if own.casefold() == name.casefold())
    return None if name in record.files or any(_same(folder / own, path) for own in spellings) else path


def refuse_edited(paths: Iterable[Path]) -> None:
    message = (
        "This file was changed after simcli wrote it. To keep your changes, move it or choose another "
        "folder for --out. To lose them, add --force. With --resume, no game is lost."
    )
    if faults := [Fault(message, str(path), "edited") for path in paths]:
        raise InputError(*faults)


def replace_files(folder: Path, identity: str, files: Mapping[str, Content], *, force: bool) -> None:
    """Replaces all the files or none. Only with `force` does that include one that was edited."""
    if outside := [name for name in files if not _inside(name)]:
        raise ValueError(f"Not paths inside the run's folder: {outside}")
    before = read_record(folder)
    if blocking := sorted({path for name in files if (path := in_the_way(folder, name, before))}):
        message = (
            "simcli did not write this file and will not replace it. "
            "Move it, then run the same command with --resume: no game is lost."
        )
        raise InputError(*(Fault(message, str(path), "not_ours") for path in blocking))

    staging = folder / OWN_FOLDER / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    try:
        staging.mkdir()
        staged = {name: staging / str(number) for number, name in enumerate(files)}
        after = Record(identity, {name: _write(staged[name], files[name]) for name in files})
        if not force:
            refuse_edited(
                path for path in before.edited(folder) if any(_same(path, folder / name) for name in files)
            )
        unedited = before.unedited(folder)
        stale = sorted(unedited.keys() - files.keys())
        changed = [name for name in files if unedited.get(name) != after.files[name]]
        changed.sort(key=lambda name: name == RESULT_FILE)
        # While files move, the record claims both sets, so a run that is killed here can be resumed.
        _write(staging / "moving", Record(identity, before.files | after.files, unedited).to_json())
        _write(staging / "moved", after.to_json())
        steps = [
            (RECORD_FILE, staging / "moving"),
            *((name, None) for name in stale),
            *((name, staged[name]) for name in changed),
            (RECORD_FILE, staging / "moved"),
        ]
        _all_or_none([(folder / name, new) for name, new in steps], staging)
        for name in stale:
            with suppress(OSError):
                for parent in PurePath(name).parents[:-1]:
                    (folder / parent).rmdir()
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _all_or_none(steps: Iterable[tuple[Path, Path | None]], backups: Path) -> None:
    """Replaces each path by its new file, or removes it if that is None."""
    with ExitStack() as undo:
        for number, (path, new) in enumerate(steps):
            try:
                backup = Path(shutil.copy2(path, backups / f"was-{number}")) if path.exists() else None
                # Set beforehand, since Ctrl-C can land between any two lines.
                undo.callback(_put_back, path, backup)
                _put(path, new)
            except OSError as error:
                # The system's error may name the staged file, which means nothing to the reader.
                raise OSError(error.errno, error.strerror, str(path)) from None
        undo.pop_all()


def _put(path: Path, new: Path | None) -> None:
    if new is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        new.replace(path)


def _put_back(path: Path, backup: Path | None) -> None:
    # The file that could not be replaced cannot be put back either, and needs not be.
    with suppress(OSError):
        _put(path, backup)


def _write(path: Path, content: Content) -> str:
    with path.open("wb") as file:
        if isinstance(content, bytes):
            file.write(content)
        else:
            content(file)
        file.flush()
        os.fsync(file.fileno())
    return _digest(path)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _inside(name: str) -> bool:
    path = PurePath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def _same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)
