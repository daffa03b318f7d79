"""Lets the compiled engines load only if they were built from exactly these sources."""

import hashlib
import os
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ENGINE_FOLDERS = ("kernel", "games")


def _engine_files(pattern: str) -> list[Path]:
    found = (path for folder in ENGINE_FOLDERS for path in (PACKAGE / folder).rglob(pattern))
    return sorted(found, key=Path.as_posix)


def compiled_sources() -> list[Path]:
    """The kernel's subfolders, and each game but for its declarations."""
    return [
        path
        for path in _engine_files("*.py")
        if path.stem != "__init__" and path.parent.name not in ("kernel", "declarations")
    ]


@cache
def _digest(*patterns: str) -> str:
    digest = hashlib.blake2b(digest_size=6)
    for pattern in patterns:
        for path in _engine_files(pattern):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def engine_version() -> str:
    """A digest of the engines' source and their players' weights: equal digests play equal games."""
    return _digest("*.py", "*.toml")


def library_name() -> str:
    return f"_engines_{_digest('*.py')}"


def wants_plain() -> bool:
    return os.environ.get("SIMCLI_PURE", "") not in ("", "0")


class SourceOnly:
    """An import finder that passes over the engines' binaries."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None = None, target: object = None) -> ModuleSpec | None:
        if path and name.startswith(tuple(f"simcli.{folder}." for folder in ENGINE_FOLDERS)):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


def select_engines() -> bool:
    """Chooses between binaries and sources for this process; true means compiled."""
    if not wants_plain() and (PACKAGE / f"{library_name()}__mypyc{EXTENSION_SUFFIXES[0]}").exists():
        return True
    sys.meta_path.insert(0, SourceOnly)
    return False
