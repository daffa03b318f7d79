"""What creatures and attacks are worth in a matchup, worked out once from the two deck lists."""

from __future__ import annotations

from math import gcd
from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.combat import mover_has_initiative
from simcli.games.chaotic.definitions import Creature, Definitions
from simcli.games.chaotic.pace import STRIKE, SURE, Pace, in_steps, race_chance
from simcli.kernel.state import CERTAIN

if TYPE_CHECKING:
    from simcli.games.chaotic.state import ChaoticState

# Energy is counted in steps, of which the largest enemy has at most this many. Rounding damage to a step
# moves win rates by whole points, so this is enough for cards of any usual size to need none.
MOST_STEPS: Final = 200
# The worth of a creature that wins half its combats.
PAR: Final = 100
# Added to both sides of a creature's odds, so that no worth is zero or endless.
SOFTENING: Final = 150


class Valuation:
    """Lists are by creature index. No table depends on a game's hidden cards."""

    def __init__(self, rules: Definitions) -> None:
        self.rules = rules
        creatures = rules.creatures
        self.paces: list[Pace] = [*self._paces(0), *self._paces(1)]
        chances = [[self._attack_chance(mover, other) for other in creatures] for mover in creatures]
        self.worths: list[int] = [self._worth(creature, chances) for creature in creatures]
        # For each creature, what each enemy expects to gain by attacking it.
        self.threats: list[list[int]] = [
            [self.gain(mover, own, chances[mover][own]) for mover in range(len(creatures))]
            for own in range(len(creatures))
        ]
        # By seat and card id: the chance that holding the attack adds in a typical combat.
        self.attack_worths: list[list[int]] = [self._attack_worths(0), self._attack_worths(1)]

    def _paces(self, seat: int) -> list[Pace]:
        """A step divides every damage that the army deals, so an energy between two steps loses nothing."""
        army, deck = self.rules.armies[seat], self.rules.attacks[seat]
        largest = max([enemy.energy for enemy in self.rules.armies[1 - seat]])
        step = gcd(*[creature.damage[attack] for creature in army for attack in deck])
        step = max(step, in_steps(largest, MOST_STEPS))
        # Creatures with the same elements share a pace.
        paces: dict[str, Pace] = {}
        for creature in army:
            key = str(creature.damage)
            if key not in paces:
                paces[key] = Pace(creature.damage, deck, step, in_steps(largest, step))
        return [paces[str(creature.damage)] for creature in army]

    def gain(self, own: int, enemy: int, chance: int) -> int:
        """The worth that a combat is expected to win, less the worth that it is expected to lose."""
        return chance * (self.worths[own] + self.worths[enemy]) // SURE - self.worths[own]

    def outlook(self, state: ChaoticState) -> int:
        north, south = self._strength(state, 0), self._strength(state, 1)
        return CERTAIN * (north - south) // (north + south)

    def _strength(self, state: ChaoticState, seat: int) -> int:
        """Reads the hand, so it is for the dealt worlds of a search and not for a player's own choice."""
        side = state.sides[seat]
        held = 0
        for attack in side.hand:
            held += self.attack_worths[seat][attack]
        strength = 1 + PAR * held // SURE
        for creature in side.army:
            strength += self.worths[creature.index]
        return strength

    def _attack_chance(self, mover: Creature, defender: Creature) -> int:
        """The mover's chance to win, over the locations of its own deck."""
        if mover.seat == defender.seat:
            return 0
        own = self.paces[mover.index].unseen(defender.energy)
        enemy = self.paces[defender.index].unseen(mover.energy)
        locations = self.rules.locations[mover.seat]
        leading = len([place for place in locations if mover_has_initiative(mover, defender, place)])
        first, second = race_chance(own, enemy, True), race_chance(own, enemy, False)
        return (leading * first + (len(locations) - leading) * second) // len(locations)

    def _worth(self, creature: Creature, chances: list[list[int]]) -> int:
        """Its odds in a combat with a random enemy: about how many it defeats before it falls."""
        enemies = self.rules.armies[1 - creature.seat]
        total = 0
        for enemy in enemies:
            total += chances[creature.index][enemy.index] + SURE - chances[enemy.index][creature.index]
        chance = total // (2 * len(enemies))
        return PAR * (chance + SOFTENING) // (SURE - chance + SOFTENING)

    def _attack_worths(self, seat: int) -> list[int]:
        """Each attack as the better of two in hand, against the worst hand, in an otherwise even combat."""
        army, enemies = self.rules.armies[seat], self.rules.armies[1 - seat]
        step = self.paces[army[0].index].step
        energy = step * sum([in_steps(enemy.energy, step) for enemy in enemies]) // len(enemies)
        worths = [0] * len(self.rules.cards)
        for creature in army:
            pace = self.paces[creature.index]
            worst = pace.holding(energy, 0, 0)
            for attack in set(self.rules.attacks[seat]):
                saved = worst.strikes - pace.holding(energy, pace.levels[attack], 0).strikes
                worths[attack] += SURE * saved // (STRIKE + 4 * worst.doubt)
        return [worth // len(army) for worth in worths]
