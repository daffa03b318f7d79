"""Amounts and conditions: the arithmetic and logic of the ability language."""

from __future__ import annotations

from typing import ClassVar, Generic

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import COMPARISONS
from simcli.kernel.core.scripts import Frame, S
from simcli.kernel.fields import LARGEST_NUMBER


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Generic[S]):
    """A value can be negative: an action that needs 0 or more clamps it."""

    kind: ClassVar[str] = "quantities"

    def value(self, state: S, frame: Frame) -> int:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Generic[S]):
    kind: ClassVar[str] = "conditions"
    # How it looks back: at whether the action before it did anything, or at the last pick.
    asks_if_done: ClassVar[bool] = False
    asks_about_pick: ClassVar[bool] = False

    def holds(self, state: S, frame: Frame) -> bool:
        raise NotImplementedError


class Constant(Amount[S]):
    def __init__(self, number: int) -> None:
        self.number = number

    def value(self, state: S, frame: Frame) -> int:
        return self.number


class Arithmetic(Amount[S]):
    def __init__(self, operator: str, left: Amount[S], right: Amount[S]) -> None:
        self.multiplies = operator == "*"
        self.sign = -1 if operator == "-" else 1
        self.left = left
        self.right = right
        self.limit: int = LARGEST_NUMBER

    def combine(self, left: int, right: int) -> int:
        # Capped, or an ability that squares its own result would fill the memory.
        result = left * right if self.multiplies else left + self.sign * right
        return max(-self.limit, min(self.limit, result))

    def value(self, state: S, frame: Frame) -> int:
        return self.combine(self.left.value(state, frame), self.right.value(state, frame))


class Comparison(Condition[S]):
    def __init__(self, operator: str, left: Amount[S], right: Amount[S]) -> None:
        self.if_less, self.if_equal, self.if_greater = COMPARISONS[operator]
        self.left = left
        self.right = right

    def holds(self, state: S, frame: Frame) -> bool:
        difference = self.left.value(state, frame) - self.right.value(state, frame)
        if difference == 0:
            return self.if_equal
        return self.if_less if difference < 0 else self.if_greater


class Junction(Condition[S]):
    def __init__(self, needs_both: bool, left: Condition[S], right: Condition[S]) -> None:
        self.needs_both = needs_both
        self.left = left
        self.right = right

    def holds(self, state: S, frame: Frame) -> bool:
        if self.left.holds(state, frame) != self.needs_both:
            return not self.needs_both
        return self.right.holds(state, frame)


class Negation(Condition[S]):
    def __init__(self, inner: Condition[S]) -> None:
        self.inner = inner

    def holds(self, state: S, frame: Frame) -> bool:
        return not self.inner.holds(state, frame)
