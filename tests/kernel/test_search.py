"""The play loop and search, on a game small enough to solve: take 1 or 2 stones, and the last one wins."""

import pytest

from simcli.kernel.engine.play import play_on
from simcli.kernel.engine.search import SearchPlayer
from simcli.kernel.players import Player
from simcli.kernel.rng import PLAYER, Streams
from simcli.kernel.state import CERTAIN, State


class Stones(State):
    def __init__(self, stones, seat=0):
        super().__init__(seat, None, None)
        self.stones = stones

    def legal_actions(self):
        return [1, 2][: self.stones]

    def apply(self, action):
        self.stones -= action
        if not self.stones:
            self.finish(self.seat, "last stone")
        self.seat, self.turn = 1 - self.seat, self.turn + 1

    def clone(self):
        return Stones(self.stones, self.seat)

    def resample(self, seat, rng):
        pass


class Greedy(Player):
    def score(self, state, action):
        return action


def rng():
    return Streams(1, 1).open(0, PLAYER)


@pytest.mark.parametrize("seat", [0, 1])
def test_search_overrules_its_guide_where_that_wins(seat):
    # From four stones, taking one leaves three, which loses against any reply.
    search = SearchPlayer(Greedy(), 20, 0)
    assert search.choose(Stones(4, seat), [1, 2], rng()) == 1
    assert search.weigh(Stones(4, seat), [1, 2], rng()) == [CERTAIN, -CERTAIN]


def test_search_keeps_its_guides_choice_where_nothing_is_better():
    assert SearchPlayer(Greedy(), 20, 0).choose(Stones(3), [1, 2], rng()) == 2


def test_a_forced_move_is_no_decision():
    state = Stones(5)
    assert play_on(state, Greedy(), Greedy(), rng(), rng(), 0) == 2
    assert state.winner == 0
