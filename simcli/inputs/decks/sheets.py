"""Reads decks from a sheet: names beside counts, or a card sheet with a quantity column."""

from __future__ import annotations

import re
from collections.abc import Callable

from simcli.inputs.cards.headers import NAME_HEADERS, QUANTITY_HEADERS, SET_HEADERS, WEAK_NAME_HEADERS
from simcli.inputs.decks.lines import DeckReader
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.names import labels, squash, tidy, words
from simcli.inputs.rows.grids import HEADER_SEARCH_ROWS, Grid, Line, cell_at
from simcli.inputs.values import is_blank

_DECK_HEADERS = labels("deck, deck name, mazzo, talia, baralho")
_ZONE_HEADERS = labels("zone, section, board, zona, sezione, strefa, seção")
_ID_WORDS = labels("id, lp, index, code, codice, kod, código, collector, set, serial")
# These head counts in some sheets and ids in others. Ids are all different.
_NUMBER_HEADERS = labels("#, number, no, nr, num, n, numero, numer")
_COUNT = re.compile(r"[x×]?([0-9]+(?:[.,][0-9]+)?) ?[x×]?")


def is_deck_header(cell: str) -> bool:
    return (
        squash(cell[:100]) in NAME_HEADERS | WEAK_NAME_HEADERS | QUANTITY_HEADERS or squash(cell[:9]) == "id"
    )


def _column(headers: list[str], *groups: frozenset[str]) -> int | None:
    keys = [squash(header[:100]) for header in headers]
    return next((column for group in groups for column, key in enumerate(keys) if key in group), None)


def read_sheet(
    grid: Grid, name: str, start: Callable[[str, str], DeckReader], sure: bool
) -> list[DeckReader]:
    """Unless `sure` that the sheet is a deck, one without names and counts gives none."""
    first = start(name, grid.source)
    top = [cells for _, cells in grid.rows[:HEADER_SEARCH_ROWS]]
    width = max(map(len, top), default=0)
    hits = [
        sum(bool(first.index.find(cell_at(cells, column)[:300])) for cells in top) for column in range(width)
    ]
    header = next((row for row, cells in enumerate(top) if _is_header(cells, first)), None)
    headers = [] if header is None else top[header]
    body = grid.rows if header is None else grid.rows[header + 1 :]
    names = _column(headers, NAME_HEADERS, WEAK_NAME_HEADERS)
    if any(hits) and (names is None or not hits[names]):
        names = hits.index(max(hits))
    counts = _column(headers, QUANTITY_HEADERS)
    if names is not None and counts is None:
        numbers = _number_columns(body, names, first)
        counts = _unheaded_counts(grid, body, headers, numbers, sure)
        if counts is None and not sure and (grid.sheet or not (headers or numbers)):
            return []
    if names is None:
        if sure:
            first.add_lines(("\t".join(filter(None, cells)), grid.place(number)) for number, cells in body)
        return [first] if sure else []

    owners, zones, sets = (_column(headers, group) for group in (_DECK_HEADERS, _ZONE_HEADERS, SET_HEADERS))
    decks = {name: first}
    deck = first
    for number, cells in body:
        if owners is not None and (owner := tidy(cell_at(cells, owners))):
            deck = decks.get(owner) or decks.setdefault(owner, start(owner, grid.source))
        if zones is not None and cell_at(cells, zones):
            deck.start_section(cells[zones] if deck.is_sideboard(cells[zones]) else "deck")
        card, count = cell_at(cells, names), "1" if counts is None else cell_at(cells, counts)
        where = grid.place(number, names)
        if sets is not None and deck.index.find(printing := f"{card} ({cell_at(cells, sets)})"):
            card = printing
        known = deck.index.find(card[:300])
        if cells == headers or (not known and next(filter(None, cells)).startswith(("#", "//"))):
            deck.start_section(next(filter(None, cells)).strip("#/ "))
        elif sum(map(bool, cells)) == 1 and not (known and headers):
            if deck.entries or headers or deck.known_reading(card[:300]) or deck.is_heading("".join(cells)):
                deck.add_line("".join(cells), where)
        elif not known and deck.is_heading(card):
            deck.start_section(card)
        elif card and not is_blank(count):
            deck.add(card, found[1] if (found := _COUNT.fullmatch(count)) else count, where)
    return [deck for deck in decks.values() if deck.entries or len(decks) == 1]


def _is_header(cells: list[str], deck: DeckReader) -> bool:
    if any(deck.index.find(cell[:300]) or cell.isdigit() for cell in cells):
        return False
    alone = sum(map(bool, cells)) == 1
    return _column(cells, NAME_HEADERS, *(() if alone else (WEAK_NAME_HEADERS, QUANTITY_HEADERS))) is not None


def _number_columns(body: list[Line], names: int, deck: DeckReader) -> list[int]:
    rows = [cells for _, cells in body[:500] if deck.index.find(cell_at(cells, names)[:300])]
    columns = range(max(map(len, rows), default=0))
    return [
        one for one in columns if one != names and any(_COUNT.fullmatch(cell_at(row, one)) for row in rows)
    ]


def _unheaded_counts(
    grid: Grid, body: list[Line], headers: list[str], numbers: list[int], sure: bool
) -> int | None:
    """The one column of numbers that is no id, in a sheet that has nothing else to it."""
    options = []
    for column in numbers:
        header = cell_at(headers, column)
        values = [cell for _, cells in body if _COUNT.fullmatch(cell := cell_at(cells, column))]
        all_differ = len(set(values)) == len(values)
        may_be_id = len(values) > 4 or (header and squash(header) in _NUMBER_HEADERS)
        if _ID_WORDS.isdisjoint(words(header)) and not (all_differ and may_be_id):
            options.append(column)
    if len(options) == 1 and squash(cell_at(headers, options[0])) in _NUMBER_HEADERS:
        return options[0]
    if options and (sure or not grid.sheet):
        message = "cannot tell which column has the number of copies: give it the header 'quantity'"
        raise InputError(Fault(message, grid.source))
    return None
