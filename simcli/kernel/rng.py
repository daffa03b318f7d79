"""The public name of `engine/rng.py`."""

from simcli.kernel.engine.rng import EFFECTS, PLAYER, SHUFFLES, TABLE, Rng, Streams

__all__ = ["EFFECTS", "PLAYER", "SHUFFLES", "TABLE", "Rng", "Streams"]
