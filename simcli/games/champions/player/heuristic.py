"""The built-in player. It reads only what its seat may see, and has a judge for each kind of decision."""

from __future__ import annotations

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Rulebook
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.hand import Aiming, Drafting, Parting, Playing
from simcli.games.champions.player.judge import Judge
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.player.tactics import Attacking, Blocking, Pursuing
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State


class Heuristic(Player):
    def __init__(self, prices: Prices, rules: Rulebook, nobody: Unit) -> None:
        self.aiming: Judge = Aiming(prices)
        self.judge: Judge = self.aiming
        self.by_phase: list[Judge] = [Playing(prices)] * len(terms.PHASES)
        self.by_phase[terms.BAN] = self.by_phase[terms.PICK] = Drafting(prices, rules)
        self.by_phase[terms.MULLIGAN] = self.by_phase[terms.DISCARD] = Parting(prices)
        self.by_phase[terms.ATTACK] = Attacking(prices, nobody)
        self.by_phase[terms.DEFENCE] = Blocking(prices, nobody)
        self.by_phase[terms.PURSUIT] = self.by_phase[terms.PURSUER] = Pursuing(prices)

    def _consult(self, state: Position, doubt: Rng | None) -> Judge:
        judge = self.by_phase[state.phase] if state.asking is None else self.aiming
        judge.doubt = doubt
        judge.survey(state)
        return judge

    def survey(self, state: State) -> None:
        assert isinstance(state, Position)
        self.judge = self._consult(state, None)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Position)
        return self.judge.score(state, action)

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        assert isinstance(state, Position)
        judge = self._consult(state, rng)
        best = best_score = -1
        for action in actions:
            score = judge.score(state, action)
            if score > best_score or best < 0:
                best, best_score = action, score
        return best

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        assert isinstance(state, Position)
        judge = self._consult(state, rng)
        return [judge.score(state, action) for action in actions]
