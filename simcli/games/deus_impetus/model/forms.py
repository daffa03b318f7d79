"""What an attack is besides its numbers, which abilities can change."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

SAME_KIND: Final = -1


class DamageType:
    def __init__(self, index: i64, name: str, resistance_cell: i64, vulnerability_cell: i64) -> None:
        self.index = index
        self.name = name
        self.resistance_cell = resistance_cell
        self.vulnerability_cell = vulnerability_cell


class Makeover:
    """Another kind, another damage type, or more marks, which are bits such as `terms.NO_PARRY`."""

    def __init__(self, kind: i64, damage: DamageType | None, marks: i64) -> None:
        self.kind = kind
        self.damage = damage
        self.marks = marks
        # Of two that last, the later in this order has its way, however the pool is sorted.
        self.order = (kind, "" if damage is None else damage.name, marks)


class Form:
    """It never changes. `kind` is a column of the table of defences."""

    def __init__(self, kind: i64, damage: DamageType, marks: i64) -> None:
        self.kind = kind
        self.damage = damage
        self.marks = marks

    def after(self, makeover: Makeover) -> Form:
        kind = self.kind if makeover.kind == SAME_KIND else makeover.kind
        return Form(kind, makeover.damage or self.damage, self.marks | makeover.marks)
