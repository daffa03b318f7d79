"""Queues the abilities that something sets off. `it` is what the event concerned, and `amount` how much."""

from __future__ import annotations

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.keywords import SILENCED
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Unit
from simcli.kernel.core.scripts import Frame


def _fire_card(
    state: Position, card: Definition, trigger: int, seat: int, source: int, agent: int, it: int, amount: int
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


def fire_own(state: Position, unit: Unit, trigger: int, it: int = NO_UNIT, amount: int = 0) -> None:
    if unit.card.triggers & trigger and not unit.keywords & SILENCED:
        _fire_card(state, unit.card, trigger, unit.seat, unit.uid, unit.commander, it, amount)


def fire_attachment(
    state: Position, seat: int, one: Attachment, trigger: int, it: int = NO_UNIT, amount: int = 0
) -> None:
    _fire_card(state, one.card, trigger, seat, one.source, one.caster, it, amount)


def fire(state: Position, unit: Unit, trigger: int, it: int, amount: int = 0) -> None:
    """For something that concerns one unit: its abilities, and those of the cards on it."""
    if not unit.triggers & trigger:
        return
    fire_own(state, unit, trigger, it, amount)
    for seat in (state.priority, 1 - state.priority):
        for attachment in state.sides[seat].attached:
            if attachment.bearer == unit.uid:
                fire_attachment(state, seat, attachment, trigger, it, amount)


def fire_side(state: Position, side: Side, trigger: int, it: int, amount: int = 0) -> None:
    """All of a player's cards, the oldest unit first."""
    if side.triggers & trigger:
        for unit in side.field:
            fire_own(state, unit, trigger, it, amount)
        for attachment in side.attached:
            fire_attachment(state, side.seat, attachment, trigger, it, amount)


def fire_both(state: Position, trigger: int, it: int, amount: int = 0) -> None:
    """The priority player's first (rule 14)."""
    if state.rules.triggers & trigger:
        fire_side(state, state.sides[state.priority], trigger, it, amount)
        fire_side(state, state.sides[1 - state.priority], trigger, it, amount)


def fire_damage(state: Position, dealer: Unit, victim: Unit, amount: int) -> None:
    fire(state, victim, terms.ON_DAMAGED, dealer.uid, amount)
    fire_both(state, terms.ON_DAMAGE_TO, victim.uid, amount)
