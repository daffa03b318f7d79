"""Bonuses and penalties: how they come into a player's numbers and leave them again (rule 12)."""

from __future__ import annotations

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition, Passive
from simcli.games.deus_impetus.model.position import Position, Side, Timed, Watched
from simcli.kernel.core.scripts import NOTHING


def give(state: Position, holder: Side, aspect: Aspect, amount: int) -> None:
    aspect.add_to(holder.numbers, amount)
    awaits_attack = aspect.lasts == terms.WITH_PLAY and state.active is state.attacker
    state.timed.append(
        Timed(aspect, holder.seat, amount, terms.WITH_ATTACK if awaits_attack else aspect.lasts)
    )


def end_timed(state: Position, moment: int) -> None:
    kept: list[Timed] = []
    for entry in state.timed:
        if entry.ends <= moment:
            entry.aspect.add_to(state.sides[entry.holder].numbers, -entry.amount)
        else:
            kept.append(entry)
    state.timed = kept


def amount_of(state: Position, passive: Passive, owner: int) -> int:
    """What a passive gives now. Of the steps before it, only the conditions do anything when run."""
    frame = state.sides[owner].frame(passive.script)
    while frame.step < passive.step:
        frame.step += 1
        passive.script.steps[frame.step - 1].run(state, frame, NOTHING)
    return passive.amount.value(state, frame) if frame.step == passive.step else 0


def _shift(state: Position, passive: Passive, owner: int, amount: int) -> None:
    passive.aspect.add_to(state.side(owner, passive.on_opponent).numbers, amount)


def begin_passives(state: Position, owner: int, card: Definition) -> None:
    for passive in card.passives:
        if passive.varies:
            state.watched.append(Watched(passive, owner, 0))
        else:
            _shift(state, passive, owner, amount_of(state, passive, owner))


def end_passives(state: Position, owner: int, card: Definition) -> None:
    for passive in card.passives:
        if not passive.varies:
            _shift(state, passive, owner, -amount_of(state, passive, owner))
            continue
        for entry in state.watched:
            if entry.passive is passive and entry.owner == owner:
                _shift(state, passive, owner, -entry.amount)
                state.watched.remove(entry)
                break


def review_passives(state: Position) -> None:
    """Brings up to date those that depend on the position."""
    watched = state.watched
    for index in range(len(watched)):
        entry = watched[index]
        amount = amount_of(state, entry.passive, entry.owner)
        if amount != entry.amount:
            _shift(state, entry.passive, entry.owner, amount - entry.amount)
            watched[index] = Watched(entry.passive, entry.owner, amount)
