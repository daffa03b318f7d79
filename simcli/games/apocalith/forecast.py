"""What the cards on the table could do to a player's reserve in the opponent's next turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.board import Context, Piece, Side
from simcli.games.apocalith.definitions import Design, Rulebook
from simcli.games.apocalith.state import Game

if TYPE_CHECKING:
    from mypy_extensions import i64


class Assault:
    """A player's attackers as they will be after their next recharge, and what their abilities can drain."""

    def __init__(self, rules: Rulebook) -> None:
        self.empty_cards_wait = rules.inactive_recharges_late
        self.extractor_falls_once = not rules.extractor_returns_at_once
        self.attackers: i64 = 0
        self.total: i64 = 0
        self.strongest: i64 = 0
        self.drains: i64 = 0
        # Not part of the assault, but counted in the same look at the board: their active units.
        self.shields: i64 = 0
        self.has_defender = False
        # The board that all this is of: the waiter's seldom changes from one decision to the next.
        self.side: Side | None = None
        self.board_changes: i64 = 0

    def survey(self, side: Side) -> None:
        self.side = side
        self.board_changes = side.board_changes
        attackers: i64 = 0
        total: i64 = 0
        strongest: i64 = 0
        shields: i64 = 0
        drains = side.kit.commander_drain
        self.has_defender = False
        for piece in side.board:
            if piece.built:
                card = piece.card
                drains += card.drain
                if card.is_attacker:
                    if piece.active:
                        shields += 1
                    elif self.empty_cards_wait and piece.charge == 0:
                        continue
                    strength = piece.charge + card.recharge
                    if strength > card.max_charge:
                        strength = card.max_charge
                    if strength:
                        attackers += 1
                        total += strength
                        if strength > strongest:
                            strongest = strength
                elif card.is_defender and piece.active:
                    shields += 1
                    self.has_defender = True
        self.attackers = attackers
        self.total = total
        self.strongest = strongest
        self.shields = shields
        self.drains = drains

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
        if self.extractor_falls_once:
            return extractor.power if side.level and left >= 0 else 0
        if left <= 0:
            return extractor.power if left == 0 else 0
        attacks_each = replacement.min_charge * attackers // self.total + 1
        return extractor.power + left // attacks_each * replacement.power


def conditional_drain(game: Game, side: Side, card: Design, source: Piece | None) -> i64:
    """What the card's `conditional_drains` would take as things stand."""
    context = game.contexts[side.seat] if source is None else Context(side, source, None)
    total: i64 = 0
    for power in card.conditional_drains:
        if power.condition is not None and power.condition.holds(game, context):
            total += power.drain
    return total
