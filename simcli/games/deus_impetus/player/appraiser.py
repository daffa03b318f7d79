"""What abilities are worth in the position that a player sees."""

from __future__ import annotations

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.player.prices import LARGEST_USEFUL, MOST_ROUNDS, Prices
from simcli.games.deus_impetus.player.profile import steps_from
from simcli.games.deus_impetus.player.style import WIN, WOUND
from simcli.games.deus_impetus.rules.board import capped
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING


class Blow:
    """An attack that is planned or coming. Its severity is not capped, and its chance is that of landing."""

    def __init__(
        self, card: Definition, subject: int, severity: int, hits: int, chance: int, cost: int
    ) -> None:
        self.card = card
        self.subject = subject
        self.severity = severity
        self.hits = hits
        self.chance = chance
        self.cost = cost
        self.wounds = capped(severity) * hits


class Appraiser(Pricer):
    """Made for one decision. Features of a kind are priced by their sum, so how text is split cannot matter.

    It may suppose a change to the position, such as a cost paid, and always takes it back.
    """

    def __init__(self, state: Position, prices: Prices, seat: int) -> None:
        super().__init__(1000 * WIN)  # an ability goes on after a champion falls
        self.seat = seat
        self.state = state
        self.prices = prices
        self.style = prices.style
        self.me = state.sides[seat]
        self.foe = state.sides[1 - seat]
        self.attacking = self.me is state.attacker
        # A key, a sum and a link for each feature so far. `spent` is where the latest ends, or 0.
        self.journal: list[int] = []
        # What the player's plan makes of the position. With no blow, its assault is about to end.
        self.blow: Blow | None = None
        self.wound_price: int = WOUND
        self.moving_gain = 0

    def text(self, side: Side, card: Definition, triggers: int, subject: int = NOTHING) -> int:
        worth = 0
        if card.triggers & triggers:
            for script in card.scripts:
                if script.trigger & triggers:
                    worth += self.ability(self.state, side.frame(script, subject))
        return worth

    def text_in_play(self, side: Side, triggers: int, subject: int = NOTHING) -> int:
        worth = 0
        if side.triggers & triggers:
            for card in side.in_play:
                worth += self.text(side, card, triggers, subject)
        return worth

    def text_once_played(self, card: Definition, triggers: int, in_play: int, subject: int) -> int:
        """Of a card in hand, and of the cards in play that it sets off, when it has been paid for."""
        me = self.me
        if not (card.triggers & triggers or me.triggers & in_play):
            return 0
        place, cost = place_of(card, me.hand), me.cost_of(card)
        me.hand.pop(place)
        me.fatigue -= cost
        worth = self.text(me, card, triggers, subject) + self.text_in_play(me, in_play, subject)
        me.fatigue += cost
        me.hand.insert(place, card)
        return worth

    def text_of_landing(self, blow: Blow) -> int:
        """All that the blow would set off by landing, when its wounds have been suffered."""
        attacker, defender = self.state.attacker, self.state.defender
        triggers = terms.ON_HIT | terms.ON_WOUND if blow.wounds else terms.ON_HIT
        self.spent = 0
        defender.wounds += blow.wounds
        worth = self.text(attacker, blow.card, triggers, blow.subject)
        worth += self.text_in_play(attacker, triggers, blow.subject)
        worth += self.text_in_play(defender, terms.WHEN_WOUNDED if blow.wounds else 0, blow.subject)
        defender.wounds -= blow.wounds
        return worth

    def text_of_missing(self, blow: Blow) -> int:
        attacker = self.state.attacker
        self.spent = 0
        worth = self.text(attacker, blow.card, terms.ON_MISS, blow.subject)
        return worth + self.text_in_play(attacker, terms.ON_MISS, blow.subject)

    def landing(self, severity: int, hits: int, blow: Blow) -> int:
        """The worth of the blow's wounds, if it were changed so and landed."""
        wounds = capped(severity) * hits
        if not self.attacking:
            return -self.wound_price * wounds - (self.style.refund * blow.cost if wounds else 0)
        if wounds < self.foe.life():
            return WOUND * wounds
        return WOUND * wounds + (WIN if blow.chance == 100 else self.style.finish)

    def rounds_left(self) -> int:
        """In hundredths."""
        life = min(self.me.life(), self.foe.life())
        return max(100, min(100 * MOST_ROUNDS, 1000 * life // max(1, self.style.pace)))

    def assault_left(self) -> int:
        """In percent: the more fatigue the attacker has, the more of the assault is still to come."""
        attacker = self.state.attacker
        return 0 if self.blow is None else 100 * (attacker.fatigue + 1) // (attacker.full_fatigue + 1)

    def relief(self, side: Side, card: Definition) -> int:
        """What a side gains when one of its cards leaves play."""
        prices = self.prices if side is self.me else self.prices.rival
        if card.type != terms.CONDITION:
            return -prices.over(self.rounds_left(), card.id) - prices.leanings.price[card.id]
        if side.life() <= prices.profile.wounding[card.id]:
            return WIN // 2
        return -prices.over(100, card.id) * self.style.shedding // 100

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0:
            return 0
        if kind == kinds.OVERFLOW:
            kind = kinds.RECOVER
        side = self.state.sides[moves.seat_of(target)]
        before = self._enter((detail * kinds.KINDS + kind) * 2 + side.seat, amount)
        worth = self._worth(kind, side, before + amount, detail)
        if before:
            worth -= self._worth(kind, side, before, detail)
        if kind == kinds.NUMBER and (blow := self.blow) is not None:
            aspect = self.prices.profile.aspects[detail]
            steps = steps_from(self.state, aspect, side, before + amount, blow.card)
            steps -= steps_from(self.state, aspect, side, before, blow.card)
            worth += self.price(kinds.STEPS, self.state.defender.seat, steps, 0)
        return worth

    def _enter(self, key: int, amount: int) -> int:
        """Adds to the journal, and returns the sum that was there."""
        journal, link = self.journal, self.spent
        while link and journal[link - 3] != key:
            link = journal[link - 1]
        before = journal[link - 2] if link else 0
        journal.extend([key, before + amount, self.spent])
        self.spent = len(journal)
        return before

    def _worth(self, kind: int, side: Side, total: int, detail: int) -> int:
        is_mine, blow = side is self.me, self.blow
        if kind == kinds.WOUND:
            if total < side.life():
                return total * (-self.wound_price if is_mine else WOUND)
            return 0 if side.life() <= 0 else -2 * WIN if is_mine else WIN
        if kind == kinds.STEPS:
            return 0 if blow is None else self._change(blow, blow.severity + total, blow.hits)
        if kind == kinds.NUMBER:
            return self._number(self.prices.profile.aspects[detail], side, total)
        if kind == kinds.STEP_TO and is_mine:
            return self.moving_gain if total else 0
        gain = self._gain(kind, side, total, detail)
        return (gain if is_mine else -gain) + (self._curiosity(kind) if total else 0)

    def _curiosity(self, kind: int) -> int:
        """A pilot removes cards in every other game only, so that it also sees what they do when left."""
        meter = self.state.meter
        is_tried = meter is not None and (
            kind == kinds.CONDITION or (kind == kinds.REMOVAL and meter.games % 2)
        )
        return self.style.curiosity if is_tried else 0

    def _gain(self, kind: int, side: Side, total: int, detail: int) -> int:
        """To the side to which it happens."""
        prices = self.prices if side is self.me else self.prices.rival
        unit = prices.unit(kind, detail)
        if kind == kinds.HEAL:
            return min(side.wounds, total) * (unit * self.wound_price // WOUND if side is self.me else unit)
        if kind == kinds.DRAW:
            return unit * min(len(side.deck), LARGEST_USEFUL, total)
        if kind == kinds.DISCARD or kind == kinds.MILL:
            return unit * min(len(side.deck) if kind == kinds.MILL else len(side.hand), total)
        if kind == kinds.RECOVER:  # it waits until all of it can be used
            room = side.full_fatigue - side.fatigue
            return unit * min(total, room) if room >= min(total, side.full_fatigue) else 0
        if kind == kinds.DRAIN:
            return 0 if self.blow is None else unit * min(side.fatigue, total)
        if kind == kinds.CUT_SHORT:
            return 0 if self.blow is None else 2 * unit * min(side.fatigue, total)
        if kind == kinds.REMOVAL:
            return total * self.relief(side, self.state.cards[detail])
        if kind == kinds.DEPARTURE and self.state.cards[detail].type == terms.PERMANENT:
            # Its powers are what it leaves for, so they are no loss.
            return (
                prices.powers[detail] - prices.in_play[detail]
            ) * self.rounds_left() // 100 - self.style.draw
        return (
            self.relief(side, self.state.cards[detail]) if kind == kinds.DEPARTURE else unit * min(1, total)
        )

    def _change(self, blow: Blow, severity: int, hits: int) -> int:
        gain = self.landing(severity, hits, blow) - self.landing(blow.severity, blow.hits, blow)
        return gain * blow.chance // 100

    def _number(self, aspect: Aspect, side: Side, total: int) -> int:
        """A bonus or penalty, but for the steps that it adds to the blow."""
        prices = self.prices if side is self.me else self.prices.rival
        a_round = prices.point(aspect) * max(-LARGEST_USEFUL, min(LARGEST_USEFUL, total))
        if side is not self.me:
            a_round = -a_round
        if aspect.stat == terms.FORBIDDEN or aspect.stat == terms.PINNED:
            a_round //= max(1, min(LARGEST_USEFUL, total))  # twice is no more than once
        if aspect.lasts >= terms.WITH_DUEL:
            return a_round * self.rounds_left() // 100
        blow = self.blow
        if blow is None:
            return 0
        if aspect.lasts == terms.WITH_ASSAULT:
            return a_round * self.style.assault_share * self.assault_left() // 10_000
        return self._number_for_a_play(aspect, blow, total, a_round * self.style.play_share // 100)

    def _number_for_a_play(self, aspect: Aspect, blow: Blow, total: int, usual: int) -> int:
        stat, is_planned = aspect.stat, self.attacking and not self.state.strikes
        if stat == terms.HITS and blow.card.hits_cell in aspect.cells and blow.hits:
            return self._change(blow, blow.severity, max(1, blow.hits + total))
        if stat == terms.COST and aspect.matters == terms.ATTACKING:
            is_helped = is_planned and blow.card.cost_cell in aspect.cells
            return self.style.fatigue * min(blow.cost, -total) if is_helped else 0
        if stat == terms.ATTACKS_A_PLAY:
            return 2 * usual if self.attacking and (total < 0 or self._has_second_attack()) else 0
        if stat == terms.FORBIDDEN and usual > 0:
            # It is too late for an attack that is already down, and needless against an exhausted defender.
            return 2 * usual if self.attacking and blow.chance < 100 else 0
        return usual if aspect.matters == terms.ALWAYS or stat in (terms.COST, terms.FORBIDDEN) else 0

    def _has_second_attack(self) -> bool:
        me, distance = self.me, self.state.distance
        usable = [card for card in me.hand if card.type == terms.ATTACK and me.kit.reach[card.id] & distance]
        costs = sorted([me.cost_of(card) for card in usable])
        return len(costs) > 1 and costs[0] + costs[1] <= me.fatigue
