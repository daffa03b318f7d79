"""The words that ask about a position: conditions and quantities."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.declarations.cards import BOARD_TYPES, has_word
from simcli.games.apocalith.model.position import Position, Side
from simcli.games.apocalith.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word


class Test(Condition[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.of_opponent = "who" in phrase.slots

    def subject(self, state: Position, frame: Frame) -> Side:
        return state.foe(frame.seat) if self.of_opponent else state.side(frame.seat)


class Alert(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent} [is]] [on] alert",
        "The owner, or the opponent, is on alert.",
        "on build if opponent alert: draw 1",
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        return self.subject(state, frame).alert


class Energised(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent} [is]] energised|energized",
        "The owner, or the opponent, is energised.",
        "on build if energised: draw 1",
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        return not self.subject(state, frame).alert


class Companion(Test):
    word: ClassVar[Word] = Word(
        "companion {text}",
        "Companion: another card in play has this whole word in its name.",
        'on build if companion "Drone": gain 2',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.fits = [has_word(card.name, phrase.text()) for card in reader.cards]

    def holds(self, state: Position, frame: Frame) -> bool:
        for piece in state.side(frame.seat).board:
            if self.fits[piece.card.id] and piece.id != frame.source:
                return True
        if state.rules.any_companion:
            for piece in state.foe(frame.seat).board:
                if self.fits[piece.card.id]:
                    return True
        return False


class DealtDamage(Test):
    word: ClassVar[Word] = Word(
        "dealt damage",
        "This turn, the card has taken charge from another, in combat or by an ability.",
        "Frenzy if dealt damage",
        BOARD_TYPES,
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        source = state.find(frame.source)
        return source is not None and source.damaged_on == state.turn


class DestroyedOne(Test):
    word: ClassVar[Word] = Word(
        "destroyed [a card]", "This turn, the card has destroyed another.", "Frenzy if destroyed", BOARD_TYPES
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        source = state.find(frame.source)
        return source is not None and source.destroyed_on == state.turn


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

    def value(self, state: Position, frame: Frame) -> int:
        total = 0
        for target in self.selection.certain(state, frame):
            total += state.piece(target).charge
        return total
