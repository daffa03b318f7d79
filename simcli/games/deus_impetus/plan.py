"""What the heuristic means to do in this play, and what everything else is worth beside that."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.actions import (
    CARD_BITS,
    CARD_SHIFT,
    DEFEND,
    DETAIL_SHIFT,
    DONE,
    MOVE,
    PLAY,
    SHED,
    STRIKE,
    VERB_BITS,
)
from simcli.games.deus_impetus.board import displaced_by
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.modifiers import ATTACKS_A_ROUND
from simcli.games.deus_impetus.sight import Sight
from simcli.games.deus_impetus.styles import Style
from simcli.games.deus_impetus.terms import (
    ANYWHERE,
    MOVEMENT_COST,
    ON_ATTACK,
    ON_HIT,
    ON_MISS,
    ON_MOVE,
    ON_PLAY,
    ON_WOUND,
    OWN_ATTACK,
    PASSIVE,
    PERMANENT,
    WIN_WORTH,
    WITH_PLAY,
)
from simcli.games.deus_impetus.valuation import Appraisal

# Rule 9: whatever is worth doing before the attack or the defences has to go first.
FIRST: Final = 100_000
NEVER: Final = -100 * WIN_WORTH


class Plan(Sight):
    """One seat's way of attacking or of defending. Each survey overwrites what the last one left."""

    __slots__ = (
        "held", "footwork", "approach", "scores", "later_scores", "stops_all", "main_worth", "main_cost",
        "surplus", "fatigue_price", "move_score", "reserved", "shedding_gain", "best_score",
    )  # fmt: skip

    def __init__(self, own: Appraisal, style: Style, held: list[int]) -> None:
        super().__init__(own, style)
        self.held = held
        # By position: the gain of leaving it just before the opponent attacks, and before attacking.
        theirs, mine = self.rival.reaching, own.reaching
        self.footwork = [0] * ANYWHERE
        self.approach = [0] * ANYWHERE
        for here in range(1, ANYWHERE):
            self.footwork[here] = style.footwork * (theirs[here] - theirs[here ^ ANYWHERE]) // 100
            self.approach[here] = style.approach * (mine[here ^ ANYWHERE] - mine[here]) // 100

        self.scores = [0] * len(held)  # of attacks or defences, by card id
        self.later_scores: dict[int, int] = {}  # of defences against a play's later attacks, by action
        self.stops_all = False  # whether its best defence leaves nothing to land
        self.main_worth = 0
        self.main_cost = 0
        self.surplus = 0  # fatigue that it does not expect to need in this assault
        self.fatigue_price = 0
        self.move_score = 0  # before the card that the movement spends
        self.reserved = -1  # the card that a movement is for, and so must not spend
        self.shedding_gain = 0
        self.best_score = 0

    def best_of(self, actions: list[int]) -> int:
        """The first action with the highest score, which it leaves in `best_score`."""
        best = DONE
        best_score = NEVER
        weighed = -1  # the condition that `shedding_gain` is for
        for action in actions:
            verb = action & VERB_BITS
            if verb == DONE:  # always the first
                best_score = 0
                continue
            if verb == MOVE:
                if self.move_score <= best_score:
                    break  # movements come last, and none scores more than this
                card_id = action >> CARD_SHIFT
                score = self.move_score - self.held[card_id] if card_id != self.reserved else -WIN_WORTH
            elif verb == STRIKE or verb == DEFEND:  # noqa: SIM109 (a tuple is slow when compiled)
                has_detail = action >> DETAIL_SHIFT
                score = self.later_scores[action] if has_detail else self.scores[action >> CARD_SHIFT]
            else:
                cards, detail = self.state.cards, action >> DETAIL_SHIFT
                if verb == SHED and detail != weighed:
                    weighed = detail
                    self.shedding_gain = self.relief(cards[detail])
                score = self._preparation_gain(verb, cards[action >> CARD_SHIFT & CARD_BITS], detail)
                if score > 0:
                    score += FIRST
            if score > best_score:
                best = action
                best_score = score
        self.best_score = best_score
        return best

    def _preparation_gain(self, verb: int, card: Definition, detail: int) -> int:
        if verb == PLAY:
            gain = self._permanent_gain(card) if card.type == PERMANENT else self._bonus_gain(card)
            gain -= self.held[card.id] * self.style.thrift // 100
            cost = self.me.numbers[card.cost_cell]
        elif verb == SHED:
            gain = self.shedding_gain - self.held[card.id] * self.style.fodder // 100
            if card is self.attack and self.attacking:
                gain -= self.main_worth
            cost = self.me.numbers[MOVEMENT_COST]
        else:
            power = card.powers[detail]
            gain = 0
            for effect in power.effects:
                gain += effect.gain(self)
            cost = power.cost
        return gain - self.price_of(cost) if cost > 0 and gain > 0 else gain

    def price_of(self, cost: int) -> int:
        price = self.fatigue_price * (cost - self.surplus) if cost > self.surplus else 0
        return price + self.main_worth if cost > 0 and cost > self.me.fatigue - self.main_cost else price

    def _permanent_gain(self, card: Definition) -> int:
        lasting = self.own.in_play[card.id]
        for old in displaced_by(self.me, card):
            lasting -= self.own.in_play[old.id]
        gain = lasting * self.rounds_left() * self.style.investment // 100
        return gain + self.gain_on(card, ON_PLAY) if card.triggers & ON_PLAY else gain

    def _bonus_gain(self, bonus: Definition) -> int:
        gain = self.gain_on(bonus, ON_PLAY | PASSIVE) * self.style.eagerness // 100
        if not bonus.triggers & ~ON_PLAY or self.idle or self.attacking != (bonus.triggers & OWN_ATTACK != 0):
            return gain
        # What its other triggers yield while it is in play.
        attack, attacker = self.attack, self.state.attacker
        if bonus.stays != WITH_PLAY:
            return gain + self.own.in_play[bonus.id] * (attacker.fatigue + 1) // (attacker.full_fatigue + 1)
        if not self.attacking or attack is None:
            return gain + self.own.in_play[bonus.id] // ATTACKS_A_ROUND
        chance = self.landing_chance(attack)
        gain += self.gain_on(bonus, ON_HIT | ON_WOUND) * chance // 100
        return (
            gain
            + self.own.worth_on(bonus, ON_ATTACK)
            + self.own.worth_on(bonus, ON_MISS) * (100 - chance) // 100
        )

    def gain_from_play(self, trigger: int) -> int:
        """What its cards in play would yield on this trigger."""
        gain = 0
        for card in self.me.in_play:
            if card.triggers & trigger:
                gain += self.gain_on(card, trigger)
        return gain

    def settle_movement(self, score: int) -> None:
        self.move_score = score + self.gain_from_play(ON_MOVE) if self.me.triggers & ON_MOVE else score
