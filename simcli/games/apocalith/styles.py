"""What the heuristic cares about. Worths are in hundredths of an Apocalith, and shares in percent."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Style:
    # Plain Python reads so many attributes quickly only from slots.
    __slots__ = (
        "aggression", "reserve", "scarcity", "doom", "attacker", "attacker_capacity",
        "attacker_recharge", "defender", "defender_capacity", "defender_recharge", "abilities", "charge",
        "lasting_charge", "readiness", "shield", "extraction", "follow_up", "exposure", "fragile_start",
        "opening", "tension", "slack", "relief", "level_power", "level_capacity", "card", "patience",
        "opening_price", "opening_technology", "pickiness", "dread", "deep_dread",
    )  # fmt: skip

    def __init__(self) -> None:
        # The opponent's losses, against one's own.
        self.aggression: i64 = 115
        # A reserve is worth `reserve` a point, less `scarcity` divided by its size,
        # and less `doom` if the opponent's board could empty it next turn.
        self.reserve: i64 = 40
        self.scarcity: i64 = 1450
        self.doom: i64 = 1200
        # A reserve that a technology in the opponent's hand might empty costs `dread`, or `deep_dread`
        # divided by the drain if that is less: staying clear of a large one gives up too much.
        self.dread: i64 = 600
        self.deep_dread: i64 = 1500
        # A unit in play, by its numbers.
        self.attacker: i64 = 55
        self.attacker_capacity: i64 = 25
        self.attacker_recharge: i64 = 160
        self.defender: i64 = 50
        self.defender_capacity: i64 = 30
        self.defender_recharge: i64 = 80
        self.abilities: i64 = 65
        # A point of charge, and more for one that the next recharge will not make good.
        self.charge: i64 = 30
        self.lasting_charge: i64 = 75
        # More again for what a new attacker will strike with on its first turn.
        self.readiness: i64 = 15
        # Being active at all: a unit shields, and an extractor extracts each point of its power.
        self.shield: i64 = 100
        self.extraction: i64 = 35
        # Shares of a card's worth: put within reach of another attack this turn, or of one next turn.
        self.follow_up: i64 = 35
        self.exposure: i64 = 12
        self.fragile_start: i64 = 20
        # The share of an extractor's fall that is credited to clearing its last shield.
        self.opening: i64 = 65
        # A point of charge on either side, while the extractor's fall would be fatal or nearly so
        # and one's shields do not outweigh the enemy attackers by `slack`.
        self.tension: i64 = 40
        self.slack: i64 = 100
        # Removing an attacker that would reach one's extractor.
        self.relief: i64 = 50
        # An extractor level, by what it adds.
        self.level_power: i64 = 260
        self.level_capacity: i64 = 70
        # A card in hand, and what a technology must do to be worth its card.
        self.card: i64 = 140
        self.patience: i64 = 30
        # In an opening hand: a point of building cost, and a technology before its effects.
        self.opening_price: i64 = 150
        self.opening_technology: i64 = 80
        # How far below the deck's average a card must be to be exchanged.
        self.pickiness: i64 = 60


def style_named(name: str) -> Style:
    style = Style()
    if name == "aggressive":
        # Spends deep, trades freely and prefers attackers to walls and upgrades.
        style.aggression = style.aggression * 3 // 2
        style.scarcity //= 2
        style.attacker += 80
        style.defender -= 50
        style.exposure //= 2
        style.level_power //= 2
        style.patience = 0
    elif name == "defensive":
        # Keeps a reserve, builds walls and income, and attacks when that is safe.
        style.aggression = style.aggression * 2 // 3
        style.scarcity = style.scarcity * 3 // 2
        style.defender += 80
        style.exposure = style.exposure * 3 // 2
        style.shield *= 2
        style.level_power = style.level_power * 3 // 2
    return style
