"""The weights as fast attributes. weights.toml gives their units."""

from collections.abc import Mapping
from typing import Final

# The unit of worth, and what is beyond all others.
WOUND: Final = 100
WIN: Final = 100_000_000


class Style:
    """`curiosity` is a pilot's: the same gain for trying any card, in place of what is not yet measured."""

    def __init__(self, weights: Mapping[str, int], curiosity: int) -> None:
        self.curiosity = curiosity
        self.fatigue = weights["fatigue"]
        self.draw = weights["draw"]
        self.discard = weights["discard"]
        self.mill = weights["mill"]
        self.heal = weights["heal"]
        self.condition = weights["condition"]
        self.counter = weights["counter"]
        self.insight = weights["insight"]
        self.prevention = weights["prevention"]
        self.delay = weights["delay"]
        self.finish = weights["finish"]
        self.step = weights["step"]
        self.discount = weights["discount"]
        self.ban = weights["ban"]
        self.extra_attack = weights["extra_attack"]
        self.extra_room = weights["extra_room"]
        self.hand_size = weights["hand_size"]
        self.pin = weights["pin"]
        self.play_share = weights["play_share"]
        self.assault_share = weights["assault_share"]
        self.pace = weights["pace"]
        self.attack_fatigue = weights["attack_fatigue"]
        self.defence_fatigue = weights["defence_fatigue"]
        self.preparation_fatigue = weights["preparation_fatigue"]
        self.reserve = weights["reserve"]
        self.caution = weights["caution"]
        self.attack_bar = weights["attack_bar"]
        self.defence_bar = weights["defence_bar"]
        self.pressure = weights["pressure"]
        self.held_pressure = weights["held_pressure"]
        self.refund = weights["refund"]
        self.second_card = weights["second_card"]
        self.deadly = weights["deadly"]
        self.thrift = weights["thrift"]
        self.defence_thrift = weights["defence_thrift"]
        self.fodder = weights["fodder"]
        self.investment = weights["investment"]
        self.shedding = weights["shedding"]
        self.eagerness = weights["eagerness"]
        self.holds_attacks = weights["holds_attacks"]
        self.holds_defences = weights["holds_defences"]
        self.holds_others = weights["holds_others"]
        self.churn = weights["churn"]
        self.attack_hunger = weights["attack_hunger"]
        self.defence_hunger = weights["defence_hunger"]
        self.onslaught = weights["onslaught"]
        self.anticipation = weights["anticipation"]
        self.doubt = weights["doubt"]
        self.glut = weights["glut"]
        self.cards_a_life = weights["cards_a_life"]
        self.scarcity = weights["scarcity"]
        self.deck_lead = weights["deck_lead"]
        self.footwork = weights["footwork"]
        self.parting = weights["parting"]
        self.approach = weights["approach"]
        self.persistence = weights["persistence"]
