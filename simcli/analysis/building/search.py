"""Climbs from several decks towards the strongest.

A round plays many mutants of a deck, each with several cards exchanged, and fits what each card adds to
their scores. So every game informs many cards at once. The most promising exchanges then race the deck.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from simcli.analysis.building.trials import LEAST_GAMES, Trials, distinct
from simcli.analysis.building.variations import Variations
from simcli.inputs.errors import InputError
from simcli.kernel.cards import Deck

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

    def __init__(self, trials: Trials, name: str, origin: Deck | None, most_swaps: int | None) -> None:
        self.trials = trials
        self.name = name
        self.chance = Random(trials.scenario.seed)
        self.origin = origin and replace(origin, name=name)
        self.variations = Variations(trials.scenario, self.chance, self.origin, most_swaps)
        self.starts = self._starts()
        self.strongest = self.starts[:1]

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

    def _starts(self) -> list[Deck]:
        if self.origin:
            return [self.origin]
        scenario = self.trials.scenario
        known = list(scenario.decks.values())
        fresh = [
            scenario.spec.random_deck(scenario.pool, scenario.rules, self.chance)
            for _ in range(RANDOM_STARTS)
        ]
        if not any(map(self.variations.allows, [*known, *fresh])):
            for deck in known:
                self.variations.tolerate(deck)
        unplayed = {zone.name: () for zone in scenario.spec.zones if not zone.plays}
        starts = [
            Deck(self.name, deck.zones | unplayed)
            for deck in (*known, *fresh)
            if self.variations.allows(deck)
        ]
        if not starts:
            raise InputError("build found no legal deck in this pool. Give it one with --improve.")
        return starts

    def _newcomers(self) -> Iterator[str]:
        """The whole pool again and again, so that every card is tried before any is tried twice."""
        names = list(self.variations.zone_of)
        while True:
            yield from self.chance.sample(names, len(names))

    def _climb(self, deck: Deck, newcomers: Iterator[str], games: int) -> Deck:
        probing = games * 3 // 5
        count = min(MOST_MUTANTS, max(probing // GAMES_A_MUTANT, probing // LEAST_GAMES // 2))
        # Near a limit on swaps, only the first newcomer of a mutant would fit.
        limit = self.variations.most_swaps
        width = NEWCOMERS_A_MUTANT if limit is None else max(1, min(NEWCOMERS_A_MUTANT, limit // 4))
        mutants = distinct(
            [deck, *(self.variations.mutant(deck, islice(newcomers, width)) for _ in range(count))]
        )
        if len(mutants) == 1:
            return deck
        scores = self.trials.scores(mutants, probing)
        steps = list(
            self.variations.improvements(deck, _worth(mutants, scores, self.variations), RACED_STEPS[-1])
        )
        promising = [steps[min(step, len(steps)) - 1] for step in RACED_STEPS if steps]
        best_mutant = mutants[scores.index(max(scores))]
        return self.trials.ranked([deck, best_mutant, *promising], games - probing)[0]


def _worth(mutants: Sequence[Deck], scores: Sequence[float], variations: Variations) -> dict[str, float]:
    """What one copy of each card adds to a deck's score, by ridge regression."""
    counts = [mutant.counts() for mutant in mutants]
    cards = [name for name in variations.zone_of if any(held[name] != counts[0][name] for held in counts)]
    copies = np.array([[held[name] for name in cards] for held in counts], dtype=float)
    copies -= copies.mean(axis=0)
    fitted = np.linalg.solve(copies.T @ copies + SHRINKAGE * np.eye(len(cards)), copies.T @ np.array(scores))
    # Rounded, so that the last bits of another machine's arithmetic pick no other deck.
    return dict(zip(cards, fitted.round(8).tolist(), strict=True))
