"""A combat: initiative, strikes and defeat (rules 9 to 14, and 17)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.declarations.measures import BOTH_DEFEATED, LAST_CREATURE
from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import MOVING, NONE, STRIKING
from simcli.games.chaotic.rules import narration, recording
from simcli.kernel.outcomes import DRAW
from simcli.kernel.piles import draw_recycling

if TYPE_CHECKING:
    from mypy_extensions import i64


def mover_has_initiative(mover: Creature, defender: Creature, location: i64) -> bool:
    """Rule 9: a tie goes to the active player."""
    return mover.ranks[location] >= defender.ranks[location]


def begin(state: Position, mover: Creature, defender: Creature) -> None:
    mover_leads = mover_has_initiative(mover, defender, state.location)
    state.striker = mover if mover_leads else defender
    state.target = defender if mover_leads else mover
    state.striker_energy = state.striker.energy
    state.target_energy = state.target.energy
    state.strikes = 0
    state.harmless_strikes = 0
    state.fought = True
    state.phase = STRIKING
    if state.log is not None:
        narration.log_initiative(state, state.log)
    _draw_for_strike(state)


def _draw_for_strike(state: Position) -> None:
    """Rule 11."""
    seat = state.striker.seat
    state.seat = seat
    side = state.sides[seat]
    if state.log is not None and not side.deck and side.discards:
        narration.log_reshuffle(state, state.log)
    drawn = draw_recycling(side.deck, side.discards, side.rng)
    if drawn != NONE:
        side.hand.append(drawn)
    if state.log is not None:
        narration.log_draw(state, state.log, drawn)


def strike(state: Position, attack: i64) -> None:
    striker = state.striker
    side = state.sides[state.seat]
    damage: i64 = striker.damage[attack]  # rule 12
    energy_left = state.target_energy - damage
    if state.recorder is not None:
        recording.strike(state, state.recorder, side, attack, damage)
    if state.log is not None:
        narration.log_strike(state, state.log, attack)
    side.hand.remove(attack)
    side.discards.append(attack)
    state.strikes += 1
    state.harmless_strikes = 0 if damage else state.harmless_strikes + 1

    if energy_left <= 0:
        _win(state, -energy_left)
    elif state.harmless_strikes >= 2 * state.rules.stalemate_strikes:
        _stalemate(state)
    else:
        state.striker = state.target  # rule 13
        state.target = striker
        state.target_energy = state.striker_energy
        state.striker_energy = energy_left
        _draw_for_strike(state)


def _win(state: Position, overkill: i64) -> None:
    """Rule 13: the striker has won, and takes the target's space if it was the mover."""
    winner = state.striker
    space = state.spaces[state.target.index]
    _discard(state, state.target)
    if winner.seat == state.active:
        state.lift(winner)
        state.put(winner, space)
    if state.recorder is not None:
        state.recorder.observe(winner.seat, state.rows.overkill, overkill)
    _end(state, False)


def _stalemate(state: Position) -> None:
    """Rule 14."""
    _discard(state, state.striker)
    _discard(state, state.target)
    _end(state, True)


def _discard(state: Position, creature: Creature) -> None:
    state.lift(creature)
    state.dismiss(creature)


def _end(state: Position, stalemate: bool) -> None:
    if state.recorder is not None:
        recording.combat_ended(state, state.recorder, stalemate)
    if state.log is not None:
        narration.log_combat_end(state, state.log, stalemate)
    state.phase = MOVING
    state.seat = state.active

    # Rule 17.
    north, south = state.sides[0].army, state.sides[1].army
    if not north and not south:
        state.finish(DRAW, BOTH_DEFEATED)
    elif not north or not south:
        state.finish(0 if north else 1, LAST_CREATURE)
