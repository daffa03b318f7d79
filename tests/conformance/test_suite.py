"""The suite must notice each kind of fault that it is there for."""

from importlib import import_module

import pytest

from simcli.conformance.properties import Broken
from simcli.conformance.suite import check_game


def shares_its_points(real):
    def clone(self):
        twin = real(self)
        twin.points = self.points
        return twin

    return clone


def loses_cards(real):
    def apply(self, action):
        del self.decks[0][: self.turn == 5]
        self.hands[0][:] = self.hands[0][: 1 if self.turn == 2 else None]
        real(self, action)

    return apply


def peeks(real):
    return lambda self, state, action: real(self, state, action) + sum(state.hands[1 - state.seat])


FAULTS = [
    ("TricksState", "clone", shares_its_points, "changed its original"),
    ("TricksState", "apply", loses_cards, "broken invariants"),
    (
        "TricksState",
        "resample",
        lambda real: lambda self, seat, rng: rng.shuffle(self.hands[1 - seat]),
        "hidden",
    ),
    ("TricksState", "legal_actions", lambda real: lambda self: sorted(real(self)), "re-sorting"),
    ("TricksPlayer", "score", peeks, "reads what is hidden"),
]


@pytest.mark.parametrize(("owner", "method", "fault", "message"), FAULTS, ids=[row[1] for row in FAULTS])
def test_a_planted_fault_is_found(tricks, monkeypatch, owner, method, fault, message):
    target = getattr(import_module("simcli_tricks.engine"), owner)
    monkeypatch.setattr(target, method, fault(getattr(target, method)))
    with pytest.raises(Broken, match=message):
        check_game("tricks", setups=60, games=1)
