"""What to tell a designer whose columns were not all understood."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from simcli.inputs.ability_text import LONGEST_ABILITY
from simcli.inputs.card_values import find_choice, find_type
from simcli.inputs.cards.headers import IGNORE, SUBTITLE, Headers, Use, is_cost, is_decorative
from simcli.inputs.cards.tables import Row
from simcli.inputs.errors import Fault, quoted, short_place, suggestion
from simcli.inputs.names import fold, tidy
from simcli.inputs.rows.documents import yaml_scalar
from simcli.inputs.values import is_blank

# What each column of a row gives for a card type.
Planner = Callable[[Row, str], dict[int, Use]]
_STOPS = (".", "!", "?")
_LONG_RUN, _MOST_TYPES = 6, 8


@dataclass(frozen=True)
class Unread:
    """The first value under a header that cards of a type do not use."""

    header: str
    type: str
    value: str
    where: str

    @property
    def is_number(self) -> bool:
        return self.value.isdigit()


def column_faults(
    known: Headers,
    column: Sequence[Unread],
    given: Mapping[str, set[str]],
    taken: Sequence[str],
    strict: bool,
) -> Iterable[Fault]:
    """Of one column, for the types that do not read it.

    `given` are the fields that each type has a column for, and `taken` those that this one gives to others.
    """
    homes = {unread.type: _homes(known, unread, given[unread.type]) for unread in column}
    # One line must serve every type, or following it for one would take the column from another.
    targets = [*taken, *(names[0] if len(names) == 1 else "FIELD" for names in homes.values() if names)]
    targets = list(dict.fromkeys(targets))
    faults: dict[str, Fault] = {}
    for unread in column:
        absent = homes[unread.type]
        alike = [name for name in homes if homes[name] == absent]
        # A header that other types read is no slip.
        is_shared = taken and not known.field_of(unread.header, unread.type)
        message = "" if is_shared else _unread_message(known, unread, given[unread.type], strict)
        if not message and absent:
            message = _homeless_message(
                unread.header, alike if taken or strict else [], absent, targets, strict
            )
        elif not message and (taken or known.is_known(unread.header)) and not _is_common(known, unread):
            message = (
                f"{quoted(unread.header)} is not read for the type {unread.type}, which has no such field. "
                "Clear it there."
            )
        if message:
            faults.setdefault(message, Fault(message, unread.where, "column_ignored"))
    return faults.values()


def _is_common(known: Headers, unread: Unread) -> bool:
    return known.field_of(unread.header, unread.type) in ("name", "type", "text", SUBTITLE)


def _homes(known: Headers, unread: Unread, given: set[str]) -> list[str]:
    """The fields that have no column, and could be what this one holds."""
    if known.field_of(unread.header, unread.type):
        return []
    kind = known.spec.card_type(unread.type)
    absent = [one for one in kind.fields if one.name not in given]
    if not unread.is_number:
        first = re.split("[,;/]", unread.value)[0]
        return [one.name for one in absent if find_choice(one, first)]
    numbers = [one.name for one in absent if one.kind == "number"]
    if is_cost(unread.header) and kind.cost in numbers:
        return [kind.cost]
    return numbers if known.is_known(unread.header) else [one.name for one in absent if one.step]


def _unread_message(known: Headers, unread: Unread, given: set[str], strict: bool) -> str:
    """For a header that another outranks, or that is a slip. Otherwise nothing."""
    header = quoted(unread.header)
    near = known.misspelling(unread.header, [unread.type])
    if near in given and not strict:
        near = known.misspelling(unread.header, [unread.type], likeness=0.85)
    if _is_common(known, unread):
        return ""
    if own := known.field_of(unread.header, unread.type):
        message = f"{header} is not read, because another column gives {own}."
    elif known.is_known(unread.header):
        return ""
    elif near:
        message = f"{header} is not a field. Did you mean '{near}'?"
    elif strict:
        names = [*(one.name for one in known.spec.card_type(unread.type).fields), "abilities", "text"]
        message = f"{header} is not a field. {suggestion(unread.header, names)}"
    else:
        return ""
    return f"{message} To leave it out, add {_map_line(unread.header, IGNORE)} to the scenario."


def _homeless_message(
    header: str, types: list[str], absent: list[str], targets: list[str], strict: bool
) -> str:
    """With `types`, the column is unread only for those, and must not be ignored as a whole."""
    fields = ", ".join(absent)
    whose = f" for the type{'s' if len(types) > 1 else ''} {', '.join(types)}" if types else ""
    if strict:
        return f"{quoted(header)} is not read{whose}. Rename it if you mean {fields}, or else clear it there."
    way_out = f"To leave it out, add {_map_line(header, IGNORE)} to the scenario."
    return (
        f"{quoted(header)} is not read{whose}, and no column gives {fields}. "
        f"To read it, add {_map_line(header, *targets)} to the scenario. "
        f"{'If it means something else, clear it there.' if types else way_out}"
    )


def _map_line(header: str, *targets: str) -> str:
    value = targets[0] if len(targets) == 1 else f"[{', '.join(targets)}]"
    return f"'columns: {{{yaml_scalar(str(header))}: {value}}}'"


def unread_text_fault(unread: Unread) -> Fault:
    message = (
        f"{quoted(unread.header)} is not read, and {quoted(unread.value)} looks like a card's text. "
        "No column gives text or abilities, so every card plays as a plain one. "
        f"If it is the cards' text, add {_map_line(unread.header, 'text')} to the scenario. "
        f"To leave it out, add {_map_line(unread.header, IGNORE)}."
    )
    return Fault(message, unread.where, "column_ignored")


def unread_abilities_fault(unread: Unread) -> Fault:
    message = (
        f"{quoted(unread.header)} is not read, and {quoted(unread.value)} looks like an ability. "
        f"To play it, add {_map_line(unread.header, 'abilities')} to the scenario. "
        f"To leave it out, add {_map_line(unread.header, IGNORE)}."
    )
    return Fault(message, unread.where, "column_ignored")


def mapping_fault(
    known: Headers, source: str, rows: list[Row], lacking: list[str], named_type: str, plan: Planner
) -> Fault:
    """Ends with the lines to add to the scenario."""
    guesses = dict(_guesses(known, rows, named_type, plan))
    message = f"no column gives {', '.join(lacking)}."
    if any(target != IGNORE for target in guesses.values()):
        message += f" The fields are {', '.join(known.fields)}."
        message += " Rename the headers, or add this to the scenario and correct its guesses:\n    columns:"
        for column, target in guesses.items():
            header = rows[0].headers[column]
            samples = [tidy(str(row.cell(column)))[:20] for row in rows if not is_blank(row.cell(column))][:3]
            key = yaml_scalar(str(header)) if header else column + 1
            message += f"\n      {key}: {target}  # {', '.join(samples)}"
    elif lacking != ["type"]:
        message += f" Add each, or map one of yours in the scenario: 'columns: {{Your header: {lacking[0]}}}'"
    kinds = [kind.name for kind in known.spec.card_types]
    type_cells = [str(row.cell(column)) for column in guesses if guesses[column] == "type" for row in rows]
    if type_cells and not any(find_type(known.spec, cell) for cell in type_cells):
        message += f"\n    # In the sheet, replace the type column's words with: {', '.join(kinds)}."
    if "type" in lacking and "type" not in guesses.values():
        message += (
            f"\n  Add a 'type' column ({', '.join(kinds)}). Or, if these cards are all of one type, name the "
            "file after it or say so in the scenario:\n    cards:\n"
            f"      - {{path: {yaml_scalar(short_place(source))}, type: {kinds[0]}}}"
        )
    return Fault(message, source, "columns")


def _guesses(known: Headers, rows: list[Row], named_type: str, plan: Planner) -> Iterator[tuple[int, str]]:
    """A field for each column that has none, by what its cells hold and by the order of the fields."""
    spec, headers = known.spec, rows[0].headers
    columns = {
        column: [str(row.cell(column)) for row in rows if not is_blank(row.cell(column))]
        for column in range(len(headers))
    }
    typed = {
        column: found
        for column, cells in columns.items()
        if 2 * len(found := [kind for cell in cells if (kind := find_type(spec, cell))]) > len(cells)
    }
    named = [spec.card_type(named_type)] if named_type else list(spec.card_types)
    kinds = list(dict.fromkeys(kind.name for kind in next(iter(typed.values()), named)))
    plans = [plan(rows[0], kind) for kind in kinds]
    taken = {use.field for one in plans for use in one.values()}
    fields = [column for kind in kinds for column in spec.card_type(kind).fields]
    free = {
        column: cells
        for column, cells in columns.items()
        if cells and not any(column in one for one in plans) and not known.is_known(headers[column])
    }
    types = None
    if "type" not in taken and not named_type and not all(row.type for row in rows):
        types = next((column for column in typed if column in free), _type_column(rows, free))
    for column, cells in free.items():
        header = headers[column]
        if column == types:
            taken.add("type")
            yield column, "type"
            continue
        if header and is_decorative(header):
            continue
        if _is_running_number(cells, len(rows)):
            yield column, IGNORE
            continue
        if column in typed:
            options = ["type"]
        elif 2 * sum(cell.isdigit() for cell in cells) > len(cells):
            options = _number_fields(known, rows, column, next(iter(typed), None), kinds)
        else:
            is_prose = 2 * sum(cell.endswith(_STOPS) for cell in cells) > len(cells)
            options = [one.name for one in fields if one.choices and find_choice(one, cells[0][:100])]
            options += ["name"] if 2 * len(set(cells)) > len(rows) and not is_prose else []
            options += ["abilities"] if any(looks_like_ability(known, cell) for cell in cells) else []
            options += ["text"] if any(map(looks_like_sentence, cells)) else []
        near = known.misspelling(header, kinds)
        target = next((name for name in (near, *options) if name and name not in taken), IGNORE)
        taken.add(target)
        yield column, target


def _is_running_number(cells: list[str], rows: int) -> bool:
    """A few cards may have 3, 4 and 5 by chance, so a short run must start at 1 and have no gap."""
    if len(cells) < max(3, 0.9 * rows) or not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    steps = {int(later) - int(earlier) for earlier, later in pairwise(cells)}
    return min(steps) > 0 and (len(cells) >= _LONG_RUN or (steps == {1} and int(cells[0]) == 1))


def _type_column(rows: list[Row], columns: Mapping[int, list[str]]) -> int | None:
    """A column of a few repeated words. Types differ in their fields, as rarities and artists do not."""
    numbers = [column for column, cells in columns.items() if cells[0].isdigit()]
    ranked = []
    for column, cells in columns.items():
        distinct = set(map(fold, cells))
        if (
            len(cells) < 0.9 * len(rows)
            or not 1 < len(distinct) <= min(_MOST_TYPES, len(cells) - 1)
            or not all(word.replace(" ", "", 1).isalpha() for word in distinct)
        ):
            continue
        blanks: dict[tuple[int, str], set[bool]] = defaultdict(set)
        for row, other in product(rows, numbers):
            blanks[other, fold(str(row.cell(column)))].add(is_blank(row.cell(other)))
        # The numbers that all cards of one word have, and all of another lack.
        telling = sum(
            all(any(blanks[other, word] == {blank} for word in distinct) for blank in (True, False))
            for other in numbers
        )
        header = rows[0].headers[column]
        if telling or (2 * len(distinct) <= len(cells) and not (header and is_decorative(header))):
            ranked.append((-telling, len(distinct), column))
    return min(ranked)[-1] if ranked else None


def _number_fields(
    known: Headers, rows: list[Row], column: int, types: int | None, kinds: list[str]
) -> list[str]:
    """Those first that belong to just the types of card that have a value in this column."""
    filled = set(kinds)
    if types is not None:
        found = (
            find_type(known.spec, str(row.cell(types))) for row in rows if not is_blank(row.cell(column))
        )
        filled = {kind.name for kind in found if kind}
    owners: dict[str, set[str]] = {}
    for kind in kinds:
        for one in known.spec.card_type(kind).fields:
            if one.kind == "number":
                owners.setdefault(one.name, set()).add(kind)
    return sorted(owners, key=lambda name: (len(filled - owners[name]), len(owners[name] - filled)))


def looks_like_ability(known: Headers, text: str) -> bool:
    """Whether it starts with a keyword that stands alone, or with a trigger and then has a colon."""
    first = tidy(re.split("[;\n]", text[:LONGEST_ABILITY])[0]).lower()
    vocabulary = known.spec.vocabulary
    return any(
        first.startswith(word.key) and re.match(rest, first[len(word.key) :])
        for heads, rest in ((vocabulary.keywords, r'$| if | ?["“(0-9]'), (vocabulary.triggers, "( .*)?:"))
        for word in heads
    )


def looks_like_sentence(text: str) -> bool:
    """Two words and a full stop, or three that are not a Name In Capitals."""
    parts = text[:LONGEST_ABILITY].split()
    if len(parts) < 2 or sum(map(str.isalpha, text[:LONGEST_ABILITY])) < len(parts):
        return False
    return text.rstrip().endswith(_STOPS) or (len(parts) > 2 and not all(one.istitle() for one in parts))
