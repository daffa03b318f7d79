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

# Modules that only declare things or produce words. Compiling them would slow the install for nothing.
NEVER_COMPILED = frozenset(
    {
        "__init__", "abilities", "cards", "decks", "fields", "interrupts", "invariants", "measures",
        "narration", "parameters", "registry", "setup", "spec", "tally", "vocabulary",
    }
)  # fmt: skip


def engine_sources() -> list[Path]:
    found = (path for folder in ENGINE_FOLDERS for path in (PACKAGE / folder).rglob("*.py"))
    return sorted(found, key=Path.as_posix)


def compiled_sources() -> list[Path]:
    return [path for path in engine_sources() if path.stem not in NEVER_COMPILED]


@cache
def engine_version() -> str:
    """A digest of the engines' source: equal digests play equal games."""
    digest = hashlib.blake2b(digest_size=6)
    for path in engine_sources():
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def library_name() -> str:
    return f"_engines_{engine_version()}"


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
