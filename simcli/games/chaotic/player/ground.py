"""What a space is worth to a creature, at any level: the threats to it, or the way to the nearest enemy."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model.board import Board
from simcli.games.chaotic.player.pace import SURE

if TYPE_CHECKING:
    from mypy_extensions import i64

# The worth of a creature that wins half its combats, and about that of an ordinary attack.
PAR: Final = 100
# The score of a choice that ends the game.
DECISIVE: Final = 10_000_000


def odds_worth(chance: i64, softening: i64) -> i64:
    """A creature's odds in a combat: about how many enemies it defeats before it falls."""
    return PAR * (chance + softening) // (SURE - chance + softening)


class Ground:
    """`worths` is by creature index, and its owner keeps it up to date."""

    def __init__(self, board: Board, worths: list[int], weights: Mapping[str, int]) -> None:
        self.surroundings = board.surroundings
        self.worths = worths
        self.eagerness: i64 = weights["eagerness"] - weights["reluctance"]
        self.in_reach: i64 = weights["in_reach"]
        self.last_stand: i64 = weights["last_stand"]
        self.impatience: i64 = weights["impatience"]
        self.advance: i64 = weights["advance"] - weights["distance"]
        self.usual_caution: i64 = weights["caution"]
        self.last_caution: i64 = weights["last_caution"]
        self.landing: i64 = weights["landing"]
        self.hunting: i64 = weights["hunting"]
        self.protection: i64 = weights["protection"]
        self.opportunism: i64 = weights["opportunism"]
        # For the present decision: creature indexes by space, a bit for each enemy's, and the weights now.
        self.occupants: list[int] = []
        self.enemy_spaces: i64 = 0
        self.pull: i64 = 0
        self.caution: i64 = 0
        self.urge: i64 = 0
        self.is_last = False
        # The creature that is being weighed: its worth, each enemy's chance against it, and its standing.
        self.worth: i64 = 0
        self.dangers: list[int] = []
        self.staying: i64 = 0

    def survey(self, occupants: list[int], enemy_spaces: i64, quiet_turns: i64, is_last: bool) -> None:
        self.occupants = occupants
        self.enemy_spaces = enemy_spaces
        self.pull = self.advance + self.impatience * quiet_turns
        self.urge = self.eagerness + self.impatience * quiet_turns // 10
        self.caution = self.last_caution if is_last else self.usual_caution
        self.is_last = is_last

    def take_up(self, creature: i64, space: i64, dangers: list[int]) -> None:
        self.worth = self.worths[creature]
        self.dangers = dangers
        self.staying = self._standing(space, self.pull)

    def step(self, space: i64) -> i64:
        """What a move to an empty space adds to the creature's standing."""
        return self._standing(space, self.pull) - self.staying

    def attack(self, space: i64, gain: i64) -> i64:
        """The winner may be threatened where it lands, but it loses nothing by having no enemy near."""
        return gain + (self._standing(space, 0) - self.staying) * self.landing // 100 + self.urge

    def combat(self, own: i64, enemy: i64, chance: i64, usual: i64) -> i64:
        """The worth that a combat is expected to win, less what it is expected to lose."""
        hope = chance + (chance - usual) * self.opportunism // 100
        hope = min(max(hope, 0), SURE)
        risked: i64 = self.worths[own]
        prey: i64 = self.worths[enemy]
        gain = hope * (risked + prey) // SURE - risked
        # Who fights whom counts for something beyond the odds, as long as the result is open.
        openness = min(SURE, 4 * min(hope, SURE - hope))
        taste = min(2 * PAR, prey) * self.hunting - min(2 * PAR, risked) * self.protection
        gain += taste * openness // (100 * SURE)
        return gain - self.last_stand if chance == 0 and self.is_last else gain

    def _standing(self, space: i64, pull: i64) -> i64:
        """Beside enemies, the worst that one of them threatens. Elsewhere, `pull` for each step to one."""
        around = self.surroundings[space]
        enemy_spaces = self.enemy_spaces
        near = around.touching & enemy_spaces
        if near:
            worst = -self.in_reach
            other = around.first_touching
            near >>= other
            while near:
                if near & 1:
                    enemy: i64 = self.occupants[other]
                    risked: i64 = self.worths[enemy]
                    chance: i64 = self.dangers[enemy]
                    threat = chance * (risked + self.worth) // SURE - risked
                    if threat > worst:
                        worst = threat
                near >>= 1
                other += 1
            return -(self.caution * (worst + self.in_reach) // 100)
        if pull == 0:
            return 0
        gap: i64 = 1
        ring: i64
        for ring in around.farther:
            if ring & enemy_spaces:
                break
            gap += 1
        return -gap * pull // 10
