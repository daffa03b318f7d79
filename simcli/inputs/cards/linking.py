"""Checks the cards that a card names, and spells them as the pool does."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from simcli.inputs.card_values import Attempt, pointed
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.errors import Fault, quoted
from simcli.kernel.abilities import Ability, AbilityError, CardName, Phrase
from simcli.kernel.spec import GameSpec

T = TypeVar("T")


def linked(spec: GameSpec, index: CardIndex, attempt: Attempt) -> Attempt:
    card = attempt.card
    if not card.type or all(index.find(name) == name for name in spec.cards_named_by(card)):
        return attempt
    flaws, unread = list(attempt.flaws), list(attempt.unread)

    def fault(key: str, message: str, code: str) -> Fault:
        return Fault(f"{quoted(card.name)}: {message}", attempt.record.place(key), code)

    abilities: list[Ability] = []
    unread_texts = list(card.unread)
    for ability in card.abilities:
        names = {name: index.find(name) or "" for name in ability.card_names()}
        if unknown := [name for name in names if not names[name]]:
            error = AbilityError(index.unknown(unknown[0]), unknown[0])
            unread.append(fault("abilities", pointed(ability.text, error), "ability"))
            unread_texts.append(ability.text)
            continue
        steps = tuple(step.changed(partial(_with_names, names=names)) for step in ability.steps)
        condition = _with_names(ability.condition, names)
        abilities.append(
            replace(ability, head=_with_names(ability.head, names), condition=condition, steps=steps)
        )
    fields = dict(card.fields)
    for column in spec.card_type(card.type).fields:
        if column.names_cards and fields[column.name]:
            found = []
            for written in card.values(column.name) or (card.text(column.name),):
                is_list = column.kind == "list" and not index.find(written)
                for part in filter(None, map(str.strip, written.split(",") if is_list else [written])):
                    if name := index.find(part):
                        found.append(name)
                    else:
                        flaws.append(
                            fault(column.name, f"{column.name}: {index.unknown(part)}", "card_value")
                        )
            fields[column.name] = tuple(found) if column.kind == "list" else "".join(found)
    card = replace(card, fields=fields, abilities=tuple(abilities), unread=tuple(unread_texts))
    return Attempt(card, attempt.record, tuple(flaws), tuple(unread))


def _with_names(phrase: T, names: Mapping[str, str]) -> T:
    """The phrase with the cards that it names spelt as the pool spells them."""
    if isinstance(phrase, CardName):
        return CardName(names[phrase])  # type: ignore[return-value]
    if isinstance(phrase, Phrase):
        slots = {slot: _with_names(value, names) for slot, value in phrase.slots.items()}
        return replace(phrase, slots=slots)
    return phrase
