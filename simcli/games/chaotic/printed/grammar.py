"""Rules of English, each beside its meaning, and the Lark parser that is made of them.

A pattern is in Lark's notation, but for this: a bare word or a sign is itself, and `<name>` is another rule.
A meaning is given the scope, and then the meanings of its rules and capitals, None for any left out.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from lark import Token

from simcli.kernel.trees import Node, Trees

Meaning = Callable[..., Any]
M = TypeVar("M", bound=Meaning)

# The tokens that stand for a class of words, and carry a value.
CLASSES = ("NUMBER", "DISCIPLINE", "ELEMENT", "PROOF", "GROUP", "NAME", "QUOTE", "COUNTER")
_PIECE = re.compile(r"<(\w+)>|([A-Z]+)|('s|[a-z][a-z-]*|[,:;])")


class Unreadable(Exception):
    """Text that the ability language cannot say exactly. `place` is that of the token at fault, if any."""

    def __init__(self, place: int = -1) -> None:
        super().__init__()
        self.place = place


def need(holds: object) -> None:
    if not holds:
        raise Unreadable


class Rules:
    """Of two rules that fit the same words, the earlier is taken."""

    def __init__(self) -> None:
        self.all: list[tuple[str, str, Meaning]] = []

    def __call__(self, name: str, *patterns: str) -> Callable[[M], M]:
        def register(meaning: M) -> M:
            self.all += [(name, pattern, meaning) for pattern in patterns]
            return meaning

        return register

    def same(self, name: str, *patterns: str) -> None:
        """Each means what its one part does, or with no part, True."""
        self(name, *patterns)(lambda scope, part=True: part)

    def values(self, name: str, meanings: Mapping[str, object]) -> None:
        for pattern, value in meanings.items():
            self(name, pattern)(lambda scope, value=value: value)

    def listed(self, name: str, pattern: str) -> None:
        self(name, pattern)(lambda scope, *parts: list(parts))


class Grammar:
    def __init__(self, rules: Iterable[Rules]) -> None:
        self.terminals: dict[str, str] = {}
        self._meanings: dict[str, Meaning] = {}
        # "And" may be a comma, or have one before it.
        options = {"_and": [_PIECE.sub(self._symbol, ", | ,? and")]}
        for name, pattern, meaning in (rule for some in rules for rule in some.all):
            alias = f"meaning{len(self._meanings)}"
            self._meanings[alias] = meaning
            options.setdefault(name, []).append(f"({_PIECE.sub(self._symbol, pattern)}) -> {alias}")
        lines = [f"{name}: {' | '.join(expansions)}" for name, expansions in options.items()]
        lines.append(f"%declare {' '.join((*CLASSES, *self.terminals.values()))}")
        self._trees = Trees("\n".join(lines), "sentence", positions=False)

    def _symbol(self, piece: re.Match[str]) -> str:
        return piece[1] or piece[2] or self.terminals.setdefault(piece[3], f"_T{len(self.terminals)}")

    def read(self, tokens: Sequence[Token], scope: object) -> Any:
        tree = self._trees.tree_or_stop([token.type for token in tokens])
        if isinstance(tree, int):
            raise Unreadable(tree)
        return self._meaning_of(tree, tokens, scope)

    def _meaning_of(self, node: Node, tokens: Sequence[Token], scope: object) -> Any:
        """Parts are taken in reading order, so that "it" can mean what came before."""
        if isinstance(node, int):
            return None if node < 0 else tokens[node].value
        rule, _, _, children = node
        return self._meanings[rule](scope, *[self._meaning_of(child, tokens, scope) for child in children])
