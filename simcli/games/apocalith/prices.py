"""What a style makes of each card, wherever it stands. It is worked out once for a match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.definitions import Design
from simcli.games.apocalith.styles import Style

if TYPE_CHECKING:
    from mypy_extensions import i64


class Price:
    __slots__ = ("body", "unbuilt", "token", "exposed", "fragile", "holding", "built_with")

    def __init__(self, style: Style, card: Design) -> None:
        # The card in play without its charge, the same before it is built, and a token of it.
        self.body: i64 = _body(style, card)
        unpaid = self.body - style.reserve * card.build_cost
        self.unbuilt: i64 = max(self.body // 4, unpaid)
        self.token: i64 = max(0, unpaid) // 2
        # What it loses by coming within reach of an enemy attacker, and by starting there.
        self.exposed: i64 = self.body * style.exposure // 100
        self.fragile: i64 = self.body * style.fragile_start // 100
        # By charge: the worth of that charge, and of the whole unit as it is built.
        self.holding: list[int] = []
        self.built_with: list[int] = []
        for charge in range(card.max_charge + 1):
            lasting = min(charge, card.refilled_from)
            worth = charge * style.charge + lasting * style.lasting_charge
            if charge:
                worth += card.power * style.extraction if card.is_extractor else style.shield
            self.holding.append(worth)
            self.built_with.append(self.body + worth + (lasting * style.readiness if card.is_attacker else 0))


def _body(style: Style, card: Design) -> int:
    abilities = card.worth * style.abilities // 100
    recharge = min(card.recharge, card.max_charge)
    if card.is_extractor:
        return (
            card.power * style.level_power + (card.max_charge + recharge) * style.level_capacity + abilities
        )
    if card.is_attacker:
        numbers = card.max_charge * style.attacker_capacity + recharge * style.attacker_recharge
        return style.attacker + numbers + abilities
    numbers = card.max_charge * style.defender_capacity + recharge * style.defender_recharge
    return style.defender + numbers + abilities
