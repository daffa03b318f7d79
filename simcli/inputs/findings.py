"""What reading found, collected so that every fault is reported in one pass."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from simcli.inputs.cells import READ, Text, texts_in
from simcli.inputs.errors import Fault, InputError, short_place, some

_PARTICULAR = re.compile(r"(?<!\w)'(?!columns:|values:).*?'(?!\w)|\(\d.*?\)| Did you mean .*?\?")
_MOST_KINDS = 5


@dataclass
class FileRead:
    """A file or sheet of `kind` "cards" or "deck". `used` maps each header to the fields that it gave."""

    source: str
    kind: str
    form: str
    cards: int = 0
    used: dict[str, list[str]] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


@dataclass
class Findings:
    """Errors stop a run, warnings go with every result, and notes are for `validate`."""

    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
    files: list[FileRead] = field(default_factory=list)
    # All that the pool and deck files hold: rows, lines and documents.
    contents: list[object] = field(default_factory=list)

    @contextmanager
    def collecting(self, where: str = "") -> Iterator[None]:
        """Keeps the faults of an InputError and carries on. `where` is for those that have no place."""
        try:
            yield
        except InputError as error:
            self.errors.extend(Fault(one.message, one.where or where, one.code) for one in error.faults)

    def add(self, other: Findings) -> None:
        self.errors += other.errors
        self.warnings += other.warnings
        self.notes += other.notes
        self.files += other.files

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(*dict.fromkeys(self.errors))

    def left_out(self) -> list[Text]:
        """Every filled value that gave nothing. A file may be read twice, for cards and for decks."""
        found: dict[object, Text] = {}
        for text in texts_in(self.contents):
            if text.strip() and not text.is_null:
                spot = (text.origin.source, text.line, text.column, () if text.line else text.path)
                if spot not in found or not found[spot].fate or text.fate == READ:
                    found[spot] = text
        return [text for text in found.values() if text.fate != READ]


def grouped(faults: Iterable[Fault]) -> list[Fault]:
    """Those that differ only in the card or value that they quote are one. Each code gets a few."""
    kinds: dict[str, dict[str, list[Fault]]] = defaultdict(lambda: defaultdict(list))
    for fault in dict.fromkeys(faults):
        kinds[fault.code][_PARTICULAR.sub("", fault.message)].append(fault)
    told = []
    for code, groups in kinds.items():
        for first, *others in list(groups.values())[:_MOST_KINDS]:
            likewise = f"\n  Likewise {some([_subject(other, first) for other in others])}."
            told.append(replace(first, message=first.message + likewise) if others else first)
        if more := sum(map(len, list(groups.values())[_MOST_KINDS:])):
            message = f"{more:,} more of this kind: 'simcli validate --table faults' lists them all"
            told.append(Fault(message, "", "cards_left_out" if code == "card_left_out" else code))
    return told


def _subject(fault: Fault, first: Fault) -> str:
    own = (part for part in _PARTICULAR.findall(fault.message) if part not in first.message)
    return f"{next(own, '')} at {short_place(fault.where)}".removesuffix(" at ").strip()
