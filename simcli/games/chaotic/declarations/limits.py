"""The tournament limits on a deck: copies, Unique, Legendary, Loyal and build points (rules 2 and 20)."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from simcli.games.chaotic.declarations.cards import TRIBES, belongs_to
from simcli.kernel.cards import Card, Value
from simcli.kernel.fields import Problem

MOST_BUILD_POINTS = 20
MOST_COPIES = 2
_FIELDS = ("set", "tribe", "unique", "legendary", "loyal")
_YES = ("1", "yes", "y", "true", "x", "loyal", "sim")
_NO = ("", "0", "no", "n", "false", "-", "none", "não")


# A limit that stands in a card's text, alone or after an ability.
PRINTED_LIMIT = re.compile(
    r"(?im)(?:^|(?<=[.,\])0-9]) )(?:(?:unique|legendary)\b[,.]? ?|loyal(?: ?[-–:] ?[\w'’ ]+)?\.?)+$"
    r"|(?:^|(?<=\.))[^.\n]* (?:may |can) ?not enter mixed armies\.?"
)


class Limits(NamedTuple):
    """What one card asks of its deck."""

    # Its type and the name that all its versions share, of which a deck may hold so many `copies`.
    shared_name: tuple[str, str]
    copies: int
    is_legendary: bool
    # The tribes and types, of which each of the deck's creatures must have one. Empty if it is not Loyal.
    loyalty: tuple[str, ...]


def limits_of(card: Card) -> Limits:
    return _limits(card.name, card.type, card.prose, *map(card.fields.get, _FIELDS))


# A rating checks some hundred thousand decks.
@lru_cache(maxsize=1 << 14)
def _limits(name: str, kind: str, prose: str, *values: Value) -> Limits:
    """Each stands in its column or in the text."""
    card = Card(name, kind, dict(zip(_FIELDS, values, strict=True)))
    printed = " ".join(PRINTED_LIMIT.findall(prose.replace("\r", ""))).casefold()
    # A version comes after a comma, and a set tells two printings apart.
    shared = name.removesuffix(f" ({card.text('set')})").partition(",")[0].strip().casefold()
    return Limits(
        shared_name=(kind, shared),
        copies=1 if card.flag("unique") or "unique" in printed else MOST_COPIES,
        is_legendary=card.flag("legendary") or "legendary" in printed,
        loyalty=tuple(_loyalty(card, printed.replace("mixed armies", "loyal"))),
    )


def _loyalty(card: Card, printed: str) -> list[str]:
    written = card.text("loyal").strip()
    if written.casefold() in _NO:
        if "loyal" not in printed:
            return []
        written = printed.rpartition("loyal")[2].strip(" -–:.") or "yes"
    if written.casefold() in _YES:
        tribe = card.text("tribe")
        return [tribe, "Minion"] if tribe == "M'arrillian" else [tribe] if tribe else []
    groups = re.split(r",|/|\bor\b", re.sub(r"(?i)^loyal\W*", "", written))
    return [group.strip() for group in groups if group.strip()]


@cache
def _spellings(groups: tuple[str, ...]) -> tuple[str, ...]:
    spellings = {one.casefold() for group in groups for one in (group, group.removesuffix("s"))}
    return *spellings, *(tribe for tribe, others in TRIBES.items() if spellings.intersection(others))


def _strangers(creatures: Iterable[Card], loyalty: tuple[str, ...]) -> list[str]:
    groups = _spellings(loyalty)
    return [one.name for one in creatures if not any(belongs_to(one, group) for group in groups)]


def admitted(supply: Iterable[Card], most: int, creatures: Sequence[Card], has_legend: bool) -> list[Card]:
    """The first cards of one type that break no limit but that on build points, beside these creatures."""
    chosen: list[Card] = []
    room: dict[tuple[str, str], int] = {}
    loyalties: set[tuple[str, ...]] = set()
    for card in supply:
        if len(chosen) == most:
            break
        name, copies, is_legendary, loyalty = limits_of(card)
        left = room.get(name, MOST_COPIES)
        if left <= MOST_COPIES - copies or (has_legend and is_legendary):
            continue
        if loyalty and _strangers([*chosen, card] if card.type == "creature" else creatures, loyalty):
            continue
        if card.type == "creature" and any(_strangers([card], other) for other in loyalties):
            continue
        chosen.append(card)
        room[name] = left - 1 if copies == MOST_COPIES else 0
        has_legend |= is_legendary
        if loyalty:
            loyalties.add(loyalty)
    return chosen


def problems(cards: Sequence[Card]) -> Iterator[Problem]:
    """`cards` has each copy. Spare creatures count too, since any of them may be fielded."""
    limits = {card.name: limits_of(card) for card in cards}
    yield from _copy_problems([card.name for card in cards], limits)
    points = sum(card.number("bp") for card in cards)
    if points > MOST_BUILD_POINTS:
        yield Problem(
            f"the attacks cost {points} build points, and the tournament limit is {MOST_BUILD_POINTS}: "
            f"swap in attacks that cost {points - MOST_BUILD_POINTS} less"
        )
    legends = [card.name for card in cards if limits[card.name].is_legendary]
    if len(legends) > 1:
        yield Problem(
            f"{len(legends)} cards are Legendary ({_names(legends)}), and the limit is 1", legends[1]
        )
    creatures = [card for card in cards if card.type == "creature"]
    for name, own in limits.items():
        if own.loyalty and (strangers := _strangers(creatures, own.loyalty)):
            message = f"'{name}' is Loyal to {' or '.join(own.loyalty)}, which shuts out {_names(strangers)}"
            yield Problem(message, name)


def _copy_problems(held: list[str], limits: dict[str, Limits]) -> Iterator[Problem]:
    by_name: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for name in held:
        by_name[limits[name].shared_name].append(name)
    for names in by_name.values():
        if len(names) > 1 and len(names) > (most := min(limits[name].copies for name in names)):
            versions = ", which are versions of one card" if len(set(names)) > 1 else ""
            message = f"{len(names)} copies of {_names(names)}{versions}, and the limit is {most}"
            yield Problem(f"{message}: remove {len(names) - most}", names[0])


def _names(names: list[str]) -> str:
    return " and ".join(f"'{name}'" for name in dict.fromkeys(names))
