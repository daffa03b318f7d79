"""The values of a file as they are written. Each knows its place, and what became of it.

A value counts as left out until a reader marks it as read, so none can be dropped in silence.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

READ = "read"
KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Origin:
    """A file, or one sheet of a workbook. Only a separated text file has a `separator`."""

    file: str
    encoding: str = ""
    separator: str = ""
    sheet: str = ""

    @property
    def source(self) -> str:
        return f"{self.file}#{self.sheet}" if self.sheet else self.file


class Placed:
    """`line` is a line or a sheet's row, from 1, and `column` is from 0. In a document it has a `path`."""

    origin = Origin("")
    line = 0
    column = 0
    path: KeyPath = ()

    def at(self, origin: Origin, line: int = 0, column: int = 0, path: KeyPath = ()) -> Self:
        self.origin, self.line, self.column, self.path = origin, line, column, path
        return self

    @property
    def where(self) -> str:
        if self.origin.sheet:
            return f"{self.origin.source}!{column_letters(self.column)}{self.line}"
        inside = self.line or key_path(self.path)
        return f"{self.origin.file}:{inside}" if inside else self.origin.file


class Text(str, Placed):
    # An unquoted `null` or `~`.
    is_null = False
    # What it stands under in a sheet.
    header = ""
    # READ, or why it is left out, or empty if no reader had a use for it.
    fate = ""


class Items(list[Any], Placed):
    pass


class Entries(dict[str, Any], Placed):
    pass


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def key_path(path: KeyPath) -> str:
    """Such as `cards[2].cost`. A slash would be taken for a folder's."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    return "".join(steps).removeprefix(".").replace("/", " ").replace("\\", " ")


def place(default: str, *nodes: object) -> str:
    """The place of the first of these that knows its own."""
    return next((node.where for node in nodes if isinstance(node, Placed)), default)


def texts_in(node: object) -> Iterator[Text]:
    if isinstance(node, Text):
        yield node
    elif isinstance(node, Mapping | list | tuple):
        for child in node.values() if isinstance(node, Mapping) else node:
            yield from texts_in(child)


def mark(node: object, fate: str = READ) -> None:
    for text in texts_in(node):
        text.fate = fate
