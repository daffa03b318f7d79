"""Finds the amounts and conditions that come to the same in every position, however they are written."""

from __future__ import annotations

from simcli.kernel.abilities import COMPARISONS, Phrase


def _terms(node: int | Phrase) -> dict[str, int]:
    """A sum, as so many times each quantity. The plain number is under the empty name."""
    if isinstance(node, int):
        return {"": node}
    if node.word in ("+", "-") or node.word in COMPARISONS:
        left, right = _terms(node.amount("left")), _terms(node.amount("right"))
        sign = 1 if node.word == "+" else -1
        return {name: left.get(name, 0) + sign * right.get(name, 0) for name in [*left, *right]}
    if node.word == "*":
        for one, other in (("left", "right"), ("right", "left")):
            factor = constant_value(node.amount(one))
            if factor is not None:
                return {name: factor * times for name, times in _terms(node.amount(other)).items()}
    return {repr(node): 1}


def constant_value(node: int | Phrase) -> int | None:
    """Of an amount, or of the difference between the sides of a comparison."""
    found = _terms(node)
    return None if [name for name, times in found.items() if name and times] else found.get("", 0)


def is_settled(condition: Phrase) -> bool:
    if condition.word in ("and", "or", "not"):
        return all(is_settled(condition.part(side)) for side in condition.slots)
    return condition.word in COMPARISONS and constant_value(condition) is not None
