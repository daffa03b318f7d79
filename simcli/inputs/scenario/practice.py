"""The practised player's name, and what a deck's practice comes to."""

from __future__ import annotations

from dataclasses import dataclass

from simcli.kernel.weights import Habits

PRACTISED = "practised"
# Practice games a deck.
DEFAULT_GAMES, LEAST_GAMES, MOST_GAMES = 150_000, 100, 100_000_000
SPREAD_UNIT = 10**8


def is_practised(player: str) -> bool:
    return player.partition(":")[0] == PRACTISED


def practice_games(player: str) -> int:
    return int(player.partition(":")[2] or DEFAULT_GAMES) if is_practised(player) else 0


@dataclass(frozen=True)
class Practice:
    """`lessons` are the changes that were beyond luck, the surest first, as (kind of dial, its name).

    The spreads are the variance, in parts of SPREAD_UNIT, that another practice of this deck would add to
    the win rate of an even matchup: the deck's, and that of whoever starts.
    """

    habits: Habits
    lessons: tuple[tuple[str, str], ...] = ()
    spread: int = 0
    start_spread: int = 0
