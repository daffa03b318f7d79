"""Amounts and conditions: the arithmetic and logic of the ability language.

A game subclasses `Amount` and `Condition` for its own words. `S` is its state, and `C` is whatever tells an
ability whose it is.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import Phrase
from simcli.kernel.fields import LARGEST_NUMBER

S = TypeVar("S")
C = TypeVar("C")

ARITHMETIC: Final = ("+", "-", "*")
# Whether each comparison holds when the left side is less, equal and greater.
COMPARISONS: Final = {
    "<": (True, False, False),
    "<=": (True, True, False),
    "=": (False, True, False),
    "!=": (True, False, True),
    ">=": (False, True, True),
    ">": (False, False, True),
}


@mypyc_attr(allow_interpreted_subclasses=True)
class Amount(Generic[S, C]):
    """A value can be negative: an action that needs 0 or more clamps it."""

    def value(self, state: S, context: C) -> int:
        raise NotImplementedError

    def typical(self) -> int:
        """A guess for valuing a card away from any position."""
        return 2


@mypyc_attr(allow_interpreted_subclasses=True)
class Condition(Generic[S, C]):
    def holds(self, state: S, context: C) -> bool:
        raise NotImplementedError


class Constant(Amount[S, C]):
    def __init__(self, number: int) -> None:
        self.number = number

    def value(self, state: S, context: C) -> int:
        return self.number

    def typical(self) -> int:
        return self.number


class Arithmetic(Amount[S, C]):
    def __init__(self, operator: str, left: Amount[S, C], right: Amount[S, C]) -> None:
        self.multiplies = operator == "*"
        self.sign = -1 if operator == "-" else 1
        self.left = left
        self.right = right
        self.limit: int = LARGEST_NUMBER

    def combine(self, left: int, right: int) -> int:
        # Capped, or an ability that squares its own result would fill the memory.
        result = left * right if self.multiplies else left + self.sign * right
        return max(-self.limit, min(self.limit, result))

    def value(self, state: S, context: C) -> int:
        return self.combine(self.left.value(state, context), self.right.value(state, context))

    def typical(self) -> int:
        return self.combine(self.left.typical(), self.right.typical())


class Comparison(Condition[S, C]):
    def __init__(self, operator: str, left: Amount[S, C], right: Amount[S, C]) -> None:
        self.if_less, self.if_equal, self.if_greater = COMPARISONS[operator]
        self.left = left
        self.right = right

    def holds(self, state: S, context: C) -> bool:
        difference = self.left.value(state, context) - self.right.value(state, context)
        if difference == 0:
            return self.if_equal
        return self.if_less if difference < 0 else self.if_greater


class Junction(Condition[S, C]):
    def __init__(self, needs_both: bool, left: Condition[S, C], right: Condition[S, C]) -> None:
        self.needs_both = needs_both
        self.left = left
        self.right = right

    def holds(self, state: S, context: C) -> bool:
        if self.left.holds(state, context) != self.needs_both:
            return not self.needs_both
        return self.right.holds(state, context)


class Negation(Condition[S, C]):
    def __init__(self, inner: Condition[S, C]) -> None:
        self.inner = inner

    def holds(self, state: S, context: C) -> bool:
        return not self.inner.holds(state, context)


def build_amount(node: int | Phrase, quantity: Callable[[Phrase], Amount[S, C]]) -> Amount[S, C]:
    """`quantity` builds the game's own words."""
    if isinstance(node, int):
        return Constant(node)
    if node.word in ARITHMETIC:
        left, right = (
            build_amount(node.amount("left"), quantity),
            build_amount(node.amount("right"), quantity),
        )
        return Arithmetic(node.word, left, right)
    return quantity(node)


def build_condition(
    node: Phrase, test: Callable[[Phrase], Condition[S, C]], quantity: Callable[[Phrase], Amount[S, C]]
) -> Condition[S, C]:
    """`test` and `quantity` build the game's own words."""
    if node.word in COMPARISONS:
        left, right = (
            build_amount(node.amount("left"), quantity),
            build_amount(node.amount("right"), quantity),
        )
        return Comparison(node.word, left, right)
    if node.word == "not":
        return Negation(build_condition(node.part("left"), test, quantity))
    if node.word in ("and", "or"):
        first = build_condition(node.part("left"), test, quantity)
        return Junction(node.word == "and", first, build_condition(node.part("right"), test, quantity))
    return test(node)
