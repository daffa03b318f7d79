"""A turn: its location, its moves and a showdown (rules 6 to 8, 15 and 16)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model.moves import END_TURN, destination_of, mover_of
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import MOVING, NONE, PICKING
from simcli.games.chaotic.rules import combat, narration, recording
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED

if TYPE_CHECKING:
    from mypy_extensions import i64

QUIET_TURNS_BEFORE_SHOWDOWN: Final = 2


def begin_turn(state: Position, seat: i64) -> None:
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


def move(state: Position, action: i64) -> None:
    if action == END_TURN:
        _end_moves(state)
        return
    if state.log is not None:
        narration.log_choice(state, state.log, "move", action)
    creature = state.rules.creatures[mover_of(action)]
    space = destination_of(action)
    state.moved |= 1 << creature.index
    occupant = state.occupants[space]
    if occupant == NONE:
        state.lift(creature)
        state.put(creature, space)
    else:
        combat.begin(state, creature, state.rules.creatures[occupant])


def _end_moves(state: Position) -> None:
    if state.rules.showdown and not state.fought and state.quiet_turns >= QUIET_TURNS_BEFORE_SHOWDOWN:
        state.showdown = True  # rule 15
        state.phase = PICKING
    else:
        end_turn(state)


def pick(state: Position, index: i64) -> None:
    """Rule 15. The active player's pick waits in `target` while the other player picks."""
    if state.log is not None:
        narration.log_choice(state, state.log, "showdown", index)
    picked = state.rules.creatures[index]
    if state.seat == state.active:
        state.target = picked
        state.seat = picked.seat
    else:
        combat.begin(state, picked, state.target)


def end_turn(state: Position) -> None:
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
