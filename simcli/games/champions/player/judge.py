"""What scores the options of one kind of decision."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model.position import Position
from simcli.games.champions.player.prices import Prices
from simcli.kernel.rng import Rng

# The score of an option that is plainly no better than passing, which scores 0.
DISMISSED: Final = -1
WIDEST_DOUBT: Final = 1 << 30


class Judge:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.style = prices.style
        self.doubt: Rng | None = None

    def survey(self, state: Position) -> None:
        """Works out afresh what the scores of one decision share."""

    def score(self, state: Position, action: int) -> int:
        raise NotImplementedError

    def whim(self, most: int) -> int:
        """A search ranks the options with no doubt, and so by the middle."""
        return most // 2 if self.doubt is None else self.doubt.below(min(most + 1, WIDEST_DOUBT))
