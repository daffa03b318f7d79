"""Faults in what a user gave us, each with where it is and what would do."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with every character that a terminal would obey spelt out instead."""
    return _UNPRINTABLE.sub(lambda found: ascii(found.group())[1:-1], text)


def quoted(text: str, longest: int = 80) -> str:
    """What was found, on one line and short enough for a message."""
    shown = " ".join(text[: longest + 1].splitlines())
    return f"'{shown}'" if len(text) <= longest else f"'{shown[:longest]}…'"


def some(items: Sequence[str], most: int = 5) -> str:
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")


def short_place(where: str) -> str:
    """The place without its folders, for results, which hold no paths."""
    return os.path.basename(where)


@dataclass(frozen=True)
class Fault:
    """`where` is "file:line", "book.xlsx#Sheet!B4", an option's name, or empty."""

    message: str
    where: str = ""
    code: str = "input"

    def __str__(self) -> str:
        return printable(f"{self.where}: {self.message}" if self.where else self.message)

    @property
    def labelled(self) -> str:
        """As the command line prints it. Advice follows faults, and is not one more to mend."""
        return f"{'Hint' if self.code == 'advice' else 'Error'}: {self}"


class InputError(ValueError):
    """Bad input or usage. `faults` lists all that were found."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def nearest(found: str, known: Iterable[str], likeness: float = 0.6) -> list[str]:
    by_folded = {name.casefold(): name for name in known}
    return [by_folded[name] for name in get_close_matches(found.casefold()[:100], by_folded, cutoff=likeness)]


def suggestion(found: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known names, or lists them if they are few and none is near."""
    names = list(dict.fromkeys(known))
    if near := nearest(found, names):
        return "Did you mean " + " or ".join(f"'{name}'" for name in near) + "?"
    return f"Choose from: {', '.join(names)}." if 0 < len(names) <= 30 else ""
