"""Reads a deck list line by line: cards, headings, comments, and what it says about itself."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from simcli.inputs.cards.labels import DECKS
from simcli.inputs.cells import Text, mark, place, texts_in
from simcli.inputs.decks.entries import PLAIN, Entry
from simcli.inputs.decks.notation import COMMENT, plainest, read_line
from simcli.inputs.decks.reader import DeckReader
from simcli.inputs.errors import Fault, quoted
from simcli.inputs.limits import LONGEST_DECK_LINE
from simcli.inputs.names import labels, squash, tidy, words

TITLE_KEYS = DECKS | labels("name, title, nome, nazwa")
ABOUT_KEYS = TITLE_KEYS | labels(
    "author, by, format, game, date, version, description, notes, note, total, total cards, player, url, "
    "source, layout main, layout sideboard, autore, autor, id, size, count, created, updated"
)
# Arena and Forge put a deck's name and such under these.
_METADATA = labels("about, metadata, general")
_DECORATED = re.compile(r"\[\D.*\]|\D.*:\**|(\*\*|==+|--+)\D.*\1")
_COUNTED = re.compile(r"\D.*?(?:[(\[]|: ?| [-–—] )(?P<count>[0-9]{1,5})(?: cards)?[)\]]?")
_REMARK = re.compile(
    r"\*\*[^*]+(:\*\*|\*\* ?:) .+|https?://\S+|!?\[.*\]\(.*\)|(\S+ ){2,}\S+\.[*_]*|(\S+ ){6,}.*"
)
_HEADING = "it is a heading"


class LineReader:
    def __init__(self, deck: DeckReader) -> None:
        self._deck = deck
        self._in_metadata = False
        self._is_after_comment = False

    def read_all(self, lines: Iterable[Text]) -> None:
        starts_block = True
        for line in lines:
            self.read(line, may_be_title=starts_block)
            starts_block = not any(map(str.isalnum, line))

    def read(
        self,
        cell: object,
        text: str = "",
        where: str = "",
        may_be_title: bool = False,
        is_title: bool = False,
    ) -> None:
        """An unknown line that `may_be_title` must turn out to head a deck, unless it `is_title` for sure."""
        line = (text or "".join(texts_in(cell))).strip()
        entry = Entry(None, 0, place(where, *texts_in(cell)), line, cell, cell)
        if len(line) <= LONGEST_DECK_LINE and read_line(self._deck.index, line):
            self._card(line, entry)
        elif any(map(str.isalnum, line)):
            entry = replace(entry, written=line[:LONGEST_DECK_LINE])
            if reason := self._heading(entry) or self._unknown(entry, may_be_title, is_title):
                mark(cell, reason)
        self._is_after_comment = line.startswith(("#", "//"))

    def _card(self, line: str, entry: Entry, aside: bool = False) -> None:
        found = read_line(self._deck.index, line)
        name, count = (found.card, found.count) if found else plainest(line)
        self._deck.add(found, replace(entry, written=name), count, aside)

    def _heading(self, entry: Entry) -> str:
        """Why the line is left out, if it is written as a heading, a comment or a fact about the deck."""
        deck, line, cell = self._deck, entry.written, entry.name_cell
        is_comment = line.startswith(("#", "//", "```"))
        bare = line if is_comment else COMMENT.split(line, maxsplit=1)[0]
        heading, depth = _heading_text(bare), len(line) - len(line.lstrip("#"))
        label, rest = (part.strip("*/#- ") for part in [*re.split("[:=]", bare, maxsplit=1), ""][:2])
        zone = re.sub(r" \d+( cards)?$", "", heading)
        if squash(zone) in _METADATA or (deck.is_heading(zone) and not _is_numbered_deck(heading)):
            self._in_metadata = squash(zone) in _METADATA and not is_comment
            # As a comment or with a colon, "Tokens" is one of the designer's own groups of cards.
            if squash(zone) != "tokens" or not (is_comment or bare.endswith(":")):
                deck.start_section(zone, depth)
        elif self._in_metadata or (
            rest and squash(label) in ABOUT_KEYS and not self._lists_card(label, rest)
        ):
            if title := rest if squash(label) in TITLE_KEYS else bare.partition("Name ")[2]:
                deck.start_title(deck.title(title, depth, cell))
            return "it is about the deck"
        elif is_comment:
            depth = depth or PLAIN + 1
            # Of several comments in a row, the first is the title.
            if not (self._is_after_comment and deck.titles and deck.titles[-1].depth == depth):
                deck.start_title(deck.title(heading, depth, cell))
            return "it is a comment or a heading"
        elif (
            _DECORATED.fullmatch(bare)
            or _is_numbered_deck(heading)
            or (not deck.entries and _names_deck(heading, deck.name))
        ):
            deck.start_title(deck.title(heading, PLAIN, cell))
            deck.findings.notes.append(Fault(f"read {quoted(bare)} as a heading", entry.where))
        else:
            return ""
        return _HEADING

    def _lists_card(self, label: str, rest: str) -> bool:
        """Such as "Commander: Vex" and "SB: 2 Vex"."""
        deck = self._deck
        is_zone = deck.is_sideboard(label) or squash(label) in deck.zones - ABOUT_KEYS
        return bool(rest) and (is_zone or (deck.is_heading(label) and bool(read_line(deck.index, rest))))

    def _unknown(self, entry: Entry, may_be_title: bool, is_title: bool) -> str:
        """Why the line is left out, if it is a remark or a title. Otherwise it is a card, or meant as one."""
        deck, line = self._deck, COMMENT.split(entry.written, maxsplit=1)[0]
        label, _, rest = (part.strip("*- ") for part in line.partition(":"))
        name, counted = plainest(line)[0], _COUNTED.fullmatch(line)
        is_bare = name == tidy(line).lstrip("> ")
        if self._lists_card(label, rest):
            self._card(rest, entry, aside=deck.is_sideboard(label))
        elif deck.index.is_near(name):
            self._card(line, entry)
        elif (is_bare or line.startswith("**") or len(name.split()) > 8) and _REMARK.fullmatch(line):
            deck.findings.notes.append(Fault(f"left out the remark {quoted(line, 40)}", entry.where))
            return "it is a remark"
        elif counted or (is_bare and may_be_title):
            deck.start_title(title := deck.title(_heading_text(line), PLAIN, entry.name_cell))
            if not is_title and not deck.sideboard:
                deck.doubts[title] = int(counted["count"]) if counted else None, name
            elif deck.sideboard and not may_be_title:
                self._card(line, entry)
            return _HEADING
        else:
            self._card(line, entry)
        return ""


def _is_numbered_deck(heading: str) -> bool:
    return re.fullmatch(r"(?i)(deck|mazzo|talia|baralho) #?\d", heading) is not None


def _names_deck(heading: str, name: str) -> bool:
    return squash(heading) == squash(name) or (words(heading)[-1:] == ["deck"] and not heading[0].isdigit())


def _heading_text(line: str) -> str:
    """Gives "Attacks" for "## Attacks (20)", "[Attacks]", "Attacks: 20" or "20 attacks"."""
    text = re.sub(r"[(\[][0-9/ ]+\w*[)\]]|(?<=[-–—:]) ?[0-9]{1,5}( cards)?[*:]{0,3}$", "", tidy(line))
    return re.sub(r"^[0-9]+ (?=\w+s$)", "", text.strip("#/*_=-–—[]: \t"))
