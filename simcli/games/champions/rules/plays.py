"""Paying for cards and abilities, and what comes before and after an ability's steps."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.moves import NO_UNIT, is_power, position_of, unit_of
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import events, field, legal
from simcli.kernel.core.scripts import Frame

if TYPE_CHECKING:
    from mypy_extensions import i64

# More servants than a turn allows: any other play ends the recruiting (rule 15).
RECRUITING_OVER: Final = 1 << 28


def play(state: Position, side: Side, action: i64) -> None:
    unit = side.unit(unit_of(action))
    champion = side.unit(unit.commander)
    if is_power(action):
        power = unit.powers[position_of(action)]
        champion.ap -= legal.power_price(power, champion)
        unit.tapped |= power.taps
        state.current = legal.frame_for(state, power, unit, position_of(action))
        events.fire_both(state, terms.ON_ABILITY_BY, unit.uid)
        return
    card = state.cards[side.hand[position_of(action)]]
    discount = card.command_cost - legal.upkeep(state, card, champion) if card.kind == terms.SERVANT else 0
    champion.ap -= legal.price(state, card, champion)
    side.hand.pop(position_of(action))
    if state.recorder is not None:
        state.recorder.played(side.seat, card.id)
    if card.kind == terms.SERVANT:
        state.count += 1
        _take_toll(
            state, card, field.enter(state, side, card, champion, terms.RECRUITED, discount).uid, champion
        )
        return
    state.count = RECRUITING_OVER
    if state.meter is not None:
        state.meter.played(side.seat, card.id)
    if card.cast is not None:
        side.magic_cast += 1
        side.spells_cast += int(card.kind == terms.SPELL)
        state.current = legal.frame_for(state, card.cast, unit, 0)
        return
    state.outfitted = champion.uid
    side.items_equipped += 1
    _take_toll(state, card, field.equip(state, side, card, unit).source, champion)


def _take_toll(state: Position, card: Definition, source: i64, champion: Unit) -> None:
    if card.toll is not None:
        state.current = Frame(card.toll, champion.seat, source, NO_UNIT, champion.uid)


def admit(state: Position, frame: Frame) -> bool:
    if state.is_hidden and frame.seat != state.actor:
        # Rule 17: its owner may not learn of it yet, so it waits with the side that set it off.
        _charge(state.sides[state.actor], frame)
        return False
    script = frame.script
    return len(frame.choices) > 0 or script.trigger == terms.CAST or script.is_ready(state, frame)


def commit(state: Position, frame: Frame) -> bool:
    """Rule 17."""
    script = frame.script
    assert isinstance(script, Deed)
    if state.is_hidden and (state.phase == terms.CHARGE or script.crosses):
        _charge(state.sides[frame.seat], frame)
        return False
    return True


def _charge(side: Side, frame: Frame) -> None:
    side.charges = [*side.charges, frame]


def conclude(state: Position, frame: Frame) -> None:
    card, side = state.cards[frame.script.card], state.sides[frame.seat]
    if not frame.happened and state.log is not None:
        state.note(frame.seat, "effect", f"{card.name} does nothing: its target, price or condition is gone")
    if frame.script.trigger == terms.CAST:
        if card.kind == terms.SPELL or not frame.happened:
            field.to_abyss(side, card.id)
        events.fire_side(state, side, terms.ON_MAGIC, frame.agent)
        events.fire_side(state, state.sides[1 - side.seat], terms.ON_ENEMY_MAGIC, frame.agent)
        events.fire_both(state, terms.ON_CAST_BY, frame.agent, card.kind)
        field.settle(state)
