"""What creatures and attacks are worth to a player with certain habits, away from any position."""

from typing import Final

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.player.odds import Odds
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.player.style import Style
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.weights import Habits

# The worth of a creature that wins half its combats, and about that of an ordinary attack.
PAR: Final = 100


class Prices:
    """Lists are by creature index, but for `attack_worths`, which is by seat and card id."""

    def __init__(self, odds: Odds, habits: Habits) -> None:
        self.odds = odds
        self.style = Style(habits.weights)
        self.leanings = Leanings(habits, odds.rules.ids, PAR)
        self.worths = [self._worth(creature) for creature in odds.rules.creatures]
        # For each creature, what each enemy expects to gain by attacking it.
        everyone = range(len(self.worths))
        self.threats = [[self.gain(foe, own, odds.chances[foe][own]) for foe in everyone] for own in everyone]
        self.attack_worths = [
            [worth + self.leanings.price[card] for card, worth in enumerate(worths)]
            for worths in odds.attack_worths
        ]

    def gain(self, own: int, enemy: int, chance: int) -> int:
        """The worth that a combat is expected to win, less the worth that it is expected to lose."""
        return chance * (self.worths[own] + self.worths[enemy]) // SURE - self.worths[own]

    def _worth(self, creature: Creature) -> int:
        """Its odds in a combat with a random enemy: about how many it defeats before it falls."""
        chances, own = self.odds.chances, creature.index
        enemies = self.odds.rules.armies[1 - creature.seat]
        total = sum([chances[own][enemy.index] + SURE - chances[enemy.index][own] for enemy in enemies])
        chance, softening = total // (2 * len(enemies)), self.style.softening
        worth = PAR * (chance + softening) // (SURE - chance + softening)
        return max(1, worth + self.leanings.price[creature.card])
