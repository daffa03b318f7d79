"""The cells to change so that a card has other values, is new, or is gone."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from simcli.editing.changes import DIGITS, Change, Unwritable
from simcli.inputs.card_values import Record
from simcli.inputs.cells import Entries, Items, KeyPath, Placed, Text
from simcli.inputs.coloured_costs import split_cost, with_total
from simcli.inputs.values import as_list, is_blank


def changed_field(record: Record, field: str, old: object, new: object) -> Iterator[Change]:
    """In every row that holds the card."""
    for own in (record, *record.twins):
        cells = [cell for cell in own.cells.get(field, ()) if isinstance(cell, Placed)]
        if (card := _path_of(own)) is not None:
            # What a card inherits from a YAML anchor belongs to other cards too.
            inherited = [cell for cell in cells if "<<" in cell.path[len(card) :]]
            if inherited or not cells:
                key = inherited[0].path[-1] if inherited else field
                yield Change("put", Placed().at(_name(own).origin, _name(own).line, path=(*card, key)), new)
                continue
        if not cells:
            raise Unwritable(f"its sheet has no column for {field.replace('_', ' ')}")
        if isinstance(old, int) and isinstance(new, int) and split_cost(cells[0]):
            if (cost := with_total(str(cells[0]), new)) is None:
                raise Unwritable(f"its cost {cells[0]} has more colours than {new}")
            yield from _rewritten(cells, cost)
            continue
        in_place = _edited_abilities(cells, as_list(old), as_list(new)) if field == "abilities" else None
        yield from in_place or _rewritten(cells, new)


def _rewritten(cells: Sequence[Placed], new: object) -> Iterator[Change]:
    """Columns that repeat a value all get the new one. Of those that share a list, the first gets it all."""
    first, *others = [cell for cell in cells if not is_blank(cell)] or cells[:1]
    yield Change("put", first, new)
    yield from (Change("put", cell, None if isinstance(new, list) else new) for cell in others)


def _edited_abilities(cells: Sequence[Placed], old: Sequence[object], new: Sequence[object]) -> list[Change]:
    """Keeps the designer's own wording and layout, where abilities can be changed one for one."""
    texts = list(_texts(cells))
    was, now = (DIGITS.split(";".join(map(str, side))) for side in (old, new))
    written = [number for text in texts for number in DIGITS.findall(text)]
    if was[::2] == now[::2] and written == was[1::2]:
        numbers = iter(now[1::2])
        edited = [DIGITS.sub(lambda _: next(numbers), text) for text in texts]
    elif len(old) == len(new):
        edited = list(texts)
        for before, after in ((str(a), str(b)) for a, b in zip(old, new, strict=True) if a != b):
            if (place := next((n for n, text in enumerate(edited) if before in text), None)) is None:
                return []
            edited[place] = edited[place].replace(before, after, 1)
    else:
        return []
    changes = [Change("put", text, now) for text, now in zip(texts, edited, strict=True) if text != now]
    # A key has the path of its value, so the whole is written anew if one changes.
    keys = [one for one, after in pairwise(texts) if one.path and after.path[: len(one.path)] == one.path]
    return [] if any(change.at is key for change in changes for key in keys) else changes


def _texts(node: object) -> Iterator[Text]:
    """With the keys, since YAML reads an unquoted `on build: draw 1` as a mapping."""
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Entries | Items | list | tuple):
        for child in node.items() if isinstance(node, Entries) else node:
            yield from _texts(child)


def removed_card(record: Record) -> Iterator[Change]:
    for own in (record, *record.twins):
        name, path = _name(own), _path_of(own)
        at = name if path is None else Text(name).at(name.origin, name.line, path=path)
        yield Change("drop", at, [cell for cells in own.cells.values() for cell in cells])


def new_card(records: Sequence[Record], values: Mapping[str, object]) -> Change:
    """After the pool's last card, or else at the end of the last sheet that has columns for it."""
    by_sheet: dict[str, list[Record]] = {}
    for record in reversed(records):
        by_sheet.setdefault(_name(record).origin.source, []).append(record)
    for own in by_sheet.values():
        name, path = _name(own[0]), _path_of(own[0])
        if path is not None:
            rest = {field: value for field, value in values.items() if field != "name"}
            entry = values if isinstance(path[-1], int) else {values["name"]: rest}
            return Change("add", Placed().at(name.origin, name.line, path=path), entry)
        kin = [record for record in own if record.values["type"] == values["type"]]
        columns = {
            field: cell.column
            for record in (*own, *kin)
            for field, cells in record.cells.items()
            for cell in cells[:1]
            if isinstance(cell, Placed)
        }
        # A sheet of one type needs no column for it.
        if set(values) - ({"type"} if kin else set()) <= set(columns):
            last = name if "type" in columns else _name(kin[0])
            return Change(
                "add", last, {columns[field]: values[field] for field in values if field in columns}
            )
    raise Unwritable("no sheet has columns for all of its values")


def _name(record: Record) -> Text:
    return next(_texts(record.cells["name"]))


def _path_of(record: Record) -> KeyPath | None:
    """Of the card's mapping in a document. None in a sheet."""
    name = _name(record)
    if not name.path:
        return None
    # A card may be listed under its name.
    return name.path if name.path[-1] == name else name.path[:-1]
