"""Replaces a run's files, and keeps the record of which files are ours."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePath
from typing import BinaryIO, TypeAlias

from simcli.inputs.errors import Fault, InputError

OWN_FOLDER = ".simcli"
RECORD_FILE = "files.json"
RESULT_FILE = "result.json"

Content: TypeAlias = bytes | Callable[[BinaryIO], None]


@dataclass(frozen=True)
class Record:
    """The run whose results a folder holds, and a digest of each file as it was written."""

    identity: str = ""
    files: dict[str, str] = field(default_factory=dict)

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode() + b"\n"


def read_record(folder: Path) -> Record:
    """A missing or damaged record claims no file."""
    try:
        data = json.loads((folder / OWN_FOLDER / RECORD_FILE).read_bytes())
        return Record(data["identity"], {name: sum_ for name, sum_ in data["files"].items() if _inside(name)})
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


def replace_files(folder: Path, identity: str, files: Mapping[str, Content]) -> None:
    """Everything is written aside first, so a failure to write leaves the folder as it was."""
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
        # While files move, the record claims both sets, so a run that is killed here can be resumed.
        _write(staging / "moving", Record("", before.files | after.files).to_json())
        _write(staging / "moved", after.to_json())
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)

        (staging / "moving").replace(folder / OWN_FOLDER / RECORD_FILE)
        for name in sorted(files, key=lambda name: name == RESULT_FILE):
            staged[name].replace(folder / name)
        for name in before.files.keys() - files.keys():
            if in_the_way(folder, name, after):
                _remove_if_unedited(folder, name, before.files[name])
        (staging / "moved").replace(folder / OWN_FOLDER / RECORD_FILE)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _write(path: Path, content: Content) -> str:
    with path.open("wb") as file:
        if isinstance(content, bytes):
            file.write(content)
        else:
            content(file)
        file.flush()
        os.fsync(file.fileno())
    return _digest(path)


def _remove_if_unedited(folder: Path, name: str, digest: str) -> None:
    with suppress(OSError):
        if _digest(folder / name) == digest:
            (folder / name).unlink()
            for parent in PurePath(name).parents[:-1]:
                (folder / parent).rmdir()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _inside(name: str) -> bool:
    path = PurePath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts


def _same(one: Path, other: Path) -> bool:
    return one.exists() and other.exists() and one.samefile(other)
