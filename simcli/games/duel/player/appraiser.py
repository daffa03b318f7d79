"""What a change to the position is worth to the player who is to move."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.duel.model import terms
from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.position import Piece, Position
from simcli.games.duel.model.terms import GUARD, HERO, WARD
from simcli.games.duel.player.prices import Prices, body, comfort
from simcli.games.duel.rules.combat import is_forestalled, may_attack
from simcli.games.duel.rules.pieces import damage_due, healing_due
from simcli.games.duel.words import features as kinds
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64

WIN: Final = 1 << 40


class Appraiser(Pricer):
    """Made afresh for each decision."""

    def __init__(self, state: Position, prices: Prices) -> None:
        super().__init__(WIN // 2)
        self.state = state
        self.prices = prices
        self.style = prices.style
        self.seat = state.seat
        self.own = state.sides[state.seat]
        self.foe = state.sides[1 - state.seat]
        # One's life after the enemy's next attack, less what one's guards would take of it.
        threat: i64 = 0
        for piece in self.foe.minions:
            threat += piece.attack
        # All of one's attack, which is mostly too little to look for a win.
        self.might: i64 = 0
        for piece in self.own.minions:
            self.might += piece.attack
            if piece.keywords & GUARD or state.rules.has_blocks:
                threat -= piece.left()
        self.threat = threat
        self.ease = comfort(self.style, self.own.player.left() - (threat if threat > 0 else 0))

    def easing(self, threat: i64, life: i64) -> i64:
        """The worth of so much less threat and so much more life."""
        left = self.threat - threat
        return comfort(self.style, self.own.player.left() + life - (left if left > 0 else 0)) - self.ease

    def life(self, player: Piece, change: i64) -> i64:
        left = player.left()
        if player is self.own.player:
            return -WIN - WIN // 8 if left + change <= 0 else self.easing(0, change)
        return WIN if left + change <= 0 else comfort(self.style, left) - comfort(self.style, left + change)

    def changed(self, piece: Piece, attack: i64, health: i64, keywords: i64) -> i64:
        """A minion's having these numbers instead. With no health it is lost."""
        style, left = self.style, piece.left()
        gain = -body(style, piece.attack, left, piece.keywords)
        if health > 0:
            gain += body(style, attack, health, keywords)
        elif piece.card.powers:
            text: i64 = self.prices.text[piece.seat][piece.card.id]
            gain -= text
        if piece.seat != self.seat:
            calmer = piece.attack - (attack if health > 0 else 0)
            return -gain * style.aggression // 100 + (self.easing(calmer, 0) if calmer else 0)
        if (piece.keywords | keywords) & GUARD:
            wall = (health if health > 0 and keywords & GUARD else 0) - (
                left if piece.keywords & GUARD else 0
            )
            gain += self.easing(wall, 0)
        return gain

    def damage(self, piece: Piece, amount: i64, is_lethal: bool) -> i64:
        if amount <= 0:
            return 0
        if piece.card.type == HERO:
            return 0 if piece.keywords & WARD else self.life(piece, -amount)
        if piece.keywords & WARD:
            return self.changed(piece, piece.attack, piece.left(), piece.keywords - WARD)
        if is_lethal or amount >= piece.left():
            return self.changed(piece, 0, 0, 0)
        worth = self.changed(piece, piece.attack, piece.left() - amount, piece.keywords)
        return worth if self.state.rules.damage_persists else worth * self.style.brief // 100

    def fight(self, attacker: Piece, target: Piece) -> i64:
        state = self.state
        dealt = damage_due(target, attacker.attack)
        worth: i64 = 0
        if target.card.type != HERO and state.rules.retaliation and not is_forestalled(target, attacker):
            worth = self.damage(
                attacker, damage_due(attacker, target.attack), target.keywords & terms.LETHAL != 0
            )
            if is_forestalled(attacker, target):
                return worth
        worth += self.damage(target, dealt, attacker.keywords & terms.LETHAL != 0)
        if attacker.keywords & (terms.DRAIN | terms.BREAKTHROUGH) and not target.keywords & WARD:
            if attacker.keywords & terms.DRAIN:
                worth += self.life(state.mover.player, healing_due(state, state.mover.player, dealt))
            if attacker.keywords & terms.BREAKTHROUGH and target.card.type != HERO:
                worth += self.damage(state.waiter.player, dealt - target.left(), False)
        return worth

    def arrival(self, seat: i64, card: Definition) -> i64:
        """To its player: a card's coming into play, apart from what that sets off."""
        worth: i64 = self.prices.text[seat][card.id]
        if card.type != terms.MINION:
            return worth
        keywords = card.keywords
        if card.triggers & terms.PASSIVE:
            for power in card.powers:
                if power.keyword and power.is_ready(
                    self.state, Frame(power, seat, NOTHING, NOTHING, NOTHING)
                ):
                    keywords |= power.keyword
        worth += body(self.style, card.attack, card.health, keywords)
        return worth + self.easing(card.health, 0) if keywords & GUARD and seat == self.seat else worth

    def delayed(self, worth: int) -> int:
        most: int = self.style.doom
        return max(-most, min(most, worth)) * self.style.delay // 100

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0:
            return 0
        if (
            (kind >= kinds.ARRIVAL and kind <= kinds.GROWTH)
            or kind in (kinds.DEARER, kinds.RECOVERY)
            or kind < 0
        ):
            worth = self._of_a_side(kind, target & 1, amount, detail)
            return worth if target & 1 == self.seat else -worth
        piece = self.state.piece(target)
        if kind == kinds.DAMAGE:
            return self.damage(piece, amount, False)
        if piece.card.type == HERO:
            return self.life(
                piece, amount if kind in (kinds.HEALING, kinds.MORE_HEALTH) else 1 if amount > 0 else 0
            )
        if piece.card.type != terms.MINION:
            text = self.prices.text[piece.seat][piece.card.id] - (
                self.style.card if kind == kinds.TO_HAND else 0
            )
            return -text if piece.seat == self.seat else text
        return self._of_a_minion(kind, piece, amount, detail)

    def _of_a_side(self, kind: int, seat: int, amount: int, detail: int) -> int:
        style = self.style
        if kind == kinds.ARRIVAL:
            return amount * self.arrival(seat, self.state.cards[detail])
        if kind == kinds.CARDS:
            return amount * style.card
        if kind == kinds.RECOVERY:
            return style.card + min(self.state.cards[detail].cost, self.state.sides[seat].growth)
        if kind == kinds.DEARER:
            return -amount * (style.mana if detail else style.growth) // 100
        return amount * (
            style.mana // 2 if kind == kinds.MANA else style.growth if kind == kinds.GROWTH else style.counter
        )

    def _of_a_minion(self, kind: int, piece: Piece, amount: i64, detail: i64) -> i64:
        style, attack, health, keywords = self.style, piece.attack, piece.left(), piece.keywords
        sign: i64 = 1 if piece.seat == self.seat else -1
        # What it would add to an attack this turn counts besides, and in full however brief it is.
        at_once: i64 = 0
        if kind == kinds.HEALING or kind == kinds.MORE_HEALTH:
            health += amount
        elif kind == kinds.MORE_ATTACK:
            attack += amount
            at_once = amount if piece.seat == self.state.mover.seat and may_attack(self.state, piece) else 0
        elif kind == kinds.MORE_ARMOUR:
            return sign * amount * style.armour * (style.brief if detail else 100) // 100
        elif kind == kinds.KEYWORD:
            bit = detail & kinds.BRIEFLY - 1
            keywords ^= bit
            attack = 0 if bit == terms.FROZEN else attack
            if (
                bit == terms.CHARGE
                and piece.arrived == self.state.turn
                and piece.attacked_on != self.state.turn
            ):
                at_once = amount * attack
        elif kind == kinds.SILENCE:
            text: i64 = self.prices.text[piece.seat][piece.card.id] if piece.card.powers else 0
            return self.changed(piece, piece.card.attack, min(health, piece.card.health), 0) - sign * text
        else:
            loss = self.changed(piece, 0, 0, 0)
            return (
                2 * loss
                if kind == kinds.THEFT
                else loss + (sign * style.card if kind == kinds.TO_HAND else 0)
            )
        worth = self.changed(piece, attack, health, keywords)
        if detail & kinds.BRIEFLY and health > 0:
            worth = worth * style.brief // 100 if sign < 0 or at_once or kind != kinds.MORE_ATTACK else 0
        return worth + sign * at_once * style.health
