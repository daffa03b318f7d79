"""Queues the abilities that something sets off. `it` is what the event concerned, and `amount` how much."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.keywords import SILENCED
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Unit
from simcli.kernel.core.scripts import Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def _fire_card(
    state: Position, card: Definition, trigger: i64, seat: i64, source: i64, agent: i64, it: i64, amount: i64
) -> None:
    for script in card.triggered:
        if script.trigger == trigger:
            frame = Frame(script, seat, source, it, agent)
            frame.amount = amount
            # Two triggers have no amount, and get the attack's target or the kind of magic for one.
            watched = amount if trigger == terms.ON_ATTACK_AGAINST else it
            if trigger == terms.ON_CAST_BY and not script.kinds & amount:
                continue
            if script.watches is None or script.watches.matches(state, frame, watched):
                state.queue.append(frame)


def is_for_the_open(state: Position, frame: Frame) -> bool:
    """Whether it would reach out of the actor's hidden round (rule 17)."""
    script = frame.script
    assert isinstance(script, Deed)
    return frame.seat != state.actor or script.crosses


def fire_own(state: Position, unit: Unit, trigger: i64, it: i64 = NO_UNIT, amount: i64 = 0) -> None:
    if unit.card.triggers & trigger and not unit.keywords & SILENCED:
        _fire_card(state, unit.card, trigger, unit.seat, unit.uid, unit.commander, it, amount)


def fire_attachment(
    state: Position, seat: i64, one: Attachment, trigger: i64, it: i64 = NO_UNIT, amount: i64 = 0
) -> None:
    _fire_card(state, one.card, trigger, seat, one.source, one.caster, it, amount)


def fire(state: Position, unit: Unit, trigger: i64, it: i64, amount: i64 = 0) -> None:
    """For something that concerns one unit: its abilities, and those of the cards on it."""
    if not unit.triggers & trigger:
        return
    fire_own(state, unit, trigger, it, amount)
    for side in state.in_order():
        for attachment in side.attached:
            if attachment.bearer == unit.uid:
                fire_attachment(state, side.seat, attachment, trigger, it, amount)


def fire_side(state: Position, side: Side, trigger: i64, it: i64, amount: i64 = 0) -> None:
    """All of a player's cards, the oldest unit first."""
    if side.triggers & trigger:
        for unit in side.field:
            fire_own(state, unit, trigger, it, amount)
        for attachment in side.attached:
            fire_attachment(state, side.seat, attachment, trigger, it, amount)


def fire_both(state: Position, trigger: i64, it: i64, amount: i64 = 0) -> None:
    """The priority player's first (rule 14)."""
    if state.rules.triggers & trigger:
        fire_side(state, state.sides[state.priority], trigger, it, amount)
        fire_side(state, state.sides[1 - state.priority], trigger, it, amount)


def fire_damage(state: Position, dealer: Unit, victim: Unit, amount: i64) -> None:
    fire(state, victim, terms.ON_DAMAGED, dealer.uid, amount)
    fire_both(state, terms.ON_DAMAGE_TO, victim.uid, amount)
