"""The lines or cells to change so that a deck has another number of a card."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from simcli.editing.changes import DIGITS, Change, Unwritable
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.cells import Placed, Text
from simcli.inputs.decks.entries import Entry
from simcli.inputs.decks.notation import read_line
from simcli.inputs.values import is_blank
from simcli.kernel.cards import Deck

# What stands before a line's count and name: its indent, and a bullet.
_LEAD = re.compile(r"\s*(?:[-*+•] +)?")


@dataclass(frozen=True)
class DeckEditor:
    """`entries` are what `old` was read from, and `cells` all that the files hold."""

    old: Deck
    new: Deck
    entries: Sequence[Entry]
    index: CardIndex
    cells: Sequence[Text]

    def changes(self, card: str) -> Iterator[Change]:
        own = [entry for entry in self.entries if entry.card == card]
        more = self.new.counts()[card] - self.old.counts()[card]
        if not own:
            yield from self._added(self._neighbour(card), card, more)
        elif more > 0 and own[-1].count_cell is None:
            yield from self._added(own[-1], card, more)
        else:
            for entry in reversed(own):
                if more:
                    count = max(0, entry.count + more)
                    more -= count - entry.count
                    yield self._recounted(entry, count)

    def _recounted(self, entry: Entry, count: int) -> Change:
        number = entry.count_cell
        if number is not None and number is not entry.name_cell:
            # The row may hold other decks' counts, or the card itself.
            return Change("put", _placed(number), count)
        name = _placed(entry.name_cell)
        if not count and number is name and (name.origin.separator or name.origin.sheet):
            return Change("put", name, None)
        if not count:
            at = (
                Text(name).at(name.origin, name.line, path=name.path[:-1])
                if number is None and name.path
                else name
            )
            return Change("drop", at, [name])
        lead = _lead(name)
        lines = [f"{name[: found.start()]}{count}{name[found.end() :]}" for found in DIGITS.finditer(name)]
        for line in (*lines, f"{lead}{count} {name[len(lead) :]}"):
            if (read := read_line(self.index, line.strip())) and (read.card, read.count) == (
                entry.card,
                str(count),
            ):
                return Change("put", name, line)
        raise Unwritable("its line has no place for a count")

    def _neighbour(self, card: str) -> Entry:
        """The entry that a new card follows: the one whose place it takes, or else the one before it."""
        zone = next(zone for zone, names in self.new.zones.items() if card in names)
        copies = [e for e in self.entries if e.card in self.old.zones[zone] for _ in range(e.count)]
        if not copies:
            return self.entries[-1]
        place = min(self.new.zones[zone].index(card), len(copies) - 1)
        gives_way = self.new.counts()[copies[place].card or ""] < self.old.counts()[copies[place].card or ""]
        return copies[place if gives_way or place == len(copies) - 1 else max(0, place - 1)]

    def _added(self, beside: Entry, card: str, count: int) -> Iterator[Change]:
        """Written as `beside` is."""
        number = None if beside.count_cell is None else _placed(beside.count_cell)
        if number and number.path and self.index.find(str(number.path[-1])) == beside.card:
            yield Change("add", number, {card: count})
            return
        name = _placed(beside.name_cell)
        if number is name:
            line = f"{_lead(name)}{count} {card}"
            yield Change("add", name, {name.column: line} if name.origin.separator else line)
        elif name.path:
            item = Placed().at(name.origin, name.line, path=name.path[:-1])
            entry = {name.path[-1]: card, **({number.path[-1]: count} if number else {})}
            yield from [Change("add", item, entry)] * (1 if number else count)
        elif number and (free := self._free_count(name, number, card)) is not None:
            yield Change("put", free, count)
        else:
            # A sheet of several decks may name each row's deck.
            owners = (
                title.cell for title in beside.titles if isinstance(title.cell, Text) and title.cell.header
            )
            row = {owner.column: str(owner) for owner in owners} | {name.column: card}
            yield from [Change("add", name, row | ({number.column: count} if number else {}))] * (
                1 if number else count
            )

    def _free_count(self, name: Text, number: Text, card: str) -> Text | None:
        """The empty count in a row that names the card, as where the pool has a column for each deck."""
        sheet = [cell for cell in self.cells if cell.origin == name.origin]
        rows = {cell.line for cell in sheet if cell.column == name.column and self.index.find(cell) == card}
        counts = (cell for cell in sheet if cell.line in rows and cell.column == number.column)
        return next((cell for cell in counts if is_blank(cell) or cell == "0"), None)


def _placed(cell: object) -> Text:
    if not isinstance(cell, Text):
        raise Unwritable("this form of deck list can only be read")
    return cell


def _lead(line: str) -> str:
    return next(_LEAD.finditer(line)).group()
