"""The public name of `engine/piles.py`."""

from simcli.kernel.engine.piles import draw_recycling, redeal_unseen, reshuffle_unseen

__all__ = ["draw_recycling", "redeal_unseen", "reshuffle_unseen"]
