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


def _engine_files(*patterns: str) -> list[Path]:
    folders = [PACKAGE / folder for folder in ENGINE_FOLDERS]
    return [
        path
        for pattern in patterns
        for path in sorted((path for folder in folders for path in folder.rglob(pattern)), key=Path.as_posix)
    ]


def _library_files() -> list[Path]:
    """No engine imports a reader of printed text."""
    return [path for path in _engine_files("*.py") if path.parent.name != "printed"]


def compiled_sources() -> list[Path]:
    """The kernel's subfolders, and each game but for its declarations and its reader of printed text."""
    return [
        path
        for path in _library_files()
        if path.stem != "__init__" and path.parent.name not in ("kernel", "declarations")
    ]


def _digest(files: list[Path]) -> str:
    digest = hashlib.blake2b(digest_size=6)
    for path in files:
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@cache
def engine_version() -> str:
    """A digest of the engines' source and their players' weights: equal digests play equal games."""
    return _digest(_engine_files("*.py", "*.toml"))


@cache
def library_name() -> str:
    return f"_engines_{_digest(_library_files())}"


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
