"""The public name of `engine/players.py`."""

from simcli.kernel.engine.players import STYLES, Player, RandomPlayer

__all__ = ["STYLES", "Player", "RandomPlayer"]
