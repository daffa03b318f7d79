"""Reads one line of the ability language."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from lark import Token, UnexpectedEOF, UnexpectedToken

from simcli.inputs import ability_hints as hints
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
_CONTRACTIONS = {"don't": "do not", "didn't": "did not", "can't": "can not", "cannot": "can not"}


@cache
def _grammar(vocabulary: Vocabulary) -> Grammar:
    return Grammar(vocabulary)


def _accept(card_type: str, ability: Ability) -> None:
    return None


@lru_cache(maxsize=4096)
def parse_ability(
    text: str, vocabulary: Vocabulary, card_type: str = "", check: Callable[[str, Ability], None] = _accept
) -> Ability:
    """Raises AbilityError, whose `column` counts from 0 in the text as given.

    Its hints are only those that a card of this type would pass `check` with.
    """
    if len(text) > LONGEST_ABILITY:
        raise AbilityError(f"this ability has {len(text):,} characters, and the limit is {LONGEST_ABILITY}")
    grammar = _grammar(vocabulary)
    tokens = _tokens(text, grammar)
    try:
        return grammar.read(tokens, text)
    except UnexpectedToken as error:
        token = tokens[error.token.value]
        start, end, expected = token.start_pos or 0, token.end_pos or 0, set(error.expected)
    except UnexpectedEOF as error:
        start = end = len(text.rstrip())
        expected = set(map(str, error.expected))

    def with_word(spelling: str) -> set[str] | None:
        mended = text[:start] + spelling + text[end:]
        try:
            ability = grammar.read(_tokens(mended, grammar), mended)
            check(card_type, ability)
        except UnexpectedEOF:
            return set()
        except (UnexpectedToken, AbilityError):
            return None
        return hints.words_in(ability)

    word = text[start:end]
    spellings = (spelling for spelling, terminal in grammar.terminals.items() if terminal in expected)
    fitting = hints.usable(spellings, vocabulary, card_type)
    advice = hints.other_way(word, vocabulary) or hints.guess(word, fitting, vocabulary, with_word)
    fault = f"'{word}' does not fit here" if word else "the ability stops too early"
    raise AbilityError(f"{fault}. {advice}{hints.what_fits(expected, fitting)}", word, start)


def _tokens(text: str, grammar: Grammar) -> list[Token]:
    tokens = []
    depth = 0
    for found in _TOKEN.finditer(text):
        word = found.group()
        depth += (word == "(") - (word == ")")
        if depth > DEEPEST_BRACKETS:
            raise AbilityError(f"brackets may nest {DEEPEST_BRACKETS} deep at most", word, found.start())
        for kind, value in _classify(found, grammar):
            tokens.append(Token(kind, value, start_pos=found.start(), end_pos=found.end()))
    return tokens


def _classify(found: re.Match[str], grammar: Grammar) -> list[tuple[str, int | str]]:
    word = found.group()
    if found.lastgroup == "text":
        quoted = unicodedata.normalize("NFC", " ".join(word[1:-1].split()))
        if not quoted:
            raise AbilityError("there is nothing between these quotes", word, found.start())
        return [("TEXT", quoted)]
    if found.lastgroup == "number":
        if not word.isdigit() or int(word) > LARGEST_NUMBER:
            message = f"'{word}' is not a whole number from 0 to {LARGEST_NUMBER:,}"
            raise AbilityError(message, word, found.start())
        return [("NUMBER", int(word))]
    if word in _QUOTES:
        raise AbilityError("this quote is never closed", word, found.start())
    spelling = _SIGNS.get(word, word.casefold())
    pieces = [spelling] if spelling in grammar.terminals else _CONTRACTIONS.get(spelling, spelling).split()
    return [(grammar.terminals.get(piece, "UNKNOWN"), word) for piece in pieces]
