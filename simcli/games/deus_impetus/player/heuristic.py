"""The game's own player. A score is a gain in hundredths of a wound, and doing nothing more scores 0."""

from __future__ import annotations

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.player.attacking import AttackPlan
from simcli.games.deus_impetus.player.defending import DefencePlan
from simcli.games.deus_impetus.player.plan import Plan
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.reorganising import rate_discards
from simcli.games.deus_impetus.player.style import WOUND
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State


class Heuristic(Player):
    def __init__(self, prices: list[Prices]) -> None:
        self.prices = prices
        self.surveyed: dict[int, int] = {}

    def rate(self, state: State, legal: list[int]) -> list[int]:
        assert isinstance(state, Position)
        seat, asking, frame = state.seat, state.asking, state.current
        if asking is None and state.phase == terms.REORGANISING:
            return rate_discards(state, self.prices[seat], legal)
        if asking is None and state.phase == terms.CHOOSING_STARTER:
            return [WOUND if move == moves.GO_FIRST else 0 for move in legal]  # a free chance to wound
        prices = self.prices[seat]
        plan: Plan = (
            AttackPlan(state, prices, seat)
            if seat == state.attacker.seat
            else DefencePlan(state, prices, seat)
        )
        plan.survey()
        if asking is None or frame is None:
            return plan.rate(legal)
        plan.spent = 0
        return [plan.option(state, frame, asking, option) for option in legal]

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        scores = self.rate(state, actions)
        best = 0
        for index in range(1, len(scores)):
            if scores[index] > scores[best]:
                best = index
        return actions[best]

    def survey(self, state: State) -> None:
        legal = state.legal_actions()
        self.surveyed = dict(zip(legal, self.rate(state, legal), strict=True))

    def score(self, state: State, action: int) -> int:
        return self.surveyed[action]
