"""Who is likely to beat whom, worked out once from the two deck lists. No weight has a part in it."""

from __future__ import annotations

from math import gcd
from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model.definitions import Creature, Rulebook
from simcli.games.chaotic.player.ground import odds_worth
from simcli.games.chaotic.player.pace import STRIKE, SURE, Pace, in_steps, race_chance
from simcli.games.chaotic.rules.combat import mover_has_initiative

if TYPE_CHECKING:
    from mypy_extensions import i64

# Energy is counted in steps, of which the largest enemy has at most this many. Rounding damage to a step
# moves win rates by whole points, so this is enough for cards of any usual size to need none.
MOST_STEPS: Final = 200


class Odds:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        creatures = rules.creatures
        self.paces: list[Pace] = [*self._paces(0), *self._paces(1)]  # by creature index
        # By creature index: each enemy's chance as the mover against it, and its own whichever of them moves.
        self.dangers = dangers = [[self._attack_chance(foe, own) for foe in creatures] for own in creatures]
        everyone = range(len(creatures))
        self.evens = [
            [(dangers[foe][own] + SURE - dangers[own][foe]) // 2 for foe in everyone] for own in everyone
        ]
        # The chance that a held attack adds in a usual combat: by card and creature, and by seat and card.
        self.uses: list[list[int]] = [[]] * len(rules.cards)
        for attack in rules.attacks[0] + rules.attacks[1]:
            self.uses[attack] = [0] * len(creatures)
        for creature in creatures:
            self._find_uses(creature)
        self.attack_worths = [[0] * len(rules.cards), [0] * len(rules.cards)]
        for seat, army in enumerate(rules.armies):
            for attack in rules.attacks[seat]:
                total = 0
                for creature in army:
                    total += self.uses[attack][creature.index]
                self.attack_worths[seat][attack] = total // len(army)

    def worth(self, creature: Creature, enemies: list[Creature], softening: i64) -> i64:
        evens = self.evens[creature.index]
        total: i64 = 0
        for enemy in enemies:
            total += evens[enemy.index]
        return odds_worth(total // len(enemies), softening)

    def _paces(self, seat: int) -> list[Pace]:
        """A step divides every damage that the army deals, so an energy between two steps loses nothing."""
        army, deck = self.rules.armies[seat], self.rules.attacks[seat]
        largest = max([enemy.energy for enemy in self.rules.armies[1 - seat]])
        damages = {creature.damage[attack] for creature in army for attack in deck}
        step = gcd(*[damage for damage in damages if damage < largest]) or largest
        step = max(step, in_steps(largest, MOST_STEPS))
        # Creatures with the same elements share a pace.
        paces: list[Pace] = []
        for creature in army:
            for place, pace in enumerate(paces):
                if army[place].damage is creature.damage:
                    paces.append(pace)
                    break
            else:
                paces.append(Pace(creature.damage, deck, step, largest))
        return paces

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
