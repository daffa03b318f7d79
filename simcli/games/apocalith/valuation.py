"""What a change in the position is worth to the player who is to move, in hundredths of an Apocalith."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.apocalith.board import Context, Piece, Side
from simcli.games.apocalith.combat import second_wind
from simcli.games.apocalith.definitions import Design, Power, Rulebook
from simcli.games.apocalith.forecast import Assault, conditional_drain
from simcli.games.apocalith.pieces import would_devour
from simcli.games.apocalith.prices import Price
from simcli.games.apocalith.state import Game
from simcli.games.apocalith.styles import Style

if TYPE_CHECKING:
    # Compiled, arithmetic on these is much faster. No worth comes near their limit.
    from mypy_extensions import i64

WIN: Final = 1_000_000
# With less than this in the valley, more extraction power would find little to extract.
DRY_VALLEY: Final = 6
# Abilities that set each other off are followed this deep.
DEEPEST_ABILITY: Final = 2
# A `brink` that no reserve comes down to.
NO_BRINK: Final = -1_000_000_000
# A worth beyond this, either way, ends the game.
DECISIVE: Final = 500_000


class Appraiser:
    """Reads only the table and its own player's cards. `survey` sets all that it knows of a position."""

    def __init__(self, style: Style, rules: Rulebook, cards: list[Design]) -> None:
        self.style = style
        self.prices = [Price(style, card) for card in cards]
        self.seat: i64 = 0
        self.depth: i64 = 0
        # What one's reserve has already given up in the move that is being weighed.
        self.paid: i64 = 0
        # The mover's attackers that can still attack, the two strongest, and the best one held back.
        self.ready: i64 = 0
        self.strongest: i64 = 0
        self.second: i64 = 0
        self.backup: i64 = 0
        self.backups: i64 = 0
        # The waiter's next turn.
        self.assault = Assault(rules)
        # On one's own turn: one's shields with their charge, the reserve that unbuilt units are waiting for,
        # and what the opponent could take next turn through the extractor.
        self.shields: i64 = 0
        self.shield_charge: i64 = 0
        self.committed: i64 = 0
        self.breach: i64 = 0
        # One's reserve without all that it stands to lose, and the worth of that.
        self.spare: i64 = 0
        self.ease: i64 = 0
        # The most that the opponent's hand might drain, and the price of a reserve within its reach.
        self.hidden_drain: i64 = 0
        self.dread: i64 = 0
        # By how much the enemy attackers outweigh one's shields.
        self.shortfall: i64 = 0
        # With `spare` at this or less, the extractor's fall would be fatal or nearly so.
        self.brink: i64 = 0

    def survey(self, game: Game) -> None:
        side, foe, assault = game.mover, game.waiter, self.assault
        self.seat = game.seat
        if assault.side is not foe or assault.board_changes != foe.board_changes:
            assault.survey(foe)
        self._survey_mover(game, side)
        self.breach = self.shortfall = self.hidden_drain = self.dread = 0
        self.brink = NO_BRINK
        if side.seat == self.seat:
            if assault.attackers:
                if assault.attackers > self.shields:
                    self.breach = assault.breach(side, self.shields, self.shield_charge)
                self.shortfall = assault.total - self.shield_charge + self.style.slack // 100
                if side.level:
                    self.brink = side.board[0].card.power + 1 - self.breach
            self.spare = side.reserve - self.committed - assault.drains - self.breach
            self._survey_drains(game, foe)
        else:
            self.spare = foe.reserve
        self.ease = self.own_comfort(self.spare)

    def _survey_drains(self, game: Game, foe: Side) -> None:
        """Those that the assault leaves out: in the opponent's hand, or under a condition."""
        hidden = foe.kit.hidden_drain
        for card in foe.kit.conditional_drainers:
            if card is foe.kit.commander:
                self.spare -= conditional_drain(game, foe, card, None)
            elif card.is_unit or card.is_extractor:
                for piece in foe.board:
                    if piece.card is card and piece.built:
                        self.spare -= conditional_drain(game, foe, card, piece)
            else:
                hidden = max(hidden, card.drain + conditional_drain(game, foe, card, None))
        if hidden and foe.hand and game.rules.technologies_per_turn:
            self.hidden_drain = hidden
            self.dread = min(self.style.dread, self.style.deep_dread // hidden)

    def _survey_mover(self, game: Game, side: Side) -> None:
        shields: i64 = 0
        shield_charge: i64 = 0
        committed: i64 = 0
        ready: i64 = 0
        strongest: i64 = 0
        second: i64 = 0
        for piece in side.board:
            card = piece.card
            if card.is_extractor:
                continue
            if piece.active:
                charge = piece.charge
                shields += 1
                shield_charge += charge
                if card.is_attacker and (piece.attacks == 0 or (card.frenzy and second_wind(game, piece))):
                    ready += 1
                    if charge > strongest:
                        strongest, second = charge, strongest
                    elif charge > second:
                        second = charge
            elif not piece.built and piece.offered_on != game.turn:
                price = card.build_cost if game.rules.reserve_builds else 0
                if committed + price < side.reserve:
                    committed += price
                    shields += 1
                    shield_charge += card.build_cost + card.head_start
        self.shields = shields
        self.shield_charge = shield_charge
        self.committed = committed
        self.ready = self.backups = ready
        self.strongest = self.backup = strongest
        self.second = second

    def hold_back(self, attacker: Piece | None) -> None:
        """Leaves the attacker whose attack is being weighed out of those that could follow it."""
        if attacker is None:
            self.backups, self.backup = self.ready, self.strongest
        else:
            self.backups = self.ready - 1
            self.backup = self.second if attacker.charge == self.strongest else self.strongest

    def for_owner(self, seat: i64, worth: i64) -> i64:
        return worth if seat == self.seat else -worth * self.style.aggression // 100

    def comfort(self, reserve: i64) -> i64:
        """The worth of a reserve, once what it stands to lose is taken off."""
        style = self.style
        if reserve <= 0:
            return style.reserve * reserve - style.scarcity - style.doom
        return style.reserve * reserve - style.scarcity // (reserve + 1)

    def own_comfort(self, spare: i64) -> i64:
        return self.comfort(spare) - (self.dread if spare <= self.hidden_drain else 0)

    def reserve_change(self, side: Side, change: i64) -> i64:
        if change == 0:
            return 0
        if side.seat == self.seat:
            if side.reserve + change <= self.paid:
                # A draw is no win, so one's own loss weighs more.
                return -WIN - WIN // 8
            return self.own_comfort(self.spare + change) - self.ease
        if side.reserve + change <= 0:
            return WIN
        return (
            (self.comfort(side.reserve) - self.comfort(side.reserve + change)) * self.style.aggression // 100
        )

    def drain(self, side: Side, amount: i64) -> i64:
        """A payment or a loss, after which the move's later steps find that much less in the reserve."""
        value = self.reserve_change(side, -amount)
        if side.seat == self.seat:
            self.paid += amount
        return value

    def hand_change(self, side: Side, change: i64) -> i64:
        """Cards are worth less to a fuller hand."""
        worth = change * (self.style.card * 4 // (3 + len(side.hand)))
        return worth if side.seat == self.seat else self.for_owner(side.seat, worth)

    def token(self, side: Side, card: Design) -> i64:
        return self.for_owner(side.seat, self.prices[card.id].token)

    def next_level(self, game: Game, side: Side) -> i64:
        extractor = side.board[0]
        card = side.kit.extractors[side.level]
        extra_power = card.power - extractor.card.power
        worth = self.prices[card.id].body - self.prices[extractor.card.id].body
        if game.valley < DRY_VALLEY:
            worth -= extra_power * self.style.level_power
        if side.seat == self.seat and self.breach:
            # It is likely to fall before it has extracted, and then it costs more.
            worth = worth // 4 + self.own_comfort(self.spare - extra_power) - self.ease
        value = self.for_owner(side.seat, worth)
        if card.on_build and extractor.active:
            value += self.abilities(game, card.on_build, side, extractor, None)
        return value

    def abilities(
        self, game: Game, powers: list[Power], side: Side, source: Piece | None, target: Piece | None
    ) -> i64:
        """What these would do if they were set off now. Only a `source` can have a `target`."""
        if self.depth >= DEEPEST_ABILITY:
            return 0
        context = game.contexts[side.seat] if source is None else Context(side, source, target)
        total: i64 = 0
        paid = self.paid
        for power in powers:
            condition = power.condition
            if power.cost < side.reserve and (condition is None or condition.holds(game, context)):
                paid_before = self.paid
                value = self._steps(game, power, context)
                # One with a cost, or a commander's, is used only if its owner gains by it.
                if not (power.cost or power.commands) or (value > 0) == (side.seat == self.seat):
                    total += value
                else:
                    self.paid = paid_before
        self.paid = paid
        return total

    def ability(self, game: Game, power: Power, context: Context) -> i64:
        """Using it as a move of its own."""
        value = self._steps(game, power, context)
        self.paid = 0
        return value

    def _steps(self, game: Game, power: Power, context: Context) -> i64:
        """Its effects, less its cost."""
        price: i64 = 0
        if power.cost:
            price = self.drain(context.side, power.cost)
            if price < -DECISIVE:
                return price
        total: i64 = 0
        self.depth += 1
        for effect in power.effects:
            total += effect.value(self, game, context)
            if total > DECISIVE or total < -DECISIVE:
                break
        self.depth -= 1
        return total + price

    def _easing(self, charge: i64) -> i64:
        """On the `brink`: the worth of taking this much off the `shortfall`."""
        return (charge if charge < self.shortfall else self.shortfall) * self.style.tension

    def charging(self, game: Game, piece: Piece, amount: i64) -> i64:
        price, charge = self.prices[piece.card.id], piece.charge
        worth: i64 = price.holding[charge + amount] - price.holding[charge]
        if piece.seat == game.mover.seat:
            if charge < self.assault.strongest <= charge + amount:
                worth += price.exposed
            if piece.card.is_attacker and piece.attacks == 0:
                worth += amount * self.style.lasting_charge
        return self.for_owner(piece.seat, worth)

    def damage(self, game: Game, piece: Piece, amount: i64) -> i64:
        if amount == 0:
            return 0
        if piece.seat == game.mover.seat:
            return self._damage_to_mover(game, piece, amount)
        return self._damage_to_waiter(game, piece, amount)

    def _damage_to_mover(self, game: Game, piece: Piece, amount: i64) -> i64:
        price, charge = self.prices[piece.card.id], piece.charge
        left = charge - amount
        loss: i64 = price.holding[charge] - price.holding[left]
        threat = self.assault.strongest
        if left < threat and (threat <= charge or left == 0):
            loss += price.exposed
        if piece.seat != self.seat:
            return loss * self.style.aggression // 100
        if self.spare <= self.brink and self.shortfall + amount > 0 and piece.card.is_unit:
            loss += (amount if self.shortfall > 0 else self.shortfall + amount) * self.style.tension
        if left == 0 and self.assault.attackers >= self.shields:
            return self.uncovering(game, piece) - loss
        return -loss

    def _damage_to_waiter(self, game: Game, piece: Piece, amount: i64) -> i64:
        card, charge = piece.card, piece.charge
        holding = self.prices[card.id].holding
        left = charge - amount
        loss: i64 = holding[charge] - holding[left]
        value = -loss if piece.seat == self.seat else loss * self.style.aggression // 100
        if self.spare <= self.brink and self.shortfall > 0 and card.is_attacker:
            value += self._easing(amount)
        if left < self.backup <= charge and (card.is_unit or self.assault.shields == 0):
            return value + self.destruction(game, piece) * self.style.follow_up // 100
        if left == 0 and self.backups >= self.assault.shields:
            return value + self._opening(game, piece)
        return value

    def destruction(self, game: Game, piece: Piece) -> i64:
        card = piece.card
        if card.is_extractor:
            return self._extractor_fall(game, piece)
        price = self.prices[card.id]
        loss: i64 = price.holding[piece.charge]
        if not piece.built:
            loss += price.unbuilt
        elif piece.charge or card.recharge:
            loss += price.body
        value = -loss if piece.seat == self.seat else loss * self.style.aggression // 100
        if piece.seat == game.mover.seat:
            return value + self.uncovering(game, piece)
        if card.is_attacker and piece.built:
            if self.spare <= self.brink and self.shortfall > 0:
                value += self._easing(piece.charge + card.recharge)
            if self.breach:
                value += self.style.relief + (self.style.doom // 2 if self.spare <= 0 else 0)
        return value + self._opening(game, piece) if self.backups >= self.assault.shields else value

    def _extractor_fall(self, game: Game, piece: Piece) -> i64:
        side = game.sides[piece.seat]
        replacement = side.kit.extractors[0]
        worth = self.prices[piece.card.id].body - self.prices[replacement.id].body
        worth += (piece.charge - replacement.min_charge) * self.style.charge
        if not game.rules.extractor_returns_at_once:
            worth += replacement.power * self.style.extraction
        return self.for_owner(piece.seat, -worth) + self.reserve_change(side, -piece.card.power)

    def _opening(self, game: Game, shield: Piece) -> i64:
        """What it means for the waiter's extractor that this card stops shielding it.

        Only for a mover who has a further attack for each of the waiter's shields.
        """
        side = game.waiter
        if not shield.active or shield.card.is_extractor or not side.level:
            return 0
        extractor = side.board[0]
        if self.backup <= extractor.charge:
            return 0
        return self._extractor_fall(game, extractor) * self.style.opening // (100 * self.assault.shields)

    def uncovering(self, game: Game, shield: Piece) -> i64:
        """What it means for one's own extractor, next turn, that this card stops shielding it."""
        if shield.seat != self.seat or self.assault.attackers < self.shields:
            return 0
        if not shield.active or shield.card.is_extractor:
            return 0
        more = (
            self.assault.breach(game.mover, self.shields - 1, self.shield_charge - shield.charge)
            - self.breach
        )
        return self.own_comfort(self.spare - more) - self.ease if more > 0 else 0

    def combat(self, game: Game, attacker: Piece, target: Piece) -> i64:
        card = attacker.card
        if attacker.charge > target.charge:
            value = self.destruction(game, target)
            if target.charge and not (card.devour and would_devour(game, attacker, target)):
                value += self._damage_to_mover(game, attacker, target.charge)
            if card.on_destruction:
                value += self.abilities(game, card.on_destruction, game.mover, attacker, None)
        else:
            value = self._damage_to_waiter(game, target, attacker.charge)
            value += self._damage_to_mover(game, attacker, attacker.charge)
            if target.card.on_survival and target.active:
                value += self.abilities(game, target.card.on_survival, game.waiter, target, attacker)
        if card.on_survival:
            value += self.abilities(game, card.on_survival, game.mover, attacker, target)
        return value

    def construction(self, game: Game, card: Design, amount: i64) -> i64:
        """Building one's own unit with this amount, its Construction abilities aside."""
        price = self.prices[card.id]
        charge = amount + card.head_start
        if charge > card.max_charge:
            charge = card.max_charge
        value: i64 = price.built_with[charge]
        if charge < self.assault.strongest:
            value -= price.fragile
        after = self.spare - amount if game.rules.reserve_builds else self.spare
        if after <= self.brink and self.shortfall > 0:
            value += self._easing(charge)
        if self.breach:
            after += self.breach
            if self.assault.attackers > self.shields + 1:
                after -= self.assault.breach(game.mover, self.shields + 1, self.shield_charge + charge)
        return value + self.own_comfort(after) - self.ease
