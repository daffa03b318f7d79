"""What the heuristic means to do in this play, and what everything else is worth beside that."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Power
from simcli.games.deus_impetus.model.position import Position, place_of
from simcli.games.deus_impetus.player.appraiser import Appraiser
from simcli.games.deus_impetus.player.foresight import Blow
from simcli.games.deus_impetus.player.prices import Prices
from simcli.games.deus_impetus.player.style import WIN
from simcli.games.deus_impetus.rules.legal import user_of
from simcli.kernel.core.scripts import NOTHING

# Rule 9: whatever is worth doing before the attack or the defences has to go first.
FIRST: Final = WIN // 10
# The triggers of a bonus that the coming exchange does not settle.
UNFORESEEN: Final = (
    terms.ON_MOVE
    | terms.ON_DEATH
    | terms.WHEN_HEALED
    | terms.CARD_PLAYED
    | terms.CARD_ENTERS
    | terms.CARD_DIES
    | terms.CARD_USED
    | terms.CARD_DISCARDED
    | terms.WHEN_DEFEATED
    | terms.ON_SHED
    | terms.ENEMY_MOVES
    | terms.ENEMY_DAMAGED
    | terms.ENEMY_HEALED
)


class Plan(Appraiser):
    """A subclass's `survey` finds the main move of the play, an attack or a defence, and fills this in."""

    def __init__(self, prices: Prices, seat: int, attacking: bool) -> None:
        super().__init__(prices, seat, attacking)
        self.main_move: int = moves.DONE
        self.main_score = 0
        self.main_worth = 0  # more than that, if a better one waits for a movement
        self.main_cost = 0
        self.surplus = 0  # fatigue that it does not expect to need in this assault
        self.fatigue_price = 0
        self.move_score = 0  # before the card that the movement spends
        self.reserved: Definition | None = None  # the card that the plan needs, and so must not spend

    def look(self, state: Position) -> None:
        super().look(state)
        self.main_move = moves.DONE
        self.main_score = self.main_worth = self.main_cost = self.surplus = self.move_score = 0
        self.reserved = None

    def survey(self, state: Position, scores: dict[int, int] | None) -> None:
        """`scores` is given the score of every attack or defence, by move."""
        raise NotImplementedError

    def exchange_with(self, bonus: Definition, blow: Blow) -> int:
        """What a bonus's triggers would yield as the blow is played out."""
        raise NotImplementedError

    def best_of(self, legal: list[int]) -> int:
        """The first move with the highest score, without scoring those that cannot have it."""
        best: int = moves.DONE
        highest = 0
        for move in legal:
            verb = moves.verb_of(move)
            if verb == moves.MOVE and self.move_score <= highest:
                break  # movements come last
            if verb == moves.STRIKE or verb == moves.DEFEND:
                score = self.main_score if move == self.main_move else 0
            else:
                score = self.score(move)
            if score > highest:
                best, highest = move, score
        return best

    def score(self, move: int) -> int:
        """Of any move but an attack or a defence."""
        if move == moves.DONE:
            return 0
        verb, card = moves.verb_of(move), self.state.cards[moves.card_of(move)]
        if verb == moves.MOVE:
            return -WIN if card is self.reserved else self.move_score - self.prices.as_movement[card.id]
        gain = self._preparation(verb, card, moves.detail_of(move))
        return gain + FIRST if gain > 0 else gain

    def _preparation(self, verb: int, card: Definition, detail: int) -> int:
        held, style = self.prices.held[card.id], self.style
        self.spent = 0
        if verb == moves.PLAY:
            gain = self._permanent(card) if card.type == terms.PERMANENT else self._bonus(card)
            gain += self.leaning(card) - held * style.thrift // 1000
            cost = self.me.cost_of(card)
        elif verb == moves.SHED:
            gain = self.relief(self.me, self.state.cards[detail]) - held * style.fodder // 1000
            gain -= self.need_for(card)
            cost = self.me.shed_cost()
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

    def need_for(self, card: Definition) -> int:
        return self.main_worth if card is self.reserved else 0

    def price_of(self, cost: int) -> int:
        price = self.fatigue_price * (cost - self.surplus) if cost > self.surplus else 0
        return price + self.main_worth if cost > 0 and cost > self.me.fatigue - self.main_cost else price

    def _power(self, power: Power) -> int:
        frame = self.me.frame(power.script, user_of(self.state, self.me, power))
        self.me.fatigue -= power.cost
        gain = self.ability(self.state, frame.skip_gate())
        self.me.fatigue += power.cost
        return gain

    def _permanent(self, card: Definition) -> int:
        curiosity = 0 if place_of(card, self.me.in_play) >= 0 else 4 * self.style.curiosity
        gain = self.arrival(self.me, card) * self.style.investment // 100 + curiosity
        return gain + self.text_once_played(card, terms.ON_PLAY | terms.ON_ENTER, 0, NOTHING)

    def _bonus(self, card: Definition) -> int:
        gain = self.text_once_played(card, terms.ON_PLAY | terms.PASSIVE, 0, NOTHING)
        gain = gain * self.style.eagerness // 100
        blow = self.blow
        if card.triggers & UNFORESEEN:
            gain += self.prices.per_play(card.id, UNFORESEEN)
        # Only trying shows what those yield, and a pilot must try every bonus alike.
        if self.state.meter is not None and self.state.meter.games % 4 == 0:
            gain += self.style.curiosity
        if blow is None or not card.triggers & ~(terms.ON_PLAY | terms.PASSIVE):
            return gain
        once = self.exchange_with(card, blow)
        later = 0 if card.stays == terms.WITH_PLAY else self.assault_left() * self.style.assault_share
        return gain + once + once * later // (100 * max(1, self.style.play_share))

    def with_movement(self, score: int) -> int:
        self.spent = 0
        return (
            score + self.text_in_play(self.me, terms.ON_MOVE) + self.text_in_play(self.foe, terms.ENEMY_MOVES)
        )

    def approach(self) -> int:
        """The gain of a movement before its own attacks."""
        return -self.style.approach * self.prices.profile.gain_in_reach(self.state.distance) // 100

    def evasion(self, weight: int) -> int:
        """The gain of a movement before the opponent's."""
        return weight * self.prices.rival.profile.gain_in_reach(self.state.distance) // 100
