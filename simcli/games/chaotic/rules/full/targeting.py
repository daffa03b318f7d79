"""What may be chosen, and what is done to the things on the burst."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import events, stats, targets
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.targets import index_of, kind_of, target_of
from simcli.games.chaotic.rules.full import piles
from simcli.kernel.core.scripts import NOTHING, Frame, Script

if TYPE_CHECKING:
    from mypy_extensions import i64

# The trigger of what holds a negated frame's place on the burst.
NEGATED: Final = 0


def may_target(state: Battle, frame: Frame, target: i64) -> bool:
    """For a target that is chosen, as it is chosen and again as the ability resolves."""
    kind = kind_of(target)
    if kind == targets.CREATURE:
        is_mugic = frame.script.trigger == events.CAST
        return not state.piece(target).has(stats.SAFE_FROM_MUGIC if is_mugic else stats.SAFE_FROM_ABILITIES)
    if kind == targets.GEAR:
        return not state.piece(target).gear_text.is_untargetable
    if kind == targets.ATTACK:
        return state.attack.is_pending and not state.attack.is_untargetable
    if kind == targets.ON_BURST:
        if index_of(target) >= len(state.burst):
            return False
        script = state.burst[index_of(target)].script
        is_safe = script.trigger == events.CAST and state.cards[script.card].is_untargetable
        return script.trigger != NEGATED and not is_safe
    return True


def on_burst(state: Battle) -> list[int]:
    """The mugic and abilities, from the top."""
    return [
        target_of(targets.ON_BURST, index, state.burst[index].seat)
        for index in range(len(state.burst) - 1, -1, -1)
        if state.burst[index].script.trigger != NEGATED
    ]


def negate(state: Battle, target: i64) -> None:
    """The attack, or something on the burst."""
    if kind_of(target) == targets.ATTACK:
        name = state.attack.card.name
        state.attack.is_negated = True
    else:
        frame = state.burst[index_of(target)]
        script = frame.script
        name = state.cards[script.card].name
        dud = Script(script.card, NEGATED, "", False)
        state.burst[index_of(target)] = Frame(dud, frame.seat, frame.source, NOTHING, NOTHING)
        if script.trigger == events.CAST and frame.agent != NOTHING:
            piles.spend_mugic(state, state.camps[frame.seat], script.card)
    if state.log is not None:
        state.note(target & 1, "effect", f"{name} is negated")
