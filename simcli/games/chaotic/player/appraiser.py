"""What cards are worth in a position, and how a combat is likely to go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.player.counting import Count
from simcli.games.chaotic.player.pace import Estimate
from simcli.games.chaotic.player.prices import Prices

if TYPE_CHECKING:
    from mypy_extensions import i64


class Fighter:
    """One of the player's own creatures, with the hand as it would use it."""

    def __init__(self, prices: Prices) -> None:
        self.paces = prices.odds.paces
        self.count = Count(prices.style, prices.style.counting, 0)
        self.pace = self.paces[0]
        # The hand's three best levels.
        self.best = 0
        self.second = 0
        self.third = 0

    def take_up(self, state: Position, creature: Creature) -> None:
        best = second = third = 0
        self.pace = pace = self.paces[creature.index]
        side = state.sides[creature.seat]
        for attack in side.hand:
            level = pace.levels[attack]
            if level > best:
                best, second, third = level, best, second
            elif level > second:
                second, third = level, second
            elif level > third:
                third = level
        self.best = best
        self.second = second
        self.third = third
        self.count.survey(pace, side.deck, False)

    def needs(self, energy: int) -> Estimate:
        return self.count.correct(self.pace.holding(energy, self.best, self.second))

    def needs_after(self, level: int, energy: int) -> Estimate:
        """Once an attack of this level has left the hand."""
        if level == self.best:
            plain = self.pace.holding(energy, self.second, self.third)
        else:
            plain = self.pace.holding(energy, self.best, self.third if level == self.second else self.second)
        return self.count.correct(plain)


class Appraiser:
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.fighter = Fighter(prices)
        self.enemy_count = Count(prices.style, prices.style.enemy_counting, prices.style.optimism)
        # By creature index, against the enemies that are left. They hold for the creatures in `alive`.
        self.worths = [0] * len(prices.odds.paces)
        self.alive = 0

    def survey(self, state: Position) -> None:
        alive = 0
        for side in state.sides:
            for creature in side.army:
                alive |= 1 << creature.index
        if alive != self.alive:
            self.alive = alive
            for side in state.sides:
                for creature in side.army:
                    enemies = state.sides[1 - creature.seat].army
                    self.worths[creature.index] = self.prices.worth(
                        creature, enemies, self.prices.style.softening
                    )

    def enemy_needs(self, state: Position, enemy: Creature, energy: int) -> Estimate:
        """It lasts until the next call."""
        pace = self.prices.odds.paces[enemy.index]
        self.enemy_count.survey(pace, state.sides[enemy.seat].discards, True)
        return self.enemy_count.correct(pace.unseen(energy))

    def attack_worth(self, state: Position, attack: int) -> i64:
        """What the creatures that are left would make of it, and more if the striker would make less."""
        prices = self.prices
        army, uses = state.sides[state.seat].army, prices.odds.uses[attack]
        total: i64 = 0
        for creature in army:
            total += uses[creature.index]
        mean = total // len(army)
        worth = mean + (mean - uses[state.striker.index]) * prices.style.sharing // 100
        patience = prices.leanings.patience[attack]
        if patience and state.striker.card not in prices.leanings.partners[attack]:
            worth += patience
        return worth + prices.leanings.price[attack]
