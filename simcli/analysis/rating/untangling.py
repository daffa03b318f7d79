"""Tells apart the cards that shared paired trials.

All are fitted at once, or a wrong guess at one would be noise in the others. There may be nearly as many
cards as trials, so each is steadied by its guess, and then that card's own guess is taken out again.

The guesses also share one factor, which is fitted too. Cards were picked for standing out, so all their
guesses are too large together, and each would pass that on to the others.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_array, hstack
from scipy.special import expit

from simcli.analysis.rating.bouts import Floats
from simcli.analysis.rating.figures import UNKNOWN, Figure, stretched
from simcli.analysis.rating.regression import weighted_square

STEPS = 8
# Trials that all ended alike do not prove that every one will.
LEAST_NOISE = 0.02**2
# Of a card's figure, the share that must come from the trials.
LEAST_SEEN = 1e-3
# The share by which all guesses may be off together.
ALL_OFF = 0.3


def surprises(
    changes: Floats, odds: Floats, leads: list[csr_array], guesses: Floats, doubts: Floats
) -> list[Figure]:
    """How far each card's effect is from its guess, in log odds. `doubts` are the errors of the guesses.

    A trial is one observation: the change in the first deck's win rate between its halves. By half, `odds`
    are those that the guesses predict, and `leads` the copies by which the first deck leads.
    """
    # The shared factor is one more column.
    leads = [csr_array(hstack([lead, (lead @ guesses)[:, None]])) for lead in leads]
    doubts = np.append(doubts, ALL_OFF)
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
    # A row for each card: its own column and its part of the factor, as if it had had no guess to hold it.
    leverage = inverse[:-1] + np.outer(guesses, inverse[-1])
    release = leverage.diagonal() / (doubts**2 * seen)[:-1]
    values = found[:-1] + guesses * found[-1] + release * found[:-1]
    leverage += release[:, None] * inverse[:-1]
    variances = leverage.diagonal() + guesses * leverage[:, -1]
    # A swingy card's own trials are noisier than the rest.
    own = weighted_square(design, residuals**2 * trials / freedom / fitted_with**2)
    excess = np.einsum("ij,ij->i", leverage @ (own - information), leverage).clip(0)
    errors = np.sqrt(variances + excess) * stretched(1, int(freedom) + 1)
    held = (abs(design) > 0).sum(axis=0)[:-1]
    return [
        Figure(value, error) if count > 1 else UNKNOWN
        for value, error, count in zip(values.tolist(), errors.tolist(), held, strict=True)
    ]
