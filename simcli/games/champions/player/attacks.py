"""Whom the heuristic attacks and pursues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.moves import PASS
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.danger import cover, keeps_wounds
from simcli.games.champions.player.figures import Fighting, Figure
from simcli.games.champions.player.judge import Judge
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.rules import combat, legal
from simcli.games.champions.rules.combat import blow

if TYPE_CHECKING:
    from mypy_extensions import i64


class Attacking(Fighting):
    """Damage heals, so a blow is worth its share of a kill that the army can finish this turn."""

    def __init__(self, prices: Prices, nobody: Unit) -> None:
        super().__init__(prices, nobody)
        # The cards that `Figure.army` counts, in the agenda's order.
        self.undeclared: list[int] = []

    def survey(self, state: Position) -> None:
        super().survey(state)
        while len(self.undeclared) > len(state.agenda):
            declared = state.unit(self.undeclared.pop())
            for target in state.sides[1 - state.actor].field:
                self.figures[target.uid].army -= blow(declared, target, self.bonus)

    def begin(self, state: Position, own: Side, enemy: Side) -> None:
        super().begin(state, own, enemy)
        style = self.style
        self.undeclared = state.agenda.copy()
        for unit in enemy.field:
            target = self.figures[unit.uid]
            target.army = 0
            for uid in state.agenda:
                target.army += blow(own.unit(uid), unit, self.bonus)
            if not unit.is_champion:
                target.guarded = style.blocked_for_servant * min(self.enemy_servants - 1, 2) // 10
            elif len(enemy.champions) > 1:
                target.worth = target.worth * style.champion_hunting * style.attack // 10_000
                tenths = style.blocked_by_champions + style.blocked_damage * self.enemy_servants
                target.guarded = tenths // 10
            else:
                target.guarded = style.blocked_for_last * self.enemy_servants // 10
            target.worth += self.loss

    def follow(self, state: Position, own: Figure, enemy: Figure) -> None:
        enemy.coming += blow(own.unit, enemy.unit, self.bonus)

    def score(self, state: Position, action: i64) -> i64:
        style, attacker = self.style, self.attacker.unit
        if action == PASS:
            return self._holding_back(state, state.sides[state.actor])
        target = self.figures[action]
        damage = blow(attacker, target.unit, self.bonus)
        if damage == 0:
            return style.tap
        need = safe_need = target.left - target.coming
        worth = target.worth * (100 + self.whim(style.attack_whim)) // 100
        if attacker.keywords & (keywords.UNBLOCKABLE | keywords.PIERCING) and damage >= need > 0:
            worth = worth * style.sure_killing // 100
        else:
            safe_need += target.guarded
        if need <= 0:
            # More damage on a doomed card, in case some of it is blocked.
            insuring = style.champion_insuring if target.unit.is_champion else style.insuring
            worth = worth * insuring // 100 * damage // (target.left + damage - need - need)
        elif damage < safe_need:
            worth = worth * damage // safe_need * self._prospect(state, target, need, safe_need) // 1000
        if damage >= target.left:
            worth = worth * style.outright // 100
        if target.army - damage >= need > 0:
            worth = worth * style.backing // 100
        return worth + style.tap + 1

    def _prospect(self, state: Position, target: Figure, need: i64, safe_need: i64) -> i64:
        """In thousandths, by what the cards still to be declared could deal to the target."""
        if target.army >= safe_need:
            return 1000
        if target.army >= need:
            return self.style.barely_killing
        if keeps_wounds(state, target.unit):
            return 10 * self.style.wounding
        is_in_reach = state.rules.has_pursuit and 2 * target.army + target.coming >= need
        return self.style.with_pursuit if is_in_reach else self.style.scratching

    def _holding_back(self, state: Position, side: Side) -> i64:
        """One unwounded champion stays untapped for a spell, if it is not the last."""
        champion = self.attacker.unit
        if not champion.is_champion or champion.damage or len(side.champions) == 1:
            return 0
        tags = self.prices.tags[side.seat]
        for card_id in side.hand:
            if tags[card_id].is_answer:
                card = state.cards[card_id]
                if champion.can_use(card) and champion.ap >= legal.price(state, card, champion):
                    for other in side.champions:
                        if not (other.tapped or other.uid in state.agenda or other.uid in state.orders):
                            return 0
                    return self.style.answer * self.style.defence // 100
        return 0


class Pursuing(Judge):
    """The best card that the pursuers can kill, or else the deepest wound; and the hardest blow to send."""

    def score(self, state: Position, action: i64) -> i64:
        bonus, quarry = state.rules.attack_bonus, state.unit(action)
        if state.phase == terms.PURSUER:
            return blow(state.unit(action), state.unit(state.quarry), bonus)
        if action == PASS:
            return 0
        damage: i64 = 0
        for hunter in state.sides[state.actor].field:
            if combat.can_pursue(hunter):
                one = blow(hunter, quarry, bonus)
                damage = max(damage, one) if state.rules.one_pursuer else damage + one
        worth = self.prices.unit(state.sides[quarry.seat], quarry)
        damage = max(0, damage - cover(self.style, quarry))
        if damage >= quarry.health_left():
            return worth
        if keeps_wounds(state, quarry):
            return worth * self.style.wounding // 100 * damage // quarry.health_left()
        return min(damage, 1)
