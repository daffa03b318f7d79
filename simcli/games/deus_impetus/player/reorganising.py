"""How the heuristic reorganises (rule 19): it digs for what its next play needs, while the deck lasts."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WOUND, Style
from simcli.games.deus_impetus.rules.board import displaced_by

PLENTY: Final = 3


@mypyc_attr(acyclic=True, free_list_len=1)
class NextPlay:
    """The type of card that it will want, the fatigue that it will have, and the worth of finding one."""

    def __init__(self, wanted: i64, fatigue: i64, hunger: i64) -> None:
        self.wanted = wanted
        self.fatigue = fatigue
        self.hunger = hunger

    def can_use(self, me: Side, card: Definition, card_type: i64) -> bool:
        return card_type == self.wanted and me.number(card.cost_cell) <= self.fatigue


@mypyc_attr(acyclic=True, free_list_len=1)
class HandPlan:
    """What a discard gains, apart from the card that it loses."""

    def __init__(self, state: Position, prices: Prices) -> None:
        self.me = me = state.active
        self.prices = prices
        is_attacker = me is state.attacker
        self.next_play = (
            _attackers_next_play(state, prices) if is_attacker else _defenders_next_play(state, prices)
        )
        attacks: i64 = 0
        defences: i64 = 0
        useful: i64 = 0
        for card in me.hand:
            card_type = prices.of(card).type
            if card_type == terms.ATTACK:
                attacks += 1
            elif card_type == terms.DEFENCE:
                defences += 1
            if self.next_play.can_use(me, card, card_type):
                useful += 1
        self.attack_glut = prices.style.glut * max(0, attacks - PLENTY)
        self.defence_glut = prices.style.glut * max(0, defences - PLENTY)

        due = me.number(terms.HAND_SIZE) - len(me.hand)
        self.hunger: i64 = 0
        self.fresh_card: i64 = -WOUND
        if 0 <= due < len(me.deck):  # a discard draws one more
            self.hunger = _hunger(self.next_play, prices, due, useful)
            self.fresh_card = _fresh_card(me, state.side(me.seat, True), due, prices.style)

    def score(self, card: Definition) -> i64:
        me, worth = self.me, self.prices.of(card)
        card_type = worth.type
        score = (
            self.fresh_card if self.next_play.can_use(me, card, card_type) else self.fresh_card + self.hunger
        )
        if card_type == terms.ATTACK:
            score += self.attack_glut
        elif card_type == terms.DEFENCE:
            score += self.defence_glut
        elif card_type == terms.PERMANENT and place_of(card, me.in_play) >= 0 and displaced_by(me, card):
            return score
        return score - worth.as_discard

    def best(self, may_stop: bool) -> i64:
        best: i64 = moves.DONE
        highest: i64 = 0 if may_stop else -terms.BARRED
        if self.fresh_card + self.hunger + max(self.attack_glut, self.defence_glut) > highest:
            for card in self.me.hand:
                score = self.score(card)
                if score > highest:
                    best, highest = moves.pack(moves.DISCARD, card.id), score
        return best


def _attackers_next_play(state: Position, prices: Prices) -> NextPlay:
    me, style, profile = state.attacker, prices.style, prices.profile
    if state.assault_end != terms.GOING_ON:
        return NextPlay(terms.DEFENCE, me.full_fatigue, style.defence_hunger)
    # An attack that the defender is too tired to stop will be refunded, and so will the next.
    strike = state.strikes[0]
    odds = profile.odds_of(strike.card, strike.form)
    left = state.defender.fatigue - odds.answer_cost
    is_refunded = left < 0 or 10 * (100 - odds.stopped) > style.doubt
    fatigue = me.fatigue + strike.paid if is_refunded else me.fatigue
    if fatigue < profile.cheap_attack:
        return NextPlay(terms.DEFENCE, me.full_fatigue, style.defence_hunger * style.wariness // 100)
    hunger = style.attack_hunger * style.onslaught // 100 if left <= 0 else style.attack_hunger
    return NextPlay(terms.ATTACK, fatigue, hunger)


def _defenders_next_play(state: Position, prices: Prices) -> NextPlay:
    me, style = state.defender, prices.style
    goes_on = (
        state.assault_end == terms.GOING_ON and state.attacker.fatigue >= prices.rival.profile.cheap_attack
    )
    if goes_on and me.fatigue > 0:
        return NextPlay(terms.DEFENCE, me.fatigue, style.defence_hunger)
    return NextPlay(terms.ATTACK, me.full_fatigue, style.attack_hunger * style.anticipation // 100)


def _hunger(next_play: NextPlay, prices: Prices, due: i64, useful: i64) -> i64:
    """The gain of one more draw, which counts only if those that are due and the cards in hand fail."""
    own, attacking = prices.profile.own, next_play.wanted == terms.ATTACK
    is_too_tired = next_play.fatigue < prices.profile.cheap_attack if attacking else next_play.fatigue < 1
    if is_too_tired:
        return 0
    density = own.attack_share if attacking else own.defence_share
    hunger = next_play.hunger * density // 50
    while due > 0:
        hunger = hunger * (100 - density) // 100
        due -= 1
    kept = min(100, prices.style.spare_attack if attacking else prices.style.spare_defence)
    while useful > 0:
        hunger = hunger * kept // 100
        useful -= 1
    return hunger


def _fresh_card(me: Side, foe: Side, due: i64, style: Style) -> i64:
    """The race to the end of the deck: each discard is a card less to finish the duel with."""
    deck: i64 = len(me.deck) - due
    lacking = style.cards_a_life * min(me.life(), foe.life()) // 10 - deck
    return (style.deck_lead * (deck - len(foe.deck)) - style.scarcity * max(0, lacking)) // 10 - style.churn
