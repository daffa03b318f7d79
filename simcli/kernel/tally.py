"""What a batch of games came to, as whole numbers that add up in any grouping."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Final

# Bits of a card's fate in one game.
DRAWN: Final = 1
PLAYABLE: Final = 2
PLAYED: Final = 4


@dataclass
class Tally:
    """Seats, winners and results are those of `outcomes.py`. Turns count from 1."""

    games: int = 0
    decisions: int = 0
    # (the seat that started, winner)
    results: Counter[tuple[int, int]] = field(default_factory=Counter)
    # (turns, winner)
    lengths: Counter[tuple[int, int]] = field(default_factory=Counter)
    # (ending, winner)
    endings: Counter[tuple[str, int]] = field(default_factory=Counter)
    # (a card that looped,)
    loops: Counter[tuple[str]] = field(default_factory=Counter)
    # The first game with each ending.
    examples: dict[str, int] = field(default_factory=dict)
    # Each game's winner in order, when asked for.
    winners: bytes = b""
    # If a player has practised: the `Practice.spread` of each seat, and their `start_spread` together.
    spreads: tuple[int, ...] = ()
    # The games that share a pilot; 0 if all do, or there is none.
    spell: int = 0
    # As `Match.pilot_luck`.
    pilot_luck: int = 0

    # The rest is filled only when a recorder watched.
    # (seat, its result, index of the curve, its own nth turn, value)
    curves: Counter[tuple[int, int, int, int, int]] = field(default_factory=Counter)
    # (seat, measure, item), with every row present and in the game's order
    counts: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    totals: Counter[tuple[int, str, str]] = field(default_factory=Counter)
    # (seat, card, fate bits, the seat's result)
    cards: Counter[tuple[int, str, int, int]] = field(default_factory=Counter)
    # (seat, card, the turn on which it was first played)
    arrivals: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    # (seat, 1 if it had nothing to play that turn)
    idle: Counter[tuple[int, int]] = field(default_factory=Counter)
    # In won games: (turn, the winner's standing as it ended: 1 ahead, 0 level, -1 behind)
    standings: Counter[tuple[int, int]] = field(default_factory=Counter)
    # In won games: (winner, their standing at half-time)
    half_time: Counter[tuple[int, int]] = field(default_factory=Counter)
    # In won games: (the turn from which the winner stayed ahead, turns)
    decided: Counter[tuple[int, int]] = field(default_factory=Counter)

    def add(self, later: Tally) -> None:
        """Adds the games that follow this tally's."""
        self.games += later.games
        self.decisions += later.decisions
        self.winners += later.winners
        self.spreads = later.spreads or self.spreads
        self.spell = later.spell or self.spell
        self.pilot_luck = later.pilot_luck or self.pilot_luck
        self.examples = later.examples | self.examples
        for column in fields(self):
            counter = getattr(self, column.name)
            if isinstance(counter, Counter):
                counter.update(getattr(later, column.name))
