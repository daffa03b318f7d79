"""The hidden rounds (rules 15 to 17): one player after the other, each facing the enemy as the turn began."""

from __future__ import annotations

from simcli.games.champions.model import terms
from simcli.games.champions.model.keywords import FORESIGHT
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import EMPTY, NO_FRAMES, Position, Side
from simcli.games.champions.rules import field
from simcli.kernel.core.scripts import Frame
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.rng import Rng
from simcli.kernel.state import NOBODY


def begin(state: Position) -> None:
    sees_0, sees_1 = _has_foresight(state.sides[0]), _has_foresight(state.sides[1])
    state.spy = NOBODY if sees_0 == sees_1 else 0 if sees_0 else 1
    state.is_hidden = True
    state.other_has_gone = False
    _begin_rounds(state, state.priority if state.spy == NOBODY else 1 - state.spy)


def _has_foresight(side: Side) -> bool:
    return any(unit.keywords & FORESIGHT != 0 for unit in side.field)


def _begin_rounds(state: Position, seat: int) -> None:
    state.phase = terms.PREPARATION
    state.actor = seat
    state.count = 0
    state.outfitted = NO_UNIT
    state.dawn = None


def end_rounds(state: Position) -> None:
    seat = state.actor
    if state.other_has_gone:
        _reveal(state)
        return
    if state.dawn is not None and state.spy == NOBODY:
        state.concealed = state.sides[seat]
        state.sides[seat] = state.dawn
    state.other_has_gone = True
    _begin_rounds(state, 1 - seat)


def _reveal(state: Position) -> None:
    if state.concealed is not None:
        state.sides[state.concealed.seat] = state.concealed
    state.concealed = state.dawn = None
    state.is_hidden = False
    state.spy = NOBODY
    state.outfitted = NO_UNIT
    state.phase = terms.UNVEILING
    first, second = state.sides[state.priority], state.sides[1 - state.priority]
    if first.charges or second.charges:
        state.unveiled = _in_order(first, second)
        first.charges = second.charges = NO_FRAMES
    if state.log is not None:
        state.note(NOBODY, "battle", "the hidden rounds are revealed, and the battle begins")
    for side in state.sides:
        field.drop_bearerless(state, side)
    field.check_defeat(state)
    field.settle(state)


def _in_order(first: Side, second: Side) -> list[Frame]:
    """Rules 14 and 17: triggers go first, the priority player's ahead, and only paid plays alternate."""
    triggers: list[list[Frame]] = [[], []]
    paid: list[list[Frame]] = [[], []]
    for frame in first.charges + second.charges:
        by_seat = paid if frame.script.trigger & (terms.CAST | terms.ACTIVATE) else triggers
        by_seat[frame.seat].append(frame)
    frames = triggers[first.seat] + triggers[second.seat]
    for index in range(max(len(paid[0]), len(paid[1]))):
        frames += paid[first.seat][index : index + 1] + paid[second.seat][index : index + 1]
    return frames


def forget_unseen(state: Position, seat: int, rng: Rng) -> None:
    """What the opponent chose in secret is undone, and they choose again after `seat`."""
    if state.spy != seat if state.is_hidden else state.phase == terms.ATTACK or state.phase == terms.DEFENCE:
        state.concealed = None
        state.sealed = EMPTY
        state.other_has_gone = False
    for side in (state.sides[seat], state.sides[1 - seat], state.dawn):
        if side is None:
            continue
        if side.seat == seat or side.is_exposed:
            reshuffle_unseen(side.stack, rng)
        else:
            redeal_unseen(side.hand, side.stack, rng)
        side.shuffles = rng.fork()
        side.chance = rng.fork()
