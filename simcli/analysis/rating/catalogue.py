"""The cards that a deck can list, as columns of a matrix, and what the game's deck rules say of them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from scipy.sparse import csr_array

from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card, Deck, Pool, Value
from simcli.kernel.fields import Field, Problem

# In a zone with fewer places, one copy of a card is enough to show its effect.
LARGE_ZONE = 8
_PROBED_DECKS = 5


class Catalogue:
    """`budgets` are the types whose cost counts against a limit for the whole deck."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        spec = scenario.spec
        self.zone_of = scenario.deck_zones()
        self.names = list(self.zone_of)
        self.column = {name: column for column, name in enumerate(self.names)}
        self.by_zone: dict[str, list[str]] = {}
        for name, zone in self.zone_of.items():
            self.by_zone.setdefault(zone, []).append(name)
        self._cost_fields = {
            kind.name: field for kind in spec.card_types for field in kind.fields if field.name == kind.cost
        }
        self.budgets = {kind for kind in self._cost_fields if self._is_budget(kind)}
        # What each card takes from its deck's budget.
        self.charge = {
            name: self.cost(name) or 0 for name in self.names if scenario.pool[name].type in self.budgets
        }
        self._without_budgets = scenario.pool | {name: self.at_cost(name, 0) for name in self.charge}

    def cost_field(self, name: str) -> Field | None:
        return self._cost_fields.get(self.scenario.pool[name].type)

    def cost(self, name: str) -> int | None:
        field = self.cost_field(name)
        cost = field and self.scenario.pool[name].fields.get(field.name)
        return cost if isinstance(cost, int) else None

    def at_cost(self, name: str, cost: int) -> Card:
        card = self.scenario.pool[name]
        return with_field(card, self._cost_fields[card.type].name, cost)

    def is_valid(self, card: Card) -> bool:
        return all(problem.warning for problem in self.scenario.spec.check_card(card, self.scenario.pool))

    def problems(self, deck: Deck, pool: Pool | None = None) -> Iterator[Problem]:
        """Without warnings about one card's own field, which no choice of deck can mend."""
        found = self.scenario.spec.check_deck(deck, pool or self.scenario.pool, self.scenario.rules)
        return (problem for problem in found if not (problem.warning and problem.field))

    def faults(self, deck: Deck, pool: Pool | None = None) -> float:
        """Infinite for an illegal deck, or else its warnings. They mark limits that players keep."""
        return sum(1 if problem.warning else math.inf for problem in self.problems(deck, pool))

    def is_within(self, deck: Deck, faults: float, pool: Pool | None = None) -> bool:
        """Whether it is legal, with no more warnings than that. It stops at the first one too many."""
        problems = enumerate(self.problems(deck, pool), 1)
        return all(problem.warning and count <= faults for count, problem in problems)

    def trial_faults(self, deck: Deck) -> float:
        """Budgets aside: a trial matches its stand-ins by cost, and may miss the budget a little."""
        return self.faults(deck, self._without_budgets)

    def fits_trial(self, deck: Deck, faults: float) -> bool:
        return self.is_within(deck, faults, self._without_budgets)

    def copies(self, decks: Sequence[Deck]) -> csr_array:
        """A row for each deck."""
        rows = [[self.column[name] for names in deck.zones.values() for name in names] for deck in decks]
        columns = np.fromiter((column for row in rows for column in row), np.int32)
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        matrix = csr_array((np.ones(len(columns)), columns, starts), shape=(len(decks), len(self.names)))
        matrix.sum_duplicates()
        return matrix

    def _is_budget(self, kind: str) -> bool:
        """Whether a deck that is fine when such cards are free has a fault when they are dear."""
        scenario, chance = self.scenario, Random(0)
        own = [name for name in self.names if scenario.pool[name].type == kind]
        free, dear = (
            scenario.pool | {name: self.at_cost(name, cost) for name in own}
            for cost in (self._cost_fields[kind].low, self._cost_fields[kind].high)
        )
        decks = (scenario.spec.random_deck(free, scenario.rules, chance) for _ in range(_PROBED_DECKS))
        return bool(own) and any(self.faults(deck, dear) > self.faults(deck, free) for deck in decks)


def with_field(card: Card, name: str, value: Value) -> Card:
    return replace(card, fields=card.fields | {name: value})


def with_card(deck: Deck, zone: str, place: int, card: str) -> Deck:
    names = deck.zones[zone]
    return Deck(deck.name, deck.zones | {zone: (*names[:place], card, *names[place + 1 :])})


def copies_to_try(deck: Deck, zone: str) -> int:
    return 2 if len(deck.zones[zone]) >= LARGE_ZONE else 1
