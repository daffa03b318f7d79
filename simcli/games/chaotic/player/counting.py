"""Card counting: the discards are public, so what is left to draw may be better or worse than the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.player.pace import STRIKE, Estimate, Pace
from simcli.games.chaotic.player.style import Style

if TYPE_CHECKING:
    from mypy_extensions import i64


class Count:
    """Corrects a pace's estimates for the cards that are really left."""

    def __init__(self, style: Style, trust: i64, bias: i64) -> None:
        self.style = style
        self.trust = trust
        self.bias = bias
        # In hundredths: the cards, how many deviations their mean is above the deck's, and their variance.
        self.cards: i64 = 0
        self.richness: i64 = 0
        self.spread: i64 = 100
        self.corrected = Estimate(0, 0)

    def survey(self, pace: Pace, seen: list[int], is_all_but: bool) -> None:
        """Counts these cards, or else all of the deck but them."""
        cards: i64 = len(seen)
        total: i64 = 0
        squares: i64 = 0
        card: i64
        for card in seen:
            surprise: i64 = pace.surprises[card]
            total += surprise
            squares += surprise * surprise
        if is_all_but:
            cards = pace.deck_size - cards
            total = pace.total_surprise - total
            squares = pace.total_squares - squares
        self.cards = cards * STRIKE
        self.richness = total // cards if cards else 0
        self.spread = (squares // cards - self.richness * self.richness) // 100 if cards else 100

    def correct(self, plain: Estimate) -> Estimate:
        """A sure estimate stays as it is. The result lasts until the next call."""
        strikes, corrected = plain.strikes, self.corrected
        # The share of the draws to come that these cards supply, before a reshuffle.
        share: i64 = 100 if strikes <= self.cards else 100 * self.cards // strikes
        # A sum of n draws has root n deviations of one, and this line is near that root for a usual combat.
        root: i64 = 70 + 3 * (strikes if strikes < 10 * STRIKE else 10 * STRIKE) // 10
        deviations = self.trust * self.richness * share * root // 1_000_000 - self.bias
        shorter = plain.doubt * deviations // 100
        corrected.strikes = strikes - (shorter if 2 * shorter < strikes else strikes // 2)
        doubt = 100 - self.style.counted_doubt * (100 - self.spread) * share // 10_000
        corrected.doubt = plain.doubt * self.style.doubt * doubt // 10_000 if doubt > 0 else 0
        return corrected
