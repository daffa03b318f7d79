"""The units of a battle as a player sees them while it gives its orders."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.danger import cover
from simcli.games.champions.player.judge import Judge
from simcli.games.champions.player.prices import Prices

if TYPE_CHECKING:
    from mypy_extensions import i64

UNKNOWN: Final = -1
# Worths are cut to this, so that their products fit in a machine word.
MOST_WORTH: Final = 1 << 24


class Figure:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.left: i64 = 0
        self.worth: i64 = 0
        # The damage that it would take as the orders stand, and the thousandths of it that this would cost.
        self.coming: i64 = 0
        self.risk: i64 = 0
        # What its own attack would deal, and what the other side's pursuit would deal to it.
        self.force: i64 = 0
        self.hunted: i64 = UNKNOWN
        # What the cards still to be declared could deal to it, and what blocks are expected to turn away.
        self.army: i64 = 0
        self.guarded: i64 = 0


class Fighting(Judge):
    """No unit changes while a player gives orders, so the figures are kept from one order to the next."""

    def __init__(self, prices: Prices, nobody: Unit) -> None:
        super().__init__(prices)
        # By uid. Only those of the living are up to date.
        self.figures = [Figure(nobody)]
        self.nobody = nobody
        self.attacker = self.target = self.figures[0]
        # The list that the figures follow, which each step and each clone makes anew, and how much of it.
        self.orders: list[int] = []
        self.followed: i64 = 0
        self.bonus: i64 = 0
        self.own_servants: i64 = 0
        self.enemy_servants: i64 = 0
        # What any kill is worth as a step towards the pursuit.
        self.loss: i64 = 0

    def survey(self, state: Position) -> None:
        orders = state.orders
        if orders is not self.orders:
            self.orders, self.followed = orders, 0
            self.begin(state, state.sides[state.actor], state.sides[1 - state.actor])
        while self.followed < len(orders):
            self.follow(state, self.figures[orders[self.followed]], self.figures[orders[self.followed + 1]])
            self.followed += 2
        self.attacker = self.figures[state.agenda[-1]]

    def begin(self, state: Position, own: Side, enemy: Side) -> None:
        self.bonus = state.rules.attack_bonus
        self.own_servants = len(own.field) - len(own.champions)
        self.enemy_servants = len(enemy.field) - len(enemy.champions)
        self.loss = 0
        if state.rules.has_pursuit:
            self.loss = self.style.loss + self.style.army_loss * (self.own_servants + self.enemy_servants)
        while len(self.figures) < 2 * max(len(own.roll), len(enemy.roll)):
            self.figures.append(Figure(self.nobody))
        self._draw_up(own)
        self._draw_up(enemy)

    def follow(self, state: Position, own: Figure, enemy: Figure) -> None:
        """Takes account of one order."""
        raise NotImplementedError

    def _draw_up(self, side: Side) -> None:
        for unit in side.field:
            figure = self.figures[unit.uid]
            figure.unit = unit
            figure.left = max(1, unit.health_left())
            figure.worth = min(self.prices.unit(side, unit), MOST_WORTH)
            if unit.is_champion and len(side.champions) == 1:
                figure.worth = self.style.last_champion
            figure.coming = -cover(self.style, unit)
            figure.hunted = UNKNOWN
