"""Tells the recorder what happens in a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic import measures
from simcli.games.chaotic.definitions import Creature, Definitions
from simcli.kernel.measures import Measure
from simcli.kernel.recorder import Layout, Recorder

if TYPE_CHECKING:
    from simcli.games.chaotic.state import ChaoticState, Side


class Rows:
    """Where each measure is counted: a first row, or rows by card id, or by two creatures' indexes."""

    def __init__(self, layout: Layout, rules: Definitions) -> None:
        self.initiative = layout.reserve(measures.INITIATIVE)
        self.role = layout.reserve(measures.ROLE)
        self.locations = _rows_by_card(layout, measures.LOCATION, rules, "location")
        self.creatures = _rows_by_card(layout, measures.CREATURE, rules, "creature")
        self.pairings = _rows_by_pairing(layout, rules.creatures)
        self.strikes = layout.reserve(measures.STRIKES)
        self.attacks = _rows_by_card(layout, measures.ATTACK_DAMAGE, rules, "attack")
        self.damage_source = layout.reserve(measures.DAMAGE_SOURCE)
        self.harmless = layout.reserve(measures.HARMLESS)
        self.overkill = layout.reserve(measures.OVERKILL)
        self.standoffs = layout.reserve(measures.STANDOFFS)


def _rows_by_card(layout: Layout, measure: Measure, rules: Definitions, card_type: str) -> list[int]:
    return [layout.reserve(measure, [card.name]) if card.type == card_type else -1 for card in rules.cards]


def _rows_by_pairing(layout: Layout, creatures: list[Creature]) -> list[list[int]]:
    by_item: dict[str, int] = {}
    rows = [[-1] * len(creatures) for _creature in creatures]
    for own in creatures:
        for enemy in creatures:
            if own.seat != enemy.seat:
                item = f"{own.name} against {enemy.name}"
                if item not in by_item:
                    by_item[item] = layout.reserve(measures.PAIRING, [item])
                rows[own.index][enemy.index] = by_item[item]
    return rows


def set_up(state: ChaoticState, recorder: Recorder) -> None:
    for seat in range(2):
        for creature in state.sides[seat].army:
            recorder.played(seat, creature.card)
        for attack in state.sides[seat].hand:
            recorder.drawn(seat, attack)


def turn_began(state: ChaoticState, recorder: Recorder) -> None:
    seat = state.active
    army = state.sides[seat].army
    energy = 0
    for creature in army:
        energy += creature.energy
    recorder.sample(seat, len(army))
    recorder.sample(seat, energy)
    recorder.played(seat, state.location)
    # Cards cost nothing to play, so no turn is spent stuck.
    recorder.had_options(seat, True)


def strike(state: ChaoticState, recorder: Recorder, side: Side, attack: int, damage: int) -> None:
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
    base = state.rules.base_damage[attack]
    if base:
        recorder.count(seat, rows.damage_source, base)
    if damage > base:
        recorder.count(seat, rows.damage_source + 1, damage - base)


def combat_ended(state: ChaoticState, recorder: Recorder, stalemate: bool) -> None:
    """The last strike was the striker's, so it also made the first if their number is odd."""
    striker_began = state.strikes & 1 == 1
    _combatant(state, recorder, state.striker, state.target, 0 if stalemate else 1, striker_began, stalemate)
    _combatant(state, recorder, state.target, state.striker, 0, not striker_began, stalemate)


def _combatant(
    state: ChaoticState,
    recorder: Recorder,
    own: Creature,
    enemy: Creature,
    won: int,
    began: bool,
    stalemate: bool,
) -> None:
    seat = own.seat
    rows = state.rows
    recorder.observe(seat, rows.initiative + (0 if began else 1), won)
    recorder.observe(seat, rows.role + (0 if seat == state.active else 1), won)
    recorder.observe(seat, rows.locations[state.location], won)
    recorder.observe(seat, rows.creatures[own.card], won)
    recorder.observe(seat, rows.pairings[own.index][enemy.index], won)
    recorder.observe(seat, rows.strikes, state.strikes)
    recorder.observe(seat, rows.standoffs, 1 if stalemate else 0)
    recorder.observe(seat, rows.standoffs + 1, 1 if state.showdown else 0)
