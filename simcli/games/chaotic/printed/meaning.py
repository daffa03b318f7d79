"""What the parts of a sentence mean, and what one sentence leaves for the next to refer to.

A test or an amount is text of the ability language, in which `@` stands for the thing that it is about.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from simcli.games.chaotic.printed.grammar import need

_PRONOUNS: dict[tuple[str, tuple[str, ...]], str] = {
    ("", ("own",)): "self",
    ("", ("rival",)): "rival",
    ("allied", ("engaged",)): "fighter",
    ("enemy", ("engaged",)): "foe",
}
# Stands for what the language cannot refer to. No line with it can be read, so its card is unmodelled.
LOST = "?"
_PLACES = ("brainwashed", "mirage", "discarded")
_PLURALS = {"creature": "creatures", "attack": "attacks", "ability": "abilities", "effect": "effects"}


def all_of(*tests: str) -> str:
    return " and ".join(dict.fromkeys(filter(None, tests)))


def any_of(*tests: str) -> str:
    return tests[0] if len(tests) == 1 else f"({' or '.join(tests)})"


def negated(test: str) -> str:
    return f"not ({bare(test)})" if " and " in test or " or " in test else f"not {test}"


def bare(text: str) -> str:
    """Without brackets round all of it."""
    depth = 0
    for letter in text[:-1]:
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return text
    return text[1:-1] if len(text) > 1 else text


def times(number: int | str, count: str | None) -> str:
    return str(number) if count is None else f"{number} * ({bare(count)})"


@dataclass(eq=False)
class Who:
    """A noun phrase. `article` is "target", "a", "all", "random" or nothing."""

    noun: str = "creature"
    article: str = ""
    is_plural: bool = False
    count: int = 1
    other: bool = False
    side: str = ""
    adjectives: tuple[str, ...] = ()
    tag: str = ""
    name: str = ""
    tests: tuple[str, ...] = ()
    # Set for what has a word of its own, and for a pick or an event's subject once it has become `it`.
    word: str = ""
    # For "opposing Creature" and "your Creature", which are engaged: what they would be after "each".
    literal: Who | None = None

    @property
    def is_pick(self) -> bool:
        return not self.word and self.article in ("target", "a", "random")

    @property
    def pronoun(self) -> str:
        is_plain = self.noun == "creature" and not (self.is_pick or self.tag or self.name or self.tests)
        return self.word or (_PRONOUNS.get((self.side, self.adjectives), "") if is_plain else "")

    @property
    def is_bare(self) -> bool:
        """As "the Creature" is, which says neither which nor all."""
        is_told = self.article or self.is_plural or self.pronoun or {"own", "rival"} & set(self.adjectives)
        return not is_told and self.noun != "battlegear"

    def add(self, *adjectives: str) -> None:
        self.adjectives = tuple(dict.fromkeys((*self.adjectives, *adjectives)))

    def where(self, test: str) -> None:
        # Inside `where`, `it` is the candidate, so the test cannot speak of an earlier pick.
        need(not self.word and not re.search(r"\bit\b", test.partition("where")[0]))
        self.tests = (*self.tests, test)

    def every(self, is_plural: bool = True) -> str:
        """As a selector of all that fit."""
        if self.pronoun:
            return self.pronoun
        noun = _PLURALS.get(self.noun, self.noun) if is_plural else self.noun
        parts = ["other" * self.other, self.side, *self.adjectives, noun]
        parts += [
            f'{word} "{value}"' for word, value in (("tagged", self.tag), ("named", self.name)) if value
        ]
        if self.tests:
            foe = "its rival" if "engaged" in self.adjectives and not self.side else "foe"
            parts.append(f"where ({bare(about(all_of(*self.tests), 'it', foe))})")
        return " ".join(filter(None, parts))


def about(test: str, subject: str, foe: str = "foe") -> str:
    return test.replace("@foe", foe).replace("@", subject)


def this_creature() -> Who:
    return Who(adjectives=("own",))


@dataclass
class Act:
    """One action. `keyword` is set where it only gives the card's own creature that keyword."""

    text: str
    lasts: bool = False
    until: str = ""
    keyword: str = ""
    # For a later sentence that adds to it or stands in for it: the damage that it deals, and its own pick.
    damage: str = ""
    pick: str = ""


@dataclass
class Extra:
    """More damage, as part of that which the sentence before dealt."""

    amount: str


@dataclass
class When:
    test: str
    then: list[Piece]
    otherwise: list[Piece] = field(default_factory=list)


@dataclass
class Choice:
    """With one option, it may be declined."""

    options: list[list[Piece]]


@dataclass
class Have:
    """What another player does, in which `you` is that player."""

    player: str
    pieces: list[Piece]


