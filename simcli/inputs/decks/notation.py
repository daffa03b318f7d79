"""Which card, and how many, a line means in the notations that people and deck builders use."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.limits import LARGEST_DECK, LONGEST_DECK_LINE
from simcli.inputs.names import fold, tidy
from simcli.inputs.values import BadValue, unlinked, whole_number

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
COMMENT = re.compile(r"\s(?:#|//)")
# What deck builders add: (SET) 12, [SET:3], |SET|2, *F*, ^tag^, <id>. A count in brackets is none of these.
_MARK = re.compile(
    r"\((?![x×]? ?[1-9][0-9]? ?[x×]?\))[^()]+\)(?P<number> #?[A-Z-]*[0-9]+[a-z★]?(?= |$))?"
    r"|\[(?![x×]? ?[1-9][0-9]? ?[x×]?\])[^][]+\]|(?<=\S)\|\w[^ ]*$"
    r"|(?<= )(?:\*\w{1,8}\*|★|foil$)|\^[^^]+\^|<[^<>]+>"
)
_CODE = re.compile(r"[^a-z ]+|[a-z0-9]{1,4}|\S*[0-9]\S*|[Ff]oil")
_COUNT_CELL = re.compile(rf"[x×]?{_COUNT}([eE]\+?[0-9]+)? ?[x×]?")
_MOST_MARKS = 8


@dataclass(frozen=True)
class Found:
    """`unused` is what was written beside the name and picked nothing. It may be `doubtful` as a subtitle."""

    card: str
    count: str = "1"
    unused: tuple[str, ...] = ()
    doubtful: bool = False


def is_count(value: object) -> bool:
    """Whether it is meant as one, though it may be 1.5."""
    return isinstance(value, str | int) and _COUNT_CELL.fullmatch(str(value).strip()) is not None


def count_in(cell: str) -> int:
    """0 for what is no whole number."""
    try:
        return whole_number(cell.strip("x× "), 0, LARGEST_DECK)
    except BadValue:
        return 0


def read_line(index: CardIndex, line: str) -> Found | None:
    """The first reading that names a card: the whole line, then without a comment, bullet, count or mark."""
    line = line[:LONGEST_DECK_LINE]
    cuts = [len(line), *reversed([found.start() for found in COMMENT.finditer(line)][:5])]
    for most_marks in (0, _MOST_MARKS) if _MARK.search(line) else (0,):
        for cut in cuts[:: -1 if most_marks else 1]:
            found = _find(index, line[:cut].strip(), _readings, most_marks)
            # A comment may mention a card; only a name that itself starts with the sign is one.
            if found and (not line.startswith(("#", "//")) or found.card[0] == line[0]):
                return replace(found, unused=(*found.unused, line[cut:])) if line[cut:] else found
    return None


def names_card(index: CardIndex, text: str) -> bool:
    """An id or a number may be anything else as well."""
    return not text.isdigit() and not index.by_id(text) and read_line(index, text) is not None


def read_name(index: CardIndex, name: str, subtitle: str = "", hints: Sequence[str] = ()) -> Found | None:
    """`hints` are the other values of the name's row, of which one may say which printing it is."""
    name = name[:LONGEST_DECK_LINE]
    found = _picked(index, name, []) or _find(index, name, lambda text: [(text, "1")], _MOST_MARKS)
    if subtitle and not (found and fold(subtitle) in fold(found.card)):
        found = _picked(index, name, [f"({subtitle})"], is_subtitle=True)
    card = _relative(index, found.card if found else name, hints)
    return Found(card) if card else found


def _find(
    index: CardIndex, text: str, readings: Callable[[str], Iterable[tuple[str, str]]], most_marks: int
) -> Found | None:
    marks: list[str] = []
    links = ("its link",) if most_marks and unlinked(text) != text else ()
    text = unlinked(text) if links else text
    for _ in range(most_marks + 1):
        for name, count in readings(text):
            for spelling in dict.fromkeys((name, name.strip("*_`\"'“”[],; "))):
                if found := _picked(index, spelling, marks):
                    return replace(found, count=count, unused=found.unused + links)
        last = next(reversed(list(_MARK.finditer(text))), None)
        # Without a count in front, the number after a set might be the count.
        if last is None or (last["number"] and readings is _readings and not re.match(r"\W*[0-9]", text)):
            break
        marks.insert(0, last.group())
        text = tidy(f"{text[: last.start()]} {text[last.end() :]}")
    return None


def _picked(index: CardIndex, name: str, marks: list[str], is_subtitle: bool = False) -> Found | None:
    """Marks are dropped only where they cannot mean another card."""
    card = index.find(name) or (None if name.isdigit() else index.by_id(name))
    if not marks:
        return Found(card) if card else None
    insides = [re.sub(r"\).*", "", mark).strip("([|*^<>]") for mark in marks]
    sets = [re.split("[:|]", inside)[0] for inside in insides]
    if picked := _relative(index, name, [*insides, *sets]) or (
        is_subtitle and index.find(f"{name} {insides[0]}")
    ):
        return Found(picked, unused=tuple(marks) if marks[1:] else ())
    relatives = index.relatives(name)
    wordy = [
        mark
        for mark, inside in zip(marks, insides, strict=True)
        if is_subtitle or not _CODE.fullmatch(inside)
    ]
    could_be_subtitle = any(mark.startswith("(") for mark in wordy)
    if card is None or any(one.endswith(")") or could_be_subtitle for one in relatives):
        return None
    return Found(card, unused=tuple(marks), doubtful=could_be_subtitle or bool(wordy and relatives))


def _relative(index: CardIndex, name: str, hints: Sequence[str]) -> str | None:
    """The card that is called this and then one of the hints."""
    relatives = index.relatives(name)
    for hint in hints if relatives else ():
        spellings = (f"{name}, {hint}", f"{name} - {hint}", f"{name}: {hint}", f"{name} ({hint})")
        if card := next(filter(None, map(index.find, spellings)), None):
            return _relative(index, card, hints) or card if card != index.find(name) else card
    return None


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


def plainest(text: str) -> tuple[str, str]:
    """The likeliest name and count of a line that names no known card."""
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    counted = [reading for reading in _readings(text) if reading != (tidy(text), "1")]
    return min(counted, key=lambda reading: len(reading[0]), default=(tidy(text), "1"))
