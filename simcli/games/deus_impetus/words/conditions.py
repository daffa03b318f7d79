"""The tests and the counts of the ability language. (Conditions such as bleeding are cards, not these.)"""

from __future__ import annotations

from typing import ClassVar

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position, place_of
from simcli.games.deus_impetus.words.reading import GameReader, is_in_view
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, IN_PLAY_NOUNS, pile_fault, selector_fault
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.core.words import FrameAmount
from simcli.kernel.vocabulary import Word


class Test(Condition[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.of_opponent = phrase.text("who") == "opponent"


class NearDefeat(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] near defeat",
        "Your champion, or the opponent's, is one wound point from defeat.",
        "passive if near defeat: give allied attacks +1 severity",
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.side(frame.seat, self.of_opponent).life() == 1  # rule 21


class Suffering(Test):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] suffering {card}",
        "Your champion, or the opponent's, bears this condition.",
        'passive if opponent suffering "Prone": give allied attacks +1 severity',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.condition = reader.rulebook.by_name[phrase.text("card")]

    def holds(self, state: Position, frame: Frame) -> bool:
        return place_of(self.condition, state.side(frame.seat, self.of_opponent).conditions) >= 0


class Adjacent(Test):
    word: ClassVar[Word] = Word("adjacent", "The champions are adjacent.", "activate if adjacent: retreat")

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.distance == terms.ADJACENT


class Distant(Test):
    word: ClassVar[Word] = Word("distant", "The champions are distant.", "activate if distant: advance")

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.distance == terms.DISTANT


class Attacking(Test):
    word: ClassVar[Word] = Word("attacking", "It is your assault.", "activate if attacking: recover 1")

    def holds(self, state: Position, frame: Frame) -> bool:
        return frame.seat == state.attacker.seat


class Defending(Test):
    word: ClassVar[Word] = Word("defending", "It is the opponent's assault.", "activate if defending: draw 1")

    def holds(self, state: Position, frame: Frame) -> bool:
        return frame.seat == state.defender.seat


class IsReady(Condition[Position]):
    word: ClassVar[Word] = Word(
        "{selector} is {state:ready|used}",
        "Some such card in play has a power, and is so (rule 8).",
        "passive if this card is ready: give self +1 protection",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())
        self.wants_ready = phrase.text("state") == "ready"

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), (*IN_PLAY_NOUNS, "this card", "it"))

    def holds(self, state: Position, frame: Frame) -> bool:
        for source in self.selection.candidates(state, frame):
            is_ready = source in state.sides[moves.seat_of(source)].ready
            if state.cards[moves.card_of(source)].powers and is_ready == self.wants_ready:
                return True
        return False


class LastDiscard(Condition[Position]):
    word: ClassVar[Word] = Word(
        "[the] last discard is|was [a|an] {selector}",
        "The top card of your discards, or with 'enemy' the opponent's, is of that sort.",
        "activate: mill 1 from self, if last discard is attack: deal 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.of_opponent = phrase.selector().side == "enemy"
        self.matches = reader.fitting(phrase.selector())
        reader.rulebook.reads_discards = True

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return pile_fault(phrase.selector(), False)

    def holds(self, state: Position, frame: Frame) -> bool:
        discards = state.side(frame.seat, self.of_opponent).discards
        return len(discards) > 0 and self.matches[discards[-1]]


class Quantity(Amount[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.of_opponent = phrase.text("who") == "opponent"


class Wounds(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] wounds",
        "The champion's wound total.",
        "activate if wounds > opponent wounds: heal 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.side(frame.seat, self.of_opponent).wounds


class Fatigue(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] fatigue", "The fatigue that is left to spend.", "activate if fatigue = 0: recover 2"
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.side(frame.seat, self.of_opponent).fatigue


class FullFatigue(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] full fatigue",
        "The most fatigue that the champion can have in this assault.",
        "activate if fatigue = full fatigue: draw 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.side(frame.seat, self.of_opponent).full_fatigue


class CardsInHand(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] cards in hand", "The size of the hand.", "activate if cards in hand < 4: draw 2"
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len(state.side(frame.seat, self.of_opponent).hand)


class CardsInDeck(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] cards in deck", "The cards left to draw.", "activate if cards in deck = 0: heal 1"
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len(state.side(frame.seat, self.of_opponent).deck)


class Plays(Quantity):
    word: ClassVar[Word] = Word(
        "plays",
        "The attacker's plays in this assault, this one included.",
        "passive if plays = 1: give allied attacks -1 cost",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.plays


class Vitality(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] vitality",
        "The wounds that defeat the champion.",
        "activate if wounds * 2 >= vitality: heal 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.side(frame.seat, self.of_opponent).vitality


class StepsMoved(Quantity):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] steps moved",
        "How often that champion has advanced or retreated in its latest play, by any means.",
        "on attack: worsen steps moved",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.side(frame.seat, self.of_opponent).steps_moved


class ThatMuch(FrameAmount):
    word: ClassVar[Word] = Word(
        "that much|many", "The wounds, or the healing, that set the ability off.", "on wound: heal that much"
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        triggers: tuple[str, ...] = (
            "on hit",
            "on wound",
            "when wounded",
            "when hit",
            "when damaged",
            "when healed",
        )
        triggers += ("when opponent damaged", "when opponent healed")
        return "" if trigger in triggers else f"'{trigger}' has no amount: use one of {', '.join(triggers)}"


class CountDiscarded(Amount[Position]):
    word: ClassVar[Word] = Word(
        "count {selector} in discards|discard|graveyard [pile]",
        "The cards of that sort in a player's discards.",
        "activate if count allied attacks in discards > 9: draw 2",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.of_opponent = phrase.selector().side == "enemy"
        self.matches = reader.fitting(phrase.selector())
        reader.rulebook.reads_discards = True

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), CARD_NOUNS)

    def value(self, state: Position, frame: Frame) -> int:
        return len([card for card in state.side(frame.seat, self.of_opponent).discards if self.matches[card]])


class CountHeld(Amount[Position]):
    word: ClassVar[Word] = Word(
        "count {selector} in hand",
        "The cards of that sort in your hand, or in the opponent's once you have looked at it.",
        "activate if count allied attacks in hand = 0: draw 2",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.of_opponent = phrase.selector().side == "enemy"
        self.matches = reader.fitting(phrase.selector())

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if trigger == "passive":
            return "what lasts cannot depend on hidden cards: use a trigger, or 'cards in hand'"
        return pile_fault(phrase.selector(), False)

    def value(self, state: Position, frame: Frame) -> int:
        holder = state.side(frame.seat, self.of_opponent)
        is_known = holder.is_shown or (not self.of_opponent and is_in_view(state, frame, holder))
        return len([card for card in holder.hand if self.matches[card.id]]) if is_known else 0


class Count(Amount[Position]):
    word: ClassVar[Word] = Word(
        "count {selector}",
        "The cards of that sort in play.",
        "activate: heal count allied permanents",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), IN_PLAY_NOUNS)

    def value(self, state: Position, frame: Frame) -> int:
        return len(self.selection.candidates(state, frame))
