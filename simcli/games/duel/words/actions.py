"""The actions that happen to cards in play and to players."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar

from simcli.games.duel.model.definitions import Definition
from simcli.games.duel.model.position import Piece, Position
from simcli.games.duel.model.terms import BY_ABILITY, HERO, MINION, PERMANENT
from simcli.games.duel.rules import pieces
from simcli.games.duel.rules.narration import label
from simcli.games.duel.words import features as kinds
from simcli.games.duel.words.reading import GameReader
from simcli.games.duel.words.selectors import has_target
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.state import NOBODY
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from mypy_extensions import i64


class OnPieces(Targeted[Position]):
    """It passes over any target that is not of the types that it `acts_on`."""

    acts_on: ClassVar[int] = MINION | PERMANENT
    feature: ClassVar[int] = kinds.REMOVAL

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        # A class's own attributes are slow to read in compiled code.
        self.types: i64 = self.acts_on
        self.declared: int = self.feature

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return has_target(self, state, frame)

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        raise NotImplementedError

    def extent(self, state: Position, frame: Frame, piece: Piece, amount: int) -> int:
        """How much of its feature would happen."""
        return 1

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        if piece.card.type & self.types and self.extent(state, frame, piece, amount) > 0:
            self.act(state, frame, piece, amount)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if piece.card.type & self.types:
            features.add(self.declared, target, max(0, self.extent(state, frame, piece, amount)))


class Damage(OnPieces):
    word: ClassVar[Word] = Word(
        "damage|deal {amount} [damage] to {selector}",
        "Deals that damage.",
        "on play: damage 3 to chosen enemy minion",
    )
    acts_on: ClassVar[int] = MINION | HERO
    feature: ClassVar[int] = kinds.DAMAGE

    def extent(self, state: Position, frame: Frame, piece: Piece, amount: int) -> int:
        return min(max(1, piece.left()), pieces.damage_due(piece, amount))

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        pieces.hurt(state, piece, amount, state.piece(frame.source), BY_ABILITY)


class Heal(OnPieces):
    word: ClassVar[Word] = Word(
        "heal {selector} [by {amount}]",
        "Removes that much damage, or all of it.",
        "on play: heal chosen character by 4",
    )
    acts_on: ClassVar[int] = MINION | HERO
    feature: ClassVar[int] = kinds.HEALING

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_full: bool = "amount" not in phrase.slots

    def extent(self, state: Position, frame: Frame, piece: Piece, amount: int) -> int:
        return piece.damage if self.is_full else pieces.healing_due(state, piece, amount)

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        pieces.heal(state, piece, self.extent(state, frame, piece, amount))


class Destroy(OnPieces):
    word: ClassVar[Word] = Word(
        "destroy|kill {selector}", "Destroys it.", "on play: destroy chosen enemy minion"
    )

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        pieces.doom(state, piece)


class Sacrifice(Destroy):
    word: ClassVar[Word] = Word(
        "sacrifice {selector}",
        "Destroys a card of your own.",
        "activate (cost: sacrifice chosen other allied minion): draw 1",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.selection.enemy = False

    def extent(self, state: Position, frame: Frame, piece: Piece, amount: int) -> int:
        return int(piece.seat == frame.seat)


class Bounce(OnPieces):
    word: ClassVar[Word] = Word(
        "return {selector} to [its owner's] hand",
        "It goes back to its owner's hand, as printed. A token vanishes.",
        "on play: return chosen enemy minion to hand",
        can_be_cost=True,
    )
    feature: ClassVar[int] = kinds.TO_HAND

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        if state.log is not None:
            state.note(piece.seat, "effect", f"{label(state, piece)} leaves play")
        pieces.leave(state, piece)
        if piece.owner != NOBODY:
            pieces.to_hand(state, state.sides[piece.owner], piece.card.id)


class TakeControl(OnPieces):
    word: ClassVar[Word] = Word(
        "take|gain control of {selector}",
        "The minion joins your side if there is room, as if just summoned but with its damage.",
        "on play: take control of weakest enemy minion",
    )
    acts_on: ClassVar[int] = MINION
    feature: ClassVar[int] = kinds.THEFT

    def extent(self, state: Position, frame: Frame, piece: Piece, amount: int) -> int:
        has_room = pieces.place_near(state, state.sides[frame.seat], piece.lane) != pieces.NO_PLACE
        return int(has_room and piece.seat != frame.seat)

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        side = state.sides[frame.seat]
        pieces.leave(state, piece)
        taken = pieces.enter(state, side, piece.card, piece.owner, pieces.place_near(state, side, piece.lane))
        taken.damage = min(piece.damage, taken.health - 1)
        frame.it = taken.target
        if state.log is not None:
            state.note(side.seat, "effect", f"takes control of {label(state, taken)}")


class Silence(OnPieces):
    word: ClassVar[Word] = Word(
        "silence {selector}",
        "The minion loses its abilities and keywords, and all that it was given. That never kills it.",
        "on play: silence chosen minion",
    )
    acts_on: ClassVar[int] = MINION
    feature: ClassVar[int] = kinds.SILENCE

    def act(self, state: Position, frame: Frame, piece: Piece, amount: int) -> None:
        side, left = state.sides[piece.seat], piece.left()
        piece.card = Definition(piece.card.id, replace(piece.card.card, abilities=()))
        side.forget(piece.target)
        side.is_stale = True
        pieces.update(state)
        piece.damage = max(0, min(piece.damage, piece.health - left))
        if state.log is not None:
            state.note(piece.seat, "effect", f"{piece.card.name} is silenced")
