"""What creatures and attacks are worth in a matchup, worked out once from the two deck lists."""

from __future__ import annotations

from collections import Counter
from math import gcd
from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.combat import mover_has_initiative
from simcli.games.chaotic.definitions import Creature, Definitions
from simcli.kernel.state import CERTAIN

if TYPE_CHECKING:
    from simcli.games.chaotic.state import ChaoticState

# Strikes are counted in hundredths, and chances in thousandths.
STRIKE: Final = 100
SURE: Final = 1000
NEVER: Final = 1000 * STRIKE
# Energy is counted in steps, of which the largest creature has at most this many.
MOST_STEPS: Final = 60
# The worth of a creature that wins half its combats.
PAR: Final = 100


def race_chance(own: int, enemy: int, strikes_first: bool) -> int:
    """The chance to win a combat, given the strikes that each creature expects to need.

    Luck blurs the margin, and more so in a long combat. Its spread is taken to be triangular.
    """
    margin = enemy - own + (STRIKE // 2 if strikes_first else -STRIKE // 2)
    spread = STRIKE + (own + enemy) // 5
    if margin >= spread:
        return SURE
    if margin <= -spread:
        return 0
    if margin >= 0:
        gap = SURE * (spread - margin) // spread
        return SURE - gap * gap // (2 * SURE)
    gap = SURE * (spread + margin) // spread
    return gap * gap // (2 * SURE)


class Fighter:
    """A creature's prospects with its own attack deck, against the enemy's army."""

    def __init__(self, creature: Creature, attacks: list[int], step: int, steps: int) -> None:
        self.step = step
        self.damage = creature.damage
        self.mean_damage = sum([creature.damage[attack] for attack in attacks]) * STRIKE // len(attacks)
        self.needs = _strikes_by_steps(
            [_in_steps(creature.damage[attack], step) for attack in attacks], steps
        )
        self.worth = PAR

    def strikes_for(self, energy: int) -> int:
        """Expected strikes to deal this much with unknown cards."""
        return self.needs[(energy + self.step - 1) // self.step]

    def strikes_holding(self, energy: int, best: int, second: int) -> int:
        """The same, when the two best attacks in hand deal `best` and `second`."""
        if best >= energy:
            return STRIKE
        step = self.step
        needs = self.needs
        left = energy + step - 1
        drawing = needs[left // step]
        with_one = STRIKE + needs[(left - best) // step]
        with_two = 2 * STRIKE + (needs[(left - best - second) // step] if energy > best + second else 0)
        fewest = drawing if drawing < with_one else with_one
        return fewest if fewest < with_two else with_two


def _in_steps(amount: int, step: int) -> int:
    return (amount + step - 1) // step


def _strikes_by_steps(damages: list[int], steps: int) -> list[int]:
    """Expected strikes to deal 0, 1, ... `steps`, if each strike were a random one of `damages`."""
    harmful = [(damage, copies) for damage, copies in Counter(damages).items() if damage]
    hits = len(damages) - damages.count(0)
    needs = [0]
    for energy in range(1, steps + 1):
        total = STRIKE * len(damages)
        for damage, copies in harmful:
            if damage < energy:
                total += copies * needs[energy - damage]
        needs.append(min(NEVER, total // hits) if hits else NEVER)
    return needs


class Valuation:
    """Lists are by creature index. Nothing here depends on a game's hidden cards."""

    def __init__(self, rules: Definitions) -> None:
        self.rules = rules
        largest = max([creature.energy for creature in rules.creatures])
        step = 0
        for creature in rules.creatures:
            step = gcd(step, creature.energy, *creature.damage)
        step = max(step, _in_steps(largest, MOST_STEPS))
        self.fighters = [
            Fighter(creature, rules.attacks[creature.seat], step, _in_steps(largest, step))
            for creature in rules.creatures
        ]

        # The chance that one creature wins when it attacks another, over its own deck's locations.
        chances = [
            [self._attack_chance(mover, other) for other in rules.creatures] for mover in rules.creatures
        ]
        for creature in rules.creatures:
            self.fighters[creature.index].worth = self._worth(creature, chances)
        # What that attack is expected to gain, in worth.
        self.gains: list[list[int]] = [
            [
                self.gain(mover.index, other.index, chances[mover.index][other.index])
                for other in rules.creatures
            ]
            for mover in rules.creatures
        ]
        # By seat and card id: the attack's damage for the army at large, in hundredths of a usual strike.
        self.attack_worths: list[list[int]] = [self._attack_worths(0), self._attack_worths(1)]

    def gain(self, own: int, enemy: int, chance: int) -> int:
        """The worth that a combat is expected to win, less the worth that it is expected to lose."""
        return (chance * self.fighters[enemy].worth - (SURE - chance) * self.fighters[own].worth) // SURE

    def outlook(self, state: ChaoticState) -> int:
        north, south = self._strength(state, 0), self._strength(state, 1)
        return CERTAIN * (north - south) // max(1, north + south)

    def _strength(self, state: ChaoticState, seat: int) -> int:
        """Reads the hand, so it is for the dealt worlds of a search and not for a player's own choice."""
        side = state.sides[seat]
        strength = 0
        for creature in side.army:
            strength += self.fighters[creature.index].worth
        for attack in side.hand:
            strength += min(self.attack_worths[seat][attack], 4 * STRIKE) // 8
        return strength

    def _attack_chance(self, mover: Creature, defender: Creature) -> int:
        if mover.seat == defender.seat:
            return 0
        own = self.fighters[mover.index].strikes_for(defender.energy)
        enemy = self.fighters[defender.index].strikes_for(mover.energy)
        locations = self.rules.locations[mover.seat]
        leading = len([place for place in locations if mover_has_initiative(mover, defender, place)])
        first, second = race_chance(own, enemy, True), race_chance(own, enemy, False)
        return (leading * first + (len(locations) - leading) * second) // len(locations)

    def _worth(self, creature: Creature, chances: list[list[int]]) -> int:
        """Its odds in a combat with a random enemy, softened: about how many it defeats before it falls."""
        enemies = self.rules.armies[1 - creature.seat]
        total = 0
        for enemy in enemies:
            total += chances[creature.index][enemy.index] + SURE - chances[enemy.index][creature.index]
        chance = total // (2 * len(enemies))
        return PAR * (chance + SURE // 4) // (SURE - chance + SURE // 4)

    def _attack_worths(self, seat: int) -> list[int]:
        army = self.rules.armies[seat]
        usual = max(1, sum([self.fighters[creature.index].mean_damage for creature in army]))
        return [
            STRIKE * STRIKE * sum([creature.damage[card] for creature in army]) // usual
            for card in range(len(self.rules.cards))
        ]
