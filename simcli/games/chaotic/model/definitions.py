"""A matchup's cards and rules as fast objects, built once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.declarations.cards import initiative_rank, strike_damage
from simcli.games.chaotic.declarations.measures import DAMAGE_SOURCE
from simcli.games.chaotic.model.basics import Basics
from simcli.games.chaotic.model.rows import Rows
from simcli.kernel.cards import Card
from simcli.kernel.match import Match

if TYPE_CHECKING:
    from mypy_extensions import i64


class Catalogue:
    """What a pool's matchups share. Lists are by card id, and each is made when it is first needed."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.base_damage: list[int] = [card.number("base") for card in cards]
        self.energies: list[int] = [card.number("energy") for card in cards]
        self._by_elements: dict[tuple[str, ...], list[int]] = {}
        self._damage: dict[int, list[int]] = {}
        self._ranks: dict[int, list[int]] = {}

    def damage(self, creature: int) -> list[int]:
        """What each attack deals for it. Creatures with the same elements share the list."""
        if creature not in self._damage:
            card = self.cards[creature]
            elements = tuple(sorted(card.values("elements")))
            if elements not in self._by_elements:
                self._by_elements[elements] = [
                    strike_damage(card, other) if other.type == "attack" else 0 for other in self.cards
                ]
            self._damage[creature] = self._by_elements[elements]
        return self._damage[creature]

    def ranks(self, creature: int) -> list[int]:
        """How it ranks at each location."""
        if creature not in self._ranks:
            card = self.cards[creature]
            self._ranks[creature] = [
                initiative_rank(card, other) if other.type == "location" else 0 for other in self.cards
            ]
        return self._ranks[creature]


class Creature:
    """One copy of a creature in one army. `index` numbers the creatures of both armies, seat 0's first."""

    def __init__(self, index: i64, seat: i64, card: i64, name: str, catalogue: Catalogue) -> None:
        self.index = index
        self.seat = seat
        self.card = card
        self.name = name
        self.energy: i64 = catalogue.energies[card]
        self.damage = catalogue.damage(card)
        self.ranks = catalogue.ranks(card)


class Rulebook(Basics):
    """All that no game of the matchup changes. Lists of lists are by seat."""

    def __init__(self, match: Match, pool: Rulebook | None) -> None:
        super().__init__(match, pool)
        setup = match.setup
        self.cards = setup.cards
        self.ids = match.ids
        self.names = match.names
        self.catalogue: Catalogue = Catalogue(setup.cards) if pool is None else pool.catalogue
        self.base_damage = self.catalogue.base_damage

        listed = [match.zone(seat, "creatures") for seat in range(2)]
        self.creatures: list[Creature] = []
        self.armies: list[list[Creature]] = [[], []]
        for seat in range(2):
            for card in listed[seat]:
                creature = Creature(len(self.creatures), seat, card, match.names[card], self.catalogue)
                self.creatures.append(creature)
                self.armies[seat].append(creature)
        self.rows: Rows = (
            Rows(match.layout, setup.cards, listed, DAMAGE_SOURCE) if pool is None else pool.rows
        )
        # A pool's layout has no rows for the pairings of other armies.
        self.pairings: list[list[int]] = self.rows.pairings if pool is None else []
