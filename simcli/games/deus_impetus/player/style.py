"""The weights as fast attributes. weights.toml gives their units."""

from collections.abc import Mapping
from typing import Final

from mypy_extensions import i64

# The unit of worth, and what is beyond all others.
WOUND: Final = 100
WIN: Final = 100_000_000
# Rule 9: whatever is worth doing before the attack or the defences has to go first.
FIRST: Final = WIN // 10


class Style:
    """`curiosity` is a pilot's: the same gain for trying any card, in place of what is not yet measured."""

    def __init__(self, weights: Mapping[str, int], curiosity: i64) -> None:
        self.curiosity = curiosity
        self.fatigue: i64 = weights["fatigue"]
        self.draw: i64 = weights["draw"]
        self.discard: i64 = weights["discard"]
        self.mill: i64 = weights["mill"]
        self.heal: i64 = weights["heal"]
        self.condition: i64 = weights["condition"]
        self.counter: i64 = weights["counter"]
        self.insight: i64 = weights["insight"]
        self.prevention: i64 = weights["prevention"]
        self.delay: i64 = weights["delay"]
        self.finish: i64 = weights["finish"]
        self.step: i64 = weights["step"]
        self.discount: i64 = weights["discount"]
        self.ban: i64 = weights["ban"]
        self.extra_attack: i64 = weights["extra_attack"]
        self.extra_room: i64 = weights["extra_room"]
        self.hand_size: i64 = weights["hand_size"]
        self.pin: i64 = weights["pin"]
        self.play_share: i64 = weights["play_share"]
        self.assault_share: i64 = weights["assault_share"]
        self.pace: i64 = weights["pace"]
        self.attack_fatigue: i64 = weights["attack_fatigue"]
        self.defence_fatigue: i64 = weights["defence_fatigue"]
        self.preparation_fatigue: i64 = weights["preparation_fatigue"]
        self.reserve: i64 = weights["reserve"]
        self.caution: i64 = weights["caution"]
        self.attack_bar: i64 = weights["attack_bar"]
        self.defence_bar: i64 = weights["defence_bar"]
        self.pressure: i64 = weights["pressure"]
        self.held_pressure: i64 = weights["held_pressure"]
        self.toll: i64 = weights["toll"]
        self.attack_thrift: i64 = weights["attack_thrift"]
        self.remnant: i64 = weights["remnant"]
        self.exhaustion: i64 = weights["exhaustion"]
        self.shutout: i64 = weights["shutout"]
        self.peril: i64 = weights["peril"]
        self.refund: i64 = weights["refund"]
        self.second_card: i64 = weights["second_card"]
        self.deadly: i64 = weights["deadly"]
        self.thrift: i64 = weights["thrift"]
        self.defence_thrift: i64 = weights["defence_thrift"]
        self.fodder: i64 = weights["fodder"]
        self.investment: i64 = weights["investment"]
        self.shedding: i64 = weights["shedding"]
        self.eagerness: i64 = weights["eagerness"]
        self.holds_attacks: i64 = weights["holds_attacks"]
        self.holds_defences: i64 = weights["holds_defences"]
        self.holds_others: i64 = weights["holds_others"]
        self.churn: i64 = weights["churn"]
        self.attack_hunger: i64 = weights["attack_hunger"]
        self.defence_hunger: i64 = weights["defence_hunger"]
        self.onslaught: i64 = weights["onslaught"]
        self.anticipation: i64 = weights["anticipation"]
        self.wariness: i64 = weights["wariness"]
        self.spare_attack: i64 = weights["spare_attack"]
        self.spare_defence: i64 = weights["spare_defence"]
        self.doubt: i64 = weights["doubt"]
        self.glut: i64 = weights["glut"]
        self.cards_a_life: i64 = weights["cards_a_life"]
        self.scarcity: i64 = weights["scarcity"]
        self.deck_lead: i64 = weights["deck_lead"]
        self.footwork: i64 = weights["footwork"]
        self.parting: i64 = weights["parting"]
        self.approach: i64 = weights["approach"]
        self.persistence: i64 = weights["persistence"]
