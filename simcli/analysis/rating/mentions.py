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
    for name in catalogue.names:
        for label in set(_labels(scenario.spec, scenario.pool[name], with_types)):
            bearers.setdefault(label.casefold(), []).append(name)
    found = {}
    for name in catalogue.names:
        said = dict.fromkeys(word.casefold() for word in _said(scenario.spec, scenario.pool[name]))
        groups = ([other for other in bearers.get(word, ()) if other != name] for word in said)
        found[name] = [group for group in groups if group and not _is_most(catalogue, group)]
    return found


def _is_most(catalogue: Catalogue, group: list[str]) -> bool:
    return len(group) > max(3, len(catalogue.by_zone[catalogue.zone_of[group[0]]]) / 2)


def _labels(spec: GameSpec, card: Card, with_types: bool) -> Iterator[str]:
    yield from (card.name, *spec.cards_named_by(card), *[card.type] * with_types)
    yield from (ability.head.word for ability in card.abilities if ability.is_keyword)
    phrases = (phrase for ability in card.abilities for phrase in ability.phrases())
    yield from (phrase.text() for phrase in phrases if phrase.text() and phrase.word != "delay")
    for field in spec.card_type(card.type).fields:
        if field.plays:
            yield from filter(None, (card.text(field.name), *card.values(field.name)))


def _said(spec: GameSpec, card: Card) -> Iterator[str]:
    yield from spec.cards_named_by(card)
    for ability in card.abilities:
        for phrase in ability.phrases():
            for slot, value in phrase.slots.items():
                if isinstance(value, Selector) and value.side != "enemy":
                    yield from (value.name, value.tag, value.faction, value.noun, *value.adjectives)
                elif isinstance(value, str) and slot != "keyword":
                    yield value
