"""The words that make one amount of others, in every game."""

from __future__ import annotations

from typing import Any, ClassVar

from simcli.kernel.abilities import Phrase
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.reader import Reader
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word


class Half(Amount[object]):
    word: ClassVar[Word] = Word(
        "half [of] {whole:factor} [rounded {rounding:down|up}]",
        "Rounded down unless it says up. Put a sum in brackets.",
        "activate (cost X): draw half of X rounded up",
    )

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        self.whole = reader.amount(phrase.amount("whole"))
        self.spare = 1 if phrase.text("rounding") == "up" else 0

    def value(self, state: object, frame: Frame) -> int:
        return (self.whole.value(state, frame) + self.spare) // 2


class Lesser(Amount[object]):
    word: ClassVar[Word] = Word(
        "[the] lesser of {left:factor} and {right:factor}",
        "The smaller of two amounts, which says 'at most'.",
        "activate (cost X): draw lesser of X and 3",
    )

    def __init__(self, phrase: Phrase, reader: Reader[Any]) -> None:
        self.left = reader.amount(phrase.amount("left"))
        self.right = reader.amount(phrase.amount("right"))

    def value(self, state: object, frame: Frame) -> int:
        return min(self.left.value(state, frame), self.right.value(state, frame))


class Greater(Lesser):
    word: ClassVar[Word] = Word(
        "[the] greater of {left:factor} and {right:factor}",
        "The larger of two amounts, which says 'at least'.",
        "activate (cost X): draw greater of (X - 1) and 1",
    )

    def value(self, state: object, frame: Frame) -> int:
        return max(self.left.value(state, frame), self.right.value(state, frame))
