"""Prices the features that abilities declare.

A move's features are entered in a ledger, and each is worth what it adds to the total so far. So a move is
worth the same however its text divides it into steps and lines.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Side, seat_of
from simcli.games.apocalith.player import worths
from simcli.games.apocalith.player.prices import change_worth
from simcli.games.apocalith.player.situation import DECISIVE, Situation
from simcli.games.apocalith.rules import triggers
from simcli.games.apocalith.rules.pieces import free_places
from simcli.games.apocalith.rules.stats import forfeit
from simcli.games.apocalith.words import features
from simcli.games.apocalith.words.hands import shows_other_hand
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.words import COUNTERS

# Abilities that set each other off are followed this deep.
DEEPEST_ABILITY: Final = 2
# The ledger's line for the whole change in a reserve.
RESERVE: Final = -2


class Entry:
    """The total so far of one feature of one target. The entry before it is the ledger's number `earlier`."""

    def __init__(self) -> None:
        self.kind: i64 = 0
        self.target: i64 = 0
        self.total: i64 = 0
        self.earlier: i64 = 0


class Appraiser(Pricer):
    """`spent` is the number of the last entry, so the core can take up a ledger again where choices fork."""

    def __init__(self) -> None:
        super().__init__(DECISIVE)
        self.entries = [Entry()]
        self.written: i64 = 0
        self.nesting: i64 = 0
        self.now: Situation | None = None
        self.attacker: Piece | None = None
        # For an event that a move sets off. Most set off nothing, and then need no list of their own.
        self.waiting: list[Frame] = []

    def begin(self, now: Situation, attacker: Piece | None) -> Appraiser:
        """An empty ledger, for one move."""
        self.now = now
        self.attacker = attacker
        self.seat = now.seat
        self.spent, self.written = 0, 0
        return self

    def situation(self) -> Situation:
        assert self.now is not None
        return self.now

    def abilities(
        self, card: Definition, head: int, seat: i64, source: i64, subject: i64, amount: i64
    ) -> i64:
        """What the card's abilities with one trigger would do if they were set off now."""
        total: i64 = 0
        if card.has(head) and self.nesting < DEEPEST_ABILITY:
            self.nesting += 1
            for power in card.powers[head]:
                if -DECISIVE <= total <= DECISIVE:
                    frame = triggers.frame_for(power, seat, source, subject)
                    frame.amount = amount
                    total += self.ability(self.situation().game, frame)
            self.nesting -= 1
        return total

    def frames(self, frames: list[Frame]) -> i64:
        """The same for what an event would set off."""
        total: i64 = 0
        if self.nesting < DEEPEST_ABILITY:
            self.nesting += 1
            for frame in frames:
                if -DECISIVE <= total <= DECISIVE:
                    total += self.ability(self.situation().game, frame)
            self.nesting -= 1
        return total

    def take_waiting(self) -> i64:
        if not self.waiting:
            return 0
        total = self.frames(self.waiting)
        self.waiting.clear()
        return total

    def delayed(self, worth: int) -> int:
        style = self.situation().style
        most = int(style.scarcity + style.doom)
        return max(-most, min(worth, most)) * style.foresight // 100

    def has_done(self, least_kind: i64) -> bool:
        """Whether the move has had a feature from this kind on."""
        place: i64 = self.spent
        while place:
            entry = self.entries[place]
            if entry.kind >= least_kind:
                return True
            place = entry.earlier
        return False

    def _so_far(self, kind: i64, target: i64) -> i64:
        place: i64 = self.spent
        while place:
            entry = self.entries[place]
            if entry.kind == kind and entry.target == target:
                return entry.total
            place = entry.earlier
        return 0

    def _enter(self, kind: i64, target: i64, total: i64) -> None:
        self.written += 1
        if self.written == len(self.entries):
            self.entries.append(Entry())
        entry = self.entries[self.written]
        entry.kind, entry.target, entry.total, entry.earlier = kind, target, total, self.spent
        self.spent = self.written

    def change_reserve(self, side: Side, change: i64) -> i64:
        if change == 0:
            return 0
        now, before = self.situation(), self._so_far(RESERVE, side.seat)
        self._enter(RESERVE, side.seat, before + change)
        return now.reserve_change(side, before + change) - now.reserve_change(side, before)

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0 or kind == features.HEAD_START:
            return 0
        return self._price(kind, target, amount, detail)

    def _price(self, kind: i64, target: i64, amount: i64, detail: int) -> i64:
        now = self.situation()
        side = now.game.side(seat_of(target))
        if kind == features.PAYMENT:
            return self.change_reserve(side, -amount) - now.for_owner(side.seat, now.style.restraint)
        if kind == features.DEMOTION:
            return -worths.level(
                now, side, side.kit.extractors[side.level - 2], side.kit.extractors[side.level - 1]
            )
        before = self._so_far(kind, target)
        if kind >= features.DAMAGE:
            return self._on_card(now, kind, now.game.piece(target), before, amount, detail)
        if kind in (COUNTERS, features.PICK, features.FUEL, features.PRIVILEGE, features.STRIKE):
            self._enter(kind, target, before + amount)
            return _linear(now, kind, side, before + amount, detail) - _linear(
                now, kind, side, before, detail
            )
        after = min(before + amount, _most(now, kind, side))
        if after <= before:
            return 0
        self._enter(kind, target, after)
        if kind in (features.LOSS, features.OVERKILL):
            return self.change_reserve(side, -amount)
        if kind in (features.GAIN, features.LOOT):
            return self.change_reserve(side, after - before)
        if kind == features.LEVEL:
            return self._level(now, side, side.level + before)
        if kind in (features.TOKEN, features.RECRUIT):
            price = now.prices.deck(side.seat).cards[detail]
            each = price.token if kind == features.TOKEN else price.body + now.style.shield
            return (after - before) * now.for_owner(side.seat, each)
        if kind == features.MILL:
            return 0
        return _hand(now, kind, side, after) - _hand(now, kind, side, before)

    def _level(self, now: Situation, side: Side, level: i64) -> i64:
        card, extractor = side.kit.extractors[level], side.board[0]
        value = worths.level(now, side, side.kit.extractors[level - 1], card)
        if extractor.active:
            value += self.abilities(card, terms.ON_BUILD, side.seat, extractor.id, NOTHING, extractor.charge)
        return value

    def _on_card(self, now: Situation, kind: i64, piece: Piece, before: i64, amount: i64, detail: int) -> i64:
        if self._so_far(features.DESTRUCTION, piece.id):
            return 0
        if kind in (features.CHANGE, features.TRANSFORMATION):
            self._enter(kind, piece.id, 0)
            if kind == features.CHANGE:
                return abs(amount) * worths.change(now, piece, 1 if amount > 0 else -1, detail)
            return worths.transformation(now, piece, detail)
        if kind == features.CHARGE:
            after = min(before + amount, min(piece.card.max_charge - piece.charge, now.game.valley))
            self._enter(kind, piece.id, after)
            return worths.charging(now, piece, after) - worths.charging(now, piece, before)
        damaged = worths.damage(now, piece, self._so_far(features.DAMAGE, piece.id), self.attacker)
        if kind == features.DAMAGE:
            after = min(before + amount, piece.charge)
            self._enter(kind, piece.id, after)
            return worths.damage(now, piece, after, self.attacker) - damaged
        if kind == features.REMOVAL:
            self._enter(features.DESTRUCTION, piece.id, 1)
            return worths.destruction(now, piece, self.attacker) - damaged
        return self.destroy(piece) + self.death(piece) - damaged

    def destroy(self, piece: Piece) -> i64:
        now = self.situation()
        self._enter(features.DESTRUCTION, piece.id, 1)
        if not piece.card.is_extractor:
            return worths.destruction(now, piece, self.attacker)
        return worths.replacement(now, piece) + self.change_reserve(
            now.game.side(piece.seat), -forfeit(now.game, piece)
        )

    def death(self, piece: Piece) -> i64:
        """What a card's destruction sets off."""
        game = self.situation().game
        if not (game.may_have(terms.ON_DEATH) or game.may_have(terms.ANY_DEATH)):
            return 0
        frames: list[Frame] = []
        triggers.death(game, piece, None, piece.charge, frames)
        return self.frames(frames)


