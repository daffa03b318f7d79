"""Makes the changes that `PATH=VALUE` texts and patches ask for, in a draft."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from simcli.inputs.card_values import Record, edited_values, find_type
from simcli.inputs.cells import place
from simcli.inputs.decks.deck_files import read_decks
from simcli.inputs.decks.documents import DocumentReader
from simcli.inputs.decks.reader import DeckReader
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import Source, is_file, read_text, with_sheet
from simcli.inputs.findings import Findings
from simcli.inputs.limits import LARGEST_DECK
from simcli.inputs.names import find_name, tidy
from simcli.inputs.rows.documents import read_document, without_format
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.paths import InputPath, card_path, field_name, resolve, with_ability_number
from simcli.inputs.scenario.rule_values import find_parameter, rule_value
from simcli.inputs.values import BadValue, is_blank, whole_number
from simcli.kernel.fields import LARGEST_NUMBER

Change: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
_SECTIONS = ("rules", "cards", "decks")
_REMOVE = "remove"


def make_changes(draft: Draft, changes: Iterable[Change], findings: Findings) -> None:
    for change in _listed(changes):
        if isinstance(change, str) and _is_assignment(change):
            with findings.collecting(quoted(change)[1:-1]):
                path, value = split_assignment(draft, change)
                set_value(draft, path, value, quoted(change)[1:-1], findings)
        else:
            with findings.collecting():
                patch, document = _opened(draft, change, findings)
                patch.apply(document)


def add_new_cards(draft: Draft, changes: Iterable[Change]) -> None:
    """Ahead of their turn, so that deck files can list them. `make_changes` tells of any fault."""
    unheard = Findings()
    for change in _listed(changes):
        if not (isinstance(change, str) and _is_assignment(change)):
            with unheard.collecting():
                patch, document = _opened(draft, change, unheard)
                patch.add_cards(document)


def _listed(changes: Iterable[Change]) -> Iterable[Change]:
    return [changes] if isinstance(changes, str | Mapping) else changes


def _is_assignment(text: str) -> bool:
    return "=" in text and not is_file(Path(text))


def _opened(draft: Draft, change: Change, findings: Findings) -> tuple[_Patch, object]:
    if isinstance(change, Mapping):
        return _Patch(draft, findings, "the patch", Path()), change
    source = Source(Path(change), encoding=draft.encoding)
    if not is_file(source.path) and source.label.startswith(tuple(f"{one}." for one in _SECTIONS)):
        raise InputError(f"{quoted(source.label)} is not a file and has no value: write PATH=VALUE")
    document = read_document(*read_text(source, findings))
    if document is None or document == []:
        raise InputError(Fault("this patch is empty: give it rules, cards or decks", source.label))
    return _Patch(draft, findings, source.label, source.path.parent), document


def split_assignment(draft: Draft, text: str) -> tuple[InputPath, str]:
    """At the first `=` that ends a known path, since a name and a value may both hold one."""
    errors = []
    for sign in [index for index, letter in enumerate(text) if letter == "="][:10]:
        try:
            return resolve(draft, text[:sign]), text[sign + 1 :].strip()
        except InputError as error:
            errors.append(error)
    raise errors[0] if errors else InputError(f"{quoted(text)} has no value: write PATH=VALUE")


def set_value(draft: Draft, path: InputPath, value: object, where: str, findings: Findings) -> None:
    try:
        if path.section == "rules":
            draft.set_rule(path.owner, rule_value(find_parameter(draft.spec, path.owner), value))
            draft.rule_places[path.owner] = where
        elif path.section == "cards":
            if path.number:
                value = with_ability_number(
                    draft.pool[path.owner], path.number, whole_number(value, 0, LARGEST_NUMBER)
                )
            _set_field(draft, path.owner, path.part, value, where)
        elif path.part:
            draft.set_count(path.owner, path.part, whole_number(value, 0, LARGEST_DECK))
            draft.listings[path.owner].lines[path.part] = where
        elif isinstance(value, list | tuple):
            reader = DeckReader(draft, findings, path.owner, where)
            DocumentReader(reader).read(value, where)
            draft.put_read_deck(path.owner, reader.finish(may_split=False)[0])
        else:
            source = with_sheet(Source(Path(str(value)), encoding=draft.encoding))
            decks = read_decks(draft, source, findings)
            if len(decks) != 1:
                raise BadValue(f"{source.label} holds {len(decks)} decks, and one is needed")
            draft.put_read_deck(path.owner, decks[0])
    except BadValue as error:
        raise InputError(Fault(f"{path}: {error}", where)) from None


def _set_field(draft: Draft, name: str, field: str, value: object, where: str) -> None:
    attempt = draft.attempt(name)
    if any(flaw.code in ("reprint", "duplicate") for flaw in attempt.flaws):
        raise InputError(*attempt.flaws)
    record = attempt.record
    values = {**edited_values(draft.spec, attempt, field, value), "name": name}
    if field == "type" and (card_type := find_type(draft.spec, str(value))) and attempt.card.type:
        dropped = attempt.card.fields.keys() - {column.name for column in card_type.fields}
        values = {key: kept for key, kept in values.items() if key not in dropped}
    flaws = {key: flaw for key, flaw in record.flaws.items() if key != field}
    places = {**record.places, field: where}
    draft.put_card(replace(record, values=values, where=record.where or where, places=places, flaws=flaws))


class _Patch:
    def __init__(self, draft: Draft, findings: Findings, label: str, folder: Path) -> None:
        self._draft = draft
        self._findings = findings
        self._label = label
        self._folder = folder
        # Cards go last, so that the same patch can take them out of decks.
        self._removed: list[str] = []

    def apply(self, document: object) -> None:
        appliers = {"rules": self._rule, "cards": self._card, "decks": self._deck}
        with self._findings.collecting(self._label):
            sections = without_format(document, self._label)
            for section, entries, where in self._entries(sections, "a patch", "rules: {NAME: VALUE}"):
                with self._findings.collecting(where):
                    if section in appliers:
                        for name, value, line in self._entries(entries, section, "NAME: ..."):
                            with self._findings.collecting(line):
                                appliers[section](name, value, line)
                    elif section.partition(".")[0] in appliers:
                        self._set(resolve(self._draft, section), entries, where)
                    else:
                        raise InputError(
                            f"a patch has no key {quoted(section)}. {suggestion(section, _SECTIONS)}"
                        )

        for name in dict.fromkeys(self._removed):
            self._draft.remove_card(name)

    def add_cards(self, document: object) -> None:
        cards = document.get("cards") if isinstance(document, Mapping) else None
        for name, fields, line in self._entries(cards, "cards", "NAME: ..."):
            if self._draft.find_card(name) is None:
                with self._findings.collecting(line):
                    self._card(name, fields, line)

    def _entries(self, node: object, what: str, example: str) -> Iterator[tuple[str, object, str]]:
        if isinstance(node, Mapping):
            yield from ((str(key), value, place(self._label, key, node)) for key, value in node.items())
        elif not is_blank(node):
            raise InputError(f"{what} must be a mapping, as in {example}")

    def _set(self, path: InputPath, value: object, where: str) -> None:
        if path.section == "decks" and not path.part and isinstance(value, str):
            value = self._folder / value
        set_value(self._draft, path, value, where, self._findings)

    def _rule(self, name: str, value: object, where: str) -> None:
        self._set(InputPath("rules", find_parameter(self._draft.spec, name).name), value, where)

    def _card(self, name: str, fields: object, where: str) -> None:
        draft = self._draft
        if fields == _REMOVE:
            self._removed.append(draft.card_name(name))
            return
        entries = list(self._entries(fields, f"the change to {quoted(name)}", "{FIELD: VALUE}"))
        written_type = next((value for field, value, _ in entries if field == "type"), None)
        card_type = find_type(draft.spec, str(written_type))
        if card_type and draft.find_card(name) is None:
            values = {field_name(draft, name, card_type.name, field): value for field, value, _ in entries}
            draft.put_card(Record({**values, "name": name}, where))
            return
        name = draft.card_name(name)
        for field, value, line in sorted(entries, key=lambda entry: entry[0] != "type"):
            with self._findings.collecting(line):
                self._set(card_path(draft, name, field), value, line)

    def _deck(self, name: str, cards: object, where: str) -> None:
        draft = self._draft
        if cards == _REMOVE:
            del draft.decks[draft.deck_name(name)]
        elif isinstance(cards, Mapping):
            name = draft.deck_name(name)
            for card, count, line in self._entries(cards, name, "CARD: COUNT"):
                with self._findings.collecting(line):
                    self._set(InputPath("decks", name, draft.card_name(card)), count, line)
        elif isinstance(cards, list | tuple):
            self._set(InputPath("decks", find_name(name, draft.decks) or tidy(name)), cards, where)
        elif not is_blank(cards):
            self._set(InputPath("decks", draft.deck_name(name)), cards, where)
