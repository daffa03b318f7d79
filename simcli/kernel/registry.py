"""Finds installed games through the `simcli.games` entry point."""

from __future__ import annotations

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from simcli.kernel.spec import GameSpec


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="simcli.games")}


def game_names() -> list[str]:
    return sorted(_installed())


@cache
def load_game(name: str) -> GameSpec:
    """Raises KeyError for a game that is not installed."""
    spec: GameSpec = _installed()[name].load()
    return spec
