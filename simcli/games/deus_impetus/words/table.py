"""The actions on cards in play."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules import board, narration
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.actions import Effect
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import EQUIPMENT_NOUNS, IN_PLAY_NOUNS, Targets, selector_fault
from simcli.games.deus_impetus.words.triggers import REMOVABLE, STAYING
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

THINGS: Final = ("permanent", "equipment")


class OnCards(Targeted[Position]):
    """`types` are those that `it` and `this card` may turn out to be."""

    def __init__(
        self, phrase: Phrase, reader: GameReader, types: tuple[str, ...], minds_use: bool = False
    ) -> None:
        super().__init__(phrase, reader, 1, "this card")
        selector = phrase.selector("selector", Selector("this card"))
        targets = Targets(selector, reader.fitting(selector, types))
        targets.minds_use = minds_use
        self.selection = targets


def _fault(phrase: Phrase, card_type: str, nouns: tuple[str, ...], is_own: bool = False) -> str:
    selector = phrase.selector()
    if selector.noun == "this card" and card_type not in nouns:
        return f"this works on a {' or '.join(nouns)}, and 'this card' is a {card_type}"
    slots = EQUIPMENT_NOUNS[1:] if "equipment" in nouns else ()
    return selector_fault(selector, (*nouns, *slots, "this card", "it"), True, is_own)


class Removal(OnCards):
    def __init__(self, phrase: Phrase, reader: GameReader, types: tuple[str, ...] = THINGS) -> None:
        super().__init__(phrase, reader, types)
        self.may_shed = reader.is_owners_doing()
        self.is_resisted = phrase.word in ("destroy", "cure")

    def _removes(self, state: Position, target: int) -> bool:
        return not (self.is_resisted and state.cards[moves.card_of(target)].is_fixed)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if self._removes(state, target):
            board.leave_play(state, target, self.may_shed and moves.seat_of(target) == frame.seat)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        kind = kinds.DEPARTURE if target == frame.source else kinds.REMOVAL
        features.add(kind, moves.seat_of(target), int(self._removes(state, target)), moves.card_of(target))


class Cure(Removal):
    word: ClassVar[Word] = Word(
        "cure {selector}", "Removes conditions.", "activate: cure chosen allied condition"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, ("condition",))

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _fault(phrase, card_type, ("condition",))


class Destroy(Removal):
    word: ClassVar[Word] = Word(
        "destroy {selector}",
        "Discards permanents or equipment from play.",
        "on hit: destroy chosen enemy permanent",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _fault(phrase, card_type, THINGS)


class Sacrifice(Removal):
    word: ClassVar[Word] = Word(
        "sacrifice {selector}",
        "Discards permanents or equipment of your own from play.",
        "activate (cost: sacrifice chosen other permanent): heal 2",
        can_be_cost=True,
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        is_it = phrase.selector().noun == "it"
        return "write 'destroy it'" if is_it else _fault(phrase, card_type, THINGS, True)


class Leave(Removal):
    word: ClassVar[Word] = Word(
        "remove this card",
        "The permanent or equipment is discarded, or the condition ends.",
        "activate: heal 3, remove this card",
        REMOVABLE,
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, REMOVABLE)
        self.may_shed = reader.script.trigger == terms.ACTIVATE


class Transfer(Cure):
    word: ClassVar[Word] = Word(
        "move|transfer|pass {selector} to opponent",
        "Your conditions end, and the opponent gets them.",
        "on hit: move chosen allied condition to opponent",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _fault(phrase, card_type, ("condition",), True)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if moves.seat_of(target) == frame.seat:
            super().affect(state, frame, target, amount)
            foe, condition = state.sides[1 - frame.seat], state.cards[moves.card_of(target)]
            if foe.life() > 0 and board.takes_hold(foe, condition):
                board.inflict(state, foe, condition, self.may_shed)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if moves.seat_of(target) == frame.seat:
            super().declare_on(state, frame, target, amount, features)
            foe, condition = state.sides[1 - frame.seat], state.cards[moves.card_of(target)]
            features.add(kinds.CONDITION, foe.seat, int(board.takes_hold(foe, condition)), condition.id)


class Steal(OnCards):
    word: ClassVar[Word] = Word(
        "take|gain control of {selector}",
        "The opponent's permanents come to your side, ready and without counters, until they leave play.",
        "on wound: take control of chosen enemy permanent",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, ("permanent",))

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.selector().side == "allied":
            return "you control your own permanents already: write enemy"
        return selector_fault(phrase.selector(), ("permanent", "it"), True)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if moves.seat_of(target) != frame.seat:
            card, marks = state.cards[moves.card_of(target)], moves.marks_of(target)
            board.lift(state, target)
            state.note(frame.seat, "control", f"takes control of {card.name}")
            marks = marks if marks == moves.CREATED else marks ^ moves.BORROWED
            frame.it = board.enter_play(state, state.sides[frame.seat], card, marks)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if moves.seat_of(target) != frame.seat:
            features.add(kinds.REMOVAL, 1 - frame.seat, 1, moves.card_of(target))
            features.add(kinds.ARRIVAL, frame.seat, 1, moves.card_of(target))


class Create(Effect):
    word: ClassVar[Word] = Word(
        "create|summon {card}",
        "Puts a new copy of a permanent into play, ready. It vanishes when it leaves.",
        'on play: create "Grey Falcon"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.permanent = reader.rulebook.by_name[phrase.text("card")]

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        state.note(side.seat, "create", f"creates {self.permanent.name}")
        frame.it = board.arrive(state, side, self.permanent, 0, moves.CREATED)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.ARRIVAL, side.seat, 1, self.permanent.id)


class OnPowers(OnCards):
    """Changes how often a card's powers can be used (rule 8)."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, STAYING, True)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.selector().noun == "this card" and card_type not in STAYING:
            return f"a {card_type} has no powers: name a permanent or equipment"
        return selector_fault(phrase.selector(), (*IN_PLAY_NOUNS, "this card", "it"), True)

    def uses_gained(self, side: Side, target: int, is_used: bool) -> int:
        raise NotImplementedError

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        side, card = state.sides[moves.seat_of(target)], moves.card_of(target)
        is_used = len(state.cards[card].powers) > 0 and target not in side.ready
        features.add(kinds.READY, side.seat, self.uses_gained(side, target, is_used), card)


