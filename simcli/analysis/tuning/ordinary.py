"""A card's numbers beside those of the rest of the pool."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median_low

from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import AbilityNumber, ability_numbers, apply_changes
from simcli.kernel.cards import Card

# Mean deviations from the median.
ODD = 2.5


def movable_numbers(scenario: Scenario, card: Card) -> dict[str, int]:
    """The fields that `tune` may move."""
    columns = scenario.spec.card_type(card.type).fields
    return {c.name: value for c in columns if c.step and type(value := card.fields.get(c.name)) is int}


def with_ordinary_numbers(scenario: Scenario, card: Card) -> Card:
    """Each is the median of the pool's cards of its type."""
    middles = {
        name: median_low(_of_its_type(scenario, card, name)) for name in movable_numbers(scenario, card)
    }
    return replace(card, fields=card.fields | middles)


def oddness(scenario: Scenario, card: Card) -> float:
    """How far the card's oddest number is from others like it, in their mean deviations."""
    return max((_distance(value, alike) for _, value, alike in _comparisons(scenario, card)), default=0.0)


def without_odd_numbers(scenario: Scenario, card: Card) -> Card:
    """Each number that is far from others like it becomes their median. If that is illegal, none does."""
    changes = [
        f"{path}={median_low(alike)}"
        for path, value, alike in _comparisons(scenario, card)
        if _distance(value, alike) >= ODD
    ]
    try:
        return apply_changes(scenario, changes).pool[card.name] if changes else card
    except InputError:
        return card


def _comparisons(scenario: Scenario, card: Card) -> Iterator[tuple[str, int, list[int]]]:
    """Each number's path and value, and those like it: in its field, or in abilities after the same word."""
    for name, value in movable_numbers(scenario, card).items():
        yield f"cards.{card.name}.{name}", value, _of_its_type(scenario, card, name)
    for number in ability_numbers(card):
        in_pool = (each for other in scenario.pool.values() for each in ability_numbers(other))
        alike = [each.value for each in in_pool if _word_before(each) == _word_before(number)]
        yield number.path, number.value, alike or [number.value]


def _of_its_type(scenario: Scenario, card: Card, name: str) -> list[int]:
    kin = [other for other in scenario.pool.values() if other.type == card.type and other.name != card.name]
    return [value for other in (card, *kin) if type(value := other.fields.get(name)) is int]


def _word_before(number: AbilityNumber) -> list[str]:
    return number.text[: number.start].split()[-1:]


def _distance(value: int, alike: Sequence[int]) -> float:
    middle = median_low(alike)
    return abs(value - middle) / max(1.0, fmean(abs(other - middle) for other in alike))
