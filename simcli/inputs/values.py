"""Numbers, flags and lists, as people and spreadsheets write them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from urllib.parse import unquote

from simcli.inputs.cells import Text
from simcli.inputs.errors import quoted
from simcli.inputs.names import labels, squash, tidy

_WHOLE = re.compile(r"'?([+-]?) ?([0-9]+)(?:[.,](0*))?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[ _'][0-9]{3})+|[1-9][0-9]{0,2}([.,])[0-9]{3}(?:\1[0-9]{3})+")
_THOUSAND_OR_ONE = re.compile(r"[1-9][0-9]{0,2}[.,]000")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE]\+?[0-9]{1,2}")
_DASHES = frozenset(("", "-", "--", "–", "—", "−", "n/a", "N/A", "n/d", "N/D"))
_YES = labels("yes, y, x, 1, true, t, on, si, s, vero, tak, prawda, sim, verdadeiro")
_NO = labels("no, n, 0, false, f, off, falso, nie, fałsz, não")
_TICKS = {**dict.fromkeys("✓✔☑✅×•●+", True), "☐": False}
_LONGEST_NUMBER = 40
# Stands in a workbook's cell that has an error, or a formula that was never worked out.
NO_STORED_VALUE = "#NO VALUE!"
_SHEET_ERROR = re.compile(r"#(N/A|N/D|[A-ZÀ-Ż/0 ]{3,12}[!?]|##+)|Err:[0-9]{3}")

# A link after its label, in Markdown, and as the bare path of a page that Notion exported.
_LINK = re.compile(
    r" \((?:https?://|[^\s()]+\.(?:md|csv|html))[^\s()]*\)|\[([^][]*)\]\([^\s()]+\)"
    r"|(?<![^\s,])(?:[^\s,/]*/)*([^\s,/]+)%20[0-9a-f]{32}\.(?:md|html)"
)


class BadValue(ValueError):
    """Says what was found and what would do; the caller adds where."""


def is_blank(value: object) -> bool:
    """Nothing, or what people write for nothing."""
    if isinstance(value, str):
        return value.strip() in _DASHES or (isinstance(value, Text) and value.is_null)
    return value is None or (isinstance(value, list | tuple | dict) and not value)


def as_text(value: object) -> str:
    if isinstance(value, list | tuple) and len(value) == 1:
        return as_text(value[0])
    if isinstance(value, Mapping | list | tuple):
        raise BadValue(
            f"found a {'mapping' if isinstance(value, Mapping) else 'list'}, and one value is needed"
        )
    if isinstance(value, str) and _SHEET_ERROR.fullmatch(value):
        found = "an error or a formula with no stored value" if value == NO_STORED_VALUE else quoted(value)
        raise BadValue(f"found {found}: mend the cell in a spreadsheet program, and save the file")
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def unlinked(text: str) -> str:
    """The labels alone, from a cell that links to other pages."""
    return _LINK.sub(lambda link: link[1] or unquote(link[2] or ""), text) if len(text) < 5000 else text


def whole_number(value: object, low: int, high: int) -> int:
    text = tidy(unicodedata.normalize("NFKC", as_text(value))).replace("−", "-").replace("–", "-")
    if _THOUSAND_OR_ONE.fullmatch(text) and low <= int(text[:-4]) * 1000 <= high:
        raise BadValue(f"{quoted(text)} could be {text[:-4]} or {text[:-4]}000: write one of those")
    number = _integer(text) if len(text) <= _LONGEST_NUMBER else None
    if number is None or not low <= number <= high:
        found = quoted(text) if text else "a blank"
        raise BadValue(f"found {found}, and a whole number from {low:,} to {high:,} is needed")
    return number


def _integer(text: str) -> int | None:
    if found := _WHOLE.fullmatch(text):
        return int(found[1] + found[2])
    if _GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    return None


def flag_or_none(value: object) -> bool | None:
    if not isinstance(value, str | int | float) or len(str(value)) > _LONGEST_NUMBER:
        return None
    text = tidy(str(value)).rstrip("\ufe0f")
    if text in _TICKS:
        return _TICKS[text]
    word = re.sub(r"[.,]0+$", "", text)
    if not word.isalnum():
        return None
    return True if squash(word) in _YES else False if squash(word) in _NO else None


def has_value(cell: object) -> bool:
    """A sheet of several types often has 0 or FALSE where a field does not apply."""
    return not is_blank(cell) and flag_or_none(cell) is not False


def flag(value: object) -> bool:
    found = flag_or_none(value)
    if found is None:
        raise BadValue(f"found {quoted(as_text(value))}, and yes or no is needed")
    return found


def as_list(value: object) -> list[object]:
    """A list's items, or a lone value as a list of one."""
    if is_blank(value):
        return []
    return list(value) if isinstance(value, list | tuple) else [value]