@dataclass
class Modifier:
    """A standing change to damage. `by` and `to` are selectors, and `holder` is which one it hangs on."""

    kind: str
    by: str
    to: str
    test: str
    pieces: list[Piece]
    holder: str = ""
    until: str = ""


Piece: TypeAlias = Act | Extra | When | Choice | Have | Modifier


@dataclass
class Line:
    """An ability in the making. With no `head` it is a passive or the card's play, by the card's type."""

    head: str = ""
    pieces: list[Piece] = field(default_factory=list)
    guards: list[str] = field(default_factory=list)
    costs: list[str] = field(default_factory=list)
    limit: str = ""
    # For a sentence: whether it can only begin an ability, and how it bears on the sentence before.
    stands_alone: bool = False
    bearing: str = ""
    source: str = ""
    # As "Destroy it at the end of combat" is, after another sentence of an ability.
    could_be_delay: bool = False
    # A body's opening "if" or "while", with its test, and an event's words with its creature.
    premise: tuple[str, str] = ("", "")
    heard: tuple[str, Who] | None = None

    def require(self, *tests: str) -> None:
        """For what is part of the event, since a guard is asked again as the trigger resolves."""
        for test in tests:
            if self.heard is None or test in _PLACES:
                self.guards.append(test)
            else:
                words, who = self.heard
                self.heard = words, replace(who, word="", tests=(*who.tests, test))
                self.head = f"{words} {self.heard[1].every(False)}"


class Scope:
    """`inner` reads quoted text, as that of a card of some type, into abilities."""

    def __init__(
        self, card_type: str, name: str, groups: Mapping[str, str], inner: Callable[[str, str], list[Line]]
    ) -> None:
        self.card_type = card_type
        self.name = name
        self.groups = groups
        self.inner = inner
        self.begin_ability()
        self.begin_sentence()

    def begin_ability(self) -> None:
        # What "it" means, what "that Creature" does, and what the ability's own `it` holds.
        self.topic: Who | None = None
        self.that: Who | None = None
        self.held: Who | None = None
        # The other party of the trigger's event, and whether that event is a defeat.
        self.party = ""
        self.is_about_defeat = False
        # The event's mugic or ability, if it has one, and who was last healed.
        self.effect: Who | None = None
        self.healed: Who | None = None
        # The last kind of thing that was chosen, and the last player who acted, if not you.
        self.chosen = ""
        self.last_actor = ""

    def begin_sentence(self) -> None:
        self.subject: Who | None = None
        # The player who acts, if not you, and whether the sentence has yet to speak of them.
        self.actor = ""
        self.awaits_actor = False
        # Whether it says what a thing has, which is never part of another ability.
        self.is_standing = False
        # Picks that must be made before it can ask about them, and what its costs need beforehand.
        self.picks: list[Piece] = []
        self.needs = ""

    def creature(self) -> Who:
        """The subject. An order such as "Gain 10 Power" is for the card's own creature."""
        is_plain = self.card_type == "attack" or (self.card_type == "creature" and self.held is None)
        need(self.subject is not None or (is_plain and not self.actor))
        who = self.subject or this_creature()
        need(who.noun == "creature")
        return who

    def mention(self, who: Who) -> Who:
        self.topic = who
        # "That Creature" is the card's own only for want of another.
        is_distant = who.pronoun != "self" or (self.card_type != "creature" and self.that is None)
        if who.noun == "creature" and is_distant:
            self.that = who
        return who

    def side(self, is_yours: bool) -> str:
        """For the card's own "you" and "opposing", which turn round while the opponent acts."""
        need(self.actor in ("", "opponent"))
        return "allied" if is_yours != bool(self.actor) else "enemy"

    def hold(self, who: Who) -> None:
        if self.held is not None:
            self.held.word = LOST
        self.held, who.word = who, "it"

    def target(self, who: Who) -> str:
        """As the object of an action."""
        need(who.count == 1)
        if not who.is_pick:
            return who.every()
        text = f"{'chosen' if who.article == 'a' else who.article} {who.every(False)}"
        self.hold(who)
        return text

    def asked(self, who: Who) -> str:
        """As a part of a test or an amount. The target of the action that it belongs to is `@`."""
        if who is self.topic and not who.pronoun:
            return "@"
        need(who.article != "target" or who.word)
        return who.every()

    def act(self, form: str, who: Who, lasts: bool = False) -> Act:
        """`form` has `{}` for the target."""
        is_pick, target = who.is_pick, self.target(who)
        form = about(form, "it") if who is self.topic else form
        return Act(form.replace("{}", target), lasts, pick=target * is_pick)
