"""What the heuristic means to do in this play, and what everything else is worth beside that."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Power
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.player.appraiser import Appraiser, Blow
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WIN
from simcli.games.deus_impetus.rules.board import displaced_by
from simcli.kernel.core.scripts import NOTHING

# Rule 9: whatever is worth doing before the attack or the defences has to go first.
FIRST: Final = WIN // 10


class Plan(Appraiser):
    """A subclass's `survey` finds the main move of the play, an attack or a defence, and fills this in."""

    def __init__(self, state: Position, prices: Prices, seat: int) -> None:
        super().__init__(state, prices, seat)
        self.main_scores: dict[int, int] = {}  # by move
        self.main_worth = 0
        self.main_cost = 0
        self.surplus = 0  # fatigue that it does not expect to need in this assault
        self.fatigue_price = 0
        self.move_score = 0  # before the card that the movement spends
        self.reserved: Definition | None = None  # the card that the plan needs, and so must not spend

    def survey(self) -> None:
        raise NotImplementedError

    def exchange_with(self, bonus: Definition, blow: Blow) -> int:
        """What a bonus's triggers would yield as the blow is played out."""
        raise NotImplementedError

    def rate(self, legal: list[int]) -> list[int]:
        cards, held = self.state.cards, self.prices.held
        scores: list[int] = []
        for move in legal:
            verb, card = moves.verb_of(move), cards[moves.card_of(move)]
            if verb == moves.MOVE:
                is_idle = self.move_score <= 0 or card is self.reserved
                scores.append(-1 if is_idle else self.move_score - held[card.id])
            elif verb == moves.DONE:
                scores.append(0)
            elif verb == moves.STRIKE or verb == moves.DEFEND:
                scores.append(self.main_scores[move])
            else:
                gain = self._preparation(verb, card, moves.detail_of(move))
                scores.append(gain + FIRST if gain > 0 else gain)
        return scores

    def _preparation(self, verb: int, card: Definition, detail: int) -> int:
        held, style = self.prices.held[card.id], self.style
        self.spent = 0
        if verb == moves.PLAY:
            gain = self._permanent(card) if card.type == terms.PERMANENT else self._bonus(card)
            gain += self.leaning(card) - held * style.thrift // 1000
            cost = self.me.cost_of(card)
        elif verb == moves.SHED:
            gain = self.relief(self.me, self.state.cards[detail]) - held * style.fodder // 1000
            if card is self.reserved:
                gain -= self.main_worth
            cost = self.me.numbers[terms.MOVEMENT_COST]
        else:
            gain, cost = self._power(card.powers[detail]), card.powers[detail].cost
        return gain - self.price_of(cost) if cost > 0 and gain > 0 else gain

    def leaning(self, card: Definition) -> int:
        """What practice has taught it about playing this card now."""
        leanings = self.prices.leanings
        price, patience = leanings.price[card.id], leanings.patience[card.id]
        if patience:
            for other in self.me.in_play:
                if other.id in leanings.partners[card.id]:
                    return price
        return price - patience

    def price_of(self, cost: int) -> int:
        price = self.fatigue_price * (cost - self.surplus) if cost > self.surplus else 0
        return price + self.main_worth if cost > 0 and cost > self.me.fatigue - self.main_cost else price

    def _power(self, power: Power) -> int:
        self.me.fatigue -= power.cost
        gain = self.ability(self.state, self.me.frame(power.script).skip_gate())
        self.me.fatigue += power.cost
        return gain

    def _permanent(self, card: Definition) -> int:
        rounds = self.rounds_left()
        lasting = self.prices.over(rounds, card.id)
        for old in displaced_by(self.me, card):
            lasting += self.relief(self.me, old)
        curiosity = 0 if card in self.me.in_play else 4 * self.style.curiosity
        gain = lasting * self.style.investment // 100 + curiosity
        return gain + self.text_once_played(card, terms.ON_PLAY, 0, NOTHING)

    def _bonus(self, card: Definition) -> int:
        gain = self.text_once_played(card, terms.ON_PLAY | terms.PASSIVE, 0, NOTHING)
        gain = gain * self.style.eagerness // 100
        blow = self.blow
        if blow is None or not card.triggers & ~(terms.ON_PLAY | terms.PASSIVE):
            return gain
        once = self.exchange_with(card, blow)
        later = 0 if card.stays == terms.WITH_PLAY else self.assault_left() * self.style.assault_share
        return gain + once + once * later // (100 * max(1, self.style.play_share))

    def with_movement(self, score: int) -> int:
        self.spent = 0
        return score + self.text_in_play(self.me, terms.ON_MOVE)

    def approach(self) -> int:
        """The gain of a movement before its own attacks."""
        return -self.style.approach * self.prices.profile.gain_in_reach(self.state.distance) // 100

    def evasion(self, weight: int) -> int:
        """The gain of a movement before the opponent's."""
        return weight * self.prices.rival.profile.gain_in_reach(self.state.distance) // 100
