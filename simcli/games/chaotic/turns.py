"""A turn: its location, its moves and a showdown (rules 6 to 8, 15 and 16)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic import combat, narration, recording
from simcli.games.chaotic.actions import END_TURN, MOVING, NONE, PICKING, SPACE_BITS, SPACE_MASK
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED

if TYPE_CHECKING:
    from simcli.games.chaotic.state import ChaoticState

QUIET_TURNS_BEFORE_SHOWDOWN: Final = 2


def begin_turn(state: ChaoticState, seat: int) -> None:
    state.turn += 1
    state.active = seat
    state.seat = seat
    state.phase = MOVING
    state.moved = 0
    state.fought = False
    side = state.sides[seat]
    state.location = side.locations[side.revealed % len(side.locations)]  # rule 6
    side.revealed += 1
    if state.recorder is not None:
        recording.turn_began(state, state.recorder)
    if state.log is not None:
        narration.log_location(state, state.log)


def legal_moves(state: ChaoticState) -> list[int]:
    seat = state.seat
    moved = state.moved
    neighbours = state.rules.board.neighbours[seat]
    # Rule 7 closes a friend's space, and rule 8 an enemy's once there has been a combat.
    closed = state.sides[seat].held
    if state.fought:
        closed |= state.sides[1 - seat].held
    # A turn ends only after a move. The board is connected and half of it is not ours, so there is one.
    actions: list[int] = [END_TURN] if moved else []
    for creature in state.sides[seat].army:
        index = creature.index
        if not moved >> index & 1:
            for space in neighbours[state.spaces[index]]:
                if not closed >> space & 1:
                    actions.append(index << SPACE_BITS | space)
    return actions


def move(state: ChaoticState, action: int) -> None:
    if action == END_TURN:
        _end_moves(state)
        return
    if state.log is not None:
        narration.log_choice(state, state.log, "move", action)
    creature = state.rules.creatures[action >> SPACE_BITS]
    space = action & SPACE_MASK
    state.moved |= 1 << creature.index
    occupant = state.occupants[space]
    if occupant == NONE:
        state.lift(creature)
        state.put(creature, space)
    else:
        combat.begin(state, creature, state.rules.creatures[occupant])


def _end_moves(state: ChaoticState) -> None:
    if state.rules.showdown and not state.fought and state.quiet_turns >= QUIET_TURNS_BEFORE_SHOWDOWN:
        state.showdown = True  # rule 15
        state.phase = PICKING
    else:
        end_turn(state)


def legal_picks(state: ChaoticState) -> list[int]:
    return [creature.index for creature in state.sides[1 - state.seat].army]


def pick(state: ChaoticState, index: int) -> None:
    """Rule 15. The active player's pick waits in `target` while the other player picks."""
    if state.log is not None:
        narration.log_choice(state, state.log, "showdown", index)
    picked = state.rules.creatures[index]
    if state.seat == state.active:
        state.target = picked
        state.seat = picked.seat
    else:
        combat.begin(state, picked, state.target)


def end_turn(state: ChaoticState) -> None:
    """Rule 16: damage belongs to the turn's one combat, so there is none left to remove."""
    if state.winner != RUNNING:
        return
    state.showdown = False
    state.quiet_turns = 0 if state.fought else state.quiet_turns + 1
    if state.recorder is not None:
        state.recorder.end_turn(state.lead())
    if state.turn >= state.rules.max_turns:
        state.finish(UNFINISHED, TURN_CAP)
    else:
        begin_turn(state, 1 - state.active)
