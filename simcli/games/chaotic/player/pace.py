"""How many strikes a creature needs to deal some damage, and who is likely to win such a race."""

from __future__ import annotations

from collections import Counter
from math import isqrt
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

# Strikes are counted in hundredths, and chances in thousandths.
STRIKE: Final = 100
SURE: Final = 1000
NEVER: Final = 1000 * STRIKE
# The tables are worked out at this finer scale, so that rounding does not add up.
FINE: Final = 100_000
# A deck with more different damages than this is rounded to so many, to keep the tables small.
MOST_LEVELS: Final = 6


class Estimate:
    """The strikes still needed: their mean and their standard deviation."""

    __slots__ = ("strikes", "doubt", "mean", "square")

    def __init__(self, mean: int, square: int) -> None:
        self.strikes: i64 = mean * STRIKE // FINE
        # Few of a table's entries are ever asked for, so `finished` takes the root.
        self.doubt: i64 = -1
        # At the fine scale.
        self.mean = mean
        self.square = square

    def finished(self) -> Estimate:
        if self.doubt < 0:
            self.doubt = isqrt(max(0, self.square * FINE - self.mean * self.mean)) * STRIKE // FINE
        return self


NO_MORE: Final = Estimate(0, 0).finished()


def race_chance(own: Estimate, enemy: Estimate, strikes_first: bool) -> i64:
    """The chance to land the last strike. The margin between the two is taken to be spread as a triangle."""
    margin = enemy.strikes - own.strikes + (STRIKE // 2 if strikes_first else -STRIKE // 2)
    # A triangle reaches about 2.5 deviations each way, and two deviations add up roughly like this.
    larger, smaller = (own.doubt, enemy.doubt) if own.doubt > enemy.doubt else (enemy.doubt, own.doubt)
    reach = STRIKE // 2 + (5 * larger >> 1) + smaller
    if margin >= reach:
        return SURE
    if margin <= -reach:
        return 0
    gap = SURE * (reach - (margin if margin > 0 else -margin)) // reach
    tail = gap * gap // (2 * SURE)
    return SURE - tail if margin > 0 else tail


def root_of(strikes: i64) -> i64:
    """A sum of n draws has root n deviations of one, and this line is near that root for a usual combat."""
    return 70 + 3 * min(strikes, 10 * STRIKE) // 10


def in_steps(amount: int, step: int) -> int:
    return (amount + step - 1) // step


class Surprise:
    """How far an attack's damage is above its deck's mean, in hundredths of a deviation."""

    def __init__(self, size: i64) -> None:
        self.size = size
        self.square = size * size


NO_SURPRISE: Final = Surprise(0)
# Energies up to this are turned into steps by a table, which is quicker than dividing.
LISTED_ENERGY: Final = 120


class Pace:
    """One creature's estimates, if it always plays its hardest attack and draws at random from its deck.

    Energy is counted in steps. An attack's level is the rank of its damage; a hand is its best two.
    """

    def __init__(self, damage: list[int], deck: list[int], step: int, largest: int) -> None:
        """`damage` is by card id. Beyond the `largest` energy of an enemy it can never matter."""
        self.step: i64 = step
        steps = in_steps(largest, step)
        dealt = [_steps_dealt(damage[attack], step) if damage[attack] < largest else steps for attack in deck]
        self.level_damage = _levels(dealt)
        self.width: i64 = len(self.level_damage)
        self.deck_size: i64 = len(deck)
        self.copies = [0] * len(self.level_damage)
        # By card id.
        self.levels = [0] * len(damage)
        self.surprises = [NO_SURPRISE] * len(damage)
        self.total_surprise: i64 = 0
        self.total_squares: i64 = 0
        size, total = len(deck), sum(dealt)
        deviation = isqrt(10_000 * (size * sum([amount * amount for amount in dealt]) - total * total))
        for attack, amount in zip(deck, dealt):  # noqa: B905 - `strict` would keep it from being compiled
            self.levels[attack] = level = _nearest(self.level_damage, amount)
            self.copies[level] += 1
            surprise = Surprise(10_000 * (size * amount - total) // deviation) if deviation else NO_SURPRISE
            self.surprises[attack] = surprise
            self.total_surprise += surprise.size
            self.total_squares += surprise.square

        self.steps = [in_steps(energy, step) for energy in range(min(largest, LISTED_ENERGY) + 1)]
        # By steps of energy, and then by hand.
        hands = len(self.level_damage) * len(self.level_damage)
        self.by_hand = [NO_MORE] * (hands * (steps + 1))
        self.by_energy = [NO_MORE] * (steps + 1)
        self.likely = self._likely_hands()
        for energy in range(1, steps + 1):
            for best in range(len(self.level_damage)):
                for second in range(best + 1):
                    self._work_out(energy, best, second)

    def _in_steps(self, energy: i64) -> i64:
        if energy < len(self.steps):
            steps: i64 = self.steps[energy]
            return steps
        return (energy + self.step - 1) // self.step

    def holding(self, energy: i64, best: i64, second: i64) -> Estimate:
        steps = self._in_steps(energy)
        return self.by_hand[(steps * self.width + best) * self.width + second].finished()

    def unseen(self, energy: i64) -> Estimate:
        """For a hand that is not known."""
        steps = self._in_steps(energy)
        found = self.by_energy[steps]
        if found is NO_MORE and steps:
            mean = square = 0
            for hand, weight in enumerate(self.likely):
                entry = self.by_hand[steps * self.width * self.width + hand]
                mean += entry.mean * weight
                square += entry.square * weight
            ways = sum(self.likely)
            self.by_energy[steps] = found = Estimate(mean // ways, square // ways).finished()
        return found

    def _work_out(self, energy: i64, best: i64, second: i64) -> None:
        """One strike, and then what is needed from where each draw leads."""
        width, size = self.width, int(self.deck_size)
        mean = square = FINE * size
        idle = 0  # draws that change nothing
        drawn: i64
        for drawn in range(width):
            copies = self.copies[drawn]
            damage: i64 = self.level_damage[best if best > drawn else drawn]
            if damage == 0:
                idle += copies
            elif damage < energy:
                spare = best if best < drawn else drawn
                hand = spare * width + second if spare > second else second * width + spare
                later = self.by_hand[(energy - damage) * width * width + hand]
                mean += copies * later.mean
                square += copies * (2 * later.mean + later.square)
        if idle == size:
            mean = NEVER // STRIKE * FINE
            square = mean * (NEVER // STRIKE + 1)
        else:
            mean //= size - idle
            square = (square + 2 * idle * mean) // (size - idle)
        self.by_hand[(energy * width + best) * width + second] = Estimate(mean, square)

    def _likely_hands(self) -> list[int]:
        """Players keep their good attacks, so an unseen hand is weighted as the best two of three draws."""
        width = len(self.copies)
        weights = [0] * (width * width)
        for best in range(width):
            for second in range(best + 1):
                for worst in range(second + 1):
                    orders = 1 if best == worst else 3 if second in (best, worst) else 6
                    weights[best * width + second] += (
                        orders * self.copies[best] * self.copies[second] * self.copies[worst]
                    )
        return weights


def _steps_dealt(damage: int, step: int) -> int:
    return max(1, (damage + step // 2) // step) if damage else 0


def _levels(damages: list[int]) -> list[int]:
    """The different damages, in order. While there are too many, the one that is least missed is dropped."""
    levels = sorted(set(damages))
    if len(levels) <= MOST_LEVELS:
        return levels
    copies = Counter(damages)
    while len(levels) > MOST_LEVELS:
        losses: list[tuple[int, int, int]] = []
        # The lowest and the highest stay, so that a harmless attack and the hardest are never mistaken.
        for place in range(1, len(levels) - 1):
            own = levels[place]
            for neighbour in (levels[place - 1], levels[place + 1]):
                losses.append((copies[own] * abs(own - neighbour), own, neighbour))
        _loss, dropped, kept = min(losses)
        copies[kept] += copies[dropped]
        levels.remove(dropped)
    return levels


def _nearest(levels: list[int], damage: int) -> int:
    """The lower of two as near."""
    level = 0
    while level + 1 < len(levels) and levels[level + 1] - damage < damage - levels[level]:
        level += 1
    return level
