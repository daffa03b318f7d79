"""A player's counters and action points, and winning."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.champions.declarations.measures import CARD_WIN
from simcli.games.champions.model.position import Position
from simcli.games.champions.rules import field, legal
from simcli.games.champions.rules.narration import label, tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.core.words import PayX
from simcli.kernel.vocabulary import Word


class Gain(Action[Position]):
    word: ClassVar[Word] = Word(
        "gain {amount} {text}", "Its player gains counters of that name.", 'on sacrifice: gain 1 "Blood"'
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.name = phrase.text().casefold()
        self.is_price = phrase.word == "spend"

    def held(self, state: Position, frame: Frame) -> int:
        return state.sides[frame.seat].savings.get(self.name, 0)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        amount = -self.size(state, frame) if self.is_price else self.size(state, frame)
        side.savings = {**side.savings, self.name: self.held(state, frame) + amount}
        if state.log is not None:
            tell(state, frame, f"{amount:+} {self.name}, making {self.held(state, frame)}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.SAVINGS, frame.seat, self.size(state, frame))


class Spend(Gain):
    word: ClassVar[Word] = Word(
        "spend {amount} {text}",
        "Its player pays counters of that name. Without enough, nothing on this line happens.",
        'on cast: spend 2 "Blood", draw 3',
        can_be_cost=True,
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.held(state, frame) >= self.size(state, frame)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.SPENDING, frame.seat, self.size(state, frame), self.held(state, frame))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        """Each price is checked alone, so two of one counter could be half paid."""
        if phrase.text().casefold() in standing.spent:
            raise AbilityError(f"'{phrase.text()}' is spent twice: spend the sum once", "spend")
        standing.spent += (phrase.text().casefold(),)


class Win(Action[Position]):
    word: ClassVar[Word] = Word("win", "Its player wins the game.", "on turn start if turn >= 12: win")

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.crosses = True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if state.log is not None:
            tell(state, frame, "wins the game")
        field.end_game(state, frame.seat, CARD_WIN)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.VICTORY, frame.seat, 1)


def _points(state: Position, frame: Frame) -> int:
    payer = state.unit(frame.agent)
    return payer.ap - legal.still_to_pay(frame) if payer.alive and payer.seat == frame.seat else 0


def _pay(state: Position, frame: Frame, points: int) -> None:
    if points:
        state.unit(frame.agent).ap -= points
        if state.log is not None:
            tell(state, frame, f"{label(state.unit(frame.agent))} pays {points} AP")


class Pay(Action[Position]):
    word: ClassVar[Word] = Word(
        "pay {amount} action points|point",
        "The caster or commander pays them, tapped or not. Without enough, nothing on this line happens.",
        "on kill: may pay 1 action point and draw 1",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_price = reader.card.is_personal = True

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return _points(state, frame) >= self.size(state, frame)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        _pay(state, frame, self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.ACTION_POINTS, frame.agent, -self.size(state, frame))


class PayAny(PayX[Position]):
    word: ClassVar[Word] = Word(
        "pay X",
        "What (cost X) means: as many action points as its player chooses, on top of any other cost.",
        "on cast (cost X): damage X to chosen enemy unit",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.card.is_personal = True
        # A trigger's other action points are paid in the step before this one.
        self.besides = 0 if reader.ability.head.word == "activate" else reader.ability.cost

    def funds(self, state: Position, frame: Frame) -> int:
        return _points(state, frame) - (self.besides if frame.step < self.index else 0)

    def pay(self, state: Position, frame: Frame, amount: int) -> None:
        _pay(state, frame, amount)

    def declare_payment(self, state: Position, frame: Frame, amount: int, features: Features) -> None:
        features.add(does.ACTION_POINTS, frame.agent, -amount)
