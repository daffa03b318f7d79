"""Builds the Lark grammar for a game's vocabulary, with what each of its rules means."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lark import Token

from simcli.inputs import ability_control as control
from simcli.kernel.abilities import COMPARISONS, Ability, CardName, Limit, Phrase, Selector
from simcli.kernel.trees import Node, Trees
from simcli.kernel.vocabulary import Part, Vocabulary, Word

Meaning = Callable[..., Any]
Slots = dict[str, Any]

PIECE = re.compile(r"[^\W\d]\w*(?:['-][^\W\d]\w*)*|[<>!]=|\S")
_SLOT_RULES = {"number": "NUMBER", "text": "TEXT", "ability": "nested"}


def _merged(*pieces: Slots) -> Slots:
    return {name: value for piece in pieces for name, value in piece.items()}


def _same(value: Any) -> Any:
    return value


def _constant(value: object) -> Meaning:
    return lambda *_options: value


def _operator(word: str) -> Meaning:
    return lambda left, right: Phrase(word, {"left": left, "right": right})


def _than(sign: str) -> Meaning:
    """A game with computed bounds has the quantity `STAT of {selector}` for each bounded stat."""
    return lambda stat, pronoun: (stat, sign, Phrase(f"{stat} of", {"selector": Selector(pronoun)}))


def _negative(amount: int | Phrase) -> int | Phrase:
    return -amount if isinstance(amount, int) else Phrase("-", {"left": 0, "right": amount})


class Grammar:
    """Earley parsing takes whatever patterns a game brings, with no conflicts for its author to resolve."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.terminals: dict[str, str] = {}
        self._rules: dict[str, list[str]] = {}
        self._meanings: dict[str, Meaning] = {}
        # The meanings that are given the text that they were read from, before their parts.
        self._quoting: set[str] = set()
        self._add_abilities(vocabulary)
        self._add_expressions()
        self._add_selectors(vocabulary)
        if vocabulary.has_several:
            self._add_several()
        self._add_words(vocabulary)
        # Lark refuses a rule with no alternative, which is what a kind of word that the game lacks would be.
        lines = [f"{name}: {' | '.join(options or ['_NEVER'])}" for name, options in self._rules.items()]
        # Where a line can be read both ways, as "search for each attacker" can, it is the word's own.
        lines = [line.replace(":", ".-1:", 1) if line.startswith("multiple:") else line for line in lines]
        lines.append(f"%declare NUMBER TEXT _NEVER {' '.join(self.terminals.values())}")
        self._trees = Trees("\n".join(lines))

    def read(self, tokens: Sequence[Token], text: str) -> Ability:
        """Raises AbilityError, or Lark's UnexpectedInput with a token whose value is its place."""
        ability: Ability = self._meaning_of(self._trees.tree([token.type for token in tokens]), tokens, text)
        return replace(ability, text=text.strip())

    def _meaning_of(self, node: Node, tokens: Sequence[Token], text: str) -> Any:
        if isinstance(node, int):
            return tokens[node].value
        rule, first, last, children = node
        parts = [self._meaning_of(child, tokens, text) for child in children]
        if rule in self._quoting:
            parts.insert(0, text[tokens[first].start_pos : tokens[last].end_pos])
        return self._meanings[rule](*parts)

    def _say(self, text: str) -> str:
        pieces = PIECE.findall(text.casefold())
        return " ".join(self.terminals.setdefault(piece, f"_T{len(self.terminals)}") for piece in pieces)

    def _add(self, rule: str, expansion: str, meaning: Meaning = _same, quoting: bool = False) -> str:
        alias = f"meaning{len(self._meanings)}"
        if quoting:
            self._quoting.add(alias)
        self._meanings[alias] = meaning
        self._rules.setdefault(rule, []).append(f"{expansion} -> {alias}")
        return rule

    def _slot(self, name: str, expansion: str, convert: Meaning = _same) -> str:
        """A new rule that means `{name: value}`."""
        return self._add(f"part{len(self._rules)}", expansion, lambda *found: {name: convert(*found)})

    def _any(self, *texts: str) -> str:
        return f"({' | '.join(map(self._say, texts))})"

    def _add_abilities(self, vocabulary: Vocabulary) -> None:
        say = self._say
        cost = self._slot("cost", f"{say('( cost')} NUMBER {say(')')}")
        condition = self._slot("condition", f"{say('if')} any_of")

        def ability(head: Phrase, *rest: Slots) -> Ability:
            return Ability("", head, **_merged(*rest))

        self._add("ability", f"keywords {cost}? {condition}? {say('.')}?", ability)
        self._add(
            "step", f"actions ({say('until')} moments)?" if vocabulary.moments else "actions", control.step
        )
        if not vocabulary.has_control:
            steps = self._slot("steps", f"{say(':')} step ({say(',')} step)*", lambda *found: found)
            self._add("ability", f"triggers {cost}? {condition}? {steps} {say('.')}?", ability)
            return
        self._add("guard", cost)
        self._add("guard", condition)
        self._add_limits(vocabulary.turn_names)
        self._add_costs(vocabulary)
        self._add_clauses(vocabulary)
        self._add("steps", f"{say('(')} body {say(')')}", control.steps_of)
        self._add("quoted", "ability", lambda text, inner: replace(inner, text=text), quoting=True)
        self._add("nested", f"{say('(')} quoted {say(')')}")
        self._add("guards", "guard*", lambda *found: found)
        self._add("ability", f"triggers guards {say(':')} body {say('.')}?", control.ability)

    def _add_limits(self, turn_names: Sequence[str]) -> None:
        say, each = self._say, self._any("a", "an", "per", "each", "every")
        self._add("period", f"{each} {self._any(*turn_names)}", _constant(True))
        self._add("period", f"{each} {say('game')}", _constant(False))
        self._add("times", say("twice"), _constant(2))
        self._add("times", f"NUMBER {self._any('times', 'time')}")
        self._add("limit", "times period", Limit)
        self._add("limit", f"{say('once')} period", lambda is_per_turn: Limit(1, is_per_turn))
        first = f"{say('the')}? {say('first time')}"
        self._add("limit", f"{first} period", lambda is_per_turn: Limit(1, is_per_turn, True))
        self._add("limit", first, _constant(Limit(1, False, True)))
        self._add("guard", self._slot("limit", f"{say(',')}? limit"))

    def _add_costs(self, vocabulary: Vocabulary) -> None:
        say = self._say
        self._add("price", "NUMBER")
        self._add("price", "actions")
        if any(word.key == "pay x" for word in vocabulary.actions):
            self._add("price", say("X"), _constant(Phrase("pay x")))
        more = f"({self._any(',', 'and')} price)*"
        self._add("guard", f"{say('( cost')} {say(':')}? price {more} {say(')')}", control.prices)

    def _add_clauses(self, vocabulary: Vocabulary) -> None:
        """A body is read as a flat row of pieces, so that no line has two readings."""
        say, one_of = self._say, self._any
        self._add("multiple", "step times", control.repeated)
        self._add("multiple", f"step {say('for')} {one_of('each', 'every')} counted", control.for_each)
        self._add("counted", "quantities")
        if any(word.key == "count" for word in vocabulary.quantities):
            self._add("counted", "selector", lambda selector: Phrase("count", {"selector": selector}))
        self._add("unit", "step", lambda step: (step,))
        self._add("unit", "multiple", lambda step: (step,))
        self._add("unit", "steps")
        self._add("chain", f"unit ({say('and')} unit)*", control.chain, quoting=True)
        either = f"({say('either')} | {say('choose one')} {one_of(':', '-')}?)"
        self._add("choice", f"{either} chain ({say(',')}? {say('or')} chain)+", control.either, quoting=True)
        self._add("choice", "chain")
        self._add("offer", "choice", lambda chain: chain.steps)
        self._add("offer", f"{say('you')}? {say('may')} choice", control.may)
        self._add("timed", "offer")
        self._add("clause", "timed", control.Clause)
        self._add("clause", f"timed {say('if')} any_of", control.Clause)
        pause = one_of(":", ",")
        self._add("opener", f"{say('if')} any_of ({pause} | {pause}? {say('then')})", control.If)
        self._add("opener", f"{one_of('otherwise', 'else')} {pause}?", control.Otherwise)
        if vocabulary.delays:
            self._add("delay", f"{say('at')} {say('the')}? delays")
            self._add("timed", "offer delay", control.delayed)
            self._add("opener", f"delay {pause}", control.Later)
        self._add("break", f"{say(',')} {say('then')}?", _constant(None))
        self._add("break", f"{say('.')} {say('then')}?", control.FullStop)
        self._add("body", "opener* clause (break opener* clause)*", lambda *found: [*filter(None, found)])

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

    def _add_bounds(self, stats: Sequence[str], is_computed: bool) -> str:
        for stat in stats:
            self._add("stat", self._say(stat), _constant(stat))
        for comparison in COMPARISONS:
            self._add("comparison", self._say(comparison), _constant(comparison))
        self._add("or_so", self._any("or less", "or fewer"), _constant("<="))
        self._add("or_so", self._say("or more"), _constant(">="))
        self._add("bound", f"stat comparison {'factor' if is_computed else 'NUMBER'}", lambda *found: found)
        if is_computed:
            for word, sign in (("less", "<"), ("more", ">")):
                self._add("bound", f"{self._say(word)} stat {self._say('than')} pronouns", _than(sign))
        self._add("bound", "NUMBER or_so stat", lambda number, sign, stat: (stat, sign, number))
        self._add("bound", "stat NUMBER or_so", lambda stat, number, sign: (stat, sign, number))
        return self._slot("bound", f"{self._say('with')} bound")

    def _add_selectors(self, vocabulary: Vocabulary) -> None:
        say = self._say
        for word, pick in (("chosen", "chosen"), ("random", "random"), ("all", "all"), ("each", "all")):
            self._add("picks", say(word), _constant(pick))
        for word, side in (("allied", "allied"), ("friendly", "allied"), ("enemy", "enemy")):
            self._add("side", say(word), _constant(side))
        parts = [
            self._add("picking", "picks", lambda pick: {"pick": pick}) + "?",
            self._slot("other", say("other"), _constant(True)) + "?",
            self._slot("side", "side") + "?",
            self._slot("adjectives", "adjectives+", lambda *found: found) + "?",
            self._slot("noun", "nouns"),
        ]
        filters = [
            self._slot(name, f"{say(word)} TEXT") + "?"
            for name, word in (("tag", "tagged"), ("faction", "of"), ("name", "named"))
        ]
        if vocabulary.has_called:
            filters.append(self._slot("called", f"{say('called')} TEXT") + "?")
        if vocabulary.bounded_stats:
            filters.append(self._add_bounds(vocabulary.bounded_stats, vocabulary.has_computed_bounds) + "?")
        if vocabulary.has_where:
            filters.append(self._slot("where", f"{say('where (')} any_of {say(')')}") + "?")
        # Two rules, because Lark spells out every combination of a rule's optional parts.
        self._add("kind_of_thing", " ".join(parts), _merged)
        self._add(
            "selector", f"kind_of_thing {' '.join(filters)}", lambda *found: Selector(**_merged(*found))
        )
        self._add("selector", "pronouns", Selector)

    def _add_several(self) -> None:
        say = self._say
        self._add("picking", f"{say('up to')} NUMBER {say('chosen')}?", control.several("chosen", True))
        for pick in ("chosen", "random"):
            self._add("picking", f"NUMBER {say(pick)}", control.several(pick, False))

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
            return self._any(*part.choices)
        if part.kind == "optional":
            inner = self._expand(part.inner)
            # A rule of its own, or Lark would spell out every combination with the options around it.
            is_varied = "?" in inner or "|" in inner
            return (
                self._add(f"option{len(self._rules)}", inner, _merged) if is_varied else f"({inner})"
            ) + "?"
        if part.kind == "choice":
            rule = f"choice{len(self._rules)}"
            for choice in part.choices:
                self._add(rule, self._say(choice), _constant(choice))
            return self._slot(part.name, rule)
        if part.kind == "card":
            return self._slot(part.name, "TEXT", CardName)
        return self._slot(part.name, _SLOT_RULES.get(part.kind, part.kind))
