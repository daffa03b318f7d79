"""Which columns of a file or sheet were read, and what stands in the others."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from simcli.inputs.ability_text import LONGEST_ABILITY
from simcli.inputs.cards.headers import IGNORE, translations
from simcli.inputs.cards.labels import is_decorative
from simcli.inputs.cards.records import Reading, RowReader
from simcli.inputs.cells import mark, texts_in
from simcli.inputs.findings import FileRead
from simcli.inputs.rows.documents import yaml_scalar
from simcli.inputs.values import has_value, is_blank

SAMPLE = 200


@dataclass
class Unread:
    """A column that some cards do not read. `key` is its name in a column map."""

    header: str
    key: str
    # Each filled cell with its text and its row, and the first of them for each type of card.
    values: list[tuple[str, Reading, object]] = field(default_factory=list)
    by_type: dict[str, object] = field(default_factory=dict)


class Survey:
    def __init__(self, reader: RowReader, read: FileRead) -> None:
        self.reader, self.read = reader, read
        self.spec, self.known = reader.spec, reader.known
        self.cards = [reading for reading in reader.readings if reading.record]
        # By card type, the fields that have a column.
        self.given: dict[str, set[str]] = defaultdict(set)
        self.unread: dict[str, Unread] = {}
        for reading in self.cards or reader.readings[:SAMPLE]:
            self._note_row(reading)
        headers = dict.fromkeys(header for reading in self.cards for header in reading.row.headers)
        read.cards, read.ignored = len(self.cards), [one for one in headers if one and one not in read.used]
        self.unknown_numbers = [
            column
            for column in self.unread.values()
            if any(str(cell).isdigit() for cell in column.by_type.values())
            and not (is_decorative(column.header) or self.known.is_known(column.header))
        ]

    def _note_row(self, reading: Reading) -> None:
        row, plan = reading.row, reading.plan
        if not reading.type:
            # A column that only waits for the type to be mended is not an ignored one.
            plans = [self.reader.plan(row.headers, kind.name) for kind in reversed(self.spec.card_types)]
            plan = {column: use for one in (*plans, plan) for column, use in one.items()}
        mapped = self.reader.mapped(row.headers)
        for column, (header, cell) in enumerate(zip(row.headers, row.cells, strict=True)):
            if use := plan.get(column):
                self.given[reading.type_name].add(use.field)
                meanings = self.read.used.setdefault(header or f"column {column + 1}", [])
                meanings += [use.field] if use.field not in meanings else []
                mark(header)
            elif IGNORE in mapped.get(column, ()):
                mark(cell, "the scenario says to ignore it")
            elif is_blank(cell) or header in self.reader.not_types or (not header and any(row.headers)):
                continue
            elif column in translations(row.headers):
                mark(cell, "it translates another column")
            elif has_value(cell) or not (column in mapped or self.known.is_known(header)):
                self._note_unread(reading, header, column, cell)

    def _note_unread(self, reading: Reading, header: str, position: int, cell: object) -> None:
        key = header or str(position + 1)
        if key not in self.unread:
            self.unread[key] = Unread(header, yaml_scalar(str(header)) if header else key)
        column = self.unread[key]
        column.by_type.setdefault(reading.type_name, cell)
        column.values.append((", ".join(texts_in(cell))[:LONGEST_ABILITY], reading, cell))
