"""How many strikes a creature needs to deal some damage, and who is likely to win such a race."""

from __future__ import annotations

from collections import Counter
from itertools import product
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

    __slots__ = ("strikes", "doubt")

    def __init__(self, mean: int, mean_square: int) -> None:
        self.strikes: i64 = mean * STRIKE // FINE
        self.doubt: i64 = isqrt(max(0, mean_square * FINE - mean * mean)) * STRIKE // FINE


def race_chance(own: Estimate, enemy: Estimate, strikes_first: bool) -> int:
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


def in_steps(amount: int, step: int) -> int:
    return (amount + step - 1) // step


class Pace:
    """One creature's estimates, if it always plays its hardest attack and draws at random from its deck.

    Energy is counted in steps. An attack's level is the rank of its damage; a hand is its best two.
    """

    def __init__(self, damage: list[int], deck: list[int], step: int, steps: int) -> None:
        self.step = step
        dealt = [max(1, (amount + step // 2) // step) if amount else 0 for amount in damage]
        self.level_damage = _levels([dealt[attack] for attack in deck])
        self.levels: list[int] = [_nearest(self.level_damage, amount) for amount in dealt]  # by card id
        self.width = len(self.level_damage)
        copies = Counter([self.levels[attack] for attack in deck])
        self.copies: list[int] = [copies[level] for level in range(self.width)]
        self.deck_size = len(deck)
        self.surprises = _surprises(dealt, deck)
        self.total_surprise = sum([self.surprises[attack] for attack in deck])
        self.total_squares = sum([self.surprises[attack] * self.surprises[attack] for attack in deck])

        # By steps of energy, and then by hand.
        self.means = [[0] * (self.width * self.width) for _energy in range(steps + 1)]
        self.squares = [[0] * (self.width * self.width) for _energy in range(steps + 1)]
        for energy in range(1, steps + 1):
            for best in range(self.width):
                for second in range(best + 1):
                    self._work_out(energy, best, second)
        self.by_hand: list[list[Estimate]] = []
        self.by_energy: list[Estimate] = []
        likely = self._likely_hands()
        for means, squares in zip(self.means, self.squares, strict=True):
            self.by_hand.append([Estimate(mean, square) for mean, square in zip(means, squares, strict=True)])
            self.by_energy.append(Estimate(_average(means, likely), _average(squares, likely)))

    def holding(self, energy: int, best: int, second: int) -> Estimate:
        return self.by_hand[(energy + self.step - 1) // self.step][best * self.width + second]

    def unseen(self, energy: int) -> Estimate:
        """For a hand that is not known."""
        return self.by_energy[(energy + self.step - 1) // self.step]

    def _work_out(self, energy: int, best: int, second: int) -> None:
        """One strike, and then what is needed from where each draw leads."""
        mean = square = FINE * self.deck_size
        idle = 0  # draws that change nothing
        for drawn, copies in enumerate(self.copies):
            damage = self.level_damage[max(best, drawn)]
            if damage == 0:
                idle += copies
            elif damage < energy:
                spare = min(best, drawn)
                hand = max(spare, second) * self.width + min(spare, second)
                later = self.means[energy - damage][hand]
                mean += copies * later
                square += copies * (2 * later + self.squares[energy - damage][hand])
        if idle == self.deck_size:
            mean = NEVER // STRIKE * FINE
            square = mean * (NEVER // STRIKE + 1)
        else:
            mean //= self.deck_size - idle
            square = (square + 2 * idle * mean) // (self.deck_size - idle)
        self.means[energy][best * self.width + second] = mean
        self.squares[energy][best * self.width + second] = square

    def _likely_hands(self) -> dict[int, int]:
        """Players keep their good attacks, so an unseen hand is weighted as the best two of three draws."""
        weights: dict[int, int] = {}
        for one, two, three in product(range(self.width), repeat=3):
            _worst, second, best = sorted([one, two, three])
            hand = best * self.width + second
            weights[hand] = weights.get(hand, 0) + self.copies[one] * self.copies[two] * self.copies[three]
        return weights


def _surprises(dealt: list[int], deck: list[int]) -> list[int]:
    """By card id: how far its damage is above the deck's mean, in hundredths of a standard deviation."""
    size, total = len(deck), sum([dealt[attack] for attack in deck])
    squares = sum([dealt[attack] * dealt[attack] for attack in deck])
    deviation = isqrt(10_000 * (size * squares - total * total))
    return [10_000 * (size * amount - total) // deviation if deviation else 0 for amount in dealt]


def _average(values: list[int], weights: dict[int, int]) -> int:
    return sum([values[hand] * weight for hand, weight in weights.items()]) // sum(weights.values())


def _levels(damages: list[int]) -> list[int]:
    """The different damages, in order. While there are too many, the one that is least missed is dropped."""
    copies = Counter(damages)
    levels = sorted(copies)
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
    return min([(abs(amount - damage), level) for level, amount in enumerate(levels)])[1]
