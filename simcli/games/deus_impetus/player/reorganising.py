"""How the heuristic reorganises (rule 19): it digs for what its next play needs, while the deck lasts."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WOUND, Style
from simcli.games.deus_impetus.rules.board import displaced_by

PLENTY: Final = 3


class NextPlay:
    """The type of card that it will want, the fatigue that it will have, and the worth of finding one."""

    def __init__(self, wanted: int, fatigue: int, hunger: int) -> None:
        self.wanted = wanted
        self.fatigue = fatigue
        self.hunger = hunger


def rate_discards(state: Position, prices: Prices, legal: list[int]) -> list[int]:
    me, style, types = state.active, prices.style, prices.profile.own.type
    next_play = (
        _attackers_next_play(state, prices) if me is state.attacker else _defenders_next_play(state, prices)
    )
    attacks = defences = useful = 0
    for card in me.hand:
        card_type = types[card.id]
        attacks += int(card_type == terms.ATTACK)
        defences += int(card_type == terms.DEFENCE)
        useful += int(card_type == next_play.wanted and me.numbers[card.cost_cell] <= next_play.fatigue)

    due = me.numbers[terms.HAND_SIZE] - len(me.hand)
    draws_one = 0 <= due < len(me.deck)
    hunger = _hunger(next_play, prices, due, useful) if draws_one else 0
    fresh = _fresh_card(me, state.side(me.seat, True), due, style) if draws_one else -WOUND

    scores: list[int] = []
    for move in legal:
        card = state.cards[moves.card_of(move)]
        card_type = types[card.id]
        score = fresh - prices.held[card.id]
        if card_type != next_play.wanted or me.numbers[card.cost_cell] > next_play.fatigue:
            score += hunger
        if card_type == terms.ATTACK or card_type == terms.DEFENCE:
            score += style.glut * max(0, (attacks if card_type == terms.ATTACK else defences) - PLENTY)
        elif card_type == terms.PERMANENT and place_of(card, me.in_play) >= 0 and displaced_by(me, card):
            score += prices.held[card.id]
        scores.append(0 if move == moves.DONE else score)
    return scores


def _attackers_next_play(state: Position, prices: Prices) -> NextPlay:
    me, style, profile = state.attacker, prices.style, prices.profile
    if state.assault_end != terms.GOING_ON:
        return NextPlay(terms.DEFENCE, me.full_fatigue, style.defence_hunger)
    # An attack that the defender is too tired to stop will be refunded, and so will the next.
    strike = state.strikes[0]
    left = state.defender.fatigue - profile.answer_cost[strike.card.id]
    is_refunded = left < 0 or 10 * (100 - profile.stopped[strike.card.id]) > style.doubt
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
    density = own.share(len(own.attacks if attacking else own.defences))
    hunger = next_play.hunger * density // 50
    for _i in range(due):
        hunger = hunger * (100 - density) // 100
    return hunger >> (2 * useful if attacking else useful)


def _fresh_card(me: Side, foe: Side, due: int, style: Style) -> int:
    """The race to the end of the deck: each discard is a card less to finish the duel with."""
    deck = len(me.deck) - due
    lacking = style.cards_a_life * min(me.life(), foe.life()) // 10 - deck
    return (style.deck_lead * (deck - len(foe.deck)) - style.scarcity * max(0, lacking)) // 10 - style.churn
