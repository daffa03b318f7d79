"""Limits on how often an ability happens, and the parts of it that happen later."""

from __future__ import annotations

from simcli.kernel.abilities import Limit
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.ledger import Delayed
from simcli.kernel.core.scripts import Features, Frame, Operation, Script


class Allowance(Operation[Arena]):
    """A price of one use. Each source has its own; an ability with no source shares its player's."""

    def __init__(self, number: int, limit: Limit) -> None:
        super().__init__()
        self.is_price = True
        self.number = number
        self.times: int = limit.times
        self.is_per_turn: bool = limit.is_per_turn

    def used(self, state: Arena, frame: Frame) -> int:
        turn, count = state.ledger(frame.seat).uses.get((self.number, frame.source), (0, 0))
        return 0 if self.is_per_turn and turn != state.turn else count

    def is_ready(self, state: Arena, frame: Frame) -> bool:
        return self.used(state, frame) < self.times

    def run(self, state: Arena, frame: Frame, choice: int) -> None:
        ledger = state.ledger(frame.seat)
        ledger.uses = {**ledger.uses, (self.number, frame.source): (state.turn, self.used(state, frame) + 1)}

    def declare(self, state: Arena, frame: Frame, choice: int, features: Features) -> None:
        pass


class Delay(Operation[Arena]):
    """Its script happens at a later moment, even if its source has left play, and makes its choices then."""

    def __init__(self, moment: str, script: Script) -> None:
        super().__init__()
        self.moment = moment
        self.script = script

    def run(self, state: Arena, frame: Frame, choice: int) -> None:
        ledger = state.ledger(frame.seat)
        waiting = Delayed(state.clock_at(frame.seat, self.moment), frame.passed_to(self.script))
        ledger.delayed = [*ledger.delayed, waiting]

    def declare(self, state: Arena, frame: Frame, choice: int, features: Features) -> None:
        features.add_later(state, frame.passed_to(self.script))


def release(state: Arena, seat: int, now: int) -> None:
    """Queues this seat's delayed abilities that are due."""
    ledger = state.ledger(seat)
    queued = len(state.queue)
    for waiting in ledger.delayed:
        if waiting.due <= now:
            state.queue.append(waiting.frame.copy())
    if len(state.queue) > queued:
        ledger.delayed = [waiting for waiting in ledger.delayed if waiting.due > now]
