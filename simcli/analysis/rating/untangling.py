"""Tells apart the cards that shared paired trials.

All are fitted at once, or a wrong guess at one would be noise in the others. There may be nearly as many
cards as trials, so each is steadied by its guess, and then that card's own guess is taken out again.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_array
from scipy.special import expit

from simcli.analysis.rating.bouts import Floats
from simcli.analysis.rating.figures import UNKNOWN, Figure, stretched
from simcli.analysis.rating.regression import weighted_square

STEPS = 8
# Trials that all ended alike do not prove that every one will.
LEAST_NOISE = 0.02**2
# Of a card's figure, the share that must come from the trials.
LEAST_SEEN = 1e-3


def surprises(changes: Floats, odds: Floats, leads: list[csr_array], doubts: Floats) -> list[Figure]:
    """How far each card's effect is from its guess, in log odds. `doubts` are the errors of the guesses.

    A trial is one observation: the change in the first deck's win rate between its halves. By half, `odds`
    are those that the guesses predict, and `leads` the copies by which the first deck leads.
    """
    trials, found = len(changes), np.zeros(len(doubts))
    residuals = changes - (expit(odds[0]) - expit(odds[1]))
    noise = max(float(residuals @ residuals) / max(trials, 1), LEAST_NOISE)
    for _ in range(STEPS):
        first, second = rates = expit(odds + np.array([lead @ found for lead in leads]))
        slopes = (rates * (1 - rates))[:, :, None]
        design = csr_array(leads[0].multiply(slopes[0]) - leads[1].multiply(slopes[1]))
        information = weighted_square(design, np.full(trials, 1 / noise))
        inverse = np.linalg.inv(information + np.diag(doubts**-2))
        residuals = changes - (first - second)
        step = inverse @ (design.T @ residuals / noise - found / doubts**2)
        found, residuals = found + step, residuals - design @ step
        seen = (1 - inverse.diagonal() / doubts**2).clip(LEAST_SEEN)
        freedom = max(trials - float(seen.sum()), 1)
        fitted_with, noise = noise, max(float(residuals @ residuals) / freedom, LEAST_NOISE)
    # A swingy card's own trials are noisier than the rest.
    own = weighted_square(design, residuals**2 * trials / freedom / fitted_with**2)
    excess = np.einsum("ij,ij->i", inverse @ (own - information), inverse).clip(0)
    errors = np.sqrt(inverse.diagonal() * seen + excess) / seen * stretched(1, int(freedom) + 1)
    held = (abs(design) > 0).sum(axis=0)
    return [
        Figure(value, error) if count > 1 else UNKNOWN
        for value, error, count in zip((found / seen).tolist(), errors.tolist(), held, strict=True)
    ]
