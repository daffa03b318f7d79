"""Chaotic's own player. It scores every choice by the worth that it expects to win or lose."""

from typing import Final

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.moves import END_TURN, destination_of, mover_of
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import MOVING, NONE, PLACING, STRIKING
from simcli.games.chaotic.player.pace import STRIKE, SURE, race_chance
from simcli.games.chaotic.player.prices import PAR, Prices
from simcli.games.chaotic.rules.combat import mover_has_initiative
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

# The score of a choice that ends the game.
DECISIVE: Final = 10_000_000
# A strike scores this for each thousandth of a chance to win the combat.
POINT: Final = 100


class Heuristic(Player):
    def __init__(self, prices: Prices) -> None:
        self.rules = prices.odds.rules
        self.paces = prices.odds.paces
        self.prices = prices
        self.style = prices.style

        # The rest is worked out afresh for each decision. First, the hand's three best levels for a creature.
        self.pace = self.paces[0]
        self.best = 0
        self.second = 0
        self.third = 0
        # For a strike.
        self.enemy_needs = self.pace.unseen(0)
        self.attack_worths = prices.attack_worths[0]
        self.thrift = 0
        # For a move: one bit for each enemy's space, and what is known of the last creature weighed.
        self.enemy_spaces = 0
        self.pull = 0
        self.caution = 0
        self.mover: int = NONE
        self.threats = prices.threats[0]
        self.staying = 0

    def survey(self, state: State) -> None:
        assert isinstance(state, Position)
        if state.phase == STRIKING:
            self._survey_combat(state)
        elif state.phase == MOVING:
            self._survey_board(state)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Position)
        phase = state.phase
        if phase == MOVING:
            return self._move(state, action)
        if phase == STRIKING:
            return self._strike(state, action)
        if phase == PLACING:
            return -abs(10 * self.prices.worths[action] - self.style.vanguard)
        return self._pick(state, self.rules.creatures[action])

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """The same as `Player.choose`, by a shorter road for strikes, which are most decisions."""
        assert isinstance(state, Position)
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

    def _survey_hand(self, state: Position, creature: Creature) -> None:
        best = second = third = 0
        self.pace = pace = self.paces[creature.index]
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

    def _survey_combat(self, state: Position) -> None:
        """Keeping a good attack counts for more as the combat nears its end, and for less at high stakes."""
        prices = self.prices
        striker, target = state.striker, state.target
        self._survey_hand(state, striker)
        self.attack_worths = prices.attack_worths[striker.seat]
        self.enemy_needs = enemy = self.paces[target.index].unseen(state.striker_energy)
        own = self.pace.holding(state.target_energy, self.best, self.second)
        to_come = (own.strikes if own.strikes < enemy.strikes else enemy.strikes) - STRIKE
        stake = prices.worths[striker.index] + prices.worths[target.index]
        if len(state.sides[0].army) == 1 or len(state.sides[1].army) == 1:
            stake = 1 + (stake * self.style.endgame - 1) // 100
        thrift = self.style.thrift * 2 * PAR * STRIKE // (stake * (STRIKE + to_come))
        self.thrift = thrift * (self.style.long_combat - to_come) // self.style.long_combat

    def _strike(self, state: Position, attack: int) -> int:
        """The chance to win the combat after this attack, less what the attack could do in a later one."""
        damage = state.striker.damage[attack]
        spent = self.attack_worths[attack]
        leanings = self.prices.leanings
        if leanings.patience[attack] and state.striker.card not in leanings.partners[attack]:
            spent += leanings.patience[attack]
        left = state.target_energy - damage
        pace = self.pace
        level = pace.levels[attack]
        if left <= 0:
            if len(state.sides[1 - state.seat].army) == 1:
                return DECISIVE - spent
            return POINT * SURE + POINT * self.style.finishing // 10 - self.thrift * spent - level
        if damage == 0 and state.harmless_strikes + 2 >= 2 * self.rules.stalemate_strikes:
            return self._stalling(state) - spent
        if level == self.best:
            own = pace.holding(left, self.second, self.third)
        else:
            own = pace.holding(left, self.best, self.third if level == self.second else self.second)
        return POINT * race_chance(own, self.enemy_needs, False) - self.thrift * spent + level

    def _stalling(self, state: Position) -> int:
        """A stalemate discards both creatures (rule 14), which wins if only the enemy's is its last."""
        ends_it = state.harmless_strikes + 1 >= 2 * self.rules.stalemate_strikes
        wins = len(state.sides[1 - state.seat].army) == 1 and len(state.sides[state.seat].army) > 1
        return DECISIVE if ends_it and wins else -DECISIVE

    def _survey_board(self, state: Position) -> None:
        self.enemy_spaces = state.sides[1 - state.seat].held
        self.mover = NONE
        self.pull = self.style.advance + self.style.impatience * state.quiet_turns
        self.caution = (
            self.style.caution if len(state.sides[state.seat].army) > 1 else self.style.last_caution
        )

    def _move(self, state: Position, action: int) -> int:
        """What the move adds to the creature's standing, with any combat's gain. Stopping scores 0."""
        if action == END_TURN:
            return 0
        index = mover_of(action)
        space = destination_of(action)
        if index != self.mover:
            self.mover = index
            self.threats = self.prices.threats[index]
            self.staying = self._standing(state, state.spaces[index], self.pull)
        if not self.enemy_spaces >> space & 1:
            return self._standing(state, space, self.pull) - self.staying
        own, enemy = self.rules.creatures[index], self.rules.creatures[state.occupants[space]]
        gain = self._combat(state, own, enemy, mover_has_initiative(own, enemy, state.location))
        # The winner may be threatened where it lands, but it loses nothing by having no enemy near.
        change = self._standing(state, space, 0) - self.staying
        urge = self.style.eagerness + self.style.impatience * state.quiet_turns // 10
        return gain + change * self.style.landing // 100 + urge

    def _standing(self, state: Position, space: int, pull: int) -> int:
        """Beside enemies, the worst that one of them threatens. Elsewhere, `pull` for each step to one."""
        around = self.rules.board.surroundings[space]
        enemy_spaces = self.enemy_spaces
        if around.touching & enemy_spaces:
            worst = -self.style.in_reach
            for other in around.neighbours:
                if enemy_spaces >> other & 1:
                    threat = self.threats[state.occupants[other]]
                    if threat > worst:
                        worst = threat
            return -(self.caution * (worst + self.style.in_reach) // 100)
        gap = 1
        for ring in around.farther:
            if ring & enemy_spaces:
                break
            gap += 1
        return -gap * pull // 10

    def _combat(self, state: Position, own: Creature, enemy: Creature, strikes_first: bool) -> int:
        """The expected gain of a combat that starts with the present hand."""
        self._survey_hand(state, own)
        needs = self.pace.holding(enemy.energy, self.best, self.second)
        chance = race_chance(needs, self.paces[enemy.index].unseen(own.energy), strikes_first)
        gain = self.prices.gain(own.index, enemy.index, chance)
        if chance == SURE and len(state.sides[enemy.seat].army) == 1:
            # No estimate is as sure as a first strike that is already in hand.
            return DECISIVE if strikes_first and needs.strikes == STRIKE else DECISIVE // 2
        if chance == 0 and len(state.sides[own.seat].army) == 1:
            return gain - self.style.last_stand
        return gain

    def _pick(self, state: Position, enemy: Creature) -> int:
        """The first to pick expects the worst reply, and the second knows who must fight."""
        if state.seat != state.active:
            strikes_first = not mover_has_initiative(enemy, state.target, state.location)
            return self._combat(state, state.target, enemy, strikes_first)
        worst: int = DECISIVE
        for own in state.sides[state.seat].army:
            strikes_first = mover_has_initiative(own, enemy, state.location)
            worst = min(worst, self._combat(state, own, enemy, strikes_first))
        return worst
