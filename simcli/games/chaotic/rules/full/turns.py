"""The course of a turn, and what each action does (6.1 to 6.4, 8.1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import course, events, stats, terms
from simcli.games.chaotic.model.battle import END_OF_TURN, MOMENTS, NEXT_ATTACK, NEXT_HIT, START_OF_TURN
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import END_TURN, PASS, destination_of, mover_of
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full import (
    attacks,
    burst,
    combat,
    field,
    moving,
    narration,
    passives,
    piles,
    plays,
    recording,
    set_up,
)  # fmt: skip
from simcli.games.chaotic.rules.full.triggers import fire
from simcli.games.chaotic.rules.turns import QUIET_TURNS_BEFORE_SHOWDOWN
from simcli.kernel.core.lasting import expire
from simcli.kernel.core.timing import release
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED

if TYPE_CHECKING:
    from mypy_extensions import i64


def apply(state: Course, action: i64) -> None:
    phase = state.phase
    state.resolved = 0
    if state.log is not None:
        narration.log_action(state, action)
    if phase == terms.RESPONDING:
        if action == PASS:
            state.passes += 1
            state.priority = 1 - state.priority
        else:
            burst.announce(state, action)
    elif phase == terms.STRIKING:
        attacks.play(state, action)
    elif phase == terms.CHOOSING:
        state.answer(action)
    elif phase == terms.MOVING:
        if not _move(state, action):
            return
    elif phase == terms.INTERCEPTING:
        _intercept(state, action)
    elif phase == terms.PICKING:
        if not _pick(state, state.pieces[action]):
            return
    elif phase == terms.PLACING_MIRAGE:
        state.mirage_space = action
        state.is_stale = True
    elif not set_up.apply(state, action):
        return
    advance(state)


def advance(state: Course) -> None:
    """Plays on until someone has a choice, or the game is over."""
    while state.winner == RUNNING:
        if state.current is None:
            if state.is_stale:
                passives.refresh(state)
            if state.is_shaken:
                combat.remove_the_defeated(state)
                combat.check_armies(state)
                if state.winner != RUNNING:
                    return
            if state.queue and state.passes == 2:  # 8.3.2, 8.3.4
                state.open_window(state.active)
        if state.current is not None or state.queue:
            if state.resolve():
                state.phase = terms.CHOOSING
                return
        elif state.mirage is not NO_TEXT and state.mirage_space == NONE:
            state.phase, state.seat = terms.PLACING_MIRAGE, state.mirage_owner
            return
        elif state.passes < 2:
            if _may_respond(state):
                state.phase, state.seat = terms.RESPONDING, state.priority
                return
        elif state.burst:
            burst.resolve_top(state)
        elif _go_on(state):
            return


def _may_respond(state: Course) -> bool:
    """A player with nothing to play passes. A combat that is decided ends before anyone may play again."""
    if state.in_combat and not state.burst and not state.attack.is_pending and combat.is_decided(state):
        state.passes = 2
    while state.passes < 2:
        if plays.can_play(state, state.camps[state.priority]):
            return True
        state.passes += 1
        state.priority = 1 - state.priority
    return False


def _go_on(state: Course) -> bool:
    """Takes the game's next step. True if that is a choice."""
    step = state.next
    if step == course.TO_LAND:
        attacks.resolve(state)
    elif step == course.TO_PART:
        combat.part(state)
    elif state.in_combat and combat.is_decided(state):
        combat.end(state)
    elif step == course.TO_DRAW:
        combat.draw_for_strike(state)
    elif step == course.TO_STRIKE:
        return _strike(state)
    elif step == course.TO_MOVE:
        state.phase, state.seat = terms.MOVING, state.active
        return True
    elif step == course.TO_INITIATIVE:
        combat.settle_initiative(state)
    elif step == course.TO_END_TURN:
        fire(state, events.TURN_END)
        _release(state, END_OF_TURN)
        state.next = course.TO_RECOVER
    elif step == course.TO_RECOVER:
        _recover(state)
    else:
        _begin_turn(state)
    return False


