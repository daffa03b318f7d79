"""What cards are worth in a position, and how a combat is likely to go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.player.counting import Count
from simcli.games.chaotic.player.ground import PAR
from simcli.games.chaotic.player.odds import Odds
from simcli.games.chaotic.player.pace import Estimate
from simcli.games.chaotic.player.style import Style
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.weights import Habits

if TYPE_CHECKING:
    from mypy_extensions import i64


class Fighter:
    """One of the player's own creatures, with the hand as it would use it."""

    def __init__(self, odds: Odds, style: Style) -> None:
        self.paces = odds.paces
        self.count = Count(style, style.counting, 0)
        self.pace = self.paces[0]
        # The hand's three best levels.
        self.best: i64 = 0
        self.second: i64 = 0
        self.third: i64 = 0

    def take_up(self, state: Position, creature: Creature) -> None:
        best: i64 = 0
        second: i64 = 0
        third: i64 = 0
        self.pace = pace = self.paces[creature.index]
        side = state.sides[creature.seat]
        attack: i64
        for attack in side.hand:
            level: i64 = pace.levels[attack]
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

    def needs(self, energy: i64) -> Estimate:
        return self.count.correct(self.pace.holding(energy, self.best, self.second))

    def needs_after(self, level: i64, energy: i64) -> Estimate:
        """Once an attack of this level has left the hand."""
        if level == self.best:
            plain = self.pace.holding(energy, self.second, self.third)
        else:
            plain = self.pace.holding(energy, self.best, self.third if level == self.second else self.second)
        return self.count.correct(plain)


class MeanUse:
    """It holds while these of its side's creatures are absent."""

    def __init__(self) -> None:
        self.absent: i64 = -1
        self.mean: i64 = 0


class Appraiser:
    def __init__(self, odds: Odds, habits: Habits) -> None:
        self.odds = odds
        self.style = style = Style(habits.weights)
        self.leanings = Leanings(habits, odds.rules.ids, PAR)
        self.fighter = Fighter(odds, style)
        self.enemy_count = Count(style, style.enemy_counting, style.optimism)
        # By creature index, against the enemies that are left. They hold while `absent` is the position's.
        self.worths = [0] * len(odds.paces)
        self.absent: i64 = -1
        # By seat: one bit for each creature index of its army, and by card id each attack's mean use to them.
        rules = odds.rules
        self.members = [sum([1 << creature.index for creature in army]) for army in rules.armies]
        self.means = [[MeanUse()] * len(rules.cards) for _seat in range(2)]
        for seat in range(2):
            for attack in rules.attacks[seat]:
                self.means[seat][attack] = MeanUse()

    def survey(self, state: Position) -> None:
        if state.absent != self.absent:
            self.absent = state.absent
            for side in state.sides:
                for creature in side.army:
                    worth = self.odds.worth(
                        creature, state.sides[1 - creature.seat].army, self.style.softening
                    )
                    self.worths[creature.index] = max(1, worth + self.leanings.price[creature.card])

    def enemy_needs(self, state: Position, enemy: Creature, energy: i64) -> Estimate:
        """It lasts until the next call."""
        pace = self.odds.paces[enemy.index]
        self.enemy_count.survey(pace, state.sides[enemy.seat].discards, True)
        return self.enemy_count.correct(pace.unseen(energy))

    def hand_worth(self, seat: i64, hand: list[int]) -> i64:
        total: i64 = 0
        for attack in hand:
            total += self.odds.attack_worths[seat][attack] + self.leanings.price[attack]
        return total

    def attack_worth(self, state: Position, attack: i64) -> i64:
        """What the creatures that are left would make of it, and more if the striker would make less."""
        leanings, striker = self.leanings, state.striker
        uses, known = self.odds.uses[attack], self.means[striker.seat][attack]
        absent = state.absent & self.members[striker.seat]
        if known.absent != absent:
            army = state.sides[striker.seat].army
            total: i64 = 0
            for creature in army:
                total += uses[creature.index]
            known.absent, known.mean = absent, total // len(army)
        mean = known.mean
        worth = mean + (mean - uses[striker.index]) * self.style.sharing // 100
        patience: i64 = leanings.patience[attack]
        if patience and striker.card not in leanings.partners[attack]:
            worth += patience
        return worth + leanings.price[attack]
