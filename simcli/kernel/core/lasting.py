"""Changes to a target's stats and keywords that last: until a moment, for good, or while a passive holds."""

from __future__ import annotations

from typing import TypeVar

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.ledger import FOREVER, SUSTAINED, Change
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import NOTHING, Frame

A = TypeVar("A", bound=Arena)


@mypyc_attr(allow_interpreted_subclasses=True)
class Lasting(Targeted[A]):
    def __init__(self, phrase: Phrase, reader: Reader[A], stat: int, usual: int = 1) -> None:
        super().__init__(phrase, reader, usual)
        self.stat = stat
        self.until: str = reader.until
        self.is_passive: bool = reader.ability.head.word == "passive"

    def ends(self, state: Arena, frame: Frame) -> int:
        if self.is_passive:
            return SUSTAINED
        return state.clock_at(frame.seat, self.until) if self.until else FOREVER

    def affect(self, state: A, frame: Frame, target: int, amount: int) -> None:
        if amount:
            impose(state, Change(target, self.stat, amount, self.ends(state, frame)))


def impose(state: Arena, change: Change) -> None:
    ledger = state.ledger(change.target & 1)
    ledger.changes = [*ledger.changes, change]
    state.modify(change.target, change.stat, change.amount)


def expire(state: Arena, seat: int, earliest: int, latest: int, target: int = NOTHING) -> None:
    """Ends the changes on a side, or on one target, whose time lies in this range.

    A moment that is an event, such as a card's next attack, is a time above SUSTAINED.
    """
    ledger = state.ledger(seat)
    changes = ledger.changes
    for change in changes:
        if change.is_over(earliest, latest, target):
            break
    else:
        return
    ledger.changes = []
    for change in changes:
        if change.is_over(earliest, latest, target):
            state.modify(change.target, change.stat, -change.amount)
        else:
            ledger.changes.append(change)
