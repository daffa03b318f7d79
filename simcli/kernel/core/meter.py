"""Counts what each card's text does in a matchup's pilot games, so that no player has to guess."""

from __future__ import annotations

from typing import Final

from simcli.kernel.core.scripts import Features, Frame, Operation

# Amounts are counted in these parts, so that one of several likely outcomes is a whole number of them.
PARTS: Final = 600


class Reading:
    """One feature of one card's abilities with one trigger, however many lines and steps spell it.

    `is_own` says whether it happens to the side of the card's owner. Results are in hundredths.
    """

    def __init__(self, trigger: int, kind: int, detail: int, is_own: bool) -> None:
        self.trigger = trigger
        self.kind = kind
        self.detail = detail
        self.is_own = is_own
        self.parts = 0
        # The uses in which it came to anything, and the number of the last of them.
        self.uses = 0
        self.last_use = -1

    def per(self, occasions: int) -> int:
        return self.parts * 100 // (PARTS * occasions) if occasions else 0


class Career:
    """What became of one card in one seat's hands. Text that never happened leaves no reading."""

    def __init__(self) -> None:
        self.plays = 0
        self.turns_in_play = 0
        self.readings: list[Reading] = []

    def reading(self, trigger: int, kind: int, detail: int, is_own: bool) -> Reading:
        for one in self.readings:
            if one.kind == kind and one.trigger == trigger and one.detail == detail and one.is_own == is_own:
                return one
        self.readings.append(Reading(trigger, kind, detail, is_own))
        return self.readings[-1]


class Meter(Features):
    """`careers` are by seat and card id. The seats of a mirror share theirs, so both play alike."""

    def __init__(self, cards: int, is_mirror: bool) -> None:
        super().__init__()
        first = [Career() for _card in range(cards)]
        self.careers = [first, first if is_mirror else [Career() for _card in range(cards)]]
        # By seat: the turns on which there was each amount to spend.
        means: dict[int, int] = {}
        self.means = [means, means if is_mirror else {}]
        self.games = 0
        # The use that is being watched.
        self.use = 0
        self.frame: Frame | None = None
        self.seat = 0
        self.career = Career()
        self.trigger = 0

    def played(self, seat: int, card: int) -> None:
        """The card was played, or came into play in some other way."""
        self.careers[seat][card].plays += 1

    def stayed(self, seat: int, card: int) -> None:
        self.careers[seat][card].turns_in_play += 1

    def had_means(self, seat: int, amount: int) -> None:
        self.means[seat][amount] = self.means[seat].get(amount, 0) + 1

    def affordable(self, seat: int, cost: int) -> int:
        """The percentage of turns on which the seat had this much to spend; 0 if none was noted."""
        enough = noted = 0
        for amount, turns in self.means[seat].items():
            noted += turns
            enough += turns if amount >= cost else 0
        return 100 * enough // max(1, noted)

    def begin(self, seat: int, card: int, trigger: int) -> None:
        """Features that are added from now on are one use of this card's."""
        self.use += 1
        self.frame = None
        self.seat = seat
        self.career = self.careers[seat][card]
        self.trigger = trigger

    def watch(self, state: object, frame: Frame, operation: Operation[object], choice: int) -> None:
        """The resolver calls this before each step."""
        if frame is not self.frame:
            self.begin(frame.seat, frame.script.card, frame.script.trigger)
            self.frame = frame
        operation.declare(state, frame.copy(), choice, self)

    def sample(self, state: object, frame: Frame) -> None:
        """Counts what a passive gives as things stand. It uses the frame up."""
        script = frame.script
        self.begin(frame.seat, script.card, script.trigger)
        frame.run_through(state, self)

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        if amount:
            reading = self.career.reading(self.trigger, kind, detail, target & 1 == self.seat)
            reading.parts += amount * PARTS // self.ways
            if reading.last_use != self.use:
                reading.last_use = self.use
                reading.uses += 1
