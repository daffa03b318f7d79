"""Reads one line of the ability language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache

from lark import Token, UnexpectedEOF, UnexpectedToken

from simcli.inputs.ability_grammar import PIECE, Grammar
from simcli.kernel.abilities import Ability, AbilityError
from simcli.kernel.fields import LARGEST_NUMBER
from simcli.kernel.vocabulary import Vocabulary

LONGEST_ABILITY = 400
DEEPEST_BRACKETS = 8

_QUOTES = '"“”„«»'
_TOKEN = re.compile(
    rf"(?P<text>[{_QUOTES}][^{_QUOTES}]*[{_QUOTES}])|(?P<number>[0-9]+(?:[.,][0-9]+)?)|==|{PIECE.pattern}"
)
# What word processors and spreadsheets turn signs into.
_SIGNS = {"−": "-", "–": "-", "—": "-", "×": "*", "≤": "<=", "≥": ">=", "≠": "!=", "==": "="}


@cache
def _grammar(vocabulary: Vocabulary) -> Grammar:
    return Grammar(vocabulary)


@lru_cache(maxsize=4096)
def parse_ability(text: str, vocabulary: Vocabulary) -> Ability:
    """Raises AbilityError, whose `column` counts from 0 in the text as given."""
    if len(text) > LONGEST_ABILITY:
        raise AbilityError(f"this ability has {len(text):,} characters, and the limit is {LONGEST_ABILITY}")
    grammar = _grammar(vocabulary)
    tokens = _tokens(text, grammar)
    try:
        return replace(grammar.read(tokens), text=text.strip())
    except UnexpectedToken as error:
        start = error.token.start_pos or 0
        word = text[start : error.token.end_pos]
        advice = _what_fits(error.expected, grammar, word)
        raise AbilityError(f"'{word}' does not fit here. {advice}", word, start) from None
    except UnexpectedEOF as error:
        advice = _what_fits(map(str, error.expected), grammar, "")
        raise AbilityError(f"the ability stops too early. {advice}", "", len(text.rstrip())) from None


def _tokens(text: str, grammar: Grammar) -> list[Token]:
    tokens = []
    depth = 0
    for found in _TOKEN.finditer(text):
        word = found.group()
        depth += (word == "(") - (word == ")")
        if depth > DEEPEST_BRACKETS:
            raise AbilityError(f"brackets may nest {DEEPEST_BRACKETS} deep at most", word, found.start())
        kind, value = _classify(found, grammar)
        tokens.append(Token(kind, value, start_pos=found.start(), end_pos=found.end()))
    return tokens


def _classify(found: re.Match[str], grammar: Grammar) -> tuple[str, int | str]:
    word = found.group()
    if found.lastgroup == "text":
        quoted = unicodedata.normalize("NFC", " ".join(word[1:-1].split()))
        if not quoted:
            raise AbilityError("there is nothing between these quotes", word, found.start())
        return "TEXT", quoted
    if found.lastgroup == "number":
        if not word.isdigit() or int(word) > LARGEST_NUMBER:
            message = f"'{word}' is not a whole number from 0 to {LARGEST_NUMBER:,}"
            raise AbilityError(message, word, found.start())
        return "NUMBER", int(word)
    if word in _QUOTES:
        raise AbilityError("this quote is never closed", word, found.start())
    return grammar.terminals.get(_SIGNS.get(word, word.casefold()), "UNKNOWN"), word


def _is_slip(found: str, word: str) -> bool:
    """Short words are alike by chance, and following a guess of "heal" for "deal" gives another card."""
    return SequenceMatcher(None, found, word).ratio() >= (0.65 if found[:1] == word[0] else 0.8)


def _what_fits(expected: Iterable[str], grammar: Grammar, found: str) -> str:
    terminals = set(expected)
    fitting = sorted(word for word, terminal in grammar.terminals.items() if terminal in terminals)
    words = [word for word in fitting if word[0].isalpha()]
    options = [
        *(["a number"] if "NUMBER" in terminals else []),
        *(['a "name in quotes"'] if "TEXT" in terminals else []),
        *words,
        *(f"'{sign}'" for sign in fitting if sign not in words and sign != "."),
        *(["the end of the ability"] if "." in fitting else []),
    ]
    near = [word for word in get_close_matches(found.casefold(), words) if _is_slip(found.casefold(), word)]
    guess = f"Did you mean '{near[0]}'? " if near else ""
    return f"{guess}What fits: {', '.join(options)}." if options else "Nothing more fits."
