"""What a decision knows of its position. It is worked out whole, from the table alone, and never changes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.player.prices import DeckPrices, Prices
from simcli.games.apocalith.player.style import Style
from simcli.games.apocalith.rules.stats import cost_of, is_interceptor, may_attack
from simcli.games.apocalith.rules.supply import building_funds

WIN: Final = 100_000_000
# A worth beyond this, either way, ends the game.
DECISIVE: Final = 50_000_000
# A `brink` that no reserve comes down to.
NO_BRINK: Final = -1_000_000_000


@mypyc_attr(acyclic=True, free_list_len=1)
class Assault:
    """The waiter's attackers as they will be after their next recharge, and what else that board holds."""

    def __init__(self, game: Position, prices: DeckPrices) -> None:
        self.extractor_falls_once: bool = not game.rules.extractor_returns_at_once
        self.attackers: i64 = 0
        self.total: i64 = 0
        self.strongest: i64 = 0
        self.shields: i64 = 0
        self.has_defender = False
        # In hundredths.
        self.drains: i64 = prices.commander_drain
        for piece in game.waiter.board:
            if piece.built:
                card = piece.card
                self.drains += prices.cards[card.id].drain
                if piece.active and card.is_unit:
                    self.shields += 1
                    self.has_defender = self.has_defender or is_interceptor(piece)
                if card.is_attacker and not card.has(terms.NO_ATTACK):
                    self._add_attacker(game, piece)

    def _add_attacker(self, game: Position, piece: Piece) -> None:
        card, strength = piece.card, piece.charge
        if not card.has(terms.NO_RECHARGE) and (strength or not game.rules.inactive_recharges_late):
            strength = min(strength + card.recharge, card.max_charge)
        if strength:
            self.attackers += 1
            self.total += strength
            self.strongest = max(self.strongest, strength)

    def danger(self, style: Style, side: Side, shields: i64, shield_charge: i64) -> i64:
        """The `breach` to expect, in hundredths."""
        if self.attackers < max(1, shields):
            return 0
        plain = self.breach(side, shields, shield_charge)
        worse = self.breach(side, shields - 1, shield_charge - shield_charge // shields) if shields else plain
        return plain * style.alarm + (worse - plain) * style.wariness

    def breach(self, side: Side, shields: i64, shield_charge: i64) -> i64:
        """What `side` loses with its extractor, once average attacks have worn down these shields."""
        attackers = self.attackers
        if attackers <= shields:
            return 0
        to_clear = (shield_charge * attackers + self.total - 1) // self.total
        left = attackers - (to_clear if to_clear > shields else shields) - 1
        if left < 0:
            return 0
        replacement = side.kit.extractors[0]
        extractor, charge = replacement, replacement.min_charge
        if side.level:
            piece = side.board[0]
            extractor, charge = piece.card, piece.charge
        left -= charge // self.strongest
        if left < 0 or (self.extractor_falls_once and not side.level):
            return 0
        if left == 0 or self.extractor_falls_once:
            return extractor.power
        attacks_each = replacement.min_charge * attackers // self.total + 1
        return extractor.power + left // attacks_each * replacement.power


@mypyc_attr(acyclic=True, free_list_len=1)
class Guard:
    """The mover's units."""

    def __init__(self, game: Position, prices: DeckPrices) -> None:
        # Its shields as they will be once the turn is over, and what building them will take.
        self.shields: i64 = 0
        self.charge: i64 = 0
        self.committed: i64 = 0
        # The attackers that can still attack, and the two strongest.
        self.ready: i64 = 0
        self.strongest: i64 = 0
        self.second: i64 = 0
        # Its units of each kind, built or not.
        self.attackers: i64 = 0
        self.defenders: i64 = 0
        funds = building_funds(game)
        for piece in game.mover.board:
            card = piece.card
            if card.is_defender:
                self.defenders += 1
            elif card.is_attacker:
                self.attackers += 1
            if piece.active and card.is_unit:
                self.shields += 1
                self.charge += piece.charge
                if may_attack(game, piece):
                    self.ready += 1
                    self.second = max(self.second, min(self.strongest, piece.charge))
                    self.strongest = max(self.strongest, piece.charge)
            elif not piece.built and piece.offered_on != game.turn:
                cost = cost_of(game, game.mover, card)
                if self.committed + cost <= funds:
                    self.committed += cost
                    self.shields += 1
                    self.charge += min(cost + prices.cards[card.id].head_start, card.max_charge)

    def backups(self, attacker: Piece | None) -> i64:
        """How many attacks could follow this card's."""
        return self.ready if attacker is None else self.ready - 1

    def backup(self, attacker: Piece | None) -> i64:
        """The strongest of them."""
        return self.second if attacker is not None and attacker.charge == self.strongest else self.strongest


@mypyc_attr(acyclic=True, free_list_len=1)
class Situation:
    """Worths are to `seat`. They, and its amounts of Apocalith, are in hundredths."""

    def __init__(self, game: Position, style: Style, prices: Prices) -> None:
        side = game.mover
        assault, guard = Assault(game, prices.deck(game.waiter.seat)), Guard(game, prices.deck(side.seat))
        self.game = game
        self.style = style
        self.prices = prices
        self.seat: i64 = game.seat
        self.assault = assault
        self.guard = guard
        is_mover = side.seat == self.seat
        # What the opponent is expected to take next turn through the extractor, and whether that is plain.
        self.danger: i64 = 0
        if is_mover:
            self.danger = assault.danger(style, side, guard.shields, guard.charge)
        self.is_breached: bool = self.danger > 0 and assault.breach(side, guard.shields, guard.charge) > 0
        # By how much the enemy attackers outweigh one's shields.
        self.shortfall: i64 = 100 * (assault.total - guard.charge) + style.slack
        # With `spare` at this or less, the extractor's fall would be fatal or nearly so.
        self.brink: i64 = NO_BRINK
        if is_mover and assault.attackers and side.level:
            self.brink = 100 * (side.board[0].card.power + 1) - self.danger
        # One's reserve without all that it stands to lose.
        self.spare: i64 = 100 * game.waiter.reserve
        if is_mover:
            self.spare = 100 * side.reserve - self.danger - assault.drains * style.caution // 100
            if game.rules.reserve_builds:
                self.spare -= 100 * guard.committed
        # The price of each spare reserve that a technology might empty, and the cards that it could be among.
        foe = game.foe(self.seat)
        self.dreads: list[int] = prices.deck(foe.seat).dreads
        self.dreaded_cards: i64 = len(foe.hand) + 1 if is_mover else 0 if foe.technologies else len(foe.hand)
        self.thrift: i64 = 0
        if 100 * game.valley < style.dry_valley:
            self.thrift = style.drought
        self.ease: i64 = _comfort(style, style.scarcity, self.spare) - _dread(
            self.dreads, self.dreaded_cards, self.spare
        )

    def for_owner(self, seat: i64, worth: i64) -> i64:
        return worth if seat == self.seat else -(worth * self.style.aggression // 100)

    def sparing(self, change: i64) -> i64:
        """The worth of having so many more hundredths to spare."""
        spare = self.spare + change
        return (
            _comfort(self.style, self.style.scarcity, spare)
            - _dread(self.dreads, self.dreaded_cards, spare)
            - self.ease
            + self.thrift * change // 100
        )

    def reserve_change(self, side: Side, change: i64) -> i64:
        if change == 0:
            return 0
        if side.reserve + change <= 0:
            # A draw is no win, so one's own loss weighs more.
            return -WIN - WIN // 8 if side.seat == self.seat else WIN
        if side.seat == self.seat:
            return self.sparing(100 * change)
        style, before = self.style, 100 * side.reserve
        worth = _comfort(style, style.cruelty, before + 100 * change) - _comfort(style, style.cruelty, before)
        return self.for_owner(side.seat, worth)

    def easing(self, charge: i64, spent: i64) -> i64:
        """On the `brink`: the worth of taking this much off the `shortfall`, or of adding to it."""
        if self.spare - 100 * spent > self.brink:
            return 0
        return (max(0, self.shortfall) - max(0, self.shortfall - 100 * charge)) * self.style.tension // 100


def _comfort(style: Style, scarcity: i64, spare: i64) -> i64:
    """The worth of a reserve. Less than one Apocalith to spare stands for a chance of none."""
    worth = style.reserve * spare // 100 - scarcity * 100 // (max(0, spare) + 100)
    return worth if spare >= 100 else worth - style.doom * (100 - max(0, spare)) // 100


def _dread(dreads: list[int], cards: i64, spare: i64) -> i64:
    within = max(0, spare)
    whole, part = within // 100, within % 100
    if whole + 1 >= len(dreads):
        return 0
    lower: i64 = dreads[whole]
    return (lower + (dreads[whole + 1] - lower) * part // 100) * cards // 3
