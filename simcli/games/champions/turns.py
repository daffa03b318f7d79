"""The order of a game: what each phase asks, what an answer does, and which phase comes next."""

from __future__ import annotations

from simcli.games.champions import combat, draft, field, hidden, narration, plays
from simcli.games.champions.actions import (
    AFTER_ATTACKS,
    AFTER_BLOCKS,
    ATTACK,
    BAN,
    CHARGE,
    DAMAGE,
    DEFENCE,
    DISCARD,
    FINISHING,
    HEALING,
    MAGIC_PHASE,
    MULLIGAN,
    PASS,
    PICK,
    PLAYS_IN,
    PREPARATION,
    PURSUER,
    PURSUIT,
    RETURN,
    TURN_END,
    TURN_START,
    UNVEILING,
)
from simcli.games.champions.keywords import FESTERING, REGENERATING
from simcli.games.champions.state import EMPTY, NO_UNIT, Board, Side, Unit
from simcli.games.champions.triggers import ON_TURN_END, ON_TURN_START
from simcli.games.champions.valuation import pursuing_seat
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED


def advance(state: Board) -> None:
    """Runs on to the next decision, and lists its options. At a decision it only lists them again."""
    queue = state.queue
    while state.winner == RUNNING:
        if state.pending is not None or queue.items:
            if plays.work(state):
                return
            continue
        queue.chain = 0
        phase = state.phase
        side = state.sides[state.actor]
        if PLAYS_IN[phase]:
            if not plays.offer(state, side):
                if state.is_hidden or state.count:
                    _pass(state)
                    continue
                # The first pass of a window sets nothing off, so the other player follows at once.
                state.count = 1
                state.actor = 1 - state.actor
                if not plays.offer(state, state.sides[state.actor]):
                    _pass(state)
                    continue
        elif phase == ATTACK:
            if not state.agenda:
                _end_orders(state)
                continue
        elif phase == DEFENCE:
            if not (state.agenda and combat.offer_blockers(state, side)):
                _end_orders(state)
                continue
        elif not (_step_of_set_up(state, side) if phase <= MULLIGAN else _step_of_turn(state, side)):
            continue
        state.seat = state.actor
        return


def apply(state: Board, action: int) -> None:
    """Any move but an attack or a block, which `Game.apply` takes by a shorter way."""
    side = state.sides[state.actor]
    if state.pending is not None:
        plays.choose(state, state.pending, action)
    elif not PLAYS_IN[state.phase]:
        _apply_other(state, side, action)
    elif action == PASS:
        _pass(state)
    elif state.is_hidden:
        hidden.remember_dawn(state, side)
        plays.play(state, side, action)
    else:
        plays.play(state, side, action)
        state.count = 0
        state.actor = 1 - state.actor
    advance(state)


def _apply_other(state: Board, side: Side, action: int) -> None:
    phase = state.phase
    if state.log is not None:
        narration.tell_play(state, action)
    if phase == BAN:
        draft.ban(state, action - 1)
        state.actor = 1 - state.actor
    elif phase == PICK:
        draft.pick(state, side, action - 1)
        state.actor = 1 - state.actor
    elif phase == MULLIGAN:
        if action == PASS:
            _end_mulligan(state, side)
        else:
            draft.shuffle_back(state, side, action - 1)
    elif phase == DISCARD:
        side.hand.remove(action - 1)
        side.abyss.append(action - 1)
        field.settle_if_due(state)
    elif phase == PURSUER:
        _end_pursuit(state, [state.unit(action)], state.quarry)
    elif action != PASS and state.rules.one_pursuer:
        state.quarry = action
        state.phase = PURSUER
    else:
        _end_pursuit(state, combat.pursuers(side), action)


def _open(state: Board, phase: int) -> None:
    """Every step that both players take starts with the priority player (rule 14)."""
    state.phase = phase
    state.actor = state.priority
    state.count = 0
    state.other_has_gone = False


def _pass(state: Board) -> None:
    phase = state.phase
    if phase == PREPARATION:
        state.phase = CHARGE
    elif phase == CHARGE:
        hidden.end_rounds(state)
    elif state.count == 0:  # rule 18: a window closes on two passes in a row
        state.count = 1
        state.actor = 1 - state.actor
    else:
        _open(state, phase + 1)
        if phase == MAGIC_PHASE:
            combat.begin_attacks(state, state.sides[state.actor])
        elif phase == AFTER_ATTACKS:
            combat.foresee_attacks(state)
            combat.begin_blocks(state, state.sides[state.actor])


def _end_orders(state: Board) -> None:
    """Both commit before either is shown (rules 20 and 21)."""
    is_attack = state.phase == ATTACK
    if not state.other_has_gone:
        state.sealed = state.orders
        state.other_has_gone = True
        state.actor = 1 - state.actor
        if is_attack:
            combat.begin_attacks(state, state.sides[state.actor])
        else:
            combat.begin_blocks(state, state.sides[state.actor])
        return
    orders = state.orders + state.sealed if state.actor == state.priority else state.sealed + state.orders
    state.orders = []
    state.sealed = EMPTY
    if is_attack:
        combat.show_attacks(state, orders)
    else:
        combat.show_blocks(state, orders)
    _open(state, AFTER_ATTACKS if is_attack else AFTER_BLOCKS)
    field.settle_if_due(state)


