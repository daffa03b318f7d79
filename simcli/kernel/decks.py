"""Deck rules that several games have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from random import Random

from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.fields import Problem


def size_problems(deck: Deck, zone: str, size: int, parameter: str = "") -> Iterator[Problem]:
    found = len(deck.zones[zone])
    if found != size:
        fix = f"add {size - found}" if found < size else f"remove {found - size}"
        other = f", or change rules.{parameter}" if parameter else ""
        cards = "card" if found == 1 else "cards"
        yield Problem(f"'{zone}' has {found} {cards} and needs exactly {size}: {fix}{other}")


def copy_problems(
    deck: Deck, zone: str, pool: Pool, limit: Callable[[Card], int], warning: bool = False
) -> Iterator[Problem]:
    for name, copies in Counter(deck.zones[zone]).items():
        most = limit(pool[name])
        if copies > most:
            message = f"{copies} copies of '{name}', and the limit is {most}: remove {copies - most}"
            yield Problem(message, card=name, warning=warning)


def random_zone(
    cards: Iterable[Card], size: int, limit: Callable[[Card], int], chance: Random
) -> tuple[str, ...]:
    """`size` random cards within their copy limits, or all that there are if that is fewer."""
    supply: list[str] = []
    for card in cards:
        supply += [card.name] * min(limit(card), size)
    return tuple(chance.sample(supply, min(size, len(supply))))
