"""Climbs from several decks towards the strongest.

A round plays many mutants of a deck, each with several cards exchanged, and fits what each card adds to
their scores. So every game informs many cards at once. The most promising exchanges then race the deck.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from simcli.analysis.building.starts import starting_decks
from simcli.analysis.building.trials import LEAST_GAMES, Trials, distinct
from simcli.analysis.building.variations import Variations
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck
from simcli.runs.planning import in_play_order

# (decks that climb, rounds for each). The weaker ones drop out between stages.
STAGES = ((5, 2), (3, 3), (1, 5))
STRONG_DECKS = 3
# One share of the budget for each round, each ranking, and two for choosing where to start.
SHARES = sum(climbers * rounds + 1 for climbers, rounds in STAGES) + 2
LEAST_BUDGET = 3000
RANDOM_STARTS = 40
MOST_MUTANTS, GAMES_A_MUTANT = 60, 40
NEWCOMERS_A_MUTANT = 4
RACED_STEPS = (1, 3, 6, 10)
# Shrinks a card's fitted worth towards zero, as if this many more copies had been tried to no effect.
SHRINKAGE = 6.0


class DeckSearch:
    """`strongest` holds the best decks so far, the best first, whenever the search is stopped."""

    def __init__(self, trials: Trials, name: str, variations: Variations) -> None:
        self.trials = trials
        self.variations = variations
        scenario, origin = trials.scenario, variations.origin
        if origin:
            self.starts = [replace(deck, name=name) for deck in starting_decks(variations, [origin], 0)]
        else:
            unplayed = {zone.name: () for zone in scenario.spec.zones if not zone.plays}
            starts = starting_decks(variations, list(scenario.decks.values()), RANDOM_STARTS)
            self.starts = [Deck(name, deck.zones | unplayed) for deck in starts]
        self.strongest = self.starts[:1]

    @property
    def best(self) -> Deck:
        return tidied(self.trials.scenario, self.strongest[0], self.strongest[0].name)

    def run(self, budget: int) -> None:
        share = budget // SHARES
        self.strongest = self.trials.ranked(self.starts, 2 * share)[: STAGES[0][0]]
        for climbers, rounds in STAGES:
            decks = self.strongest
            decks.extend([decks[0]] * (climbers - len(decks)))
            for place in range(climbers):
                newcomers = self._newcomers()
                for _ in range(rounds):
                    decks[place] = self._climb(decks[place], newcomers, share)
            self.strongest = self.trials.ranked(decks[: max(climbers, STRONG_DECKS)], share)

    def _newcomers(self) -> Iterator[str]:
        """The whole pool again and again, so that every card is tried before any is tried twice."""
        names = self.variations.offered
        while True:
            yield from self.variations.chance.sample(names, len(names))

    def _climb(self, deck: Deck, newcomers: Iterator[str], games: int) -> Deck:
        probing = games * 3 // 5
        count = affordable_mutants(probing)
        # Near a limit on swaps, only the first newcomer of a mutant would fit.
        limit = self.variations.most_swaps
        width = NEWCOMERS_A_MUTANT if limit is None else max(1, min(NEWCOMERS_A_MUTANT, limit // 4))
        mutants = distinct(
            [deck, *(self.variations.mutant(deck, islice(newcomers, width)) for _ in range(count))]
        )
        if len(mutants) == 1:
            return deck
        scores = self.trials.scores(mutants, probing)
        steps = list(self.variations.improvements(deck, fitted_worth(mutants, scores), RACED_STEPS[-1]))
        promising = [steps[min(step, len(steps)) - 1] for step in RACED_STEPS if steps]
        best_mutant = mutants[scores.index(max(scores))]
        return self.trials.ranked([deck, best_mutant, *promising], games - probing)[0]


def affordable_mutants(games: int) -> int:
    return min(MOST_MUTANTS, max(games // GAMES_A_MUTANT, games // LEAST_GAMES // 2))


def tidied(scenario: Scenario, deck: Deck, name: str) -> Deck:
    """In pool order, as it is to be written."""
    ordered = in_play_order(scenario, deck).zones
    return Deck(name, {zone: ordered[zone] or names for zone, names in deck.zones.items()})


def fitted_worth(mutants: Sequence[Deck], scores: Sequence[float]) -> dict[str, float]:
    """What one copy of each card adds to a deck's score, by ridge regression."""
    counts = [mutant.counts() for mutant in mutants]
    cards = sorted({name for held in counts for name in (held - counts[0]) + (counts[0] - held)})
    copies = np.array([[held[name] for name in cards] for held in counts], dtype=float)
    copies -= copies.mean(axis=0)
    fitted = np.linalg.solve(copies.T @ copies + SHRINKAGE * np.eye(len(cards)), copies.T @ np.array(scores))
    # Rounded, so that the last bits of another machine's arithmetic pick no other deck.
    return dict(zip(cards, fitted.round(8).tolist(), strict=True))
