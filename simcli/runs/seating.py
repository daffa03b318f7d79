"""From a player's name to a player at the table."""

from __future__ import annotations

from simcli.kernel.match import Match
from simcli.kernel.players import Player, RandomPlayer
from simcli.kernel.search import SearchPlayer
from simcli.runs.jobs import PlayerSpec


def player_spec(name: str) -> PlayerSpec:
    return PlayerSpec(name)


def seat_player(player: PlayerSpec, match: Match) -> Player:
    kind, _, budget = player.name.partition(":")
    if kind == "random":
        return RandomPlayer()
    if kind == "search":
        return SearchPlayer(
            match.heuristic("heuristic"), int(budget or match.search_budget), match.search_horizon
        )
    return match.heuristic(kind)
