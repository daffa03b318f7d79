"""How the heuristic defends."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.actions import DEFEND, encode
from simcli.games.deus_impetus.board import capped
from simcli.games.deus_impetus.combat import strike_severity
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Strike
from simcli.games.deus_impetus.plan import FIRST, Plan
from simcli.games.deus_impetus.terms import (
    DEFENCE,
    DEFENDERS_PLAY,
    EVERY_HIT,
    GOING_ON,
    HALF,
    MORTAL,
    MOVEMENT_COST,
    ON_PLAY,
    ON_STOP,
    SOFTENS,
    USELESS,
    WHOLE,
    WOUND_WORTH,
)
from simcli.games.deus_impetus.valuation import AMPLE_FATIGUE

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

# The price of a wound when those about to land would end the duel.
DEADLY_WOUND: Final = 1000


def survey(plan: Plan, state: Duel) -> None:
    """Weighs each defence by the wounds, effects and refund that it denies the attacker."""
    plan.state = state
    plan.me = me = state.defender
    plan.foe = foe = state.attacker
    plan.main_worth = plan.main_cost = 0
    plan.fatigue_price = plan.style.defence_fatigue
    left = foe.fatigue if state.assault_end == GOING_ON else 0
    to_come = plan.rival.attacks_paid[left if left < AMPLE_FATIGUE else AMPLE_FATIGUE]
    surplus = me.fatigue - plan.style.reserve * to_come // 1000
    plan.surplus = surplus if surplus > 0 else 0
    plan.moving_gain = plan.footwork[state.distance]
    if to_come < 100:
        plan.moving_gain += (plan.approach[state.distance] - plan.moving_gain) * (100 - to_come) // 100

    strike = state.strikes[0]
    hits = strike.open_hits(foe)
    severity = strike_severity(state, strike)
    plan.attack = strike.card
    plan.danger = hits * capped(severity)
    several = len(state.strikes) > 1
    if several:
        _add_later_attacks(plan)
    plan.wound_price = DEADLY_WOUND if plan.danger + me.wounds >= me.kit.vitality else WOUND_WORTH
    if hits > 0:
        _weigh_defences(plan, strike, hits, severity, 0)
    if several:
        for index in range(1, len(state.strikes)):
            strike = state.strikes[index]
            hits = strike.open_hits(foe)
            if hits > 0:
                _weigh_defences(plan, strike, hits, strike_severity(state, strike), index)

    if plan.main_worth > 0:
        plan.surplus = plan.surplus - plan.main_cost if plan.surplus > plan.main_cost else 0
        if plan.wound_price == WOUND_WORTH and plan.stops_all:
            plan.danger = 0  # an attack that a defence will stop needs no other help
    plan.move_score = 0
    if plan.moving_gain > 0 and state.phase == DEFENDERS_PLAY and me.numbers[MOVEMENT_COST] <= me.fatigue:
        _weigh_movement(plan)


def _add_later_attacks(plan: Plan) -> None:
    worst = plan.danger
    for strike in plan.state.strikes[1:]:
        severity = capped(strike_severity(plan.state, strike))
        wounds = strike.open_hits(plan.foe) * severity
        plan.danger += wounds
        if wounds > worst:
            worst = wounds
            plan.attack = strike.card


def _weigh_movement(plan: Plan) -> None:
    plan.settle_movement(plan.moving_gain - plan.price_of(plan.me.numbers[MOVEMENT_COST]))
    for card in plan.me.hand:
        if plan.held[card.id] < plan.move_score and (card.type != DEFENCE or plan.main_worth == 0):
            plan.move_score += FIRST
            return
    plan.move_score = 0


def _weigh_defences(plan: Plan, strike: Strike, hits: int, severity: int, index: int) -> None:
    me, style = plan.me, plan.style
    kind = strike.card.attack_kind
    previous: Definition | None = None
    for card in me.hand:
        if card.type != DEFENCE or card is previous:
            continue
        previous = card
        cost, answer = me.numbers[card.cost_cell], card.against[kind]
        if cost <= me.fatigue and answer != USELESS:
            score = _defence_gain(plan, card, answer, strike, hits, severity) - style.defence_bar
            score -= style.caution * cost + plan.held[card.id] * style.defence_thrift // 100
            if cost > plan.surplus:
                score -= plan.fatigue_price * (cost - plan.surplus)
            if index == 0:
                plan.scores[card.id] = score
            else:
                plan.later_scores[encode(DEFEND, card.id, index)] = score
            if score > plan.main_worth:
                plan.main_worth = score
                cards = 1 if answer > WHOLE else hits if answer == WHOLE else 2 * hits
                plan.main_cost = cost * cards if cost > 0 else 0
                stops = answer == EVERY_HIT or (answer != SOFTENS and hits == 1)
                plan.stops_all = stops and len(plan.state.strikes) == 1


def _defence_gain(
    plan: Plan, card: Definition, answer: int, strike: Strike, hits: int, raw_severity: int
) -> int:
    style = plan.style
    severity = raw_severity if 0 <= raw_severity <= MORTAL else capped(raw_severity)
    refund = style.refund * strike.paid if severity > 0 else 0
    if answer == SOFTENS:
        left = capped(raw_severity - 1 - (plan.steps_on_play(card) if card.shifts_severity else 0))
        saved = plan.wound_price * hits * (severity - left) + (refund if left == 0 else 0)
    else:
        saved = plan.wound_price * hits * severity + refund + plan.rival.riders[strike.card.id]
        saved += plan.own.riders[card.id] if not card.deals_wounds else plan.gain_on(card, ON_STOP)
        if hits > 1 and answer != EVERY_HIT:
            saved //= hits
        if answer == HALF and strike.halves % WHOLE == 0:
            partner = _second_half_cost(plan, card, strike)
            saved = saved - style.defence_fatigue * partner - style.second_card if partner >= 0 else 0
    if card.triggers & ON_PLAY:
        saved += plan.gain_on(card, ON_PLAY)
    return saved


def _second_half_cost(plan: Plan, first: Definition, strike: Strike) -> int:
    """The cheapest other card that would complete the answer, or -1."""
    me = plan.me
    cheapest = -1
    skipped = False
    for card in me.hand:
        if card is first and not skipped:
            skipped = True
        elif card.type == DEFENCE and card.against[strike.card.attack_kind] == HALF:
            cost = me.cost_of(card)
            if cost + me.cost_of(first) <= me.fatigue and (cheapest < 0 or cost < cheapest):
                cheapest = cost
    return cheapest
