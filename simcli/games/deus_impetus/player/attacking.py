"""How the heuristic attacks."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.forms import Form
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.player.foresight import Blow
from simcli.games.deus_impetus.player.plan import Plan
from simcli.games.deus_impetus.player.prices import Worth
from simcli.games.deus_impetus.player.style import WOUND
from simcli.games.deus_impetus.rules.combat import form_of, severity_of
from simcli.games.deus_impetus.rules.legal import can_move_for, meets_terms


class AttackPlan(Plan):
    def survey(self, state: Position, scores: dict[int, int] | None) -> None:
        """Finds the best attack, here or after a movement. With none worth its card, the assault ends."""
        self.look(state)
        me = self.me
        self.moving_gain = self.approach()
        self.fatigue_price = self.style.preparation_fatigue
        best: i64 = 0
        best_moved: i64 = 0
        here: Blow | None = None
        moved: Blow | None = None
        previous: Definition | None = None
        for card in me.hand:
            if card.type != terms.ATTACK or card is previous or me.number(card.cost_cell) > me.fatigue:
                continue
            previous = card
            if me.reaches(card, state.distance):
                if not meets_terms(state, me, card, me.any_copy(card)):
                    continue
                score = self._weigh(self._aim(card, form_of(me, card), 0))
                if scores is not None:
                    scores[card.to_play] = score
                if score > best:
                    best, here = score, self.blow
            elif can_move_for(state, card) and not state.strikes and self._meets_terms_there(card):
                score = self._weigh(self._aim(card, form_of(me, card), 0))
                if score > best_moved:
                    best_moved, moved = score, self.blow

        self.main_worth = best
        if here is not None and me.number(terms.ATTACKS_A_PLAY) > 0:
            self.main_move, self.main_score = moves.pack(moves.STRIKE, here.card.id), best
        if state.strikes:
            self._aim(state.strikes[-1].card, state.strikes[-1].form, state.strikes[-1].steps)
        elif me.number(terms.ATTACKS_A_PLAY) < 1 or (here is None and moved is None):
            self.blow = None
            self.surplus = me.fatigue
            self.moving_gain = self.evasion(self.style.parting)
            self.move_score = self.with_movement(self.moving_gain)
        elif moved is not None and best_moved > best:
            self._adopt(moved, best_moved)
            self._plan_to_move(best)
        elif here is not None:
            self._adopt(here, best)
            self.move_score = -best
            if not me.reaches(here.card, state.distance ^ terms.ANYWHERE):
                self.moving_gain = -best

    def _meets_terms_there(self, card: Definition) -> bool:
        """After a movement."""
        state, me = self.state, self.me
        state.distance ^= terms.ANYWHERE
        me.steps_moved += 1
        is_met = meets_terms(state, me, card, me.any_copy(card))
        me.steps_moved -= 1
        state.distance ^= terms.ANYWHERE
        return is_met

    def _adopt(self, blow: Blow, worth: i64) -> None:
        self.blow = blow
        self.main_worth = worth
        self.main_cost = blow.cost
        copies: i64 = 0
        for card in self.me.hand:
            copies += int(card is blow.card)
        self.reserved = blow.card if copies == 1 else None

    def _plan_to_move(self, worth_here: i64) -> None:
        cost = max(0, self.me.number(terms.MOVEMENT_COST))
        self.main_cost += cost
        extra = (
            self.moving_gain - self.style.attack_fatigue * cost if worth_here > 0 else self.style.persistence
        )
        self.moving_gain += self.main_worth - worth_here
        self.move_score = self.with_movement(self.main_worth + extra)

    def _aim(self, card: Definition, form: Form, steps: i64) -> Blow:
        me, foe, profile = self.me, self.foe, self.prices.profile
        chance = self.chance_of(card, form)
        hits: i64 = 0
        if me.promised and not self.state.strikes:
            for change in me.promised:
                aspect = profile.aspects[change.stat]
                steps += change.amount if aspect.has(card.severity_cell) else 0
                hits += change.amount if aspect.has(card.hits_cell) else 0
        severity, shield = severity_of(self.state, card, form, steps), foe.number(terms.SHIELD)
        blow = Blow(
            card, form, me.any_copy(card), severity, me.hits_of(card, hits), chance, me.cost_of(card), shield
        )
        self.blow = blow
        return blow

    def _weigh(self, blow: Blow) -> i64:
        style, chance = self.style, blow.chance
        self.spent = 0
        extra = self.text_once_played(blow.card, terms.ON_PLAY, terms.ON_ATTACK, blow.subject)
        riders = self.text_of_landing(blow)
        landed = self.landing(blow.severity, blow.hits, blow) + (
            riders if chance == 100 else min(riders, style.finish)
        )
        if landed + extra <= 0:
            return landed + extra
        missed = style.pressure + self.text_of_missing(blow)
        worth = extra + (landed * chance + missed * (100 - chance)) // 100 - style.attack_bar // 10
        usual = self.prices.of(blow.card)
        worth += self.leaning(usual)
        return worth if worth <= 0 else max(1, worth + WOUND + self._precedence(blow, usual))

    def _precedence(self, blow: Blow, usual: Worth) -> i64:
        """Unspent fatigue is lost as the assault ends, so all this only puts the attacks in order."""
        style, profile, stopped = self.style, self.prices.profile, 100 - blow.chance
        spent, left = 100 * blow.cost, self.me.fatigue - blow.cost
        if 0 < left < profile.cheap_attack:
            spent += style.remnant * left
        if blow.wounds:  # and so is refunded if it lands
            spent = spent * stopped // 100
        gain = -style.attack_fatigue * spent // 100
        if stopped:
            gain += style.toll * profile.odds_of(blow.card, blow.form).toll * stopped // 10_000
            gain -= usual.in_hand * style.attack_thrift // 1000
        return gain

    def exchange_with(self, bonus: Definition, blow: Blow) -> i64:
        me, subject = self.me, blow.subject
        worth = self.text(me, bonus, terms.ON_ATTACK, subject)
        self.foe.wounds += blow.wounds
        landed = self.text(me, bonus, terms.ON_HIT | terms.ON_WOUND if blow.wounds else terms.ON_HIT, subject)
        self.foe.wounds -= blow.wounds
        self.spent = 0
        missed = self.text(me, bonus, terms.ON_MISS, subject)
        return worth + (landed * blow.chance + missed * (100 - blow.chance)) // 100
