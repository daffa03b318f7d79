"""The public name of `engine/recorder.py`."""

from simcli.kernel.engine.recorder import Layout, Recorder

__all__ = ["Layout", "Recorder"]
