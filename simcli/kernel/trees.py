"""The parse trees of ability lines and printed sentences, kept between runs beside Python's own bytecode.

Building the parser and parsing a pool take longer than a small run's games. A tree depends only on the
grammar and on the kinds of a line's tokens, so it holds none of a card's names or numbers.
"""

from __future__ import annotations

import hashlib
import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

import lark
from lark import Token, Tree, UnexpectedEOF, UnexpectedToken

from simcli._version import VERSION
from simcli.kernel import parsing

FOLDER = Path(__file__).with_name("__pycache__")
# In bytes. A file that has grown past this is begun again.
LARGEST_FILE = 3_000_000

# The place of a token in its line, -1 if it was left out; or a rule, the places of its first and last token,
# and its children.
Node: TypeAlias = "int | tuple[str, int, int, Sequence[Node]]"


class Trees:
    def __init__(self, grammar: str, start: str = "ability", positions: bool = True) -> None:
        self._grammar, self._start, self._positions = grammar, start, positions
        makers = f"{VERSION} {lark.__version__} {Path(parsing.__file__).read_bytes()!r} {grammar}"
        self._file = FOLDER / f"{start}-{_digest(makers)}.trees"
        # As JSON, by the kinds of the tokens.
        self._known: dict[str, str] = {}
        with suppress(OSError):
            for line in self._file.read_text("ascii", "replace").splitlines():
                digest, _, entry = line.partition(" ")
                # A line may have been cut short, or mixed with another process's.
                if digest == _digest(entry):
                    shape, _, tree = entry.partition("\t")
                    self._known[shape] = tree

    def tree(self, kinds: Sequence[str]) -> Node:
        """Raises Lark's UnexpectedInput, with a token whose value is its place."""
        return self._recalled(kinds, lambda places: _plain(self._parser.parse(places)))

    def tree_or_stop(self, kinds: Sequence[str]) -> Node:
        """For text that is often unreadable: its tree, or the place of the token at fault, -1 for the end."""

        def attempt(places: list[Token]) -> Node:
            try:
                return _plain(self._parser.parse(places, explain=False))
            except UnexpectedToken as error:
                return int(error.token.value)
            except UnexpectedEOF:
                return -1

        return self._recalled(kinds, attempt)

    def _recalled(self, kinds: Sequence[str], parse: Callable[[list[Token]], Node]) -> Node:
        shape = " ".join(kinds)
        if shape not in self._known:
            places = [Token(kind, place, start_pos=place, end_pos=place) for place, kind in enumerate(kinds)]
            self._known[shape] = json.dumps(parse(places), separators=(",", ":"))
            self._keep(f"{shape}\t{self._known[shape]}")
        tree: Node = json.loads(self._known[shape])
        return tree

    @cached_property
    def _parser(self) -> parsing.TokenParser:
        return parsing.TokenParser(self._grammar, self._start, self._positions)

    def _keep(self, entry: str) -> None:
        if sys.dont_write_bytecode:
            return
        with suppress(OSError):
            is_full = self._file.exists() and self._file.stat().st_size > LARGEST_FILE
            with self._file.open("wb" if is_full else "ab") as file:
                file.write(f"{_digest(entry)} {entry}\n".encode())


def _plain(node: Tree[Token] | Token | None) -> Node:
    if not isinstance(node, Tree):
        return -1 if node is None else int(node.value)
    first, last = (0, 0) if node.meta.empty else (node.meta.start_pos, node.meta.end_pos)
    return str(node.data), first, last, [_plain(child) for child in node.children]


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
