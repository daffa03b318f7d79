"""Tells whether two installs play the same games."""

from __future__ import annotations

import hashlib
import sys
from functools import cache
from pathlib import Path

from simcli._native import PACKAGE, engine_version
from simcli._version import VERSION
from simcli.kernel.registry import load_game


def install_version() -> str:
    return f"{VERSION}+{engine_version()}"


@cache
def game_version(game: str) -> str:
    """The install's version, and for a game installed from outside a digest of its source and weights too."""
    spec = load_game(game)
    module = sys.modules.get(spec.prepare.__module__)
    if module is None or not getattr(module, "__file__", None):
        return install_version()
    path = Path(str(module.__file__)).resolve()
    if path.is_relative_to(PACKAGE):
        return install_version()
    digest = hashlib.blake2b(digest_size=6)
    sources = sorted(path.parent.rglob("*.py"), key=Path.as_posix) if module.__package__ else [path]
    for source in [*sources, *([spec.weights.path] if spec.weights else [])]:
        digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
    return f"{install_version()}.{digest.hexdigest()}"
