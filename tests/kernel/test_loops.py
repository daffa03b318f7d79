"""Turns and chains that never end: how they are stopped, which cards are blamed, and what search spends."""

import pytest

from simcli.kernel.core.arena import Arena
from simcli.kernel.core.scripts import NOTHING, Frame, Operation, Script
from simcli.kernel.engine.outcomes import EFFECT_LOOP, LONG_TURN, UNFINISHED
from simcli.kernel.engine.play import LONGEST_TURN, looping_cards, play_on
from simcli.kernel.engine.search import SearchPlayer
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State


class SetOff(Operation):
    def __init__(self, scripts, cards):
        super().__init__()
        self.scripts, self.cards = scripts, cards

    def run(self, state, frame, choice):
        state.queue.extend(use_of(self.scripts[card]) for card in self.cards)


def use_of(script):
    return Frame(script, 0, NOTHING, NOTHING, NOTHING)


class Chains(Arena):
    """Move number n of a turn uses the ability of card `used(n)`, which sets off those that `links` lists."""

    def __init__(self, links, used):
        super().__init__(0, None, None)
        self.used, self.moves, self.scripts = used, 0, {}
        for card, following in links.items():
            script = self.scripts[card] = Script(card, 0, "", False)
            script.steps, script.is_always_ready = [SetOff(self.scripts, following)], True

    def legal_actions(self):
        return [0]

    def apply(self, action):
        self.moves += 1
        if (card := self.used(self.moves)) is not None:
            self.current = use_of(self.scripts[card])
            self.resolve()


def played(state, player=None):
    player = player or Player()
    play_on(state, player, player, Rng(1 << 40), Rng(2 << 40), 0)
    return state


@pytest.mark.parametrize(
    ("links", "used", "ending", "blamed"),
    [
        ({1: [2], 2: [3], 3: [2]}, lambda move: 1, EFFECT_LOOP, [2, 3]),
        ({1: [1, 1]}, lambda move: 1, EFFECT_LOOP, [1]),
        ({1: [], 2: [3], 3: []}, lambda move: 1 if move < 50 else 2, EFFECT_LOOP, [2, 3]),
        ({1: [], 2: []}, lambda move: 2 if move % 100 else 1, EFFECT_LOOP, [2]),
        ({1: [2] * 60, 2: [], 3: [3]}, lambda move: 1 if move == 1 else 3, EFFECT_LOOP, [3]),
        ({1: [2] * 60, 2: []}, lambda move: 1 if move == 1 else None, LONG_TURN, []),
    ],
    ids=["chain", "growing chain", "by choice", "rare bystander", "after a long chain", "no ability"],
)
def test_an_endless_turn_is_stopped_and_blamed_on_the_cards_that_repeat(links, used, ending, blamed):
    state = played(Chains(links, used))
    assert (state.winner, state.ending, looping_cards(state)) == (UNFINISHED, ending, blamed)


class Treadmill(State):
    """Turn 1 takes `length` moves of two kinds, and then seat 0 has won. All copies add to `applied`."""

    def __init__(self, length, applied):
        super().__init__(0, None, None)
        self.turn, self.left, self.applied = 1, length, applied

    def legal_actions(self):
        return [0, 1]

    def apply(self, action):
        self.applied.append(action)
        self.left -= 1
        if not self.left:
            self.finish(0, "done")

    def clone(self):
        return Treadmill(self.left, self.applied)

    def resample(self, seat, rng):
        pass


class Indifferent(Player):
    def score(self, state, action):
        return 0


def test_search_spends_a_few_turns_worth_of_moves_on_an_endless_turn():
    state = played(Treadmill(10**9, []), SearchPlayer(Indifferent(), 400, 0))
    assert state.ending == LONG_TURN
    assert len(state.applied) < 4 * LONGEST_TURN


def test_search_searches_every_decision_of_a_long_turn_that_ends():
    state = played(Treadmill(100, []), SearchPlayer(Indifferent(), 4, 0))
    # Only a search tries the second kind of move: twice in four playouts.
    assert (state.winner, state.applied.count(1)) == (0, 2 * 100)
