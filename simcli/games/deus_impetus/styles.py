"""The heuristic's temperaments. Worths are in hundredths of a wound, and shares in percent."""

from __future__ import annotations


class Style:
    def __init__(self) -> None:
        # The worth of a point of fatigue that could have paid for an attack, or for a defence.
        self.attack_fatigue = 55
        self.defence_fatigue = 25
        # The least that an attack, or a defence, must be worth for its card to be spent.
        self.attack_bar = 15
        self.defence_bar = 35
        # What an attack gains even if it is stopped: the defender spends a card and fatigue.
        self.pressure = 90
        # What denying the attacker a point of refund is worth, and the price of a second half of an answer.
        self.refund = 40
        self.second_card = 40
        # The share of its worth in hand that is charged for playing a bonus or a permanent, or a defence,
        # and for spending a card to shed a condition.
        self.thrift = 6
        self.defence_thrift = 40
        self.fodder = 70
        # The weight of a permanent's expected yield, and of a condition's burden for a round.
        self.investment = 245
        self.shedding = 190
        # The share of their worth at which cards are held.
        self.holds_attacks = 115
        self.holds_defences = 300
        self.holds_others = 100
        # What an unseen card is worth when reorganising, and more with no attack or too few defences.
        self.fresh_card = 4
        self.attack_hunger = 265
        self.defence_hunger = 155
        # What each attack or defence beyond the third in hand loses.
        self.glut = 45
        # The cards that it expects to need for ten points of life, the price of each that is lacking,
        # and how much more freely it discards with ten cards more than the opponent.
        self.cards_a_life = 70
        self.scarcity = 4
        self.deck_lead = 9
        # What it is worth to put all the opponent's attacks out of reach, or all its own in reach,
        # and to go on with an assault that would end without a movement.
        self.footwork = 50
        self.approach = 85
        self.persistence = 80


def style_named(name: str) -> Style:
    style = Style()
    if name == "aggressive":
        style.attack_bar = 0
        style.defence_bar = 90
        style.holds_attacks = 150
        style.holds_defences = 60
        style.attack_hunger = 400
        style.defence_hunger = 60
        style.footwork = 0
    elif name == "defensive":
        style.attack_bar = 70
        style.defence_bar = 0
        style.holds_attacks = 70
        style.holds_defences = 160
        style.attack_hunger = 100
        style.defence_hunger = 350
        style.footwork = 120
    return style
