"""What becomes of damage: bonuses, doubling and armour; a Bodyguard; then Shielded, blows and points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.keywords import ALTERED, SHIELDED
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.terms import BLOWS_PREVENTED, POINTS_PREVENTED, POINTS_SHIELDED
from simcli.games.champions.model.units import Boost, Unit
from simcli.games.champions.rules.narration import label

if TYPE_CHECKING:
    from mypy_extensions import i64


def altered(amount: i64, means: i64, dealer: Unit, victim: Unit, is_magic: bool) -> i64:
    """`means` is COMBAT or the card whose ability deals it. To its victim, magic comes from no unit."""
    source = None if is_magic else dealer
    if amount <= 0 or victim.has(keywords.IMMUNE, means, source):
        return 0
    amount += dealer.toward(terms.DAMAGE_DEALT, means, victim)
    if dealer.has(keywords.MIGHTY, means, victim):
        amount *= 2
    if victim.has(keywords.FRAIL, means, source):
        amount *= 2
    armour = victim.toward(terms.ARMOUR, means, source)
    if means == terms.COMBAT and dealer.keywords & keywords.SUNDERING:
        armour = min(armour, 0)
    return max(0, amount - armour) if amount > 0 else 0


def stand_in(state: Position, victim: Unit) -> Unit:
    """The unit that takes the damage meant for this one."""
    if state.rules.is_intricate and victim.is_champion:
        for unit in state.sides[victim.seat].field:
            if unit.keywords & keywords.BODYGUARD and unit.commander == victim.uid and unit is not victim:
                return unit
    return victim


def passed_on(state: Position, amount: i64, victim: Unit, taker: Unit) -> i64:
    if amount and state.log is not None:
        state.note(taker.seat, "damage", f"{label(taker)} takes the damage meant for {label(victim)}")
    return 0 if taker.keywords & (keywords.INDESTRUCTIBLE | keywords.IMMUNE) else amount


def has_shield(unit: Unit) -> bool:
    return unit.keywords & SHIELDED != 0 and not unit.is_shield_spent


def shielding(unit: Unit) -> i64:
    """What is left of the points that it is spared each turn."""
    return max(0, unit.extra(POINTS_SHIELDED) - unit.shielded)


def unprevented(unit: Unit, amount: i64) -> i64:
    if has_shield(unit) or unit.extra(BLOWS_PREVENTED) > 0:
        return 0
    return max(0, amount - shielding(unit) - unit.extra(POINTS_PREVENTED))


def absorb(state: Position, unit: Unit, amount: i64) -> i64:
    """Uses up what prevents this damage, and returns the rest."""
    if amount == 0 or not unit.keywords & (SHIELDED | ALTERED):
        return amount
    rest = unprevented(unit, amount)
    if has_shield(unit):
        unit.is_shield_spent = True
    elif unit.extra(BLOWS_PREVENTED) > 0:
        _use_up(unit, BLOWS_PREVENTED, 1)
    elif rest < amount:
        shielded = min(amount, shielding(unit))
        unit.shielded += shielded
        _use_up(unit, POINTS_PREVENTED, amount - rest - shielded)
    if rest < amount:
        state.sides[unit.seat].is_stale = True
        if state.log is not None:
            state.note(unit.seat, "damage", f"{amount - rest} damage to {label(unit)} is prevented")
    return rest


def _use_up(unit: Unit, stat: i64, amount: i64) -> None:
    """What would end soonest goes first."""
    unit.change(stat, -amount)
    kept: list[Boost] = []
    for boost in sorted(unit.boosts, key=lambda boost: boost.last_turn):
        used = min(amount, boost.amount) if boost.stat == stat else 0
        amount -= used
        if used != boost.amount or boost.stat != stat:
            kept.append(Boost(boost.stat, boost.amount - used, boost.last_turn, boost.scope))
    unit.boosts = kept
