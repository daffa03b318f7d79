"""Collects the entries and headings of a file or sheet, whatever its form, and makes deck lists of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from simcli.inputs.card_values import type_spellings
from simcli.inputs.cards.labels import COPIES, IDS, SETS, SUBTITLES
from simcli.inputs.cells import mark, place, texts_in
from simcli.inputs.decks.entries import PLAIN, DeckList, Entry, Referee, Title, cards_of, split
from simcli.inputs.decks.notation import Found, read_name
from simcli.inputs.errors import Fault, quoted, some
from simcli.inputs.findings import Findings
from simcli.inputs.limits import LARGEST_DECK, LONGEST_NAME
from simcli.inputs.names import fold, labels, squash, tidy, words
from simcli.inputs.values import BadValue, flag_or_none, is_blank, whole_number

_SIDEBOARDS = labels(
    "sideboard, side, side deck, sb, maybeboard, maybe, considering, tokens, riserve, rezerwa, talia boczna, "
    "reservas"
)
_HEADINGS = labels(
    "deck, main, main deck, mainboard, deck list, list, cards, units, other, total, total cards, army, "
    "mazzo, carte, unità, totale, talia, karty, razem, baralho, cartas"
)
BOARDS = labels("zone, section, board, board type, zona, sezione, strefa, seção")
_CATEGORIES = labels("category, categories")
_AROUND_BOARD = COPIES | {"is", "in"}


class DeckReader:
    def __init__(self, referee: Referee, findings: Findings, name: str, where: str) -> None:
        self.referee, self.index, self.findings = referee, referee.index, findings
        self.name, self.where = name, where
        self.entries: list[Entry] = []
        # The titles above the next entry, and the heading of the sideboard that it is in.
        self.titles: tuple[Title, ...] = ()
        self.sideboard: Title | None = None
        # Lines that are unknown cards unless they turn out to head a deck, or as many cards as they say.
        self.doubts: dict[Title, tuple[int | None, str]] = {}
        zones = referee.spec.zones
        self.zones = {squash(word) for zone in zones for word in (zone.name, *zone.synonyms)}
        self.zones |= set(type_spellings(referee.spec))
        self._headings = 0

    def is_heading(self, text: str) -> bool:
        return squash(text) in self.zones or squash(text) in _HEADINGS or self.is_sideboard(text)

    def is_sideboard(self, text: str) -> bool:
        return squash(text) in _SIDEBOARDS and squash(text) not in self.zones

    def title(self, text: str, depth: int = PLAIN, cell: object = None) -> Title:
        self._headings += 1
        return Title(
            tidy(text)[:LONGEST_NAME], depth, place(self.where, *texts_in(cell)), self._headings, cell
        )

    def start_title(self, title: Title) -> None:
        """It ends those of its own depth and deeper."""
        self.titles = (*(one for one in self.titles if one.depth < title.depth), title)

    @contextmanager
    def section(self, heading: str, depth: int | None = None) -> Iterator[None]:
        """For a part of a document, which has an end. Unless told, it is one deeper than the last."""
        before = self.titles, self.sideboard
        mark(heading, "it is a heading")
        if self.is_sideboard(heading):
            self.sideboard = self.title("")
        elif heading and not self.is_heading(heading):
            self.titles += (self.title(heading, depth or len(self.titles) + 1, heading),)
        yield
        self.titles, self.sideboard = before

    def start_section(self, heading: str, depth: int = 0) -> None:
        if self.is_sideboard(heading):
            self.sideboard = self.title(heading, depth)
        elif self.sideboard and self.is_heading(heading) and not 0 < self.sideboard.depth < depth:
            self.sideboard = None

    def fault(self, message: str, where: str) -> None:
        self.findings.errors.append(Fault(message, where, "deck_line"))
        self.entries.append(Entry(None, 0, where, titles=self.titles))

    def add(self, found: Found | None, entry: Entry, count: object, aside: bool = False) -> None:
        """`entry` has what is written and where."""
        mark([entry.name_cell, entry.count_cell])
        try:
            copies = whole_number(
                count.strip("x× ") or count if isinstance(count, str) else count, 0, LARGEST_DECK
            )
        except BadValue as error:
            self.fault(f"the count of {quoted(entry.written)}: {error}", entry.where)
            return
        if found and found.unused:
            rest = " ".join(found.unused).strip()
            mark(entry.name_cell, "its marks or its comment pick no card")
            aside = aside or any(one[0] == "[" and self._is_aside(one) for one in found.unused)
            if found.doubtful and not aside:
                message = f"read {quoted(found.card)} without {quoted(rest)}, which picks no card of the pool"
                self.findings.warnings.append(Fault(message, entry.where, "mark_dropped"))
        sideboard = self.title("") if aside else self.sideboard
        card = found.card if found else None
        if copies:
            self.entries.append(
                replace(entry, card=card, count=copies, titles=self.titles, sideboard=sideboard)
            )
        else:
            mark(entry.name_cell, "it has no copies")

    def _is_aside(self, label: str) -> bool:
        """Of a category, where "Tokens" are cards that make some."""
        return "{noDeck}" in label or any(map(self.is_sideboard, set(words(label)) - {"tokens"}))

    def add_fields(self, name: object, count: object, others: Mapping[str, object], where: str) -> None:
        """An entry whose name and count have fields of their own. Others may pick its card or its board."""
        fields = [(squash(key.rpartition(".")[2]), key, one) for key, one in others.items()]
        texts = [(kind, one) for kind, _, one in fields if isinstance(one, str) and not is_blank(one)]
        found, written = self._identify(tidy(str(name or "")), texts)
        if not written:
            self.fault("this entry has no card's name: give it one", where)
            return
        entry = Entry(None, 0, where, written, name, count)
        aside = False
        for kind, key, value in fields:
            is_board = self.is_sideboard("".join(one for one in words(key) if one not in _AROUND_BOARD))
            if is_board and str(value).isdigit() and not kind.startswith("is"):
                self.add(found, replace(entry, name_cell=None, count_cell=value), value, aside=True)
            elif is_board or kind in _CATEGORIES:
                aside |= bool(flag_or_none(value)) if is_board else any(map(self._is_aside, texts_in(value)))
            elif kind in BOARDS:
                aside |= self.is_sideboard(str(value))
        self.add(found, entry, 1 if count is None else count, aside)

    def _identify(self, name: str, texts: list[tuple[str, str]]) -> tuple[Found | None, str]:
        """Also gives the card as it is written."""
        subtitle = next((text for kind, text in texts if kind in SUBTITLES), "")
        ids = [text for kind, text in texts if kind in IDS]
        for text in ids:
            if (card := self.index.by_id(text)) and (not name or card in self.index.relatives(name)):
                mark(text)
                return Found(card), card
        # A sheet that is a pool as well tells its printings apart by their deck, or by its own name.
        own = [*(title.name for title in self.titles), self.name, Path(self.where.rpartition("#")[2]).stem]
        hints = [*(text for kind, text in texts if kind in SETS), *(text for _, text in texts), *own]
        found = read_name(self.index, name, subtitle, hints)
        rest = fold(found.card).removeprefix(fold(name)) if found else ""
        mark([text for _, text in texts if fold(text) == rest.strip(",:-() ")])
        twins = [text for _, text in texts if found and self.index.find(text) == found.card]
        mark(twins, "it is the name again")
        return found, ", ".join(filter(None, (name or "".join(ids[:1]), subtitle)))

    def finish(self, may_split: bool = True) -> list[DeckList]:
        self._settle_counted_headings()
        parts = (may_split and dict(split(self.entries, self.referee))) or {None: self.entries}
        for doubt, (_, written) in self.doubts.items():
            if doubt not in parts:
                message = f"{self.index.unknown(written)} If the line is a heading, start it with '#'."
                self.findings.errors.append(Fault(message, doubt.where, "unknown_card"))
                above = [title for title in parts if title is None or title.order < doubt.order]
                parts[above[-1] if above else next(iter(parts))].append(Entry(None, 0, doubt.where))
        if may_split and len(parts) == 1:
            self._note_groups()
        decks = []
        taken = Counter[str]()
        for title, entries in parts.items():
            name = (title and title.name) or self.name
            taken[fold(name)] += 1
            name += f" ({taken[fold(name)]})" if taken[fold(name)] > 1 else ""
            mark([cell for cell in texts_in(title and title.cell) if squash(cell) == squash(name)])
            decks.append(self._deck_list(name, title.where if title else self.where, entries))
        return decks

    def _note_groups(self) -> None:
        names = dict.fromkeys(quoted(entry.titles[-1].name) for entry in self.entries if entry.titles)
        if len(names) > 1 and not self.referee.is_legal(cards_of(self.entries)):
            message = f"read {some(list(names))} as parts of one deck, since none is a legal deck alone"
            self.findings.notes.append(Fault(message, self.where))

    def _settle_counted_headings(self) -> None:
        sums = Counter[Title]()
        for entry in self.entries:
            sums.update(dict.fromkeys(entry.titles, 0 if entry.sideboard else entry.count))
        wrong = {title for title, (count, _) in self.doubts.items() if count not in (None, sums[title])}
        for title in [title for title, (count, _) in self.doubts.items() if count == sums[title]]:
            del self.doubts[title]
            self.findings.notes.append(Fault(f"read {quoted(title.name)} as a heading", title.where))
        self.entries = [
            replace(entry, titles=tuple(one for one in entry.titles if one not in wrong))
            for entry in self.entries
        ]

    def _deck_list(self, name: str, where: str, written: list[Entry]) -> DeckList:
        errors = self.findings.errors
        entries = [entry for entry in written if not entry.sideboard]
        if aside := [entry for entry in written if entry.sideboard]:
            mark([(entry.name_cell, entry.count_cell) for entry in aside], "it is in a sideboard")
            count = sum(entry.count for entry in aside)
            message = f"left out the sideboard of {quoted(name)} ({count:,} card{'s' * (count != 1)})"
            self.findings.warnings.append(Fault(message, where, "sideboard"))
        unknown = (entry for entry in entries if entry.count and not entry.card)
        errors += [Fault(self.index.unknown(entry.written), entry.where, "unknown_card") for entry in unknown]
        total = sum(entry.count for entry in entries)
        if total > LARGEST_DECK or not entries:
            too_many = f"this deck has {total:,} cards, and the limit is {LARGEST_DECK:,}"
            message = (
                too_many if total else "this deck has no cards: write one on each line, as in '2 Card Name'"
            )
            errors.append(Fault(message, where, "deck_line"))
            entries = [Entry(None, 0, where)]
        return DeckList(name, where, entries)
