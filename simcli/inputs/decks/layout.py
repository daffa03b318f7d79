"""Which row of a deck sheet has the headers, and which columns have the names and the counts."""

from __future__ import annotations

from collections.abc import Container

from simcli.inputs.cards.headers import headers_of
from simcli.inputs.cards.labels import COPIES, DECKS, NAMES, SUMS, WEAK_NAMES, is_decorative, is_quantity
from simcli.inputs.cells import Text, mark
from simcli.inputs.decks.entries import Entry, cards_of
from simcli.inputs.decks.notation import count_in, is_count, read_line, read_name
from simcli.inputs.decks.reader import DeckReader
from simcli.inputs.names import labels, squash, words
from simcli.inputs.rows.grids import HEADER_SEARCH_ROWS

# These head counts in some sheets and ids in others. Ids are all different.
_NUMBER_HEADERS = labels("#, number, no, nr, num, n, numero, numer")
_MAIN_HEADERS = labels("main, main deck, mainboard")
Rows = list[list[Text]]


def is_deck_header(cell: str) -> bool:
    return squash(cell[:100]) in NAMES | WEAK_NAMES | {"id"} or is_quantity(cell)


class Layout:
    """`counts` has a column for each deck, or none if each row is a copy. It is None if that is unclear."""

    def __init__(self, rows: Rows, deck: DeckReader, sure: bool, mapped: Container[str]) -> None:
        self.rows, self._deck, self._mapped = rows, deck, mapped
        top = [[bool(one and read_name(deck.index, one)) for one in row] for row in rows[:HEADER_SEARCH_ROWS]]
        hits = list(map(sum, zip(*top, strict=True)))
        self.start = self._header_row(top)
        self.headers = rows[self.start] if self.start >= 0 else [Text()] * len(hits)
        self.names = self.headed(NAMES, WEAK_NAMES)
        if any(hits) and (self.names is None or not hits[self.names]):
            ids = [sum(bool(deck.index.by_id(one)) for one in column) for column in zip(*rows, strict=True)]
            self.names = max(range(len(hits)), key=lambda column: (hits[column], -ids[column]))
        self.cards = [
            (found.card, cells)
            for cells in rows[self.start + 1 :]
            if self.names is not None and (found := read_name(deck.index, cells[self.names]))
        ]
        self.spare_counts: list[Text] = []
        self.counts = self._lines_only(sure) if self.names is None else self._count_columns(sure)
        if self.counts is not None:
            mark([header for header in self.headers if is_deck_header(header) or squash(header) in DECKS])

    def _header_row(self, top: list[list[bool]]) -> int:
        """The first with a known header, or else words right above the first card. -1 if there is none."""
        wordy = [row for row, hits in enumerate(top) if not any((*hits, *map(is_count, self.rows[row])))]
        wide = [row for row in wordy if sum(map(bool, self.rows[row])) > 1]
        for row in wordy:
            if any(
                squash(one[:100]) in NAMES or (row in wide and is_deck_header(one)) for one in self.rows[row]
            ):
                return row
        above = next((row - 1 for row, hits in enumerate(top) if any(hits)), -1)
        return above if above in wide else -1

    def headed(self, *groups: frozenset[str]) -> int | None:
        keys = [squash(header[:100]) for header in self.headers]
        return next((column for group in groups for column, key in enumerate(keys) if key in group), None)

    def others(self, cells: list[Text], *taken: Text | None) -> dict[str, Text]:
        """The rest of a row, by header."""
        found = {}
        for column, (header, cell) in enumerate(zip(self.headers, cells, strict=True)):
            if cell and not any(cell is one for one in taken):
                found[header or str(column)], cell.header = cell, header
                cell.fate = cell.fate or "it is a card's field" * self._is_field(header)
        return found

    def number_headers(self) -> list[str]:
        return [self.headers[column] for column in self._numbers() if self.headers[column]]

    def _is_field(self, header: str) -> bool:
        known = headers_of(self._deck.referee.spec)
        return known.is_known(header) or squash(header) in SUMS or squash(header) in self._mapped

    def _lines_only(self, sure: bool) -> list[int] | None:
        hits = sum(bool(read_line(self._deck.index, "\t".join(filter(None, cells)))) for cells in self.rows)
        return [] if sure or 2 * hits > len(self.rows) else None

    def _copies(self, column: int | None = None) -> list[str]:
        """The cards that this column lists, or that the rows do."""
        counts = ((card, 1 if column is None else count_in(cells[column])) for card, cells in self.cards)
        return cards_of([Entry(card, count, "") for card, count in counts if count])

    def _is_legal(self, column: int | None = None) -> bool:
        return self._deck.referee.is_legal(self._copies(column))

    def _numbers(self) -> list[int]:
        """The columns of numbers that are no ids."""
        found = []
        for column, header in enumerate(self.headers):
            values = [cells[column] for _, cells in self.cards if is_count(cells[column])]
            is_id = is_decorative(header) or self._deck.is_sideboard(header)
            if squash(header) in _NUMBER_HEADERS:
                is_id = len(set(values)) == len(values) > (0 if header else 4)
            found += [column] if values and not is_id and column != self.names else []
        return found

    def _count_columns(self, sure: bool) -> list[int] | None:
        numbers = self._numbers()
        own = [at for at in numbers if squash(self.headers[at]) and not self._is_field(self.headers[at])]
        likely = [at for at in own if (COPIES | DECKS) & set(words(self.headers[at])) or self._is_legal(at)]
        headed = [
            at for at, one in enumerate(self.headers) if is_quantity(one) or squash(one) in _MAIN_HEADERS
        ]
        headed.sort(key=lambda column: not is_quantity(self.headers[column]))
        headed += [at for at in numbers if all(cells[at].strip("x×") != cells[at] for _, cells in self.cards)]
        has_repeats = len(set(self._copies())) < len(self.cards)
        if headed:
            chosen = [at for at in dict.fromkeys(headed) if self.headers[at] == self.headers[headed[0]]]
        elif len(numbers) == 1 and squash(self.headers[numbers[0]]) in _NUMBER_HEADERS:
            chosen = [] if has_repeats and self._is_legal() and not self._is_legal(numbers[0]) else numbers
        else:
            chosen = self._deck_columns(own, likely, sure, has_no_others=own == numbers)
        if chosen:
            self.spare_counts = [self.headers[at] for at in sorted({*headed, *likely} - {*chosen})]
            return chosen
        is_plain = has_repeats or not numbers or len(self.cards) == 1 or self.headed(DECKS) is not None
        return [] if (sure and is_plain) or self._is_legal() else None

    def _deck_columns(self, own: list[int], likely: list[int], sure: bool, has_no_others: bool) -> list[int]:
        """Those headed by a deck's name. A card is seldom in every deck, and always has its stats."""
        gappy = [column for column in own if set(self._copies(column)) < set(self._copies())]
        # Its rows may be as many as a deck's cards by chance.
        if has_no_others and (likely or (sure and own[1:]) or (gappy[1:] and self._is_legal())):
            return own
        return sorted({*likely, *gappy}) if likely or (sure and gappy[1:]) else []
