"""The public name of `engine/outcomes.py`."""

from simcli.kernel.engine.outcomes import (
    DRAW,
    EFFECT_LOOP,
    LOSS,
    RUNNING,
    TURN_CAP,
    UNFINISHED,
    WIN,
    result_for,
)

__all__ = ["DRAW", "EFFECT_LOOP", "LOSS", "RUNNING", "TURN_CAP", "UNFINISHED", "WIN", "result_for"]
