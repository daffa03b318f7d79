"""The weights as fast attributes. weights.toml says what each means."""

from __future__ import annotations

from collections.abc import Mapping

from mypy_extensions import i64


class Style:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.aggression: i64 = weights["aggression"]
        self.reserve: i64 = weights["reserve"]
        self.scarcity: i64 = weights["scarcity"]
        self.doom: i64 = weights["doom"]
        self.caution: i64 = weights["caution"]
        self.dread: i64 = weights["dread"]
        self.attacker: i64 = weights["attacker"]
        self.attacker_capacity: i64 = weights["attacker_capacity"]
        self.attacker_recharge: i64 = weights["attacker_recharge"]
        self.defender: i64 = weights["defender"]
        self.defender_capacity: i64 = weights["defender_capacity"]
        self.defender_recharge: i64 = weights["defender_recharge"]
        self.abilities: i64 = weights["abilities"]
        self.income: i64 = weights["income"]
        self.pressure: i64 = weights["pressure"]
        self.firepower: i64 = weights["firepower"]
        self.removal: i64 = weights["removal"]
        self.growth: i64 = weights["growth"]
        self.frenzy: i64 = weights["frenzy"]
        self.charge: i64 = weights["charge"]
        self.lasting_charge: i64 = weights["lasting_charge"]
        self.readiness: i64 = weights["readiness"]
        self.momentum: i64 = weights["momentum"]
        self.shield: i64 = weights["shield"]
        self.extraction: i64 = weights["extraction"]
        self.follow_up: i64 = weights["follow_up"]
        self.exposure: i64 = weights["exposure"]
        self.fragile_start: i64 = weights["fragile_start"]
        self.unbuilt: i64 = weights["unbuilt"]
        self.token: i64 = weights["token"]
        self.opening: i64 = weights["opening"]
        self.tension: i64 = weights["tension"]
        self.slack: i64 = weights["slack"]
        self.relief: i64 = weights["relief"]
        self.rescue: i64 = weights["rescue"]
        self.level_power: i64 = weights["level_power"]
        self.level_capacity: i64 = weights["level_capacity"]
        self.doomed_level: i64 = weights["doomed_level"]
        self.dry_valley: i64 = weights["dry_valley"]
        self.card: i64 = weights["card"]
        self.search: i64 = weights["search"]
        self.patience: i64 = weights["patience"]
        self.restraint: i64 = weights["restraint"]
        self.loyalty: i64 = weights["loyalty"]
        self.opening_price: i64 = weights["opening_price"]
        self.opening_technology: i64 = weights["opening_technology"]
        self.opening_idle: i64 = weights["opening_idle"]
        self.pickiness: i64 = weights["pickiness"]
