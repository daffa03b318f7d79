"""Chaotic's own player."""

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import MOVING, NONE, PLACING, STRIKING
from simcli.games.chaotic.player.appraiser import Appraiser
from simcli.games.chaotic.player.moving import Moving
from simcli.games.chaotic.player.prices import Prices
from simcli.games.chaotic.player.striking import Striking
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State


class Heuristic(Player):
    def __init__(self, prices: Prices) -> None:
        self.appraiser = Appraiser(prices)
        self.striking = Striking(self.appraiser)
        self.moving = Moving(self.appraiser)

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
            return -abs(10 * self.appraiser.worths[action] - self.appraiser.prices.style.vanguard)
        return self.moving.score_pick(state, state.rules.creatures[action])

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """The same as `Player.choose`, by a shorter road for strikes, which are most decisions."""
        assert isinstance(state, Position)
        if state.phase != STRIKING:
            return super().choose(state, actions, rng)
        self.striking.survey(state)
        best: int = NONE
        best_score = 0
        for attack in actions:
            score = self.striking.score(state, attack)
            if best == NONE or score > best_score:
                best = attack
                best_score = score
        return best
