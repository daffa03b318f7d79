"""The order of a game: what each phase asks, what an answer does, and which phase comes next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model import terms
from simcli.games.champions.model.keywords import BORROWED, FROZEN, SAPPED
from simcli.games.champions.model.moves import NO_UNIT, PASS, card_of
from simcli.games.champions.model.position import EMPTY, Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import (
    combat,
    draft,
    events,
    field,
    hidden,
    legal,
    narration,
    passives,
    plays,
    recording,
)
from simcli.kernel.core import timing
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED
from simcli.kernel.state import NOBODY

if TYPE_CHECKING:
    from mypy_extensions import i64


def advance(state: Position) -> None:
    """Runs on to the next decision, and lists its options. At a decision it only lists them again."""
    while state.winner == RUNNING:
        if state.current is not None or state.queue:
            if state.resolve():
                state.options = state.answers
                return
        elif _step(state, state.sides[state.actor]):
            state.seat = state.actor
            return


def _step(state: Position, side: Side) -> bool:
    """True if the actor has something to decide; otherwise it has moved the game on."""
    phase = state.phase
    if phase == terms.ATTACK or phase == terms.DEFENCE:
        if combat.offer_targets(state, side) if phase == terms.ATTACK else combat.offer_blockers(state, side):
            return True
        _end_orders(state)
    elif terms.PLAYS_IN[phase]:
        if legal.offer_plays(state, side):
            return True
        _pass(state)
    else:
        return _step_of_set_up(state, side) if phase <= terms.MULLIGAN else _step_of_turn(state, side)
    return False


def apply(state: Position, action: i64) -> None:
    if state.phase == terms.ATTACK:
        combat.order_attack(state, action)
    elif state.phase == terms.DEFENCE:
        combat.order_block(state, action)
    elif action == PASS and state.asking is None and terms.PLAYS_IN[state.phase]:
        _pass(state)
    else:
        if state.log is not None:
            narration.tell_play(state, action)
        if state.asking is not None:
            state.answer(action)
        elif terms.PLAYS_IN[state.phase]:
            _play(state, state.sides[state.actor], action)
        else:
            _apply_other(state, state.sides[state.actor], action)
    advance(state)


def _play(state: Position, side: Side, action: i64) -> None:
    if state.is_hidden and state.dawn is None:
        state.dawn = side.clone()
    plays.play(state, side, action)
    field.settle(state)  # passives may read the tap or the payment
    if not state.is_hidden:
        state.count = 0
        state.actor = 1 - state.actor


def _apply_other(state: Position, side: Side, action: i64) -> None:
    phase = state.phase
    if phase == terms.BAN:
        draft.ban(state, card_of(action))
        state.actor = 1 - state.actor
    elif phase == terms.PICK:
        draft.pick(state, side, card_of(action))
        state.actor = 1 - state.actor
    elif phase == terms.MULLIGAN and action == PASS:
        _end_mulligan(state, side)
    elif phase == terms.MULLIGAN:
        draft.shuffle_back(state, side, card_of(action))
    elif phase == terms.DISCARD:
        side.hand.remove(card_of(action))
        field.to_abyss(side, card_of(action))
        field.settle(state)
    elif phase == terms.PURSUER:
        _end_pursuit(state, [state.unit(action)], state.quarry)
    elif action != PASS and state.rules.one_pursuer:
        state.quarry = action
        state.phase = terms.PURSUER
    else:
        _end_pursuit(state, combat.pursuers(side, state.unit(action)), action)


def _open(state: Position, phase: i64) -> None:
    """Every step that both players take starts with the priority player (rule 14)."""
    state.phase = phase
    state.actor = state.priority
    state.count = 0
    state.other_has_gone = False


def _pass(state: Position) -> None:
    if state.phase == terms.PREPARATION:
        state.phase = terms.CHARGE
    elif state.phase == terms.CHARGE:
        hidden.end_rounds(state)
    elif state.count == 0:  # rule 18: a window closes on two passes in a row
        state.count = 1
        state.actor = 1 - state.actor
    else:
        _open(state, state.phase + 1)
        _begin_orders(state)


def _begin_orders(state: Position) -> None:
    if state.phase == terms.ATTACK:
        combat.begin_attacks(state, state.sides[state.actor])
    elif state.phase == terms.DEFENCE:
        combat.begin_blocks(state, state.sides[state.actor])


def _end_orders(state: Position) -> None:
    """Both commit before either is shown (rules 20 and 21)."""
    if not state.other_has_gone:
        state.sealed = state.orders
        state.other_has_gone = True
        state.actor = 1 - state.actor
        _begin_orders(state)
        return
    orders = state.orders + state.sealed if state.actor == state.priority else state.sealed + state.orders
    state.orders = state.sealed = EMPTY
    if state.phase == terms.ATTACK:
        combat.show_attacks(state, orders)
    else:
        combat.show_blocks(state, orders)
    _open(state, state.phase + 1)
    field.settle(state)


def _step_of_set_up(state: Position, side: Side) -> bool:
    if state.phase == terms.BAN:
        state.options = legal.bans(state)
        if state.options:
            return True
        _open(state, terms.PICK)
    elif state.phase == terms.PICK:
        state.options = legal.picks(state, side)
        if state.options:
            return True
        state.actor = 1 - state.actor
        if not legal.picks(state, state.sides[state.actor]):
            draft.deal(state, state.sides[state.first])
            draft.deal(state, state.sides[1 - state.first])
            _open(state, terms.MULLIGAN)
    elif side.hand and state.count < state.rules.mulligan:
        state.options = [PASS, *legal.cards_in_hand(side)]
        return True
    else:
        _end_mulligan(state, side)
    return False


def _end_mulligan(state: Position, side: Side) -> None:
    draft.end_mulligan(state, side)
    if state.actor == state.priority:
        state.actor = 1 - state.actor
    else:
        _begin_turn(state)


def _step_of_turn(state: Position, side: Side) -> bool:
    phase = state.phase
    if phase == terms.TURN_START:
        hidden.begin(state)
    elif phase == terms.UNVEILING and state.unveiled:
        state.queue.append(state.unveiled[0].copy())
        state.unveiled = state.unveiled[1:]
    elif phase == terms.UNVEILING:
        _open(state, terms.MAGIC_PHASE)
        events.fire_both(state, terms.ON_BATTLE_START, NO_UNIT)
    elif phase == terms.DAMAGE:
        combat.deal_damage(state)
        _open(state, terms.FINISHING)
        if state.rules.is_intricate:  # a passive may hold only until the blows
            field.settle(state)
    elif phase == terms.PURSUIT:
        if state.rules.is_intricate:  # a passive may hold only in the pursuit
            field.settle(state)
        seat = combat.pursuing_seat(state)
        if state.winner != RUNNING or state.queue:
            return False
        if seat != NOBODY and combat.offer_quarry(state, state.sides[seat]):
            state.actor = seat
            return True
        _end_pursuit(state, [], NO_UNIT)
    elif phase == terms.PURSUER:
        state.options = [unit.uid for unit in combat.pursuers(side, state.unit(state.quarry))]
        return True
    elif phase == terms.DISCARD:
        for one in state.in_order():
            if len(one.hand) > legal.hand_limit(state, one):
                state.actor = one.seat
                state.options = legal.cards_in_hand(one)
                return True
        state.phase = terms.HEALING
        _fire_moment(state, terms.ON_TURN_END)
    elif phase == terms.HEALING:
        if state.rules.is_intricate:
            _end_loans(state)
        _heal_and_expire(state, state.sides[state.priority])
        _heal_and_expire(state, state.sides[1 - state.priority])
        state.blocks = EMPTY
        state.phase = terms.TURN_END
        field.settle(state)
    else:
        _end_turn(state)
    return False


def _end_pursuit(state: Position, hunters: list[Unit], quarry: i64) -> None:
    if state.recorder is not None:
        for seat in range(2):
            pursued = quarry != NO_UNIT and seat == state.actor
            state.recorder.observe(seat, state.rules.rows.pursuits, int(pursued))
    if quarry != NO_UNIT:
        combat.pursue(state, hunters, state.unit(quarry))
    state.quarry = NO_UNIT
    _open(state, terms.RETURN)
    if state.rules.is_intricate:
        field.settle(state)


def _end_loans(state: Position) -> None:
    for unit in state.sides[state.priority].field + state.sides[1 - state.priority].field:
        if any(boost.stat == BORROWED and boost.last_turn <= state.turn for boost in unit.boosts):
            field.hand_back(state, unit)
    field.settle(state)


def _heal_and_expire(state: Position, side: Side) -> None:
    """Rule 25. The block bonus and expiring health end after the healing."""
    for unit in side.field:
        if unit.damage and combat.heals(state, unit, unit.tapped):
            if state.log is not None:
                state.note(side.seat, "heal", f"{narration.label(unit)} heals {unit.damage}")
            unit.damage = 0
        if unit.blocks != NO_UNIT:
            unit.health -= state.rules.block_bonus
            side.is_shaken |= unit.damage >= unit.health
        unit.blocks = unit.target = NO_UNIT
        unit.fought = False
        if unit.boosts:
            passives.end_boosts(side, unit, [boost for boost in unit.boosts if boost.last_turn <= state.turn])
    for attachment in side.attached:
        if attachment.last_turn <= state.turn:
            events.fire_attachment(state, side.seat, attachment, terms.ON_EXPIRY)
            field.detach(state, side, attachment, "its time is up")


def clock_at(state: Position, moment: str) -> int:
    """The clock shows twice the turn as that starts, and one more as it ends."""
    if moment == "start of next turn":
        return 2 * (state.turn + 1)
    is_next = moment == "end of next turn" or state.phase >= terms.HEALING
    return 2 * (state.turn + int(is_next)) + 1


def _fire_moment(state: Position, trigger: i64) -> None:
    """What was put off follows the triggers."""
    events.fire_both(state, trigger, NO_UNIT)
    for side in state.in_order():
        if side.delayed:
            timing.release(state, side.seat, 2 * state.turn + int(trigger == terms.ON_TURN_END))


def _end_turn(state: Position) -> None:
    if state.recorder is not None:
        recording.record_idleness(state, state.recorder)
        state.recorder.end_turn(state.lead())
    if state.turn >= state.rules.max_turns:
        state.finish(UNFINISHED, TURN_CAP)
        return
    state.priority = 1 - state.priority
    _begin_turn(state)


def _begin_turn(state: Position) -> None:
    """The part of rule 15 that nobody chooses: untap, regain action points, draw."""
    state.turn += 1
    _open(state, terms.TURN_START)
    if state.log is not None:
        state.note(state.priority, "turn", f"turn {state.turn} begins, and this player has priority")
    sides = state.in_order()
    for side in sides:
        side.losses = side.spells_cast = side.magic_cast = side.items_equipped = 0
        side.is_exposed = False
        for unit in side.field:
            unit.tapped = unit.tapped and unit.keywords & FROZEN != 0
            unit.is_shield_spent, unit.shielded = False, 0
            if unit.is_champion and unit.keywords & SAPPED == 0:
                regained = max(0, state.rules.ap_regeneration + unit.extra(terms.REGENERATION))
                unit.ap = min(unit.most_points(), unit.ap + regained)
        field.draw(state, side, 1)
    field.settle(state)
    for side in sides:
        if state.log is not None:
            state.note(side.seat, "board", narration.side_in_words(side))
        if state.recorder is not None:
            recording.record_curves(side, state.recorder)
    _fire_moment(state, terms.ON_TURN_START)
