"""A position in which abilities resolve. A game extends it, and answers for what is its own."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from simcli.kernel.core.ledger import Ledger
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.scripts import NO_CHOICES, NO_SLOT, NOTHING, Frame, Operation, would_do_anything
from simcli.kernel.engine.outcomes import EFFECT_LOOP, RUNNING, UNFINISHED
from simcli.kernel.engine.recorder import Recorder
from simcli.kernel.engine.state import Log, State

# More abilities than this with no pause between them are a loop, and the game is unfinished.
LONGEST_CHAIN: Final = 500
# From here on the cards are noted, so that those which loop can be named.
SUSPICIOUS_CHAIN: Final = 30


@mypyc_attr(allow_interpreted_subclasses=True)
class Arena(State):
    def __init__(self, first: int, recorder: Recorder | None, log: Log | None) -> None:
        super().__init__(first, recorder, log)
        # The abilities that wait, and the one in progress. A move that is itself an ability sets `current`.
        self.queue: list[Frame] = []
        self.current: Frame | None = None
        self.chain = 0
        # The step that awaits an answer, and its options, which are the legal actions meanwhile.
        self.asking: Operation[Any] | None = None
        self.answers: list[int] = NO_CHOICES
        # Set in a pilot's games only.
        self.meter: Meter | None = None

    def next_frame(self) -> Frame:
        """The game's order of resolution."""
        return self.queue.pop(0)

    def admit(self, frame: Frame) -> bool:
        """Whether an ability that has waited its turn begins."""
        return True

    def commit(self, frame: Frame) -> bool:
        """Whether one that picks first resolves now that it has. If not, the game keeps it for later."""
        return True

    def settle(self) -> None:
        """After each step."""

    def conclude(self, frame: Frame) -> None:
        """After an ability's last step, even if the game is over."""

    def ledger(self, seat: int) -> Ledger:
        raise NotImplementedError

    def clock_at(self, seat: int, moment: str) -> int:
        """When a moment or a delay comes, said by this seat now. The game has its own clock, of numbers."""
        raise NotImplementedError

    def modify(self, target: int, stat: int, amount: int) -> None:
        """Keeps a target's numbers in step as a lasting change begins, or with the opposite amount, ends."""
        raise NotImplementedError

    def show_to(self, meter: Meter) -> None:
        """As each turn of a pilot begins: the cards that have `stayed`, and a `sample` of each passive."""

    def note(self, seat: int, event: str, text: str) -> None:
        """Callers test `log` first, so that no text is built for nobody."""
        if self.log is not None:
            self.log.add(self.turn, seat, event, text)

    def copy_progress_to(self, twin: State) -> None:
        super().copy_progress_to(twin)
        assert isinstance(twin, Arena)
        for frame in self.queue:
            twin.queue.append(frame.copy())
        twin.current = None if self.current is None else self.current.copy()
        twin.chain = self.chain
        twin.asking = self.asking
        twin.answers = self.answers

    def resolve(self) -> bool:
        """Runs abilities until none is left or the game is over. True if one needs an answer from `seat`."""
        while self.asking is None:
            frame = self.current
            if frame is None:
                if not self.queue or self.winner != RUNNING:
                    self.chain = 0
                    return False
                if self.chain > SUSPICIOUS_CHAIN and self._stop_if_looping():
                    return False
                self.chain += 1
                frame = self.next_frame()
                if not self.admit(frame):
                    continue
                self.current = frame
            if frame.script.picks_first:
                if self._aim(frame):
                    break
                if not self.commit(frame):
                    self.current = None
                    continue
            if self._proceed(frame):
                break
            self.current = None
            if self.suspects is not None and frame.happened:
                self.suspects.append(frame.script.card)
            self.conclude(frame)
        return True

    def run_at_once(self, frame: Frame) -> None:
        """An ability that asks nothing, even in the middle of another."""
        self._proceed(frame)

    def _stop_if_looping(self) -> bool:
        if self.suspects is None:
            self.suspects = []
        if self.chain > LONGEST_CHAIN:
            self.finish(UNFINISHED, EFFECT_LOOP)
        return self.winner != RUNNING

    def answer(self, option: int) -> None:
        """`resolve` goes on from here."""
        frame, operation = self.current, self.asking
        assert frame is not None and operation is not None
        self.asking = None
        if frame.script.picks_first and not operation.asks_late:
            frame.choices = [*frame.choices, option]
            operation.note_choice(frame, option)
        else:
            self._run(frame, operation, option)

    def _aim(self, frame: Frame) -> bool:
        """Makes the choices that are left, passing over those that will not be needed. True if it asks."""
        choosers = frame.script.choosers
        while len(frame.choices) < len(choosers) and self.winner == RUNNING:
            operation = choosers[len(frame.choices)]
            line = operation.line
            is_led_to = (
                operation.branch_slot == NO_SLOT or frame.choices[operation.branch_slot] == operation.branch
            )
            if is_led_to and (line is None or line.is_ready(self, frame)) and self._ask(frame, operation):
                return True
            frame.choices = [*frame.choices, NOTHING]
        return False

    def _proceed(self, frame: Frame) -> bool:
        """Runs the steps that are left. True if it asks."""
        script = frame.script
        steps = script.steps
        while frame.step < len(steps) and self.winner == RUNNING:
            operation = steps[frame.step]
            choice = NOTHING
            if operation.chooses:
                if script.picks_first and not operation.asks_late:
                    choice = frame.choices[operation.slot]
                elif self._ask(frame, operation):
                    return True
            if operation.is_price and not operation.can_happen(self, frame, choice):
                frame.step = operation.abort
            else:
                self._run(frame, operation, choice)
        return False

    def _ask(self, frame: Frame, operation: Operation[Any]) -> bool:
        options = operation.options(self, frame)
        if options:
            self.asking = operation
            self.answers = options
            self.seat = 1 - frame.seat if operation.asks_opponent else frame.seat
        return len(options) > 0

    def _run(self, frame: Frame, operation: Operation[Any], choice: int) -> None:
        if self.meter is not None:
            self.meter.watch(self, frame, operation, choice)
        if operation.is_asked_about:
            frame.did = would_do_anything(self, frame, operation, choice)
        frame.step += 1
        operation.run(self, frame, choice)
        self.settle()
