"""Turns the rows of one file or sheet into card records. Nothing is judged here."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from simcli.inputs.card_values import (
    Record,
    find_type,
    looks_like_ability,
    split_abilities,
    type_spellings,
    with_colours,
)
from simcli.inputs.cards.headers import MAPPED, PRINTING, SUBTITLE, WEAK, Use, headers_of
from simcli.inputs.cards.labels import DECKS, IDS, SUMS, TRAITS, is_quantity
from simcli.inputs.cards.tables import Row
from simcli.inputs.cells import READ, mark, place, texts_in
from simcli.inputs.errors import quoted
from simcli.inputs.field_values import field_value, list_items
from simcli.inputs.files import Source
from simcli.inputs.names import fold, labels, squash, tidy, words
from simcli.inputs.values import (
    NO_STORED_VALUE,
    BadValue,
    as_list,
    as_text,
    flag_or_none,
    has_value,
    is_blank,
    unlinked,
)
from simcli.kernel.fields import CardType, Field
from simcli.kernel.spec import GameSpec

_PLACEHOLDERS = labels("tbd, tba, todo, placeholder, unnamed, new card")
# Every game has its own word for these, so the filled fields tell which type is meant.
_ANY_BODY = labels("creature, creatures, unit, units, monster, minion, ally, follower, character, troop")
Plan = dict[int, Use]


@dataclass
class Reading:
    """How one row was read. It has no `record` if it is no card. `is_told` by its fields, not by a word."""

    row: Row
    type: CardType | None
    plan: Plan
    record: Record | None = None
    is_told: bool = False

    @property
    def type_name(self) -> str:
        return self.type.name if self.type else ""

    @property
    def name(self) -> str:
        return str(self.record.values["name"]) if self.record else ""

    @property
    def has_abilities_column(self) -> bool:
        return any(use.field == "abilities" and not use.member for use in self.plan.values())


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


def is_keyword(spec: GameSpec, text: str) -> bool:
    bare = re.sub(r" \d+$", "", text.lower())
    return not spec.text_reader and any(bare in word.spellings for word in spec.vocabulary.keywords)


class RowReader:
    """`strict` is for files typed by hand, where an unknown key is a slip and not a column for other uses."""

    def __init__(self, spec: GameSpec, source: Source, sheet: str, rows: list[Row], strict: bool) -> None:
        self.spec, self.source, self.strict = spec, source, strict
        self.known = headers_of(spec)
        names = (type_in_name(spec, source.meant("type", name)) for name in (sheet, source.path.stem) if name)
        self._named_type = source.type or next(filter(None, names), "")
        # The deck that the last row was in, if this sheet is a deck as well.
        self._deck = sheet or source.path.stem
        self.mapped = cache(lambda headers: self.known.mapped(headers, source.columns))
        self.plan = cache(self._plan)
        self.not_types = self._false_type_columns(rows)
        self.has_prose_as_abilities = spec.text_reader is not None and self._is_prose(rows)
        self.readings = [self._read(row) for row in rows]

    def _false_type_columns(self, rows: list[Row]) -> set[str]:
        """A "Type" column of Warriors and Scouts holds subtypes, if the type can be had elsewhere."""
        is_type = cache(lambda header: self.known.field_of(header, "") == "type")
        values: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            for header, cell in zip(row.headers, row.cells, strict=True):
                if is_type(header):
                    values[header].add(self._type_word(cell))
        false = {header for header in values if not any(find_type(self.spec, one) for one in values[header])}
        return (
            false if self._named_type or len(false) < len(values) or all(row.type for row in rows) else set()
        )

    def _is_prose(self, rows: list[Row]) -> bool:
        """Whether what stands under "Abilities" is printed text."""
        is_abilities = cache(lambda header: self.known.field_of(header, "") == "abilities")
        lines = {
            line: looks_like_ability(self.spec, line)
            for row in rows
            for header, cell in zip(row.headers, row.cells, strict=True)
            if is_abilities(header)
            for line in split_abilities(cell)
            if squash(line) != "none"
        }
        return not all(lines.values()) and not any(fits and ":" in line for line, fits in lines.items())

    def _type_word(self, cell: object) -> str:
        first = "" if is_blank(cell) else unlinked(next(texts_in(cell), ""))
        return self.source.meant("type", first)

    def _plan(self, headers: tuple[str, ...], type_name: str) -> Plan:
        meant = tuple(
            "subtype"
            if header in self.not_types and self.known.field_of(header, type_name) == "type"
            else header
            for header in headers
        )
        plan = self.known.uses(meant, type_name, self.mapped(headers))
        if self.has_prose_as_abilities and not any(
            use.field == "text" and use.rank < WEAK for use in plan.values()
        ):
            renamed = tuple("text" if self.known.field_of(one, "") == "abilities" else one for one in meant)
            plan = self.known.uses(renamed, type_name, self.mapped(headers))
        if not type_name:
            return plan
        types = {column: use for column, use in self.plan(headers, "").items() if use.field == "type"}
        return {column: use for column, use in plan.items() if use.field != "type"} | types

    def fitting_types(self, row: Row) -> list[CardType]:
        """Those that read every field which the row fills, and need no other."""
        reads: dict[str, set[int]] = {}
        content = []
        for kind in self.spec.card_types:
            fields = {one.name: one for one in kind.fields}
            given = {
                use.field: column
                for column, use in self.plan(row.headers, kind.name).items()
                if use.field in fields
            }
            reads[kind.name] = set(given.values())
            values = with_colours(kind, {name: row.cells[column] for name, column in given.items()}, {})
            with suppress(BadValue):
                for one in kind.fields:
                    if one.required:
                        field_value(one, values.get(one.name))
                content.append(kind)
        filled = {column for columns in reads.values() for column in columns if has_value(row.cells[column])}
        return [kind for kind in content if filled and filled <= reads[kind.name]]

    def _read(self, row: Row) -> Reading:
        plan = self.plan(row.headers, "")
        typed = [row.cells[column] for column, use in plan.items() if use.field == "type"]
        own_type = next(filter(None, map(self._type_word, typed)), "")
        word = own_type or row.type or self._named_type
        kind = find_type(self.spec, word)
        is_told = False
        if kind is None and (not word or squash(word) in _ANY_BODY):
            fitting = self.fitting_types(row)
            is_told = len(fitting) == 1 and (not word or sum(one.required for one in fitting[0].fields) > 1)
            kind = fitting[0] if is_told else None
        reading = Reading(row, kind, self.plan(row.headers, kind.name) if kind else plan, is_told=is_told)
        parts = self._name_parts(reading)
        if parts and not self._is_no_card(reading, parts[0], bool(own_type)):
            reading.record = self._record(reading, parts, kind.name if kind else word)
            mark(
                [cell for cell in typed if self._type_word(cell) != own_type], "another column gives the type"
            )
        return reading

    def _name_parts(self, reading: Reading) -> list[str]:
        names, subtitles = (
            [
                tidy(unlinked(text))
                for column, use in sorted(reading.plan.items())
                for text in texts_in(reading.row.cells[column])
                if use.field == field and tidy(text) and text != NO_STORED_VALUE
                if field == "name" or not is_blank(text)
            ]
            for field in ("name", SUBTITLE)
        )
        return list(dict.fromkeys([*names, *subtitles])) if names else []

    def _is_no_card(self, reading: Reading, name: str, has_own_type: bool) -> bool:
        """Databases keep rows for cards to come, and sheets have rows of sums and remarks."""
        if self.strict or (has_own_type and has_values(reading)):
            return False
        is_sum = squash(name) in SUMS and reading.row.in_sheet
        is_remark = name.startswith(("#", "//")) and not has_values(reading)
        is_placeholder = squash(name) in _PLACEHOLDERS or not name.strip("?-–—_.*= ")
        return is_placeholder or (not has_own_type and (is_sum or is_remark))

    def _record(self, reading: Reading, parts: list[str], type_word: str) -> Record:
        row = reading.row
        fields = {one.name: one for one in reading.type.fields} if reading.type else {}
        columns: dict[str, list[int]] = defaultdict(list)
        for column, use in sorted(reading.plan.items()):
            columns[use.field].append(column)
            mark(row.cells[column])
        values: dict[str, object] = {}
        flaws = {"row": row.flaw} if row.flaw else {}
        for key in (key for key in columns if key not in ("name", "type", SUBTITLE)):
            filled = [column for column in columns[key] if not is_blank(row.cells[column])]
            try:
                values[key] = self._value(reading, key, fields.get(key), filled) if filled else None
            except BadValue as error:
                flaws[key] = f"{key}: {error}"
        self._take_keywords(reading, values)
        for word in words(" ".join(texts_in([row.cells[column] for column in columns.get("type", ())]))):
            # A designer's own type, such as "Token", may be a flag too.
            if self.spec.fit and word in fields and fields[word].kind == "flag" and values.get(word) is None:
                values[word] = "yes"
        printing = values.get(PRINTING) if PRINTING in fields else values.pop(PRINTING, "")
        cells = {key: tuple(row.cells[column] for column in found) for key, found in columns.items()}
        if PRINTING not in fields:
            mark(cells.get(PRINTING), "it only tells apart cards of one name")
        ids, listed_in = self._ids_and_deck(row)
        return Record(
            {**values, "name": ", ".join(parts), "type": type_word},
            place(row.where, *cells["name"]),
            {key: place(row.where, *found) for key, found in cells.items()},
            flaws,
            tidy(str(printing or listed_in or "".join(ids[:1]))),
            (parts[0], *(joint.join(parts) for joint in (" ", " - ", ": "))) if len(parts) > 1 else (),
            ids,
            cells,
        )

    def _ids_and_deck(self, row: Row) -> tuple[tuple[str, ...], str]:
        """By these a deck can say which card it means. A sheet that is also a deck means its own rows."""
        ids, decks, is_deck = _deck_columns(row.headers)
        self._deck = next(
            (text for column in decks for text in texts_in(row.cells[column]) if text), self._deck
        )
        found = (tidy(text) for column in ids for text in texts_in(row.cells[column]) if text)
        return tuple(found), self._deck if is_deck else ""

    def _take_keywords(self, reading: Reading, values: dict[str, object]) -> None:
        """Keywords under "Traits" are abilities. In a published game, not if another column has those."""
        own_words = self.source.values.get("abilities", {})
        for field in trait_fields(reading).values():
            if isinstance(items := values.get(field), list):
                keywords = [
                    item
                    for item in items
                    if fold(item) in own_words
                    or (is_keyword(self.spec, item) and (self.spec.fit or not reading.has_abilities_column))
                ]
                values[field] = [item for item in items if item not in keywords]
                written = set(map(fold, split_abilities(values.get("abilities"))))
                lines = [self.source.meant("abilities", item) for item in keywords]
                if lines := [line for line in lines if fold(line) not in written]:
                    values["abilities"] = [*lines, values.get("abilities")]

    def _value(self, reading: Reading, key: str, field: Field | None, columns: list[int]) -> object:
        """From all the filled cells that give it."""
        row = reading.row
        cells = [row.cells[column] for column in columns]
        if key == "text":
            return "\n".join(filter(None, texts_in(cells)))
        if key == "abilities":
            return self._abilities(reading, columns)
        for text in texts_in(cells):
            text.fate = READ if unlinked(text) == text else "its link is left out"
        if field and field.kind == "list":
            return [self.source.meant(key, item) for item in _list_items(reading, field, columns)]
        if key != PRINTING and len(cells) > 1 and len({fold(as_text(cell)) for cell in cells}) > 1:
            both = " and ".join(quoted(row.headers[column]) for column in columns[:2])
            raise BadValue(f"the columns {both} both give it, and they differ: remove or rename one")
        mark(cells[1:], "another column says the same")
        return self.source.meant(key, unlinked(cells[0])) if isinstance(cells[0], str) else cells[0]

    def _abilities(self, reading: Reading, columns: list[int]) -> list[object]:
        """A keyword's column has yes, no or what follows it. A lone number completes the cell before."""
        texts: list[object] = []
        for column in columns:
            cell, use = reading.row.cells[column], reading.plan[column]
            marked = flag_or_none(cell)
            if use.member and (marked is None or (marked and use.member in self.known.counted_keywords)):
                rest = as_text(cell)
                texts.append(rest if rest.lower().startswith(use.member) else f"{use.member} {rest}")
            elif use.member:
                texts += [use.member] if marked else []
            elif use.rank == MAPPED and column - 1 in columns and texts and str(cell).isdigit():
                texts[-1] = with_number(as_text(texts[-1]), str(cell))
            elif "abilities" in self.source.values and all(isinstance(one, str) for one in as_list(cell)):
                texts.append("; ".join(map(self._own_ability, split_abilities(cell))))
            else:
                texts.append(cell)
        return texts

    def _own_ability(self, text: str) -> str:
        parts = [text] if fold(text) in self.source.values["abilities"] or ":" in text else text.split(",")
        return "; ".join(self.source.meant("abilities", part.strip()) for part in parts)


