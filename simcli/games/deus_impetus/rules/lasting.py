"""Bonuses and penalties: how they come into a player's numbers and leave them again (rule 12)."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition, Passive
from simcli.games.deus_impetus.model.position import Position, Side, Strike, Watched
from simcli.kernel.core.lasting import expire, impose
from simcli.kernel.core.ledger import Change
from simcli.kernel.core.scripts import NOTHING, Frame


def tick(turn: i64, is_end: bool) -> i64:
    return terms.FIRST_TICK + 2 * turn + int(is_end)


def next_assault(state: Position, seat: i64) -> i64:
    """The turn of a seat's next assault. Before a duel's first, the attacker is the one about to start."""
    return state.turn + (2 if (seat == state.attacker.seat) == state.in_assault else 1)


def give(state: Position, owner: i64, holder: Side, aspect: Aspect, amount: i64) -> None:
    waits = aspect.lasts == terms.WITH_NEXT_ATTACK or aspect.lasts == terms.WITH_NEXT_USE
    ends = aspect.lapses if waits else aspect.lasts
    if ends == terms.WITH_PLAY and state.active is state.attacker:
        ends = terms.WITH_ATTACK
    elif ends >= terms.BEFORE_NEXT_ASSAULT:
        attacker = 1 - owner if ends == terms.WITH_ENEMY_ASSAULT else owner
        ends = tick(next_assault(state, attacker), ends != terms.BEFORE_NEXT_ASSAULT)
    change = Change(holder.seat, aspect.index, amount, ends)
    if not waits:
        impose(state, change)
        return
    holder.promised = [*holder.promised, change]
    if is_in_numbers_early(aspect):
        aspect.add_to(holder.numbers, amount)


def is_in_numbers_early(promise: Aspect) -> bool:
    """Some things are read as a card is played. All else waits, or an earlier attack would get it."""
    is_read = promise.stat in (terms.COST, terms.FORM, terms.ANY_REACH) and promise.matters == terms.ATTACKING
    return is_read or promise.lasts == terms.WITH_NEXT_USE


def bears_on(state: Position, holder: Side, aspect: Aspect, attack: Definition) -> bool:
    if aspect.lasts == terms.WITH_NEXT_USE:
        return False
    if holder is not state.attacker:
        return aspect.matters == terms.DEFENDING
    cells = (attack.cost_cell, attack.severity_cell, attack.hits_cell, attack.rare_cell(terms.ANY_REACH))
    is_named = aspect in attack.makeovers or any([aspect.has(cell) for cell in cells])  # noqa: C419
    return aspect.matters == terms.ATTACKING and is_named


def use_up(state: Position, holder: Side, cell: i64, other_cell: i64) -> None:
    """Ends what was given until used, if it changes one of these cells."""
    waiting, holder.promised = holder.promised, []
    for change in waiting:
        aspect = state.rulebook.aspects[change.stat]
        if aspect.lasts == terms.WITH_NEXT_USE and (aspect.has(cell) or aspect.has(other_cell)):
            aspect.add_to(holder.numbers, -change.amount)
        else:
            holder.promised.append(change)


def end_promises(state: Position, latest: i64) -> None:
    for holder in state.sides:
        waiting, holder.promised = holder.promised, []
        for change in waiting:
            aspect = state.rulebook.aspects[change.stat]
            if change.ends > latest:
                holder.promised.append(change)
            elif is_in_numbers_early(aspect):
                aspect.add_to(holder.numbers, -change.amount)


def begin_play(state: Position, side: Side) -> None:
    """What was to last until the end of the side's next play now ends with this one."""
    ends = terms.WITH_ATTACK if side is state.attacker else terms.WITH_PLAY
    side.changes = [
        Change(one.target, one.stat, one.amount, ends) if one.ends == terms.WITH_NEXT_PLAY else one
        for one in side.changes
    ]


def keep_promises(state: Position, holder: Side, strike: Strike) -> None:
    """Spends on an attack, as it is played, what was given until the next one."""
    waiting, holder.promised = holder.promised, []
    for change in waiting:
        aspect = state.rulebook.aspects[change.stat]
        if not bears_on(state, holder, aspect, strike.card):
            holder.promised.append(change)
        elif is_in_numbers_early(aspect):
            aspect.add_to(holder.numbers, -change.amount)
        elif aspect.stat == terms.SEVERITY or aspect.stat == terms.PROTECTION:
            strike.steps += change.amount if aspect.stat == terms.SEVERITY else -change.amount
        elif aspect.stat == terms.HITS:
            strike.extra_hits += change.amount
        else:
            impose(state, Change(change.target, change.stat, change.amount, terms.WITH_ATTACK))


def end_changes(state: Position, earliest: i64, latest: i64) -> None:
    for side in state.sides:
        if side.changes:
            expire(state, side.seat, earliest, latest)


def prevent(state: Position, victim: Side, severity: i64) -> i64:
    """Takes what it can of a wound off the victim's shields, the oldest first, and returns what is left."""
    changes, victim.changes = victim.changes, []
    for change in changes:
        aspect = state.rulebook.aspects[change.stat]
        taken = min(severity, change.amount) if aspect.stat == terms.SHIELD else 0
        severity -= taken
        if taken and aspect.has(terms.NEGATION):
            taken = terms.MORTAL
        aspect.add_to(victim.numbers, -taken)
        victim.changes.append(Change(change.target, change.stat, change.amount - taken, change.ends))
    return severity


def amount_of(state: Position, passive: Passive, frame: Frame) -> i64:
    """What a passive gives now. Of the steps before it, only the conditions do anything when run."""
    if passive.is_simple:
        holds = passive.condition is None or passive.condition.holds(state, frame)
        return passive.amount.value(state, frame) if holds else 0
    frame.step = 0
    while frame.step < passive.step:
        frame.step += 1
        passive.script.steps[frame.step - 1].run(state, frame, NOTHING)
    return passive.amount.value(state, frame) if frame.step == passive.step else 0


def _shift(state: Position, passive: Passive, owner: i64, amount: i64) -> None:
    holder = state.side(owner, passive.on_opponent)
    passive.aspect.add_to(holder.numbers, amount)
    if passive.aspect.stat == terms.VITALITY:
        holder.vitality = max(1, holder.number(terms.VITALITY))
        state.someone_fell |= holder.life() <= 0


def begin_passives(state: Position, owner: Side, passives: list[Passive], source: i64) -> None:
    for passive in passives:
        frame = owner.frame(passive.script, source)
        if passive.varies:
            state.watched.append(Watched(passive, frame, 0))
        else:
            _shift(state, passive, owner.seat, amount_of(state, passive, frame))


def end_passives(state: Position, owner: Side, card: Definition, source: i64) -> None:
    for passive in card.passives:
        if not passive.varies:
            _shift(
                state, passive, owner.seat, -amount_of(state, passive, owner.frame(passive.script, source))
            )
            continue
        for entry in state.watched:
            if entry.passive is passive and entry.frame.source == source:
                _shift(state, passive, owner.seat, -entry.amount)
                state.watched.remove(entry)
                break


def review_passives(state: Position) -> None:
    """Brings up to date those that depend on the position."""
    watched = state.watched
    for index in range(len(watched)):
        entry = watched[index]
        amount = amount_of(state, entry.passive, entry.frame)
        if amount != entry.amount:
            _shift(state, entry.passive, entry.frame.seat, amount - entry.amount)
            watched[index] = Watched(entry.passive, entry.frame, amount)
