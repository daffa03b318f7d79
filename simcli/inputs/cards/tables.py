"""Finds the rows that describe cards: in a sheet among titles and side tables, or in YAML and JSON."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from simcli.inputs.card_values import find_type
from simcli.inputs.cards.headers import Headers
from simcli.inputs.cards.labels import is_quantity
from simcli.inputs.cells import Text, column_letters, mark, place, texts_in
from simcli.inputs.errors import Fault, InputError, quoted
from simcli.inputs.files import Source
from simcli.inputs.findings import Findings
from simcli.inputs.names import labels, squash
from simcli.inputs.rows.grids import HEADER_SEARCH_ROWS, Grid
from simcli.inputs.values import as_list, is_blank

_CARD_LISTS = labels("cards, carte, karty, cartas, data, items, results, records, rows, entries, pool")
Cells = list[Text]


@dataclass(frozen=True)
class Row:
    """A cell for each header. `type` is what a heading above the row, or the key of its list, says."""

    headers: tuple[str, ...]
    cells: Sequence[object]
    where: str
    type: str = ""
    in_sheet: bool = False
    # Set for a row whose cells cannot be trusted to be under their headers.
    flaw: str = ""


def sheet_rows(grid: Grid, known: Headers, source: Source, findings: Findings) -> list[Row]:
    """With no header row, every header is empty."""
    start = _header_index(grid.rows, known, source.columns)
    if start is None:
        return list(_rows(grid, grid.rows, ("",) * max(map(len, grid.rows), default=0), "", known, source))
    headers, body = _headers(grid.rows, start, known), grid.rows[start + 1 :]
    kept = _main_table(headers, body, known, source.columns)
    if beside := [header for column, header in enumerate(headers) if header and column not in kept]:
        span = f"{column_letters(kept[0])} to {column_letters(kept[-1])}"
        fault = Fault(
            f"read columns {span}, and left out the table beside them", grid.origin.source, "skipped"
        )
        (findings.warnings if _is_header(beside, known, least=2) else findings.notes).append(fault)
        headers = tuple(header if column in kept else "" for column, header in enumerate(headers))
    for cells in grid.rows[:start]:
        if sum(map(str.isdigit, cells)) > 1 and 2 * sum(map(bool, cells)) > sum(map(bool, headers)):
            message = "left out this row, which is above the headers: if it is a card, move it down"
            findings.warnings.append(Fault(message, cells[0].where, "skipped"))
    section = _section(grid.rows[start - 1], known, source) if start else ""
    first = next(filter(None, headers), "")
    has_name = any(known.field_of(header, "") == "name" for header in headers)
    if not has_name and (card_type := find_type(known.spec, first)):
        # The names stand under "Creature".
        mark(first)
        headers = tuple(f"{header} name" if header == first else header for header in headers)
        section = card_type.name
    return list(_rows(grid, grid.rows[start:], headers, section, known, source))


def _rows(
    grid: Grid, body: list[Cells], headers: tuple[str, ...], section: str, known: Headers, source: Source
) -> Iterator[Row]:
    """`body` starts with the headers as they are written, if there are any."""
    written = body[0] if any(headers) else []
    for cells in body:
        width = grid.widths[written[0].line] if written and grid.origin.separator else len(cells)
        if heading := _section(cells, known, source):
            section = heading
        elif cells[:width] == written[:width]:
            continue
        elif written and _is_header(cells, known, least=3):
            headers, written = tuple(cells), cells
        else:
            flaw = (
                f"this row has {grid.widths[cells[0].line]} cells under {width} headers: "
                'put "quotes" around a value that holds the separator, or give the last column a header'
            )
            for header, cell in zip(headers, cells, strict=True):
                cell.header = header
            yield Row(headers, cells, cells[0].where, section, True, flaw if any(cells[width:]) else "")


def _section(cells: Cells, known: Headers, source: Source) -> str:
    """The type that a row such as "Attackers" announces."""
    if len(cells) - cells.count(Text()) != 1:
        return ""
    cell = next(filter(None, cells))
    text = source.meant("type", cell.strip("#-=* "))
    card_type = find_type(known.spec, text) if len(text.split()) < 3 or text.endswith(")") else None
    if card_type:
        cell.fate = "it is a heading"
    return card_type.name if card_type else ""


def _is_header(cells: Sequence[str], known: Headers, least: int) -> bool:
    filled = [cell for cell in cells if cell]
    if any(cell.isdigit() for cell in filled) or 2 * sum(map(known.is_known, filled)) < max(
        len(filled), 2 * least
    ):
        return False
    return any(use.field == "name" for use in known.uses(tuple(cells), "", {}).values())


def _header_index(rows: list[Cells], known: Headers, columns: Mapping[str, object]) -> int | None:
    named = {squash(str(side)) for pair in columns.items() for side in pair if not str(side).isdigit()}
    top = rows[:HEADER_SEARCH_ROWS]

    def score(cells: Cells) -> int:
        if sum(cell.isdigit() for cell in cells) > 1:
            return 0
        return len({cell for cell in cells if cell and (known.is_known(cell) or squash(cell) in named)})

    scores = list(map(score, top))
    best = max(scores, default=0)
    for index, cells in enumerate(top):
        is_card = any(find_type(known.spec, cell) and not known.is_known(cell) for cell in cells)
        if scores[index] > (2 if is_card else 1) and (
            scores[index] == best or _is_header(cells, known, least=3)
        ):
            return index
    # No known headers: the first full row is one if it has no number and no card type.
    fullest = max((sum(map(bool, cells)) for cells in top), default=0)
    for index, cells in enumerate(top):
        if 2 * sum(map(bool, cells)) > fullest:
            is_data = any(cell.isdigit() or find_type(known.spec, cell) for cell in cells)
            return None if is_data else index
    return None


def _headers(rows: list[Cells], start: int, known: Headers) -> tuple[str, ...]:
    """A header that is merged over two rows is stored in the upper one."""
    headers, above = rows[start], rows[start - 1]
    if not start or above[0].line + 1 != headers[0].line:
        return tuple(headers)
    return tuple(
        upper if not own and known.is_known(upper) else own for own, upper in zip(headers, above, strict=True)
    )


def _main_table(
    headers: tuple[str, ...], body: list[Cells], known: Headers, columns: Mapping[str, object]
) -> range:
    """The columns of the cards. An empty column is a spacer, unless what lies beyond it is another table."""
    blocks: list[range] = []
    start = 0
    for column, header in enumerate((*headers, "")):
        if column == len(headers) or not (header or any(cells[column] for cells in body)):
            blocks += [range(start, column)] if start < column else []
            start = column + 1
    if len(blocks) < 2:
        return range(len(headers))
    mapped = known.mapped(headers, columns)

    def meanings(block: range) -> set[str]:
        return {
            squash(headers[column]) for column in block if column in mapped or known.is_known(headers[column])
        }

    main = max(blocks, key=lambda block: len(meanings(block)))

    def belongs(block: range) -> bool:
        counts = len(block) > 1 and any(is_quantity(headers[column]) for column in block)
        outruns = any(
            any(cells[block.start : block.stop]) > any(cells[main.start : main.stop]) for cells in body
        )
        return any(column in mapped for column in block) or not (
            counts or outruns or meanings(block) & meanings(main)
        )

    first = last = blocks.index(main)
    while first > 0 and belongs(blocks[first - 1]):
        first -= 1
    while last + 1 < len(blocks) and belongs(blocks[last + 1]):
        last += 1
    return range(blocks[first].start, blocks[last].stop)


def document_rows(
    node: object, known: Headers, source: Source, findings: Findings, section: str = ""
) -> Iterator[Row]:
    """Cards are a list or a mapping by name, alone, under `cards`, or grouped by type or by set."""
    if isinstance(node, list):
        for item in node:
            if isinstance(item, list) or (isinstance(item, Mapping) and _has_card_list(item)):
                yield from document_rows(item, known, source, findings, section)
            elif isinstance(item, Mapping):
                yield _card_row(item, "", known, section)
            elif not is_blank(item):
                message = f"found {quoted(item)}, and a card is needed, such as {{name: Drone, type: ...}}"
                raise InputError(Fault(message, item.where))
    elif isinstance(node, Mapping):
        if _is_card(node, known) and not any(map(_holds_cards, node.values())):
            yield _card_row(node, "", known, section)
            return
        lists = [key for key in node if squash(key) in _CARD_LISTS and _is_collection(node[key], known)]
        for key, value in node.items():
            card_type = find_type(known.spec, source.meant("type", key))
            is_list = key in lists or bool(card_type and isinstance(value, list))
            if lists and not is_list:
                if any(
                    len(row.cells) > 2 and _is_header(row.headers, known, 2) for row in _listed(value, known)
                ):
                    message = (
                        f"left out {quoted(key)}, which looks like cards: move them under {quoted(lists[0])}"
                    )
                    findings.warnings.append(Fault(message, key.where, "skipped"))
            elif isinstance(value, Mapping) and not is_list and _is_card(value, known):
                yield _card_row(value, key, known, section)
            elif is_list or _holds_cards(value):
                yield from document_rows(
                    value, known, source, findings, card_type.name if card_type else section
                )
            elif isinstance(value, Mapping) and all(isinstance(other, Mapping) for other in node.values()):
                yield _card_row(value, key, known, section)


def _listed(value: object, known: Headers) -> Iterator[Row]:
    items = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else ()
    return (_card_row(item, "", known, "") for item in items if isinstance(item, Mapping))


def _has_card_list(node: Mapping[str, object]) -> bool:
    return any(squash(key) == "cards" and isinstance(value, list | Mapping) for key, value in node.items())


def _is_collection(value: object, known: Headers) -> bool:
    return isinstance(value, list) or (isinstance(value, Mapping) and not _is_card(value, known))


def _holds_cards(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(isinstance(item, Mapping) or _holds_cards(item) for item in value.values())
    return isinstance(value, list) and any(isinstance(item, Mapping) and len(item) > 1 for item in value)


def _is_card(node: Mapping[str, object], known: Headers) -> bool:
    if _has_card_list(node):
        return False
    if any(isinstance(value, str) and known.is_known(key) for key, value in node.items()):
        return True
    return any(squash(key) in ("stats", "attributes", "fields") for key in node)


def _card_row(card: Mapping[str, object], key: str, known: Headers, section: str) -> Row:
    cells = dict(_flattened(card, ""))
    if key and not any(use.field == "name" for use in known.uses(tuple(cells), "", {}).values()):
        cells["name"] = key
    return Row(tuple(cells), list(cells.values()), place("", key, card), section)


def _flattened(group: Mapping[str, object], prefix: str) -> Iterator[tuple[str, object]]:
    for key, value in group.items():
        inner = value if isinstance(value, Mapping) else _labelled_numbers(value)
        if inner and squash(key) not in ("abilities", "ability"):
            yield from _flattened(inner, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _labelled_numbers(value: object) -> dict[str, object]:
    """Reads `[{"element": "fire", "damage": 5}]` as `{"fire": 5}`. Anything else gives nothing."""
    numbers: dict[str, object] = {}
    for item in value if isinstance(value, list) else ():
        pair = sorted(item.values(), key=lambda one: str(one).isdigit()) if isinstance(item, Mapping) else []
        if [isinstance(text, Text) and text.isdigit() for text in pair] != [False, True]:
            return {}
        numbers[str(pair[0])] = pair[1]
    mark([label for item in as_list(value) if numbers for label in texts_in(item) if label in numbers])
    return numbers
