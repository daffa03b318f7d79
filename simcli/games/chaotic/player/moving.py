"""Where to move and whom to fight, by the worth that the player expects to win or lose."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.moves import END_TURN, destination_of, mover_of, pack_move
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.player.appraiser import Appraiser
from simcli.games.chaotic.player.ground import DECISIVE, Ground
from simcli.games.chaotic.player.pace import STRIKE, SURE, race_chance
from simcli.games.chaotic.rules.combat import mover_has_initiative

if TYPE_CHECKING:
    from mypy_extensions import i64


class Moving:
    def __init__(self, appraiser: Appraiser, weights: Mapping[str, int]) -> None:
        self.appraiser = appraiser
        self.odds = appraiser.odds
        self.ground = Ground(self.odds.rules.board, appraiser.worths, weights)
        # How many moves `best` had to choose from.
        self.choices: i64 = 0

    def survey(self, state: Position) -> None:
        self.appraiser.survey(state)
        is_last = len(state.sides[state.seat].army) == 1
        self.ground.survey(state.occupants, state.sides[1 - state.seat].held, state.quiet_turns, is_last)

    def best(self, state: Position) -> i64:
        """The first of equals among the legal moves, without listing them."""
        self.survey(state)
        side, ground = state.sides[state.seat], self.ground
        neighbours = state.rules.board.neighbours[state.seat]
        closed = side.held | ground.enemy_spaces if state.fought else side.held
        choices: i64 = 1 if state.moved else 0
        best: i64 = END_TURN
        best_score: i64 = 0
        for creature in side.army:
            index = creature.index
            start: i64 = state.spaces[index]
            if state.moved >> index & 1 or not ground.surroundings[start].touching & ~closed:
                continue
            ground.take_up(index, start, self.odds.dangers[index])
            space: i64
            for space in neighbours[start]:
                if not closed >> space & 1:
                    score = self._move(state, creature, space)
                    if choices == 0 or score > best_score:
                        best, best_score = pack_move(index, space), score
                    choices += 1
        self.choices = choices
        return best

    def score(self, state: Position, action: i64) -> i64:
        """Stopping scores 0."""
        if action == END_TURN:
            return 0
        index = mover_of(action)
        self.ground.take_up(index, state.spaces[index], self.odds.dangers[index])
        return self._move(state, state.rules.creatures[index], destination_of(action))

    def _move(self, state: Position, own: Creature, space: i64) -> i64:
        """What it adds to the creature's standing, with any combat's gain."""
        if not self.ground.enemy_spaces >> space & 1:
            return self.ground.step(space)
        appraiser, enemy = self.appraiser, state.rules.creatures[state.occupants[space]]
        gain = self._combat(state, own, enemy, mover_has_initiative(own, enemy, state.location))
        gain += appraiser.hand_worth(own.seat, state.sides[own.seat].hand) * appraiser.style.momentum // 1000
        return self.ground.attack(space, gain)

    def score_pick(self, state: Position, enemy: Creature) -> i64:
        """The first to pick for a showdown expects the worst reply, and the second knows who must fight."""
        if state.seat != state.active:
            strikes_first = not mover_has_initiative(enemy, state.target, state.location)
            return self._combat(state, state.target, enemy, strikes_first)
        worst: i64 = DECISIVE
        for own in state.sides[state.seat].army:
            strikes_first = mover_has_initiative(own, enemy, state.location)
            worst = min(worst, self._combat(state, own, enemy, strikes_first))
        return worst

    def _combat(self, state: Position, own: Creature, enemy: Creature, strikes_first: bool) -> i64:
        """The expected gain of a combat that starts with the present hand."""
        fighter = self.appraiser.fighter
        fighter.take_up(state, own)
        needs = fighter.needs(enemy.energy)
        chance = race_chance(needs, self.appraiser.enemy_needs(state, enemy, own.energy), strikes_first)
        if chance == SURE and len(state.sides[enemy.seat].army) == 1:
            # No estimate is as sure as a first strike that is already in hand.
            return DECISIVE if strikes_first and needs.strikes == STRIKE else DECISIVE // 2
        return self.ground.combat(own.index, enemy.index, chance, self.odds.evens[own.index][enemy.index])
