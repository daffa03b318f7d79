"""How the heuristic fights: whom to attack, what to block, and whom to pursue."""

from __future__ import annotations

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.moves import NO_UNIT, PASS
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.danger import cover, keeps_wounds
from simcli.games.champions.player.judge import DISMISSED, Judge
from simcli.games.champions.player.prices import Prices
from simcli.games.champions.rules import combat, legal
from simcli.games.champions.rules.combat import blow
from simcli.kernel.rng import Rng


class Fighting(Judge):
    """`forecast` has by uid the damage that each living unit would take as the orders stand."""

    def __init__(self, prices: Prices, nobody: Unit) -> None:
        super().__init__(prices)
        self.forecast: list[int] = []
        self.attacker = self.target = nobody
        self.own = self.enemy = Side(0, Rng(0), Rng(0), [], [])
        self.bonus = 0
        # For an attack: what the cards still to be declared could deal to a card of strength `army_against`.
        self.army = self.army_against = 0
        # For a block: the damage that it would keep from the attacker's target, and the harm thus saved.
        self.stopped = self.saved = 0
        # What any kill is worth as a step towards the pursuit.
        self.loss = 0

    def begin(self, state: Position) -> None:
        own = self.own = state.sides[state.actor]
        enemy = self.enemy = state.sides[1 - state.actor]
        self.bonus = state.rules.attack_bonus
        servants = len(own.field) + len(enemy.field) - len(own.champions) - len(enemy.champions)
        self.loss = self.style.loss + self.style.army_loss * servants if state.rules.has_pursuit else 0
        while len(self.forecast) < 2 * max(len(own.roll), len(enemy.roll)):
            self.forecast.append(0)
        for unit in enemy.field:
            self.forecast[unit.uid] = -cover(self.style, unit)

    def expect(self, uid: int, damage: int) -> None:
        if damage:
            self.forecast[uid] = self.forecast[uid] + damage


