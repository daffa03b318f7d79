"""Turns a match's cards, with their parsed abilities, into definitions."""

from __future__ import annotations

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.words.lexicon import LEXICON
from simcli.games.apocalith.words.reading import GameReader, Payment
from simcli.games.apocalith.words.triggers import HEADS, spelled_out
from simcli.kernel.abilities import Ability, Phrase
from simcli.kernel.cards import Card


def define(cards: tuple[Card, ...]) -> list[Definition]:
    definitions = [Definition(card_id, card) for card_id, card in enumerate(cards)]
    reader = GameReader(LEXICON, definitions)
    for definition in definitions:
        for ability in definition.card.abilities:
            definition.add(_power(definition, spelled_out(ability), reader))
    for definition in definitions:
        definition.is_remembered = reader.recalls_fallen
    return definitions


def _power(card: Definition, ability: Ability, reader: GameReader) -> Power:
    phrase, head = ability.head, HEADS[ability.head.word].number
    commands = card.type == "commander" and head != terms.PASSIVE
    power = Power(card.id, head, ability.text, ability.cost, ability.has_price, commands)
    power.event = HEADS[phrase.word].event
    power.has_own_limit = ability.limit is not None and ability.limit.is_per_turn
    reader.read(power, [ability])
    power.paid_at = max([-1] + [step.index for step in power.steps if isinstance(step, Payment)])
    _watch(power, phrase, reader)
    if "amount" in phrase.slots:
        power.amount = reader.amount(phrase.amount())
    if head == terms.TRANSFORMATION:
        card.enables_transformation |= ability.condition is None
        power.form = reader.ids.get(phrase.text("card"), power.form)
    return power


def _watch(power: Power, trigger: Phrase, reader: GameReader) -> None:
    if "selector" in trigger.slots:
        watched = reader.selection(trigger.selector())
        power.watches_allied = watched.card_set() if watched.allied else 0
        power.watches_enemy = watched.card_set() if watched.enemy else 0
        power.watches_itself = not watched.other
    elif power.trigger == terms.ON_EXTRACTION or terms.ON_ALERT <= power.trigger <= terms.ON_TURN_END:
        whose = trigger.text("whose", "your")
        power.watches_allied = terms.ANY_CARD if whose in ("your", "each") else 0
        power.watches_enemy = 0 if whose == "your" else terms.ANY_CARD
