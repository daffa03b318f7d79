"""The weights as fast attributes. `weights.toml` says what each means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from simcli.games.champions.model.keywords import FRAIL, HARMFUL, IMMUNE, MIGHTY, NAMES, PENETRATING

# The numbers of an ordinary servant.
ORDINARY_STRENGTH: Final = 5
ORDINARY_HEALTH: Final = 3


class Style:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.keywords: dict[int, int] = {}
        for bit, name in NAMES.items():
            worth = weights.get(name.lower(), weights["restraint" if bit & HARMFUL else "knack"])
            self.keywords[bit] = -worth if bit & HARMFUL else worth
        self.keywords[IMMUNE] = weights["indestructible"]
        self.keywords[PENETRATING] = self.keywords[MIGHTY] = weights["strength"]
        self.keywords[FRAIL] = -2 * weights["armour"]
        self.recruits = weights["recruits"]
        self.attack = weights["attack"]
        self.defence = weights["defence"]
        self.thrift = weights["thrift"]
        self.servant_strength = weights["servant_strength"]
        self.servant_health = weights["servant_health"]
        self.champion = weights["champion"]
        self.team = weights["team"]
        self.retinue = weights["retinue"]
        self.quality = weights["quality"]
        self.card = weights["card"]
        self.kept_card = weights["kept_card"]
        self.action_point = weights["action_point"]
        self.counter = weights["counter"]
        self.tempo = weights["tempo"]
        self.readiness = weights["readiness"]
        self.rest = weights["rest"]
        self.recovery = weights["recovery"]
        self.promise = weights["promise"]
        self.strength = weights["strength"]
        self.champion_strength = weights["champion_strength"]
        self.health = weights["health"]
        self.command = weights["command"]
        self.discount = weights["discount"]
        self.permanence = weights["permanence"]
        self.damage = weights["damage"]
        self.healing = weights["healing"]
        self.death = weights["death"]
        self.tapping = weights["tapping"]
        self.removal = weights["removal"]
        self.victory = weights["victory"]
        self.powers = weights["powers"]
        self.champion_peril = weights["champion_peril"]
        self.servant_peril = weights["servant_peril"]
        self.attack_peril = weights["attack_peril"]
        self.block_peril = weights["block_peril"]
        self.wounding = weights["wounding"]
        self.loss = weights["loss"]
        self.barely_killing = weights["barely_killing"]
        self.with_pursuit = weights["with_pursuit"]
        self.scratching = weights["scratching"]
        self.insuring = weights["insuring"]
        self.blocked_damage = weights["blocked_damage"]
        self.champion_hunting = weights["champion_hunting"]
        self.tap = weights["tap"]
        self.answer = weights["answer"]
        self.saving = weights["saving"]
        self.landing = weights["landing"]
        self.escape = weights["escape"]
        self.alarm = weights["alarm"]
        self.attack_whim = weights["attack_whim"]
        self.block_whim = weights["block_whim"]
        self.safe_health = weights["safe_health"]
        self.safe_strength = weights["safe_strength"]
        self.spreading = weights["spreading"]
        self.favour = weights["favour"]
        self.mulligan = weights["mulligan"]
        self.servants_wanted = weights["servants_wanted"]
        self.draft_strength = weights["draft_strength"]
        self.draft_health = weights["draft_health"]
        self.draft_points = weights["draft_points"]
        self.draft_command = weights["draft_command"]
        self.draft_text = weights["draft_text"]
        self.surcharge = weights["surcharge"]
        self.foreign = weights["foreign"]
        self.doubt = weights["doubt"]
        self.armour = weights["armour"]
        self.milling = weights["milling"]
        self.delay = weights["delay"]
        self.blow = weights["blow"]
        self.army_loss = weights["army_loss"]
        self.foregone = weights["foregone"]
        self.blocked_for_servant = weights["blocked_for_servant"]
        self.sure_landing = weights["sure_landing"]
        self.riposte = weights["riposte"]
        self.blocker_care = weights["blocker_care"]
        self.pursuit_alarm = weights["pursuit_alarm"]
        self.block_doubt = weights["block_doubt"]
        self.ordinary_card = ORDINARY_STRENGTH * self.servant_strength + ORDINARY_HEALTH * self.servant_health
