"""How the heuristic reorganises (rule 19)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.actions import DONE
from simcli.games.deus_impetus.board import displaced_by
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.plan import NEVER
from simcli.games.deus_impetus.styles import Style
from simcli.games.deus_impetus.terms import ATTACK, DEFENCE, GOING_ON, HAND_SIZE, PERMANENT, WOUND_WORTH
from simcli.games.deus_impetus.valuation import USUAL_HAND, Appraisal

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

PLENTY: Final = 3


class HandPlan:
    """Discards what it has no use for, to find what its next play needs, while the deck can bear it."""

    def __init__(self, own: Appraisal, style: Style, held: list[int]) -> None:
        self.style = style
        self.held = held
        self.answer_cost = own.answer_cost
        self.stopped = own.stopped
        self.cheap_attack = own.cheap_attack
        self.their_cheap_attack = own.rival().cheap_attack
        # By the draws already due: the gain of one more, with nothing in hand for the next play.
        self.attack_hunger = _hunger(style.attack_hunger, own.attack_density)
        self.defence_hunger = _hunger(style.defence_hunger, own.defence_density)
        self.best_score = 0

    def best_of(self, state: Duel, cards: list[Definition], may_stop: bool) -> int:
        """The best of these cards' discards and of stopping, whose score it leaves in `best_score`."""
        style, me = self.style, state.active
        numbers = me.numbers
        going_on = state.assault_end == GOING_ON
        pressing = False
        if me is state.attacker:
            foe = state.defender
            attacks_next = going_on
            fatigue = me.fatigue if going_on else me.full_fatigue
            if going_on:
                # An attack that the defender is too tired to stop will be refunded, and so will the next.
                strike = state.strikes[0]
                left = foe.fatigue - self.answer_cost[strike.card.id]
                pressing = left <= 0
                if left < 0 or self.stopped[strike.card.id] < style.expects_refund:
                    fatigue += strike.paid
        else:
            foe = state.attacker
            attacks_next = not going_on or foe.fatigue < self.their_cheap_attack
            fatigue = me.full_fatigue if attacks_next else me.fatigue

        attacks = defences = useful = 0
        for card in me.hand:
            card_type = card.type
            if card_type == ATTACK:
                attacks += 1
                if attacks_next and numbers[card.cost_cell] <= fatigue:
                    useful += 1
            elif card_type == DEFENCE:
                defences += 1
                if not attacks_next and numbers[card.cost_cell] <= fatigue:
                    useful += 1

        draws = numbers[HAND_SIZE] - len(me.hand)
        deck = len(me.deck) - draws
        hunger = 0
        fresh = -WOUND_WORTH  # a discard that draws nothing is a plain loss
        if deck > 0 and draws >= 0:
            due = draws if draws < USUAL_HAND else USUAL_HAND
            if attacks_next and fatigue >= self.cheap_attack:
                hunger = self.attack_hunger[due]
                if pressing:
                    hunger = hunger * style.onslaught // 100
                elif me is state.defender:
                    hunger = hunger * style.anticipation // 100
                hunger >>= 2 * useful
            elif not attacks_next and fatigue > 0:
                hunger = self.defence_hunger[due] >> useful
            # The race to the end of the deck: each discard is a card less to finish the duel with.
            life, their_life = me.kit.vitality - me.wounds, foe.kit.vitality - foe.wounds
            lacking = style.cards_a_life * (life if life < their_life else their_life) // 10 - deck
            fresh = style.fresh_card - style.scarcity * lacking if lacking > 0 else style.fresh_card
            fresh += style.deck_lead * (deck - len(foe.deck)) // 10

        # What discarding a card gains, before its own worth in hand.
        for_other = for_attack = for_defence = fresh + hunger
        if attacks > PLENTY:
            for_attack += style.glut * (attacks - PLENTY)
        if defences > PLENTY:
            for_defence += style.glut * (defences - PLENTY)
        if may_stop and for_other <= 0 and attacks <= PLENTY and defences <= PLENTY:
            self.best_score = 0
            return DONE
        best = DONE
        best_score = 0 if may_stop else NEVER
        held = self.held
        for card in cards:
            card_type = card.type
            if card_type == ATTACK:
                score = for_attack - held[card.id]
                if attacks_next and numbers[card.cost_cell] <= fatigue:
                    score -= hunger
            elif card_type == DEFENCE:
                score = for_defence - held[card.id]
                if not attacks_next and numbers[card.cost_cell] <= fatigue:
                    score -= hunger
            elif card_type == PERMANENT and card in me.in_play and displaced_by(me, card):
                score = for_other
            else:
                score = for_other - held[card.id]
            if score > best_score:
                best = card.discard_action
                best_score = score
        self.best_score = best_score
        return best


def _hunger(worth: int, density: int) -> list[int]:
    gains = [worth * density // 50]
    for _i in range(USUAL_HAND):
        gains.append(gains[-1] * (100 - density) // 100)
    return gains
