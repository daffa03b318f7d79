"""The words that a game adds to the one ability grammar.

    ability   := keyword [(cost N)] [if condition]
               | trigger [(cost N)] [if condition] : action [until moment] {, action [until moment]}
    condition := condition-word | amount (< <= = != >= >) amount, combined by not, and, or and ( )
    amount    := N | quantity-word, combined by + - * and ( )
    selector  := pronoun
               | [chosen | random | all | pick] [other] [allied | enemy] {adjective} noun
                 [tagged "Tag"] [of "Faction"] [named "Name"]

With `has_control` it also has choices, alternatives, limits, costs and delays: see docs/abilities.md.

A word's pattern is made of literals, `either|or` literals (the first is canonical), `[optional parts]` and
slots. A slot is `{name:kind}`, or `{kind}` when named after its kind:

    number    a whole number, 0 or more     amount   a number or a computed amount
    signed    an amount after + or -        selector as above
    card      a pool card's name, quoted    text     any quoted text
    factor    an amount with any + - * in brackets
    a|b c|d   one of these choices            ability  a whole ability, in brackets
    steps     actions in brackets, which the game's reader places; these two need `has_control`

For example `drain {amount} from {selector}`, or `give {selector} {amount:signed} {stat:strength|health}`.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product

KINDS = (
    "keywords", "triggers", "actions", "conditions", "quantities",
    "moments", "picks", "adjectives", "nouns", "pronouns", "delays",
)  # fmt: skip
SLOT_KINDS = ("number", "amount", "factor", "signed", "selector", "card", "text", "ability", "steps")
_PATTERN_PART = re.compile(r"\[|\]|\{[^}]*\}|[^\s\[\]{}]+")


@dataclass(frozen=True)
class Part:
    """A piece of a pattern. `kind` is a slot kind, "choice", "literal" or "optional"."""

    kind: str
    name: str = ""
    choices: tuple[str, ...] = ()
    inner: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Word:
    """`example` is a whole ability that uses the word. `types` limits it to those card types.

    An action that `can_be_cost` knows beforehand whether it can happen in full.
    """

    pattern: str
    about: str
    example: str
    types: tuple[str, ...] = ()
    can_be_cost: bool = False

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        nesting: list[list[Part]] = [[]]
        for piece in _PATTERN_PART.findall(self.pattern):
            if piece == "[":
                nesting.append([])
            elif piece == "]":
                inner = tuple(nesting.pop())
                nesting[-1].append(Part("optional", inner=inner))
            elif piece.startswith("{"):
                name, _, kind = piece[1:-1].partition(":")
                kind = kind or name
                choice = Part("choice", name, tuple(kind.split("|")))
                nesting[-1].append(Part(kind, name) if kind in SLOT_KINDS else choice)
            else:
                nesting[-1].append(Part("literal", choices=tuple(piece.split("|"))))
        return tuple(nesting[0])

    @cached_property
    def key(self) -> str:
        """The required literals in lower case: "drain from" for `drain {amount} from {selector}`."""
        return " ".join(part.choices[0] for part in self.parts if part.kind == "literal").lower()

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """The key, and the same with its literals' other choices."""
        literals = (part.choices for part in self.parts if part.kind == "literal")
        return tuple(" ".join(choice).lower() for choice in product(*literals))


@dataclass(frozen=True)
class Vocabulary:
    """Moments, delays, picks, adjectives, nouns and pronouns have no slots, and are parsed to their keys."""

    keywords: tuple[Word, ...] = ()
    triggers: tuple[Word, ...] = ()
    actions: tuple[Word, ...] = ()
    conditions: tuple[Word, ...] = ()
    quantities: tuple[Word, ...] = ()
    moments: tuple[Word, ...] = ()
    picks: tuple[Word, ...] = ()
    adjectives: tuple[Word, ...] = ()
    nouns: tuple[Word, ...] = ()
    pronouns: tuple[Word, ...] = ()
    # When a delayed action can happen, after "at".
    delays: tuple[Word, ...] = ()
    has_control: bool = False
    # What "once a turn" may call a turn.
    turn_names: tuple[str, ...] = ("turn",)
    # The stats that a selector can end on, as in `with charge <= 3` or `with 3 or less charge`.
    bounded_stats: tuple[str, ...] = ()
    # Whether a selector can end on `where (CONDITION)`.
    has_where: bool = False
    # Whether a bound can be a quantity, as in `with charge < hand`, and a selector have `called "Word"`.
    has_computed_bounds: bool = False
    has_called: bool = False
    # Whether one can begin `up to 3` or `2 random`. The game's reader then calls `several.spread`.
    has_several: bool = False

    def __post_init__(self) -> None:
        for kind, words in self.by_kind().items():
            keys = [word.key for word in words]
            if len(set(keys)) < len(keys):
                raise ValueError(f"two {kind} have the same required literals: {sorted(keys)}")

    def by_kind(self) -> dict[str, tuple[Word, ...]]:
        return {kind: getattr(self, kind) for kind in KINDS}
