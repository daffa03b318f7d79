"""The numbers that practice may turn: the game's weights, a price for each card, and holds for partners."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, repeat
from operator import mul

from simcli.kernel.cards import Card
from simcli.kernel.fields import Zone
from simcli.kernel.setup import Setup
from simcli.kernel.weights import Habits, Hold, WeightTable

WEIGHT, PRICE, HOLD = "weight", "price", "hold"

# A dial stands at a whole number of notches. A hundred double a weight, or are one ordinary card.
# A nudge must be large, or the games that it turns are lost among those that luck turns.
NUDGES = {WEIGHT: 75, PRICE: 45, HOLD: 70}
# A weight stays between a twentieth and twenty times the shipped one. A hold under 0 is none.
LIMITS = {WEIGHT: (-432, 432), PRICE: (-800, 800), HOLD: (-35, 800)}

# Powers by multiplication, which every machine rounds alike. `pow` and `exp` make no such promise.
_FACTORS = tuple(accumulate(repeat(1.0069555500567189, LIMITS[WEIGHT][1]), mul, initial=1.0))


@dataclass(frozen=True)
class Dial:
    kind: str
    # Of the weight or the card.
    name: str
    shipped: int = 0
    partners: tuple[str, ...] = ()

    def within_limits(self, notches: float) -> float:
        low, high = LIMITS[self.kind]
        return max(low, min(high, notches))

    def value(self, notches: int) -> int:
        notches = int(self.within_limits(notches))
        if self.kind != WEIGHT:
            return notches
        factor = _FACTORS[abs(notches)]
        return max(1, round(self.shipped * factor if notches >= 0 else self.shipped / factor))


def habits_of(dials: Sequence[Dial], values: Sequence[int]) -> Habits:
    weights, prices, holds = {}, {}, {}
    for dial, value in zip(dials, values, strict=True):
        if dial.kind == WEIGHT:
            weights[dial.name] = value
        elif dial.kind == PRICE and value:
            prices[dial.name] = value
        elif value > 0:
            holds[dial.name] = Hold(dial.partners, value)
    return Habits(weights, prices, holds)


def habits_at(dials: Sequence[Dial], notches: Sequence[int]) -> Habits:
    return habits_of(dials, [dial.value(place) for dial, place in zip(dials, notches, strict=True)])


def weight_dials(table: WeightTable) -> tuple[Dial, ...]:
    return tuple(Dial(WEIGHT, name, weight.value) for name, weight in table.weights.items())


def deck_dials(table: WeightTable, setup: Setup, seat: int) -> tuple[Dial, ...]:
    """Cards come in the order of their slots, which a new name or a re-sorted paired pool leaves alone."""
    by_name = {card.name: card for card in setup.cards}
    copies = setup.decks[seat].counts()
    copies.update(setup.shared)
    cards = [by_name[name] for name in copies]
    wanted = {card.name: set(_words_sought(card)) for card in cards}
    offered = {card.name: set(_words_borne(card)) for card in cards}
    holds = []
    for name in copies:
        others = [other for other in copies if other != name or copies[name] > 1]
        # A card waits for those that its text looks for, or else for those that look for it.
        partners = [other for other in others if wanted[name] & offered[other]] or [
            other for other in others if wanted[other] & offered[name]
        ]
        if partners:
            holds.append(Dial(HOLD, name, partners=tuple(partners)))
    return (*weight_dials(table), *(Dial(PRICE, name) for name in copies), *holds)


def rival_dials(zones: Sequence[Zone], setup: Setup, seat: int) -> tuple[Dial, ...]:
    """Without these a deck could learn whom to ban only by the luck of some weight."""
    rival = setup.decks[1 - seat]
    return tuple(Dial(PRICE, name) for zone in zones if zone.is_contested for name in rival.zones[zone.name])


def _words_sought(card: Card) -> Iterator[str]:
    for ability in card.abilities:
        for selector in ability.selectors():
            if selector.side != "enemy":
                filters = (selector.tag, selector.faction, selector.name, selector.called)
                yield from (word.casefold() for word in filters if word)
        for phrase in ability.phrases():
            yield from (word.casefold() for word in phrase.slots.values() if isinstance(word, str) and word)


def _words_borne(card: Card) -> Iterator[str]:
    return map(str.casefold, (card.name, card.text("faction"), *card.values("tags")))
