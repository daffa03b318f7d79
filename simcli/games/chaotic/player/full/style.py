"""The weights as fast attributes, but for those of `Ground`. weights.toml gives their units."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Style:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.doubt: i64 = weights["doubt"]
        self.holding: i64 = weights["holding"]
        self.enemy_holding: i64 = weights["enemy_holding"]
        self.unseen_gear: i64 = weights["unseen_gear"]
        self.softening: i64 = weights["softening"]
        self.gear_softening: i64 = weights["gear_softening"]
        self.vanguard: i64 = weights["vanguard"]
        self.sheltering: i64 = weights["sheltering"]
        self.thrift_if_won: i64 = weights["thrift_if_won"]
        self.thrift_if_lost: i64 = weights["thrift_if_lost"]
        self.sharing: i64 = weights["sharing"]
        self.counter: i64 = weights["counter"]
        self.mugic: i64 = weights["mugic"]
        self.spending: i64 = weights["spending"]
        self.wariness: i64 = weights["wariness"]
        self.casters: i64 = weights["casters"]
        self.last_creature: i64 = weights["last_creature"]
        self.finishing: i64 = weights["finishing"]
        self.effort: i64 = weights["effort"]
        self.gear: i64 = weights["gear"]
        self.attack_card: i64 = weights["attack_card"]
        self.trait: i64 = weights["trait"]
        self.foresight: i64 = weights["foresight"]
        self.later: i64 = weights["later"]
        self.revival: i64 = weights["revival"]
