"""The heuristic player: each move scores what it changes, and passing scores 0."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.duel.model import moves, terms
from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.moves import FACE, PASS, detail_of, kind_of, subject_of
from simcli.games.duel.model.position import Piece, Position
from simcli.games.duel.player.appraiser import WIN, Appraiser
from simcli.games.duel.player.prices import ONCE_PLAYED, Prices
from simcli.games.duel.rules.combat import may_attack, may_block, stands_in_the_way
from simcli.games.duel.rules.legal import spell_frame
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64

# A resource comes first, then plays and abilities that gain anything, and then attacks.
PLAYS_FIRST: Final = 1 << 30
# Only so much mana is counted in fitting a hand to it.
WIDEST_PURSE: Final = 60


class Heuristic(Player):
    def __init__(self, prices: Prices) -> None:
        self.prices = prices
        self.style = prices.style
        # For the decision at hand.
        self.judge: Appraiser | None = None

    def survey(self, state: State) -> None:
        assert isinstance(state, Position)
        self.judge = Appraiser(state, self.prices)

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """The best score, found without weighing attacks that cannot win once a card is worth playing."""
        assert isinstance(state, Position)
        judge = Appraiser(state, self.prices)
        can_win = judge.might >= judge.foe.player.left() or judge.own.triggers & terms.ON_ATTACK != 0
        best: i64 = 0
        highest: i64 = 0
        for index in range(len(actions)):
            move: i64 = actions[index]
            if (
                highest > PLAYS_FIRST // 2
                and kind_of(move) == moves.STRIKE
                and not can_win
                and state.asking is None
            ):
                break
            score = self._score(judge, state, move)
            if index == 0 or score > highest:
                best, highest = move, score
        return best

    def score(self, state: State, action: int) -> int:
        judge = self.judge
        assert judge is not None
        return self._score(judge, judge.state, action)

    def _score(self, judge: Appraiser, state: Position, move: i64) -> i64:
        if state.asking is not None and state.current is not None:
            return judge.option(state, state.current, state.asking, move)
        kind, subject, side = kind_of(move), subject_of(move), judge.own
        if state.phase == terms.BLOCKING and kind != moves.KEEP:
            attacker = state.piece(state.attackers[len(state.met)])
            return self._block(judge, attacker, side.player if move == PASS else side.minions[subject])
        if kind == PASS:
            return 0
        if kind == moves.STRIKE:
            return self._attack(judge, side.minions[subject], detail_of(move))
        if kind == moves.USE:
            power = state.piece(subject).card.activated[detail_of(move)]
            gain: i64 = judge.ability(state, Frame(power, side.seat, subject, NOTHING, NOTHING))
            # After the cards, which have the first call on the mana.
            return gain + PLAYS_FIRST // 2 if gain > 0 else gain
        card = state.cards[(side.aside if kind == moves.KEEP else side.hand)[subject]]
        if kind == moves.PLAY:
            gain = self._play(judge, card, subject, detail_of(move))
            return gain + PLAYS_FIRST + self._mana_left_over(judge, subject) if gain > 0 else gain
        if kind == moves.EXCHANGE:
            wait = card.cost - state.rules.start_mana
            return (
                100 * wait
                - self.style.opening * state.rules.mana_growth
                - self.prices.leanings.price[card.id] // 2
            )
        if kind == moves.KEEP:
            return self._in_hand(judge, card)
        is_needed = (
            side.growth < state.rules.max_mana
            and side.growth < self._dearest(judge, subject) + len(side.hand) - 1
        )
        return 4 * PLAYS_FIRST - self._in_hand(judge, card) if is_needed else -1

    def _dearest(self, judge: Appraiser, but: i64) -> i64:
        costs = [judge.state.cards[card].cost for index, card in enumerate(judge.own.hand) if index != but]
        return max([0] + [cost for cost in costs if cost <= judge.state.rules.max_mana])

    def _in_hand(self, judge: Appraiser, card: Definition) -> i64:
        """By its cost, which is best when it is about what next turn can pay."""
        price: i64 = self.prices.leanings.price[card.id]
        return price - abs(card.cost - judge.own.growth - 1) * self.style.mana

    def _mana_left_over(self, judge: Appraiser, played: i64) -> i64:
        """The worth of the mana that the other cards in hand could still spend."""
        side, cards = judge.own, judge.state.cards
        left = side.mana - side.cost_of(cards[side.hand[played]])
        if left == 0:
            return 0
        left = left if left < WIDEST_PURSE else WIDEST_PURSE
        # Bit n is set if some of them cost n together.
        sums: i64 = 1
        for index, card in enumerate(side.hand):
            cost = side.cost_of(cards[card])
            if index != played and cost <= left:
                sums |= (sums & (1 << left - cost + 1) - 1) << cost
        while not sums >> left & 1:
            left -= 1
        return left * self.style.mana

    def _play(self, judge: Appraiser, card: Definition, index: i64, place: i64) -> i64:
        state, side, leanings = judge.state, judge.own, self.prices.leanings
        gain: i64 = leanings.price[card.id]
        gain += judge.arrival(side.seat, card)
        if card.triggers & ONCE_PLAYED:
            cost = side.cost_of(card)
            side.lift(index, cost)
            for power in card.powers:
                if power.trigger & ONCE_PLAYED:
                    gain += judge.ability(state, spell_frame(side, power))
            side.put_back(index, card, cost)
        if card.type == terms.MINION:
            gain += self._placing(judge, place)
        elif card.type == terms.SPELL and len(side.hand) < state.rules.max_hand:
            gain -= self.style.patience * card.cost
        if leanings.patience[card.id]:
            in_play = [piece.card.id for piece in side.in_play()]
            if not [partner for partner in leanings.partners[card.id] if partner in in_play]:
                gain -= leanings.patience[card.id]
        return gain

    def _placing(self, judge: Appraiser, place: i64) -> i64:
        """It goes where the enemy outweighs one's own minions."""
        rules = judge.state.rules
        gain: i64 = 0
        if rules.lanes > 1 or rules.places:
            lane = place // rules.lane_size
            for piece in judge.foe.minions:
                if piece.place == place if rules.attack_opposite else piece.lane == lane:
                    gain += piece.attack * self.style.facing // 10
            for piece in judge.own.minions:
                if piece.lane == lane:
                    gain -= self.style.facing // 10
        return gain

    def _attack(self, judge: Appraiser, attacker: Piece, enemy: i64) -> i64:
        state, foe = judge.state, judge.foe
        target = foe.player if enemy == FACE else foe.minions[enemy - 1]
        gain = judge.fight(attacker, target)
        if state.rules.has_blocks:
            if self._overwhelms(judge):
                return WIN
            for blocker in foe.minions:
                if may_block(state, blocker, attacker):
                    gain = min(gain, judge.fight(attacker, blocker))
            # Where every block is a poor one, an even attack is still worth making.
            gain += 1
        elif enemy == FACE and judge.might >= foe.player.left() and self._has_lethal(judge):
            return WIN + attacker.attack
        if attacker.card.triggers & terms.ON_ATTACK:
            for power in attacker.card.powers:
                if power.trigger == terms.ON_ATTACK:
                    gain += judge.ability(
                        state, Frame(power, attacker.seat, attacker.target, target.target, NOTHING)
                    )
        return gain

    def _has_lethal(self, judge: Appraiser) -> bool:
        state, life = judge.state, judge.foe.player.left()
        for piece in judge.own.minions:
            if may_attack(state, piece):
                for enemy in judge.foe.minions:
                    if stands_in_the_way(state, piece, enemy):
                        break
                else:
                    life -= piece.attack
        return life <= 0

    def _overwhelms(self, judge: Appraiser) -> bool:
        """Whether all attackers together win, even with the largest of them blocked."""
        state = judge.state
        ready = [
            piece
            for piece in judge.own.minions
            if may_attack(state, piece) or piece.target in state.attackers
        ]
        attacks = sorted([piece.attack for piece in ready], reverse=True)
        return sum(attacks[len(judge.foe.minions) :]) >= judge.foe.player.left()

    def _block(self, judge: Appraiser, attacker: Piece, blocker: Piece) -> i64:
        """Letting it through counts on top of those that are through already."""
        if blocker.card.type != terms.HERO:
            return judge.fight(attacker, blocker)
        state, through = judge.state, attacker.attack
        for index, met in enumerate(state.met):
            if met == blocker.target:
                through += state.piece(state.attackers[index]).attack
        return judge.life(blocker, -through) - judge.life(blocker, attacker.attack - through) // 2
