"""The kinds of deck that the rules make, such as each pair of factions, found from the decks alone.

A kind may be better or worse than the sum of its cards. Without terms for that, a card that only such decks
can hold would take the credit.
"""

from __future__ import annotations

import math

import numpy as np
from scipy.sparse import csr_array

from simcli.analysis.rating.figures import DIGITS
from simcli.analysis.rating.regression import differences, weighted_square

# An axis along which decks differ counts if they spread so many times as far as chance could make them.
CLEAR_AXIS, MOST_AXES = 3.0, 8
# Keeps the terms small, so that the regression's prior holds each to about a tenth in log odds.
TERM_SIZE = 0.03


class Archetypes:
    """The principal axes of the decks' differences. A pool that has no factions has none."""

    def __init__(self, copies: csr_array) -> None:
        gaps = differences(copies)
        bouts, cards = gaps.shape
        together = weighted_square(gaps, np.full(bouts, 0.5 / bouts))
        spreads = np.sqrt(together.diagonal()).clip(1e-6)
        variances, axes = np.linalg.eigh(together / np.outer(spreads, spreads))
        by_chance = (1 + math.sqrt(cards / bouts)) ** 2
        clear = np.flatnonzero(variances > CLEAR_AXIS * by_chance)[-MOST_AXES:]
        self._axes = axes[:, clear] / spreads[:, None] / np.sqrt(variances[clear])
        self._middle = (copies @ self._axes).mean(axis=0)

    def terms(self, copies: csr_array) -> csr_array:
        """For each deck, the products of its places along the axes."""
        places = copies @ self._axes - self._middle
        one, other = np.triu_indices(places.shape[1])
        return csr_array((TERM_SIZE * places[:, one] * places[:, other]).round(DIGITS))
