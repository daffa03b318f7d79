"""How the heuristic defends."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.board import capped
from simcli.games.deus_impetus.combat import attack_severity
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Strike
from simcli.games.deus_impetus.plan import FIRST, Plan
from simcli.games.deus_impetus.terms import (
    DEFENCE,
    EVERY_HIT,
    GOING_ON,
    HALF,
    MOVEMENT_COST,
    ON_PLAY,
    ON_STOP,
    SOFTENS,
    USELESS,
    WHOLE,
    WOUND_WORTH,
)

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

# The price of a wound when those about to land would end the duel.
DEADLY_WOUND: Final = 1000


class DefencePlan(Plan):
    """Weighs each defence by the wounds, effects and refund that it denies the attacker."""

    stops_all: bool  # whether its best defence leaves nothing to land

    def survey(self, state: Duel) -> None:
        self.state = state
        self.me = me = state.defender
        self.foe = foe = state.attacker
        self.main_worth = self.main_cost = 0
        self.fatigue_price = self.style.defence_fatigue
        attacks_to_come = foe.fatigue // self.rival.usual_attack if state.assault_end == GOING_ON else 0
        surplus = me.fatigue - self.style.reserve * attacks_to_come // 10
        self.surplus = surplus if surplus > 0 else 0
        self.moving_gain = (self.footwork if attacks_to_come else self.approach)[state.distance]

        strike = state.strikes[0]
        hits = strike.open_hits(foe)
        severity = attack_severity(foe, me, strike.card) + strike.steps
        self.attack = strike.card
        self.danger = hits * capped(severity)
        if len(state.strikes) > 1:
            self._add_later_attacks()
        self.wound_price = DEADLY_WOUND if self.danger + me.wounds >= me.kit.vitality else WOUND_WORTH
        for index in range(len(state.strikes)):
            if index > 0:
                strike = state.strikes[index]
                hits = strike.open_hits(foe)
                severity = attack_severity(foe, me, strike.card) + strike.steps
            if hits > 0:
                self._weigh_defences(strike, hits, severity, index == 0)

        if self.main_worth > 0:
            self.surplus = self.surplus - self.main_cost if self.surplus > self.main_cost else 0
            if self.wound_price == WOUND_WORTH and self.stops_all:
                self.danger = 0  # an attack that a defence will stop needs no other help
        self.move_score = 0
        if self.moving_gain > 0:
            self._weigh_movement()

    def _add_later_attacks(self) -> None:
        worst = self.danger
        for strike in self.state.strikes[1:]:
            severity = capped(attack_severity(self.foe, self.me, strike.card) + strike.steps)
            wounds = strike.open_hits(self.foe) * severity
            self.danger += wounds
            if wounds > worst:
                worst = wounds
                self.attack = strike.card

    def _weigh_movement(self) -> None:
        self.settle_movement(self.moving_gain - self.price_of(self.me.numbers[MOVEMENT_COST]))
        for card in self.me.hand:
            if self.held[card.id] < self.move_score and (card.type != DEFENCE or self.main_worth == 0):
                self.move_score += FIRST
                return
        self.move_score = 0

    def _weigh_defences(self, strike: Strike, hits: int, severity: int, is_first: bool) -> None:
        me = self.me
        kind = strike.card.attack_kind
        previous: Definition | None = None
        for card in me.hand:
            if card.type != DEFENCE or card is previous or card.against[kind] == USELESS:
                continue
            previous = card
            cost = me.numbers[card.cost_cell]
            if cost <= me.fatigue:
                score = self._defence_score(card, strike, hits, severity)
                if is_first:
                    self.scores[card.id] = score
                if score > self.main_worth:
                    self.main_worth = score
                    answer = card.against[kind]
                    cards = 1 if answer > WHOLE else hits if answer == WHOLE else 2 * hits
                    self.main_cost = cost * cards if cost > 0 else 0
                    stops = answer == EVERY_HIT or (answer != SOFTENS and hits == 1)
                    self.stops_all = stops and len(self.state.strikes) == 1

    def later_defence_score(self, card: Definition, strike: int) -> int:
        attack = self.state.strikes[strike]
        severity = attack_severity(self.foe, self.me, attack.card) + attack.steps
        return self._defence_score(card, attack, attack.open_hits(self.foe), severity)

    def _defence_score(self, card: Definition, strike: Strike, hits: int, raw_severity: int) -> int:
        style = self.style
        answer = card.against[strike.card.attack_kind]
        severity = capped(raw_severity)
        refund = style.refund * strike.paid if severity > 0 else 0
        if answer == SOFTENS:
            left = capped(raw_severity - 1 - (self.steps_on_play(card) if card.shifts_severity else 0))
            saved = self.wound_price * hits * (severity - left) + (refund if left == 0 else 0)
        else:
            saved = self.wound_price * hits * severity + refund + self.rival.riders[strike.card.id]
            saved += self.own.riders[card.id] if not card.deals_wounds else self.gain_on(card, ON_STOP)
            if answer != EVERY_HIT:
                saved //= hits
            if answer == HALF and strike.halves % WHOLE == 0:
                partner = self._second_half_cost(card, strike)
                saved = saved - style.defence_fatigue * partner - style.second_card if partner >= 0 else 0
        if card.triggers & ON_PLAY:
            saved += self.gain_on(card, ON_PLAY)
        cost = self.me.numbers[card.cost_cell]
        price = self.fatigue_price * (cost - self.surplus) if cost > self.surplus else 0
        price += style.caution * cost
        return saved - price - self.held[card.id] * style.defence_thrift // 100 - style.defence_bar

    def _second_half_cost(self, first: Definition, strike: Strike) -> int:
        """The cheapest other card that would complete the answer, or -1."""
        me = self.me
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
