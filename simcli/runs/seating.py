"""From a player's name to a player at the table."""

from __future__ import annotations

import os
import re

from simcli.inputs.errors import InputError, suggestion
from simcli.inputs.scenario.practice import LEAST_GAMES, MOST_GAMES, PRACTISED
from simcli.kernel.engine.search import SearchPlayer
from simcli.kernel.match import Match
from simcli.kernel.players import STYLES, Player, RandomPlayer
from simcli.runs.custom_player import CustomPlayer, read_player_file
from simcli.runs.jobs import PlayerSpec

BUILT_IN = ("random", *STYLES, "search", PRACTISED)
LEAST_BUDGET, MOST_BUDGET = 4, 100_000


def is_custom(name: str) -> bool:
    return name.endswith(".py") or ".py:" in name


def is_search(name: str) -> bool:
    return name.partition(":")[0] == "search"


def playouts(search: str, match: Match) -> int:
    return int(search.partition(":")[2] or match.search_budget)


def player_label(name: str) -> str:
    """The name that results give a player, which holds no folder."""
    return os.path.basename(name)


def player_spec(name: str) -> PlayerSpec:
    if is_custom(name):
        return PlayerSpec(player_label(name), read_player_file(name))
    if name.startswith("search:"):
        budget = re.fullmatch(r"search:([0-9]{1,9})", name)
        if not budget or not LEAST_BUDGET <= int(budget[1]) <= MOST_BUDGET:
            raise InputError(
                f"player '{name}': the budget is playouts, from {LEAST_BUDGET} to {MOST_BUDGET:,}, "
                "such as search:400"
            )
    elif name.startswith(f"{PRACTISED}:"):
        games = re.fullmatch(r"[0-9]{1,9}", name.partition(":")[2])
        if not games or not LEAST_GAMES <= int(games[0]) <= MOST_GAMES:
            raise InputError(
                f"player '{name}': the number is practice games for each deck, from {LEAST_GAMES} to "
                f"{MOST_GAMES:,}, such as practised:50000"
            )
    elif name not in BUILT_IN:
        raise InputError(
            f"there is no player '{name}'. {suggestion(name, BUILT_IN)} Your own is FILE.py:Class."
        )
    return PlayerSpec(name)


def seat_player(player: PlayerSpec, match: Match) -> Player:
    if player.source:
        return CustomPlayer(player.name, player.source, match)
    if player.practice is not None:
        return match.weighted(player.practice.habits)
    if player.name == "random":
        return RandomPlayer()
    if is_search(player.name):
        return SearchPlayer(match.heuristic("heuristic"), playouts(player.name, match), match.search_horizon)
    return match.heuristic(player.name)
