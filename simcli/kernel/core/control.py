"""The operations that decide which step of a script comes next."""

from __future__ import annotations

from typing import Final

from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation, S

MOST_REPEATS: Final = 100


class Control(Operation[S]):
    """It changes only the frame, so foreseeing it is running it."""

    def declare(self, state: S, frame: Frame, choice: int, features: Features) -> None:
        self.run(state, frame, choice)


class Jump(Control[S]):
    """Ends a branch."""

    def run(self, state: S, frame: Frame, choice: int) -> None:
        frame.step = self.abort


class Gate(Control[S]):
    """Begins a line or a branch, which needs its condition and its `demands`: prices, and early targets."""

    def __init__(self, condition: Condition[S] | None, begins_line: bool) -> None:
        super().__init__()
        self.condition = condition
        self.begins_line = begins_line
        self.demands: list[Operation[S]] = []
        # Where the script goes on if the condition fails.
        self.otherwise = 0

    def is_ready(self, state: S, frame: Frame) -> bool:
        condition = self.condition
        if condition is not None and not condition.holds(state, frame):
            return False
        for demand in self.demands:  # noqa: SIM110 - a generator costs more than this whole loop
            if not demand.is_ready(state, frame):
                return False
        return True

    def run(self, state: S, frame: Frame, choice: int) -> None:
        if self.begins_line:
            frame.it = frame.subject
        condition = self.condition
        if condition is not None and not condition.holds(state, frame):
            frame.step = self.otherwise
            frame.did = False
            return
        for demand in self.demands:
            if not demand.chooses:
                is_met = demand.can_happen(state, frame, NOTHING)
            elif 0 <= demand.slot < len(frame.choices):
                is_met = demand.can_happen(state, frame, frame.choices[demand.slot])
            else:
                is_met = demand.is_ready(state, frame)
            if not is_met:
                frame.step = self.abort
                frame.did = False
                return
        frame.happened = True


class Either(Control[S]):
    """Its owner picks a branch that is ready, counted from 1, or NOTHING if it is optional."""

    def __init__(self, is_optional: bool, labels: list[str]) -> None:
        super().__init__()
        self.chooses = self.is_followed = True
        self.is_optional = is_optional
        self.labels = labels
        self.branches: list[Gate[S]] = []

    def options(self, state: S, frame: Frame) -> list[int]:
        found = [NOTHING] if self.is_optional else []
        for index, gate in enumerate(self.branches):
            if gate.is_ready(state, frame):
                found.append(index + 1)
        return found

    def can_happen(self, state: S, frame: Frame, choice: int) -> bool:
        return choice != NOTHING or self.is_optional

    def name_option(self, state: S, frame: Frame, option: int) -> str:
        return "nothing" if option == NOTHING else self.labels[option - 1]

    def run(self, state: S, frame: Frame, choice: int) -> None:
        frame.step = self.abort if choice == NOTHING else self.branches[choice - 1].index
        frame.did = False


class Repeat(Control[S]):
    """Stands before a step that happens so many times, and `Again` after it."""

    def __init__(self, times: Amount[S]) -> None:
        super().__init__()
        self.times = times

    def run(self, state: S, frame: Frame, choice: int) -> None:
        frame.repeats = min(MOST_REPEATS, self.times.value(state, frame))
        if frame.repeats <= 0:
            frame.step = self.abort
            frame.did = False


class Again(Control[S]):
    def __init__(self, repeat: Repeat[S]) -> None:
        super().__init__()
        self.repeat = repeat

    def run(self, state: S, frame: Frame, choice: int) -> None:
        frame.repeats -= 1
        if frame.repeats > 0:
            frame.step = self.repeat.index + 1
