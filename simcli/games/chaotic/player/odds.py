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
        # By two creatures' indexes: the first's chance as the mover, and whichever of them moves.
        chances = [[self._attack_chance(mover, other) for other in creatures] for mover in creatures]
        everyone = range(len(creatures))
        self.chances = chances
        self.evens = [
            [(chances[own][foe] + SURE - chances[foe][own]) // 2 for foe in everyone] for own in everyone
        ]
        # The chance that a held attack adds in a usual combat: by card and creature, and by seat and card.
        self.uses = [[0] * len(creatures) for _card in rules.cards]
        for creature in creatures:
            self._find_uses(creature)
        self.attack_worths = [
            [sum([uses[creature.index] for creature in army]) // len(army) for uses in self.uses]
            for army in rules.armies
        ]

    def _paces(self, seat: int) -> list[Pace]:
        """A step divides every damage that the army deals, so an energy between two steps loses nothing."""
        army, deck = self.rules.armies[seat], self.rules.attacks[seat]
        largest = max([enemy.energy for enemy in self.rules.armies[1 - seat]])
        damages = [creature.damage[attack] for creature in army for attack in deck]
        step = gcd(*[damage for damage in damages if damage < largest]) or largest
        step = max(step, in_steps(largest, MOST_STEPS))
        # Damage beyond the largest enemy's energy can never matter.
        lethal = step * in_steps(largest, step)
        # Creatures with the same elements share a pace.
        paces: dict[str, Pace] = {}
        for creature in army:
            key = str(creature.damage)
            if key not in paces:
                useful = [damage if damage < largest else lethal for damage in creature.damage]
                paces[key] = Pace(useful, deck, step, in_steps(largest, step))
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

    def _find_uses(self, creature: Creature) -> None:
        """Each attack as the better of two in hand, against the worst hand, in an otherwise even combat."""
        pace, enemies = self.paces[creature.index], self.rules.armies[1 - creature.seat]
        energy = pace.step * sum([in_steps(enemy.energy, pace.step) for enemy in enemies]) // len(enemies)
        worst = pace.holding(energy, 0, 0)
        for attack in self.rules.attacks[creature.seat]:
            saved = worst.strikes - pace.holding(energy, pace.levels[attack], 0).strikes
            self.uses[attack][creature.index] = SURE * saved // (STRIKE + 4 * worst.doubt)
