"""The words that measure a position."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.model.position import Position, Side
from simcli.games.apocalith.words.reading import GameReader
from simcli.games.apocalith.words.selectors import number_of
from simcli.kernel.abilities import Phrase
from simcli.kernel.core import words
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word


class ThatMuch(words.FrameAmount):
    word: ClassVar[Word] = Word(
        "that much|many",
        "The trigger's amount, or else what the last damage, destroy, sacrifice, move or shuffle took.",
        "on build: damage 2 to chosen enemy unit, gain that much",
    )


class Quantity(Amount[Position]):
    selects: ClassVar[str] = "players"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.players(phrase)

    def value(self, state: Position, frame: Frame) -> int:
        total = self.of_player(state.side(frame.seat)) if self.selection.allied else 0
        if self.selection.enemy:
            total += self.of_player(state.foe(frame.seat))
        return total

    def of_player(self, side: Side) -> int:
        raise NotImplementedError


class Reserve(Quantity):
    word: ClassVar[Word] = Word(
        "reserve [of {selector}]",
        "The owner's reserve, or the named player's.",
        "on build if reserve < reserve of opponent: gain 2",
    )

    def of_player(self, side: Side) -> int:
        return side.reserve


class Hand(Quantity):
    word: ClassVar[Word] = Word(
        "hand [of {selector}]",
        "Cards in the owner's hand, or in the named player's.",
        "on build if hand <= 1: draw 2",
    )

    def of_player(self, side: Side) -> int:
        return len(side.hand)


class Level(Quantity):
    word: ClassVar[Word] = Word(
        "level [of {selector}]",
        "The level of the owner's extractor, or of the named player's.",
        "on build: gain level",
    )

    def of_player(self, side: Side) -> int:
        return side.level


class DeckSize(Quantity):
    word: ClassVar[Word] = Word(
        "deck [of {selector}]",
        "Cards in the owner's deck, or in the named player's.",
        "on build if deck < 10: draw 1",
    )

    def of_player(self, side: Side) -> int:
        return len(side.deck)


class TechnologiesPlayed(Quantity):
    word: ClassVar[Word] = Word(
        "technologies played",
        "The technologies that the owner has played this turn.",
        "on turn end if technologies played = 0: gain 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.mover.technologies if state.mover.seat == frame.seat else 0


class Discards(Quantity):
    word: ClassVar[Word] = Word(
        "count [of] {selector} in [your] discards|discard [pile]",
        "How many such cards are in the owner's discards, or with 'enemy', the opponent's.",
        "on build: gain count attackers in discards",
    )
    selects: ClassVar[str] = "kinds"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.counted = self.selection.card_set()

    def value(self, state: Position, frame: Frame) -> int:
        side = state.side(frame.seat) if self.selection.allied else state.foe(frame.seat)
        return len([card for card in side.discards if self.counted >> card & 1])


class Valley(Quantity):
    word: ClassVar[Word] = Word(
        "valley", "The Apocalith in the valley.", "on build if valley < 20: drain 2 from opponent"
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.valley


class Count(Quantity):
    word: ClassVar[Word] = Word(
        "count [of] {selector}", "How many such cards are in play.", "on build: gain count allied defenders"
    )
    selects: ClassVar[str] = "cards"

    def value(self, state: Position, frame: Frame) -> int:
        return len(self.selection.certain(state, frame))


class ChargeOf(Quantity):
    word: ClassVar[Word] = Word(
        "charge of {selector}",
        "The charge under these cards, added up.",
        "on build if charge of self >= 3: draw 1",
    )
    selects: ClassVar[str] = "cards"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stat: str = phrase.word.removesuffix(" of")
        # A destroyed card has no charge, and still has its other numbers.
        self.recalls: bool = self.selection.is_pronoun and self.stat != "charge"
        reader.recalls_fallen |= self.recalls

    def value(self, state: Position, frame: Frame) -> int:
        if self.recalls:
            piece = state.recall(self.selection.named(frame))
            return 0 if piece is None else number_of(piece, self.stat)
        total = 0
        for target in self.selection.certain(state, frame):
            total += number_of(state.piece(target), self.stat)
        return total


class MaxChargeOf(ChargeOf):
    word: ClassVar[Word] = Word(
        "max|maximum charge of {selector}",
        "Their maximum charge, added up.",
        "on attack: gain max charge of self - charge of self",
    )


class RechargeOf(ChargeOf):
    word: ClassVar[Word] = Word(
        "recharge of {selector}", "Their recharge, added up.", "on survival: charge self recharge of self"
    )


class PowerOf(ChargeOf):
    word: ClassVar[Word] = Word(
        "power of {selector}",
        "These extractors' power, added up.",
        "on build: gain power of allied extractor",
    )


class CostOf(ChargeOf):
    word: ClassVar[Word] = Word(
        "cost of {selector}", "The least that builds them, added up.", "on death: gain cost of self"
    )


class Losses(Quantity):
    word: ClassVar[Word] = Word(
        "count [of] {selector} destroyed this turn",
        "How many such cards have been destroyed this turn.",
        "on turn end: gain count enemy units destroyed this turn",
    )
    selects: ClassVar[str] = "kinds"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.counted = self.selection.card_set()
        reader.recalls_fallen = True

    def value(self, state: Position, frame: Frame) -> int:
        fallen = [piece for side in self.selection.sides(state, frame) for piece in side.fallen]
        others = [piece for piece in fallen if not (self.selection.other and piece.id == frame.source)]
        return len(
            [piece for piece in others if piece.fell_on == state.turn and piece.card.bit & self.counted]
        )


class TurnNumber(Quantity):
    word: ClassVar[Word] = Word(
        "turn number",
        "The turns so far, of both players, with this one.",
        "on build if turn number >= 10: draw 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.turn
