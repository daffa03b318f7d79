"""An ability made ready to play: a script of operations, and the frame of one use of it.

`S` is a game's position. A target (a card in play, a player) is a whole number that the game hands out: its
lowest bit is the seat that it belongs to, and it is never NOTHING.
"""

from __future__ import annotations

from typing import Any, ClassVar, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

S = TypeVar("S")

NOTHING: Final = 0
NO_SLOT: Final = -1
NO_CHOICES: Final[list[int]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Features:
    """Hears what a word would do, in terms that the game's words and its player share."""

    def __init__(self) -> None:
        # What is added now is one of this many outcomes, all as likely.
        self.ways = 1

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        """`amount` of a kind of thing happens to a target, or to a player, given by their seat."""
        raise NotImplementedError

    def add_later(self, state: object, frame: Frame) -> None:
        """This will be run after a delay."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Operation(Generic[S]):
    """One step of a script. It never changes once its script is built."""

    kind: ClassVar[str] = "actions"

    def __init__(self) -> None:
        # Whether its owner picks one of `options` first.
        self.chooses = False
        # Whether it is asked only as it is reached even in a script that picks first, like a discard.
        self.asks_late = False
        # Whether the opponent answers in its owner's place.
        self.asks_opponent = False
        # Unless a price can be paid, nothing of its line or branch happens.
        self.is_price = False
        # A price that an earlier step picks cannot be asked for beforehand.
        self.follows_pick = False
        # The next step of a word that takes several, as when it turns cards up and then asks about them.
        self.sequel: Operation[S] | None = None

        # The reader sets the rest: its place in the script, and where an unpaid price goes on from.
        self.index = 0
        self.abort = 0
        # Whether a later "if you do" may ask about it.
        self.is_asked_about = False
        # For one that chooses: which of the frame's choices is its own, whether later steps depend on that,
        # the gate of its line, and the choice of branch that leads to it.
        self.slot: int = NO_SLOT
        self.is_followed = False
        self.line: Operation[Any] | None = None
        self.branch_slot: int = NO_SLOT
        self.branch = 0

    def run(self, state: S, frame: Frame, choice: int) -> None:
        raise NotImplementedError

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        """Says what `run` would do now. It changes the frame as `run` would, and never the position."""
        raise NotImplementedError

    def options(self, state: S, frame: Frame) -> list[int]:
        return []

    def name_option(self, state: S, frame: Frame, option: int) -> str:
        raise NotImplementedError

    def note_choice(self, frame: Frame, choice: int) -> None:
        """In a script that picks first: what the choices after this one must know of it."""

    def is_ready(self, state: S, frame: Frame) -> bool:
        """Before any choice: whether it has an option, or its price could be paid."""
        return len(self.options(state, frame)) > 0

    def can_happen(self, state: S, frame: Frame, choice: int) -> bool:
        """As it resolves: whether what was chosen is still there, or its price can still be paid."""
        return self.is_ready(state, frame)


class Witness(Features):
    def __init__(self) -> None:
        super().__init__()
        self.saw_any = False

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        self.saw_any = self.saw_any or amount != 0


def would_do_anything(state: object, frame: Frame, operation: Operation[Any], choice: int) -> bool:
    witness = Witness()
    operation.declare(state, frame.copy(), choice, witness)
    return witness.saw_any


class Script:
    """What one trigger, activation or play of a card does. `trigger` is the game's own number for it."""

    def __init__(self, card: int, trigger: int, text: str, picks_first: bool) -> None:
        self.card = card
        self.trigger = trigger
        self.text = text
        # Whether all its choices are made before any of it happens, or each as it is reached.
        self.picks_first = picks_first
        self.steps: list[Operation[Any]] = []
        self.choosers: list[Operation[Any]] = []
        # The gates of its lines of text. A lone line that is always ready has none.
        self.lines: list[Operation[Any]] = []
        self.is_always_ready = False

    def for_later(self) -> Script:
        """An empty one of the same kind, for a part that is delayed."""
        return Script(self.card, self.trigger, self.text, self.picks_first)

    def is_ready(self, state: object, frame: Frame) -> bool:
        """Whether any line's condition holds, with the prices and targets that it needs first."""
        if self.is_always_ready:
            return True
        for line in self.lines:  # noqa: SIM110 - a generator costs more than this whole loop
            if line.is_ready(state, frame):
                return True
        return False


@mypyc_attr(acyclic=True, free_list_len=1)
class Frame:
    """One use of a script. Resolving changes it, so a frame that clones share is copied before it is queued.

    `source` has the ability, `subject` is what the event concerned, and `agent` cast or paid for it.
    """

    __slots__ = (
        "script", "seat", "source", "subject", "agent", "amount", "it", "step", "choices", "happened", "did",
        "repeats", "taken",
    )  # fmt: skip

    def __init__(self, script: Script, seat: int, source: int, subject: int, agent: int) -> None:
        self.script = script
        self.seat = seat
        self.source = source
        self.subject = subject
        self.agent = agent
        # The event's amount, or X.
        self.amount = 0
        # The last single target that this line picked, or else the subject.
        self.it = subject
        self.step = 0
        # Those made beforehand, by slot. The list is replaced, never changed.
        self.choices: list[int] = NO_CHOICES
        # Whether any line has got past its gate.
        self.happened = script.is_always_ready
        # Whether the last action did anything, and how often a repeated one is still to happen.
        self.did = False
        self.repeats = 0
        # The targets of the last action that had several. Replaced, never changed.
        self.taken: list[int] = NO_CHOICES

    def skip_gate(self) -> Frame:
        """For a script of one line, which was found ready before it was paid for."""
        self.step = len(self.script.lines)
        self.happened = True
        return self

    def run_through(self, state: object, features: Features | None = None) -> None:
        """For a passive, which asks nothing: runs its steps, or only declares them to `features`."""
        steps = self.script.steps
        while self.step < len(steps):
            operation = steps[self.step]
            self.step += 1
            if features is None:
                operation.run(state, self, NOTHING)
            else:
                operation.declare(state, self, NOTHING, features)

    def passed_to(self, script: Script) -> Frame:
        """For the delayed part of an ability, in which `it` and the amount keep their meaning."""
        later = Frame(script, self.seat, self.source, self.it, self.agent)
        later.amount, later.taken = self.amount, self.taken
        return later

    def copy(self) -> Frame:
        twin = Frame(self.script, self.seat, self.source, self.subject, self.agent)
        twin.amount = self.amount
        twin.did = self.did
        twin.repeats = self.repeats
        twin.taken = self.taken
        twin.it = self.it
        twin.step = self.step
        twin.choices = self.choices
        twin.happened = self.happened
        return twin
