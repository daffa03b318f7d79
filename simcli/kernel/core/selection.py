"""Picking from a selector. What a selector can reach is each game's own."""

from __future__ import annotations

from typing import Final, Generic

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import COMPARISONS, Selector
from simcli.kernel.core.scripts import Frame, S
from simcli.kernel.engine.rng import Rng

ALL: Final = 0
CHOSEN: Final = 1
RANDOM: Final = 2
# A pick of the game's own, such as "weakest".
RANKED: Final = 3
_PICKS: Final = {"all": ALL, "chosen": CHOSEN, "random": RANDOM}


@mypyc_attr(allow_interpreted_subclasses=True)
class Selection(Generic[S]):
    """A selector made ready for the cards of one match."""

    def __init__(self, selector: Selector) -> None:
        self.pick: int = _PICKS.get(selector.pick, RANKED)
        self.other: bool = selector.other
        self.allied: bool = selector.side != "enemy"
        self.enemy: bool = selector.side != "allied"
        # The stat that the selector bounds, if any.
        stat, comparison, number = selector.bound or ("", "=", 0)
        self.bounded: str = stat
        # A game that `has_computed_bounds` works one out, and asks `compares`.
        self.bound: int = number if isinstance(number, int) else 0
        self.if_less, self.if_equal, self.if_greater = COMPARISONS[comparison]
        # A game may set this for a pronoun that has no pick, and answer `only`, which spares a list.
        self.is_single = False

    def is_within(self, value: int) -> bool:
        """Whether a target with this much of the bounded stat fits."""
        return self.compares(value, self.bound)

    def compares(self, value: int, bound: int) -> bool:
        if value == bound:
            return self.if_equal
        return self.if_less if value < bound else self.if_greater

    def candidates(self, state: S, frame: Frame) -> list[int]:
        """A new list of the targets that fit, the frame's own side first so that no tie favours a seat."""
        raise NotImplementedError

    def only(self, state: S, frame: Frame) -> int:
        """For one that `is_single`: its candidate, or NOTHING."""
        raise NotImplementedError

    def matches(self, state: S, frame: Frame, target: int) -> bool:
        """For a trigger that watches others: whether this one fits, in play or not."""
        raise NotImplementedError

    def rank(self, state: S, target: int) -> int:
        """A RANKED pick takes the highest, and the first of equals."""
        raise NotImplementedError

    def is_there(self, state: S, frame: Frame, target: int) -> bool:
        """Whether a target that was chosen earlier can still be affected. It may be NOTHING."""
        raise NotImplementedError

    def chance(self, state: S, seat: int) -> Rng:
        raise NotImplementedError

    def name(self, state: S, frame: Frame, target: int) -> str:
        raise NotImplementedError

    def certain(self, state: S, frame: Frame) -> list[int]:
        """The candidates, narrowed by a pick that needs neither a choice nor chance."""
        found = self.candidates(state, frame)
        if self.pick != RANKED or len(found) < 2:
            return found
        best = found[0]
        highest = self.rank(state, best)
        for target in found:
            rank = self.rank(state, target)
            if rank > highest:
                best, highest = target, rank
        return [best]

    def picked(self, state: S, frame: Frame, choice: int) -> list[int]:
        if self.pick == CHOSEN:
            return [choice] if self.is_there(state, frame, choice) else []
        found = self.certain(state, frame)
        if self.pick == RANDOM and found:
            return [found[self.chance(state, frame.seat).below(len(found))]]
        return found
