"""How mugic and abilities go on the burst, and come off it (8.2 to 8.5).

The core's resolver takes a frame twice: once to choose its targets and pay for it, and once to resolve it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import number_of, payer_of
from simcli.games.chaotic.model.powers import Power
from simcli.games.chaotic.model.targets import ON_BURST, is_creature, target_of
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full import attacks, changes, damage, narration, piles, plays, recording
from simcli.games.chaotic.rules.full.targeting import NEGATED
from simcli.games.chaotic.rules.full.triggers import fire
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.arena import LONGEST_CHAIN, SUSPICIOUS_CHAIN
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.outcomes import EFFECT_LOOP, UNFINISHED

if TYPE_CHECKING:
    from mypy_extensions import i64


def announce(state: Course, play: i64) -> None:
    """8.4.1.1."""
    piece, power = state.pieces[payer_of(play)], state.book.playable[number_of(play)]
    frame = plays.frame_of(piece, power)
    state.owed = plays.cost_of(state, piece, power)
    camp = state.camps[piece.seat]
    camp.plays += 1
    if power.trigger == events.CAST:
        camp.mugic = piles.without(camp.mugic, power.card)
        camp.cast = [*camp.cast, power.card]
        state.count_play(piece.seat, power.card)
    else:
        frame.skip_gate()
    state.current = frame
    state.is_resolving = False
    state.open_window(1 - piece.seat)  # 8.2.2.1


def next_trigger(state: Course) -> Frame:
    """8.3.2."""
    for place in range(len(state.queue)):
        if state.queue[place].seat == state.active:
            return state.queue.pop(place)
    return state.queue.pop(0)


def admit(state: Course, frame: Frame) -> bool:
    """A trigger goes on the burst, unless it must be aimed first."""
    state.is_resolving = False
    if frame.script.picks_first and frame.script.choosers:
        return True
    _put_on(state, frame)
    return False


def commit(state: Course, frame: Frame) -> bool:
    """It has its targets. Returns whether steps of it are to run now: its prices, or the rest."""
    if state.is_resolving:
        return True
    if state.owed != NONE:
        owed, state.owed = state.owed, NONE
        piece = state.piece(frame.source)
        piece.casts += 1 if frame.script.trigger == events.CAST else 0
        state.stir()
        changes.add_counters(state, piece, -owed)
    if frame.step < _paid_steps(frame):
        return True
    _put_on(state, frame)
    return False


def _paid_steps(frame: Frame) -> i64:
    script = frame.script
    return script.paid_steps if isinstance(script, Power) else 0


def after_step(state: Course) -> None:
    """Once its last price is paid, a play goes on the burst."""
    frame = state.current
    if not state.is_resolving and frame is not None and frame.step >= _paid_steps(frame):
        _put_on(state, frame.copy())
        frame.step = len(frame.script.steps)
        frame.agent = NOTHING


def _put_on(state: Course, frame: Frame) -> None:
    trigger = frame.script.trigger
    state.burst.append(frame)
    if state.is_restless:
        state.is_stale = True
    if state.log is not None:
        narration.log_put_on_burst(state, frame)
    if state.triggers & (events.CASTS | events.TARGETED):
        itself = target_of(ON_BURST, len(state.burst) - 1, frame.seat)
        if trigger == events.CAST:
            fire(state, events.CASTS, frame.source, itself)
        for target in _targets(frame):
            if is_creature(target):
                fire(state, events.TARGETED, target, itself, 0, damage.cause_of(frame))


def _targets(frame: Frame) -> list[int]:
    found: list[int] = []
    for slot in range(len(frame.choices)):
        chooser, choice = frame.script.choosers[slot], frame.choices[slot]
        if (
            isinstance(chooser, Targeted)
            and not chooser.is_price
            and choice != NOTHING
            and choice not in found
        ):
            found.append(choice)
    return found


def _has_lost_its_targets(state: Course, frame: Frame) -> bool:
    """8.5.1."""
    had_one = False
    for slot in range(len(frame.choices)):
        chooser, choice = frame.script.choosers[slot], frame.choices[slot]
        if isinstance(chooser, Targeted) and not chooser.is_price and choice != NOTHING:
            if chooser.can_happen(state, frame, choice):
                return False
            had_one = True
    return had_one


def resolve_top(state: Course) -> None:
    frame = state.burst.pop()
    state.resolved += 1
    if state.resolved > SUSPICIOUS_CHAIN:
        if state.suspects is None:
            state.suspects = []
        if state.resolved > LONGEST_CHAIN:
            state.finish(UNFINISHED, EFFECT_LOOP)
    state.is_resolving = True
    is_lost = _has_lost_its_targets(state, frame)
    if state.log is not None and frame.script.trigger != NEGATED:
        outcome = "has lost its target" if is_lost else "resolves"
        state.note(frame.seat, "burst", f"{state.cards[frame.script.card].name} {outcome}")
    if is_lost:
        frame.step = len(frame.script.steps)
    state.current = frame


def conclude(state: Course, frame: Frame) -> None:
    script = frame.script
    if script.trigger == events.CAST and frame.agent != NOTHING:  # 8.5.7
        piles.spend_mugic(state, state.camps[frame.agent & 1], script.card)
    if not state.is_resolving:
        return
    if state.attack.is_pending:
        recording.credit(state, state.lineup.rows.sources[script.card])
    if script.trigger == events.ATTACK_TEXT:
        attacks.land(state)
    elif state.queue or (not state.burst and not state.attack.is_pending):  # 8.3.4, 8.2.3.4
        state.open_window(state.active)
