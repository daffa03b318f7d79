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
# The score of a choice that ends the game.
DECISIVE: Final = 10_000_000


class Prices:
    def __init__(self, odds: Odds, habits: Habits) -> None:
        self.odds = odds
        self.style = Style(habits.weights)
        self.leanings = Leanings(habits, odds.rules.ids, PAR)

    def worth(self, creature: Creature, enemies: list[Creature], softening: int) -> int:
        """Its odds in a combat with one of the enemies: about how many it defeats before it falls."""
        evens = self.odds.evens[creature.index]
        total = 0
        for enemy in enemies:
            total += evens[enemy.index]
        chance = total // len(enemies)
        worth: int = PAR * (chance + softening) // (SURE - chance + softening)
        return max(1, worth + self.leanings.price[creature.card])

    def hand_worth(self, seat: int, hand: list[int]) -> int:
        total = 0
        for attack in hand:
            total += self.odds.attack_worths[seat][attack] + self.leanings.price[attack]
        return total