class Attacking(Fighting):
    """Damage heals, so a blow is worth its share of a kill that the army can finish this turn."""

    def survey(self, state: Position) -> None:
        self.begin(state)
        self.attacker = self.own.unit(state.agenda[-1])
        self.army_against = -1
        orders = state.orders
        for index in range(0, len(orders), 2):
            target = self.enemy.unit(orders[index + 1])
            self.expect(target.uid, blow(self.own.unit(orders[index]), target, self.bonus))

    def score(self, state: Position, action: int) -> int:
        style = self.style
        if action == PASS:
            return self._holding_back(state, self.own) if self.attacker.is_champion else 0
        target = self.enemy.unit(action)
        damage = blow(self.attacker, target, self.bonus)
        if damage == 0:
            return style.tap
        need = safe_need = target.health_left() - self.forecast[action]
        worth = self.prices.unit(self.enemy, target)
        if target.is_champion and len(self.enemy.champions) > 1:
            worth = worth * style.champion_hunting * style.attack // 10_000
            safe_need += style.blocked_damage // 10
        elif len(self.enemy.field) > len(self.enemy.champions) + 1:
            safe_need += style.blocked_for_servant // 10
        worth = (worth + self.loss) * (100 + self.whim(style.attack_whim)) // 100
        if need <= 0:
            # More damage on a doomed card, in case some of it is blocked.
            worth = worth * style.insuring // 100 * damage // (target.health_left() + damage - need - need)
        elif damage < safe_need:
            worth = worth * damage // safe_need * self._prospect(state, target, need, safe_need) // 1000
        return worth + style.tap + 1

    def _prospect(self, state: Position, target: Unit, need: int, safe_need: int) -> int:
        """In thousandths, by what the cards still to be declared could deal to the target."""
        if target.strength != self.army_against or target.keywords:
            self.army, self.army_against = 0, -1 if target.keywords else target.strength
            for unit in self.own.field:
                if unit.uid <= self.attacker.uid and combat.can_attack(unit):
                    self.army += blow(unit, target, self.bonus)
        if self.army >= need:
            return 1000 if self.army >= safe_need else self.style.barely_killing
        if keeps_wounds(state, target):
            return 10 * self.style.wounding
        is_in_reach = state.rules.has_pursuit and 2 * self.army + self.forecast[target.uid] >= need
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
        own, enemy, orders = self.own, self.enemy, state.orders
        for unit in own.field:
            self.forecast[unit.uid] = -cover(self.style, unit)
            self.expect(unit.target, self._force(unit, enemy))
        for unit in enemy.field:
            self.expect(unit.target, self._force(unit, own))
        blocked = NO_UNIT
        for index in range(0, len(orders), 2):
            blocker, attacker = own.unit(orders[index]), enemy.unit(orders[index + 1])
            self.expect(attacker.target, -self._stoppable(attacker, blocked))
            self.expect(blocker.target, -self._force(blocker, enemy))
            self.expect(blocker.uid, blow(attacker, blocker, self.bonus) - state.rules.block_bonus)
            self.expect(attacker.uid, blow(blocker, attacker, -self.bonus))
            blocked = attacker.uid
        if abs(self._losses(own) - self._losses(enemy)) > 1:
            self.loss = self.loss * self.style.foregone // 100
        self.attacker = enemy.unit(state.agenda[-1])
        self.target = own.unit(self.attacker.target)
        self.stopped = self._stoppable(self.attacker, blocked)
        self.saved = -self._harm(state, self.target, -self.stopped)

    def _losses(self, side: Side) -> int:
        """This turn's, if the orders stood."""
        losses = side.losses
        for unit in side.field:
            losses += int(self.forecast[unit.uid] >= unit.health_left())
        return losses

    def _landing(self, blocker: Unit, victim: Unit) -> int:
        """The percentage of its own attack that a card gives up by blocking."""
        has_guards = victim.is_champion or len(self.enemy.field) > len(self.enemy.champions) + 1
        is_sure = blocker.keywords & (keywords.UNBLOCKABLE | keywords.PIERCING) != 0 or not has_guards
        return self.style.sure_landing if is_sure else self.style.landing

    def _force(self, unit: Unit, foes: Side) -> int:
        """What its attack would deal to its target."""
        if unit.target == NO_UNIT:
            return 0
        target = foes.unit(unit.target)
        return blow(unit, target, self.bonus) if target.alive else 0

    def _stoppable(self, attacker: Unit, last_blocked: int) -> int:
        is_first = last_blocked != attacker.uid
        return (
            self._force(attacker, self.own) if is_first and not attacker.keywords & keywords.PIERCING else 0
        )

    def score(self, state: Position, action: int) -> int:
        if action == PASS:
            return 0
        style, attacker, blocker = self.style, self.attacker, self.own.unit(action)
        dealt = self._harm(state, attacker, blow(blocker, attacker, -self.bonus))
        if not (self.saved or dealt or blocker is self.target):
            return DISMISSED
        wound = blow(attacker, blocker, self.bonus) - state.rules.block_bonus
        if blocker is self.target:
            kept = -self._harm(state, blocker, wound - self.stopped)
        else:
            kept = self.saved - self._harm(state, blocker, wound) * style.blocker_care // 100
        if kept <= 0 and dealt <= 0:
            return DISMISSED
        victim = self.enemy.unit(blocker.target)
        given_up = -self._harm(state, victim, -self._force(blocker, self.enemy)) * self._landing(
            blocker, victim
        )
        saving = abs(kept) * style.saving // 100 * style.defence // (100 + self.whim(style.block_whim))
        score = dealt * style.riposte // 100 * style.attack // 100 - given_up // 100 * style.attack // 100
        score += self.whim(2 * style.block_doubt) - style.block_doubt - style.tap
        return score + saving if kept > 0 else score - saving

    def _harm(self, state: Position, unit: Unit, more: int) -> int:
        """To its side, of this much more damage."""
        if more == 0:
            return 0
        coming = self.forecast[unit.uid]
        before, after = self._risk(state, unit, coming), self._risk(state, unit, coming + more)
        if before == after:
            return 0
        worth = self.prices.unit(self.own if unit.seat == self.own.seat else self.enemy, unit) + self.loss
        return worth * after // 1000 - worth * before // 1000

    def _risk(self, state: Position, unit: Unit, damage: int) -> int:
        """The thousandths of a unit that are lost if it takes this much damage."""
        left = unit.health_left()
        if damage <= 0:
            return 0
        if damage >= left:
            # Short of certain, so that taking a part off a deadly volley is a step towards stopping it.
            return 1000 * damage * 100 // (100 * damage + self.style.escape * left)
        if not combat.heals(state, unit, True):
            return 10 * self.style.wounding * damage // left
        if not unit.is_champion:
            return 0
        # A wound that will heal matters only to a champion, which a pursuit may finish.
        pursuit = 0
        for hunter in (self.enemy if unit.seat == self.own.seat else self.own).field:
            pursuit += blow(hunter, unit, self.bonus) if hunter.fought and state.rules.has_pursuit else 0
        risk = self.style.alarm * damage * damage // (left * left)
        return risk + self.style.pursuit_alarm if pursuit < left <= pursuit + damage else risk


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
        worth = self.prices.unit(state.sides[quarry.seat], quarry)
        damage = max(0, damage - cover(self.style, quarry))
        if damage >= quarry.health_left():
            return worth
        if keeps_wounds(state, quarry):
            return worth * self.style.wounding // 100 * damage // quarry.health_left()
        return int(damage > 0)
