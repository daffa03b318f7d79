"""The game's own player. A score is a gain in hundredths of a wound, and doing nothing more scores 0."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.actions import (
    CARD_BITS,
    CARD_SHIFT,
    DEFEND,
    DETAIL_SHIFT,
    DISCARD,
    DONE,
    GO_FIRST,
    MOVE,
    PICK,
    PLAY,
    SHED,
    STRIKE,
    USE,
    VERB_BITS,
)  # fmt: skip
from simcli.games.deus_impetus.plans import AttackPlan, DefencePlan, HandPlan, Plan, holding_worths
from simcli.games.deus_impetus.state import Duel
from simcli.games.deus_impetus.styles import Style
from simcli.games.deus_impetus.terms import REORGANISING
from simcli.games.deus_impetus.valuation import Appraisal
from simcli.kernel.players import Player
from simcli.kernel.state import State

# The first assault is a free chance to wound.
FIRST_ASSAULT_WORTH: Final = 200


class Heuristic(Player):
    def __init__(self, appraisals: list[Appraisal], style: Style) -> None:
        self.appraisals = appraisals
        self.style = style
        self.held = [holding_worths(own, style) for own in appraisals]
        self.plan: Plan | None = None

    def survey(self, state: State) -> None:
        assert isinstance(state, Duel)
        seat = state.seat
        if state.phase == REORGANISING:
            self.plan = HandPlan(state, self.appraisals[seat], self.style, self.held[seat])
        elif seat == state.attacker.seat:
            self.plan = AttackPlan(state, self.appraisals[seat], self.style, self.held[seat])
        else:
            self.plan = DefencePlan(state, self.appraisals[seat], self.style, self.held[seat])

    def score(self, state: State, action: int) -> int:
        if action == DONE:
            return 0
        plan = self.plan
        assert plan is not None
        verb = action & VERB_BITS
        card_id = action >> CARD_SHIFT & CARD_BITS
        if verb == MOVE:
            return plan.move_score - plan.held[card_id]
        card = plan.state.cards[card_id]
        if verb == DISCARD or verb == STRIKE or verb == DEFEND:  # noqa: SIM109 (a tuple is slow when compiled)
            return plan.main_score(card, action >> DETAIL_SHIFT)
        if verb == PLAY:
            return plan.card_score(card)
        if verb == USE:
            return plan.power_score(card.powers[action >> DETAIL_SHIFT])
        if verb == SHED:
            return plan.shed_score(plan.state.cards[action >> DETAIL_SHIFT], card)
        if verb == PICK:
            choice = plan.state.choice
            assert choice is not None
            return choice.rule.effects[choice.step].gain_on(plan, card)
        return FIRST_ASSAULT_WORTH if verb == GO_FIRST else 0
