"""The heuristic's temperaments. Worths are in hundredths of a wound, and shares in percent."""

from __future__ import annotations


class Style:
    # Plain Python reads these faster from slots.
    __slots__ = (
        "attack_fatigue", "defence_fatigue", "preparation_fatigue", "reserve", "caution", "attack_bar",
        "defence_bar", "pressure", "refund", "second_card", "thrift", "defence_thrift", "fodder",
        "investment", "shedding", "eagerness", "holds_attacks", "holds_defences", "holds_others",
        "fresh_card", "attack_hunger", "defence_hunger", "onslaught", "anticipation", "expects_refund",
        "glut", "cards_a_life", "scarcity", "deck_lead", "footwork", "parting", "approach", "persistence",
    )  # fmt: skip

    def __init__(self) -> None:
        # The worth of a point of fatigue that could have paid for an attack, or for a defence.
        self.attack_fatigue = 130
        self.defence_fatigue = 30
        # The attacker's price for a point that goes on a bonus, a permanent or a power.
        self.preparation_fatigue = 60
        # The fatigue that it keeps for ten attacks to come, and the price of a point even beyond that.
        self.reserve = 50
        self.caution = 5
        # The least that an attack, or a defence, must be worth for its card to be spent.
        self.attack_bar = 5
        self.defence_bar = 75
        # What an attack gains even if it is stopped: the defender spends a card and fatigue.
        self.pressure = 250
        # What denying the attacker a point of refund is worth, and the price of a second half of an answer.
        self.refund = 40
        self.second_card = 25
        # The share of its worth in hand that is charged for playing a bonus or a permanent, or a defence,
        # and for spending a card to shed a condition.
        self.thrift = 10
        self.defence_thrift = 10
        self.fodder = 15
        # The weight of a permanent's expected yield, and of a condition's burden for a round.
        self.investment = 100
        self.shedding = 50
        # The weight of what a bonus does.
        self.eagerness = 200
        # The share of their worth at which cards are held.
        self.holds_attacks = 25
        self.holds_defences = 180
        self.holds_others = 60
        # What trading a card for an unseen one is worth, and more with no attack or too few defences.
        self.fresh_card = -50
        self.attack_hunger = 450
        self.defence_hunger = 500
        # That hunger for attacks against an exhausted defender, and before its own assault has begun.
        self.onslaught = 1200
        self.anticipation = 25
        # It counts on the refund of an attack whose chance of being stopped is under this.
        self.expects_refund = 85
        # What each attack or defence beyond the third in hand loses.
        self.glut = 25
        # The cards that it expects to need for ten points of life, the price of each that is lacking,
        # and how much more freely it discards with ten cards more than the opponent.
        self.cards_a_life = 35
        self.scarcity = 5
        self.deck_lead = 20
        # What it is worth to put all the opponent's attacks out of reach, or all its own in reach,
        # and to go on with an assault that would end without a movement.
        self.footwork = 20
        self.parting = 300  # the share of that as its own assault ends
        self.approach = 120
        self.persistence = 160


def style_named(name: str) -> Style:
    style = Style()
    if name == "aggressive":
        style.attack_bar = 0
        style.defence_bar = 150
        style.holds_attacks = 100
        style.holds_defences = 60
        style.anticipation = 100
        style.defence_hunger = 150
        style.footwork = 0
    elif name == "defensive":
        style.attack_bar = 70
        style.pressure = 60
        style.attack_fatigue = 40
        style.defence_bar = 0
        style.holds_defences = 350
        style.attack_hunger = 200
        style.defence_hunger = 700
        style.footwork = 60
    return style
