"""Logistic regression of bouts on what their two decks differ by.

A bout is one observation, since its games share two decks. The prior is only there to keep the equations
solvable: a contrast that leans on it is reported as unknown, and never shrunk.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from simcli.analysis.rating.bouts import Bouts, Floats
from simcli.analysis.rating.figures import DIGITS, UNKNOWN, Figure, in_win_rate, stretched

# Its precision, in log odds.
PRIOR = 0.1
# The most variance that a contrast may owe to it. As a share of the whole, it would grow with the games.
MOST_FROM_PRIOR = 0.1
MOST_STEPS, LONGEST_STEP, SETTLED = 40, 2.0, 1e-4
# Bouts that all end alike do not prove that every bout will.
LEAST_DISPERSION = 0.25
LEAST_TELLING_BATCHES = 5


def differences(by_deck: csr_array) -> csr_array:
    """From a row for each deck to one for each bout."""
    return csr_array(by_deck[::2] - by_deck[1::2])


def weighted_square(matrix: csr_array, weights: Floats) -> Floats:
    square: Floats = (matrix.T @ csr_array(matrix.multiply(weights[:, None]))).toarray()
    return square


@dataclass(frozen=True)
class Fit:
    """`effects` are in log odds, and `slope` is the win rate that one is worth in the average bout."""

    design: csr_array
    effects: Floats
    slope: float
    # By bout: the points beyond those expected, and the variance that independent games would have.
    residuals: Floats
    variances: Floats
    inverse: Floats
    # The bouts that are left to judge the noise by.
    freedom: int
    batches: int

    @property
    def dispersion(self) -> float:
        """How much more bouts vary than independent games would."""
        seen = (self.residuals**2).sum() / max(self.variances.sum(), 1e-9)
        return max(float(seen) * len(self.residuals) / max(self.freedom, 1), LEAST_DISPERSION)

    def figures(self, contrasts: Floats) -> list[Figure]:
        """In win rate, for each row of weights on the first effects.

        The error is the largest of three. One takes all bouts to be as noisy. One comes from the bouts' own
        residuals, which is right for a swingy card and too small for a rare one. And one comes from whole
        batches, which has the luck of their pilots and is itself the least exact.
        """
        contrasts = np.pad(contrasts, [(0, 0), (0, len(self.effects) - contrasts.shape[1])])
        leverage = contrasts @ self.inverse
        plain = np.einsum("ij,ij->i", leverage, contrasts)
        # The fit itself has taken up some of the noise.
        residuals = self.residuals * math.sqrt(len(self.residuals) / max(self.freedom, 1))
        noise = weighted_square(self.design, residuals**2)
        robust = np.einsum("ij,ij->i", leverage @ noise, leverage)
        errors = np.sqrt(np.maximum(plain * self.dispersion, robust)) * stretched(1, self.freedom + 1)
        if self.batches >= LEAST_TELLING_BATCHES:
            batch = np.arange(len(self.residuals)) * self.batches // len(self.residuals)
            pulls = np.array([self.design.T @ (residuals * (batch == n)) for n in range(self.batches)])
            between = ((leverage @ pulls.T) ** 2).sum(axis=1) * self.batches / (self.batches - 1)
            errors = np.maximum(errors, np.sqrt(between) * stretched(1, self.batches))
        is_known = PRIOR * np.einsum("ij,ij->i", leverage, leverage) < MOST_FROM_PRIOR
        values = contrasts @ self.effects
        return [
            in_win_rate(Figure(value, error), self.slope) if known and error * self.slope > 0 else UNKNOWN
            for value, error, known in zip(values.tolist(), errors.tolist(), is_known, strict=True)
        ]


def fit(design: csr_array, bouts: Bouts, known: Floats | None = None) -> Fit:
    """`known` are log odds that need no fitting. Starts alternate, so neither seat has an effect."""
    points, games = bouts.points, bouts.games
    offset = np.zeros(len(points)) if known is None else known
    effects, prior = np.zeros(design.shape[1]), PRIOR * np.eye(design.shape[1])
    for _ in range(MOST_STEPS):
        chances = expit(offset + design @ effects)
        residuals, variances = points - games * chances, games * chances * (1 - chances)
        information = weighted_square(design, variances) + prior
        step = np.linalg.solve(information, design.T @ residuals - PRIOR * effects)
        longest = np.abs(step).max(initial=0)
        if longest < SETTLED:
            break
        effects += step * min(1.0, LONGEST_STEP / longest)
    inverse = np.asarray(np.linalg.inv(information), float)
    fitted = len(effects) - PRIOR * np.trace(inverse)
    slope = float(variances.sum() / max(games.sum(), 1))
    freedom = int(np.count_nonzero(games) - fitted)
    return Fit(
        design, effects.round(DIGITS), slope, residuals, variances, inverse, max(freedom, 0), bouts.batches
    )
