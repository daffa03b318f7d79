"""Faults in what a user gave us, each with where it is and what would do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Fault:
    """`where` is "file:line", "book.xlsx#Sheet!B4", an option's name, or empty."""

    message: str
    where: str = ""
    code: str = "input"

    def __str__(self) -> str:
        return f"{self.where}: {self.message}" if self.where else self.message


class InputError(ValueError):
    """Bad input or usage. `faults` lists all that were found."""

    def __init__(self, *faults: Fault | str) -> None:
        self.faults = tuple(Fault(fault) if isinstance(fault, str) else fault for fault in faults)
        super().__init__(*self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def suggestion(found: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known names, or lists them if they are few and none is near."""
    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(found.casefold()[:100], by_folded, n=3, cutoff=0.6)
    if near:
        return "Did you mean " + " or ".join(f"'{by_folded[name]}'" for name in near) + "?"
    return f"Choose from: {', '.join(by_folded.values())}." if 0 < len(by_folded) <= 30 else ""
