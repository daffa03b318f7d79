"""The actions on reserves. Each has what it does, and the features by which a player foresees that."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.declarations.measures import BY_EFFECT
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Position, Side
from simcli.games.apocalith.rules import pieces, supply, triggers
from simcli.games.apocalith.rules.abilities import power_of
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core import words
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word


class Gain(Action[Position]):
    word: ClassVar[Word] = Word(
        "gain {amount}", "Moves Apocalith from the valley to the owner's reserve.", "on build: gain 2"
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        supply.gain(state, state.side(frame.seat), self.size(state, frame), terms.GAINED)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.GAIN, frame.seat, min(self.size(state, frame), int(state.valley)))


class OnPlayers(Action[Position]):
    selects: ClassVar[str] = "players"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.players = reader.players(phrase)


def _declare_loss(side: Side, size: int, features: Features) -> int:
    lost = min(size, int(side.reserve))
    features.add(does.LOSS, side.seat, lost)
    features.add(does.OVERKILL, side.seat, size - lost)
    return lost


def _announce_loss(state: Position, side: Side, lost: int) -> None:
    if lost and state.may_have(terms.ON_DRAINED):
        first = len(state.queue)
        triggers.broadcast(state, terms.ON_DRAINED, side.seat, terms.ANY_CARD, NOTHING, state.queue)
        for frame in state.queue[first:]:
            frame.amount = lost


class Drain(OnPlayers):
    word: ClassVar[Word] = Word(
        "drain {amount} from {selector}",
        "The player loses Apocalith from their reserve.",
        "on build: drain 2 from opponent",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        size = self.size(state, frame)
        for side in self.players.sides(state, frame):
            supply.lose(state, side, size, terms.DRAINED)
            _announce_loss(state, side, size)
        supply.check_reserves(state, BY_EFFECT)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for side in self.players.sides(state, frame):
            _declare_loss(side, self.size(state, frame), features)


class Steal(Action[Position]):
    word: ClassVar[Word] = Word(
        "steal {amount} [from opponent]",
        "Moves Apocalith from the opponent's reserve to the owner's.",
        "on build: steal 1 from opponent",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        victim = state.foe(frame.seat)
        stolen = min(self.size(state, frame), int(victim.reserve))
        supply.change_reserve(state, victim, -stolen, terms.DRAINED)
        _announce_loss(state, victim, stolen)
        supply.change_reserve(state, state.side(frame.seat), stolen, terms.STOLEN)
        supply.check_reserves(state, BY_EFFECT)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        stolen = _declare_loss(state.foe(frame.seat), self.size(state, frame), features)
        features.add(does.LOOT, frame.seat, stolen)


class Upgrade(Action[Position]):
    word: ClassVar[Word] = Word(
        "upgrade [extractor]",
        "Raises the owner's extractor a level, free and besides the turn's upgrade.",
        "on build: upgrade extractor",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if pieces.has_next_level(state.side(frame.seat)):
            pieces.raise_level(state, state.side(frame.seat))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if pieces.has_next_level(state.side(frame.seat)):
            features.add(does.LEVEL, frame.seat, 1)


class Downgrade(Action[Position]):
    word: ClassVar[Word] = Word(
        "downgrade [{whose:allied|enemy}] extractor",
        "Lowers the owner's extractor, or the enemy's, a level. That sets off no 'on build'.",
        "on build: downgrade enemy extractor",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.across = 1 if phrase.text("whose") == "enemy" else 0

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.side(frame.seat ^ self.across)
        if side.level > 1:
            side.level -= 1
            card = side.kit.extractors[side.level - 1]
            if state.log is not None:
                state.note(side.seat, "extractor", f"falls back to {card.name} (level {side.level})")
            pieces.become(state, side.board[0], card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if state.side(frame.seat ^ self.across).level > 1:
            features.add(does.DEMOTION, frame.seat ^ self.across, 1)


class Burn(Action[Position]):
    word: ClassVar[Word] = Word(
        "burn {amount} from [the] valley",
        "Takes Apocalith from the valley out of the game.",
        "on build: burn 5 from the valley",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        burnt = supply.take_from_valley(state, self.size(state, frame))
        state.out += burnt
        if state.log is not None:
            state.note(frame.seat, "valley", f"takes {burnt} out of the game; valley {state.valley}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.MILL, frame.seat, min(self.size(state, frame), int(state.valley)))


class GainFor(Action[Position]):
    word: ClassVar[Word] = Word(
        "opponent gains {amount}",
        "Moves Apocalith from the valley to the opponent's reserve.",
        "on build: opponent gains 1",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        supply.gain(state, state.foe(frame.seat), self.size(state, frame), terms.GAINED)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.GAIN, 1 - frame.seat, min(self.size(state, frame), int(state.valley)))


class Pay(Action[Position]):
    word: ClassVar[Word] = Word(
        "spend {amount}",
        "The owner pays from the reserve, if that leaves something in it.",
        "on attack: may spend 2, if you do: damage 3 to target",
        can_be_cost=True,
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.size(state, frame) + _unpaid(frame) < state.side(frame.seat).reserve

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.is_ready(state, frame):
            supply.lose(state, state.side(frame.seat), self.size(state, frame), terms.PAID_FOR_ABILITY)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.is_ready(state, frame):
            features.add(does.PAYMENT, frame.seat, self.size(state, frame))


class PayAny(words.PayX[Position]):
    word: ClassVar[Word] = Word(
        "pay X",
        "The owner pays any amount, from 1. It is what (cost X) means.",
        "activate (cost X): damage X to chosen enemy unit",
        can_be_cost=True,
    )

    def funds(self, state: Position, frame: Frame) -> int:
        return state.side(frame.seat).reserve - 1 - _unpaid(frame)

    def pay(self, state: Position, frame: Frame, amount: int) -> None:
        supply.lose(state, state.side(frame.seat), amount, terms.PAID_FOR_ABILITY)

    def declare_payment(self, state: Position, frame: Frame, amount: int, features: Features) -> None:
        features.add(does.PAYMENT, frame.seat, amount)


def _unpaid(frame: Frame) -> int:
    """The ability's own cost, if that is still to come."""
    power = power_of(frame)
    return power.cost if frame.step <= power.paid_at else 0
