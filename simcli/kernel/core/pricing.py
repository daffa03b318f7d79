"""What an ability would be worth now. The words say what they would do, and a game's player prices that."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation, would_do_anything

# Choices within choices are followed this deep, and then each is made for its own step alone.
DEEPEST_CHOICE: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class Pricer(Features):
    """Worths are to `seat`, whose opponent is expected to choose what is worst for it.

    A worth beyond `decisive`, either way, ends the game, so nothing after it counts.
    """

    def __init__(self, decisive: int) -> None:
        super().__init__()
        self.decisive = decisive
        self.seat = 0
        # For `price` to keep what earlier steps have used up. Each alternative starts from the same.
        self.spent = 0
        self._total = 0
        self._depth = 0

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        raise NotImplementedError

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        ways, before = self.ways, self._total
        # Pricing one feature may price whole abilities that it would set off.
        self.ways = 1
        worth = self.price(kind, target, amount, detail)
        self.ways = ways
        self._total = before + (worth if ways == 1 else worth // ways)

    def add_later(self, state: object, frame: Frame) -> None:
        before, spent = self._total, self.spent
        worth = self.ability(state, frame)
        self._total, self.spent = before + self.delayed(worth), spent

    def delayed(self, worth: int) -> int:
        """The worth of doing later what would have this worth now. It must not be decisive."""
        raise NotImplementedError

    def ability(self, state: object, frame: Frame) -> int:
        """From the frame's step to its script's end, with the best choices. It uses the frame up."""
        steps = frame.script.steps
        total = 0
        while frame.step < len(steps) and -self.decisive <= total <= self.decisive:
            operation = steps[frame.step]
            options = operation.options(state, frame) if operation.chooses else None
            if options:
                total += self._best(state, frame, operation, options)
            elif operation.is_price and not operation.can_happen(state, frame, NOTHING):
                frame.step = operation.abort
            else:
                total += self._step(state, frame, operation, NOTHING)
        return total

    def option(self, state: object, frame: Frame, operation: Operation[Any], option: int) -> int:
        """One answer to a step that asks, with whatever later depends on it. The frame stays as it is."""
        spent = self.spent
        worth = self._follow(state, frame.copy(), operation, option, operation.is_followed)
        self.spent = spent
        return worth

    def _step(self, state: object, frame: Frame, operation: Operation[Any], choice: int) -> int:
        frame.step = operation.index + 1
        if operation.is_asked_about:
            frame.did = would_do_anything(state, frame, operation, choice)
        self._total = 0
        operation.declare(state, frame, choice, self)
        return self._total

    def _follow(
        self, state: object, frame: Frame, operation: Operation[Any], option: int, to_end: bool
    ) -> int:
        worth = self._step(state, frame, operation, option)
        if to_end and -self.decisive <= worth <= self.decisive:
            self._depth += 1
            worth += self.ability(state, frame)
            self._depth -= 1
        return worth

    def _best(self, state: object, frame: Frame, operation: Operation[Any], options: list[int]) -> int:
        """The worth of the option that its owner would take. It leaves the frame where that worth ends."""
        to_end = operation.is_followed and self._depth < DEEPEST_CHOICE
        spent, it = self.spent, frame.it
        best = best_spent = best_option = 0
        is_first = True
        is_own_choice = (frame.seat == self.seat) != operation.asks_opponent
        for option in options:
            self.spent, frame.it = spent, it
            worth = self._follow(state, frame.copy() if to_end else frame, operation, option, to_end)
            if is_first or (worth > best if is_own_choice else worth < best):
                best, best_spent, best_option = worth, self.spent, option
                is_first = False
        if to_end:
            frame.step = len(frame.script.steps)
        elif operation.is_followed:
            self.spent, frame.it = spent, it
            self._step(state, frame, operation, best_option)
        self.spent = best_spent
        return best
