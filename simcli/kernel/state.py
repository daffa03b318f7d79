"""The public name of `engine/state.py`."""

from simcli.kernel.engine.state import CERTAIN, NOBODY, Log, State

__all__ = ["CERTAIN", "NOBODY", "Log", "State"]
