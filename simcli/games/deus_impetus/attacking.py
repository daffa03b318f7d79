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


def survey(plan: Plan, state: Duel) -> None:
    """Finds the best attack, here or after a movement. With none worth its card, the assault ends."""
    plan.state = state
    plan.me = me = state.attacker
    plan.foe = state.defender
    plan.attacking = True
    plan.idle = False
    distance = state.distance
    plan.moving_gain = plan.approach[distance]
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
            plan.scores[card.id] = score = _attack_score(plan, card)
            if score > best:
                best = score
                attack = card
        elif _can_move_for(plan, card):
            score = _attack_score(plan, card)
            if score > best_moved:
                best_moved = score
                after_moving = card

    plan.attack = attack
    plan.main_worth = best
    plan.main_cost = plan.surplus = 0
    plan.fatigue_price = plan.style.preparation_fatigue
    plan.reserved = -1
    if after_moving is not None and best_moved > best:
        _plan_to_move(plan, after_moving, best_moved, best)
    elif attack is not None:
        plan.main_cost = me.cost_of(attack)
        plan.move_score = -best
        if reach[attack.id] != ANYWHERE:
            plan.moving_gain = -best
    else:
        plan.idle = True
        plan.surplus = fatigue
        plan.moving_gain = plan.footwork[distance] * plan.style.parting // 100
        plan.settle_movement(plan.moving_gain)


def _can_move_for(plan: Plan, attack: Definition) -> bool:
    me = plan.me
    cost = me.cost_of(attack) + max(0, me.numbers[MOVEMENT_COST])
    return cost <= me.fatigue and me.numbers[PINNED] <= 0 and len(me.hand) > 1 and not plan.state.strikes


def _plan_to_move(plan: Plan, attack: Definition, score: int, score_here: int) -> None:
    me = plan.me
    cost = max(0, me.numbers[MOVEMENT_COST])
    plan.attack = attack
    plan.main_worth = score
    plan.main_cost = me.cost_of(attack) + cost
    if me.hand.count(attack) == 1:
        plan.reserved = attack.id
    plan.moving_gain += score - score_here
    if score_here > 0:
        plan.settle_movement(score + plan.approach[plan.state.distance] - plan.style.attack_fatigue * cost)
    else:
        plan.settle_movement(score + plan.style.persistence)


def _attack_score(plan: Plan, card: Definition) -> int:
    me, foe, style = plan.me, plan.foe, plan.style
    plan.attack = card
    extra = steps = 0
    if card.triggers & ON_PLAY:
        extra = plan.gain_on(card, ON_PLAY)
        steps = plan.steps_on_play(card) if card.shifts_severity else 0
    if me.triggers & ON_ATTACK:
        extra += plan.gain_from_play(ON_ATTACK)
    wounds = plan.wounds_from(card, steps)
    chance = plan.landing_chance(card)
    landed = WOUND_WORTH * wounds
    if card.deals_wounds or (card.triggers and (wounds == 0 or foe.conditions)):
        riders = plan.gain_on(card, ON_HIT | ON_WOUND if wounds else ON_HIT)
        landed += riders if riders < FINISH_WORTH or chance == 100 else FINISH_WORTH
    else:
        landed += plan.own.riders[card.id]
    if wounds + foe.wounds >= foe.kit.vitality:
        landed += WIN_WORTH if chance == 100 else FINISH_WORTH
    if landed + extra <= 0:
        return landed + extra
    missed = style.pressure + plan.own.consolations[card.id]
    worth = extra + (landed * chance + missed * (100 - chance)) // 100 - style.attack_bar
    if worth <= 0:
        return worth
    # Unspent fatigue is lost as the assault ends, so its price only puts the attacks in order.
    lost = me.numbers[card.cost_cell] * (100 - chance if wounds else 100)
    worth += WOUND_WORTH - style.attack_fatigue * lost // 100
    return worth if worth > 1 else 1