def _linear(now: Situation, kind: i64, side: Side, amount: i64, detail: int) -> i64:
    style, prices = now.style, now.prices.deck(side.seat)
    if kind == COUNTERS:
        others = now.prices.deck(1 - side.seat).table.enemy_counter
        return amount * (
            now.for_owner(side.seat, prices.table.own_counter) + now.for_owner(1 - side.seat, others)
        )
    if kind == features.PICK:
        edge = (prices.cards[detail].opening - prices.average_opening) * style.discernment // 100
        if side.seat == now.seat:
            return amount * edge
        # Which card the other player would take, or has to give, is not known unless their hand is shown.
        return -amount * edge if shows_other_hand(now.game) else 0
    each = style.momentum if kind == features.STRIKE else style.income
    return amount * now.for_owner(
        side.seat, change_worth(style, detail) if kind == features.PRIVILEGE else each
    )


def _most(now: Situation, kind: i64, side: Side) -> i64:
    """How much of a feature all of a move's steps can come to."""
    if kind == features.GAIN:
        return now.game.valley
    if kind == features.DRAW:
        return len(side.deck) + len(side.discards)
    if kind == features.DISCARD:
        return len(side.hand)
    if kind == features.LEVEL:
        return len(side.kit.extractors) - side.level
    if kind in (features.TOKEN, features.RECRUIT):
        return free_places(now.game, side)
    return DECISIVE


def _hand(now: Situation, kind: i64, side: Side, cards: i64) -> i64:
    """Cards are worth less to a fuller hand."""
    change = -cards if kind == features.DISCARD else cards
    each = now.style.search if kind == features.FIND else now.style.card
    return now.for_owner(side.seat, change * each * 6 // (5 + 2 * len(side.hand) + change))
