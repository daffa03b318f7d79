"""Chaotic's own player. It scores every choice by the worth that it expects to win or lose."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from simcli.games.chaotic.actions import END_TURN, MOVING, NONE, PLACING, SPACE_BITS, SPACE_MASK, STRIKING
from simcli.games.chaotic.combat import mover_has_initiative
from simcli.games.chaotic.definitions import Creature, Definitions
from simcli.games.chaotic.pace import STRIKE, SURE, race_chance
from simcli.games.chaotic.state import ChaoticState
from simcli.games.chaotic.valuation import PAR, Valuation
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

# The score of a choice that ends the game.
DECISIVE: Final = 10_000_000
# A strike scores this for each thousandth of a chance to win the combat.
POINT: Final = 100
# With more strikes than this to come, a good attack is better played: it can be drawn again.
LONG_COMBAT: Final = 7 * STRIKE
# What it is worth to an enemy to have any of our creatures in reach, since it chooses whether to fight.
IN_REACH: Final = 40
# Each turn without combat adds this to the wish to fight, so that no game stands still.
IMPATIENCE: Final = 10
# Every style is this cautious with its last creature.
LAST_CAUTION: Final = 8


@dataclass(frozen=True)
class Style:
    # Added to the worth of starting any combat.
    eagerness: int
    # Tenths of the worst threat to a space that standing there costs.
    caution: int
    # The worth of each step towards the nearest enemy.
    advance: int
    # How much keeping a good attack counts beside winning this combat, in hundredths.
    thrift: int
    # Thousandths of a chance that ending a combat is worth, beside drawing more cards in it.
    finishing: int
    # 1 puts the best creatures in front. -1 puts the worst there, to use up poor attacks first.
    vanguard: int


STYLES: Final = {
    "heuristic": Style(eagerness=30, caution=6, advance=8, thrift=190, finishing=15, vanguard=-1),
    "aggressive": Style(eagerness=500, caution=1, advance=20, thrift=60, finishing=10 * SURE, vanguard=1),
    "defensive": Style(eagerness=-40, caution=12, advance=-2, thrift=220, finishing=40, vanguard=-1),
}


class Heuristic(Player):
    def __init__(self, rules: Definitions, valuation: Valuation, style: Style) -> None:
        self.rules = rules
        self.valuation = valuation
        self.style = style

        # The rest is worked out afresh for each decision. First, the hand's three best levels for a creature.
        self.pace = valuation.paces[0]
        self.best = 0
        self.second = 0
        self.third = 0
        # For a strike.
        self.enemy_needs = self.pace.unseen(0)
        self.attack_worths = valuation.attack_worths[0]
        self.thrift = 0
        # For a move: one bit for each enemy's space, and what is known of the last creature weighed.
        self.enemy_spaces = 0
        self.pull = 0
        self.caution = 0
        self.mover: int = NONE
        self.threats = valuation.threats[0]
        self.staying = 0

    def survey(self, state: State) -> None:
        assert isinstance(state, ChaoticState)
        if state.phase == STRIKING:
            self._survey_combat(state)
        elif state.phase == MOVING:
            self._survey_board(state)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, ChaoticState)
        phase = state.phase
        if phase == MOVING:
            return self._move(state, action)
        if phase == STRIKING:
            return self._strike(state, action)
        if phase == PLACING:
            return self.style.vanguard * self.valuation.worths[action]
        return self._pick(state, self.rules.creatures[action])

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """The same as `Player.choose`, by a shorter road for strikes, which are most decisions."""
        assert isinstance(state, ChaoticState)
        if state.phase != STRIKING:
            return super().choose(state, actions, rng)
        self._survey_combat(state)
        best: int = NONE
        best_score = 0
        for attack in actions:
            score = self._strike(state, attack)
            if best == NONE or score > best_score:
                best = attack
                best_score = score
        return best

    def _survey_hand(self, state: ChaoticState, creature: Creature) -> None:
        best = second = third = 0
        self.pace = pace = self.valuation.paces[creature.index]
        levels = pace.levels
        for attack in state.sides[creature.seat].hand:
            level = levels[attack]
            if level > best:
                best, second, third = level, best, second
            elif level > second:
                second, third = level, second
            elif level > third:
                third = level
        self.best = best
        self.second = second
        self.third = third

    def _survey_combat(self, state: ChaoticState) -> None:
        """Keeping a good attack counts for more as the combat nears its end, and for less at high stakes."""
        valuation = self.valuation
        striker, target = state.striker, state.target
        self._survey_hand(state, striker)
        self.attack_worths = valuation.attack_worths[striker.seat]
        self.enemy_needs = enemy = valuation.paces[target.index].unseen(state.striker_energy)
        own = self.pace.holding(state.target_energy, self.best, self.second)
        to_come = (own.strikes if own.strikes < enemy.strikes else enemy.strikes) - STRIKE
        stake = valuation.worths[striker.index] + valuation.worths[target.index]
        if len(state.sides[0].army) == 1 or len(state.sides[1].army) == 1:
            stake *= 2
        thrift = self.style.thrift * 2 * PAR * STRIKE // (stake * (STRIKE + to_come))
        self.thrift = thrift * (LONG_COMBAT - to_come) // LONG_COMBAT

    def _strike(self, state: ChaoticState, attack: int) -> int:
        """The chance to win the combat after this attack, less what the attack could do in a later one."""
        damage = state.striker.damage[attack]
        spent = self.attack_worths[attack]
        left = state.target_energy - damage
        pace = self.pace
        level = pace.levels[attack]
        if left <= 0:
            if len(state.sides[1 - state.seat].army) == 1:
                return DECISIVE - spent
            return POINT * (SURE + self.style.finishing) - self.thrift * spent - level
        if damage == 0 and state.harmless_strikes + 2 >= 2 * self.rules.stalemate_strikes:
            return self._stalling(state) - spent
        if level == self.best:
            own = pace.holding(left, self.second, self.third)
        else:
            own = pace.holding(left, self.best, self.third if level == self.second else self.second)
        return POINT * race_chance(own, self.enemy_needs, False) - self.thrift * spent + level

    def _stalling(self, state: ChaoticState) -> int:
        """A stalemate discards both creatures (rule 14), which wins if only the enemy's is its last."""
        ends_it = state.harmless_strikes + 1 >= 2 * self.rules.stalemate_strikes
        wins = len(state.sides[1 - state.seat].army) == 1 and len(state.sides[state.seat].army) > 1
        return DECISIVE if ends_it and wins else -DECISIVE

    def _survey_board(self, state: ChaoticState) -> None:
        self.enemy_spaces = state.sides[1 - state.seat].held
        self.mover = NONE
        self.pull = self.style.advance + IMPATIENCE * state.quiet_turns
        self.caution = self.style.caution if len(state.sides[state.seat].army) > 1 else LAST_CAUTION

    def _move(self, state: ChaoticState, action: int) -> int:
        """What the move adds to the creature's standing, with any combat's gain. Stopping scores 0."""
        if action == END_TURN:
            return 0
        index = action >> SPACE_BITS
        space = action & SPACE_MASK
        if index != self.mover:
            self.mover = index
            self.threats = self.valuation.threats[index]
            self.staying = self._standing(state, state.spaces[index], self.pull)
        if not self.enemy_spaces >> space & 1:
            return self._standing(state, space, self.pull) - self.staying
        own, enemy = self.rules.creatures[index], self.rules.creatures[state.occupants[space]]
        gain = self._combat(state, own, enemy, mover_has_initiative(own, enemy, state.location))
        # The winner may be threatened where it lands, but it loses nothing by having no enemy near.
        change = self._standing(state, space, 0) - self.staying
        return gain + (change >> 1) + self.style.eagerness + IMPATIENCE * state.quiet_turns

    def _standing(self, state: ChaoticState, space: int, pull: int) -> int:
        """Beside enemies, the worst that one of them threatens. Elsewhere, `pull` for each step to one."""
        around = self.rules.board.surroundings[space]
        enemy_spaces = self.enemy_spaces
        if around.touching & enemy_spaces:
            worst = -IN_REACH
            for other in around.neighbours:
                if enemy_spaces >> other & 1:
                    threat = self.threats[state.occupants[other]]
                    if threat > worst:
                        worst = threat
            return -(self.caution * (worst + IN_REACH) // 10)
        gap = 1
        for ring in around.farther:
            if ring & enemy_spaces:
                break
            gap += 1
        return -gap * pull

    def _combat(self, state: ChaoticState, own: Creature, enemy: Creature, strikes_first: bool) -> int:
        """The expected gain of a combat that starts with the present hand."""
        self._survey_hand(state, own)
        needs = self.pace.holding(enemy.energy, self.best, self.second)
        chance = race_chance(needs, self.valuation.paces[enemy.index].unseen(own.energy), strikes_first)
        gain = self.valuation.gain(own.index, enemy.index, chance)
        if chance == SURE and len(state.sides[enemy.seat].army) == 1:
            # No estimate is as sure as a first strike that is already in hand.
            return DECISIVE if strikes_first and needs.strikes == STRIKE else DECISIVE // 2
        if chance == 0 and len(state.sides[own.seat].army) == 1:
            return gain - 10 * PAR
        return gain

    def _pick(self, state: ChaoticState, enemy: Creature) -> int:
        """The first to pick expects the worst reply, and the second knows who must fight."""
        if state.seat != state.active:
            strikes_first = not mover_has_initiative(enemy, state.target, state.location)
            return self._combat(state, state.target, enemy, strikes_first)
        worst: int = DECISIVE
        for own in state.sides[state.seat].army:
            strikes_first = mover_has_initiative(own, enemy, state.location)
            worst = min(worst, self._combat(state, own, enemy, strikes_first))
        return worst
