"""One Monte-Carlo search player for every game.

The game's heuristic proposes the candidates and plays out both sides. Each round deals one world that fits
what the seat can see, and tries every candidate in that same world, so that luck cancels between them.
The weaker half is dropped as the budget is spent (sequential halving). A playout that meets an endless turn
costs as much as hundreds, so the first one ends the search, and the heuristic's choice stands.
"""

from __future__ import annotations

from typing import Final

from simcli.kernel.engine.outcomes import DRAW, RUNNING
from simcli.kernel.engine.play import LONGEST_TURN, play_on
from simcli.kernel.engine.players import Player
from simcli.kernel.engine.rng import Rng
from simcli.kernel.engine.state import CERTAIN, State
from simcli.kernel.interrupts import allow_interrupt

# Playouts of the budget for each candidate that is let in.
PLAYOUTS_A_CANDIDATE: Final = 10
# A rival must beat the heuristic's choice by this many tenths of a standard error.
MARGIN_TENTHS: Final = 10
# In a game that is known to have an endless turn ahead, a playout takes this many moves in a turn for one.
LONGEST_TURN_NEAR_A_LOOP: Final = 100


class Candidate:
    def __init__(self, action: int) -> None:
        self.action = action
        self.playouts = 0
        self.overran = False
        self.total = 0
        # Of the differences from the heuristic's choice, world by world.
        self.gain = 0
        self.gain_squares = 0

    def is_clearly_better(self) -> bool:
        """Whether the mean gain exceeds the margin. Whole numbers keep it the same on every machine."""
        if self.gain <= 0:
            return False
        square = self.gain * self.gain
        spread = self.playouts * self.gain_squares - square
        return 100 * square * (self.playouts - 1) >= MARGIN_TENTHS * MARGIN_TENTHS * spread


class SearchPlayer(Player):
    """`budget` is the playouts for each decision, and `horizon` the turns of each (0: to the end)."""

    def __init__(self, guide: Player, budget: int, horizon: int) -> None:
        self.guide = guide
        self.budget = budget
        self.horizon = horizon

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        candidates = self._candidates(state, actions, rng)
        return self._race(state, candidates, rng).action

    def weigh(self, state: State, actions: list[int], rng: Rng) -> list[int | None]:
        """Each candidate's mean outlook, from -CERTAIN (a loss) to CERTAIN (a win)."""
        candidates = self._candidates(state, actions, rng)
        self._race(state, candidates, rng)
        means = {tried.action: tried.total // tried.playouts for tried in candidates if tried.playouts}
        return [means.get(action) for action in actions]

    def hasty(self) -> Player:
        return self.guide

    def _candidates(self, state: State, actions: list[int], rng: Rng) -> list[Candidate]:
        """The heuristic's best actions, its own choice first."""
        scores = self.guide.weigh(state, actions, rng)
        ranked = sorted([(-(score or 0), index) for index, score in enumerate(scores)])
        width = max(2, self.budget // PLAYOUTS_A_CANDIDATE)
        return [Candidate(actions[index]) for _score, index in ranked[:width]]

    def _race(self, state: State, candidates: list[Candidate], rng: Rng) -> Candidate:
        favourite = candidates[0]
        rivals = candidates[1:]
        left = self.budget
        stages = len(rivals).bit_length()
        while stages > 0:
            rounds = left // (stages * (len(rivals) + 1))
            for _i in range(rounds):
                if not self._try_in_one_world(state, favourite, rivals, rng):
                    state.may_overrun = True
                    return favourite
            left -= rounds * (len(rivals) + 1)
            ranked = sorted([(-rival.gain, index) for index, rival in enumerate(rivals)])
            rivals = [rivals[index] for _gain, index in ranked[: max(1, len(rivals) // 2)]]
            stages -= 1
        return rivals[0] if rivals and rivals[0].is_clearly_better() else favourite

    def _try_in_one_world(
        self, state: State, favourite: Candidate, rivals: list[Candidate], rng: Rng
    ) -> bool:
        """False if a playout met an endless turn."""
        allow_interrupt()
        world = state.clone()
        world.resample(state.seat, rng)
        longest_turn = LONGEST_TURN_NEAR_A_LOOP if state.may_overrun else LONGEST_TURN
        par = self._playout(world.clone(), favourite, rng, longest_turn)
        if favourite.overran:
            return False
        for rival in rivals:
            gain = self._playout(world.clone(), rival, rng, longest_turn) - par
            if rival.overran:
                return False
            rival.gain += gain
            rival.gain_squares += gain * gain
        return True

    def _playout(self, world: State, candidate: Candidate, rng: Rng, longest_turn: int) -> int:
        seat = world.seat
        stop_turn = max(1, world.turn) + self.horizon if self.horizon else 0
        world.apply(candidate.action)
        play_on(world, self.guide, self.guide, rng, rng, stop_turn, longest_turn)
        if world.winner == RUNNING:
            value = world.outlook() if seat == 0 else -world.outlook()
        elif world.winner >= DRAW:
            value = 0
        else:
            value = CERTAIN if world.winner == seat else -CERTAIN
        candidate.overran = world.overran
        candidate.playouts += 1
        candidate.total += value
        return value
