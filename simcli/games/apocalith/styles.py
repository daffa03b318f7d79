"""What the heuristic cares about. Worths are in hundredths of an Apocalith, and shares in percent."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Style:
    def __init__(self) -> None:
        # The opponent's losses, against one's own.
        self.aggression: i64 = 100
        # A reserve is worth `reserve` a point, less `scarcity` divided by its size,
        # and less `doom` if the opponent's board could empty it next turn.
        self.reserve: i64 = 60
        self.scarcity: i64 = 1500
        self.doom: i64 = 1500
        # The share of a drain that the opponent's hand might hold that is counted as certain.
        self.suspicion: i64 = 50
        # A unit in play, by its numbers.
        self.attacker: i64 = 150
        self.attacker_capacity: i64 = 40
        self.attacker_recharge: i64 = 80
        self.defender: i64 = 120
        self.defender_capacity: i64 = 30
        self.defender_recharge: i64 = 60
        self.abilities: i64 = 80
        # A point of charge, and more for one that the next recharge will not make good.
        self.charge: i64 = 20
        self.lasting_charge: i64 = 40
        # More again for what a new attacker will strike with on its first turn.
        self.readiness: i64 = 20
        # Being active at all: a unit shields, and an extractor extracts each point of its power.
        self.shield: i64 = 60
        self.extraction: i64 = 70
        # Shares of a card's worth: put within reach of another attack this turn, or of one next turn.
        self.follow_up: i64 = 60
        self.exposure: i64 = 30
        self.fragile_start: i64 = 30
        # The share of an extractor's fall that is credited to clearing its last shield.
        self.opening: i64 = 70
        # A point of charge on either side, while the enemy attackers outweigh one's shields, less `slack`,
        # and the extractor's fall would be fatal or nearly so.
        self.tension: i64 = 60
        self.slack: i64 = 100
        # Removing an attacker that would reach one's extractor.
        self.relief: i64 = 100
        # An extractor level, by what it adds.
        self.level_power: i64 = 250
        self.level_capacity: i64 = 30
        # A card in hand, and what a technology must do to be worth its card.
        self.card: i64 = 140
        self.patience: i64 = 40
        # In an opening hand: a point of building cost, and a technology before its effects.
        self.opening_price: i64 = 60
        self.opening_technology: i64 = 50
        # How far below the deck's average a card must be to be exchanged.
        self.pickiness: i64 = 30


def style_named(name: str) -> Style:
    style = Style()
    if name == "aggressive":
        # Spends deep, trades freely and prefers attackers to walls and upgrades.
        style.aggression = style.aggression * 3 // 2
        style.scarcity //= 2
        style.attacker += 80
        style.defender -= 60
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
