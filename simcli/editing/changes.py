"""One change at one place in a file, and what is raised where that cannot be made."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from simcli.inputs.cells import Placed, Text

DIGITS = re.compile(r"([0-9]+)")


class Unwritable(Exception):
    """Says why not, as a clause. The edit is then left for the designer to make by hand."""


@dataclass(frozen=True)
class Change:
    """Puts `value` `at` a cell or key, drops the row, line or item there, or adds `value` after that.

    A sheet's new row is a mapping by column. What is dropped from one is the `value` cells of the row.
    """

    kind: Literal["put", "drop", "add"]
    at: Placed
    value: object = None

    @property
    def before(self) -> str:
        return str(self.at) if isinstance(self.at, Text) and self.kind != "add" else ""

    @property
    def after(self) -> str:
        return "" if self.kind == "drop" else cell_text(self.value)


def cell_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return ", ".join(map(cell_text, value.values()))
    if isinstance(value, list):
        return "; ".join(map(cell_text, value))
    return "" if value is None else str(value)


def renumbered(written: str, old: str, new: str) -> str | None:
    """`written` is `old` with its quotes and spacing. None unless `new` differs in numbers alone."""
    pieces, was, now = (DIGITS.split(text) for text in (written, old, new))
    if was[::2] != now[::2] or pieces[1::2] != was[1::2] or len(was) == 1:
        return None
    pieces[1::2] = now[1::2]
    return "".join(pieces)
