"""How the heuristic picks among scored options."""

from __future__ import annotations

from typing import Final

# The score of an option that is plainly no better than passing.
DISMISSED: Final = -1
# Below any score.
NO_BAR: Final = -1 << 60


class Ballot:
    """Finds the first of the best options. Hot loops offer only a score above `bar`, to save the call.

    With `scores`, it lists every offer instead. An option that was never offered is worth DISMISSED.
    """

    __slots__ = ("best", "bar", "scores")

    def __init__(self) -> None:
        self.best = 0
        self.bar = NO_BAR
        self.scores: dict[int, int] | None = None

    def offer(self, option: int, score: int) -> None:
        if self.scores is not None:
            self.scores[option] = score
        elif score > self.bar:
            self.best = option
            self.bar = score
