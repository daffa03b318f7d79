"""Deals random legal decks, so that every card is held often, and not always in the same company."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random
from statistics import median

from simcli.analysis.rating.catalogue import Catalogue, with_card
from simcli.inputs.errors import InputError
from simcli.kernel.cards import Card, Deck, Pool
from simcli.runs.planning import needed_cards, shared_cards, stream_key

# A batch of decks draws on so many cards of a type, so that its work does not grow with the pool.
MOST_OF_A_TYPE = 100
# The share of the cards that each deck does without. Or a small faction would always come whole.
MOST_WITHHELD = 0.1
TRIES, LAST_TRIES, PLACES_TRIED = 3, 200, 4
# A card is scarce under this share of its zone's usual decks. It is then put into about so many by hand.
SCARCE, TOPPED_UP, MOST_TOPPED_UP = 0.4, 0.03, 2
MOST_REFUSALS = 40


class Dealer:
    def __init__(self, catalogue: Catalogue, purpose: str) -> None:
        self.catalogue = catalogue
        scenario = self.scenario = catalogue.scenario
        self.chance = Random(stream_key(scenario.seed, "rate", purpose))
        self._by_type: dict[str, list[str]] = {}
        for name in catalogue.names:
            self._by_type.setdefault(scenario.pool[name].type, []).append(name)
        self._turns = {kind: self._in_turn(names) for kind, names in self._by_type.items()}
        self._withheld = MOST_WITHHELD
        self._held: Counter[str] = Counter()
        self._refusals: Counter[str] = Counter()

    def _in_turn(self, names: list[str]) -> Iterator[str]:
        while True:
            yield from self.chance.sample(names, len(names))

    def next_part(self) -> dict[str, Card]:
        """The cards for one batch. Every card has its turn before any has another."""
        drawn = (name for turn in self._turns.values() for name in islice(turn, MOST_OF_A_TYPE))
        needed = needed_cards(self.scenario, [*drawn, *shared_cards(self.scenario)])
        return {name: card for name, card in self.scenario.pool.items() if name in needed}

    def deal(self, part: Pool, count: int) -> list[Deck]:
        """`part` may hold changed cards, by which the decks are then judged."""
        pool = self.scenario.pool | dict(part)
        named = {name for card in part.values() for name in self.scenario.spec.cards_named_by(card)}
        types = ([name for name in names if name in part] for names in self._by_type.values())
        spare = [name for names in types for name in names if len(names) > 2 and name not in named]
        scarce = self._scarce(part)
        decks = []
        for _ in range(count):
            deck = self._deck(part, pool, spare)
            for _ in range(MOST_TOPPED_UP):
                if self.chance.random() < TOPPED_UP * len(scarce) / MOST_TOPPED_UP:
                    card = self.chance.choice(scarce)
                    topped_up = self.with_copy(deck, card, scarce, pool)
                    self._refusals[card] += topped_up is None
                    deck = topped_up or deck
            self._held.update({name for names in deck.zones.values() for name in names})
            decks.append(deck)
        return decks

    def _scarce(self, part: Pool) -> list[str]:
        return [
            name
            for names in self.catalogue.by_zone.values()
            for usual in [median([self._held[name] for name in names if self._held[name]] or [0])]
            for name in names
            if name in part and self._held[name] < SCARCE * usual
            if self._refusals[name] < MOST_REFUSALS * (1 + self._held[name])
        ]

    def _deck(self, part: Pool, pool: Pool, spare: list[str]) -> Deck:
        """The first without a warning, or else that with the fewest."""
        best, fewest = None, math.inf
        for attempt in range(LAST_TRIES):
            offered = self._thinned(part, spare) if attempt < TRIES else part if attempt == TRIES else pool
            deck = self.scenario.spec.random_deck(offered, self.scenario.rules, self.chance)
            faults = self.catalogue.faults(deck, pool)
            if attempt < TRIES:
                # A pool with few cards to spare is asked for fewer.
                self._withheld = min(MOST_WITHHELD, self._withheld * (0.7 if math.isinf(faults) else 1.02))
            if faults < fewest:
                best, fewest = deck, faults
            if best and (not fewest or attempt >= TRIES - 1):
                zones = self.scenario.spec.zones
                return Deck("random", {one.name: best.zones.get(one.name, ()) * one.plays for one in zones})
        fault = next(problem for problem in self.catalogue.problems(deck, pool) if not problem.warning)
        raise InputError(
            f"rate found no legal deck in this pool. In the last that it tried, {fault.message}. "
            "Add cards, or change the rules for decks."
        )

    def _thinned(self, part: Pool, spare: list[str]) -> Pool:
        offered = dict(part)
        count = int(self._withheld * len(spare) + self.chance.random())
        for name in self.chance.sample(spare, count):
            del offered[name]
        has_every_type = {card.type for card in offered.values()} == {card.type for card in part.values()}
        return offered if has_every_type else part

    def with_copy(
        self, deck: Deck, card: str, kept: Collection[str], pool: Pool | None = None
    ) -> Deck | None:
        """One more copy, in place of a card that is not `kept`. None if the rules refuse or warn of it."""
        catalogue, zone = self.catalogue, self.catalogue.zone_of[card]
        places = [place for place, name in enumerate(deck.zones[zone]) if name != card and name not in kept]
        self.chance.shuffle(places)
        before = catalogue.faults(deck, pool)
        for place in places[:PLACES_TRIED]:
            trial = with_card(deck, zone, place, card)
            excess = catalogue.charge.get(card, 0) - catalogue.charge.get(deck.zones[zone][place], 0)
            if excess > 0:
                trial = self._cheaper(trial, zone, [other for other in places if other != place], excess)
            if catalogue.is_within(trial, before, pool):
                return trial
        return None

    def _cheaper(self, deck: Deck, zone: str, places: list[int], excess: int) -> Deck:
        """Makes room in the deck's budget."""
        charge = self.catalogue.charge
        for place in places:
            offers = self.chance.choices(self.catalogue.by_zone[zone], k=PLACES_TRIED)
            offers = [name for name in offers if name not in deck.zones[zone]] or offers
            cheap = min(offers, key=lambda name: charge.get(name, 0))
            saving = charge.get(deck.zones[zone][place], 0) - charge.get(cheap, 0)
            if excess > 0 and saving > 0:
                deck, excess = with_card(deck, zone, place, cheap), excess - saving
        return deck

    def why_never_held(self, card: str, deck: Deck) -> str:
        trial = with_card(deck, self.catalogue.zone_of[card], 0, card)
        own = [problem for problem in self.catalogue.problems(trial) if problem.card == card]
        said = own[0].message.partition(": ")[0] if own else ""
        return said or "no random legal deck held it"
