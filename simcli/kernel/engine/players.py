"""The contract of a player, and the one that plays at random."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from simcli.kernel.engine.rng import Rng
from simcli.kernel.engine.state import State

STYLES: Final = ("heuristic", "aggressive", "defensive")


@mypyc_attr(allow_interpreted_subclasses=True)
class Player:
    """Takes the action with the highest score, and the first of equals.

    A player reads only what the seat to move may see, and remembers nothing from one decision to the next:
    one object serves both seats, every game and every playout of a search.
    """

    def survey(self, state: State) -> None:
        """Works out, once for a decision, what the scores of its actions share."""

    def score(self, state: State, action: int) -> int:
        raise NotImplementedError

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        self.survey(state)
        best = actions[0]
        best_score = self.score(state, best)
        for index in range(1, len(actions)):
            action = actions[index]
            score = self.score(state, action)
            if score > best_score:
                best = action
                best_score = score
        return best

    def make_move(self, state: State, rng: Rng) -> bool:
        """Whether there was a choice. A subclass may find the same move without listing them all."""
        actions = state.legal_actions()
        is_choice = len(actions) > 1
        state.apply(self.choose(state, actions, rng) if is_choice else actions[0])
        return is_choice

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        """The scores behind `choose`, given an equal `rng`; None for an action that was not weighed."""
        self.survey(state)
        return [self.score(state, action) for action in actions]

    def hasty(self) -> Player:
        """Who plays in its place in a turn that loops, if it is too slow for thousands of moves."""
        return self


class RandomPlayer(Player):
    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        return actions[rng.below(len(actions))]

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        return [None for _action in actions]
