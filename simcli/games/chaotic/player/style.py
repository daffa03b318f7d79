"""The weights as fast attributes, but for those of `Ground`. weights.toml gives their units."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Style:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.counting: i64 = weights["counting"]
        self.enemy_counting: i64 = weights["enemy_counting"]
        self.counted_doubt: i64 = weights["counted_doubt"]
        self.doubt: i64 = weights["doubt"]
        self.optimism: i64 = weights["optimism"]
        self.softening: i64 = weights["softening"]
        self.vanguard: i64 = weights["vanguard"]
        self.momentum: i64 = weights["momentum"]
        self.thrift_if_won: i64 = weights["thrift_if_won"]
        self.thrift_if_lost: i64 = weights["thrift_if_lost"]
        self.last_thrift: i64 = weights["last_thrift"]
        self.closing_thrift: i64 = weights["closing_thrift"]
        self.sharing: i64 = weights["sharing"]
        self.recycling: i64 = weights["recycling"]
        self.reshuffle_reach: i64 = weights["reshuffle_reach"]
        self.long_combat: i64 = weights["long_combat"]
        self.finishing: i64 = weights["finishing"] - weights["lingering"]
        self.hoarding: i64 = weights["hoarding"]
        self.burning: i64 = weights["burning"]
