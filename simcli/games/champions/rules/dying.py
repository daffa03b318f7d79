"""`on dying`: the abilities that can keep a unit from the Abyss."""

from __future__ import annotations

from simcli.games.champions.model import terms
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import events, narration
from simcli.kernel.core.arena import LONGEST_CHAIN
from simcli.kernel.outcomes import EFFECT_LOOP, UNFINISHED


def reprieve(state: Position, sides: list[Side]) -> bool:
    """Gives each unit that is about to die its one chance. True if any had not yet had it."""
    if not state.rules.triggers & (terms.ON_DYING | terms.ON_DYING_OF):
        return False
    falling = [unit for side in sides for unit in side.field if _is_falling(unit) and not unit.is_doomed]
    state.is_reprieving = True
    for unit in falling:
        if _is_falling(unit):
            _try_to_save(state, unit)
    state.is_reprieving = False
    return len(falling) > 0


def count_round(state: Position, rounds: int) -> None:
    """Cards can save and kill each other without end."""
    if rounds > LONGEST_CHAIN:
        state.finish(UNFINISHED, EFFECT_LOOP)


def _is_falling(unit: Unit) -> bool:
    return unit.alive and unit.damage >= unit.health


def _try_to_save(state: Position, unit: Unit) -> None:
    """Meanwhile it has exactly no health left, so that healing it by 1 leaves it 1."""
    waiting, state.queue = state.queue, []
    events.fire(state, unit, terms.ON_DYING, unit.killer)
    events.fire_both(state, terms.ON_DYING_OF, unit.uid)
    frames, state.queue = state.queue, waiting
    damage, unit.damage = unit.damage, max(0, unit.health)
    for frame in frames:
        if _is_falling(unit) and not (state.is_hidden and events.is_for_the_open(state, frame)):
            state.run_at_once(frame)
    if _is_falling(unit):
        unit.damage, unit.is_doomed = max(damage, unit.damage), True
    elif unit.alive:
        unit.is_sacrificed = False
        if state.log is not None:
            state.note(unit.seat, "effect", f"{narration.label(unit)} is saved")