def trait_fields(reading: Reading) -> dict[str, str]:
    """By header, the field that each column such as "Traits" gives, where no column map says so."""
    uses = ((reading.row.headers[column], use) for column, use in reading.plan.items())
    return {header: use.field for header, use in uses if squash(header) in TRAITS and use.rank != MAPPED}


def with_number(ability: str, number: str) -> str:
    """In place of an X or N, or else at the end."""
    text, gaps = re.subn(r"\{\w*\}|\b[XN]\b", number, ability)
    return text if gaps else f"{ability} {number}"


@cache
def _deck_columns(headers: tuple[str, ...]) -> tuple[list[int], list[int], bool]:
    ids, decks = (
        [one for one, header in enumerate(headers) if squash(header) in keys] for keys in (IDS, DECKS)
    )
    return ids, decks, bool(decks) or any(map(is_quantity, headers))


def has_values(reading: Reading) -> bool:
    """Whether the row says more of a card than what it is called."""
    return reading.type is not None and any(
        use.field not in ("name", "type", SUBTITLE, PRINTING) and not is_blank(reading.row.cells[column])
        for column, use in reading.plan.items()
    )


def _list_items(reading: Reading, field: Field, columns: list[int]) -> Iterator[str]:
    for column in columns:
        cell, header, use = reading.row.cells[column], reading.row.headers[column], reading.plan[column]
        marked = flag_or_none(cell)
        if field.is_in_cost and (use.member or use.rank == MAPPED) and re.fullmatch(r"\d\d?", as_text(cell)):
            yield from [use.member or header] * int(as_text(cell))
            continue
        member = use.member or (header if use.rank == MAPPED and marked is not None else "")
        if not member:
            yield from list_items(field, unlinked(cell) if isinstance(cell, str) else cell)
        elif marked is None and squash(str(cell)) not in (squash(member), squash(header)):
            raise BadValue(
                f"found {quoted(str(cell))} under {quoted(header)}, and yes or no is needed. To leave the "
                f"column out, add 'columns: {{{header}: ignore}}' to the scenario"
            )
        elif marked is not False:
            yield member
