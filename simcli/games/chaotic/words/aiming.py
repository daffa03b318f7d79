"""What the words that act on a selector share."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.targets import CREATURE, kind_of
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import Targets
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word


class Aimed(Targeted[Battle]):
    """In its amount, `it` is each target in turn, unless its selector is a pronoun."""

    # The kinds of target that it is for.
    acts_on: ClassVar[tuple[int, ...]] = (CREATURE,)

    def __init__(self, phrase: Phrase, reader: GameReader, usual: int = 1, unwritten: str = "self") -> None:
        super().__init__(phrase, reader, usual, unwritten)
        assert isinstance(self.selection, Targets)
        self.targets: Targets = self.selection
        self.asks_late = self.chooses and reader.asks_late(
            self.targets.is_targeted or reader.is_price(phrase)
        )
        self.is_per_target: bool = not self.is_fixed and not self.targets.is_pronoun
        # Set if the play has other targets, and so goes on without this one (8.5.1).
        self.is_one_of_several = False

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        raise NotImplementedError

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        raise NotImplementedError

    def can_act(self, state: Battle, frame: Frame, target: int) -> bool:
        """Whether it could happen in full. A price needs that, and a free choice offers only such."""
        return True

    def amount_for(self, state: Battle, frame: Frame, target: int, amount: int) -> int:
        if not self.is_per_target:
            return amount
        it, frame.it = frame.it, target
        amount = self.signed_size(state, frame)
        frame.it = it
        return amount

    def affect(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        if kind_of(target) in self.acts_on:
            self.act(state, frame, target, self.amount_for(state, frame, target, amount))

    def declare_on(self, state: Battle, frame: Frame, target: int, amount: int, features: Features) -> None:
        if kind_of(target) in self.acts_on:
            self.foresee(state, frame, target, self.amount_for(state, frame, target, amount), features)

    def options(self, state: Battle, frame: Frame) -> list[int]:
        found = self.targets.candidates(state, frame)
        if self.targets.is_targeted and not self.is_price:
            return found
        # Two prices cannot be paid with one thing.
        taken = frame.choices if self.is_price and not self.asks_late else []
        return [target for target in found if self.can_act(state, frame, target) and target not in taken]

    def is_ready(self, state: Battle, frame: Frame) -> bool:
        if self.targets.is_targeted and not self.is_price:
            return self.targets.has_any(state, frame)
        return super().is_ready(state, frame)

    def note_choice(self, frame: Frame, choice: int) -> None:
        frame.it = choice

    def can_happen(self, state: Battle, frame: Frame, choice: int) -> bool:
        if not self.chooses:
            found = self.targets.candidates(state, frame)
            return 0 < len(found) == len([one for one in found if self.can_act(state, frame, one)])
        if not self.targets.is_there(state, frame, choice):
            return self.is_one_of_several and choice != NOTHING
        return not self.is_price or self.can_act(state, frame, choice)


class Pick(Aimed):
    word: ClassVar[Word] = Word(
        "pick {selector}",
        "Only picks, so that `it` means the pick.",
        "on play: pick target creature, if it has fire: heal it by 20, otherwise heal it by 10",
    )
    acts_on: ClassVar[tuple[int, ...]] = tuple(range(8))

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        pass

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        pass


class Pointing(Aimed):
    """It makes one creature `it`, for its sequel to ask where to or with what."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_followed = True

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        if self.targets.is_pronoun:
            frame.it = self.targets.named(state, frame)
        else:
            picked = self.targets.picked(state, frame, choice)
            frame.it = picked[0] if picked else NOTHING

    def declare(self, state: Battle, frame: Frame, choice: int, features: Features) -> None:
        if self.chooses or self.targets.is_pronoun:
            self.run(state, frame, choice)
        else:
            found = self.targets.candidates(state, frame)
            frame.it = found[0] if found else NOTHING


def selection_of(
    phrase: Phrase, reader: GameReader, slot: str = "selector", unwritten: str = "self"
) -> Targets:
    return reader.selection(phrase.selector(slot, Selector(unwritten)))
