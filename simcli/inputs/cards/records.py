"""Turns the rows of one file or sheet into card records, and says which columns it used."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

from simcli.inputs.card_values import COMMON_FIELDS, Record, find_type, list_items, type_spellings
from simcli.inputs.cards.advice import (
    Unread,
    column_faults,
    looks_like_ability,
    looks_like_sentence,
    mapping_fault,
    unread_abilities_fault,
    unread_text_fault,
)
from simcli.inputs.cards.headers import (
    IGNORE,
    MAPPED,
    PRINTING,
    SUBTITLE,
    WEAK,
    Use,
    headers_of,
    is_decorative,
    may_hold_rules,
)
from simcli.inputs.cards.tables import Row
from simcli.inputs.errors import Fault, InputError, quoted
from simcli.inputs.files import Source
from simcli.inputs.findings import FileRead, Findings
from simcli.inputs.names import fold, labels, squash, tidy, words
from simcli.inputs.values import NO_STORED_VALUE, BadValue, as_text, flag_or_none, is_blank
from simcli.kernel.fields import Field
from simcli.kernel.spec import GameSpec

_PLACEHOLDERS = labels("tbd, tba, todo, placeholder, unnamed, new card")
_SUMS = labels("total, totals, sum, average, totale, media, razem, suma, średnia")
_SAMPLE = 200
_MOST_UNREAD = 50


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
        self._named_type = source.type or type_in_name(spec, sheet) or type_in_name(spec, source.path.stem)
        self._counted_keywords = {
            word.key
            for word in spec.vocabulary.keywords
            if any(part.kind in ("number", "amount") for part in word.parts)
        }
        self._maps: dict[tuple[str, ...], dict[int, list[str]]] = {}
        self._plans: dict[tuple[tuple[str, ...], str], dict[int, Use]] = {}
        # Headers that hold something else than the card's type, whatever they are called.
        self._not_types: set[str] = set()
        # By card type: the fields that have a column, and the first value under each header that is not read.
        self._given: dict[str, set[str]] = defaultdict(set)
        self._unread: dict[tuple[str, str], Unread] = {}
        # By header: the first value that looks like an ability, of a card that has no column for those.
        self._unread_abilities: dict[str, Unread] = {}
        # The same for sentences, which matter only if no card of the file has a column for what it does.
        self._unread_text: dict[str, Unread] = {}
        self._has_rules_column = False
        # For each layout, a row whose type is not known.
        self._untyped: dict[tuple[str, ...], Row] = {}

    def records(self, rows: list[Row]) -> list[Record]:
        if not rows:
            raise NoCards(Fault("there are no cards here: list some under their headers", self._read.source))
        if not any(use.field == "name" for row in rows[:_SAMPLE] for use in self._plan(row, "").values()):
            raise NoCards(self._mapping_fault(rows, ["name"]))
        self._find_false_type_columns(rows)
        records = [record for row in rows if (record := self._record(row))]
        if not records:
            raise NoCards(Fault("there are no cards here: no row has a card's name", self._read.source))
        if not any(record.values["type"] for record in records):
            raise NoCards(self._mapping_fault(rows, ["type"]))
        self._read.cards = len(records)
        self._note_uses_of_untyped()
        headers = dict.fromkeys(header for layout in self._maps for header in layout)
        self._read.ignored = [header for header in headers if header and header not in self._read.used]
        if not self._strict and (rows[0].grid or self._read.ignored) and (lacking := self._lacking()):
            has_values = any(given - {*COMMON_FIELDS, PRINTING} for given in self._given.values())
            has_values = has_values or any(unread.is_number for unread in self._unread.values())
            raise (InputError if has_values else NoCards)(self._mapping_fault(rows, lacking))
        (self._findings.errors if self._strict else self._findings.warnings).extend(self._unread_faults())
        return records

    def _unread_faults(self) -> Iterator[Fault]:
        yield from map(unread_abilities_fault, self._unread_abilities.values())
        told = set(self._unread_abilities)
        if not self._has_rules_column:
            texts = [unread for header, unread in self._unread_text.items() if header not in told]
            yield from map(unread_text_fault, texts[:_MOST_UNREAD])
            told.update(self._unread_text)
        columns: dict[str, list[Unread]] = defaultdict(list)
        for unread in list(self._unread.values())[:_MOST_UNREAD]:
            if unread.header not in told:
                columns[unread.header].append(unread)
        for header, column in columns.items():
            taken = self._read.used.get(header, [])
            yield from column_faults(self._known, column, self._given, taken, self._strict)

    def _lacking(self) -> list[str]:
        """Required fields without a column; and expected numbers, if unknown columns may hold them."""
        lacking = []
        for type_name, given in self._given.items():
            fields = self._spec.card_type(type_name).fields
            lacking += [one.name for one in fields if one.required and one.name not in given]
            numbers = [one.name for one in fields if one.kind == "number"]
            expected = [one.name for one in fields if not one.may_be_blank and one.name not in given]
            if len(numbers) > 1 and given.isdisjoint(numbers) and not lacking:
                expected = numbers
            unknown = (one for one in self._unread.values() if not self._known.is_known(one.header))
            if any(
                one.is_number
                and one.type == type_name
                and not self._known.misspelling(one.header, [type_name])
                for one in unknown
            ):
                lacking += expected
        return list(dict.fromkeys(lacking))

    def _mapping_fault(self, rows: list[Row], lacking: list[str]) -> Fault:
        sample = [row for row in rows[:_SAMPLE] if row.headers == rows[0].headers]
        return mapping_fault(self._known, self._read.source, sample, lacking, self._named_type, self._plan)

    def _plan(self, row: Row, type_name: str) -> dict[int, Use]:
        key = (row.headers, type_name)
        if key not in self._plans:
            if row.headers not in self._maps:
                self._maps[row.headers] = self._known.mapped(row.headers, self._source.columns)
            headers = tuple(
                "subtype"
                if header in self._not_types and self._known.field_of(header, type_name) == "type"
                else header
                for header in row.headers
            )
            self._plans[key] = self._known.uses(headers, type_name, self._maps[row.headers])
        return self._plans[key]

    def _find_false_type_columns(self, rows: list[Row]) -> None:
        """A "Type" column of Warriors and Scouts holds subtypes, if the type can be had elsewhere."""
        columns: dict[tuple[str, ...], list[int]] = {}
        values: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            if row.headers not in columns:
                fields = [self._known.field_of(header, "") for header in row.headers]
                columns[row.headers] = [column for column, name in enumerate(fields) if name == "type"]
            for column in columns[row.headers]:
                values[row.headers[column]].add(str(row.cell(column)))
        false = {
            header for header, found in values.items() if not any(find_type(self._spec, one) for one in found)
        }
        if self._named_type or len(false) < len(values) or all(row.type for row in rows):
            self._not_types = false
            self._plans.clear()

    def _record(self, row: Row) -> Record | None:
        type_columns = [column for column, use in self._plan(row, "").items() if use.field == "type"]
        own_type = next((cell for cell in map(row.cell, type_columns) if not is_blank(cell)), None)
        written_type = own_type or row.type or self._named_type
        card_type = find_type(self._spec, str(written_type))
        plan = self._plan(row, card_type.name if card_type else "")
        plan = {column: use for column, use in plan.items() if use.field != "type"}
        plan |= dict.fromkeys(type_columns, Use("type", MAPPED))
        cells: dict[str, list[tuple[int, Use]]] = defaultdict(list)
        for column, use in sorted(plan.items()):
            self._note_use(row, column, use)
            if use.field == "name" or not is_blank(row.cell(column)):
                cells[use.field].append((column, use))
        names = [row.cell(column) for column, _ in cells.pop("name", [])]
        parts = _name_parts([*names, *(row.cell(column) for column, _ in cells.pop(SUBTITLE, []))])
        has_values = card_type is not None and bool(cells.keys() - {"type", PRINTING})
        if self._is_no_card(row, parts[0] if any(names) and parts else "", has_values, own_type is not None):
            return None

        fields = {column.name: column for column in card_type.fields} if card_type else {}
        values: dict[str, object] = {use.field: None for use in plan.values() if use.field in fields}
        places = (
            {use.field: row.place(column) for column, use in reversed(plan.items())}
            if row.has_cell_places
            else {}
        )
        flaws = {"row": row.flaw} if row.flaw else {}
        for key, found in cells.items():
            try:
                is_abilities = key == "abilities"
                values[key] = (
                    self._abilities(row, found) if is_abilities else _joined(row, key, fields.get(key), found)
                )
            except BadValue as error:
                flaws[key] = f"{key}: {error}"
        printing = values.get(PRINTING) if PRINTING in fields else values.pop(PRINTING, "")
        values.update(name=", ".join(parts), type=written_type)
        if card_type:
            self._note_columns(row, plan, card_type.name)
            if card_type.has_abilities and not self._strict:
                self._note_abilities(row, plan, card_type.name)
                self._note_text(row, plan, card_type.name)
        elif written_type:
            self._untyped.setdefault(row.headers, row)
        aliases = (parts[0], *(joint.join(parts) for joint in (" ", " - ", ": "))) if len(parts) > 1 else ()
        return Record(
            values, places.get("name", row.where), places, flaws, tidy(str(printing or "")), aliases
        )

    def _note_use(self, row: Row, column: int, use: Use) -> None:
        meanings = self._read.used.setdefault(row.headers[column] or f"column {column + 1}", [])
        meanings += [use.field] if use.field not in meanings else []

    def _note_uses_of_untyped(self) -> None:
        """A column that only waits for a card's type to be mended is not an ignored one."""
        for row in self._untyped.values():
            told = set(self._read.used)
            for kind in self._spec.card_types:
                for column, use in self._plan(row, kind.name).items():
                    if row.headers[column] not in told:
                        self._note_use(row, column, use)

    def _abilities(self, row: Row, found: list[tuple[int, Use]]) -> list[object]:
        """A keyword's own column has yes or no, or else what follows the keyword."""
        texts = []
        for column, use in found:
            cell = row.cells[column]
            marked = flag_or_none(cell)
            if not use.member:
                texts.append(cell)
            elif marked is None or (marked and use.member in self._counted_keywords):
                rest = as_text(cell)
                texts.append(rest if rest.lower().startswith(use.member) else f"{use.member} {rest}")
            elif marked:
                texts.append(use.member)
        return texts

    def _is_no_card(self, row: Row, name: str, has_values: bool, has_own_type: bool) -> bool:
        """Databases keep rows for cards to come, and sheets have rows of sums and remarks."""
        if not name:
            if has_values and (has_own_type or self._strict):
                fault = Fault("this card has no name, so it is left out: give it one", row.where, "no_name")
                (self._findings.errors if self._strict else self._findings.warnings).append(fault)
            return True
        if self._strict or (has_values and has_own_type):
            return False
        is_sum = squash(name) in _SUMS and not has_own_type and row.grid is not None
        is_remark = name.startswith(("#", "//")) and not has_values and not has_own_type
        if is_sum or is_remark or squash(name) in _PLACEHOLDERS or not name.strip("?-–—_.*= "):
            self._findings.notes.append(
                Fault(f"left out the row {quoted(name)}, which is no card", row.where)
            )
            return True
        return False

    def _note_abilities(self, row: Row, plan: dict[int, Use], type_name: str) -> None:
        """Without this, a card whose ability is under an unknown header plays plain and nothing says so."""
        if any(use.field == "abilities" and not use.member for use in plan.values()):
            return
        for column, header in enumerate(row.headers):
            if not header or column in plan or column in self._maps[row.headers]:
                continue
            cell = row.cell(column)
            if header not in self._unread_abilities and cell and looks_like_ability(self._known, str(cell)):
                self._unread_abilities[header] = Unread(header, type_name, str(cell)[:100], row.place(column))

    def _note_text(self, row: Row, plan: dict[int, Use], type_name: str) -> None:
        """Text under an unknown header would make no card unmodelled, so nothing else would tell of it."""
        # A column of keywords leaves the rest of a card's text unsaid.
        self._has_rules_column = self._has_rules_column or any(
            use.field == "text" or (use.field == "abilities" and not use.member and use.rank != WEAK)
            for use in plan.values()
        )
        if self._has_rules_column or self._spec.unused_text_notice:
            return
        for column, header in enumerate(row.headers):
            # In a sheet that has headers, a column without one is beside the table.
            key = header if any(row.headers) else str(column + 1)
            if not key or key in self._unread_text or column in plan or column in self._maps[row.headers]:
                continue
            cell = row.cell(column)
            if isinstance(cell, str) and looks_like_sentence(cell) and may_hold_rules(header):
                self._unread_text[key] = Unread(key, type_name, cell[:100], row.place(column))

    def _note_columns(self, row: Row, plan: dict[int, Use], type_name: str) -> None:
        self._given[type_name].update(use.field for use in plan.values())
        for column, header in enumerate(row.headers):
            if column in plan or (header, type_name) in self._unread or is_blank(cell := row.cell(column)):
                continue
            if (
                IGNORE in self._maps[row.headers].get(column, ())
                or is_decorative(header)
                or header in self._not_types
            ):
                continue
            # A sheet of several types often has 0 or FALSE where a field does not apply.
            is_field = column in self._maps[row.headers] or self._known.is_known(header)
            if flag_or_none(cell) is not False or not is_field:
                self._unread[header, type_name] = Unread(
                    header, type_name, str(cell)[:100], row.place(column)
                )


