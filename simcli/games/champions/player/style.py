"""The weights as fast attributes. `weights.toml` says what each means."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from simcli.games.champions.model.keywords import FRAIL, HARMFUL, IMMUNE, MIGHTY, NAMES, PENETRATING, PORTER

if TYPE_CHECKING:
    from mypy_extensions import i64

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
        self.keywords[PORTER] = weights["carrier"]
        self.keywords[FRAIL] = -2 * weights["armour"]
        self.recruits: i64 = weights["recruits"]
        self.attack: i64 = weights["attack"]
        self.defence: i64 = weights["defence"]
        self.thrift: i64 = weights["thrift"]
        self.servant_strength: i64 = weights["servant_strength"]
        self.servant_health: i64 = weights["servant_health"]
        self.champion: i64 = weights["champion"]
        self.team: i64 = weights["team"]
        self.retinue: i64 = weights["retinue"]
        self.quality: i64 = weights["quality"]
        self.card: i64 = weights["card"]
        self.kept_card: i64 = weights["kept_card"]
        self.action_point: i64 = weights["action_point"]
        self.counter: i64 = weights["counter"]
        self.tempo: i64 = weights["tempo"]
        self.readiness: i64 = weights["readiness"]
        self.rest: i64 = weights["rest"]
        self.recovery: i64 = weights["recovery"]
        self.promise: i64 = weights["promise"]
        self.strength: i64 = weights["strength"]
        self.champion_strength: i64 = weights["champion_strength"]
        self.health: i64 = weights["health"]
        self.command: i64 = weights["command"]
        self.discount: i64 = weights["discount"]
        self.permanence: i64 = weights["permanence"]
        self.damage: i64 = weights["damage"]
        self.healing: i64 = weights["healing"]
        self.death: i64 = weights["death"]
        self.tapping: i64 = weights["tapping"]
        self.removal: i64 = weights["removal"]
        self.victory: i64 = weights["victory"]
        self.powers: i64 = weights["powers"]
        self.champion_peril: i64 = weights["champion_peril"]
        self.servant_peril: i64 = weights["servant_peril"]
        self.attack_peril: i64 = weights["attack_peril"]
        self.block_peril: i64 = weights["block_peril"]
        self.wounding: i64 = weights["wounding"]
        self.loss: i64 = weights["loss"]
        self.barely_killing: i64 = weights["barely_killing"]
        self.with_pursuit: i64 = weights["with_pursuit"]
        self.scratching: i64 = weights["scratching"]
        self.insuring: i64 = weights["insuring"]
        self.blocked_damage: i64 = weights["blocked_damage"]
        self.champion_hunting: i64 = weights["champion_hunting"]
        self.tap: i64 = weights["tap"]
        self.answer: i64 = weights["answer"]
        self.saving: i64 = weights["saving"]
        self.landing: i64 = weights["landing"]
        self.escape: i64 = weights["escape"]
        self.alarm: i64 = weights["alarm"]
        self.attack_whim: i64 = weights["attack_whim"]
        self.block_whim: i64 = weights["block_whim"]
        self.safe_health: i64 = weights["safe_health"]
        self.safe_strength: i64 = weights["safe_strength"]
        self.spreading: i64 = weights["spreading"]
        self.favour: i64 = weights["favour"]
        self.mulligan: i64 = weights["mulligan"]
        self.servants_wanted: i64 = weights["servants_wanted"]
        self.draft_strength: i64 = weights["draft_strength"]
        self.draft_health: i64 = weights["draft_health"]
        self.draft_points: i64 = weights["draft_points"]
        self.draft_command: i64 = weights["draft_command"]
        self.draft_text: i64 = weights["draft_text"]
        self.surcharge: i64 = weights["surcharge"]
        self.foreign: i64 = weights["foreign"]
        self.doubt: i64 = weights["doubt"]
        self.armour: i64 = weights["armour"]
        self.milling: i64 = weights["milling"]
        self.delay: i64 = weights["delay"]
        self.blow: i64 = weights["blow"]
        self.army_loss: i64 = weights["army_loss"]
        self.foregone: i64 = weights["foregone"]
        self.blocked_for_servant: i64 = weights["blocked_for_servant"]
        self.sure_landing: i64 = weights["sure_landing"]
        self.riposte: i64 = weights["riposte"]
        self.blocker_care: i64 = weights["blocker_care"]
        self.pursuit_alarm: i64 = weights["pursuit_alarm"]
        self.block_doubt: i64 = weights["block_doubt"]
        self.last_champion: i64 = weights["last_champion"]
        self.blocked_by_champions: i64 = weights["blocked_by_champions"]
        self.blocked_for_last: i64 = weights["blocked_for_last"]
        self.sure_killing: i64 = weights["sure_killing"]
        self.champion_insuring: i64 = weights["champion_insuring"]
        self.outright: i64 = weights["outright"]
        self.backing: i64 = weights["backing"]
        self.rival_staying: i64 = weights["rival_staying"]
        self.doubling: i64 = weights["doubling"]
        self.self_defence: i64 = weights["self_defence"]
        self.unguarded_landing: i64 = weights["unguarded_landing"]
        self.champion_landing: i64 = weights["champion_landing"]
        self.crowd: i64 = weights["crowd"]
        self.champion_escape: i64 = weights["champion_escape"]
        self.draft_ceiling: i64 = weights["draft_ceiling"]
        self.ordinary_card = ORDINARY_STRENGTH * self.servant_strength + ORDINARY_HEALTH * self.servant_health
