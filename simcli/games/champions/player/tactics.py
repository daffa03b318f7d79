"""How the heuristic fights: whom to attack, what to block, and whom to pursue."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.moves import NO_UNIT, PASS
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.danger import keeps_wounds
from simcli.games.champions.player.judge import DISMISSED, Judge
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.rules import combat, legal
from simcli.games.champions.rules.combat import blow

# A volley that is just deadly is this percentage short of a sure kill, and a heavier one less so. Taking a
# part off it is then a step towards stopping it.
DOUBT_OF_A_KILL: Final = 57


class Fighting(Judge):
    """`forecast` has by uid the damage that each living unit would take as the orders stand."""

    def __init__(self, prices: Prices, nobody: Unit) -> None:
        super().__init__(prices)
        self.forecast: list[int] = []
        self.attacker = nobody
        self.bonus = 0

    def begin(self, state: Position) -> None:
        self.attacker = state.unit(state.agenda[-1])
        self.bonus = state.rules.attack_bonus
        forecast = self.forecast
        for side in state.sides:
            while len(forecast) < 2 * len(side.roll):
                forecast.append(0)
            for unit in side.field:
                forecast[unit.uid] = 0

    def expect(self, uid: int, damage: int) -> None:
        self.forecast[uid] = self.forecast[uid] + damage


class Attacking(Fighting):
    """Damage heals, so a blow is worth its share of a kill that the army can finish this turn."""

    def survey(self, state: Position) -> None:
        self.begin(state)
        orders = state.orders
        for index in range(0, len(orders), 2):
            target = state.unit(orders[index + 1])
            self.expect(target.uid, blow(state.unit(orders[index]), target, self.bonus))

    def score(self, state: Position, action: int) -> int:
        style = self.style
        if action == PASS:
            return self._holding_back(state, state.sides[state.actor]) if self.attacker.is_champion else 0
        target = state.unit(action)
        damage = blow(self.attacker, target, self.bonus)
        if damage == 0:
            return style.tap
        need = safe_need = target.health_left() - self.forecast[action]
        worth = self.prices.unit(state, target)
        if target.is_champion and len(state.sides[target.seat].champions) > 1:
            worth = worth * style.champion_hunting * style.attack // 10_000
            safe_need += style.blocked_damage // 10
        worth = (worth + style.loss) * (100 + self.whim(style.attack_whim)) // 100
        if need <= 0:
            # More damage on a doomed card, in case some of it is blocked.
            worth = worth * style.insuring // 100 * damage // (target.health_left() + damage - need - need)
        elif damage < safe_need:
            worth = worth * damage // safe_need * self._prospect(state, target, need, safe_need) // 1000
        return worth + style.tap + 1

    def _prospect(self, state: Position, target: Unit, need: int, safe_need: int) -> int:
        """In thousandths, by what the cards still to be declared could deal to the target."""
        army = 0
        for unit in state.sides[state.actor].field:
            if unit.uid <= self.attacker.uid and combat.can_attack(unit):
                army += blow(unit, target, self.bonus)
        if army >= need:
            return 1000 if army >= safe_need else self.style.barely_killing
        if keeps_wounds(state, target):
            return 10 * self.style.wounding
        is_in_reach = state.rules.has_pursuit and 2 * army + self.forecast[target.uid] >= need
        return self.style.with_pursuit if is_in_reach else self.style.scratching

    def _holding_back(self, state: Position, side: Side) -> int:
        """One unwounded champion stays untapped for a spell, if it is not the last."""
        champion = self.attacker
        if champion.damage or len(side.champions) == 1:
            return 0
        for card_id in side.hand:
            if self.prices.tags[side.seat][card_id].is_answer:
                card = state.cards[card_id]
                if champion.can_use(card) and champion.ap >= legal.price(state, card, champion):
                    for other in side.champions:
                        if not (other.tapped or other.uid in state.agenda or other.uid in state.orders):
                            return 0
                    return self.style.answer * self.style.defence // 100
        return 0


class Blocking(Fighting):
    """A block is worth the harm that it turns away and does, less the attack that is given up for it."""

    def survey(self, state: Position) -> None:
        self.begin(state)
        for side in state.sides:
            for unit in side.field:
                if unit.target != NO_UNIT:
                    self.expect(unit.target, self._force(state, unit))
        orders = state.orders
        for index in range(0, len(orders), 2):
            blocker, attacker = state.unit(orders[index]), state.unit(orders[index + 1])
            self.expect(attacker.target, -self._stopped(state, attacker, index))
            self.expect(blocker.target, -self._force(state, blocker))
            self.expect(blocker.uid, self._wound(state, attacker, blocker))
            self.expect(attacker.uid, blow(blocker, attacker, -self.bonus))

    def _force(self, state: Position, unit: Unit) -> int:
        """What its attack would deal to its target."""
        target = state.unit(unit.target)
        return blow(unit, target, self.bonus) if target.alive else 0

    def _stopped(self, state: Position, attacker: Unit, orders: int) -> int:
        """The damage that a block after so many orders keeps from the attacker's target."""
        is_first = orders == 0 or state.orders[orders - 1] != attacker.uid
        return self._force(state, attacker) if is_first and not attacker.keywords & keywords.PIERCING else 0

    def _wound(self, state: Position, attacker: Unit, blocker: Unit) -> int:
        return blow(attacker, blocker, self.bonus) - state.rules.block_bonus

    def score(self, state: Position, action: int) -> int:
        if action == PASS:
            return 0
        style, attacker, blocker = self.style, self.attacker, state.unit(action)
        target = state.unit(attacker.target)
        stopped = self._stopped(state, attacker, len(state.orders))
        wound = self._wound(state, attacker, blocker)
        if blocker is target:
            kept = -self._harm(state, target, wound - stopped)
        else:
            kept = -self._harm(state, target, -stopped) - self._harm(state, blocker, wound)
        dealt = self._harm(state, attacker, blow(blocker, attacker, -self.bonus))
        if kept <= 0 and dealt <= 0:
            return DISMISSED
        given_up = -self._harm(state, state.unit(blocker.target), -self._force(state, blocker))
        saving = abs(kept) * style.saving // 100 * style.defence // (100 + self.whim(style.block_whim))
        score = (
            dealt * style.attack // 100 - given_up * style.landing // 100 * style.attack // 100 - style.tap
        )
        return score + saving if kept > 0 else score - saving

    def _harm(self, state: Position, unit: Unit, more: int) -> int:
        """To its side, of this much more damage."""
        if more == 0:
            return 0
        coming = self.forecast[unit.uid]
        return self._stake(state, unit, coming + more) - self._stake(state, unit, coming)

    def _stake(self, state: Position, unit: Unit, damage: int) -> int:
        """What its side stands to lose if a unit takes this much damage."""
        if damage <= 0:
            return 0
        left = unit.health_left()
        stays = not combat.heals(state, unit, True)
        if damage < left and not (stays or unit.is_champion):
            return 0
        worth = self.prices.unit(state, unit) + self.style.loss
        if damage >= left:
            return worth - worth * DOUBT_OF_A_KILL // 100 * left // damage
        if stays:
            return worth * self.style.wounding // 100 * damage // left
        # A wound that will heal matters only to a champion, which a pursuit may finish.
        return worth * self.style.alarm // 200 * damage * damage // (left * left)


class Pursuing(Judge):
    """The best card that the pursuers can kill, or else the deepest wound; and the hardest blow to send."""

    def score(self, state: Position, action: int) -> int:
        bonus, quarry = state.rules.attack_bonus, state.unit(action)
        if state.phase == terms.PURSUER:
            return blow(state.unit(action), state.unit(state.quarry), bonus)
        if action == PASS:
            return 0
        damage = 0
        for hunter in state.sides[state.actor].field:
            one = blow(hunter, quarry, bonus) if combat.can_pursue(hunter) else 0
            damage = max(damage, one) if state.rules.one_pursuer else damage + one
        worth = self.prices.unit(state, quarry)
        if damage >= quarry.health_left():
            return worth
        if keeps_wounds(state, quarry):
            return worth * self.style.wounding // 100 * damage // quarry.health_left()
        return int(damage > 0)
