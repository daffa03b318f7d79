"""How the heuristic attacks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.plan import Plan
from simcli.games.deus_impetus.sight import FINISH_WORTH
from simcli.games.deus_impetus.terms import (
    ANYWHERE,
    ATTACK,
    MOVEMENT_COST,
    ON_ATTACK,
    ON_HIT,
    ON_PLAY,
    ON_WOUND,
    PINNED,
    WIN_WORTH,
    WOUND_WORTH,
)

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel


class AttackPlan(Plan):
    """Finds the best attack, here or after a movement. With none worth its card, the assault ends."""

    def survey(self, state: Duel) -> None:
        self.state = state
        self.me = me = state.attacker
        self.foe = state.defender
        self.attacking = True
        self.idle = False
        distance = state.distance
        self.moving_gain = self.approach[distance]
        numbers, reach, fatigue = me.numbers, me.kit.reach, me.fatigue
        best = best_moved = 0
        attack: Definition | None = None
        after_moving: Definition | None = None
        previous: Definition | None = None
        for card in me.hand:
            if card.type != ATTACK or card is previous or numbers[card.cost_cell] > fatigue:
                continue
            previous = card
            if reach[card.id] & distance:
                self.scores[card.id] = score = self._attack_score(card)
                if score > best:
                    best = score
                    attack = card
            elif self._can_move_for(card):
                score = self._attack_score(card)
                if score > best_moved:
                    best_moved = score
                    after_moving = card

        self.attack = attack
        self.main_worth = best
        self.main_cost = self.surplus = 0
        self.fatigue_price = self.style.attack_fatigue
        self.reserved = -1
        if after_moving is not None and best_moved > best:
            self._plan_to_move(after_moving, best_moved, best)
        elif attack is not None:
            self.main_cost = me.cost_of(attack)
            self.move_score = -best
            if reach[attack.id] != ANYWHERE:
                self.moving_gain = -best
        else:
            self.idle = True
            self.surplus = fatigue
            self.moving_gain = self.footwork[distance] * self.style.parting // 100
            self.settle_movement(self.moving_gain)

    def _can_move_for(self, attack: Definition) -> bool:
        me = self.me
        cost = me.cost_of(attack) + max(0, me.numbers[MOVEMENT_COST])
        return cost <= me.fatigue and me.numbers[PINNED] <= 0 and len(me.hand) > 1 and not self.state.strikes

    def _plan_to_move(self, attack: Definition, score: int, score_here: int) -> None:
        me = self.me
        cost = max(0, me.numbers[MOVEMENT_COST])
        self.attack = attack
        self.main_worth = score
        self.main_cost = me.cost_of(attack) + cost
        if me.hand.count(attack) == 1:
            self.reserved = attack.id
        self.moving_gain += score - score_here
        if score_here > 0:
            self.settle_movement(score + self.approach[self.state.distance] - self.fatigue_price * cost)
        else:
            self.settle_movement(score + self.style.persistence)

    def _attack_score(self, card: Definition) -> int:
        me, foe, style = self.me, self.foe, self.style
        self.attack = card
        extra = steps = 0
        if card.triggers & ON_PLAY:
            extra = self.gain_on(card, ON_PLAY)
            steps = self.steps_on_play(card) if card.shifts_severity else 0
        if me.triggers & ON_ATTACK:
            extra += self.gain_from_play(ON_ATTACK)
        wounds = self.wounds_from(card, steps)
        chance = self.landing_chance(card)
        landed = WOUND_WORTH * wounds
        if card.deals_wounds or (card.triggers and (wounds == 0 or foe.conditions)):
            riders = self.gain_on(card, ON_HIT | ON_WOUND if wounds else ON_HIT)
            landed += riders if riders < FINISH_WORTH or chance == 100 else FINISH_WORTH
        else:
            landed += self.own.riders[card.id]
        if wounds + foe.wounds >= foe.kit.vitality:
            landed += WIN_WORTH if chance == 100 else FINISH_WORTH
        if landed + extra <= 0:
            return landed + extra
        missed = style.pressure + self.own.consolations[card.id]
        worth = extra + (landed * chance + missed * (100 - chance)) // 100 - style.attack_bar
        if worth <= 0:
            return worth
        # Unspent fatigue is lost as the assault ends, so its price only puts the attacks in order.
        lost = me.numbers[card.cost_cell] * (100 - chance if wounds else 100)
        worth += WOUND_WORTH - style.attack_fatigue * lost // 100
        return worth if worth > 1 else 1
