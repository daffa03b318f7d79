"""The heuristic's temperaments. Worths are in hundredths of a wound, and shares in percent."""

from __future__ import annotations


class Style:
    def __init__(self) -> None:
        # The worth of a point of fatigue that could have paid for an attack, or for a defence.
        self.attack_fatigue = 40
        self.defence_fatigue = 40
        # The least that an attack, or a defence, must be worth for its card to be spent.
        self.attack_bar = 15
        self.defence_bar = 15
        # What denying the attacker a point of refund is worth.
        self.refund = 35
        # The share of its worth in hand that a card is charged when it is played.
        self.thrift = 40
        # The share of their worth at which attacks and defences are held.
        self.holds_attacks = 100
        self.holds_defences = 100
        # What an unseen card is worth when reorganising, and more with no attack or too few defences.
        self.fresh_card = 35
        self.attack_hunger = 250
        self.defence_hunger = 200
        # What each card of one type beyond the third loses.
        self.glut = 20
        # The cards that it expects to need for each point of life, and the price of each that is lacking.
        self.cards_a_life = 3
        self.scarcity = 3
        # What it is worth to put all the opponent's attacks out of reach.
        self.footwork = 70
        # The share of a condition's burden for a round that shedding it saves.
        self.shedding = 150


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
