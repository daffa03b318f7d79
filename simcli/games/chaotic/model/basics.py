"""What a matchup is made of at every level of the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.board import Board
from simcli.kernel.match import Match

if TYPE_CHECKING:
    from mypy_extensions import i64


class Basics:
    """The two decks are by seat, and hold card ids."""

    def __init__(self, match: Match, pool: Basics | None) -> None:
        rules = match.setup.rules
        self.size: i64 = int(rules["creatures"])
        self.board: Board = Board(int(rules["creatures"])) if pool is None else pool.board
        self.placement = str(rules["placement"])
        self.attack_hand: i64 = int(rules["attack_hand"])
        self.stalemate_strikes: i64 = int(rules["stalemate_strikes"])
        self.showdown = bool(rules["showdown"])
        self.max_turns: i64 = int(rules["max_turns"])
        self.attacks = [match.zone(seat, "attacks") for seat in range(2)]
        self.locations = [match.zone(seat, "locations") for seat in range(2)]
