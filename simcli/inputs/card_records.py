"""Turns the rows of one file or sheet into card records, and says which columns it used."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from simcli.inputs.card_rows import Row
from simcli.inputs.card_values import (
    COMMON_FIELDS,
    Record,
    find_choice,
    find_type,
    list_items,
    type_spellings,
)
from simcli.inputs.documents import yaml_scalar
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import Source
from simcli.inputs.findings import FileRead, Findings
from simcli.inputs.headers import IGNORE, MAPPED, PRINTING, SUBTITLE, Use, headers_of, is_decorative
from simcli.inputs.names import fold, labels, squash, tidy, words
from simcli.inputs.values import BadValue, as_text, flag_or_none, is_blank
from simcli.kernel.fields import Field
from simcli.kernel.spec import GameSpec

_PLACEHOLDERS = labels(
    "tbd, tba, todo, placeholder, unnamed, new card, total, totals, totale, razem, suma, average"
)
_SAMPLE = 200


class NoCards(InputError):
    """Nothing here looks like cards, which is no fault in a folder or a workbook that also holds some."""


def type_in_name(spec: GameSpec, name: str) -> str:
    """The one card type that a name such as "My game - Attacks (v2)" mentions."""
    spellings = type_spellings(spec)
    parts = words(name)
    runs = ("".join(parts[start : start + size]) for size in (1, 2, 3) for start in range(len(parts)))
    found = {spellings[run].name for run in runs if run in spellings}
    if len(found) > 1:
        # A game's own title may hold a type's name.
        title = re.compile(r"[\W_]*".join(words(spec.name)), re.IGNORECASE)
        return type_in_name(spec, title.sub(" ", name, count=1)) if title.search(name) else ""
    return found.pop() if found else ""


class RecordReader:
    """`strict` is for files typed by hand, where an unknown key is a slip and not a column for other uses."""

    def __init__(
        self, spec: GameSpec, source: Source, read: FileRead, findings: Findings, sheet: str, strict: bool
    ) -> None:
        self._spec = spec
        self._known = headers_of(spec)
        self._source = source
        self._read = read
        self._findings = findings
        self._strict = strict
        self._named_type = (
            source.type or type_in_name(spec, sheet) or type_in_name(spec, Path(source.path).stem)
        )
        self._maps: dict[tuple[str, ...], dict[int, str]] = {}
        self._plans: dict[tuple[tuple[str, ...], str], dict[int, Use]] = {}
        # Headers that hold something else than the card's type, whatever they are called.
        self._not_types: set[str] = set()
        # The first place where each header has a value that was not read, by the card's type.
        self._unread: dict[str, dict[str, str]] = defaultdict(dict)
        self._given: dict[str, set[str]] = defaultdict(set)

    def records(self, rows: list[Row]) -> list[Record]:
        if not rows:
            raise NoCards(
                Fault("there are no cards here: list them under a row of headers", self._read.source)
            )
        if not any(use.field == "name" for row in rows[:_SAMPLE] for use in self._plan(row, "").values()):
            raise NoCards(self._mapping_fault(rows, ["name"]))
        self._find_false_type_columns(rows)
        records = [record for row in rows if (record := self._record(row))]
        self._read.cards = len(records)
        if not any(record.values.get("type") for record in records):
            raise NoCards(self._mapping_fault(rows, ["type"]))
        lacking = [
            column.name
            for type_name, given in self._given.items()
            for column in self._spec.card_type(type_name).fields
            if column.required and column.name not in given
        ]
        headers = dict.fromkeys(header for layout in self._maps for header in layout)
        self._read.ignored = [header for header in headers if header and header not in self._read.used]
        if lacking and not self._strict and (rows[0].grid or self._read.ignored):
            has_values = any(given - {*COMMON_FIELDS, PRINTING} for given in self._given.values())
            raise (InputError if has_values else NoCards)(
                self._mapping_fault(rows, list(dict.fromkeys(lacking)))
            )
        self._report_unread()
        return records

    def _plan(self, row: Row, type_name: str) -> dict[int, Use]:
        key = (row.headers, type_name)
        if key not in self._plans:
            if row.headers not in self._maps:
                self._maps[row.headers] = self._known.mapped(row.headers, self._source.columns)
            # Under its plural, a column of subtypes reaches a field such as `types`.
            headers = tuple("types" if header in self._not_types else header for header in row.headers)
            self._plans[key] = self._known.uses(headers, type_name, self._maps[row.headers])
        return self._plans[key]

    def _find_false_type_columns(self, rows: list[Row]) -> None:
        values: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            for column, use in self._plan(row, "").items():
                if use.field == "type" and use.rank != MAPPED and column < len(row.cells):
                    values[row.headers[column]].add(str(row.cells[column]))
        if self._named_type or all(row.type for row in rows):
            self._not_types = {
                header
                for header, found in values.items()
                if not any(find_type(self._spec, one) for one in found)
            }
            self._plans.clear()

    def _record(self, row: Row) -> Record | None:
        written: object = None
        type_columns = [column for column, use in self._plan(row, "").items() if use.field == "type"]
        for column in type_columns:
            if column < len(row.cells) and not is_blank(row.cells[column]) and written is None:
                written = row.cells[column]
        written = written or row.type or self._named_type
        card_type = find_type(self._spec, str(written))
        type_name = card_type.name if card_type else ""
        plan = self._plan(row, type_name) | dict.fromkeys(type_columns, Use("type", MAPPED))
        fields = {column.name: column for column in card_type.fields} if card_type else {}

        cells: dict[str, list[tuple[int, Use]]] = defaultdict(list)
        for column, use in plan.items():
            meanings = self._read.used.setdefault(row.headers[column] or f"column {column + 1}", [])
            meanings += [use.field] if use.field not in meanings else []
            if column < len(row.cells) and (use.field == "name" or not is_blank(row.cells[column])):
                cells[use.field].append((column, use))
        parts = [
            str(row.cells[column] or "") for key in ("name", SUBTITLE) for column, _ in cells.pop(key, [])
        ]
        parts = list(dict.fromkeys(filter(None, map(tidy, parts))))
        if self._is_placeholder(row, parts, set(cells) - {"type", PRINTING}, card_type is not None):
            return None

        values: dict[str, object] = {}
        places: dict[str, str] = {}
        flaws = {"row": row.flaw} if row.flaw else {}
        for key, found in cells.items():
            places[key] = row.place(found[0][0])
            try:
                values[key] = _joined(row, key, fields.get(key), found)
            except BadValue as error:
                flaws[key] = f"{key}: {error}"
        if row.grid and row.grid.sheet:
            places = {use.field: row.place(column) for column, use in plan.items()} | places
        printing = values.get(PRINTING) if PRINTING in fields else values.pop(PRINTING, "")
        values.update(name=", ".join(parts), type=written)
        if card_type:
            self._given[type_name].update(use.field for use in plan.values())
            for column, cell in enumerate(row.cells[: len(row.headers)]):
                if (
                    column not in plan
                    and not is_blank(cell)
                    and self._maps[row.headers].get(column) != IGNORE
                ):
                    if not (self._known.is_known(row.headers[column]) and flag_or_none(cell) is False):
                        self._unread[row.headers[column]].setdefault(type_name, row.place(column))
        aliases = (parts[0], *(joint.join(parts) for joint in (" ", " - ", ": "))) if len(parts) > 1 else ()
        return Record(values, row.where, places, flaws, tidy(str(printing or "")), aliases)

    def _is_placeholder(self, row: Row, name: list[str], filled: set[str], has_type: bool) -> bool:
        if name and (has_type and filled) and any(letter.isalnum() for letter in name[0]):
            is_sum = squash(name[0]) in _PLACEHOLDERS and not any(
                use.field == "type" for use in self._plan(row, "").values()
            )
            if not is_sum:
                return False
        if not name and filled and has_type:
            fault = Fault("this card has no name, so it was left out: give it one", row.where, "no_name")
            (self._findings.errors if self._strict else self._findings.warnings).append(fault)
        elif name and (squash(name[0]) in _PLACEHOLDERS or not name[0].strip("?-–—_.*= ")):
            self._findings.notes.append(
                Fault(f"left out the row {quoted(name[0])}, which is no card", row.where)
            )
        elif name and row.grid and name[0].startswith(("#", "//")) and not filled:
            return True
        elif name:
            return False
        return True

    def _report_unread(self) -> None:
        for header, places in self._unread.items():
            is_field = self._known.is_known(header)
            for type_name, where in places.items():
                if is_decorative(header):
                    break
                own = self._known.uses((header,), type_name, {}).get(0)
                near = None if is_field else self._known.misspelling(header, list(places))
                if own or header in self._not_types:
                    if not own or own.field in (*COMMON_FIELDS, SUBTITLE):
                        break
                    message = f"{quoted(header)} was ignored, because another column gives {own.field}"
                elif is_field:
                    message = (
                        f"{quoted(header)} was ignored for the type {type_name}, which has no such field"
                    )
                elif near and (self._strict or near not in self._given[type_name]):
                    message = f"{quoted(header)} was ignored. Did you mean '{near}'? If so, rename it"
                elif self._strict:
                    fields = [column.name for column in self._spec.card_type(type_name).fields]
                    message = f"{quoted(header)} is not a field. {suggestion(header, [*fields, 'abilities', 'text'])}"
                else:
                    break
                silence = (
                    f"To leave it out, add to the scenario: columns: {{{yaml_scalar(str(header))}: {IGNORE}}}"
                )
                fault = Fault(f"{message.rstrip('.')}. {silence}".replace("?.", "?"), where, "column_ignored")
                if self._strict:
                    self._findings.errors.append(fault)
                else:
                    foreign = is_field and header not in self._read.used and not own
                    (self._findings.notes if foreign else self._findings.warnings).append(fault)

    def _mapping_fault(self, rows: list[Row], lacking: list[str]) -> Fault:
        row = rows[0]
        guesses = dict(self._guesses(rows[:_SAMPLE]))
        lines = []
        for column, target in guesses.items():
            samples = [str(one.cells[column])[:20] for one in rows[:3] if column < len(one.cells)]
            key = yaml_scalar(str(row.headers[column])) if row.headers[column] else column + 1
            lines.append(f"      {key}: {target}   # {tidy(', '.join(samples))}")
        message = f"no column gives {', '.join(lacking)}."
        if any(target != IGNORE for target in guesses.values()):
            message += (
                " Rename the headers, or add this to the scenario and correct its guesses:\n    columns:\n"
            )
            message += "\n".join(lines) + f"\n    Fields: {', '.join(self._known.fields)}."
        elif lacking != ["type"]:
            message += (
                " Add a column for each, or map one in the scenario: columns: {Your header: "
                + lacking[0]
                + "}"
            )
        if "type" in lacking and "type" not in guesses.values():
            kinds = [kind.name for kind in self._spec.card_types]
            message += (
                f" Add a 'type' column ({', '.join(kinds)}), or if all these cards have one type, name the file "
                f"after it or say so in the scenario:\n    cards:\n"
                f"      - {{path: {yaml_scalar(Path(self._read.source).name)}, type: {kinds[0]}}}"
            )
        return Fault(message, self._read.source, "columns")

    def _guesses(self, rows: list[Row]) -> Iterator[tuple[int, str]]:
        """A field for each column that has none, by what its cells hold and by the order of the fields."""
        rows = [row for row in rows if row.headers == rows[0].headers]
        columns = {
            column: [
                str(row.cells[column])
                for row in rows
                if column < len(row.cells) and not is_blank(row.cells[column])
            ]
            for column in range(len(rows[0].headers))
        }
        typed = {
            column: kinds
            for column, cells in columns.items()
            if 2 * len(kinds := [kind for cell in cells if (kind := find_type(self._spec, cell))])
            > len(cells)
        }
        named = [self._spec.card_type(self._named_type)] if self._named_type else self._spec.card_types
        kinds = list(dict.fromkeys(kind.name for kind in next(iter(typed.values()), named)))
        plans = [self._plan(rows[0], kind) for kind in kinds]
        taken = {use.field for plan in plans for use in plan.values()}
        fields = [column for kind in kinds for column in self._spec.card_type(kind).fields]
        numbers = [
            one.name for one in sorted(fields, key=lambda one: not one.required) if one.kind == "number"
        ]
        for column, cells in columns.items():
            header = rows[0].headers[column]
            if not cells or any(column in plan for plan in plans) or (header and is_decorative(header)):
                continue
            if column in typed:
                options = ["type"]
            elif 2 * sum(cell.isdigit() for cell in cells) > len(cells):
                options = numbers
            else:
                options = [one.name for one in fields if one.choices and find_choice(one, cells[0])]
                options += ["name"] if 2 * len(set(cells)) > len(rows) else []
            near = self._known.misspelling(header, kinds)
            target = next((name for name in (near, *options) if name and name not in taken), IGNORE)
            taken.add(target)
            yield column, target


def _joined(row: Row, key: str, column: Field | None, found: list[tuple[int, Use]]) -> object:
    """A field's value from all the cells that give it."""
    cells = [row.cells[index] for index, _ in found]
    if column and column.kind == "list":
        items: list[str] = []
        for (index, use), cell in zip(found, cells, strict=True):
            marked = flag_or_none(cell)
            member = use.member or (row.headers[index] if use.rank == MAPPED and marked is not None else "")
            if member and marked is None and squash(str(cell)) != squash(member):
                raise BadValue(
                    f"found {quoted(str(cell))} under {quoted(row.headers[index])}, and yes or no is needed"
                )
            items += ([member] if marked is not False else []) if member else list_items(column, cell)
        return items
    if key == "abilities" or len(cells) == 1:
        return cells if len(cells) > 1 else cells[0]
    if key == "text":
        return "\n".join(map(as_text, cells))
    if key != PRINTING and len({fold(as_text(cell)) for cell in cells}) > 1:
        both = " and ".join(quoted(row.headers[index]) for index, _ in found[:2])
        raise BadValue(f"the columns {both} both give it, and they differ: remove or rename one")
    return cells[0]
