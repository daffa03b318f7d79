"""Looking at the top cards of a deck, and keeping some of them."""

from __future__ import annotations

from typing import Final, TypeVar

from mypy_extensions import mypyc_attr

from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.control import MOST_REPEATS
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation

A = TypeVar("A", bound=Arena)

# How a game's pattern ends. With none of these, the rest go to the bottom.
THE_REST: Final = " [and {rest:discard the rest|put the rest back|put the rest at the bottom}]"
# A card out of play is chosen as this plus its id, so that it is never taken for a target.
A_CARD: Final = 1 << 28


@mypyc_attr(allow_interpreted_subclasses=True)
class Look(Action[A]):
    """A game's subclass has the word, whose `{kept:number}` is 1 if left out. `fits` is by card id.

    The cards wait in the ledger's `seen`. Each choice is a later step, so that nobody can foresee it.
    """

    def __init__(self, phrase: Phrase, reader: Reader[A], fits: list[bool]) -> None:
        super().__init__(phrase, reader)
        self.fits = fits
        self.names: list[str] = [card.name for card in reader.cards]
        self.kept: int = min(phrase.number("kept", 1), MOST_REPEATS)
        self.discards_rest: bool = phrase.text("rest") == "discard the rest"
        self.returns_rest: bool = phrase.text("rest") == "put the rest back"
        for _i in range(max(1, self.kept)):
            self.sequel = Keep(self, self.sequel, reader.script.picks_first)

    def deck(self, state: A, seat: int) -> list[int]:
        """The list itself, with its top at the end."""
        raise NotImplementedError

    def take(self, state: A, seat: int, card: int) -> None:
        raise NotImplementedError

    def discard(self, state: A, seat: int, card: int) -> None:
        raise NotImplementedError

    def declare_keeping(self, state: A, frame: Frame, card: int, features: Features) -> None:
        """The card is -1 where none fits, or they have not been seen yet."""
        raise NotImplementedError

    def count(self, state: A, frame: Frame) -> int:
        return min(self.size(state, frame), len(self.deck(state, frame.seat)))

    def run(self, state: A, frame: Frame, choice: int) -> None:
        deck = self.deck(state, frame.seat)
        state.ledger(frame.seat).seen = [deck.pop() for _i in range(self.count(state, frame))]

    def put_away(self, state: A, seat: int) -> None:
        ledger, deck = state.ledger(seat), self.deck(state, seat)
        rest, ledger.seen = ledger.seen, []
        if self.discards_rest:
            for card in rest:
                self.discard(state, seat, card)
        elif self.returns_rest:
            deck.extend(rest[::-1])
        else:
            deck[:0] = rest


class Keep(Operation[A]):
    def __init__(self, look: Look[A], sequel: Operation[A] | None, asks_late: bool) -> None:
        super().__init__()
        self.look = look
        self.sequel = sequel
        self.chooses = look.kept > 0
        self.asks_late = asks_late

    def options(self, state: A, frame: Frame) -> list[int]:
        seen = state.ledger(frame.seat).seen
        return [A_CARD + card for card in dict.fromkeys(seen) if self.look.fits[card]]

    def name_option(self, state: A, frame: Frame, option: int) -> str:
        return self.look.names[option - A_CARD]

    def run(self, state: A, frame: Frame, choice: int) -> None:
        if choice != NOTHING:
            ledger = state.ledger(frame.seat)
            ledger.seen = ledger.seen.copy()
            ledger.seen.remove(choice - A_CARD)
            self.look.take(state, frame.seat, choice - A_CARD)
        if self.sequel is None:
            self.look.put_away(state, frame.seat)

    def declare(self, state: A, frame: Frame, choice: int, features: Features) -> None:
        self.look.declare_keeping(state, frame, -1 if choice == NOTHING else choice - A_CARD, features)
