"""A Monte-Carlo balance analyser for card-game designers.

There is one function for each command. The names in `__all__` are public, and no module inside is.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from simcli import _native, _version

__version__ = _version.VERSION
COMPILED = _native.select_engines()

_COMMANDS = (
    "games", "init", "validate", "simulate", "matchups", "replay", "impact", "compare", "sweep", "skill",
    "tune", "apply", "build", "rate", "check", "report", "bench",
)  # fmt: skip
_HOMES = {
    **{name: f"simcli.api.{name}" for name in _COMMANDS},
    "Finding": "simcli.analysis.result",
    "InputError": "simcli.inputs.errors",
    "Result": "simcli.analysis.result",
}
__all__ = ["COMPILED", *_HOMES]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'simcli' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


class _Package(ModuleType):
    def __setattr__(self, name: str, value: object) -> None:
        # Importing the folders `games` and `report` would otherwise hide the functions of those names.
        if not (name in _HOMES and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


if not TYPE_CHECKING:
    sys.modules[__name__].__class__ = _Package
