"""Changes to a creature's stats, counters and infection, and to Hive (8.7, 8.8.1, 9.1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.stats import BARRED
from simcli.games.chaotic.rules.full.triggers import fire
from simcli.kernel.core.lasting import impose
from simcli.kernel.core.ledger import SUSTAINED, Change
from simcli.kernel.core.scripts import NOTHING

if TYPE_CHECKING:
    from mypy_extensions import i64


def due(state: Battle, piece: Piece, stat: i64, amount: i64) -> i64:
    """By how much the stat would really change. Any amount above 0 gives a flag, and any below takes it."""
    now: i64 = piece.stats[stat]
    if amount == 0 or not piece.in_play:
        return 0
    if state.book.is_flag[stat]:
        if amount > 0:
            return 1 if BARRED // 2 < now <= 0 else 0
        return -1 if now > 0 else 0
    if stat >= stats.FIXED_STATS:
        return amount
    if amount < 0:  # 8.7.2.4
        return -min(-amount, piece.value(stat))
    is_barred = now <= BARRED // 2 or (stat == stats.ENERGY and piece.has(stats.CANNOT_GAIN_ENERGY))
    return 0 if is_barred else amount


def alter(state: Battle, piece: Piece, stat: i64, amount: i64, ends: int) -> None:
    """`ends` is from `Battle.clock_at`, or SUSTAINED for a passive. `amount` may be BARRED."""
    if amount == 0 or not piece.in_play:
        return
    is_flag = state.book.is_flag[stat]
    if ends == SUSTAINED:
        # What a passive takes away cannot be gained back.
        state.sustain(piece, stat, BARRED if is_flag and amount < 0 else amount)
        return
    real, now = due(state, piece, stat, amount), piece.stats[stat]
    if amount == BARRED:
        stored = amount
    elif is_flag and now > 0:
        # A second grant outlasts the first.
        stored = 1 if amount > 0 else -now
    elif real > 0 and now < 0 and is_flag:
        stored = real - now
    else:
        stored = real
    if stored:
        impose(state, Change(piece.target, stat, stored, ends))
    if state.log is not None and (real or amount == BARRED):
        state.note(piece.seat, "effect", _told(state, piece, stat, BARRED if amount == BARRED else real))
    if real and stats.FIRE <= stat <= stats.WATER:
        trigger = events.GAINS_ELEMENT if real > 0 else events.LOSES_ELEMENT
        fire(state, trigger, piece.target, NOTHING, 0, events.OF_ELEMENT << stat - stats.FIRE)


def _told(state: Battle, piece: Piece, stat: i64, amount: i64) -> str:
    name, what = piece.card.name, state.book.stat_names[stat]
    if amount == BARRED:
        return f"{name} loses {what}, and cannot gain it"
    verb = "gains" if amount > 0 else "loses"
    if state.book.is_flag[stat]:
        return f"{name} {verb} {what}"
    if stat >= stats.FIXED_STATS:
        return f"{name} gains {what} ({amount:+})"
    return f"{name} {verb} {abs(amount)} {what}, and has {piece.value(stat)}"


def counters_due(piece: Piece, amount: i64) -> i64:
    if not piece.in_play or (amount > 0 and piece.has(stats.CANNOT_GAIN_COUNTERS)):
        return 0
    return max(amount, -piece.counters)


def add_counters(state: Battle, piece: Piece, amount: i64) -> None:
    """Mugic counters. With a minus they are removed, or paid."""
    amount = counters_due(piece, amount)
    if amount:
        piece.counters += amount
        state.stir()
        if state.log is not None:
            change = f"{'gains' if amount > 0 else 'gives up'} {abs(amount)}"
            text = f"{piece.card.name} {change} mugic counter{'s' * (abs(amount) > 1)}"
            state.note(piece.seat, "counters", f"{text}, and has {piece.counters}")
        trigger = events.GAINS_COUNTER if amount > 0 else events.LOSES_COUNTER
        fire(state, trigger, piece.target, NOTHING, abs(amount))


def set_infected(state: Battle, piece: Piece, is_infected: bool) -> None:
    if piece.in_play and piece.is_infected != is_infected:
        piece.is_infected = is_infected
        state.is_stale = True
        if state.log is not None:
            state.note(piece.seat, "effect", f"{piece.card.name} is {'' if is_infected else 'un'}infected")


def can_switch_hive(state: Battle, is_on: bool) -> bool:
    return state.hive != is_on and (state.hive_may_start if is_on else state.hive_may_stop)


def switch_hive(state: Battle, seat: i64, is_on: bool) -> None:
    """Like any effect, it lasts until the turn ends (8.9.1)."""
    if can_switch_hive(state, is_on):
        state.hive = is_on
        state.is_stale = True
        if state.log is not None:
            state.note(seat, "effect", f"Hive is {'on' if is_on else 'off'}")
        if is_on:
            fire(state, events.HIVE_ON)
