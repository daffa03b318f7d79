"""All that an engine needs to know about a matchup."""

from __future__ import annotations

from dataclasses import dataclass

from simcli.kernel.cards import Card, Deck
from simcli.kernel.fields import RuleValue


@dataclass(frozen=True)
class Setup:
    """`decks` are by seat, with each zone in the order that it has before shuffling.

    `cards` are the decks' cards, the `shared` ones and all that these name, in pool order. A card's place
    there is its id. Only a rule that reads pool order may depend on how ids compare: every other tie goes by
    position in a hand, zone or board, so that re-sorting a sheet leaves an experiment paired.
    """

    game: str
    rules: dict[str, RuleValue]
    cards: tuple[Card, ...]
    decks: tuple[Deck, Deck]
    shared: tuple[str, ...] = ()

    def with_decks(self, first: Deck, second: Deck) -> Setup:
        return Setup(self.game, self.rules, self.cards, (first, second), self.shared)
