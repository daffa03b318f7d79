"""Queues the abilities that something sets off. `it` is what the event concerned."""

from __future__ import annotations

from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.kernel.core.scripts import Frame


def fire_card(
    state: Position, card: Definition, trigger: int, seat: int, holder: int, agent: int, it: int
) -> None:
    for script in card.triggered:
        if script.trigger == trigger:
            frame = Frame(script, seat, holder, it, agent)
            if script.watches is None or script.watches.matches(state, frame, it):
                state.queue.append(frame)


def fire(state: Position, unit: Unit, trigger: int, it: int) -> None:
    """For something that a unit did: its abilities, and those of the cards on it."""
    if not unit.triggers & trigger:
        return
    fire_card(state, unit.card, trigger, unit.seat, unit.uid, unit.commander, it)
    for seat in (state.priority, 1 - state.priority):
        for attachment in state.sides[seat].attached:
            if attachment.bearer == unit.uid:
                fire_card(state, attachment.card, trigger, seat, unit.uid, attachment.caster, it)


def fire_side(state: Position, side: Side, trigger: int, it: int) -> None:
    """All of a player's cards, the oldest unit first."""
    if not side.triggers & trigger:
        return
    for unit in side.field:
        if unit.card.triggers & trigger:
            fire_card(state, unit.card, trigger, side.seat, unit.uid, unit.commander, it)
    for attachment in side.attached:
        fire_card(state, attachment.card, trigger, side.seat, attachment.holder, attachment.caster, it)


def fire_both(state: Position, trigger: int, it: int) -> None:
    """The priority player's first (rule 14)."""
    fire_side(state, state.sides[state.priority], trigger, it)
    fire_side(state, state.sides[1 - state.priority], trigger, it)
