"""What to do about a flagged card: its fair cost, as words and as a patch, or another number to try."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.verdicts import Rating
from simcli.analysis.result import Finding
from simcli.analysis.tuning.notes import patch_file
from simcli.inputs.scenario.paths import ability_numbers

MOST_ADVISED = 3
HEADING = "Fair costs from simcli rate. Each was measured with the other cards unchanged, so rate again."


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


def beyond_cost(catalogue: Catalogue, worst: Sequence[Rating]) -> Iterator[Finding]:
    """For the worst cards that no cost mends, or that have none."""
    cards = [
        each
        for each in worst
        if each.is_flagged and (each.fair.is_beyond_cost or not catalogue.cost_field(each.card))
    ]
    for each in cards[:MOST_ADVISED]:
        why = each.fair.reason or "it has none"
        message = f"No cost mends {each.card}: {why}. "
        closer: tuple[str, ...] = ()
        if trial := _other_number(catalogue, each):
            message += (
                f"Try another {trial[0]}, as in this guess. Once a deck holds the card, sweep and tune can "
                "search for the value."
            )
            closer = ("rate", "--set", trial[1], "--only", each.card)
        else:
            message += "It has no other number to change, so it needs other text."
        yield Finding("info", "no_fair_cost", message, closer, 5)


def _other_number(catalogue: Catalogue, rating: Rating) -> tuple[str, str] | None:
    """Its name, and a value for --set: the largest number of its abilities, or else a step of a stat."""
    card, way = catalogue.scenario.pool[rating.card], -1 if rating.worth.value > 0 else 1
    if numbers := [number for number in ability_numbers(card) if number.value + way > 0]:
        number = max(numbers, key=lambda each: each.value)
        return f"number in '{number.text}'", f"{number.path}={number.value + way * max(1, number.value // 2)}"
    kind = catalogue.scenario.spec.card_type(card.type)
    stats = (field for field in kind.fields if field.step and field.name != kind.cost)
    for field in sorted(stats, key=lambda field: not field.better):
        if isinstance(now := card.fields.get(field.name), int):
            value = now + way * (field.better or 1) * field.step
            changed = replace(card, fields=card.fields | {field.name: value})
            if field.low <= value <= field.high and catalogue.is_valid(changed):
                return field.name, f"cards.{card.name}.{field.name}={value}"
    return None
