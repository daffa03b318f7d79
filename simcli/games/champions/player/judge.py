"""What scores the options of one kind of decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.model.position import Position
from simcli.games.champions.player.prices import Prices
from simcli.kernel.rng import Rng

if TYPE_CHECKING:
    from mypy_extensions import i64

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

    def score(self, state: Position, action: i64) -> i64:
        raise NotImplementedError

    def whim(self, most: i64) -> i64:
        """With no random stream, as for `Player.score`, it is the middle."""
        if self.doubt is None:
            return most // 2
        return self.doubt.below(min(most + 1, WIDEST_DOUBT))
