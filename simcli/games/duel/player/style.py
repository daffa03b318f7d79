"""The weights as fast attributes. weights.toml says what each means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Style:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.body: i64 = weights["body"]
        self.attack: i64 = weights["attack"]
        self.health: i64 = weights["health"]
        self.bulk: i64 = weights["bulk"]
        self.guard: i64 = weights["guard"]
        self.lethal: i64 = weights["lethal"]
        self.ward: i64 = weights["ward"]
        self.drain: i64 = weights["drain"]
        self.evasion: i64 = weights["evasion"]
        self.idle: i64 = weights["idle"]
        self.armour: i64 = weights["armour"]
        self.life: i64 = weights["life"]
        self.scarcity: i64 = weights["scarcity"]
        self.doom: i64 = weights["doom"]
        self.aggression: i64 = weights["aggression"]
        self.teamwork: i64 = weights["teamwork"]
        self.brief: i64 = weights["brief"]
        self.delay: i64 = weights["delay"]
        self.minion_turns: i64 = weights["minion_turns"]
        self.permanent_turns: i64 = weights["permanent_turns"]
        self.ordinary: i64 = weights["ordinary"]
        self.card: i64 = weights["card"]
        self.glut: i64 = weights["glut"]
        self.runway: i64 = weights["runway"]
        self.decking: i64 = weights["decking"]
        self.mana: i64 = weights["mana"]
        self.growth: i64 = weights["growth"]
        self.counter: i64 = weights["counter"]
        self.patience: i64 = weights["patience"]
        self.facing: i64 = weights["facing"]
        self.opening: i64 = weights["opening"]
        self.despair: i64 = weights["despair"]
        self.at_once: i64 = weights["at_once"]
        self.prey: i64 = weights["prey"]
        self.caution: i64 = weights["caution"]
