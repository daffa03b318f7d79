"""The words that ask about a position."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.declarations.cards import BOARD_TYPES, UNIT_TYPES, has_word
from simcli.games.apocalith.model.position import Position, Side
from simcli.games.apocalith.rules.legal import has_enabler
from simcli.games.apocalith.words.reading import GameReader
from simcli.games.apocalith.words.triggers import HEADS
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core import words
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import NOTHING, Frame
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
        "destroyed [a|an {selector}]",
        "This turn, the card has destroyed another, or such a one.",
        "Frenzy if destroyed a defender",
        BOARD_TYPES,
    )
    selects: ClassVar[str] = "kinds"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        victims = reader.selection(phrase.selector("selector", Selector("card")))
        self.allied = victims.card_set() if victims.allied else 0
        self.enemy = victims.card_set() if victims.enemy else 0

    def holds(self, state: Position, frame: Frame) -> bool:
        source = state.find(frame.source)
        if source is None or source.destroyed_on != state.turn:
            return False
        return source.enemy_victims & self.enemy != 0 or source.allied_victims & self.allied != 0


class Attacked(Test):
    word: ClassVar[Word] = Word(
        "attacked [this turn]",
        "This turn, the card has attacked.",
        "on turn end if not attacked: gain 1",
        ("attacker",),
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        source = state.find(frame.source)
        return source is not None and source.attacked_on == state.turn


class OwnTurn(Test):
    word: ClassVar[Word] = Word("your turn", "It is the owner's turn.", "Armour 1 if your turn")

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.mover.seat == frame.seat


class InCombat(Test):
    word: ClassVar[Word] = Word(
        "in|by combat", "The blow or the death is a combat's, and no ability's.", "Armour 1 if in combat"
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        return frame.agent != NOTHING


class Upgraded(Test):
    word: ClassVar[Word] = Word(
        "upgraded [this turn]", "The owner has bought a level this turn.", "on turn end if upgraded: draw 1"
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.side(frame.seat).upgraded_on == state.turn


class Has(Test):
    word: ClassVar[Word] = Word(
        "{selector} has {keyword:Devour|Frenzy|Execution|Transformation|Haste|Evasion|Taunt}",
        "One of the cards has the keyword, whether its condition holds or not.",
        "on build: gain count allied units where (it has Devour)",
    )
    selects: ClassVar[str] = "cards"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.asked = reader.selection(phrase.selector())
        self.head: int = HEADS[phrase.text("keyword").lower()].number

    def holds(self, state: Position, frame: Frame) -> bool:
        return (
            len([one for one in self.asked.certain(state, frame) if state.piece(one).card.has(self.head)]) > 0
        )


class CanTransform(Test):
    word: ClassVar[Word] = Word(
        "can transform",
        "Another allied card has Transformation with no condition.",
        'on survival if can transform: transform self into "Siege Titan"',
        UNIT_TYPES,
    )

    def holds(self, state: Position, frame: Frame) -> bool:
        source = state.find(frame.source)
        return source is not None and has_enabler(state.side(frame.seat), source)


class IsA(Test):
    word: ClassVar[Word] = Word(
        "{selector} is [a|an] {kind:selector}",
        "One of the first cards is among the second.",
        "on attack if target is a defender: charge self 2",
    )
    selects: ClassVar[str] = "cards"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.asked = reader.selection(phrase.selector())
        self.among = reader.selection(phrase.selector("kind"))

    def holds(self, state: Position, frame: Frame) -> bool:
        among = self.among.certain(state, frame)
        return len([target for target in self.asked.certain(state, frame) if target in among]) > 0


class ItDied(words.ItDies):
    word: ClassVar[Word] = Word(
        "it [is|was] dies|died|dead|destroyed",
        "The card that the ability last picked has left play.",
        "on attack: at end of turn: if it died: draw 1",
    )
