"""Reads a deck list line by line, in the notations that people and deck builders use."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from simcli.inputs.card_values import type_spellings
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.errors import Fault, quoted
from simcli.inputs.findings import Findings
from simcli.inputs.limits import LARGEST_DECK, LONGEST_DECK_LINE
from simcli.inputs.names import labels, squash, tidy
from simcli.inputs.values import BadValue, whole_number
from simcli.kernel.spec import GameSpec

SIDEBOARDS = labels(
    "sideboard, side, side deck, sb, maybeboard, considering, riserve, rezerwa, talia boczna, reservas"
)
_HEADINGS = labels(
    "deck, main, main deck, mainboard, deck list, list, cards, units, other, total, total cards, army, "
    "mazzo, carte, unità, totale, talia, karty, razem, baralho, cartas"
)
_ABOUT_THE_DECK = labels(
    "name, deck name, deck, title, author, by, format, game, date, version, description, notes, note, "
    "total, total cards, nome, mazzo, autore, nazwa, talia, autor, baralho"
)
_COUNT = r"(?P<count>[-−]?[0-9]{1,15}(?:[.,][0-9]{1,3}){0,4})"
_NOTATIONS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_COUNT} (?P<name>.+)",
        rf"{_COUNT}(?:[x×*] ?| [x×*] | ×)(?P<name>.+)",
        rf"(?P<name>.+?)(?: [x×*]|×) ?{_COUNT}",
        rf"(?P<name>.+?) ?[(\[][x×]? ?{_COUNT} ?[x×]?[)\]]",
        rf"[(\[][x×]?{_COUNT}[x×]?[)\]] ?(?P<name>.+)",
        rf"[x×]?{_COUNT}[x×]? ?[-–—:]? (?P<name>.+)",
        rf"{_COUNT} ?[,;|] ?(?P<name>.+)",
        rf"(?P<name>.+?) ?(?:[:,;|=]| [-–—]) ?[x×]?{_COUNT}",
        rf"(?P<name>.+?) {_COUNT}[x×]",
    )
)
_COLUMNS = tuple(
    map(re.compile, (rf"{_COUNT}[x×]?\s*\t\s*(?P<name>.+)", rf"(?P<name>.*\S) *\t\s*[x×]?{_COUNT}"))
)
_BULLET = re.compile(r"(?:[-*+•·‣◦▪–—>]|[0-9]+[.)](?= ))\s*(?:\[[ xX]\]\s*)?")
_COMMENT = re.compile(r"\s(?:#|//)")
_DECORATION = "#/*_=-–—[]: \t"


@dataclass(frozen=True)
class Entry:
    """`card` is None for a line that names no card of the pool."""

    card: str | None
    count: int
    where: str


class DeckReader:
    """Collects one deck's entries from whichever form its file has."""

    def __init__(self, spec: GameSpec, index: CardIndex, findings: Findings, name: str, where: str) -> None:
        self.name = name
        self.where = where
        self.index = index
        self.zone_names = [zone.name for zone in spec.zones]
        self.entries: list[Entry] = []
        self._findings = findings
        self._zones = {squash(word) for zone in spec.zones for word in (zone.name, *zone.synonyms)}
        self._zones |= set(type_spellings(spec))
        self._left_out = 0
        # The depth of the heading that opened a sideboard, or None outside one.
        self._sideboard: int | None = None

    def is_heading(self, text: str) -> bool:
        return squash(text) in self._zones or squash(text) in _HEADINGS or self.is_sideboard(text)

    def is_sideboard(self, text: str) -> bool:
        return squash(text) in SIDEBOARDS and squash(text) not in self._zones

    def start_section(self, heading: str, depth: int = 0) -> None:
        if self.is_sideboard(heading):
            self._sideboard = depth
        elif self._sideboard is not None and self.is_heading(heading) and not 0 < self._sideboard < depth:
            self._sideboard = None

    def fault(self, message: str, where: str) -> None:
        self._findings.errors.append(Fault(message, where, "deck_line"))
        self.entries.append(Entry(None, 0, where))

    def add(self, name: str, count: object, where: str, aside: bool = False) -> None:
        try:
            copies = whole_number(count, 0, LARGEST_DECK)
        except BadValue as error:
            self.fault(f"the count of {quoted(name)}: {error}", where)
            return
        if aside or self._sideboard is not None:
            self._left_out += copies
        elif (card := self.index.find(name[:LONGEST_DECK_LINE])) is not None:
            self.entries.append(Entry(card, copies, where))
        elif copies:
            self._findings.errors.append(Fault(self.index.unknown(name), where, "unknown_card"))
            self.entries.append(Entry(None, copies, where))

    def add_lines(self, lines: Iterable[tuple[str, str]]) -> None:
        for line, where in lines:
            self.add_line(line, where)

    def add_line(self, line: str, where: str) -> None:
        line = line.strip()
        if len(line) > LONGEST_DECK_LINE and not line.startswith(("#", "//")):
            self.fault(
                f"this line has {len(line):,} characters, and the limit is {LONGEST_DECK_LINE:,}", where
            )
        elif line:
            self._read(line[:LONGEST_DECK_LINE], where)

    def _read(self, line: str, where: str) -> None:
        if found := self.known_reading(line):
            self.add(*found, where)
            return
        bare = _COMMENT.split(line, maxsplit=1)[0] if not line.startswith(("#", "//")) else line
        heading = _heading_text(bare)
        label, colon, rest = (part.strip() for part in bare.partition(":"))
        if self.is_heading(heading):
            self.start_section(heading, len(line) - len(line.lstrip("#")))
        elif line.startswith(("#", "//", "```")) or not any(letter.isalnum() for letter in line):
            return
        elif colon and rest and self.is_sideboard(label):
            self.add(*(self.known_reading(rest) or _plainest(rest)), where, aside=True)
        elif colon and rest and self.is_heading(label) and (found := self.known_reading(rest)):
            self.add(*found, where)
        elif colon and rest and squash(label) in self._zones and squash(label) not in _ABOUT_THE_DECK:
            self.add(*_plainest(rest), where)
        elif (colon and squash(label) in _ABOUT_THE_DECK) or (
            not self.entries and squash(heading) in (squash(self.name), squash(f"{self.name} deck"))
        ):
            return
        elif re.fullmatch(r"\[\D.*\]|\D.*:\**|(\*\*|==+|--+)\D.*\1", bare):
            self._findings.notes.append(Fault(f"read {quoted(bare)} as a heading", where))
        else:
            self.add(*_plainest(bare), where)

    def known_reading(self, line: str) -> tuple[str, str] | None:
        """The first reading that names a card: the whole line, then without a comment, bullet or count."""
        cuts = [found.start() for found in _COMMENT.finditer(line)][:5]
        is_comment = line.startswith(("#", "//"))
        for text in (line, *(line[:cut].strip() for cut in reversed(cuts))):
            for name, count in _readings(text):
                for spelling in (name, name.strip("*_`\"'“”[],; ")):
                    # A comment may mention a card; only a name that itself starts with the sign is one.
                    if (card := self.index.find(spelling)) and (not is_comment or card[0] == line[0]):
                        return card, count
        return None

    def finish(self) -> None:
        if self._left_out:
            cards = "1 card" if self._left_out == 1 else f"{self._left_out} cards"
            message = f"left out the sideboard of {quoted(self.name)} ({cards})"
            self._findings.warnings.append(Fault(message, self.where, "sideboard"))
        total = sum(entry.count for entry in self.entries)
        if total > LARGEST_DECK:
            self.entries.clear()
            self.fault(f"this deck has {total:,} cards, and the limit is {LARGEST_DECK:,}", self.where)
        elif not total and all(entry.card for entry in self.entries):
            self.fault("this deck has no cards: write one on each line, as in '2 Card Name'", self.where)


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """Every (name, count) that the text could mean, the most literal first."""
    bullet = _BULLET.match(text)
    for rest in (text, text[bullet.end() :]) if bullet else (text,):
        for notation in _COLUMNS:
            if "\t" in rest and (found := notation.fullmatch(rest)):
                yield found["name"], found["count"]
        rest = tidy(rest)
        yield rest, "1"
        for notation in _NOTATIONS:
            if found := notation.fullmatch(rest):
                yield found["name"], found["count"]


def _plainest(text: str) -> tuple[str, str]:
    """The likeliest name and count of a line that names no known card."""
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    counted = [reading for reading in _readings(text) if reading != (tidy(text), "1")]
    return min(counted, key=lambda reading: len(reading[0]), default=(tidy(text), "1"))


def _heading_text(line: str) -> str:
    """Gives "Attacks" for "## Attacks (20)", "[Attacks]", "Attacks: 20" or "20 attacks"."""
    text = re.sub(r"[(\[][0-9/ ]+\w*[)\]]|[0-9]{1,5}( cards)?[*:]{0,3}$", "", tidy(line)).strip(_DECORATION)
    return re.sub(r"^[0-9]+ (?=\w+s$)", "", text)
