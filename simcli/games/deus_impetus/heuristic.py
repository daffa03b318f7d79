"""The game's own player. A score is a gain in hundredths of a wound, and doing nothing more scores 0."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus import attacking, defending
from simcli.games.deus_impetus.actions import CARD_SHIFT, DONE, GO_FIRST
from simcli.games.deus_impetus.plan import Plan
from simcli.games.deus_impetus.reorganising import HandPlan
from simcli.games.deus_impetus.sight import Sight
from simcli.games.deus_impetus.state import Duel
from simcli.games.deus_impetus.styles import Style
from simcli.games.deus_impetus.terms import ATTACK, CHOOSING_STARTER, DEFENCE, REORGANISING
from simcli.games.deus_impetus.valuation import Appraisal
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

# The first assault is a free chance to wound.
FIRST_ASSAULT_WORTH: Final = 200


class Heuristic(Player):
    def __init__(self, appraisals: list[Appraisal], style: Style) -> None:
        self.attacking: list[Plan] = []
        self.defending: list[Plan] = []
        self.reorganising: list[HandPlan] = []
        self.picking: list[Sight] = []
        for own in appraisals:
            held = _holding_worths(own, style)
            self.attacking.append(Plan(own, style, held))
            self.defending.append(Plan(own, style, held))
            self.reorganising.append(HandPlan(own, style, held))
            self.picking.append(Sight(own, style))

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """As the kernel's, but the plans go through the actions themselves, which is much faster."""
        assert isinstance(state, Duel)
        phase, me = state.phase, state.active
        if state.choice is not None or phase == CHOOSING_STARTER:
            return super().choose(state, actions, rng)
        if phase == REORGANISING:
            return self.reorganising[me.seat].best_of(state, me.hand, actions[0] == DONE)
        if me is state.attacker:
            plan = self.attacking[me.seat]
            attacking.survey(plan, state)
        else:
            plan = self.defending[me.seat]
            defending.survey(plan, state)
        return plan.best_of(actions)

    def survey(self, state: State) -> None:
        assert isinstance(state, Duel)
        if state.choice is not None:
            self.picking[state.seat].look(state)
        elif state.phase != REORGANISING and state.phase != CHOOSING_STARTER:
            survey = attacking.survey if state.active is state.attacker else defending.survey
            survey(self._plan(state), state)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Duel)
        choice = state.choice
        if choice is not None:
            effect = choice.rule.effects[choice.step]
            return effect.gain_on(self.picking[state.seat], state.cards[action >> CARD_SHIFT])
        if state.phase == CHOOSING_STARTER:
            return FIRST_ASSAULT_WORTH if action == GO_FIRST else 0
        if state.phase == REORGANISING:
            hand = self.reorganising[state.seat]
            hand.best_of(state, [] if action == DONE else [state.cards[action >> CARD_SHIFT]], action == DONE)
            return hand.best_score
        plan = self._plan(state)
        plan.best_of([action])
        return plan.best_score

    def _plan(self, state: Duel) -> Plan:
        return self.attacking[state.seat] if state.active is state.attacker else self.defending[state.seat]


def _holding_worths(own: Appraisal, style: Style) -> list[int]:
    """What each card is worth in hand to a player of this style."""
    shares = {ATTACK: style.holds_attacks, DEFENCE: style.holds_defences}
    worths = own.in_hand.copy()
    for card in own.deck:
        worths[card.id] = own.in_hand[card.id] * shares.get(card.type, style.holds_others) // 100
    return worths
