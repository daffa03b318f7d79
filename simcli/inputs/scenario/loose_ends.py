"""Abilities that are well formed, and can never find anything or disagree with their printed text."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Mapping
from itertools import islice

from simcli.inputs.errors import Fault, quoted, suggestion
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.paths import ability_numbers
from simcli.kernel.cards import Card

_MOST = 25
SPELT_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# "One" is left out, since "choose one" and "this one" count nothing.
_PRINTED_NUMBER = re.compile(rf"[0-9]{{1,9}}|\b(?:{'|'.join(SPELT_NUMBERS[2:])})\b")


def loose_ends(scenario: Scenario, names: Container[str], places: Mapping[str, str]) -> list[Fault]:
    """These cards' selectors that ask for a tag, faction or name that no card of the pool has."""
    if scenario.spec.checks_selectors:
        return []
    cards = scenario.pool.values()
    known = {
        "tag": {tag.casefold(): tag for card in cards for tag in card.values("tags")},
        "faction": {card.text("faction").casefold(): card.text("faction") for card in cards},
        "name": {name.casefold(): name for name in (*scenario.pool, *scenario.left_out)},
    }
    unmatched = (
        (card.name, kind, wanted)
        for card in cards
        if card.name in names
        for ability in card.written_abilities
        for selector in ability.selectors()
        for kind in known
        if (wanted := getattr(selector, kind)) and wanted.casefold() not in known[kind]
    )
    return [
        Fault(
            f"{quoted(name)} asks for the {kind} {quoted(wanted)}, which no card has. "
            f"{suggestion(wanted, filter(None, known[kind].values()))}".rstrip(),
            places.get(name, ""),
            "matches_nothing",
        )
        for name, kind, wanted in islice(unmatched, _MOST)
    ]


def misprints(scenario: Scenario, places: Mapping[str, str]) -> list[Fault]:
    """Cards whose printed text and abilities hold different numbers: one of the two is out of date."""
    found = (
        Fault(
            f"{quoted(card.name)}: {difference}. The abilities are what is played",
            places.get(card.name, ""),
            "text_differs",
        )
        for card in scenario.pool.values()
        if card.prose and card.written_abilities and not scenario.is_unmodelled(card)
        for difference in _differences(card, scenario)
    )
    return list(islice(found, _MOST))


def _differences(card: Card, scenario: Scenario) -> Iterator[str]:
    """A 1 goes without saying, and text may repeat the numbers of the card, or of those that it names."""
    named = [card, *(scenario.pool[name] for name in scenario.spec.cards_named_by(card))]
    words = _PRINTED_NUMBER.findall(card.prose.casefold().replace("twice", "two"))
    printed = {SPELT_NUMBERS.index(word) if word in SPELT_NUMBERS else int(word) for word in words}
    played = {number.value for number in ability_numbers(card)}
    played |= {2 for ability in card.abilities if "twice" in ability.text.casefold()}
    stats = {value for one in named for value in one.fields.values() if type(value) is int}
    stats |= {int(digits) for one in named for digits in re.findall("[0-9]{1,9}", one.name)}
    if printed and (printed - played - stats - {0, 1} or played - printed - {0, 1}):
        text, abilities = (
            ", ".join(map(str, sorted(numbers))) or "no number" for numbers in (printed, played)
        )
        yield f"its text has {text}, and its abilities have {abilities}"
