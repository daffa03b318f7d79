"""The hidden rounds (rules 15 to 17): one player after the other, each facing the enemy as the turn began."""

from __future__ import annotations

from simcli.games.champions import field
from simcli.games.champions.actions import PREPARATION, UNVEILING
from simcli.games.champions.keywords import FORESIGHT
from simcli.games.champions.state import NO_UNIT, Board, Side, Use
from simcli.games.champions.triggers import ACTIVATE
from simcli.kernel.state import NOBODY


def begin(state: Board) -> None:
    sees_0, sees_1 = _has_foresight(state.sides[0]), _has_foresight(state.sides[1])
    state.spy = NOBODY if sees_0 == sees_1 else 0 if sees_0 else 1
    state.is_hidden = True
    state.other_has_gone = False
    _begin_rounds(state, state.priority if state.spy == NOBODY else 1 - state.spy)


def _has_foresight(side: Side) -> bool:
    for unit in side.field:  # noqa: SIM110
        if unit.keywords & FORESIGHT:
            return True
    return False


def _begin_rounds(state: Board, seat: int) -> None:
    state.phase = PREPARATION
    state.actor = seat
    state.count = 0
    state.outfitted = NO_UNIT
    state.dawn = None


def remember_dawn(state: Board, side: Side) -> None:
    """Call before the actor's side changes."""
    if state.dawn is None:
        state.dawn = side.clone()


def end_rounds(state: Board) -> None:
    seat = state.actor
    if state.other_has_gone:
        _reveal(state)
        return
    if state.dawn is not None and state.spy == NOBODY:
        state.concealed = state.sides[seat]
        state.sides[seat] = state.dawn
    state.other_has_gone = True
    _begin_rounds(state, 1 - seat)


def _reveal(state: Board) -> None:
    if state.concealed is not None:
        state.sides[state.concealed.seat] = state.concealed
    state.concealed = None
    state.dawn = None
    state.is_hidden = False
    state.spy = NOBODY
    state.outfitted = NO_UNIT
    state.phase = UNVEILING
    first, second = state.sides[state.priority], state.sides[1 - state.priority]
    if first.charges or second.charges:
        state.unveiled = _in_order(first, second)
        first.charges = []
        second.charges = []
    if state.log is not None:
        state.note(NOBODY, "battle", "the hidden rounds are revealed, and the battle begins")
    for side in state.sides:
        if side.crosses:
            field.drop_bearerless(state, side)
    field.check_defeat(state)
    field.settle_if_due(state)


def _in_order(first: Side, second: Side) -> list[Use]:
    """Rules 14 and 17: triggers go first, the priority player's ahead, and only paid plays alternate."""
    triggers: list[list[Use]] = [[], []]
    paid: list[list[Use]] = [[], []]
    for use in first.charges + second.charges:
        by_seat = paid if use.script.is_cast or use.script.trigger == ACTIVATE else triggers
        by_seat[use.seat].append(use)
    return triggers[first.seat] + triggers[second.seat] + _alternating(paid[first.seat], paid[second.seat])


def _alternating(first: list[Use], second: list[Use]) -> list[Use]:
    uses: list[Use] = []
    for index in range(max(len(first), len(second))):
        if index < len(first):
            uses.append(first[index])
        if index < len(second):
            uses.append(second[index])
    return uses
