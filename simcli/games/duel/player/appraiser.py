"""What a change to the position is worth to the player who is to move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.duel.model import terms
from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.position import Piece, Position, Side
from simcli.games.duel.model.terms import GUARD, HERO, LETHAL, LIFELINK, WARD, WHILE_IN_PLAY
from simcli.games.duel.player.prices import Prices, body, comfort, shield, wound
from simcli.games.duel.rules.combat import is_forestalled, is_held, may_attack
from simcli.games.duel.rules.pieces import damage_due, healing_due
from simcli.games.duel.words import features as kinds
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64

WIN: Final = 1 << 40
# The worth of a move after which this turn's attacks should win.
WINNING: Final = WIN // 4


class Appraiser(Pricer):
    """`look_at` comes first, for each decision."""

    state: Position
    own: Side
    foe: Side

    def __init__(self, prices: Prices) -> None:
        super().__init__(WIN // 2)
        self.prices = prices
        self.style = prices.style
        # The attack that one has yet to use this turn, and the health of the enemy's guards.
        self.ready: i64 = 0
        self.wall: i64 = 0
        self.has_attacked = False
        # The enemy's attack, what one's guards would leave of it, and one's comfort after that.
        self.enemy_attack: i64 = 0
        self.threat: i64 = 0
        self.ease: i64 = 0

    def look_at(self, state: Position) -> None:
        is_mover = state.seat == state.mover.seat
        own = state.mover if is_mover else state.waiter
        foe = state.waiter if is_mover else state.mover
        ready: i64 = 0
        wall: i64 = 0
        attack: i64 = 0
        guarded: i64 = 0
        turn: i64 = state.turn
        has_attacked = False
        for piece in own.minions:
            if is_mover and may_attack(state, piece):
                ready += piece.attack
            elif piece.attacked_on == turn:
                has_attacked = True
            if piece.keywords & GUARD or state.rules.has_blocks:
                guarded += piece.left()
        for piece in foe.minions:
            attack += piece.menace()
            wall += piece.guarding()
        self.state, self.own, self.foe, self.seat = state, own, foe, state.seat
        self.ready, self.wall, self.has_attacked = ready, wall, has_attacked
        self.enemy_attack, self.threat = attack, attack - guarded
        self.ease = comfort(self.style, own.player.left() - max(0, self.threat))

    def easing(self, threat: i64, life: i64) -> i64:
        """The worth of so much less threat and so much more life."""
        return comfort(self.style, self.own.player.left() + life - max(0, self.threat - threat)) - self.ease

    def wins_with(self, damage: i64) -> bool:
        """Whether the attacks that are left would win, after this much more."""
        state, needed = self.state, self.foe.player.left() - damage
        if self.ready < needed or state.rules.has_blocks or self.own is not state.mover:
            return False
        for piece in self.own.minions:
            if may_attack(state, piece) and not is_held(state, piece):
                needed -= piece.attack
        return needed <= 0

    def life(self, player: Piece, change: i64) -> i64:
        left = player.left()
        if left + change <= 0:
            return -WIN - WIN // 8 if player is self.own.player else WIN
        if player is self.own.player:
            return self.easing(0, change)
        return comfort(self.style, left) - comfort(self.style, left + change)

    def _of_either(self, piece: Piece, gain: i64, attack: i64, wall: i64) -> i64:
        """A gain to a minion's player, with what so much more attack and guarding health do to the threat."""
        if piece.seat == self.own.seat:
            return gain + self.easing(wall, 0) if wall else gain
        gain = -gain * self.style.aggression // 100
        return gain + self.easing(-attack, 0) if attack else gain

    def loss(self, piece: Piece) -> i64:
        worth = body(self.style, piece.attack, piece.left(), piece.keywords)
        if piece.card.triggers & WHILE_IN_PLAY:
            worth += self.text(piece.seat, piece.card)
        return self._of_either(piece, -worth, -piece.menace(), -piece.guarding())

    def changed(self, piece: Piece, attack: i64, health: i64, keywords: i64) -> i64:
        """A minion's having these numbers instead."""
        if health <= 0:
            return self.loss(piece)
        style, left = self.style, piece.left()
        gain = body(style, attack, health, keywords) - body(style, piece.attack, left, piece.keywords)
        wall = health - piece.guarding() if keywords & GUARD else -piece.guarding()
        menace = -piece.menace() if keywords & terms.IDLE else attack - piece.menace()
        return self._of_either(piece, gain, menace, wall)

    def text(self, seat: i64, card: Definition) -> i64:
        return self.prices.text[seat][card.id]

    def damage(self, piece: Piece, amount: i64, is_lethal: bool) -> i64:
        if amount <= 0 or (piece.card.type == HERO and piece.keywords & WARD):
            return 0
        if piece.card.type == HERO:
            return self.life(piece, -amount)
        if piece.keywords & WARD:
            return self._of_either(piece, -shield(self.style, piece.attack), 0, 0)
        if is_lethal or amount >= piece.left():
            return self.loss(piece)
        harm = amount * wound(self.style, piece.attack)
        if not self.state.rules.damage_persists:
            return self._of_either(piece, -harm * self.style.brief // 100, 0, 0)
        return self._of_either(piece, -harm, 0, -min(amount, piece.guarding()))

    def fight(self, attacker: Piece, target: Piece) -> i64:
        state = self.state
        worth: i64 = 0
        if target.card.type != HERO and state.rules.retaliation and not is_forestalled(target, attacker):
            worth = self._blow(target, attacker, LIFELINK)
            if is_forestalled(attacker, target):
                return worth
        worth += self._blow(attacker, target, LIFELINK | terms.DRAIN)
        if attacker.keywords & terms.BREAKTHROUGH and target.card.type != HERO and not target.keywords & WARD:
            beyond = damage_due(target, attacker.attack) - target.left()
            worth += self.damage(state.sides[target.seat].player, beyond, False)
        return worth

    def _blow(self, striker: Piece, victim: Piece, healing: i64) -> i64:
        """`healing` has the keywords by which this blow would heal."""
        dealt = damage_due(victim, striker.attack)
        worth = self.damage(victim, dealt, striker.keywords & LETHAL != 0)
        if striker.keywords & healing and not victim.keywords & WARD:
            player = self.state.sides[striker.seat].player
            worth += self.life(player, healing_due(self.state, player, dealt))
        return worth

    def arrival(self, seat: i64, card: Definition) -> i64:
        """To its player: a card's coming into play, apart from what that sets off."""
        worth: i64 = 0
        if card.type == terms.PERMANENT or card.triggers & WHILE_IN_PLAY:
            worth = self.text(seat, card)
        if card.type != terms.MINION:
            return worth
        keywords = self.keywords_of(seat, card)
        worth += body(self.style, card.attack, card.health, keywords)
        return worth + self.easing(card.health, 0) if keywords & GUARD and seat == self.own.seat else worth

    def keywords_of(self, seat: i64, card: Definition) -> i64:
        """With those whose condition holds now."""
        keywords = card.keywords
        if card.triggers & terms.PASSIVE:
            for power in card.powers:
                frame = Frame(power, seat, NOTHING, NOTHING, NOTHING)
                if power.keyword and power.is_ready(self.state, frame):
                    keywords |= power.keyword
        return keywords

    def in_hand(self, card: Definition) -> i64:
        """By its cost, which is best when it is about what next turn can pay."""
        price: i64 = self.prices.leanings.price[card.id]
        beyond = card.cost - self.own.growth - 1
        return price - max(beyond, -beyond) * self.style.mana

    def delayed(self, worth: int) -> int:
        most: int = self.style.doom
        return max(-most, min(most, worth)) * self.style.delay // 100

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0:
            return 0
        if kind >= kinds.ARRIVAL or kind < 0:
            worth = self._of_a_side(kind, target & 1, amount, detail)
            return worth if target & 1 == self.seat else -worth
        piece = self.state.piece(target)
        if kind == kinds.DAMAGE:
            worth = self.damage(piece, amount, False)
            is_winning = piece is self.foe.player and 0 < worth < WIN and self.wins_with(amount)
            return WINNING if is_winning else worth
        if piece.card.type == HERO:
            return self.life(
                piece, amount if kind in (kinds.HEALING, kinds.MORE_HEALTH) else 1 if amount > 0 else 0
            )
        if piece.card.type != terms.MINION:
            text = self.text(piece.seat, piece.card) - (self.style.card if kind == kinds.TO_HAND else 0)
            return -text if piece.seat == self.seat else text
        return self._of_a_minion(kind, piece, amount, detail)

    def _of_a_side(self, kind: int, seat: int, amount: int, detail: int) -> int:
        style = self.style
        if kind == kinds.ARRIVAL:
            return amount * self.arrival(seat, self.state.cards[detail])
        if kind == kinds.CARDS:
            return amount * self._one_card(self.state.sides[seat], amount > 0)
        if kind == kinds.RECOVERY:
            return style.card + min(self.state.cards[detail].cost, self.state.sides[seat].growth)
        if kind == kinds.PREFERENCE:
            return self.in_hand(self.state.cards[detail])
        if kind == kinds.DEARER:
            return -amount * (style.mana if detail else style.growth) // 100
        if kind == kinds.MANA:
            return amount * (1 if amount < 0 and self._is_mana_spare() else style.mana // 2)
        return amount * (style.growth if kind == kinds.GROWTH else style.counter)

    def _one_card(self, side: Side, is_drawn: bool) -> i64:
        """Less to a hand that has many, and less than nothing from a deck that is running out."""
        style = self.style
        worth = max(1, style.card - side.hand_size() * style.glut)
        if is_drawn and not self.state.rules.reshuffles:
            worth -= max(0, style.runway - 100 * len(side.deck)) * style.decking // 100
        return worth

    def _is_mana_spare(self) -> bool:
        side = self.own
        for card in side.hand:
            if card.type != terms.SPELL and side.cost_of(card) <= side.mana:
                return False
        return not self.state.rules.mana_carries_over

    def _of_a_minion(self, kind: int, piece: Piece, amount: i64, detail: i64) -> i64:
        style, attack, health, keywords = self.style, piece.attack, piece.left(), piece.keywords
        sign: i64 = 1 if piece.seat == self.seat else -1
        # What it would add to an attack this turn counts besides, and in full however brief it is.
        at_once: i64 = 0
        if kind == kinds.HEALING or kind == kinds.MORE_HEALTH:
            health += amount
        elif kind == kinds.MORE_ATTACK:
            attack += amount
            if piece.seat == self.state.mover.seat and may_attack(self.state, piece):
                at_once = amount
        elif kind == kinds.MORE_ARMOUR:
            return sign * amount * style.armour * (style.brief if detail else 100) // 100
        elif kind == kinds.KEYWORD:
            bit = detail & kinds.BRIEFLY - 1
            keywords ^= bit
            if bit == terms.FROZEN and amount > 0:
                attack = 0
            elif bit == terms.CHARGE and piece.attacked_on != piece.arrived == self.state.turn:
                at_once = amount * attack
        elif kind == kinds.SILENCE:
            text: i64 = self.text(piece.seat, piece.card) if piece.card.powers else 0
            return self.changed(piece, piece.card.attack, min(health, piece.card.health), 0) - sign * text
        else:
            loss = self.loss(piece)
            return (
                2 * loss
                if kind == kinds.THEFT
                else loss + (sign * style.card if kind == kinds.TO_HAND else 0)
            )
        worth = self.changed(piece, attack, health, keywords)
        if detail & kinds.BRIEFLY and health > 0:
            worth = worth * style.brief // 100 if sign < 0 or at_once or kind != kinds.MORE_ATTACK else 0
        if sign > 0 and at_once > 0 and self.wins_with(at_once) and not is_held(self.state, piece):
            return WINNING
        return worth + sign * at_once * style.at_once
