"""A card with lasting changes is played as another definition, so that unchanged cards pay nothing."""

from __future__ import annotations

from simcli.games.apocalith.declarations.cards import LARGEST_CHARGE
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.kernel.core.expressions import Constant


def varied(printed: Definition, stats: dict[int, int]) -> Definition:
    """`stats` has the sum of the changes to each, where that is not 0."""
    if not stats:
        return printed
    key = tuple(sorted(stats.items()))
    if key not in printed.variants:
        printed.variants[key] = _make(printed, stats)
    return printed.variants[key]


def _make(printed: Definition, stats: dict[int, int]) -> Definition:
    card = Definition(printed.id, printed.card)
    card.row = printed.row
    card.max_charge = _moved(printed.max_charge, stats.get(terms.MAX_CHARGE, 0), 1)
    card.recharge = _moved(printed.recharge, stats.get(terms.RECHARGE_RATE, 0), 0)
    card.power = _moved(printed.power, stats.get(terms.POWER, 0), 0)
    card.cost = min(printed.cost, card.max_charge)
    is_silent = terms.SILENCED in stats
    card.enables_transformation = printed.enables_transformation and not is_silent
    frozen = (terms.NO_ATTACK, terms.NO_INTERCEPT, terms.NO_ACTIVATION) if terms.FROZEN in stats else ()
    for head in range(terms.HEADS):
        change = 1 if head in frozen else stats.get(head, 0)
        is_number = head in (terms.ARMOUR, terms.STRENGTH)
        if not is_silent and (change >= 0 or is_number):
            for power in printed.powers[head]:
                card.add(power)
        if change > 0 or (change and is_number):
            granted = Power(card.id, head, "a granted keyword", 0, False, False)
            granted.is_always_ready = True
            granted.amount = Constant(change)
            card.add(granted)
    return card


def _moved(number: int, change: int, least: int) -> int:
    return max(least, min(number + change, LARGEST_CHARGE))
