"""When two spellings mean the same name."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad\u200e\u200f"))
_TYPOGRAPHY = {
    **dict.fromkeys(map(ord, "‘’‚‛ʼ´`′"), "'"),
    **dict.fromkeys(map(ord, "“”„‟«»″"), '"'),
    **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
}
# Letters that Unicode does not split into a base and an accent.
_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")


def whole_characters(text: str) -> str:
    """JSON escapes and file names can hold half of a character, which could never be written out again."""
    return text.encode(errors="replace").decode()


def tidy(text: str) -> str:
    """The text as it is kept and shown: composed accents, single spaces, nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", whole_characters(text).translate(_INVISIBLE))
    return " ".join(text.split())


def fold(name: str) -> str:
    """Equal for names that differ only in case, spacing or typography. Accents count."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(_TYPOGRAPHY))
    return tidy(name.replace("`", "'").casefold())


def unaccented(text: str) -> str:
    """In lower case, with plain letters for those that have accents and for ligatures."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_STROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words(label: str) -> list[str]:
    """The words of a header or a file's name."""
    return _WORD.findall(unaccented(_CAMEL.sub(" ", label)))


@lru_cache(maxsize=8192)
def squash(label: str) -> str:
    """Equal for headers and values that differ only in case, accents, spacing or punctuation."""
    return "".join(words(label))


def labels(text: str) -> frozenset[str]:
    """The squashed forms of a comma-separated list."""
    return frozenset(map(squash, text.split(",")))


def find_name(text: str, known: Iterable[str]) -> str | None:
    names = list(known)
    if text in names:
        return text
    wanted = fold(text)
    return next((name for name in names if fold(name) == wanted), None)
