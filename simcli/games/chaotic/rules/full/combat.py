"""A combat, from engagement to its end, and defeat (5.1, 7.2, 7.3)."""

from __future__ import annotations

from simcli.games.chaotic.declarations.measures import BOTH_DEFEATED, LAST_CREATURE
from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.battle import END_OF_COMBAT, MOMENTS
from simcli.games.chaotic.model.course import (
    TO_DRAW,
    TO_END_TURN,
    TO_INITIATIVE,
    TO_MOVE,
    TO_PART,
    TO_STRIKE,
    Course,
)
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full import field, initiative, keywords, narration, passives, piles, recording
from simcli.games.chaotic.rules.full.triggers import fire
from simcli.kernel.core.lasting import expire
from simcli.kernel.core.timing import release
from simcli.kernel.outcomes import DRAW, RUNNING
from simcli.kernel.state import NOBODY


def begin(state: Course, mover: Piece, defender: Piece) -> None:
    """7.2.1 to 7.2.3. The mover is already on the defender's space."""
    state.mover, state.defender = mover, defender
    state.in_combat = state.fought = mover.is_engaged = defender.is_engaged = True
    state.leader = NONE
    state.harmless_strikes = state.last_attack_damage = mover.attacks = defender.attacks = 0
    if state.triggers & events.PASSIVE:
        passives.refresh(state)
    for piece in (mover, defender):
        state.camps[piece.seat].healed = 0
        if not piece.has(stats.GEAR_STAYS_DOWN):
            field.flip_gear(state, piece, True)
    state.stir()
    if state.is_stale:
        passives.refresh(state)
    if state.log is not None:
        narration.log_fighters(state)
    fire(state, events.COMBAT_START)
    fire(state, events.ENGAGED, mover.target, defender.target)
    fire(state, events.ENGAGED, defender.target, mover.target)
    keywords.begin_combat(state, mover, defender)
    keywords.begin_combat(state, defender, mover)
    state.next = TO_INITIATIVE
    state.open_window(state.active)


def is_decided(state: Course) -> bool:
    return not (state.mover.is_engaged and state.defender.is_engaged)


def settle_initiative(state: Course) -> None:
    mover_leads = initiative.mover_leads(state.mover, state.defender, state.location)
    state.leader = state.striker = state.active if mover_leads else 1 - state.active
    leader, other = state.fighter(state.leader), state.fighter(1 - state.leader)
    if state.log is not None:
        reason = initiative.reason(leader, other, state.location)
        state.note(leader.seat, "initiative", f"{leader.card.name} strikes first: {reason}")
    if state.is_restless:
        state.is_stale = True
    fire(state, events.LEADS, leader.target, other.target)
    fire(state, events.FOLLOWS, other.target, leader.target)
    state.next = TO_DRAW


def draw_for_strike(state: Course) -> None:
    if state.harmless_strikes < 2 * state.lineup.stalemate_strikes:
        piles.draw_attack(state, state.camps[state.striker])
        state.next = TO_STRIKE
        return
    if state.log is not None:  # 7.3.2
        state.note(NOBODY, "stalemate", f"{state.harmless_strikes} strikes in a row have dealt nothing")
    field.discard_all(state, [state.mover, state.defender], "defeated")


def end(state: Course) -> None:
    """7.3. Its burst has run out."""
    mover, defender = state.mover, state.defender
    report(state)
    if mover.is_engaged or defender.is_engaged:
        winner, loser = (mover, defender) if mover.is_engaged else (defender, mover)
        fire(state, events.WINS, winner.target, loser.target)
    fire(state, events.COMBAT_END)
    for camp in state.camps:
        if camp.delayed:
            release(state, camp.seat, MOMENTS * state.turn + END_OF_COMBAT)
    state.next = TO_PART


def part(state: Course) -> None:
    state.in_combat = state.mover.is_engaged = state.defender.is_engaged = False
    state.is_stale = True
    for camp in state.camps:
        if camp.changes:
            expire(state, camp.seat, 0, MOMENTS * state.turn + END_OF_COMBAT)
    state.next = TO_END_TURN if state.showdown else TO_MOVE
    state.open_window(state.active)


def report(state: Course) -> None:
    if state.recorder is not None:
        recording.combat_ended(state, state.recorder)
    if state.log is not None:
        narration.log_combat_end(state)


def remove_the_defeated(state: Course) -> None:
    """8.5.6 and 8.7.3.4: all at once, and again if their going lowers another's energy."""
    while state.is_shaken:
        state.is_shaken = False
        defeated: list[Piece] = []
        for seat in (state.active, 1 - state.active):
            for piece in state.camps[seat].army:
                if piece.energy_left() <= 0:
                    defeated.append(piece)
        if defeated:
            field.discard_all(state, defeated, "defeated")
            check_armies(state)
            passives.refresh(state)


def check_armies(state: Course) -> None:
    """5.1.1."""
    north, south = state.camps[0].army, state.camps[1].army
    if north and south:
        return
    if state.in_combat and state.next != TO_PART and state.winner == RUNNING:
        report(state)
    if north or south:
        state.finish(0 if north else 1, LAST_CREATURE)
    else:
        state.finish(DRAW, BOTH_DEFEATED)
