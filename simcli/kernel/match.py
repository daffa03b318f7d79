"""The public name of `engine/match.py`."""

from simcli.kernel.engine.match import Match

__all__ = ["Match"]
