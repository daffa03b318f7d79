"""Turns a match's cards, with their parsed abilities, into definitions."""

from __future__ import annotations

from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.terms import ON_SIGHTING, TRANSFORMATION
from simcli.games.apocalith.words.lexicon import LEXICON
from simcli.games.apocalith.words.reading import GameReader
from simcli.games.apocalith.words.triggers import HEADS
from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card


def define(cards: tuple[Card, ...]) -> list[Definition]:
    reader = GameReader(LEXICON, cards)
    definitions = [Definition(card_id, card) for card_id, card in enumerate(cards)]
    for definition, card in zip(definitions, cards, strict=True):
        for ability in card.abilities:
            _wire(definition, ability, reader)
    return definitions


def _wire(card: Definition, ability: Ability, reader: GameReader) -> None:
    head = HEADS[ability.head.word].number
    power = Power(card.id, head, ability.text, ability.cost, card.type == "commander")
    reader.read(power, [ability])
    card.powers[head].append(power)
    card.heads |= 1 << head
    if head == ON_SIGHTING:
        sighted = reader.selection(ability.head.selector())
        cards = sum([1 << card_id for card_id, fits in enumerate(sighted.fits) if fits])
        power.watches_allied = cards if sighted.allied else 0
        power.watches_enemy = cards if sighted.enemy else 0
    elif head == TRANSFORMATION:
        card.enables_transformation |= ability.condition is None
        power.form = reader.ids.get(ability.head.text("card"), power.form)
