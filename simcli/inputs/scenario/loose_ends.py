"""Abilities that are well formed and can never find anything, which usually means a misspelling."""

from __future__ import annotations

from collections.abc import Container, Iterator, Mapping
from itertools import islice

from simcli.inputs.errors import Fault, quoted, suggestion
from simcli.inputs.scenario import Scenario
from simcli.kernel.abilities import Ability, Selector

_MOST = 25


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
        for ability in card.abilities
        for selector in _selectors(ability)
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


def _selectors(ability: Ability) -> Iterator[Selector]:
    for phrase in (ability.head, ability.condition, *(step.action for step in ability.steps)):
        if phrase is not None:
            yield from (value for value in phrase.arguments() if isinstance(value, Selector))
