"""Chaotic's own player. It scores every choice by the worth that it expects to win or lose."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from simcli.games.chaotic.actions import END_TURN, MOVING, NONE, PLACING, SPACE_BITS, SPACE_MASK, STRIKING
from simcli.games.chaotic.combat import mover_has_initiative
from simcli.games.chaotic.definitions import Creature, Definitions
from simcli.games.chaotic.state import ChaoticState
from simcli.games.chaotic.valuation import STRIKE, Valuation, race_chance
from simcli.kernel.players import Player
from simcli.kernel.state import State

DECISIVE: Final = 1_000_000


@dataclass(frozen=True)
class Style:
    # Added to the worth of starting any combat.
    eagerness: int = 20
    # Tenths of an enemy neighbour's best attack that a space costs, and of our own that it earns.
    caution: int = 6
    ambition: int = 2
    # The worth of each step towards the nearest enemy.
    advance: int = 1
    # Chance of winning, in thousandths, that dealing a usual strike's damage now is worth.
    haste: int = 60
    # The same for keeping an attack that deals a usual strike's damage.
    thrift: int = 60
    front: int = 0
    front_gain: int = 1
    step_cost: int = 3


STYLES: Final = {
    "heuristic": Style(),
    "aggressive": Style(eagerness=200, caution=1, ambition=4, advance=10, haste=150, thrift=20),
    "defensive": Style(eagerness=-20, caution=10, ambition=0, advance=-2, haste=50, thrift=80),
}


class Heuristic(Player):
    def __init__(self, rules: Definitions, valuation: Valuation, style: Style) -> None:
        self.rules = rules
        self.valuation = valuation
        self.style = style
        self.best = 0
        self.second = 0
        self.third = 0
        self.enemy_strikes = 0

    def survey(self, state: State) -> None:
        assert isinstance(state, ChaoticState)
        if state.phase == STRIKING:
            self._survey_hand(state, state.striker)
            self.enemy_strikes = self.valuation.fighters[state.target.index].strikes_for(state.striker_energy)

    def _survey_hand(self, state: ChaoticState, creature: Creature) -> None:
        best = second = third = 0
        for attack in state.sides[creature.seat].hand:
            damage = creature.damage[attack]
            if damage > best:
                best, second, third = damage, best, second
            elif damage > second:
                second, third = damage, second
            elif damage > third:
                third = damage
        self.best = best
        self.second = second
        self.third = third

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, ChaoticState)
        phase = state.phase
        if phase == STRIKING:
            return self._strike(state, action)
        if phase == MOVING:
            return self._move(state, action)
        if phase == PLACING:
            return self._place(state, action)
        return self._pick(state, action)

    def _strike(self, state: ChaoticState, attack: int) -> int:
        fighter = self.valuation.fighters[state.striker.index]
        damage = fighter.damage[attack]
        kept = self.valuation.attack_worths[state.seat][attack]
        left = state.target_energy - damage
        if left <= 0:
            return DECISIVE - kept
        if damage == 0 and state.harmless_strikes + 2 >= 2 * self.rules.stalemate_strikes:
            return -DECISIVE - kept
        if damage == self.best:
            own = fighter.strikes_holding(left, self.second, self.third)
        else:
            own = fighter.strikes_holding(
                left, self.best, self.third if damage == self.second else self.second
            )
        style = self.style
        progress = style.haste * damage * STRIKE // (fighter.mean_damage + 1)
        return race_chance(own, self.enemy_strikes, False) + progress - style.thrift * kept // STRIKE

    def _move(self, state: ChaoticState, action: int) -> int:
        if action == END_TURN:
            return 0
        creature = self.rules.creatures[action >> SPACE_BITS]
        space = action & SPACE_MASK
        occupant = state.occupants[space]
        if occupant == NONE:
            here = state.spaces[creature.index]
            return (
                self._standing(state, creature, space)
                - self._standing(state, creature, here)
                - self.style.step_cost
            )
        enemy = self.rules.creatures[occupant]
        gain = self._combat(state, creature, enemy, mover_has_initiative(creature, enemy, state.location))
        return gain + self.style.eagerness + 10 * state.quiet_turns

    def _combat(self, state: ChaoticState, own: Creature, enemy: Creature, strikes_first: bool) -> int:
        fighters = self.valuation.fighters
        self._survey_hand(state, own)
        if strikes_first and self.best >= enemy.energy:
            if len(state.sides[enemy.seat].army) == 1:
                return DECISIVE
            return fighters[enemy.index].worth
        own_strikes = fighters[own.index].strikes_holding(enemy.energy, self.best, self.second)
        chance = race_chance(own_strikes, fighters[enemy.index].strikes_for(own.energy), strikes_first)
        return self.valuation.gain(own.index, enemy.index, chance)

    def _standing(self, state: ChaoticState, creature: Creature, space: int) -> int:
        gains = self.valuation.gains
        distances = self.rules.board.distances[space]
        index = creature.index
        nearest = 9
        threat = 0
        prospect = 0
        for enemy in state.sides[1 - creature.seat].army:
            distance = distances[state.spaces[enemy.index]]
            if distance < nearest:
                nearest = distance
            if distance == 1:
                gain = gains[enemy.index][index]
                if gain > threat:
                    threat = gain
                gain = gains[index][enemy.index]
                if gain > prospect:
                    prospect = gain
        style = self.style
        pull = style.advance + state.quiet_turns
        return (style.ambition * prospect - style.caution * threat) // 10 - pull * nearest

    def _place(self, state: ChaoticState, index: int) -> int:
        gains = self.valuation.gains
        total = 0
        for enemy in self.rules.armies[1 - state.seat]:
            total += gains[index][enemy.index] - gains[enemy.index][index]
        return total * self.style.front_gain + self.style.front * self.valuation.fighters[index].worth

    def _pick(self, state: ChaoticState, index: int) -> int:
        enemy = self.rules.creatures[index]
        if state.seat != state.active:
            first = not mover_has_initiative(enemy, state.target, state.location)
            return self._combat(state, state.target, enemy, first)
        worst = DECISIVE
        for own in state.sides[state.seat].army:
            worst = min(
                worst, self._combat(state, own, enemy, mover_has_initiative(own, enemy, state.location))
            )
        return worst
