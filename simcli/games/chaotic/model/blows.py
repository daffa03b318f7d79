"""One piece of damage while it is worked out (8.5.4, 8.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.powers import Definition

if TYPE_CHECKING:
    from mypy_extensions import i64

# What is done to damage, in the order of 8.6.5.2. An ADD below 0 subtracts, after any division.
ADD: Final = 0
MULTIPLY: Final = 1
DIVIDE: Final = 2
SET: Final = 3
CAP: Final = 4

UNSET: Final = -1
LARGEST_FACTOR: Final = 1000
NO_TESTS: Final[list[int]] = []


class Blow:
    """`dealer` and `victim` are targets. Words call `change`, and declare that by `damage.declare_change`."""

    def __init__(self) -> None:
        self.card = NO_TEXT
        self.dealer: i64 = 0
        self.victim: i64 = 0
        self.nature: i64 = 0
        # Whether an attack is on the burst or resolving, and what has been done to it there.
        self.is_pending = False
        self.is_negated = False
        self.is_untargetable = False
        # Base and elemental damage, or an ability's amount, and then what is done to that.
        self.initial: i64 = 0
        self.more: i64 = 0
        self.factor: i64 = 1
        self.divisor: i64 = 1
        self.less: i64 = 0
        self.fixed: i64 = UNSET
        self.cap: i64 = UNSET
        # The disciplines of the tests passed and failed, as natures, and the tests' numbers.
        self.passed: i64 = 0
        self.failed: i64 = 0
        self.tests_passed: list[int] = NO_TESTS
        self.tests_failed: list[int] = NO_TESTS
        self.keeps_tests = False
        # What an attack's text has dealt to its enemy as damage of its own.
        self.besides: i64 = 0

    def begin(self, card: Definition, dealer: i64, victim: i64, nature: i64) -> None:
        self.card = card
        self.dealer = dealer
        self.victim = victim
        self.nature = nature
        self.is_negated = False
        self.is_untargetable = card.is_untargetable
        self.initial = self.more = self.less = self.passed = self.failed = self.besides = 0
        self.factor = self.divisor = 1
        self.fixed = self.cap = UNSET
        self.keeps_tests = False

    def change(self, operation: i64, amount: i64) -> None:
        """Of two settings the lower holds."""
        if operation == ADD:
            if amount > 0:
                self.more += amount
            else:
                self.less -= amount
        elif amount < 0:
            self.change(operation, 0)
        elif operation == MULTIPLY:
            self.factor = min(LARGEST_FACTOR, self.factor * amount)
        elif operation == DIVIDE:
            self.divisor = min(LARGEST_FACTOR, self.divisor * max(1, amount))
        elif operation == SET:
            self.fixed = amount if self.fixed == UNSET or amount < self.fixed else self.fixed
        else:
            self.cap = amount if self.cap == UNSET or amount < self.cap else self.cap

    def total(self) -> i64:
        total = self.initial + self.more
        if self.factor != self.divisor:
            total = total * self.factor // self.divisor
        total = total - self.less if self.fixed == UNSET else self.fixed
        if self.cap != UNSET and total > self.cap:
            return self.cap
        return max(total, 0)

    def note_test(self, test: int, discipline: i64, is_passed: bool) -> bool:
        """A test in an attack's text reports here, as often as it likes. Returns `is_passed`."""
        bit: i64 = events.BY_ATTACK
        if discipline >= 0:
            bit = events.OF_DISCIPLINE << discipline
        if is_passed:
            self.passed |= bit
        else:
            self.failed |= bit
        if self.keeps_tests and test not in self.tests_passed and test not in self.tests_failed:
            if is_passed:
                self.tests_passed = [*self.tests_passed, test]
            else:
                self.tests_failed = [*self.tests_failed, test]
        return is_passed

    def copy_to(self, twin: Blow) -> None:
        twin.begin(self.card, self.dealer, self.victim, self.nature)
        twin.is_pending = self.is_pending
        twin.is_negated = self.is_negated
        twin.is_untargetable = self.is_untargetable
        twin.initial = self.initial
        twin.more = self.more
        twin.factor = self.factor
        twin.divisor = self.divisor
        twin.less = self.less
        twin.fixed = self.fixed
        twin.cap = self.cap
        twin.passed = self.passed
        twin.failed = self.failed
        twin.besides = self.besides
