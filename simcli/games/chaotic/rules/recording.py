"""Tells the recorder what happens in a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.position import Position, Side
from simcli.kernel.recorder import Recorder

if TYPE_CHECKING:
    from mypy_extensions import i64


def set_up(state: Position, recorder: Recorder) -> None:
    for seat in range(2):
        for creature in state.sides[seat].army:
            recorder.played(seat, creature.card)
        for attack in state.sides[seat].hand:
            recorder.drawn(seat, attack)


def turn_began(state: Position, recorder: Recorder) -> None:
    seat = state.active
    army = state.sides[seat].army
    energy: i64 = 0
    for creature in army:
        energy += creature.energy
    recorder.sample(seat, len(army))
    recorder.sample(seat, energy)
    recorder.played(seat, state.location)
    # Cards cost nothing to play, so no turn is spent stuck.
    recorder.had_options(seat, True)


def strike(state: Position, recorder: Recorder, side: Side, attack: i64, damage: i64) -> None:
    seat = state.seat
    rows = state.rows
    if not side.discards:
        for held in side.hand:
            recorder.playable(seat, held)
    elif side.hand[-1] != attack:
        recorder.playable(seat, side.hand[-1])  # the others were in hand at an earlier strike
    recorder.played(seat, attack)
    recorder.observe(seat, rows.attacks[attack], damage)
    recorder.observe(seat, rows.harmless, 0 if damage else 1)
    base: i64 = state.rules.base_damage[attack]
    if base:
        recorder.count(seat, rows.damage_source, base)
    if damage > base:
        recorder.count(seat, rows.damage_source + 1, damage - base)


def combat_ended(state: Position, recorder: Recorder, stalemate: bool) -> None:
    """The last strike was the striker's, so it also made the first if their number is odd."""
    striker_began = state.strikes & 1 == 1
    _combatant(state, recorder, state.striker, state.target, striker_began, stalemate)
    _combatant(state, recorder, state.target, state.striker, not striker_began, stalemate)


def _combatant(
    state: Position, recorder: Recorder, own: Creature, enemy: Creature, began: bool, stalemate: bool
) -> None:
    won = 1 if own is state.striker and not stalemate else 0
    seat = own.seat
    rows = state.rows
    recorder.observe(seat, rows.initiative + (0 if began else 1), won)
    recorder.observe(seat, rows.role + (0 if seat == state.active else 1), won)
    recorder.observe(seat, rows.locations[state.location], won)
    recorder.observe(seat, rows.creatures[own.card], won)
    if state.rules.pairings:
        recorder.observe(seat, state.rules.pairings[own.index][enemy.index], won)
    recorder.observe(seat, rows.strikes, state.strikes)
    recorder.observe(seat, rows.standoffs, 1 if stalemate else 0)
    recorder.observe(seat, rows.standoffs + 1, 1 if state.showdown else 0)
