"""The weights as fast attributes. weights.toml gives their units."""

from collections.abc import Mapping


class Style:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.eagerness = weights["eagerness"] - weights["reluctance"]
        self.advance = weights["advance"] - weights["distance"]
        self.impatience = weights["impatience"]
        self.caution = weights["caution"]
        self.last_caution = weights["last_caution"]
        self.landing = weights["landing"]
        self.in_reach = weights["in_reach"]
        self.last_stand = weights["last_stand"]
        self.vanguard = weights["vanguard"]
        self.thrift = weights["thrift"]
        self.endgame = weights["endgame"]
        self.finishing = weights["finishing"]
        self.long_combat = weights["long_combat"]
        self.softening = weights["softening"]