def _strike(state: Course) -> bool:
    camp = state.camps[state.striker]
    if not camp.hand:
        attacks.end_strike(state, 0)
    elif state.fighter(camp.seat).has(stats.ATTACKS_AT_RANDOM):
        attacks.play(state, camp.hand[camp.chance.below(len(camp.hand))])
    else:
        state.phase, state.seat = terms.STRIKING, camp.seat
        return True
    return False


def _release(state: Course, moment: i64) -> None:
    for camp in state.camps:
        if camp.delayed:
            release(state, camp.seat, MOMENTS * state.turn + moment)


def _begin_turn(state: Course) -> None:
    state.active = 1 - state.active if state.turn else state.first
    state.turn += 1
    state.moved = 0
    state.fought = state.showdown = False
    for camp in state.camps:
        if camp.changes:
            expire(state, camp.seat, 0, MOMENTS * state.turn + START_OF_TURN)
    if state.recorder is not None:
        recording.turn_began(state, state.recorder)
    piles.reveal_location(state, state.active)
    passives.refresh(state)
    state.is_shaken = True
    if state.recorder is not None:
        recording.note_playable(state, state.recorder)
    fire(state, events.TURN_START)
    fire(state, events.ANY_TURN_START)
    _release(state, START_OF_TURN)
    state.next = course.TO_MOVE
    state.open_window(state.active)


def _recover(state: Course) -> None:
    """6.4."""
    for camp in state.camps:
        camp.plays = 0
        for piece in camp.army:
            piece.damage = piece.casts = 0
        if camp.changes:
            expire(state, camp.seat, 0, MOMENTS * state.turn + END_OF_TURN)
            expire(state, camp.seat, NEXT_ATTACK, NEXT_HIT)
    state.hive = False
    state.hive_may_start = state.hive_may_stop = True
    piles.retire_location(state)
    # Unless a Mirage is to be placed, nobody acts before the next location is revealed, which is soon enough.
    state.is_stale = state.is_shaken = state.mirage is not NO_TEXT and state.mirage_space == NONE
    state.quiet_turns = 0 if state.fought else state.quiet_turns + 1
    if state.recorder is not None:
        state.recorder.end_turn(state.lead())
    if state.turn >= state.lineup.max_turns:
        state.finish(UNFINISHED, TURN_CAP)
    state.next = course.TO_BEGIN_TURN


def _move(state: Course, action: i64) -> bool:
    """False if a further choice follows at once."""
    if action == END_TURN:
        if state.lineup.showdown and not state.fought and state.quiet_turns >= QUIET_TURNS_BEFORE_SHOWDOWN:
            state.showdown = True  # 6.3.7
            state.phase = terms.PICKING
            return False
        state.next = course.TO_END_TURN
        return True
    piece, space = state.pieces[mover_of(action)], destination_of(action)
    state.moved |= 1 << piece.index
    field.put(state, piece, space)
    attacked = state.creature_on(space, 1 - piece.seat)
    if attacked is None:
        state.open_window(state.active)
    elif moving.interceptors(state, attacked):
        state.mover, state.defender = piece, attacked
        state.phase, state.seat = terms.INTERCEPTING, attacked.seat
        return False
    else:
        combat.begin(state, piece, attacked)
    return True


def _intercept(state: Course, action: i64) -> None:
    attacked = state.defender
    defender = attacked if action == PASS else state.piece(action)
    if defender is not attacked:
        field.swap(state, defender, attacked)
    combat.begin(state, state.mover, defender)


def _pick(state: Course, picked: Piece) -> bool:
    """The active player's pick waits in `defender` while the other player picks."""
    if state.seat == state.active:
        state.defender = picked
        state.seat = picked.seat
        return False
    field.put(state, picked, state.defender.space)
    combat.begin(state, picked, state.defender)
    return True
