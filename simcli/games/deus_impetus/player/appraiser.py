"""What abilities are worth in the position that a player sees."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition
from simcli.games.deus_impetus.model.forms import Form
from simcli.games.deus_impetus.model.position import Side
from simcli.games.deus_impetus.player.foresight import Blow, Foresight
from simcli.games.deus_impetus.player.odds import holds_an_answer
from simcli.games.deus_impetus.player.prices import LARGEST_USEFUL, MOST_ROUNDS, Prices
from simcli.games.deus_impetus.player.profile import steps_from
from simcli.games.deus_impetus.player.style import WIN, WOUND
from simcli.games.deus_impetus.rules.board import displaced_by
from simcli.games.deus_impetus.rules.combat import answer_of, severity_of
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.words import COUNTERS


class Appraiser(Foresight):
    """Prices features. Those of a kind are priced by their sum, so how text is split cannot matter."""

    def landing(self, severity: i64, hits: i64, blow: Blow) -> i64:
        """The worth of the blow's wounds, if it were changed so and landed."""
        wounds = blow.wounds_at(severity, hits)
        if not self.attacking:
            return -self.wound_price * wounds - self.style.refund * blow.cost * min(1, wounds)
        if wounds < self.foe.life():
            return WOUND * wounds
        return WOUND * wounds + (WIN if blow.chance == 100 else self.style.finish)

    def prices_of(self, side: Side) -> Prices:
        return self.prices if side is self.me else self.prices.rival

    def chance_of(self, card: Definition, form: Form) -> i64:
        """That an attack lands, as far as its attacker can tell."""
        state = self.state
        if state.defender.is_shown:
            return 0 if holds_an_answer(state.defender, form, state.attacker.hits_of(card)) else 100
        return 100 - self.prices_of(state.attacker).profile.odds_of(card, form).against(state.defender)

    def price_of(self, cost: i64) -> i64:
        """Of its own fatigue."""
        raise NotImplementedError

    def rounds_left(self) -> i64:
        """In hundredths."""
        life = min(self.me.life(), self.foe.life())
        return max(100, min(100 * MOST_ROUNDS, 1000 * life // max(1, self.style.pace)))

    def assault_left(self) -> i64:
        """In percent: the more fatigue the attacker has, the more of the assault is still to come."""
        attacker = self.state.attacker
        if self.blow is None:
            return 0
        return 100 * (attacker.fatigue + 1) // (attacker.full_fatigue + 1)

    def relief(self, side: Side, card: Definition) -> i64:
        """What a side gains when one of its cards leaves play."""
        prices = self.prices_of(side)
        worth = prices.of(card)
        if card.type != terms.CONDITION:
            rounds = self.rounds_left()
            return worth.parting - prices.as_gear(card) * rounds // 100 - worth.over(rounds) - worth.leaning
        if side.life() <= worth.facts.wounding:
            return WIN // 2
        return worth.parting - worth.over(100) * self.style.shedding // 100

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0:
            return 0
        return self.feature(kind, self.state.sides[moves.seat_of(target)], amount, detail)

    def feature(self, kind: i64, side: Side, amount: i64, detail: i64) -> i64:
        if kind == COUNTERS:  # whoever moves counters is taken to want that
            worth = self.style.counter * (amount if side.seat == self.actor else max(amount, -amount))
            return worth if self.actor == self.seat else -worth
        if self.is_later:  # in a position that cannot be known
            worth = amount * self.prices_of(side).unit(kind, detail)
            return (worth if side is self.me else -worth) + self._curiosity(kind)
        if kind == kinds.OVERFLOW:
            kind = kinds.RECOVER
        before = self.enter((detail * kinds.KINDS + kind) * 2 + side.seat, amount)
        worth = self._worth(kind, side, before + amount, detail)
        if before:
            worth -= self._worth(kind, side, before, detail)
        if kind == kinds.NUMBER and (blow := self.blow) is not None:
            aspect = self.prices.profile.aspects[detail]
            if aspect.lasts == terms.WITH_NEXT_ATTACK and self.state.strikes:
                return worth
            steps = steps_from(self.state, aspect, side, before + amount, blow.card)
            steps -= steps_from(self.state, aspect, side, before, blow.card)
            if steps:
                worth += self.feature(kinds.STEPS, self.state.defender, steps, 0)
        return worth

    def _worth(self, kind: i64, side: Side, total: i64, detail: i64) -> i64:
        is_mine = side is self.me
        if kind == kinds.WOUND:
            if total < side.life():
                return -self.wound_price * total if is_mine else WOUND * total
            return 0 if side.life() <= 0 else -2 * WIN if is_mine else WIN
        if total == 0:
            return 0
        if kind in (kinds.STEPS, kinds.MORE_HITS, kinds.MAKEOVER, kinds.STOP):
            return self._altered(kind, total, detail)
        if kind == kinds.SURVIVAL:
            return 2 * WIN if is_mine else -WIN
        if kind == kinds.NUMBER:
            return self._number(self.prices.profile.aspects[detail], side, total)
        if kind == kinds.PAYMENT and is_mine:
            return -total - self.price_of(total)
        if kind == kinds.STEP_TO and is_mine:
            return self.moving_gain
        gain = self._gain(kind, side, total, detail)
        return (gain if is_mine else -gain) + self._curiosity(kind)

    def _altered(self, kind: i64, total: i64, detail: i64) -> i64:
        """The worth of a change to the blow."""
        blow = self.blow
        if blow is None:
            return 0
        if kind == kinds.STEPS:
            return self.changed(blow, blow.severity + total, blow.hits)
        if kind == kinds.MORE_HITS:
            return self.changed(blow, blow.severity, max(0, blow.hits + total))
        if kind == kinds.MAKEOVER:
            return self._remade(blow, self.prices.profile.aspects[detail])
        return self.changed(blow, 0, 0)

    def _curiosity(self, kind: i64) -> i64:
        """A pilot removes cards in every other game only, so that it also sees what they do when left."""
        meter = self.state.meter
        if meter is None or kind not in (kinds.CONDITION, kinds.ARRIVAL, kinds.READY, kinds.REMOVAL):
            return 0
        return self.style.curiosity * (meter.games % 2 if kind == kinds.REMOVAL else 1)

    def _gain(self, kind: i64, side: Side, total: i64, detail: i64) -> i64:
        """To the side to which it happens."""
        prices = self.prices_of(side)
        unit = prices.unit(kind, detail)
        if kind == kinds.HEAL:
            return min(side.wounds, total) * (unit * self.wound_price // WOUND if side is self.me else unit)
        if kind == kinds.DRAW:
            return unit * min(min(LARGEST_USEFUL, total), len(side.deck))
        if kind == kinds.DISCARD or kind == kinds.MILL:
            return unit * min(len(side.deck) if kind == kinds.MILL else len(side.hand), total)
        if kind == kinds.RECOVER:  # it waits until all of it can be used
            room = side.full_fatigue - side.fatigue
            return unit * min(total, room) * int(room >= min(total, side.full_fatigue))
        if kind in (kinds.DRAIN, kinds.EXTRA_FATIGUE, kinds.CUT_SHORT) and self.blow is None:
            return 0
        if kind == kinds.EXTRA_FATIGUE:
            return unit * min(LARGEST_USEFUL, total)
        if kind == kinds.DRAIN or kind == kinds.CUT_SHORT:
            return (1 if kind == kinds.DRAIN else 2) * unit * min(side.fatigue, total)
        if kinds.ARRIVAL <= kind <= kinds.RETURN:
            return total * self._gain_of_card(kind, side, self.state.cards[detail], unit)
        return unit * (min(1, total) if kind == kinds.CONDITION or kind == kinds.STEP_TO else total)

    def _gain_of_card(self, kind: i64, side: Side, card: Definition, unit: i64) -> i64:
        prices = self.prices_of(side)
        worth = prices.of(card)
        if kind == kinds.ARRIVAL:
            return self.arrival(side, card)
        if kind == kinds.DEPARTURE and card.type != terms.CONDITION:
            # Its powers are what it leaves for, so they are no loss.
            unasked = worth.in_play - worth.powers + prices.as_gear(card)
            return worth.parting - unasked * self.rounds_left() // 100 - self.style.draw
        if kind == kinds.REMOVAL or kind == kinds.DEPARTURE:
            return self.relief(side, card)
        if kind == kinds.TO_HAND:
            is_wanted = worth.type == (terms.ATTACK if side is self.state.attacker else terms.DEFENCE)
            return self.style.draw + worth.in_hand // 2 + (self.style.insight if is_wanted else 0)
        if kind == kinds.FROM_HAND:
            return unit // 2 - worth.held // 2 - (self.need_for(card) if side is self.me else 0)
        return unit if kind == kinds.READY else 0  # a card that only returns itself would be played for ever

    def need_for(self, card: Definition) -> i64:
        """What its plan loses without this card in hand."""
        raise NotImplementedError

    def arrival(self, side: Side, permanent: Definition) -> i64:
        gain = self.prices_of(side).of(permanent).over(self.rounds_left())
        if permanent.is_equipment:
            return gain + self.prices_of(side).as_gear(permanent) * self.rounds_left() // 100
        for old in displaced_by(side, permanent):
            gain += self.relief(side, old)
        return gain

    def changed(self, blow: Blow, severity: i64, hits: i64) -> i64:
        gain = self.landing(severity, hits, blow) - self.landing(blow.severity, blow.hits, blow)
        return gain * blow.chance // 100

    def _remade(self, blow: Blow, aspect: Aspect) -> i64:
        assert aspect.makeover is not None
        state, card, before = self.state, blow.card, blow.form
        after = before.after(aspect.makeover)
        severity = blow.severity + severity_of(state, card, after, 0) - severity_of(state, card, before, 0)
        likelier = self.chance_of(card, after) - self.chance_of(card, before)
        worth = (
            self.changed(blow, severity, blow.hits)
            + self.landing(severity, blow.hits, blow) * likelier // 100
        )
        lost = self.prices_of(state.attacker).lost_to(after.marks & ~before.marks, card) * blow.chance // 100
        return worth + ((-lost if self.attacking else lost) if blow.hits else 0)

    def _number(self, aspect: Aspect, side: Side, total: i64) -> i64:
        """A bonus or penalty, but for the steps that it adds to the blow."""
        prices = self.prices_of(side)
        a_round = prices.point(aspect) * max(-LARGEST_USEFUL, min(LARGEST_USEFUL, total))
        if side is not self.me:
            a_round = -a_round
        if total > 1 and aspect.stat in (
            terms.FORBIDDEN,
            terms.PINNED,
            terms.WARD,
            terms.FORM,
            terms.NO_HEALING,
            terms.NO_POWERS,
        ):
            a_round //= min(LARGEST_USEFUL, total)  # twice is no more than once
        blow = self.blow
        if aspect.stat == terms.SHIELD:
            now: i64 = min(total, blow.wounds) if blow is not None and side is self.state.defender else 0
            later: i64 = 0 if aspect.lasts == terms.WITH_PLAY else min(LARGEST_USEFUL, total - now)
            saved = now * (self.wound_price if side is self.me else WOUND) + later * self.style.prevention
            return saved if side is self.me else -saved
        if aspect.lasts == terms.WITH_DUEL:
            return a_round * self.rounds_left() // 100
        if aspect.lasts == terms.WITH_NEXT_USE:
            return self._number_until_used(aspect, side, total, a_round)
        if aspect.lasts > terms.WITH_DUEL:
            is_planned = (
                blow is not None and not self.state.strikes and aspect.lasts == terms.WITH_NEXT_ATTACK
            )
            if not (is_planned and (side is self.me) == (aspect.matters == terms.ATTACKING)):
                if aspect.lapses == terms.WITH_PLAY or (blow is None and aspect.lapses == terms.WITH_ASSAULT):
                    return 0
                return a_round * prices.duration(aspect) // 100
        if blow is None:
            return 0
        if aspect.lasts == terms.WITH_ASSAULT:
            return a_round * self.style.assault_share * self.assault_left() // 10_000
        return self._number_for_a_play(aspect, blow, total, a_round * self.style.play_share // 100)

    def _number_until_used(self, aspect: Aspect, side: Side, total: i64, a_round: i64) -> i64:
        if self.blow is None and aspect.lapses != terms.WITH_DUEL:
            return 0
        is_held = side is self.me and any([aspect.has(card.cost_cell) for card in side.hand])  # noqa: C419
        if aspect.stat == terms.COST and is_held:
            return -self.style.fatigue * max(-LARGEST_USEFUL, min(LARGEST_USEFUL, total))
        return a_round * self.style.play_share // 100

    def _number_for_a_play(self, aspect: Aspect, blow: Blow, total: i64, usual: i64) -> i64:
        stat, is_planned = aspect.stat, self.attacking and not self.state.strikes
        if stat == terms.FORM:
            return self._remade(blow, aspect) if total and is_planned and aspect in blow.card.makeovers else 0
        if stat == terms.DOUBLING:
            return 2 * usual if blow.hits and self._would_double(aspect, blow) else 0
        if stat == terms.HITS and aspect.has(blow.card.hits_cell) and blow.hits:
            return self.changed(blow, blow.severity, max(1, blow.hits + total))
        if stat == terms.COST and aspect.matters == terms.ATTACKING:
            is_helped = is_planned and aspect.has(blow.card.cost_cell)
            return self.style.fatigue * min(blow.cost, -total) * int(is_helped)
        if stat == terms.ATTACKS_A_PLAY:
            return 2 * usual * int(self.attacking and (total < 0 or self._has_second_attack()))
        if stat == terms.FORBIDDEN and usual > 0:
            # It is too late for an attack that is already down.
            return self._unguarded(aspect, blow) if self.attacking and blow.chance < 100 else 0
        return usual * int(aspect.matters == terms.ALWAYS or stat in (terms.COST, terms.FORBIDDEN))

    def _unguarded(self, ban: Aspect, blow: Blow) -> i64:
        """What the blow gains if the defender may not play these cards."""
        ban.add_to(self.foe.numbers, 1)
        likelier = self.chance_of(blow.card, blow.form) - blow.chance
        ban.add_to(self.foe.numbers, -1)
        refund = self.style.refund * blow.cost * min(1, blow.wounds)
        return (self.landing(blow.severity, blow.hits, blow) + refund) * likelier // 100

    def _would_double(self, aspect: Aspect, blow: Blow) -> bool:
        halves = [card for card in self.me.hand if aspect.has(card.rare_cell(terms.DOUBLING))]
        return terms.HALF in [answer_of(self.me, card, blow.form) for card in halves]

    def _has_second_attack(self) -> bool:
        me, distance = self.me, self.state.distance
        cheapest: i64 = terms.BARRED
        for card in me.hand:
            if card.type == terms.ATTACK and me.reaches(card, distance):
                if cheapest + me.cost_of(card) <= me.fatigue:
                    return True
                cheapest = min(cheapest, me.cost_of(card))
        return False
