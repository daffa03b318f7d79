"""What the heuristic blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model import keywords
from simcli.games.champions.model.moves import NO_UNIT, PASS
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.figures import UNKNOWN, Fighting, Figure
from simcli.games.champions.player.judge import DISMISSED
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.rules import combat
from simcli.games.champions.rules.combat import blow

if TYPE_CHECKING:
    from mypy_extensions import i64


class Blocking(Fighting):
    """A block is worth the harm that it turns away and does, less the attack that is given up for it."""

    def __init__(self, prices: Prices, nobody: Unit) -> None:
        super().__init__(prices, nobody)
        self.last_blocked: i64 = NO_UNIT
        # The enemy's losses this turn less one's own, if the orders stood.
        self.lead: i64 = 0
        # The damage that a block would keep from the attacker's target, and the harm thus saved.
        self.stopped: i64 = 0
        self.saved: i64 = 0

    def survey(self, state: Position) -> None:
        super().survey(state)
        attacker = self.attacker
        self.target = self.figures[attacker.unit.target]
        self.stopped = self._stoppable(attacker)
        self.saved = -self._harm(state, self.target, -self.stopped)

    def begin(self, state: Position, own: Side, enemy: Side) -> None:
        super().begin(state, own, enemy)
        self.last_blocked = NO_UNIT
        self.lead = enemy.losses - own.losses
        self._aim(own, enemy)
        self._aim(enemy, own)
        for side in state.sides:
            for unit in side.field:
                figure = self.figures[unit.uid]
                figure.risk = self._risk(state, figure, figure.coming)
                self._count(state, figure, 1)

    def _aim(self, side: Side, foes: Side) -> None:
        for unit in side.field:
            figure, victim = self.figures[unit.uid], foes.unit(unit.target)
            figure.force = 0
            if victim.alive:
                figure.force = blow(unit, victim, self.bonus)
                self.figures[victim.uid].coming += figure.force

    def follow(self, state: Position, own: Figure, enemy: Figure) -> None:
        self._expect(state, self.figures[enemy.unit.target], -self._stoppable(enemy))
        self._expect(state, self.figures[own.unit.target], -own.force)
        self._expect(state, own, blow(enemy.unit, own.unit, self.bonus) - state.rules.block_bonus)
        self._expect(state, enemy, blow(own.unit, enemy.unit, -self.bonus))
        self.last_blocked = enemy.unit.uid

    def _expect(self, state: Position, figure: Figure, damage: i64) -> None:
        if damage:
            self._count(state, figure, -1)
            figure.coming += damage
            figure.risk = self._risk(state, figure, figure.coming)
            self._count(state, figure, 1)

    def _count(self, state: Position, figure: Figure, sign: i64) -> None:
        if figure.coming >= figure.left:
            self.lead += -sign if figure.unit.seat == state.actor else sign

    def _stoppable(self, attacker: Figure) -> i64:
        if self.last_blocked == attacker.unit.uid or attacker.unit.keywords & keywords.PIERCING:
            return 0
        return attacker.force

    def score(self, state: Position, action: i64) -> i64:
        if action == PASS:
            return 0
        style, attacker, blocker = self.style, self.attacker, self.figures[action]
        dealt = self._harm(state, attacker, blow(blocker.unit, attacker.unit, -self.bonus))
        if not (self.saved or dealt or blocker is self.target):
            return DISMISSED
        kept = self._kept(state, blocker)
        if kept <= 0 and dealt <= 0:
            return DISMISSED
        gain = kept * style.saving // 100 * style.defence // (100 + self.whim(style.block_whim))
        gain += dealt * style.riposte * style.attack // 10_000
        # An attacker that is attacked back often turns to block, and a block on it then does nothing.
        if blocker.unit.target == attacker.unit.uid:
            gain = gain * style.rival_staying // 100
        if self.last_blocked == attacker.unit.uid:
            gain -= style.doubling
        gain += self.whim(2 * style.block_doubt) - style.block_doubt
        return gain - self._given_up(state, blocker) * style.attack // 100 - style.tap

    def _kept(self, state: Position, blocker: Figure) -> i64:
        """The harm that its side would be spared."""
        wound = blow(self.attacker.unit, blocker.unit, self.bonus) - state.rules.block_bonus
        if blocker is not self.target:
            return self.saved - self._harm(state, blocker, wound) * self.style.blocker_care // 100
        if self.last_blocked != self.attacker.unit.uid:  # even a Piercing attacker meets it only once
            wound -= self.attacker.force
        return -self._harm(state, blocker, wound) * self.style.self_defence // 100

    def _given_up(self, state: Position, blocker: Figure) -> i64:
        """Its own attack, by how likely that is to land."""
        if not blocker.force:
            return 0
        style, victim = self.style, self.figures[blocker.unit.target]
        harm = -self._harm(state, victim, -blocker.force)
        if blocker.unit.keywords & (keywords.UNBLOCKABLE | keywords.PIERCING):
            return harm * style.sure_landing // 100
        if not victim.unit.is_champion and self.enemy_servants < 2:
            return harm * style.unguarded_landing // 100
        harm = harm * (style.champion_landing if victim.unit.is_champion else style.landing) // 100
        return harm * (style.crowd + 100 * self.own_servants) // (style.crowd + 100 * self.enemy_servants)

    def _harm(self, state: Position, figure: Figure, more: i64) -> i64:
        """To its side, of this much more damage."""
        if more == 0:
            return 0
        change = self._risk(state, figure, figure.coming + more) - figure.risk
        if change == 0:
            return 0
        loss = self.loss if -1 <= self.lead <= 1 else self.loss * self.style.foregone // 100
        return (figure.worth + loss) * change // 1000

    def _risk(self, state: Position, figure: Figure, damage: i64) -> i64:
        """The thousandths of a unit that are lost if it takes this much damage."""
        if damage <= 0:
            return 0
        style, left, is_champion = self.style, figure.left, figure.unit.is_champion
        if damage >= left:
            # Short of certain, so that taking a part off a deadly volley is a step towards stopping it.
            escape = style.champion_escape if is_champion else style.escape
            return 1000 * damage * 100 // (100 * damage + escape * left)
        if not combat.heals(state, figure.unit, True):
            return 10 * style.wounding * damage // left
        if not is_champion:
            return 0
        # A wound that will heal matters only to a champion, which a pursuit may finish.
        risk = style.alarm * damage // left * damage // left
        hunted = self._hunted(state, figure)
        return risk + style.pursuit_alarm if hunted < left <= hunted + damage else risk

    def _hunted(self, state: Position, figure: Figure) -> i64:
        if figure.hunted == UNKNOWN:
            figure.hunted = 0
            for hunter in state.sides[1 - figure.unit.seat].field:
                if hunter.fought and state.rules.has_pursuit:
                    figure.hunted += blow(hunter, figure.unit, self.bonus)
        return figure.hunted
