"""How the heuristic reorganises (rule 19): it digs for what its next play needs, while the deck lasts."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WIN, WOUND, Style
from simcli.games.deus_impetus.rules.board import displaced_by

PLENTY: Final = 3


@mypyc_attr(acyclic=True, free_list_len=1)
class NextPlay:
    """The type of card that it will want, the fatigue that it will have, and the worth of finding one."""

    def __init__(self, wanted: int, fatigue: int, hunger: int) -> None:
        self.wanted = wanted
        self.fatigue = fatigue
        self.hunger = hunger

    def can_use(self, me: Side, card: Definition, card_type: int) -> bool:
        return card_type == self.wanted and me.numbers[card.cost_cell] <= self.fatigue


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
        attacks = defences = useful = 0
        for card in me.hand:
            card_type = prices.profile.own.type[card.id]
            if card_type == terms.ATTACK:
                attacks += 1
            elif card_type == terms.DEFENCE:
                defences += 1
            if self.next_play.can_use(me, card, card_type):
                useful += 1
        self.attack_glut = prices.style.glut * max(0, attacks - PLENTY)
        self.defence_glut = prices.style.glut * max(0, defences - PLENTY)

        due = me.numbers[terms.HAND_SIZE] - len(me.hand)
        draws_one = 0 <= due < len(me.deck)
        self.hunger = _hunger(self.next_play, prices, due, useful) if draws_one else 0
        foe = state.defender if is_attacker else state.attacker
        self.fresh_card = _fresh_card(me, foe, due, prices.style) if draws_one else -WOUND

    def score(self, card: Definition) -> int:
        me, card_type = self.me, self.prices.profile.own.type[card.id]
        score = (
            self.fresh_card if self.next_play.can_use(me, card, card_type) else self.fresh_card + self.hunger
        )
        if card_type == terms.ATTACK:
            score += self.attack_glut
        elif card_type == terms.DEFENCE:
            score += self.defence_glut
        elif card_type == terms.PERMANENT and place_of(card, me.in_play) >= 0 and displaced_by(me, card):
            return score
        return score - self.prices.as_discard[card.id]

    def best(self, may_stop: bool) -> int:
        best: int = moves.DONE
        highest = 0 if may_stop else -WIN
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
    hunger = style.attack_hunger * style.onslaught // 100 if left <= 0 else style.attack_hunger
    return NextPlay(terms.ATTACK, me.fatigue + (strike.paid if is_refunded else 0), hunger)


def _defenders_next_play(state: Position, prices: Prices) -> NextPlay:
    me, style = state.defender, prices.style
    if state.assault_end == terms.GOING_ON and state.attacker.fatigue >= prices.rival.profile.cheap_attack:
        return NextPlay(terms.DEFENCE, me.fatigue, style.defence_hunger)
    return NextPlay(terms.ATTACK, me.full_fatigue, style.attack_hunger * style.anticipation // 100)


def _hunger(next_play: NextPlay, prices: Prices, due: int, useful: int) -> int:
    """The gain of one more draw, which counts only if those that are due and the cards in hand fail."""
    own, attacking = prices.profile.own, next_play.wanted == terms.ATTACK
    if next_play.fatigue < (prices.profile.cheap_attack if attacking else 1):
        return 0
    density = own.attack_share if attacking else own.defence_share
    hunger = next_play.hunger * density // 50
    for _i in range(due):
        hunger = hunger * (100 - density) // 100
    return hunger >> (2 * useful if attacking else useful)


def _fresh_card(me: Side, foe: Side, due: int, style: Style) -> int:
    """The race to the end of the deck: each discard is a card less to finish the duel with."""
    deck = len(me.deck) - due
    lacking = style.cards_a_life * min(me.life(), foe.life()) // 10 - deck
    return (style.deck_lead * (deck - len(foe.deck)) - style.scarcity * max(0, lacking)) // 10 - style.churn
