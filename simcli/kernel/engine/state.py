"""The contract of a game in progress."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from simcli.kernel.engine.outcomes import EFFECT_LOOP, LONG_TURN, RUNNING
from simcli.kernel.engine.recorder import Recorder
from simcli.kernel.engine.rng import Rng

# The `seat` of an event that belongs to neither player.
NOBODY: Final = -1
# The range of `State.outlook`, either way.
CERTAIN: Final = 1000


def prospects(lead: int, half_way: int) -> int:
    """An outlook from a lead, of which `half_way` is half way to a certain win."""
    size = CERTAIN * abs(lead) // (abs(lead) + half_way)
    return size if lead > 0 else -size


class Log:
    """A game in words: (turn, seat, event, text) for each step."""

    def __init__(self) -> None:
        self.events: list[tuple[int, int, str, str]] = []

    def add(self, turn: int, seat: int, event: str, text: str) -> None:
        self.events.append((turn, seat, event, text))


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A state machine that rests only where `seat` has a move to make, or where the game is over.

    `recorder` and `log` are None when nobody is watching, and never change a game.
    """

    def __init__(self, first: int, recorder: Recorder | None, log: Log | None) -> None:
        self.first = first  # the seat that really started
        self.seat = first
        self.turn = 0  # 0 during set-up
        self.winner: int = RUNNING
        self.ending = ""
        self.recorder = recorder
        self.log = log
        # The card of each ability that resolves, kept only once a turn or a chain is suspiciously long.
        self.suspects: list[int] | None = None
        # Whether the game was stopped in a turn with too many moves.
        self.overran = False
        # Whether a search has met such a turn ahead of this game. Its playouts then give up sooner.
        self.may_overrun = False

    def legal_actions(self) -> list[int]:
        """Never empty while the game runs, and no two alike. It reads only what `seat` may see."""
        raise NotImplementedError

    def apply(self, action: int) -> None:
        raise NotImplementedError

    def clone(self) -> State:
        """An independent copy, with no recorder and no log."""
        raise NotImplementedError

    def resample(self, seat: int, rng: Rng) -> None:
        """Replaces all that `seat`, who is to move, cannot see, the state's own random streams included.

        The result depends only on what `seat` sees and on `rng`, never on what was hidden.
        """
        raise NotImplementedError

    def describe(self, action: int) -> str:
        """A legal action in words, such as "play Iron Mole". It gives away nothing hidden from `seat`."""
        raise NotImplementedError

    def view(self, seat: int) -> dict[str, object]:
        """All that `seat` may see, as fresh plain data for a designer's own player."""
        raise NotImplementedError

    def lead(self) -> int:
        """How far seat 0 is ahead by the game's plainest public yardstick; negative if behind."""
        raise NotImplementedError

    def outlook(self) -> int:
        """Seat 0's prospects from -CERTAIN to CERTAIN, for a search that stops before the end."""
        return 0

    def broken_invariants(self) -> list[str]:
        """What is wrong with this state, such as cards or resources that were not conserved."""
        raise NotImplementedError

    def endless_turn(self) -> str:
        """The ending for a turn with too many moves. `suspects` has the abilities of its last ones."""
        return EFFECT_LOOP if self.suspects else LONG_TURN

    def finish(self, winner: int, ending: str) -> None:
        """Ends the game, unless it is already over."""
        if self.winner == RUNNING:
            self.winner = winner
            self.ending = ending

    def copy_progress_to(self, twin: State) -> None:
        """The kernel's part of `clone`."""
        twin.first = self.first
        twin.seat = self.seat
        twin.turn = self.turn
        twin.winner = self.winner
        twin.ending = self.ending
        if self.suspects is not None:
            twin.suspects = self.suspects.copy()