def _step_of_set_up(state: Board, side: Side) -> bool:
    """True if the actor has something to decide; otherwise it has moved the game on."""
    if state.phase == BAN:
        state.options = draft.bans_on_offer(state)
        if state.options:
            return True
        _open(state, PICK)
    elif state.phase == PICK:
        state.options = draft.picks_on_offer(state, side)
        if state.options:
            return True
        state.actor = 1 - state.actor
        if not draft.picks_on_offer(state, state.sides[state.actor]):
            draft.deal(state)
            _open(state, MULLIGAN)
    else:
        state.options = draft.mulligans_on_offer(state, side)
        if len(state.options) > 1:
            return True
        _end_mulligan(state, side)
    return False


def _end_mulligan(state: Board, side: Side) -> None:
    draft.end_mulligan(state, side)
    if state.actor == state.priority:
        state.actor = 1 - state.actor
    else:
        _begin_turn(state)


def _step_of_turn(state: Board, side: Side) -> bool:
    """True if the actor has something to decide; otherwise it has moved the game on."""
    phase = state.phase
    if phase == TURN_START:
        hidden.begin(state)
    elif phase == UNVEILING:
        if state.unveiled:
            state.queue.push(state.unveiled.pop(0))
        else:
            _open(state, MAGIC_PHASE)
    elif phase == DAMAGE:
        combat.deal_damage(state)
        _open(state, FINISHING)
    elif phase == PURSUIT:
        seat = pursuing_seat(state)
        if seat >= 0 and combat.pursuers(state.sides[seat]):
            state.actor = seat
            state.options = [PASS] + [unit.uid for unit in state.sides[1 - seat].field]
            return True
        _end_pursuit(state, [], NO_UNIT)
    elif phase == PURSUER:
        state.options = [unit.uid for unit in combat.pursuers(side)]
        return True
    elif phase == DISCARD:
        for seat in (state.priority, 1 - state.priority):
            if len(state.sides[seat].hand) > state.rules.hand_limit:
                state.actor = seat
                state.options = draft.cards_in_hand(state.sides[seat])
                return True
        state.phase = HEALING
        field.fire_both(state, ON_TURN_END, NO_UNIT)
    elif phase == HEALING:
        _heal_and_expire(state, state.sides[state.priority])
        _heal_and_expire(state, state.sides[1 - state.priority])
        state.blocks = EMPTY
        state.phase = TURN_END
        field.settle(state)
    else:
        _end_turn(state)
    return False


def _end_pursuit(state: Board, hunters: list[Unit], quarry: int) -> None:
    if state.recorder is not None:
        for seat in range(2):
            pursued = quarry != NO_UNIT and seat == state.actor
            state.recorder.observe(seat, state.catalogue.rows.pursuits, int(pursued))
    if quarry != NO_UNIT:
        combat.pursue(state, hunters, state.unit(quarry))
    state.quarry = NO_UNIT
    _open(state, RETURN)


def _heal_and_expire(state: Board, side: Side) -> None:
    """Rule 25. The block bonus and expiring health end after the healing."""
    rules = state.rules
    for unit in side.field:
        if unit.damage and not unit.keywords & FESTERING:
            heals = rules.tapped_heal if unit.tapped else rules.untapped_heal
            if heals or unit.keywords & REGENERATING:
                if state.log is not None:
                    state.note(side.seat, "heal", f"{narration.label(unit)} heals {unit.damage}")
                unit.damage = 0
        if unit.blocks != NO_UNIT:
            unit.blocks = NO_UNIT
            unit.health -= rules.block_bonus
            if unit.damage >= unit.health:
                side.is_shaken = True
        unit.target = NO_UNIT
        unit.fought = False
    for attachment in side.attached:
        if attachment.last_turn <= state.turn:
            field.detach(state, side, attachment, "its time is up")
    if side.boosts:
        lasting = [boost for boost in side.boosts if boost.last_turn > state.turn]
        if len(lasting) < len(side.boosts):
            side.boosts = lasting
            side.is_stale = True


def _end_turn(state: Board) -> None:
    if state.recorder is not None:
        field.record_idleness(state, state.recorder)
        state.recorder.end_turn(state.lead())
    if state.turn >= state.rules.max_turns:
        state.finish(UNFINISHED, TURN_CAP)
        return
    state.priority = 1 - state.priority
    _begin_turn(state)


def _begin_turn(state: Board) -> None:
    """The part of rule 15 that nobody chooses: untap, regain action points, draw."""
    state.turn += 1
    _open(state, TURN_START)
    if state.log is not None:
        state.note(state.priority, "turn", f"turn {state.turn} begins, and this player has priority")
    first, second = state.sides[state.priority], state.sides[1 - state.priority]
    for side in (first, second):
        side.losses = 0
        for unit in side.field:
            unit.tapped = False
            if unit.ap < unit.card.action_points:
                unit.ap = min(unit.card.action_points, unit.ap + state.rules.ap_regeneration)
        field.draw(state, side, 1)
    field.settle_if_due(state)
    _sample(state, first)
    _sample(state, second)
    field.fire_both(state, ON_TURN_START, NO_UNIT)


def _sample(state: Board, side: Side) -> None:
    if state.log is not None:
        state.note(side.seat, "board", narration.side_in_words(state, side))
    recorder = state.recorder
    if recorder is None:
        return
    health = command = points = 0
    for champion in side.champions:
        health += champion.health - champion.damage
        command += champion.command_used
        points += champion.ap
    champions = len(side.champions)
    recorder.sample(side.seat, champions)
    recorder.sample(side.seat, health)
    recorder.sample(side.seat, len(side.field) - champions)
    recorder.sample(side.seat, command)
    recorder.sample(side.seat, points)
