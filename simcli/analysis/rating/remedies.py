"""What to do about a flagged card: its fair cost, as words and as a patch, or another number to try."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from simcli.analysis.rating.catalogue import Catalogue, with_field
from simcli.analysis.rating.prices import Prices
from simcli.analysis.rating.verdicts import Rating
from simcli.analysis.result import Finding
from simcli.analysis.tuning.notes import patch_file
from simcli.analysis.tuning.ordinary import movable_numbers, with_ordinary_numbers
from simcli.analysis.wording import percent
from simcli.inputs.scenario.paths import ability_numbers
from simcli.kernel.abilities import Ability, Argument, Phrase
from simcli.kernel.cards import Card
from simcli.kernel.fields import Field

MOST_ADVISED = 3
# The share of a card's worth that a stat must explain to be blamed before its text.
LEAST_EXPLAINED = 0.25
HEADING = "Fair costs from simcli rate. Each was measured with the other cards unchanged, so rate again."


class _Guess(NamedTuple):
    advice: str
    # A value for --set.
    change: str


def cost_advice(catalogue: Catalogue, rating: Rating) -> str:
    field, fair, now = catalogue.cost_field(rating.card), rating.fair, catalogue.cost(rating.card)
    if field and fair.cost is not None:
        return f"Its fair {field.name} is {fair.cost}" + ("." if now is None else f", not {now}.")
    if field and fair.hint[:1].isdigit():
        return f"Try {field.name} {fair.hint}, which come nearest to fair: {fair.reason.partition(': ')[2]}."
    return fair.reason and f"{fair.reason[0].upper()}{fair.reason[1:]}."


def fair_patch(catalogue: Catalogue, ratings: Sequence[Rating]) -> str:
    """Empty if no fair cost was confirmed."""
    old = catalogue.scenario
    mended = {
        each.card: catalogue.at_cost(each.card, each.fair.cost)
        for each in ratings
        if each.fair.cost is not None
    }
    return patch_file(old, replace(old, pool=old.pool | mended), [HEADING]) if mended else ""


def beyond_cost(catalogue: Catalogue, prices: Prices, worst: Sequence[Rating]) -> Iterator[Finding]:
    """For the worst cards that no cost mends, or that have none."""
    cards = [
        each
        for each in worst
        if each.is_flagged and (each.fair.is_beyond_cost or not catalogue.cost_field(each.card))
    ]
    for each in cards[:MOST_ADVISED]:
        card, worth = catalogue.scenario.pool[each.card], each.worth.value
        message = f"No cost mends {each.card}: {each.fair.reason or 'it has none'}. "
        guesses = chain(
            _odd_stats(catalogue, prices, card, worth),
            _ability_amounts(card, worth),
            _stat_steps(catalogue, prices, card, worth),
        )
        closer: tuple[str, ...] = ()
        if guess := next(guesses, None):
            message += f"{guess.advice} Once a deck holds the card, sweep and tune can search for the value."
            closer = ("rate", "--set", guess.change, "--only", each.card)
        else:
            message += "It has no stat or amount left to change, so it needs other text."
        yield Finding("info", "no_fair_cost", message, closer, 5)


def _odd_stats(catalogue: Catalogue, prices: Prices, card: Card, worth: float) -> Iterator[_Guess]:
    """Those whose distance from the usual explains much of the worth, by their measured prices."""
    usual = with_ordinary_numbers(catalogue.scenario, card)
    odd = []
    for field in _stats(catalogue, card):
        price, apart = prices.of(card.type, field.name), card.number(field.name) - usual.number(field.name)
        if price.low * price.high > 0 and (share := price.value * apart / worth) >= LEAST_EXPLAINED:
            odd.append((share, field, apart))
    for share, field, apart in sorted(odd, key=lambda each: -each[0]):
        steps = max(1, round(abs(apart) / max(share, 1) / field.step))
        value = card.number(field.name) - steps * field.step * (1 if apart > 0 else -1)
        if _may_have(catalogue, card, field, value):
            part = "all" if share > 1 else percent(share, 0)
            advice = (
                f"Its {field.name} is {card.number(field.name)} where {usual.number(field.name)} is usual. "
                f"By the prices that is {part} of its worth: try {value}."
            )
            yield _Guess(advice, f"cards.{card.name}.{field.name}={value}")


def _ability_amounts(card: Card, worth: float) -> Iterator[_Guess]:
    """The largest first. A cost or a condition is left alone, since less of it may be the stronger."""
    way, numbers = -1 if worth > 0 else 1, ability_numbers(card)
    for number in sorted(numbers, key=lambda each: -each.value):
        alike = sum((each.ability, each.value) == (number.ability, number.value) for each in numbers)
        if number.value + way > 0 and _amounts(card.abilities[number.ability]).count(number.value) >= alike:
            advice = f"Try another number in '{number.text}', as here, or the other way for a drawback."
            yield _Guess(advice, f"{number.path}={number.value + way * max(1, number.value // 2)}")


def _amounts(part: Argument) -> list[int]:
    """Of what an ability does or gives, without signs."""
    if isinstance(part, Ability):
        done = (
            [part.head] if part.is_keyword else [step.action for step in part.actions() if not step.is_cost]
        )
    elif isinstance(part, Phrase) and part.word in ("+", "*"):
        done = [part]
    else:
        return [abs(part)] if isinstance(part, int) else []
    return [amount for phrase in done for value in phrase.slots.values() for amount in _amounts(value)]


def _stat_steps(catalogue: Catalogue, prices: Prices, card: Card, worth: float) -> Iterator[_Guess]:
    """One step of each, those that surely matter most first."""

    def gain(field: Field) -> float:
        price = prices.of(card.type, field.name)
        return field.step * max(field.better * price.value - price.error, 0) if price.is_known else 0

    for field in sorted((field for field in _stats(catalogue, card) if field.better), key=gain, reverse=True):
        value = card.number(field.name) + (-1 if worth > 0 else 1) * field.better * field.step
        if _may_have(catalogue, card, field, value):
            yield _Guess(f"Try another {field.name}, as here.", f"cards.{card.name}.{field.name}={value}")


def _stats(catalogue: Catalogue, card: Card) -> list[Field]:
    kind, movable = catalogue.scenario.spec.card_type(card.type), movable_numbers(catalogue.scenario, card)
    return [field for field in kind.fields if field.name in movable and field.name != kind.cost]


def _may_have(catalogue: Catalogue, card: Card, field: Field, value: int) -> bool:
    return field.low <= value <= field.high and catalogue.is_valid(with_field(card, field.name, value))
