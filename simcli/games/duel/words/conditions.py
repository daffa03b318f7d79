"""The words that ask about a position: conditions and quantities."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.duel.model.position import Piece, Position
from simcli.games.duel.model.terms import HERO, MINION, PERMANENT
from simcli.games.duel.words.reading import GameReader
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.words import FrameAmount
from simcli.kernel.vocabulary import Word


class Exists(Condition[Position]):
    word: ClassVar[Word] = Word(
        "any {selector}", "Such a card is in play.", "on play if any enemy minion: draw 1"
    )
    acts_on: ClassVar[int] = MINION | PERMANENT | HERO

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())

    def holds(self, state: Position, frame: Frame) -> bool:
        return len(self.selection.candidates(state, frame)) > 0


class YourTurn(Condition[Position]):
    word: ClassVar[Word] = Word(
        "your turn", "It is the turn of the ability's player.", "passive if your turn: give self +2 attack"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        pass

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.mover.seat == frame.seat


class ThatMuch(FrameAmount):
    word: ClassVar[Word] = Word(
        "that much|many", "The damage that set the ability off.", "on damage dealt: heal you by that much"
    )


class Sum(Amount[Position]):
    """Over what its selector names, or else of the ability's player. A pronoun counts as it last was."""

    acts_on: ClassVar[int] = HERO

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector("selector", Selector("you")))

    def of(self, state: Position, piece: Piece) -> int:
        raise NotImplementedError

    def value(self, state: Position, frame: Frame) -> int:
        named = self.selection.named(frame)
        targets = self.selection.certain(state, frame) if named == NOTHING else [named]
        return sum([self.of(state, state.piece(target)) for target in targets])


class Count(Sum):
    word: ClassVar[Word] = Word(
        "count [of] {selector}", "How many are in play.", "on play: draw count allied minions"
    )
    acts_on: ClassVar[int] = MINION | PERMANENT | HERO

    def of(self, state: Position, piece: Piece) -> int:
        return int(piece.in_play)


class AttackOf(Sum):
    word: ClassVar[Word] = Word(
        "attack of {selector}", "Their attack.", "on death: damage attack of self to opponent"
    )
    acts_on: ClassVar[int] = MINION

    def of(self, state: Position, piece: Piece) -> int:
        return piece.attack


class HealthOf(Sum):
    word: ClassVar[Word] = Word(
        "health of {selector}", "Their health left.", "on attack if health of it < 3: destroy it"
    )
    acts_on: ClassVar[int] = MINION | HERO

    def of(self, state: Position, piece: Piece) -> int:
        return max(0, piece.left())


class CostOf(Sum):
    word: ClassVar[Word] = Word(
        "cost of {selector}", "Their printed cost.", "on kill: heal you by cost of it"
    )
    acts_on: ClassVar[int] = MINION | PERMANENT

    def of(self, state: Position, piece: Piece) -> int:
        return piece.card.cost


class Life(HealthOf):
    word: ClassVar[Word] = Word(
        "life [of {selector}]", "Your life, or the named player's.", "on play if life <= 10: draw 2"
    )
    acts_on: ClassVar[int] = HERO


class Hand(Sum):
    word: ClassVar[Word] = Word(
        "hand [of {selector}]", "The cards in your hand, or theirs.", "on play if hand = 0: draw 2"
    )

    def of(self, state: Position, piece: Piece) -> int:
        return state.sides[piece.seat].hand_size()


class Deck(Sum):
    word: ClassVar[Word] = Word(
        "deck [of {selector}]", "The cards left to draw.", "on play if deck > 5: draw 2"
    )

    def of(self, state: Position, piece: Piece) -> int:
        return len(state.sides[piece.seat].deck)


class Mana(Sum):
    word: ClassVar[Word] = Word(
        "mana [of {selector}]", "The mana left to spend.", "on turn end if mana > 0: heal you by 2"
    )

    def of(self, state: Position, piece: Piece) -> int:
        return state.sides[piece.seat].mana
