"""Card counting: the discards are public, so what is left to draw may be better or worse than the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.player.pace import STRIKE, Estimate, Pace, root_of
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
        surprises = pace.surprises
        card: i64
        for card in seen:
            surprise = surprises[card]
            total += surprise.size
            squares += surprise.square
        if is_all_but:
            cards = pace.deck_size - cards
            total = pace.total_surprise - total
            squares = pace.total_squares - squares
        self.cards = cards * STRIKE
        self.richness, self.spread = 0, 100
        if cards:
            self.richness = total // cards
            self.spread = (squares // cards - self.richness * self.richness) // 100

    def correct(self, plain: Estimate) -> Estimate:
        """A sure estimate stays as it is. The result lasts until the next call."""
        strikes, corrected = plain.strikes, self.corrected
        # The share of the draws to come that these cards supply, before a reshuffle.
        share: i64 = 100
        if strikes > self.cards:
            share = 100 * self.cards // strikes
        deviations = self.trust * self.richness * share * root_of(strikes) // 1_000_000 - self.bias
        shorter = plain.doubt * deviations // 100
        corrected.strikes = strikes - (shorter if 2 * shorter < strikes else strikes // 2)
        doubt = 100 - self.style.counted_doubt * (100 - self.spread) * share // 10_000
        corrected.doubt = plain.doubt * self.style.doubt * max(doubt, 0) // 10_000
        return corrected
