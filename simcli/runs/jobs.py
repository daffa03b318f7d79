"""Jobs: games to play, as plain data that any worker can take."""

from __future__ import annotations

from dataclasses import dataclass

from simcli.kernel.play import BY_RULES
from simcli.kernel.setup import Setup


@dataclass(frozen=True)
class PlayerSpec:
    """A built-in player's name, or `file.py:Class` with that file's text, so that workers need no disk."""

    name: str
    source: str = ""


@dataclass(frozen=True)
class Job:
    """Games `start` to `start + games - 1` of one matchup. `players` are by seat."""

    setup: Setup
    key: int
    players: tuple[PlayerSpec, PlayerSpec]
    games: int
    start: int = 1
    # A seat, BY_RULES or FAIR.
    first: int = BY_RULES
    # Whether to record curves, combat and cards.
    detail: bool = True
    # Whether the tally keeps each game's winner, for pairing.
    keep_winners: bool = False
