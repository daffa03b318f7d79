"""Reads decks from a sheet: names beside counts, lists side by side, or a card sheet with quantities."""

from __future__ import annotations

from collections.abc import Container, Iterator
from itertools import accumulate, pairwise

from simcli.inputs.cards.labels import COPIES, DECKS, IDS, NAMES, SUMS, WEAK_NAMES, is_quantity
from simcli.inputs.cells import Text, mark
from simcli.inputs.decks.entries import SURE, Title
from simcli.inputs.decks.layout import Layout, Rows
from simcli.inputs.decks.lines import LineReader
from simcli.inputs.decks.notation import names_card, read_name
from simcli.inputs.decks.reader import BOARDS, DeckReader
from simcli.inputs.errors import Fault, InputError, quoted, some
from simcli.inputs.names import squash, tidy
from simcli.inputs.rows.grids import HEADER_SEARCH_ROWS
from simcli.inputs.values import has_value, is_blank


def read_sheet(rows: Rows, deck: DeckReader, sure: bool, mapped: Container[str]) -> bool:
    """Whether it holds a deck. Unless `sure` of that, it must show it. `mapped` headers are card fields."""
    layouts = [Layout(part, deck, sure, mapped) for part in _side_by_side(rows, deck)]
    if unclear := [layout for layout in layouts if layout.counts is None]:
        if sure:
            headers = some([quoted(header) for header in unclear[0].number_headers()])
            message = (
                f"cannot tell which column has the number of copies{f' ({headers})' * bool(headers)}: give "
                "it the header 'quantity'. If each row is one copy, add such a column and fill it with 1"
            )
            raise InputError(Fault(message, unclear[0].rows[0][0].where))
        return False
    for number, layout in enumerate(layouts, 1):
        if layouts[1:]:
            deck.start_title(deck.title(f"{deck.name} {number}"))
            deck.sideboard = None
        _read_list(layout, deck)
    return True


def _side_by_side(rows: Rows, deck: DeckReader) -> Iterator[Rows]:
    """Each list has its names at the same distance from its left edge."""
    top = rows[:HEADER_SEARCH_ROWS]
    names = max((_name_columns(cells) for cells in top), key=len, default=[])
    if not names or (not names[1:] and any(sum(map(is_quantity, cells)) > 1 for cells in top)):
        columns = [list(filter(None, column)) for column in zip(*top, strict=True)]
        hits = [sum(names_card(deck.index, cell) for cell in cells) for cells in columns]
        names = [column for column, cells in enumerate(columns) if cells and 3 * hits[column] >= len(cells)]
    margin = min((at for cells in top for at, cell in enumerate(cells) if cell), default=0)
    edges = [max(name - names[0] + margin, before + 1) for before, name in pairwise(names)]
    for start, stop in pairwise([0, *edges, None]):
        yield [cells[start:stop] for cells in rows if any(cells[start:stop])]


def _name_columns(cells: list[Text]) -> list[int]:
    """Those with the row's first header for names, since "Name" and "Title" may belong to one list."""
    keys = [squash(cell[:100]) for cell in cells]
    first = next((key for key in keys if key in NAMES | WEAK_NAMES), None)
    return [column for column, key in enumerate(keys) if key == first and sum(map(bool, cells)) > 1]


def _read_list(layout: Layout, deck: DeckReader) -> None:
    counts = layout.counts or []
    for header in layout.spare_counts:
        message = f"{quoted(header)} looks like numbers of copies, and is not read: another column gives them"
        deck.findings.warnings.append(Fault(message, header.where, "column_ignored"))
    if not counts[1:]:
        _read_rows(layout, deck, counts[0] if counts else None)
        return
    for column in counts:
        titles = (cells[column] for cells in layout.rows[layout.start :: -1])
        cell = next((one for one in titles if one and squash(one) not in COPIES), layout.headers[column])
        name = " ".join(word for word in cell.split() if squash(word) not in COPIES).removeprefix("in ")
        with deck.section(name or f"{deck.name} {column}", SURE):
            _read_rows(layout, deck, column)
        mark(cell)
    mark(
        [cells[layout.names or 0] for _, cells in layout.cards if any(has_value(cells[at]) for at in counts)]
    )


def _read_rows(layout: Layout, deck: DeckReader, counts: int | None) -> None:
    lines, owners, boards = LineReader(deck), layout.headed(DECKS), layout.headed(BOARDS)
    decks: dict[str, Title] = {}
    blanks = []
    for row, cells in enumerate(layout.rows):
        filled = [cell for column, cell in enumerate(cells) if cell and column != owners]
        if row < layout.start and filled[1:]:
            deck.start_title(deck.title(filled[0], cell=filled[0]))
        if cells == layout.headers or (row < layout.start and len(filled) != 1):
            continue
        if owners is not None and row > layout.start and (owner := tidy(cells[owners])):
            mark(cells[owners])
            if decks.setdefault(owner, deck.title(owner, SURE, cells[owners])) not in deck.titles:
                deck.titles, deck.sideboard = (decks[owner],), None
        if boards is not None and cells[boards]:
            deck.start_section(cells[boards] if deck.is_sideboard(cells[boards]) else "deck")
        name = Text() if layout.names is None else cells[layout.names]
        count = None if counts is None else cells[counts]
        is_card = row > layout.start and read_name(deck.index, name) is not None
        if count and not name and (len(filled) == 1 or layout.headed(IDS) is None):
            _count_alone(count, deck)
        elif layout.names is None or (len(filled) == 1 and not (is_card and layout.start >= 0)):
            is_title = row < layout.start or not deck.entries or (bool(filled) and filled[0] is not name)
            lines.read(filled, text="\t".join(filled), may_be_title=True, is_title=is_title)
        elif not is_card and filled and _is_heading(filled[0], name, deck):
            deck.start_section(filled[0].strip("#/ ") if filled[0].startswith(("#", "//")) else name)
            mark(cells, "it is a heading or a sum")
        elif count is not None and is_blank(count) and not any(map(deck.is_sideboard, layout.headers)):
            name.fate = name.fate or "its count is blank"
            blanks += [name] if is_card else []
        elif name or (count and not is_blank(count)):
            count = Text("0") if count is not None and is_blank(count) else count
            deck.add_fields(name, count, layout.others(cells, name, count), name.where)
    if blanks and len(layout.counts or ()) < 2:
        message = f"read a blank count as 0, for {some([quoted(name) for name in blanks])}"
        deck.findings.notes.append(Fault(message, blanks[0].where))


def _is_heading(first: str, name: str, deck: DeckReader) -> bool:
    return first.startswith(("#", "//")) or deck.is_heading(name) or squash(name) in SUMS


def _count_alone(count: Text, deck: DeckReader) -> None:
    """It is a sum if the last entries add up to it. Words in its place are a title."""
    if not count.isdigit():
        LineReader(deck).read(count, may_be_title=True, is_title=True)
    elif count not in map(str, accumulate((entry.count for entry in reversed(deck.entries)), initial=0)):
        deck.findings.warnings.append(
            Fault("this count has no card's name beside it", count.where, "no_name")
        )
