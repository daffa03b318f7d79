"""Finds the rows that describe cards: in a sheet among titles and side tables, or in YAML and JSON."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from simcli.inputs.card_values import find_type
from simcli.inputs.cards.headers import QUANTITY_HEADERS, Headers
from simcli.inputs.errors import Fault, InputError, quoted
from simcli.inputs.findings import Findings
from simcli.inputs.names import labels, squash
from simcli.inputs.rows.documents import place
from simcli.inputs.rows.grids import HEADER_SEARCH_ROWS, Grid, Line, cell_at, column_letters
from simcli.inputs.values import is_blank

_CARD_LISTS = labels("cards, carte, karty, cartas, data, items, results, records, rows, entries, pool")


@dataclass(frozen=True)
class Row:
    """`type` is what a heading above the row, or the key of its list, says."""

    headers: tuple[str, ...]
    cells: Sequence[object]
    where: str
    type: str = ""
    grid: Grid | None = None
    number: int = 0
    # Set for a row whose cells cannot be trusted to be under their headers.
    flaw: str = ""

    @property
    def has_cell_places(self) -> bool:
        """A row of a text file has only its line."""
        return self.grid is None or bool(self.grid.sheet)

    def cell(self, column: int) -> object:
        return self.cells[column] if column < len(self.cells) else ""

    def place(self, column: int) -> str:
        if self.grid:
            return self.grid.place(self.number, column)
        line = getattr(self.cells[column], "line", 0)
        return f"{self.where.rpartition(':')[0]}:{line}" if line else self.where


def sheet_rows(grid: Grid, known: Headers, columns: Mapping[str, object], findings: Findings) -> list[Row]:
    """With no header row, every header is empty."""
    start = _header_index(grid.rows, known, columns)
    width = max((len(cells) for _, cells in grid.rows), default=0)
    written = [] if start is None else grid.rows[start][1]
    body = grid.rows if start is None else grid.rows[start + 1 :]
    headers = ("",) * width if start is None else _headers(grid.rows, start, known)
    kept = _main_table(headers, body, known, columns) if written else range(width)
    if any(header for column, header in enumerate(headers) if column not in kept):
        span = f"{column_letters(kept[0])} to {column_letters(kept[-1])}"
        findings.notes.append(Fault(f"read columns {span}, and left out the table beside them", grid.source))
        headers = tuple(header if column in kept else "" for column, header in enumerate(headers))
    section = _section(grid.rows[start - 1][1], known) if start else ""
    first = next(filter(None, headers), "")
    has_name = any(known.field_of(header, "") == "name" for header in headers)
    if not has_name and (card_type := find_type(known.spec, first)):
        # The names stand under "Creature".
        headers = tuple(f"{header} name" if header == first else header for header in headers)
        section = card_type.name
    rows = []
    for number, cells in body:
        if heading := _section(cells, known):
            section = heading
        elif written and _is_header(cells, known, least=3):
            headers, written = tuple(cells), cells
        elif cells[: len(written)] != written or not written:
            flaw = ""
            if written and not grid.sheet and any(cells[len(written) :]):
                flaw = (
                    f"this row has {len(cells)} cells under {len(written)} headers: "
                    'put "quotes" around a value that holds the separator, or give the last column a header'
                )
            rows.append(Row(headers, cells, grid.place(number), section, grid, number, flaw))
    return rows


def _section(cells: list[str], known: Headers) -> str:
    """The type that a row such as "Attackers" announces."""
    if len(cells) - cells.count("") != 1:
        return ""
    text = next(filter(None, cells)).strip("#-=* ")
    card_type = find_type(known.spec, text) if len(text.split()) < 3 or text.endswith(")") else None
    return card_type.name if card_type else ""


def _is_header(cells: list[str], known: Headers, least: int) -> bool:
    filled = [cell for cell in cells if cell]
    if any(cell.isdigit() for cell in filled) or 2 * sum(map(known.is_known, filled)) < max(
        len(filled), 2 * least
    ):
        return False
    return any(use.field == "name" for use in known.uses(tuple(cells), "", {}).values())


def _header_index(rows: list[Line], known: Headers, columns: Mapping[str, object]) -> int | None:
    named = {squash(str(side)) for pair in columns.items() for side in pair if not str(side).isdigit()}
    top = [cells for _, cells in rows[:HEADER_SEARCH_ROWS]]

    def score(cells: list[str]) -> int:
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


def _headers(rows: list[Line], start: int, known: Headers) -> tuple[str, ...]:
    """A header that is merged over two rows is stored in the upper one."""
    above = rows[start - 1][1] if start and rows[start - 1][0] + 1 == rows[start][0] else []
    return tuple(
        header or (cell_at(above, column) if known.is_known(cell_at(above, column)) else "")
        for column, header in enumerate(rows[start][1])
    )


def _main_table(
    headers: tuple[str, ...], body: list[Line], known: Headers, columns: Mapping[str, object]
) -> range:
    """The columns of the cards. An empty column is a spacer, unless what lies beyond it is another table."""
    blocks: list[range] = []
    start = 0
    for column, header in enumerate((*headers, "")):
        if column == len(headers) or not (header or any(cell_at(cells, column) for _, cells in body)):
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
        counts = len(block) > 1 and any(squash(headers[column]) in QUANTITY_HEADERS for column in block)
        outruns = any(
            any(cells[block.start : block.stop]) > any(cells[main.start : main.stop]) for _, cells in body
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


def document_rows(node: object, source: str, known: Headers, section: str = "") -> Iterator[Row]:
    """Cards are a list or a mapping by name, alone, under `cards`, or grouped by type or by set."""
    if isinstance(node, list):
        for item in node:
            if isinstance(item, Mapping):
                lists = [key for key in item if squash(key) == "cards" and isinstance(item[key], list)]
                if lists:
                    yield from document_rows(item[lists[0]], source, known, section)
                else:
                    yield _card_row(item, "", source, known, section)
            elif not is_blank(item):
                found = quoted(item) if isinstance(item, str) else "something else"
                message = f"found {found}, and a card is needed, such as {{name: Drone, type: ...}}"
                raise InputError(Fault(message, place(source, item, node)))
    elif isinstance(node, Mapping):
        if _is_card(node, known) and not any(map(_holds_cards, node.values())):
            yield _card_row(node, "", source, known, section)
            return
        lists = [key for key in node if squash(key) in _CARD_LISTS and _is_collection(node[key], known)]
        for key, value in node.items():
            card_type = find_type(known.spec, key)
            if lists and key not in lists and not (card_type and isinstance(value, list)):
                continue
            if isinstance(value, Mapping) and key not in lists and _is_card(value, known):
                yield _card_row(value, key, source, known, section)
            elif key in lists or _holds_cards(value) or (card_type and isinstance(value, list)):
                yield from document_rows(value, source, known, card_type.name if card_type else section)
            elif isinstance(value, Mapping) and all(isinstance(other, Mapping) for other in node.values()):
                yield _card_row(value, key, source, known, section)


def _is_collection(value: object, known: Headers) -> bool:
    return isinstance(value, list) or (isinstance(value, Mapping) and not _is_card(value, known))


def _holds_cards(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(isinstance(item, Mapping) or _holds_cards(item) for item in value.values())
    return isinstance(value, list) and any(isinstance(item, Mapping) and len(item) > 1 for item in value)


def _is_card(node: Mapping[str, object], known: Headers) -> bool:
    if any(squash(key) == "cards" and isinstance(value, list | Mapping) for key, value in node.items()):
        return False
    if any(isinstance(value, str) and known.is_known(key) for key, value in node.items()):
        return True
    return any(squash(key) in ("stats", "attributes", "fields") for key in node)


def _card_row(card: Mapping[str, object], key: str, source: str, known: Headers, section: str) -> Row:
    cells = dict(_flattened(card, ""))
    if key and not any(use.field == "name" for use in known.uses(tuple(cells), "", {}).values()):
        cells["name"] = key
    return Row(tuple(cells), list(cells.values()), place(source, key, card), section)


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
        pair = sorted(map(str, item.values()), key=str.isdigit) if isinstance(item, Mapping) else []
        if [text.isdigit() for text in pair] != [False, True]:
            return {}
        numbers[pair[0]] = pair[1]
    return numbers
