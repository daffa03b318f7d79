"""How the heuristic defends."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Strike
from simcli.games.deus_impetus.player.foresight import Blow
from simcli.games.deus_impetus.player.odds import cards_to_stop
from simcli.games.deus_impetus.player.plan import Plan
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.profile import AMPLE_FATIGUE
from simcli.games.deus_impetus.player.style import FIRST, WOUND
from simcli.games.deus_impetus.rules.combat import answer_of, severity_of, stopping_triggers
from simcli.games.deus_impetus.rules.legal import meets_terms
from simcli.games.deus_impetus.words import features as kinds


class DefencePlan(Plan):
    def __init__(self, prices: Prices, seat: i64) -> None:
        super().__init__(prices, seat, False)
        self.stopper: Definition | None = None  # its best defence, if that leaves nothing to land
        self.to_come: i64 = 0  # attacks after these, in hundredths

    def look(self, state: Position) -> None:
        super().look(state)
        self.stopper = None

    def survey(self, state: Position, scores: dict[int, int] | None) -> None:
        """Weighs each defence by the wounds, effects and refund that it denies the attacker."""
        self.look(state)
        self._plan_fatigue_and_ground()
        me = self.me
        danger: i64 = 0
        worst: Blow | None = None
        for strike in state.strikes:
            blow = self._blow_of(strike)
            danger += blow.wounds
            if worst is None or blow.wounds > worst.wounds:
                worst = blow
        left = me.life() - danger
        self.wound_price = WOUND + (self.style.peril // left if left > 0 else self.style.deadly)
        if worst is not None and len(state.strikes) == 1:
            self._weigh_defences(worst, 0, scores)
        else:
            for index, strike in enumerate(state.strikes):
                self._weigh_defences(self._blow_of(strike), index, scores)
        self.surplus = max(0, self.surplus - self.main_cost)
        # An attack that a defence will stop needs no other help.
        needs_help = self.stopper is None or danger >= me.life()
        self.blow = worst if worst is None or needs_help else _with_hits(worst, 0)
        if self.moving_gain > 0 and state.phase == terms.DEFENDERS_PLAY:
            self._weigh_movement()

    def _plan_fatigue_and_ground(self) -> None:
        to_come: i64 = 0
        if self.state.assault_end == terms.GOING_ON:
            to_come = self.prices.rival.profile.attacks_paid[min(self.foe.fatigue, AMPLE_FATIGUE)]
        self.to_come = to_come
        self.fatigue_price = self.style.defence_fatigue
        self.surplus = max(0, self.me.fatigue - self.style.reserve * to_come // 1000)
        self.moving_gain = self.evasion(self.style.footwork)
        if to_come < 100:
            self.moving_gain += (self.approach() - self.moving_gain) * (100 - to_come) // 100

    def _blow_of(self, strike: Strike) -> Blow:
        severity = severity_of(self.state, strike.card, strike.form, strike.steps)
        return Blow(
            strike.card,
            strike.form,
            strike.subject,
            severity,
            strike.open_hits(self.foe),
            100,
            strike.paid,
            self.me.number(terms.SHIELD),
        )

    def _weigh_movement(self) -> None:
        score = self.with_movement(self.moving_gain - self.price_of(self.me.number(terms.MOVEMENT_COST)))
        if score <= 0:
            return
        for card in self.me.hand:
            worth = self.prices.of(card)
            if worth.as_movement < score and not (self.main_worth > 0 and worth.type == terms.DEFENCE):
                self.move_score = score + FIRST

    def _weigh_defences(self, blow: Blow, index: i64, scores: dict[int, int] | None) -> None:
        me, style = self.me, self.style
        denied: i64 = 0
        is_weighed = False  # it is left until a defence needs it
        previous: Definition | None = None
        for card in me.hand:
            if card.type != terms.DEFENCE or card is previous:
                continue
            previous = card
            cost, answer = me.cost_of(card), answer_of(self.me, card, blow.form)
            if cost > me.fatigue or answer == terms.USELESS or blow.hits == 0:
                continue
            if not meets_terms(self.state, me, card, blow.subject):
                continue
            if not is_weighed:
                denied, is_weighed = self._denied(blow), True
            self.spent = 0
            is_reduction = answer == terms.SOFTENS
            score = self._softening(card, blow) if is_reduction else self._stopping(card, blow, index, denied)
            worth = self.prices.of(card)
            score += self.leaning(worth) - style.defence_bar - style.caution * cost // 10
            score -= worth.held * style.defence_thrift // 1000
            score -= self.fatigue_price * max(0, cost - self.surplus)
            if 0 < cost == me.fatigue:
                score -= style.exhaustion * min(100, self.to_come) // 100
            if scores is not None:
                scores[moves.pack(moves.DEFEND, card.id, index)] = score
            if score > self.main_worth:
                self.main_move = moves.pack(moves.DEFEND, card.id, index)
                self.main_worth = self.main_score = score
                self.main_cost = cost * cards_to_stop(answer, blow.hits)
                stops = answer == terms.EVERY_HIT or (not is_reduction and blow.hits == 1)
                self.stopper = card if stops and len(self.state.strikes) == 1 else None

    def _denied(self, blow: Blow) -> i64:
        """The gain if it is stopped."""
        self.blow = blow
        denied = self.text_of_missing(blow) - self.text_of_landing(blow)
        if blow.wounds and blow.cost and self.to_come < 100 and self.state.assault_end == terms.GOING_ON:
            denied += self.style.shutout * (100 - self.to_come) // 100
        return denied - self.landing(blow.severity, blow.hits, blow)

    def _softening(self, card: Definition, blow: Blow) -> i64:
        self.blow = blow
        if not card.triggers & terms.ON_PLAY:
            return self.changed(blow, blow.severity - 1, blow.hits)
        saved = self.feature(kinds.STEPS, self.me, -1, 0)
        return saved + self.text_once_played(card, terms.ON_PLAY, 0, blow.subject)

    def _stopping(self, card: Definition, blow: Blow, index: i64, denied: i64) -> i64:
        answer = answer_of(self.me, card, blow.form)
        needed = cards_to_stop(max(answer, terms.WHOLE), blow.hits)
        at_once: i64 = 0
        stopped: i64 = 0
        triggers = stopping_triggers(card.stops_as)
        if card.triggers or self.me.triggers & triggers:
            self.blow = _with_hits(blow, blow.hits - blow.hits // needed)
            at_once = self.text_once_played(card, terms.ON_PLAY, 0, blow.subject)
            self.state.supposed_outcome = card.stops_as
            stopped = self.text_once_played(card, terms.ON_STOP, triggers, blow.subject)
            self.state.supposed_outcome = terms.UNDECIDED
        saved = (denied + stopped) // needed
        if answer == terms.HALF and self.state.strikes[index].halves % terms.WHOLE == 0:
            partner = self._second_half_cost(card, blow)
            if partner < 0:
                return at_once
            saved -= self.style.defence_fatigue * partner + self.style.second_card
        return at_once + saved

    def _second_half_cost(self, first: Definition, blow: Blow) -> i64:
        """The cheapest other card that would complete the answer, or -1."""
        me = self.me
        cheapest: i64 = -1
        skipped = False
        for card in me.hand:
            if card is first and not skipped:
                skipped = True
            elif card.type == terms.DEFENCE and answer_of(self.me, card, blow.form) == terms.HALF:
                cost = me.cost_of(card)
                if cost + me.cost_of(first) <= me.fatigue and (cheapest < 0 or cost < cheapest):
                    cheapest = cost
        return cheapest

    def exchange_with(self, bonus: Definition, blow: Blow) -> i64:
        if self.stopper is not None:
            return self.text(self.me, bonus, stopping_triggers(self.stopper.stops_as), blow.subject)
        self.me.wounds += blow.wounds
        worth = self.text(self.me, bonus, terms.SUFFERING if blow.wounds else terms.WHEN_HIT, blow.subject)
        self.me.wounds -= blow.wounds
        return worth


def _with_hits(blow: Blow, hits: i64) -> Blow:
    return Blow(blow.card, blow.form, blow.subject, blow.severity, hits, blow.chance, blow.cost, blow.shield)
