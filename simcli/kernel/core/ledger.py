"""What abilities leave behind on one side: lasting changes, counters, uses so far, and delayed abilities."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from simcli.kernel.core.scripts import NOTHING, Frame

# Times that no game's clock shows: never, and for as long as a passive sustains it.
FOREVER: Final = 1 << 28
SUSTAINED: Final = FOREVER + 1


class Change:
    """So much more of a stat, until the clock reaches `ends`. A keyword is a stat that holds above 0."""

    __slots__ = ("target", "stat", "amount", "ends")

    def __init__(self, target: int, stat: int, amount: int, ends: int) -> None:
        self.target = target
        self.stat = stat
        self.amount = amount
        self.ends = ends

    def is_over(self, earliest: int, latest: int, target: int) -> bool:
        return earliest <= self.ends <= latest and target in (NOTHING, self.target)


class Delayed:
    __slots__ = ("due", "frame")

    def __init__(self, due: int, frame: Frame) -> None:
        self.due = due
        self.frame = frame


NO_CHANGES: Final[list[Change]] = []
NONE_DELAYED: Final[list[Delayed]] = []
NONE_SEEN: Final[list[int]] = []
NO_COUNTERS: Final[dict[tuple[int, str], int]] = {}
NO_USES: Final[dict[tuple[int, int], tuple[int, int]]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Ledger:
    """A game's side extends this. Its parts are replaced, never changed, so a clone only shares them."""

    __slots__ = ("changes", "delayed", "counters", "uses", "seen")

    def __init__(self) -> None:
        # On this side's targets, whoever made them.
        self.changes: list[Change] = NO_CHANGES
        self.counters: dict[tuple[int, str], int] = NO_COUNTERS
        # Of this side's abilities. By limit and source: the turn of the last use, and the uses that count.
        self.delayed: list[Delayed] = NONE_DELAYED
        self.uses: dict[tuple[int, int], tuple[int, int]] = NO_USES
        # The cards that are off its deck while its player looks at them.
        self.seen: list[int] = NONE_SEEN

    def share_ledger_with(self, twin: Ledger) -> None:
        twin.changes = self.changes
        twin.counters = self.counters
        twin.delayed = self.delayed
        twin.uses = self.uses
        twin.seen = self.seen

    def counters_on(self, target: int) -> dict[str, int]:
        return {name: count for (holder, name), count in self.counters.items() if holder == target and count}

    def forget(self, target: int) -> None:
        """For one that has left play. Its counters stay, for the abilities that its leaving sets off."""
        for change in self.changes:
            if change.target == target:
                self.changes = [other for other in self.changes if other.target != target]
                return
