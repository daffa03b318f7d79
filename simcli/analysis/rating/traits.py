"""Stats and keywords: how much of each a card has, and the card with a little more or less."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from simcli.analysis.rating.catalogue import with_field
from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card
from simcli.kernel.fields import CardType, Field


@dataclass(frozen=True)
class Trait:
    type: str
    name: str

    kind = "stat"

    def amount(self, card: Card) -> int:
        raise NotImplementedError

    def nudged(self, card: Card, chance: Random) -> Card:
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Trait):
    field: Field

    def amount(self, card: Card) -> int:
        return card.number(self.name)

    def nudged(self, card: Card, chance: Random) -> Card:
        """A blank stays, since it need not mean 0."""
        value = card.number(self.name) + chance.choice((-1, 1)) * (self.field.step or 1)
        fits = card.fields.get(self.name) is not None and self.field.low <= value <= self.field.high
        return with_field(card, self.name, value) if fits else card


@dataclass(frozen=True)
class Choice(Trait):
    """One value of a field: in place of the `usual` one, or as one more entry of a list."""

    field: str
    value: str
    usual: str | None

    kind = "choice"

    def amount(self, card: Card) -> int:
        return int(self.value in (card.text(self.field), *card.values(self.field)))

    def nudged(self, card: Card, chance: Random) -> Card:
        if self.usual is not None:
            value = self.usual if self.amount(card) else self.value
            return with_field(card, self.field, value) if card.text(self.field) else card
        others = tuple(value for value in card.values(self.field) if value != self.value)
        return with_field(card, self.field, others if self.amount(card) else (*others, self.value))


@dataclass(frozen=True)
class Keyword(Trait):
    """One with a number is counted by the point. `printed` are its uses in the pool."""

    printed: tuple[Ability, ...]

    kind = "keyword"

    def amount(self, card: Card) -> int:
        own = (ability for ability in keywords_of(card) if _keyword_name(ability) == self.name)
        return sum(next((n for n in ability.head.slots.values() if isinstance(n, int)), 1) for ability in own)

    def nudged(self, card: Card, chance: Random) -> Card:
        own = [ability for ability in keywords_of(card) if _keyword_name(ability) == self.name]
        others = tuple(ability for ability in card.abilities if ability not in own)
        return replace(card, abilities=others if own else (*others, chance.choice(self.printed)))


def keywords_of(card: Card) -> list[Ability]:
    return [ability for ability in card.abilities if ability.is_keyword and ability.condition is None]


def _keyword_name(ability: Ability) -> str:
    return " ".join(
        [ability.head.word, *(word for word in ability.head.slots.values() if isinstance(word, str))]
    )


def traits_of(kind: CardType, cards: Sequence[Card]) -> Iterator[Trait]:
    """Those that these cards of one type have."""
    for field in (field for field in kind.fields if field.plays):
        if field.kind == "number" and any(card.number(field.name) for card in cards):
            yield Number(kind.name, field.name, field)
        elif field.choices and not field.open and field.kind == "list":
            for value in dict.fromkeys(value for card in cards for value in card.values(field.name)):
                yield Choice(kind.name, f"{field.name}: {value}", field.name, value, None)
        elif field.choices and not field.open and kind.cost:
            seen = [
                value for value, _ in Counter(card.text(field.name) for card in cards).most_common() if value
            ]
            for value in seen[1:]:
                yield Choice(kind.name, f"{field.name}: {value}, not {seen[0]}", field.name, value, seen[0])
    printed: dict[str, list[Ability]] = {}
    for ability in (ability for card in cards for ability in keywords_of(card)):
        # One that names a card is worth whatever that card is.
        if "card" not in ability.head.slots:
            printed.setdefault(_keyword_name(ability), []).append(ability)
    yield from (Keyword(kind.name, name, tuple(uses)) for name, uses in printed.items())
