"""What the heuristic means to do in this play, and what everything else is worth beside that."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Power
from simcli.games.deus_impetus.model.position import Position, place_of
from simcli.games.deus_impetus.player.appraiser import Appraiser
from simcli.games.deus_impetus.player.foresight import Blow
from simcli.games.deus_impetus.player.prices import Prices, Worth
from simcli.games.deus_impetus.player.style import FIRST, WIN
from simcli.games.deus_impetus.rules.legal import is_preparing, may_move, may_play, may_shed, may_use, user_of
from simcli.kernel.core.scripts import NOTHING


class Plan(Appraiser):
    """A subclass's `survey` finds the main move of the play, an attack or a defence, and fills this in."""

    def __init__(self, prices: Prices, seat: i64, attacking: bool) -> None:
        super().__init__(prices, seat, attacking)
        self.main_move: i64 = moves.DONE
        self.main_score: i64 = 0
        self.main_worth: i64 = 0  # more than that, if a better one waits for a movement
        self.main_cost: i64 = 0
        self.surplus: i64 = 0  # fatigue that it does not expect to need in this assault
        self.fatigue_price: i64 = 0
        self.move_score: i64 = 0  # before the card that the movement spends
        self.reserved: Definition | None = None  # the card that the plan needs, and so must not spend
        self.best_move: i64 = moves.DONE
        self.highest: i64 = 0

    def look(self, state: Position) -> None:
        super().look(state)
        self.main_move = moves.DONE
        self.main_score = self.main_worth = self.main_cost = self.surplus = self.move_score = 0
        self.reserved = None

    def survey(self, state: Position, scores: dict[int, int] | None) -> None:
        """`scores` is given the score of every attack or defence, by move."""
        raise NotImplementedError

    def exchange_with(self, bonus: Definition, blow: Blow) -> i64:
        """What a bonus's triggers would yield as the blow is played out."""
        raise NotImplementedError

    def best(self) -> i64:
        """The first legal move with the highest score, without scoring those that cannot have it."""
        state, me = self.state, self.me
        if not is_preparing(state):
            return self.main_move
        self.best_move, self.highest = self.main_move, self.main_score
        previous: Definition | None = None
        for card in me.hand:
            if card.type > terms.DEFENCE and card is not previous and may_play(state, me, card):
                self._offer(moves.pack(moves.PLAY, card.id), self._playing(card))
            previous = card
        for source in me.ready:
            for power in state.cards[moves.card_of(source)].powers:
                if may_use(state, me, power, source):
                    self._offer(power.move, self._using(power, source))
        for condition in me.conditions:
            if may_shed(me, condition):
                relief = self.relief(me, condition)
                for card in me.hand:
                    self._offer(moves.pack(moves.SHED, card.id, condition.id), self._shedding(relief, card))
        if self.move_score > self.highest and may_move(state, me):
            for card in me.hand:
                self._offer(moves.pack(moves.MOVE, card.id), self._moving(card))
        return self.best_move

    def _offer(self, move: i64, score: i64) -> None:
        if score > self.highest:
            self.best_move, self.highest = move, score

    def score(self, move: i64) -> i64:
        """Of any move but an attack or a defence."""
        if move == moves.DONE:
            return 0
        verb, card = moves.verb_of(move), self.state.cards[moves.card_of(move)]
        if verb == moves.USE:
            power = card.powers[moves.detail_of(move)]
            return self._using(power, user_of(self.state, self.me, power))
        if verb == moves.SHED:
            return self._shedding(self.relief(self.me, self.state.cards[moves.detail_of(move)]), card)
        return self._moving(card) if verb == moves.MOVE else self._playing(card)

    def _moving(self, card: Definition) -> i64:
        if card is self.reserved:
            return -WIN
        return self.move_score - self.prices.of(card).as_movement

    def _playing(self, card: Definition) -> i64:
        self.spent = 0
        gain = self._permanent(card) if card.type == terms.PERMANENT else self._bonus(card)
        worth = self.prices.of(card)
        gain += self.leaning(worth) - worth.held * self.style.thrift // 1000
        return self._preparation(gain, self.me.cost_of(card))

    def _shedding(self, relief: i64, card: Definition) -> i64:
        gain = relief - self.prices.of(card).held * self.style.fodder // 1000 - self.need_for(card)
        return self._preparation(gain, self.me.shed_cost())

    def _using(self, power: Power, source: i64) -> i64:
        self.spent = 0
        self.me.fatigue -= power.cost
        gain: i64 = self.ability(self.state, self.me.frame(power.script, source).skip_gate())
        self.me.fatigue += power.cost
        return self._preparation(gain, power.cost)

    def _preparation(self, gain: i64, cost: i64) -> i64:
        if cost > 0 and gain > 0:
            gain -= self.price_of(cost)
        return gain + FIRST if gain > 0 else gain

    def leaning(self, worth: Worth) -> i64:
        """What practice has taught it about playing a card now."""
        if worth.patience:
            for other in self.me.in_play:
                if other.id in worth.partners:
                    return worth.leaning
        return worth.leaning - worth.patience

    def need_for(self, card: Definition) -> i64:
        if card is self.reserved:
            return self.main_worth
        return 0

    def price_of(self, cost: i64) -> i64:
        price = self.fatigue_price * max(0, cost - self.surplus)
        return price + self.main_worth if cost > 0 and cost > self.me.fatigue - self.main_cost else price

    def _permanent(self, card: Definition) -> i64:
        gain = self.arrival(self.me, card) * self.style.investment // 100
        if self.style.curiosity and place_of(card, self.me.in_play) < 0:
            gain += 4 * self.style.curiosity
        return gain + self.text_once_played(card, terms.ON_PLAY | terms.ON_ENTER, 0, NOTHING)

    def _bonus(self, card: Definition) -> i64:
        gain = self.text_once_played(card, terms.ON_PLAY | terms.PASSIVE, 0, NOTHING)
        gain = gain * self.style.eagerness // 100
        blow = self.blow
        if card.triggers & terms.UNFORESEEN:
            gain += self.prices.per_play(card, terms.UNFORESEEN)
        # Only trying shows what those yield, and a pilot must try every bonus alike.
        if self.state.meter is not None and self.state.meter.games % 4 == 0:
            gain += self.style.curiosity
        if blow is None or not card.triggers & ~(terms.ON_PLAY | terms.PASSIVE):
            return gain
        once = self.exchange_with(card, blow)
        later: i64 = 0 if card.stays == terms.WITH_PLAY else self.assault_left() * self.style.assault_share
        return gain + once + once * later // (100 * max(1, self.style.play_share))

    def with_movement(self, score: i64) -> i64:
        self.spent = 0
        return (
            score + self.text_in_play(self.me, terms.ON_MOVE) + self.text_in_play(self.foe, terms.ENEMY_MOVES)
        )

    def approach(self) -> i64:
        """The gain of a movement before its own attacks."""
        return -self.style.approach * self.prices.profile.gain_in_reach(self.state.distance) // 100

    def evasion(self, weight: i64) -> i64:
        """The gain of a movement before the opponent's."""
        return weight * self.prices.rival.profile.gain_in_reach(self.state.distance) // 100
