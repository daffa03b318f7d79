"""The built-in player. It reads only what its seat may see, and has a judge for each kind of decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Rulebook
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.attacks import Attacking, Pursuing
from simcli.games.champions.player.blocks import Blocking
from simcli.games.champions.player.hand import Aiming, Drafting, Parting, Playing
from simcli.games.champions.player.judge import Judge
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.rules import turns
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64


class Heuristic(Player):
    def __init__(self, prices: Prices, rules: Rulebook, nobody: Unit) -> None:
        self.aiming: Judge = Aiming(prices)
        self.judge: Judge = self.aiming
        self.playing = Playing(prices)
        self.drafting = Drafting(prices, rules)
        self.parting = Parting(prices)
        self.attacking = Attacking(prices, nobody)
        self.blocking = Blocking(prices, nobody)
        self.pursuing = Pursuing(prices)

    def _judge_of(self, state: Position) -> Judge:
        phase = state.phase
        if state.asking is not None:
            return self.aiming
        if phase == terms.ATTACK:
            return self.attacking
        if phase == terms.DEFENCE:
            return self.blocking
        if phase == terms.BAN or phase == terms.PICK:
            return self.drafting
        if phase == terms.MULLIGAN or phase == terms.DISCARD:
            return self.parting
        if phase == terms.PURSUIT or phase == terms.PURSUER:
            return self.pursuing
        return self.playing

    def _consult(self, state: Position, doubt: Rng | None) -> Judge:
        judge = self._judge_of(state)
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
        return self._best(state, actions, rng)

    def make_move(self, state: State, rng: Rng) -> bool:
        position = cast(Position, state)
        actions = position.options
        is_choice = len(actions) > 1
        action: i64 = actions[0]
        if is_choice:
            action = self._best(position, actions, rng)
        turns.apply(position, action)
        return is_choice

    def _best(self, state: Position, actions: list[int], rng: Rng) -> i64:
        judge = self._consult(state, rng)
        best: i64 = -1
        best_score: i64 = 0
        for action in actions:
            score = judge.score(state, action)
            if score > best_score or best < 0:
                best, best_score = action, score
        return best

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        assert isinstance(state, Position)
        judge = self._consult(state, rng)
        return [judge.score(state, action) for action in actions]
