"""Which cards a card's text refers to."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.rating.catalogue import Catalogue
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.spec import GameSpec


def mentions(catalogue: Catalogue, *, with_types: bool = False) -> dict[str, list[list[str]]]:
    """For each card, a group of other cards for each name, tag or other label in its text.

    Two cards that name a third, such as a token or a condition, or the same counters, are in each other's
    groups. A label that most of a zone has says nothing, and is left out.
    """
    scenario = catalogue.scenario
    bearers: dict[str, list[str]] = {}
    quoters: dict[str, list[str]] = {}
    counters = set()
    for name in catalogue.names:
        card = scenario.pool[name]
        for label in {label.casefold() for label in _labels(scenario.spec, card, with_types)}:
            bearers.setdefault(label, []).append(name)
        quoting = [p for each in card.abilities for p in each.phrases() if p.text() and p.word != "delay"]
        for label in {phrase.text().casefold() for phrase in quoting}:
            quoters.setdefault(label, []).append(name)
        counters |= {phrase.text().casefold() for phrase in quoting if "counter" in phrase.word}
    found = {}
    for name in catalogue.names:
        meant: list[list[str]] = []
        for word, is_quoted in dict.fromkeys(_said(scenario.spec, scenario.pool[name])):
            # Counters may be called after a faction or a tag, and have nothing to do with it.
            is_counter = is_quoted and word.casefold() in counters
            if not is_counter:
                meant.append(bearers.get(word.casefold(), []))
            if is_counter or word.casefold() not in counters:
                meant.append(quoters.get(word.casefold(), []))
        groups = ([other for other in group if other != name] for group in meant)
        found[name] = [group for group in groups if group and not _is_most(catalogue, group)]
    return found


def _is_most(catalogue: Catalogue, group: list[str]) -> bool:
    return len(group) > max(3, len(catalogue.by_zone[catalogue.zone_of[group[0]]]) / 2)


def _labels(spec: GameSpec, card: Card, with_types: bool) -> Iterator[str]:
    yield from (card.name, *spec.cards_named_by(card), *[card.type] * with_types)
    yield from (ability.head.word for ability in card.abilities if ability.is_keyword)
    for field in spec.card_type(card.type).fields:
        if field.plays:
            yield from filter(None, (card.text(field.name), *card.values(field.name)))


def _said(spec: GameSpec, card: Card) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it is free text. Otherwise it picks cards."""
    yield from ((name, False) for name in spec.cards_named_by(card))
    for ability in card.abilities:
        for phrase in ability.phrases():
            for slot, value in phrase.slots.items():
                if isinstance(value, Selector) and value.side != "enemy":
                    words = (value.name, value.tag, value.faction, value.noun, *value.adjectives)
                    yield from ((word, False) for word in words)
                elif isinstance(value, str) and slot != "keyword":
                    yield value, True
