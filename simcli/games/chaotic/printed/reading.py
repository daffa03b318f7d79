"""A card's printed text as lines of the ability language: all of it, or none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import pairwise

from lark import Token

from simcli.games.chaotic.declarations.cards import CREATURE_TYPES, MISSPELT_TYPES, TRIBES, base_name
from simcli.games.chaotic.declarations.limits import PRINTED_LIMIT
from simcli.games.chaotic.printed import (
    amounts,
    conditions,
    damage,
    deeds,
    keywords,
    nouns,
    openings,
    permissions,
    sentences,
    spelling,
)
from simcli.games.chaotic.printed.abilities import Abilities
from simcli.games.chaotic.printed.grammar import Grammar, Unreadable, need
from simcli.games.chaotic.printed.lines import written
from simcli.games.chaotic.printed.meaning import Line, Scope
from simcli.games.chaotic.printed.spelling import Speller, words_of
from simcli.kernel.abilities import AbilityError
from simcli.kernel.cards import Card, Pool

LONGEST_SENTENCE = 80
LONGEST_TEXT = 2000
_NO_TEXT = ("", "none", "no ability", "no abilities", "no text", "no effect")
_PUBLISHED_GROUPS = (
    "Ambassador Battlemaster Beast Caretaker Commander Conjuror Conqueror Controller Elite Ethereal "
    "Generic Guardian Hero Kha'rall Mandiblor Noble Past Royal Scout Shard Squadleader Stalker "
    "Strategist Taskmaster Warrior"
)


@cache
def _grammar() -> Grammar:
    parts = (nouns, amounts, conditions, keywords, permissions, damage, deeds, sentences, openings)
    return Grammar(part.RULES for part in parts)


class Names:
    """The pool's own words: its tribes and types, and its creatures."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    @cached_property
    def spellings(self) -> dict[str, str]:
        groups = {
            word for card in self.pool.values() for types in card.values("types") for word in types.split()
        }
        groups |= {card.text("tribe") for card in self.pool.values()}
        found = {name.casefold(): name for name in (*sorted(groups - {""}), *_PUBLISHED_GROUPS.split())}
        for name, others in (TRIBES | CREATURE_TYPES).items():
            found |= {other.casefold(): name for other in (name, *others) if other != f"{name.casefold()}s"}
        return found | {wrong: found[right] for wrong, right in MISSPELT_TYPES.items()} | {"heroe": "Hero"}

    @cached_property
    def by_words(self) -> dict[tuple[str, ...], str]:
        creatures = {base_name(card.name) for card in self.pool.values() if card.type == "creature"}
        return {words_of(name): name for name in sorted(creatures)}


class _Stop(Exception):
    """With the words that could not be read."""


class CardReader:
    def __init__(self, card: Card, names: Names) -> None:
        self.card = card
        mentioned = {words_of(name): name for name in spelling.names_in(card.prose)}
        self.speller = Speller(_grammar().terminals, names.spellings, names.by_words | mentioned)
        base = words_of(base_name(card.name))
        # A list may write a creature's version with no comma before it.
        starts = [base[:length] for length in range(1, len(base))] if card.type == "creature" else []
        own = [*starts, base, words_of(card.name), words_of(card.name.replace(",", ""))]
        self.own_names = dict.fromkeys(own, f"this {card.type}")

    def lines(self) -> list[str]:
        second = self.card.text("brainwashed")
        text = f"{self.card.prose}\nBrainwashed: {second}" if second else self.card.prose
        found = []
        for line in self._abilities(text, self.card.type, is_quoted=False):
            try:
                found += written(line, self.card.type)
            except Unreadable:
                raise _Stop(line.source) from None
        return found

    def _abilities(self, text: str, card_type: str, is_quoted: bool) -> list[Line]:
        scope = Scope(
            card_type,
            base_name(self.card.name),
            self.speller.groups,
            lambda *quoted: self._quoted(scope, *quoted),
        )
        abilities = Abilities(card_type)
        for sentence, opens_paragraph, tokens in self._sentences(text, card_type, is_quoted):
            try:
                if [token.value for token in tokens[:3]] == ["choose", "one", ":"]:
                    abilities.open_modes()
                    tokens = tokens[3:]
                elif tokens[0].value == "or" and abilities.has_modes:
                    tokens, opens_paragraph = tokens[1:], True
                if (opens_paragraph and card_type != "mugic") or _opens_ability(tokens):
                    scope.begin_ability()
                scope.begin_sentence()
                need(len(tokens) <= LONGEST_SENTENCE)
                line: Line = _grammar().read(tokens, scope)
                need(not scope.awaits_actor)
                line.pieces[:0] = scope.picks
                line.source = sentence
                abilities.add(line, opens_paragraph, scope.is_standing)
            except Unreadable as fault:
                word = tokens[fault.place].value if fault.place >= 0 else ""
                word = word if word in words_of(sentence) else ""
                raise _Stop(f"'{word}' in: {sentence}" if word else sentence) from None
        try:
            return abilities.finished()
        except Unreadable:
            raise _Stop(text) from None

    def _quoted(self, scope: Scope, text: str, card_type: str) -> list[Line]:
        """In a quoted ability "this Creature" is whoever has it, so the card's name must mean the same."""
        is_own = scope.subject is not None and scope.subject.pronoun == "self"
        need(is_own or base_name(self.card.name).casefold() not in text)
        text = text.replace("equipped creature", "this creature") if is_own else text
        return self._abilities(text.rstrip(",") or "?", card_type, is_quoted=True)

    def _sentences(
        self, text: str, card_type: str, is_quoted: bool
    ) -> Iterator[tuple[str, bool, list[Token]]]:
        for sentence in spelling.sentences(text):
            rest = sentence.text if is_quoted else PRINTED_LIMIT.sub("", sentence.text)
            rest = re.sub(r"(?i)\bthis card\b|~|\bcardname\b", f"this {card_type}", rest)
            if tokens := self.speller.tokens(rest, self.own_names):
                yield sentence.text, sentence.opens_paragraph, tokens


def _opens_ability(tokens: list[Token]) -> bool:
    words = [token.value for token in tokens]
    with_colon = {word for word, following in pairwise(words) if following == ":"}
    return words[:1] in (["when"], ["at"]) or bool(
        with_colon - {"invisibility", "defender", "intimidate", "support"}
    )


def lines_of(card: Card, names: Names) -> list[str]:
    """Raises AbilityError with the words that stopped it."""
    if card.prose.casefold().strip(" .") in _NO_TEXT and not card.text("brainwashed"):
        return []
    if len(card.prose) > LONGEST_TEXT:
        raise AbilityError(f"its length, which is over {LONGEST_TEXT:,} characters")
    try:
        return CardReader(card, names).lines()
    except _Stop as stop:
        raise AbilityError(str(stop)) from None
