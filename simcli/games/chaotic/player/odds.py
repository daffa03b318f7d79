"""Who is likely to beat whom, worked out once from the two deck lists. No weight has a part in it."""

from math import gcd
from typing import Final

from simcli.games.chaotic.model.definitions import Creature, Rulebook
from simcli.games.chaotic.player.pace import STRIKE, SURE, Pace, in_steps, race_chance
from simcli.games.chaotic.rules.combat import mover_has_initiative

# Energy is counted in steps, of which the largest enemy has at most this many. Rounding damage to a step
# moves win rates by whole points, so this is enough for cards of any usual size to need none.
MOST_STEPS: Final = 200


class Odds:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        creatures = rules.creatures
        self.paces: list[Pace] = [*self._paces(0), *self._paces(1)]  # by creature index
        self.chances = [[self._attack_chance(mover, other) for other in creatures] for mover in creatures]
        # By seat and card id: the chance that holding the attack adds in a typical combat.
        self.attack_worths = [self._attack_worths(0), self._attack_worths(1)]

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
