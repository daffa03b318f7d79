"""The tournament limits on a deck: copies, Unique, Legendary, Loyal and build points (rules 2 and 20)."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from simcli.games.chaotic.declarations.cards import TRIBES, belongs_to
from simcli.kernel.cards import Card
from simcli.kernel.fields import Problem

MOST_BUILD_POINTS = 20
MOST_COPIES = 2
_YES = ("1", "yes", "y", "true", "x", "loyal", "sim")
_NO = ("", "0", "no", "n", "false", "-", "none", "não")


# A limit that stands in a card's text, alone or after an ability.
PRINTED_LIMIT = re.compile(
    r"(?im)(?:^|(?<=[.,\])0-9]) )(?:(?:unique|legendary)\b[,.]? ?|loyal(?: ?[-–:] ?[\w'’ ]+)?\.?)+$"
    r"|(?:^|(?<=\.))[^.\n]* (?:may |can) ?not enter mixed armies\.?"
)


@lru_cache(maxsize=4096)
def _printed(text: str) -> str:
    return " ".join(PRINTED_LIMIT.findall(text.replace("\r", ""))).casefold()


def is_marked(card: Card, mark: str) -> bool:
    """Unique or Legendary, in its column or in its text."""
    return card.flag(mark) or mark in _printed(card.prose)


def copy_limit(card: Card) -> int:
    return 1 if is_marked(card, "unique") else MOST_COPIES


def shared_name(card: Card) -> tuple[str, str]:
    """Without the version after a comma, or the set that tells two printings apart."""
    name = card.name.removesuffix(f" ({card.text('set')})")
    return card.type, name.partition(",")[0].strip().casefold()


def loyalty(card: Card) -> list[str]:
    """The tribes and types, of which each of its deck's creatures must have one. Empty if it is not Loyal."""
    written = card.text("loyal").strip()
    if written.casefold() in _NO:
        printed = _printed(card.prose).replace("mixed armies", "loyal")
        if "loyal" not in printed:
            return []
        written = printed.rpartition("loyal")[2].strip(" -–:.") or "yes"
    if written.casefold() in _YES:
        tribe = card.text("tribe")
        return [tribe, "Minion"] if tribe == "M'arrillian" else [tribe] if tribe else []
    groups = re.split(r",|/|\bor\b", re.sub(r"(?i)^loyal\W*", "", written))
    return [group.strip() for group in groups if group.strip()]


def _fits(creature: Card, groups: list[str]) -> bool:
    if not groups:
        return True
    spellings = {one.casefold() for group in groups for one in (group, group.removesuffix("s"))}
    tribes = [tribe for tribe, others in TRIBES.items() if spellings.intersection(others)]
    return any(belongs_to(creature, group) for group in (*spellings, *tribes))


def admitted(supply: Iterable[Card], most: int, creatures: Sequence[Card], has_legend: bool) -> list[Card]:
    """The first cards of one type that break no limit but that on build points, beside these creatures."""
    chosen: list[Card] = []
    room: dict[tuple[str, str], int] = {}
    for card in supply:
        if len(chosen) == most:
            break
        name = shared_name(card)
        left = room.get(name, MOST_COPIES)
        if left <= (MOST_COPIES - copy_limit(card)) or (has_legend and is_marked(card, "legendary")):
            continue
        army = [*chosen, card] if card.type == "creature" else creatures
        if (groups := loyalty(card)) and not all(_fits(creature, groups) for creature in army):
            continue
        if card.type == "creature" and not all(_fits(card, loyalty(other)) for other in chosen):
            continue
        chosen.append(card)
        room[name] = 0 if is_marked(card, "unique") else left - 1
        has_legend |= is_marked(card, "legendary")
    return chosen


def problems(cards: Sequence[Card]) -> Iterator[Problem]:
    """`cards` has each copy. Spare creatures count too, since any of them may be fielded."""
    yield from _copy_problems(cards)
    points = sum(card.number("bp") for card in cards)
    if points > MOST_BUILD_POINTS:
        yield Problem(
            f"the attacks cost {points} build points, and the tournament limit is {MOST_BUILD_POINTS}: "
            f"swap in attacks that cost {points - MOST_BUILD_POINTS} less"
        )
    legends = [card.name for card in cards if is_marked(card, "legendary")]
    if len(legends) > 1:
        yield Problem(
            f"{len(legends)} cards are Legendary ({_names(legends)}), and the limit is 1", legends[1]
        )
    for card in {card.name: card for card in cards}.values():
        groups = loyalty(card)
        strangers = [
            one.name for one in cards if groups and one.type == "creature" and not _fits(one, groups)
        ]
        if strangers:
            message = f"'{card.name}' is Loyal to {' or '.join(groups)}, which shuts out {_names(strangers)}"
            yield Problem(message, card.name)


def _copy_problems(cards: Sequence[Card]) -> Iterator[Problem]:
    by_name: defaultdict[tuple[str, str], list[Card]] = defaultdict(list)
    for card in cards:
        by_name[shared_name(card)].append(card)
    for copies in by_name.values():
        names, most = [card.name for card in copies], min(map(copy_limit, copies))
        if len(copies) > most:
            versions = ", which are versions of one card" if len(set(names)) > 1 else ""
            message = f"{len(copies)} copies of {_names(names)}{versions}, and the limit is {most}"
            yield Problem(f"{message}: remove {len(copies) - most}", names[0])


def _names(names: list[str]) -> str:
    return " and ".join(f"'{name}'" for name in dict.fromkeys(names))
