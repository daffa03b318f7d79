"""The game's own player. A score is a gain in hundredths of a wound, and doing nothing more scores 0."""

from __future__ import annotations

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.player.attacking import AttackPlan
from simcli.games.deus_impetus.player.defending import DefencePlan
from simcli.games.deus_impetus.player.plan import Plan
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.reorganising import HandPlan
from simcli.games.deus_impetus.player.style import WOUND
from simcli.games.deus_impetus.rules.legal import has_choice, owes_discard
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State


class Heuristic(Player):
    def __init__(self, prices: list[Prices]) -> None:
        self.prices = prices
        self.attacking: list[Plan] = [AttackPlan(prices[seat], seat, True) for seat in range(2)]
        self.defending: list[Plan] = [DefencePlan(prices[seat], seat) for seat in range(2)]
        self.scores: dict[int, int] = {}

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        assert isinstance(state, Position)
        return self._best(state) if _is_planned(state) else super().choose(state, actions, rng)

    def make_move(self, state: State, rng: Rng) -> bool:
        """As the kernel's, but the plans go through the moves themselves, which is much faster."""
        assert isinstance(state, Position)
        if not _is_planned(state):
            return super().make_move(state, rng)
        is_choice = has_choice(state)
        state.apply(self._best(state) if is_choice or state.phase == terms.REORGANISING else moves.DONE)
        return is_choice

    def _best(self, state: Position) -> int:
        if state.phase == terms.REORGANISING:
            return HandPlan(state, self.prices[state.seat]).best(not owes_discard(state))
        return self._plan(state, None).best()

    def survey(self, state: State) -> None:
        assert isinstance(state, Position)
        legal, asking, frame = state.legal_actions(), state.asking, state.current
        self.scores = scores = dict.fromkeys(legal, 0)
        if asking is not None and frame is not None:
            plan = self._plan(state, None)
            plan.spent = 0
            for option in legal:
                scores[option] = plan.option(state, frame, asking, option)
        elif state.phase == terms.CHOOSING_STARTER:
            scores[moves.GO_FIRST] = WOUND  # a free chance to wound
        elif state.phase == terms.REORGANISING:
            hand = HandPlan(state, self.prices[state.seat])
            for card in state.active.hand:
                scores[card.to_discard] = hand.score(card)
        else:
            plan = self._plan(state, scores)
            for move in legal:
                if moves.verb_of(move) != moves.STRIKE and moves.verb_of(move) != moves.DEFEND:
                    scores[move] = plan.score(move)

    def score(self, state: State, action: int) -> int:
        return self.scores[action]

    def _plan(self, state: Position, scores: dict[int, int] | None) -> Plan:
        plan = (self.attacking if state.seat == state.attacker.seat else self.defending)[state.seat]
        plan.survey(state, scores)
        return plan


def _is_planned(state: Position) -> bool:
    return state.asking is None and state.phase != terms.CHOOSING_STARTER
