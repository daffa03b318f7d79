"""The entries of a deck file under their titles, and which titles are decks of their own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Protocol

from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.limits import LARGEST_DECK
from simcli.kernel.spec import GameSpec

# The depth of a title that is surely a deck's. Those of Markdown follow, from 1 to 6, and then all others.
SURE, PLAIN = -1, 7


class Referee(Protocol):
    """What the readers need to know of the pool and the rules."""

    spec: GameSpec

    @property
    def index(self) -> CardIndex: ...

    def zones_of(self, cards: list[str]) -> set[str]: ...

    def is_legal(self, cards: list[str]) -> bool: ...


@dataclass(frozen=True, eq=False)
class Title:
    """A heading, which may name a deck, a part of one, or a sideboard. `order` is its place among them."""

    name: str
    depth: int
    where: str
    order: int
    cell: object = None


@dataclass(frozen=True)
class Entry:
    """`card` is None if the name that is `written` is no card of the pool.

    `name_cell` and `count_cell` are what it was read from: one `Text` for a line, and None for no count.
    """

    card: str | None
    count: int
    where: str
    written: str = ""
    name_cell: object = None
    count_cell: object = None
    titles: tuple[Title, ...] = ()
    sideboard: Title | None = None


@dataclass(frozen=True)
class DeckList:
    name: str
    where: str
    entries: list[Entry]


Groups = dict[Title | None, list[Entry]]


def cards_of(entries: list[Entry]) -> list[str]:
    """One name for each copy. Too many for any deck are none."""
    playing = [entry for entry in entries if not entry.sideboard]
    if sum(entry.count for entry in playing) > LARGEST_DECK:
        return []
    return [entry.card for entry in playing if entry.card for _ in range(entry.count)]


def split(
    entries: list[Entry], referee: Referee, title: Title | None = None, below: int = SURE - 1
) -> Iterator[tuple[Title | None, list[Entry]]]:
    """Each deck with its title, by the outermost level of titles that gives several."""
    for depth in sorted({one.depth for entry in entries for one in entry.titles if one.depth > below}):
        groups: Groups = {}
        for entry in entries:
            groups.setdefault(next((one for one in entry.titles if one.depth == depth), None), []).append(
                entry
            )
        if depth == SURE:
            yield from groups.items()
            return
        groups = _past_sideboards(groups, referee)
        if _are_decks([cards for group in groups.values() if (cards := cards_of(group))], referee):
            for own, group in groups.items():
                yield from split(group, referee, own or title, depth)
            return
    yield title, entries


def _past_sideboards(groups: Groups, referee: Referee) -> Groups:
    """A sideboard ends at the title of a further deck, and not at a remark inside it."""
    kept: Groups = {}
    for title, group in groups.items():
        inherited = [
            one.sideboard for one in group if title and one.sideboard and one.sideboard.order < title.order
        ]
        reopened = [replace(one, sideboard=None) if one.sideboard in inherited[:1] else one for one in group]
        cards = cards_of(reopened)
        if inherited and kept and len(referee.zones_of(cards)) < 2 and not referee.is_legal(cards):
            kept[next(reversed(kept))] += group
        else:
            kept[title] = reopened
    return kept


def _are_decks(lists: list[list[str]], referee: Referee) -> bool:
    """The parts of one deck are legal only together, and most of them keep to one zone."""
    longest = max(map(len, lists), default=0)
    large = [cards for cards in lists if 2 * len(cards) >= longest]
    if len(large) < 2 or referee.is_legal([card for cards in lists for card in cards]):
        return False
    spanning = sum(len(referee.zones_of(cards)) > 1 for cards in large)
    return 2 * spanning > len(large) or any(map(referee.is_legal, large))
