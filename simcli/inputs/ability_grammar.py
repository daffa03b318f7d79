"""Builds the Lark grammar for a game's vocabulary, with what each of its rules means."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lark import Lark, Token, Tree
from lark.lexer import Lexer

from simcli.kernel.abilities import COMPARISONS, Ability, CardName, Phrase, Selector, Step
from simcli.kernel.vocabulary import Part, Vocabulary, Word

Meaning = Callable[..., Any]
Slots = dict[str, Any]

PIECE = re.compile(r"[^\W\d]\w*(?:['-][^\W\d]\w*)*|[<>!]=|\S")


class _ReadyTokens(Lexer):
    """The text is split beforehand, so that an unknown word reaches the parser and learns what would fit."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: Any) -> Iterator[Token]:  # type: ignore[override]
        yield from tokens


def _merged(*pieces: Slots) -> Slots:
    return {name: value for piece in pieces for name, value in piece.items()}


def _same(value: Any) -> Any:
    return value


def _constant(value: object) -> Meaning:
    return lambda: value


def _operator(word: str) -> Meaning:
    return lambda left, right: Phrase(word, {"left": left, "right": right})


def _negative(amount: int | Phrase) -> int | Phrase:
    return -amount if isinstance(amount, int) else Phrase("-", {"left": 0, "right": amount})


class Grammar:
    """Earley parsing takes whatever patterns a game brings, with no conflicts for its author to resolve."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.terminals: dict[str, str] = {}
        self._rules: dict[str, list[str]] = {}
        self._meanings: dict[str, Meaning] = {}
        # Parsing is slow, and abilities that differ only in their numbers and names have one tree.
        self._trees: dict[tuple[str, ...], Tree[Token]] = {}
        self._add_abilities()
        self._add_expressions()
        self._add_selectors()
        self._add_words(vocabulary)
        # Lark refuses a rule with no alternative, which is what a kind of word that the game lacks would be.
        lines = [f"{name}: {' | '.join(options or ['_NEVER'])}" for name, options in self._rules.items()]
        lines.append(f"%declare NUMBER TEXT _NEVER {' '.join(self.terminals.values())}")
        self._parser = Lark("\n".join(lines), parser="earley", lexer=_ReadyTokens, start="ability")

    def read(self, tokens: Sequence[Token]) -> Ability:
        """Raises Lark's UnexpectedInput. The ability's `text` is left empty."""
        shape = tuple(token.type for token in tokens)
        if shape not in self._trees:
            places = [token.update(value=place) for place, token in enumerate(tokens)]
            self._trees[shape] = self._parser.parse(places)
        ability: Ability = self._meaning_of(self._trees[shape], tokens)
        return ability

    def _meaning_of(self, node: Tree[Token] | Token, tokens: Sequence[Token]) -> Any:
        if isinstance(node, Token):
            return tokens[node.value].value
        return self._meanings[node.data](*(self._meaning_of(child, tokens) for child in node.children))

    def _say(self, text: str) -> str:
        pieces = PIECE.findall(text.casefold())
        return " ".join(self.terminals.setdefault(piece, f"_T{len(self.terminals)}") for piece in pieces)

    def _add(self, rule: str, expansion: str, meaning: Meaning = _same) -> str:
        alias = f"meaning{len(self._meanings)}"
        self._meanings[alias] = meaning
        self._rules.setdefault(rule, []).append(f"{expansion} -> {alias}")
        return rule

    def _slot(self, name: str, expansion: str, convert: Meaning = _same) -> str:
        """A new rule that means `{name: value}`."""
        return self._add(f"part{len(self._rules)}", expansion, lambda *found: {name: convert(*found)})

    def _add_abilities(self) -> None:
        say = self._say
        cost = self._slot("cost", f"{say('( cost')} NUMBER {say(')')}")
        condition = self._slot("condition", f"{say('if')} any_of")
        steps = self._slot("steps", f"{say(':')} step ({say(',')} step)*", lambda *found: found)
        for head, tail in (("keywords", ""), ("triggers", steps)):
            self._add(
                "ability",
                f"{head} {cost}? {condition}? {tail} {say('.')}?",
                lambda phrase, *rest: Ability("", phrase, **_merged(*rest)),
            )
        self._add("step", f"actions ({say('until')} moments)?", Step)

    def _add_expressions(self) -> None:
        say = self._say
        for rule, inner, words in (
            ("any_of", "all_of", ["or"]),
            ("all_of", "test", ["and"]),
            ("amount", "product", ["+", "-"]),
            ("product", "factor", ["*"]),
        ):
            self._add(rule, inner)
            for word in words:
                self._add(rule, f"{rule} {say(word)} {inner}", _operator(word))
        self._add("test", "conditions")
        self._add("test", f"{say('not')} test", lambda inner: Phrase("not", {"left": inner}))
        self._add("test", f"{say('(')} any_of {say(')')}")
        for comparison in COMPARISONS:
            self._add("test", f"amount {say(comparison)} amount", _operator(comparison))
        for expansion in ("NUMBER", "quantities", f"{say('(')} amount {say(')')}"):
            self._add("factor", expansion)
        self._add("signed", f"{say('+')} product")
        self._add("signed", f"{say('-')} product", _negative)

    def _add_selectors(self) -> None:
        say = self._say
        for word, pick in (("chosen", "chosen"), ("random", "random"), ("all", "all"), ("each", "all")):
            self._add("picks", say(word), _constant(pick))
        for side in ("allied", "enemy"):
            self._add("side", say(side), _constant(side))
        parts = [
            self._slot("pick", "picks") + "?",
            self._slot("other", say("other"), _constant(True)) + "?",
            self._slot("side", "side") + "?",
            self._slot("adjectives", "adjectives+", lambda *found: found) + "?",
            self._slot("noun", "nouns"),
        ]
        filters = [
            self._slot(name, f"{say(word)} TEXT") + "?"
            for name, word in (("tag", "tagged"), ("faction", "of"), ("name", "named"))
        ]
        # Two rules, because Lark spells out every combination of a rule's optional parts.
        self._add("kind_of_thing", " ".join(parts), _merged)
        self._add(
            "selector", f"kind_of_thing {' '.join(filters)}", lambda *found: Selector(**_merged(*found))
        )
        self._add("selector", "pronouns", Selector)

    def _add_words(self, vocabulary: Vocabulary) -> None:
        for kind, words in vocabulary.by_kind().items():
            self._rules.setdefault(kind, [])
            has_slots = kind in ("keywords", "triggers", "actions", "conditions", "quantities")
            for word in words:
                meaning = self._phrase(word) if has_slots else _constant(word.key)
                self._add(kind, self._expand(word.parts), meaning)

    @staticmethod
    def _phrase(word: Word) -> Meaning:
        key = word.key
        return lambda *found: Phrase(key, _merged(*found))

    def _expand(self, parts: Sequence[Part]) -> str:
        return " ".join(map(self._expand_part, parts))

    def _expand_part(self, part: Part) -> str:
        if part.kind == "literal":
            return f"({' | '.join(map(self._say, part.choices))})"
        if part.kind == "optional":
            return f"({self._expand(part.inner)})?"
        if part.kind == "choice":
            rule = f"choice{len(self._rules)}"
            for choice in part.choices:
                self._add(rule, self._say(choice), _constant(choice))
            return self._slot(part.name, rule)
        if part.kind == "card":
            return self._slot(part.name, "TEXT", CardName)
        return self._slot(part.name, {"number": "NUMBER", "text": "TEXT"}.get(part.kind, part.kind))
