"""Chaotic's own player."""

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import MOVING, NONE, PLACING, STRIKING
from simcli.games.chaotic.player.appraiser import Appraiser
from simcli.games.chaotic.player.ground import DECISIVE
from simcli.games.chaotic.player.moving import Moving
from simcli.games.chaotic.player.odds import Odds
from simcli.games.chaotic.player.striking import Striking
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State
from simcli.kernel.weights import Habits


class Heuristic(Player):
    def __init__(self, odds: Odds, habits: Habits) -> None:
        self.appraiser = Appraiser(odds, habits)
        self.striking = Striking(self.appraiser)
        self.moving = Moving(self.appraiser, habits.weights)

    def survey(self, state: State) -> None:
        assert isinstance(state, Position)
        if state.phase == STRIKING:
            self.striking.survey(state)
        else:
            self.moving.survey(state)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Position)
        phase = state.phase
        if phase == MOVING:
            return self.moving.score(state, action)
        if phase == STRIKING:
            return self.striking.score(state, action)
        if phase == PLACING:
            return self._urgency(state, action)
        return self.moving.score_pick(state, state.rules.creatures[action])

    def _urgency(self, state: Position, creature: int) -> int:
        """The front is filled first. Of more creatures than it fields, the best play."""
        worths, army = self.appraiser.worths, state.sides[state.seat].army
        urgency = -abs(10 * worths[creature] - int(self.appraiser.style.vanguard))
        if len(army) > state.rules.size:
            ranked = sorted([(-worths[one.index], -one.energy, one.index) for one in army])
            better = [index for _worth, _energy, index in ranked].index(creature)
            urgency -= DECISIVE if better >= state.rules.size else 0
        return urgency

    def make_move(self, state: State, rng: Rng) -> bool:
        """The move that `choose` would make, by a shorter road."""
        assert isinstance(state, Position)
        if state.phase == STRIKING:
            attack = self.striking.best(state)
            state.apply(state.sides[state.seat].hand[0] if attack == NONE else attack)
            return attack != NONE
        if state.phase == MOVING:
            state.apply(self.moving.best(state))
            return self.moving.choices > 1
        return super().make_move(state, rng)
