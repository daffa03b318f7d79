"""The heuristic player: each move scores what it changes, and passing scores 0."""

from __future__ import annotations

from simcli.games.duel.model.position import Position
from simcli.games.duel.model.terms import MAIN
from simcli.games.duel.player.prices import Prices
from simcli.games.duel.player.scorer import Scorer
from simcli.games.duel.rules.legal import offer_attacks, offer_cards
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State


class Heuristic(Player):
    def __init__(self, prices: Prices) -> None:
        self.scorer = Scorer(prices)

    def survey(self, state: State) -> None:
        assert isinstance(state, Position)
        self.scorer.look_at(state)

    def score(self, state: State, action: int) -> int:
        return self.scorer.score(action)

    def make_move(self, state: State, rng: Rng) -> bool:
        """The move that `choose` would make. Of cards and attacks, those that come second seldom matter."""
        assert isinstance(state, Position)
        if state.phase != MAIN or state.asking is not None:
            return super().make_move(state, rng)
        scorer = self.scorer
        scorer.look_at(state)
        if not scorer.attacks_first:
            offer_cards(state, scorer)
        if scorer.highest == 0:
            offer_attacks(state, scorer)
        if scorer.highest == 0 and scorer.attacks_first:
            offer_cards(state, scorer)
        state.apply(scorer.best)
        return scorer.had_a_choice
