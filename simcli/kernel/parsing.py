"""Lark's Earley parser, for text that is already split into tokens."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.grammar import Rule, Symbol, Terminal
from lark.lexer import Lexer


class _ReadyTokens(Lexer):
    """The text is split beforehand, so that an unknown word reaches the parser and learns what would fit."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[Token]:  # type: ignore[override]
        yield from tokens


class _Openings(dict[Symbol, list[Rule]]):
    """By symbol, its rules that can begin with one kind of token, or be empty."""

    def __init__(self, kind: str, rules: dict[Symbol, list[Rule]], earley: Any) -> None:
        self.terminal, self.rules, self.earley = Terminal(kind), rules, earley

    def __missing__(self, symbol: Symbol) -> list[Rule]:
        self[symbol] = [rule for rule in self.rules[symbol] if self._can_open(rule)]
        return self[symbol]

    def _can_open(self, rule: Rule) -> bool:
        for symbol in rule.expansion:
            if self.terminal in self.earley.FIRST[symbol]:
                return True
            if symbol not in self.earley.NULLABLE:
                return False
        return True


@contextmanager
def _without_collections() -> Iterator[None]:
    """Lark makes so many objects that looking through them for garbage takes half its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class TokenParser:
    """Lark predicts every rule at every word. Told the next word, it predicts a few, and is far quicker."""

    @_without_collections()
    def __init__(self, grammar: str, start: str, positions: bool = False) -> None:
        self._lark = Lark(
            grammar, parser="earley", lexer=_ReadyTokens, start=start, propagate_positions=positions
        )
        self._earley: Any = self._lark.parser.parser
        self._every_rule = self._earley.predictions
        self._rules: dict[Symbol, list[Rule]] = {}
        for rule in self._lark.rules:
            self._rules.setdefault(rule.origin, []).append(rule)
        self._openings: dict[str, _Openings] = {}

    @_without_collections()
    def parse(self, tokens: Sequence[Token], explain: bool = True) -> Tree[Token]:
        """Raises Lark's UnexpectedInput, which lists all that was expected only with `explain`."""
        try:
            self._expect(tokens[0].type if tokens else "")
            return self._lark.parse(self._announced(tokens))
        except UnexpectedInput:
            if not explain:
                raise
        self._earley.predictions = self._every_rule
        return self._lark.parse(tokens)

    def _announced(self, tokens: Sequence[Token]) -> Iterator[Token]:
        for token in tokens:
            self._expect(token.type)
            yield token
        self._expect("")

    def _expect(self, kind: str) -> None:
        if kind not in self._openings:
            self._openings[kind] = _Openings(kind, self._rules, self._earley)
        self._earley.predictions = self._openings[kind]
