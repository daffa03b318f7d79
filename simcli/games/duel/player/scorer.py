"""The score of each kind of move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.duel.model import moves, terms
from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.moves import FACE, PASS, PLAY, STRIKE, detail_of, kind_of, pack, subject_of
from simcli.games.duel.model.position import Piece, Position
from simcli.games.duel.player.appraiser import WIN, WINNING, Appraiser
from simcli.games.duel.player.prices import Prices
from simcli.games.duel.rules.combat import faces, is_held, may_attack, may_block, may_strike, would_kill
from simcli.games.duel.rules.legal import Menu, spell_frame
from simcli.games.duel.rules.pieces import damage_due
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64

# Added to a move that gains anything, so that its kind decides when it is made. Of the cards, a resource
# comes first and an activated ability last.
IN_TURN: Final = 1 << 30
SOONER: Final = 1 << 56
# Only so much mana is counted in fitting a hand to it.
WIDEST_PURSE: Final = 60
NO_CARD: Final = -1


class Scorer(Menu):
    """`look_at` comes first, for each decision. As a menu, it keeps the first of the best moves offered."""

    def __init__(self, prices: Prices) -> None:
        self.style = prices.style
        self.leanings = prices.leanings
        self.best: i64 = PASS
        self.highest: i64 = 0
        self.had_a_choice = False
        # Cards come before attacks, until attacks have begun or would win.
        self.attacks_first = False
        self.can_win = False
        # A minion is weighed once for all its places.
        self.weighed: i64 = NO_CARD
        self.its_score: i64 = 0
        self.judge = Appraiser(prices)

    def look_at(self, state: Position) -> None:
        self.judge.look_at(state)
        self.best, self.highest, self.had_a_choice, self.weighed = PASS, 0, False, NO_CARD
        self.can_win = self.judge.wins_with(0)
        self.attacks_first = self.can_win or self.judge.has_attacked

    def offer(self, move: i64) -> None:
        self._keep_best(move, self.score(move))

    def offer_play(self, index: i64, card: Definition, place: i64) -> None:
        self._keep_best(pack(PLAY, index, place), self._play(index, card, place, self.highest))

    def offer_attack(self, index: i64, attacker: Piece, enemy: i64, target: Piece) -> None:
        self._keep_best(pack(STRIKE, index, enemy), self._attack(attacker, target))

    def _keep_best(self, move: i64, score: i64) -> None:
        self.had_a_choice = True
        if score > self.highest:
            self.best, self.highest = move, score

    def score(self, move: i64) -> i64:
        judge = self.judge
        state, side, foe = judge.state, judge.own, judge.foe
        if state.asking is not None and state.current is not None:
            return judge.option(state, state.current, state.asking, move)
        kind, subject, detail = kind_of(move), subject_of(move), detail_of(move)
        if state.phase == terms.BLOCKING:
            attacker = state.piece(state.attackers[len(state.met)])
            return self._block(attacker, side.player if move == PASS else side.minions[subject])
        if kind == PASS:
            return 0
        if kind == STRIKE:
            return self._attack(
                side.minions[subject], foe.player if detail == FACE else foe.minions[detail - 1]
            )
        if kind == moves.USE:
            power = state.piece(subject).card.activated[detail]
            gain: i64 = judge.ability(state, Frame(power, side.seat, subject, NOTHING, NOTHING))
            return gain + self._turn_of_cards() if gain > 0 else gain
        card = side.hand[subject]
        if kind == PLAY:
            return self._play(subject, card, detail, 0)
        if kind == moves.EXCHANGE:
            wait = 100 * (card.cost - state.rules.start_mana) - self.style.opening * state.rules.mana_growth
            return wait - self.leanings.price[card.id] // 2
        if side.growth < min(state.rules.max_mana, self._dearest(subject) + side.hand_size() - 1):
            return self._turn_of_cards() + 4 * IN_TURN - judge.in_hand(card)
        return -1

    def _turn_of_cards(self) -> i64:
        return 0 if self.attacks_first else SOONER

    def _dearest(self, but: i64) -> i64:
        costs = [card.cost for index, card in enumerate(self.judge.own.hand) if index != but]
        return max([0] + [cost for cost in costs if cost <= self.judge.state.rules.max_mana])

    def _play(self, index: i64, card: Definition, place: i64, to_beat: i64) -> i64:
        """A minion's prospects are left out where the brightest would not beat that score."""
        if index != self.weighed:
            self.weighed, self.its_score = index, self._gain_of(card)
            if self.its_score > 0:
                self.its_score += self._turn_of_cards() + IN_TURN + self._mana_left_over(index, card)
        score, style = self.its_score, self.style
        if score <= 0 or card.type != terms.MINION:
            return score
        brightest = self.judge.enemy_attack * style.facing // 10 + style.doom * style.prey // 100
        if (
            score + brightest <= to_beat
            and not self.judge.keywords_of(self.judge.own.seat, card) & terms.CHARGE
        ):
            return score
        return score + self._prospects(card, place)

    def _gain_of(self, card: Definition) -> i64:
        judge, leanings = self.judge, self.leanings
        state, side = judge.state, judge.own
        gain = judge.arrival(side.seat, card) + leanings.price[card.id]
        if card.triggers & terms.ONCE_PLAYED:
            side.lift(card)
            for power in card.powers:
                if power.trigger & terms.ONCE_PLAYED:
                    gain += judge.ability(state, spell_frame(side, power))
            side.put_back(card)
        if card.type == terms.SPELL and side.hand_size() < state.rules.max_hand:
            gain -= self.style.patience * card.cost
        if leanings.patience[card.id]:
            in_play = [piece.card.id for piece in side.in_play]
            if not [partner for partner in leanings.partners[card.id] if partner in in_play]:
                gain -= leanings.patience[card.id]
        return gain

    def _mana_left_over(self, played: i64, card: Definition) -> i64:
        """The worth of the mana that the other cards in hand could still spend."""
        side = self.judge.own
        left = side.mana - side.cost_of(card)
        if left == 0:
            return 0
        left = min(left, WIDEST_PURSE)
        sums: i64 = 1
        for index, other in enumerate(side.hand):
            cost = side.cost_of(other)
            if cost <= left and index != played:
                sums |= (sums & (1 << left - cost + 1) - 1) << cost
        while not sums >> left & 1:
            left -= 1
        return left * self.style.mana

    def _prospects(self, card: Definition, place: i64) -> i64:
        """Of a new minion among the enemies that it faces: its best fight, and its worst."""
        judge, style = self.judge, self.style
        state = judge.state
        newcomer = Piece(card, judge.own.seat, NOTHING, judge.own.seat, 0)
        newcomer.place, newcomer.lane = place, place // state.rules.lane_size
        newcomer.keywords = judge.keywords_of(newcomer.seat, card)
        best: i64 = 0
        worst: i64 = 0
        faced: i64 = 0
        for enemy in judge.foe.minions:
            if faces(state, newcomer, enemy):
                outcome = judge.fight(newcomer, enemy)
                faced += enemy.menace()
                if outcome > best and newcomer.menace() and may_strike(state, newcomer, enemy):
                    best = outcome
                elif outcome < worst and may_strike(state, enemy, newcomer):
                    worst = outcome
        gain = (
            faced * style.facing // 10
            + (min(best, style.doom) * style.prey + max(worst, -style.doom) * style.caution) // 100
        )
        if newcomer.keywords & terms.CHARGE and newcomer.menace() and not is_held(state, newcomer):
            if judge.wins_with(card.attack):
                return gain + WINNING
            gain += max(best, judge.fight(newcomer, judge.foe.player))
        return gain

    def _attack(self, attacker: Piece, target: Piece) -> i64:
        judge = self.judge
        gain = judge.fight(attacker, target)
        if judge.state.rules.has_blocks:
            gain = self._into_blockers(attacker, gain)
        elif self.can_win:
            if target.card.type == terms.HERO and attacker.attack:
                gain = WIN
        elif target.keywords & terms.GUARD and attacker.attack:
            gain += self._for_the_others(attacker, target)
        if attacker.card.triggers & terms.ON_ATTACK:
            for power in attacker.card.powers:
                if power.trigger == terms.ON_ATTACK:
                    frame = Frame(power, attacker.seat, attacker.target, target.target, NOTHING)
                    gain += judge.ability(judge.state, frame)
        return gain + SOONER if gain > 0 and self.attacks_first else gain

    def _for_the_others(self, attacker: Piece, guard: Piece) -> i64:
        """What a blow at a guard lets the other attackers do: win, or finish it off at a profit."""
        judge = self.judge
        due = damage_due(guard, attacker.attack)
        dealt: i64 = 0
        if not guard.keywords & terms.WARD:
            dealt = min(due, guard.left())
        waste = attacker.attack - dealt
        if judge.ready - waste - judge.wall >= judge.foe.player.left():
            return WINNING - waste * self.style.attack
        if due == 0 or would_kill(attacker, guard):
            return 0
        weakened = guard.clone()
        weakened.damage += dealt
        weakened.keywords &= ~terms.WARD
        best: i64 = 0
        for other in judge.own.minions:
            is_able = may_attack(judge.state, other) and may_strike(judge.state, other, guard)
            if is_able and other is not attacker and would_kill(other, weakened):
                best = max(best, judge.fight(other, weakened))
        return best * self.style.teamwork // 100

    def _into_blockers(self, attacker: Piece, unblocked: i64) -> i64:
        judge = self.judge
        state, blockers = judge.state, judge.foe.minions
        if state.attackers or judge.ready >= judge.foe.player.left():
            # All attackers together may win, even with the largest of them blocked.
            ready = [
                one for one in judge.own.minions if may_attack(state, one) or one.target in state.attackers
            ]
            if (
                sum(sorted([one.attack for one in ready], reverse=True)[len(blockers) :])
                >= judge.foe.player.left()
            ):
                return WIN
        gain = unblocked
        for blocker in blockers:
            if may_block(state, blocker, attacker):
                gain = min(gain, judge.fight(attacker, blocker))
        # Where every block is a poor one, an even attack is still worth making.
        return gain + 1

    def _block(self, attacker: Piece, blocker: Piece) -> i64:
        """Letting it through counts on top of those that are through already."""
        judge = self.judge
        if blocker.card.type != terms.HERO:
            return judge.fight(attacker, blocker)
        state, through = judge.state, attacker.attack
        for index, met in enumerate(state.met):
            if met == blocker.target:
                through += state.piece(state.attackers[index]).attack
        return judge.life(blocker, -through) - judge.life(blocker, attacker.attack - through) // 2
