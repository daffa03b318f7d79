"""The numbers that a patch may change, and the values that each may take."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.patches import value_at
from simcli.inputs.scenario.paths import InputPath, ability_numbers, resolve
from simcli.kernel.cards import Card, Value
from simcli.kernel.fields import Field, RuleValue
from simcli.runs.planning import needed_cards, shared_cards

# A field may rise by this many steps whatever other cards have, and a number in an ability to this.
LEAST_ROOM = 3
MOST_STOPS = 40


@dataclass(frozen=True, eq=False)
class Knob:
    path: InputPath
    start: Value
    # The values that it may take instead.
    values: tuple[RuleValue, ...]
    step: int = 1
    # As `Field.better`.
    better: int = 0
    # How much of it each deck has, from 0 to 1.
    holders: Mapping[str, float] = field(default_factory=dict)
    # Whether the scenario's `tune:` section gives its range.
    named: bool = False

    @property
    def subject(self) -> str:
        """The card, deck or rule."""
        return f"{self.path.section}.{self.path.owner}"

    @property
    def card(self) -> str:
        """Empty for a rule or a count in a deck."""
        return self.path.owner if self.path.section == "cards" else ""

    def steps_to(self, value: RuleValue) -> float:
        if type(self.start) is int and type(value) is int:
            return abs(value - self.start) / self.step
        return float(value != self.start)

    def is_last(self, value: RuleValue) -> bool:
        """Whether it can be turned no further that way."""
        return any(values[-1:] == [value] for _, values in self.ways(self.start))

    def ways(self, now: Value) -> Iterator[tuple[int, list[RuleValue]]]:
        """The values below `now` (-1) and above it (+1), the nearest first. A choice (0) stands alone."""
        others = [value for value in self.values if value != now]
        numbers = sorted(value for value in others if type(value) is int)
        if type(now) is not int:
            yield from ((0, [value]) for value in others)
            return
        yield -1, [value for value in reversed(numbers) if value < now]
        yield 1, [value for value in numbers if value > now]
        yield from ((0, [value]) for value in others if type(value) is not int)


@dataclass(frozen=True)
class Patch:
    """In the order of the paths, so that equal patches compare equal."""

    edits: tuple[tuple[Knob, RuleValue], ...] = ()

    def value_of(self, knob: Knob) -> Value:
        return dict(self.edits).get(knob, knob.start)

    def with_edit(self, knob: Knob, value: RuleValue) -> Self:
        edits = [*self.without(knob).edits, *([(knob, value)] if value != knob.start else [])]
        return type(self)(tuple(sorted(edits, key=lambda edit: str(edit[0].path))))

    def without(self, knob: Knob) -> Self:
        return type(self)(tuple(edit for edit in self.edits if edit[0] is not knob))

    @property
    def size(self) -> tuple[int, int, float]:
        """Cards touched, edits and steps: the order in which a patch is kept small."""
        steps = sum(knob.steps_to(value) for knob, value in self.edits)
        return len({knob.subject for knob, _ in self.edits}), len(self.edits), steps

    @property
    def assignments(self) -> list[str]:
        return [f"{knob.path}={value}" for knob, value in self.edits]


def knobs_of(scenario: Scenario) -> list[Knob]:
    """The numbers of the cards in play, and all that has a range. A lock outranks a range."""
    holders = _holders(scenario)
    numbers = _numbers_in_pool(scenario)
    knobs = {
        str(knob.path): knob
        for name, card in scenario.pool.items()
        if name in holders
        for knob in _card_knobs(scenario, card, holders[name], numbers)
    }
    for text, values in scenario.tune.ranges.items():
        path = resolve(Draft.of(scenario), text)
        if path.section == "cards":
            held = holders.get(path.owner, {})
        else:
            held = dict.fromkeys([path.owner] if path.section == "decks" else scenario.decks, 1.0)
        step, better = (knobs[text].step, knobs[text].better) if text in knobs else (_spacing(values), 0)
        knobs[text] = Knob(path, value_at(scenario, text), values, step, better, held, named=True)
    locked = {f"cards.{name}" for name in scenario.tune.lock}
    return [
        knob
        for knob in knobs.values()
        if knob.holders and knob.subject not in locked and set(knob.values) - {knob.start}
    ]


def _holders(scenario: Scenario) -> dict[str, dict[str, float]]:
    """For each card that can appear, each deck's copies as a share of the most that any deck has."""
    copies: dict[str, dict[str, int]] = {}
    for name, deck in scenario.decks.items():
        held = scenario.copies_in_play(deck)
        for card in needed_cards(scenario, [*held, *shared_cards(scenario)]):
            copies.setdefault(card, {})[name] = max(1, held.count(card))
    return {card: {deck: n / max(own.values()) for deck, n in own.items()} for card, own in copies.items()}


def _numbers_in_pool(scenario: Scenario) -> dict[tuple[str, str], set[int]]:
    """By card type and field."""
    numbers: dict[tuple[str, str], set[int]] = defaultdict(set)
    for card in scenario.pool.values():
        for name, value in card.fields.items():
            if type(value) is int:
                numbers[card.type, name].add(value)
    return numbers


def _card_knobs(
    scenario: Scenario, card: Card, holders: Mapping[str, float], numbers: Mapping[tuple[str, str], set[int]]
) -> Iterator[Knob]:
    for column in scenario.spec.card_type(card.type).fields:
        now = card.fields.get(column.name)
        if column.step and type(now) is int:
            values = _stops(now, *_bounds(column, now, numbers[card.type, column.name]), column.step)
            path = InputPath("cards", card.name, column.name)
            yield Knob(path, now, values, column.step, column.better, holders)
    for index, number in enumerate(ability_numbers(card), 1):
        # An ability may shrink, but not to nothing.
        values = _stops(number.value, 1, max(2 * number.value, LEAST_ROOM), 1)
        yield Knob(InputPath("cards", card.name, "abilities", index), number.value, values, holders=holders)


def _bounds(column: Field, now: int, peers: set[int]) -> tuple[int, int]:
    """What cards of the type have, and at least from half of the card's own to a few steps more."""
    low = min(*peers, max(column.step, now // 2))
    high = max(*peers, now + LEAST_ROOM * column.step)
    return max(low, column.low), min(high, column.high)


def _stops(now: int, low: int, high: int, step: int) -> tuple[int, ...]:
    """Whole steps from `now`. A long way is thinned in its middle, where a step matters least."""
    stops: set[int] = set()
    for sign, reach in ((-1, (now - low) // step), (1, (high - now) // step)):
        counts = set(range(1, min(reach, MOST_STOPS) + 1))
        if reach > MOST_STOPS:
            spread = {round(count) for count in np.geomspace(1, reach, MOST_STOPS).tolist()}
            counts = spread | {reach + 1 - count for count in spread}
        stops.update(now + sign * count * step for count in counts)
    return tuple(sorted(stops))


def _spacing(values: Sequence[RuleValue]) -> int:
    numbers = sorted(value for value in values if type(value) is int)
    return int(np.diff(numbers).min()) if len(numbers) > 1 else 1
