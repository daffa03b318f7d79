"""Joins records into one pool, and finds a card by any way of writing its name."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from simcli.inputs.card_values import Attempt, Record, attempt_card
from simcli.inputs.cells import mark
from simcli.inputs.errors import Fault, nearest, quoted, short_place, suggestion
from simcli.inputs.findings import Findings
from simcli.inputs.names import fold, unaccented
from simcli.inputs.values import is_blank
from simcli.kernel.cards import Card
from simcli.kernel.spec import GameSpec

_WITH_SET = re.compile(r"(?P<name>.+?) ?[(\[](?P<set>[^()\[\]]+)[)\]](?: #?\d+\w?)?")
_AFTER_NAME = re.compile(r"[,:] | - | \(")
_MOST_COMPARISONS = 50_000


class CardIndex:
    """Never guesses: a spelling finds a card only if it can mean no other."""

    def __init__(self, names: Iterable[str], aliases: Mapping[str, str] | None = None) -> None:
        self._names = {fold(name): name for name in names}
        self._spellings = {**(aliases or {}), **self._names}
        self._compared = 0

    @cached_property
    def _plain(self) -> dict[str, str]:
        return _unambiguous((unaccented(spelling), name) for spelling, name in self._spellings.items())

    @cached_property
    def _families(self) -> dict[str, list[str]]:
        families = defaultdict(list)
        for spelling, name in self._names.items():
            for joint in _AFTER_NAME.finditer(spelling):
                families[spelling[: joint.start()]].append(name)
        return families

    def find(self, text: str) -> str | None:
        keys = [fold(text)]
        if keys[0].endswith((")", "]", *"0123456789")) and (found := _WITH_SET.fullmatch(keys[0])):
            keys.append(f"{found['name']} ({found['set']})")
        names = (self._spellings.get(key) or self._plain.get(unaccented(key)) for key in keys)
        return next(filter(None, names), None)

    def by_id(self, text: str) -> str | None:
        return self._spellings.get(_id_spelling(text))

    def relatives(self, text: str) -> list[str]:
        """The cards that are called this and then a subtitle or a set."""
        return self._families.get(fold(text)) or self._families.get(fold(self.find(text) or ""), [])

    def is_near(self, text: str) -> bool:
        return self._may_compare() and bool(nearest(text, self._names.values(), 0.75))

    def unknown(self, text: str) -> str:
        near = suggestion(text, self._names.values()) if self._may_compare() else ""
        return f"there is no card {quoted(text)} in the pool. {near or 'Check its spelling, or add it.'}"

    def _may_compare(self) -> bool:
        """Looking for near names is slow in a large pool, so only the first faults get them."""
        self._compared += len(self._names)
        return self._compared - len(self._names) < _MOST_COMPARISONS


def _id_spelling(text: str) -> str:
    """Kept apart from names, since an id such as 2 would turn counts into cards."""
    return f"\0{fold(text)}"


def _unambiguous(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    meanings: dict[str, set[str]] = defaultdict(set)
    for spelling, name in pairs:
        meanings[spelling].add(name)
    return {spelling: min(names) for spelling, names in meanings.items() if len(names) == 1}


def join_records(
    spec: GameSpec, records: Iterable[Record], findings: Findings
) -> tuple[dict[str, Attempt], dict[str, str]]:
    """Each card by name, and the other spellings (folded) that name exactly one card."""
    printings: dict[str, list[Attempt]] = defaultdict(list)
    for record in records:
        attempt = attempt_card(spec, record)
        printings[fold(attempt.card.name)].append(attempt)
    attempts: dict[str, Attempt] = {}
    spellings: list[tuple[str, str]] = []
    for same_name in printings.values():
        name = same_name[0].card.name
        versions = _versions(spec, same_name, findings)
        choices = []
        for alike, sets in zip(versions, _own_sets(versions), strict=True):
            own = name if len(versions) == 1 else f"{name} ({sets[0]})" if sets else ""
            if own and (own == name or fold(own) not in printings):
                attempts[own] = _one_card(alike, own)
                choices.append(own)
                ids = (_id_spelling(text) for one in alike for text in one.record.ids)
                others = (*(f"{name} ({one})" for one in sets), *alike[0].record.aliases)
                spellings += [(spelling, own) for spelling in (*map(fold, others), *ids)]
            else:
                mark([one.record.cells for one in alike], "another card has its name")
        if len(versions) > 1:
            attempts[name] = _ambiguous(spec, name, [alike[0] for alike in versions], choices)
    return attempts, _unambiguous(spellings)


def _versions(spec: GameSpec, same_name: list[Attempt], findings: Findings) -> list[list[Attempt]]:
    """Grouped by their playing values. A row that has none yet gives way to one that can be played."""
    if len(same_name) == 1:
        return [same_name]
    is_playable = any(not attempt.flaws for attempt in same_name)
    versions: dict[str, list[Attempt]] = defaultdict(list)
    for attempt in same_name:
        if is_playable and attempt.flaws and _is_placeholder(spec, attempt):
            mark(attempt.record.cells, "it is a placeholder")
            message = f"left out this row for {quoted(attempt.card.name)}, which has no numbers: another has"
            findings.warnings.append(Fault(message, attempt.record.where, "placeholder"))
        else:
            values = (_playing_fields(spec, attempt.card), [flaw.message for flaw in attempt.flaws])
            versions[repr(values).casefold()].append(attempt)
    return list(versions.values())


def _is_placeholder(spec: GameSpec, attempt: Attempt) -> bool:
    fields = spec.card_type(attempt.card.type).fields if attempt.card.type else ()
    numbers = [attempt.record.values.get(one.name) for one in fields if one.kind == "number"]
    return bool(numbers) and all(is_blank(number) or number in ("0", "?") for number in numbers)


def _own_sets(versions: list[list[Attempt]]) -> Iterator[list[str]]:
    """For each version, the sets that have no other."""
    owners = _unambiguous(
        (fold(one.record.printing), str(number)) for number, alike in enumerate(versions) for one in alike
    )
    for alike in versions:
        yield [
            one.record.printing
            for one in alike
            if one.record.printing and fold(one.record.printing) in owners
        ]


def _one_card(alike: list[Attempt], name: str) -> Attempt:
    # A printing with rules text must not pass for a plain card.
    kept = next((one for one in alike if one.card.prose), alike[0])
    if len(alike) == 1 and name == kept.card.name:
        return kept
    twins = tuple(one.record for one in alike if one is not kept)
    mark([twin.cells for twin in twins], f"the same card is at {short_place(kept.record.where)}")
    return replace(kept, card=replace(kept.card, name=name), record=replace(kept.record, twins=twins))


def _playing_fields(spec: GameSpec, card: Card) -> dict[str, object]:
    columns = spec.card_type(card.type).fields if card.type else ()
    fields = {column.name: card.fields[column.name] for column in columns if column.plays}
    return {"type": card.type, **fields, "abilities": (card.abilities, card.unread)}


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