def _name_parts(cells: list[object]) -> list[str]:
    texts = (tidy(cell) for cell in cells if isinstance(cell, str) and cell != NO_STORED_VALUE)
    return list(dict.fromkeys(filter(None, texts)))


def _joined(row: Row, key: str, column: Field | None, found: list[tuple[int, Use]]) -> object:
    """A field's value from all the cells that give it."""
    cells = [row.cells[index] for index, _ in found]
    if column and column.kind == "list":
        items: list[str] = []
        for (index, use), cell in zip(found, cells, strict=True):
            marked = flag_or_none(cell)
            member = use.member or (row.headers[index] if use.rank == MAPPED and marked is not None else "")
            if not member:
                items += list_items(column, cell)
            elif marked is None and squash(str(cell)) not in (squash(member), squash(row.headers[index])):
                header = quoted(row.headers[index])
                raise BadValue(f"found {quoted(str(cell))} under {header}, and yes or no is needed")
            elif marked is not False:
                items.append(member)
        return items
    if len(cells) == 1:
        return cells[0]
    if key == "text":
        return "\n".join(map(str, cells))
    if key != PRINTING and len({fold(as_text(cell)) for cell in cells}) > 1:
        both = " and ".join(quoted(row.headers[index]) for index, _ in found[:2])
        raise BadValue(f"the columns {both} both give it, and they differ: remove or rename one")
    return cells[0]