class Ready(OnPowers):
    word: ClassVar[Word] = Word(
        "ready|untap {selector}", "Their powers can be used again.", "on wound: ready chosen allied permanent"
    )

    def uses_gained(self, side: Side, target: int, is_used: bool) -> int:
        return int(is_used)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        side = state.sides[moves.seat_of(target)]
        if state.cards[moves.card_of(target)].powers:
            side.ready = [source for source in side.sources if source == target or source in side.ready]
            state.note(side.seat, "ready", f"{narration.name_of(state, target)} is ready")


class Exhaust(OnPowers):
    word: ClassVar[Word] = Word(
        "exhaust|tap {selector}",
        "They are used until their player's next assault.",
        "on attack: exhaust chosen enemy equipment",
    )

    def uses_gained(self, side: Side, target: int, is_used: bool) -> int:
        return -int(not is_used)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        side = state.sides[moves.seat_of(target)]
        side.ready = [source for source in side.ready if source != target]
        state.note(side.seat, "used", f"{narration.name_of(state, target)} is used")


class Freeze(Exhaust):
    word: ClassVar[Word] = Word(
        "freeze {selector}",
        "They are used, and stay so as their player's next assault begins.",
        "on hit: freeze chosen enemy permanent",
    )

    def uses_gained(self, side: Side, target: int, is_used: bool) -> int:
        return -int(not is_used) - int(target not in side.frozen)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        super().affect(state, frame, target, amount)
        side = state.sides[moves.seat_of(target)]
        side.frozen = list(dict.fromkeys([*side.frozen, target]))
