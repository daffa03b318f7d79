"""The actions that take cards from a hand."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Position, Side
from simcli.games.apocalith.rules import pieces, triggers
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.piles import FromPile, has_any
from simcli.games.apocalith.words.reading import GameReader
from simcli.games.apocalith.words.reserves import OnPlayers
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation
from simcli.kernel.vocabulary import Word

# The one option of a choice among cards that whoever foresees it has not seen.
UNSEEN: Final = -1


def _discard(state: Position, side: Side, card: int) -> None:
    pieces.discard(state, side, card)
    triggers.broadcast(state, terms.ON_DISCARD, side.seat, terms.ANY_CARD, NOTHING, state.queue)


class Discard(OnPlayers):
    word: ClassVar[Word] = Word(
        "discard {amount} [card|cards] [from {selector}]",
        "The owner, or the named player, discards cards at random.",
        "on build: discard 1 from opponent",
        can_be_cost=True,
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return min([len(side.hand) for side in self.players.sides(state, frame)]) >= self.size(state, frame)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        size = self.size(state, frame)
        for side in self.players.sides(state, frame):
            for _i in range(min(size, len(side.hand))):
                _discard(state, side, side.hand.pop(side.chance.below(len(side.hand))))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for side in self.players.sides(state, frame):
            features.add(does.DISCARD, side.seat, min(self.size(state, frame), len(side.hand)))


class DiscardChosen(FromPile):
    word: ClassVar[Word] = Word(
        "discard [a] chosen card",
        "The owner discards a card of their choice.",
        "activate (cost: discard chosen card): gain 2",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(terms.ANY_CARD)

    def pile(self, side: Side) -> list[int]:
        return side.hand

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if choice != NOTHING:
            state.side(frame.seat).hand.remove(choice - 1)
            _discard(state, state.side(frame.seat), choice - 1)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if choice != NOTHING:
            features.add(does.DISCARD, frame.seat, 1)
            features.add(does.PICK, frame.seat, -1, choice - 1)


class DiscardFrom(Operation[Position]):
    word: ClassVar[Word] = Word(
        "discard [a] {selector} from [{whose:your|opponent's}] hand",
        "The owner picks one such card from their own hand, or from the opponent's, which they see.",
        "activate (cost: discard chosen technology from hand): draw 2",
        can_be_cost=True,
    )
    selects: ClassVar[str] = "one held"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__()
        self.chooses = True
        self.wanted = reader.selection(phrase.selector("selector", Selector("card"))).card_set()
        self.is_opponents: bool = phrase.text("whose") == "opponent's"

    def holder(self, state: Position, frame: Frame) -> Side:
        return state.foe(frame.seat) if self.is_opponents or self.asks_opponent else state.side(frame.seat)

    def options(self, state: Position, frame: Frame) -> list[int]:
        side = self.holder(state, frame)
        if side.seat != state.seat and frame is not state.current:
            return [UNSEEN] if side.hand and has_any(side.hand + side.deck, self.wanted) else []
        return [card + 1 for card in dict.fromkeys(side.hand) if self.wanted >> card & 1]

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return state.cards[option - 1].name

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if choice != NOTHING:
            self.holder(state, frame).hand.remove(choice - 1)
            _discard(state, self.holder(state, frame), choice - 1)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if choice != NOTHING:
            features.add(does.DISCARD, self.holder(state, frame).seat, 1)
        if choice > NOTHING:
            features.add(does.PICK, self.holder(state, frame).seat, -1, choice - 1)


class OpponentDiscards(DiscardFrom):
    word: ClassVar[Word] = Word(
        "opponent discards [a] chosen card",
        "The opponent discards a card of their own choice.",
        "on build: opponent discards chosen card twice",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.asks_opponent = True


def shows_other_hand(state: Position) -> bool:
    """Whether the player to move is choosing from the other's hand."""
    return isinstance(state.asking, DiscardFrom) and state.asking.is_opponents
