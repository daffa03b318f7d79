"""The actions that look at a hand, or pick what it loses."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.deus_impetus.model import moves
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules import board
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.actions import Hostile
from simcli.games.deus_impetus.words.piles import FromPile, declare_loss
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, pile_fault, selector_fault
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word


class Peek(Hostile):
    word: ClassVar[Word] = Word(
        "look at [the] opponent|opponent's|enemy hand",
        "You know the opponent's hand until it gains a card, or one leaves it unseen.",
        "on play: look at opponent's hand",
    )

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        side.is_shown = True
        state.note(side.seat, "show", f"shows {', '.join([card.name for card in side.hand]) or 'no card'}")

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.SHOWING, side.seat, int(not side.is_shown))


class Forgo(FromPile):
    """Its amount, which no text gives, is how many cards a cost still needs."""

    word: ClassVar[Word] = Word(
        "discard {selector} from [your|their] hand",
        "Discards from your hand, or with 'enemy' from the opponent's, which you look at to choose.",
        "on play: draw 2, discard chosen card from hand",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, "hand")

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return pile_fault(phrase.selector(), True)

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len(self.fitting(state, frame)) >= self.fixed

    def move(self, state: Position, side: Side, card: int) -> int:
        board.discard(state, side, state.cards[card])
        return moves.target(side.seat, card)

    def declare_move(self, seat: int, target: int, features: Features) -> None:
        declare_loss(seat, target, features)


class Yield(Forgo):
    word: ClassVar[Word] = Word(
        "opponent discards {selector} from [their] hand",
        "The opponent chooses which card of that sort to discard.",
        "on hit: opponent discards chosen defence from hand",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.of_opponent = self.asks_opponent = True

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.selector().side != "any":
            return f"these are the opponent's own cards: leave out '{phrase.selector().side}'"
        return selector_fault(phrase.selector(), CARD_NOUNS, True, True)


class MayYield(Yield):
    word: ClassVar[Word] = Word(
        "opponent may discard {selector} from [their] hand",
        "The opponent chooses whether to discard, and which. 'if they do not' then asks.",
        "on hit: opponent may discard chosen card from hand, if they do not: deal 1",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.selector().pick != "chosen":
            return "the opponent picks this card: write 'chosen' before it"
        return Yield.fault(phrase, card_type, trigger)

    def options(self, state: Position, frame: Frame) -> list[int]:
        return [NOTHING, *super().options(state, frame)]


class YieldSeveral(Hostile):
    """The wiring spells it out as so many of `Yield`."""

    word: ClassVar[Word] = Word(
        "opponent discards {amount} [card|cards]",
        "The opponent discards so many cards of their own choice.",
        "on wound: opponent discards 1",
    )
