"""Joins records into one pool, and finds a card by any way of writing its name."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from simcli.inputs.card_values import Attempt, Record, attempt_card
from simcli.inputs.errors import Fault, quoted, short_place, suggestion
from simcli.inputs.names import fold
from simcli.kernel.abilities import CardName, Phrase
from simcli.kernel.cards import Card
from simcli.kernel.spec import GameSpec

T = TypeVar("T")
_WITH_SET = re.compile(r"(?P<name>.+?) ?[(\[](?P<set>[^()\[\]]+)[)\]](?: #?\d+\w?)?")
_MOST_COMPARISONS = 50_000


class CardIndex:
    """Never guesses: a spelling finds a card only if it can mean no other."""

    def __init__(self, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self._names = {fold(name): name for name in names}
        self._aliases = aliases or {}
        self._compared = 0

    def find(self, text: str) -> str | None:
        key = fold(text)
        name = self._names.get(key) or self._aliases.get(key)
        if name is None and key.endswith((")", "]", *"0123456789")) and (found := _WITH_SET.fullmatch(key)):
            key = f"{found['name']} ({found['set']})"
            name = self._names.get(key) or self._aliases.get(key)
        return name

    def unknown(self, text: str) -> str:
        """Looking for near names is slow in a large pool, so only the first faults get them."""
        near = suggestion(text, self._names.values()) if self._compared < _MOST_COMPARISONS else ""
        self._compared += len(self._names)
        return f"there is no card {quoted(text)} in the pool. {near or 'Check its spelling, or add it.'}"


def join_records(spec: GameSpec, records: Iterable[Record]) -> tuple[dict[str, Attempt], dict[str, str]]:
    """Each card by name, and the other spellings (folded) that name exactly one card."""
    printings: dict[str, list[Attempt]] = defaultdict(list)
    for record in records:
        attempt = attempt_card(spec, record)
        printings[fold(attempt.card.name)].append(attempt)
    attempts: dict[str, Attempt] = {}
    spellings: dict[str, set[str]] = defaultdict(set)
    for same_name in printings.values():
        name = same_name[0].card.name
        versions: dict[str, list[Attempt]] = defaultdict(list)
        for attempt in same_name:
            versions[_playing_values(spec, attempt) if len(same_name) > 1 else ""].append(attempt)
        owners: dict[str, set[str]] = defaultdict(set)
        for values, alike in versions.items():
            for attempt in alike:
                owners[fold(attempt.record.printing)].add(values)
        choices = []
        for alike in versions.values():
            sets = [one.record.printing for one in alike if len(owners[fold(one.record.printing)]) == 1]
            sets = list(filter(None, sets))
            own = name if len(versions) == 1 else f"{name} ({sets[0]})" if sets else ""
            if own and (own == name or fold(own) not in printings):
                # A printing with rules text must not pass for a plain card.
                kept = next((one for one in alike if one.card.prose), alike[0])
                attempts[own] = replace(kept, card=replace(kept.card, name=own))
                choices.append(own)
                for spelling in (*(f"{name} ({one})" for one in sets), *alike[0].record.aliases):
                    spellings[fold(spelling)].add(own)
        if len(versions) > 1:
            attempts[name] = _ambiguous(spec, name, [alike[0] for alike in versions.values()], choices)
    return attempts, {spelling: min(names) for spelling, names in spellings.items() if len(names) == 1}


def _playing_fields(spec: GameSpec, card: Card) -> dict[str, object]:
    columns = spec.card_type(card.type).fields if card.type else ()
    fields = {column.name: card.fields[column.name] for column in columns if column.plays}
    return {"type": card.type, **fields, "abilities": (card.abilities, card.unread)}


def _playing_values(spec: GameSpec, attempt: Attempt) -> str:
    return repr((_playing_fields(spec, attempt.card), [flaw.message for flaw in attempt.flaws])).casefold()


def _ambiguous(spec: GameSpec, name: str, versions: list[Attempt], choices: list[str]) -> Attempt:
    first, second = (_playing_fields(spec, version.card) for version in versions[:2])
    differing = ", ".join(key for key in first if first[key] != second.get(key)) or "values"
    advice = "Rename or remove one"
    if choices:
        advice += f", or have the deck say which: {' or '.join(map(quoted, choices[:5]))}"
    other = short_place(versions[0].record.where)
    message = f"{quoted(name)} is also at {other}, with different {differing}. {advice}"
    code = "reprint" if len(choices) == len(versions) else "duplicate"
    unread = tuple(fault for version in versions for fault in version.unread)
    return Attempt(
        Card(name, ""), versions[1].record, (Fault(message, versions[1].record.where, code),), unread
    )


def with_names(phrase: T, names: Mapping[str, str]) -> T:
    """The phrase with the cards that it names spelt as the pool spells them."""
    if isinstance(phrase, CardName):
        return CardName(names[phrase])  # type: ignore[return-value]
    if isinstance(phrase, Phrase):
        slots = {slot: with_names(value, names) for slot, value in phrase.slots.items()}
        return replace(phrase, slots=slots)
    return phrase
