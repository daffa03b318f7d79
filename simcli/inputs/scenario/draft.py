"""Cards, decks and rules while they are being read or changed, before they are judged."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from simcli.inputs.card_values import Attempt, Record, attempt_card, card_values, with_text_read
from simcli.inputs.cards.linking import linked
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.decks.entries import DeckList, Entry, cards_of
from simcli.inputs.errors import Fault, InputError, quoted, short_place, suggestion
from simcli.inputs.names import find_name
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card, Deck
from simcli.kernel.fields import RuleValue
from simcli.kernel.spec import GameSpec


@dataclass
class Listing:
    """Where a deck came from. `faults` are the cards that it lists and cannot hold."""

    where: str = ""
    lines: dict[str, str] = field(default_factory=dict)
    complete: bool = True
    faults: list[Fault] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)


@dataclass
class Draft:
    spec: GameSpec
    rules: dict[str, RuleValue]
    pool: dict[str, Card] = field(default_factory=dict)
    decks: dict[str, Deck] = field(default_factory=dict)
    allow_unmodelled: bool = False
    encoding: str | None = None
    # The cards that are not judged yet, and those of them that were changed on purpose.
    attempts: dict[str, Attempt] = field(default_factory=dict)
    edited: set[str] = field(default_factory=set)
    aliases: dict[str, str] = field(default_factory=dict)
    left_out: dict[str, Fault] = field(default_factory=dict)
    headers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    listings: dict[str, Listing] = field(default_factory=lambda: defaultdict(Listing))
    rule_places: dict[str, str] = field(default_factory=dict)
    # Places in a deck's zone that a change has just emptied, so that a new card can take them.
    freed: dict[tuple[str, str], list[int]] = field(default_factory=lambda: defaultdict(list))

    @classmethod
    def of(cls, scenario: Scenario) -> Draft:
        return cls(
            scenario.spec,
            dict(scenario.rules),
            dict(scenario.pool),
            dict(scenario.decks),
            scenario.allow_unmodelled,
            left_out=dict(scenario.left_out),
            headers=scenario.headers,
        )

    @cached_property
    def index(self) -> CardIndex:
        return CardIndex(self.pool, self.aliases)

    def find_card(self, text: str) -> str | None:
        return text if text in self.pool else self.index.find(text)

    def card_name(self, text: str) -> str:
        if (name := self.find_card(text)) is not None:
            return name
        if (name := find_name(text, self.left_out)) is not None:
            raise InputError(self.left_out[name])
        raise InputError(self.index.unknown(text))

    def deck_name(self, text: str) -> str:
        if (name := find_name(text, self.decks)) is None:
            raise InputError(f"there is no deck {quoted(text)}. {suggestion(text, self.decks)}")
        return name

    def attempt(self, name: str) -> Attempt:
        """A card of a judged scenario is taken up again from its values."""
        card = self.pool[name]
        return self.attempts.get(name) or Attempt(card, Record(card_values(self.spec, card)))

    def set_rule(self, name: str, value: RuleValue) -> None:
        """Rules that bring other fields or text into play have the cards read again."""
        self.rules[name] = value
        if (spec := self.spec.under(self.rules)) is self.spec:
            return
        self._judge_all_again()
        self.spec = spec
        for card, attempt in self.attempts.items():
            if attempt.card.type:
                values = {**attempt.record.values, "name": card}
                self.attempts[card] = attempt_card(spec, replace(attempt.record, values=values))
                self.pool[card] = self.attempts[card].card
        self.read_text(self.attempts)

    def read_text(self, names: Iterable[str]) -> None:
        """Gives these cards the abilities that their printed text says, where the rules play it."""
        if self.spec.text_reader and not self.spec.unused_text_notice:
            lines_of = self.spec.text_reader(dict(self.pool))
            for name in names:
                self.attempts[name] = with_text_read(self.spec, self.attempts[name], lines_of)
                self.pool[name] = self.attempts[name].card

    def put_card(self, record: Record) -> None:
        attempt = attempt_card(self.spec, record)
        name = attempt.card.name
        before = self.pool.get(name)
        self.pool[name] = attempt.card
        self.attempts[name] = attempt
        self.edited.add(name)
        self.read_text([name])
        if before is None:
            vars(self).pop("index", None)
        elif before.type != attempt.card.type:
            self._judge_all_again()
            for deck in list(self.decks.values()):
                if name in deck.counts():
                    listed = [card for cards in deck.zones.values() for card in cards]
                    self.put_deck(deck.name, listed)

    def remove_card(self, name: str) -> None:
        del self.pool[name]
        self.attempts.pop(name, None)
        self.edited.discard(name)
        self.aliases = {alias: card for alias, card in self.aliases.items() if card != name}
        vars(self).pop("index", None)
        self._judge_all_again()

    def _judge_all_again(self) -> None:
        self.attempts = {name: self.attempt(name) for name in self.pool}

    def zone_of(self, name: str) -> str:
        if (card := self.pool.get(name)) is None:
            raise InputError(f"a deck still has the removed card {quoted(name)}")
        if not card.type:
            raise InputError(*self.attempts[name].flaws)
        if not (zone := self.spec.card_type(card.type).zone):
            raise InputError(f"{quoted(name)} has the type {card.type}, which no deck holds: remove it")
        return zone

    def put_deck(self, name: str, cards: list[str]) -> None:
        zones: dict[str, list[str]] = {zone.name: [] for zone in self.spec.zones}
        listing = self.listings[name]
        for card in cards:
            try:
                zones[self.zone_of(card)].append(card)
            except InputError as error:
                line = listing.lines.get(card, listing.where)
                # An unknown type is told once for all its cards, wherever they are listed.
                listing.faults += [one for one in error.faults if one.code == "card_type"]
                listing.faults += [
                    replace(one, message=f"{one.message} (listed at {short_place(line)})")
                    if one.where
                    else Fault(one.message, line)
                    for one in error.faults
                    if one.code != "card_type"
                ]
                listing.complete = False
        self.decks[name] = Deck(name, {zone: tuple(names) for zone, names in zones.items()})

    def put_read_deck(self, name: str, deck: DeckList) -> None:
        lines = {entry.card: entry.where for entry in reversed(deck.entries) if entry.card}
        is_whole = all(entry.card for entry in deck.entries)
        self.listings[name] = Listing(deck.where, lines, is_whole, entries=deck.entries)
        self.put_deck(name, cards_of(deck.entries))

    def zones_of(self, cards: list[str]) -> set[str]:
        kinds = (self.pool[name].type for name in set(cards))
        return {self.spec.card_type(kind).zone for kind in kinds if kind}

    def is_legal(self, cards: list[str]) -> bool:
        """By the rules so far. Readers ask where a file could be read in two ways."""
        attempts = {name: linked(self.spec, self.index, self.attempt(name)) for name in set(cards)}
        if not cards or "" in self.zones_of(cards) or any(attempt.flaws for attempt in attempts.values()):
            return False
        zones = {
            zone.name: tuple(name for name in cards if self.zone_of(name) == zone.name)
            for zone in self.spec.zones
        }
        pool = {**self.pool, **{name: attempt.card for name, attempt in attempts.items()}}
        return all(problem.warning for problem in self.spec.check_rules(self.rules)) and all(
            problem.warning for problem in self.spec.check_deck(Deck("", zones), pool, self.rules)
        )

    def set_count(self, deck_name: str, card: str, count: int) -> None:
        deck = self.decks[deck_name]
        zone = self.zone_of(card)
        names = list(deck.zones[zone])
        places = [place for place, name in enumerate(names) if name == card]
        freed = self.freed[deck_name, zone]
        for place in reversed(places[count:]):
            del names[place]
            freed.append(place)
        for _ in range(count - len(places)):
            names.insert(freed.pop() if freed else places[-1] + 1 if places else len(names), card)
        self.decks[deck_name] = Deck(deck_name, {**deck.zones, zone: tuple(names)})
