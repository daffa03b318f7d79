"""The actions that bring units into play, or take them out of it whole."""

from __future__ import annotations

from dataclasses import replace
from typing import ClassVar

from simcli.games.apocalith.declarations.cards import UNIT_TYPES
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.rules import pieces, supply
from simcli.games.apocalith.rules.narration import label
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.actions import OnCards, Sacrifice
from simcli.games.apocalith.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.lasting import impose
from simcli.kernel.core.ledger import Change
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word


def _free_charge(state: Position, card: int, offered: int) -> int:
    return max(0, min(offered, int(min(state.cards[card].max_charge, state.valley))))


def _build_free(state: Position, piece: Piece, offered: int) -> None:
    """With nothing to put under it, it stays unbuilt (rule 17)."""
    charge = min(_free_charge(state, piece.card.id, offered), int(piece.card.max_charge))
    if charge and pieces.may_take_charge(state, piece):
        pieces.build_unit(state, piece, supply.take_from_valley(state, charge))


class Create(Action[Position]):
    word: ClassVar[Word] = Word(
        "create [{amount}] {card} [with {charge:amount} [charge]]",
        "Puts tokens of the named unit into play if there is room: unbuilt, or built from the valley.",
        'on build: create "Spark Drone"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.named: int = reader.ids.get(phrase.text("card"), terms.NO_CARD)
        self.charge = reader.amount(phrase.amount("charge"))

    def model(self, state: Position, frame: Frame) -> int:
        return self.named

    def count(self, state: Position, frame: Frame) -> int:
        if self.model(state, frame) == terms.NO_CARD:
            return 0
        free = int(pieces.free_places(state, state.side(frame.seat)))
        return max(0, min(self.size(state, frame), free))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        card, count, charge = (
            self.model(state, frame),
            self.count(state, frame),
            self.charge.value(state, frame),
        )
        frame.it = NOTHING
        for _i in range(count):
            piece = pieces.add_unit(state, state.side(frame.seat), state.cards[card], terms.NO_CARD)
            frame.it = piece.id
            if state.log is not None:
                state.note(frame.seat, "token", f"gets an unbuilt token of {piece.card.name}")
            _build_free(state, piece, charge)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        card, count = self.model(state, frame), self.count(state, frame)
        if count:
            charge = _free_charge(state, card, self.charge.value(state, frame))
            features.add(does.RECRUIT if charge else does.TOKEN, frame.seat, count, card)
            features.add(does.FUEL, frame.seat, count * charge)
        frame.it = NOTHING


class Clone(Create):
    word: ClassVar[Word] = Word(
        "clone [self] [with {charge:amount} [charge]]",
        "Clone: creates a token copy of the unit. A token cannot clone.",
        "on extraction: clone",
        UNIT_TYPES,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_posthumous: bool = reader.script.trigger == terms.ON_DEATH
        reader.recalls_fallen |= self.is_posthumous

    def model(self, state: Position, frame: Frame) -> int:
        source = state.recall(frame.source) if self.is_posthumous else state.find(frame.source)
        return terms.NO_CARD if source is None or source.origin == terms.NO_CARD else source.card.id


class Copy(OnCards):
    word: ClassVar[Word] = Word(
        "copy {selector}",
        "Creates an unbuilt token of each unit, for the ability's owner.",
        "on build: copy chosen enemy attacker",
    )
    selects: ClassVar[str] = "units"

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        card, side = state.cards[state.piece(target).card.id], state.side(frame.seat)
        frame.it = NOTHING
        if card.is_unit and pieces.free_places(state, side) > 0:
            frame.it = pieces.add_unit(state, side, card, terms.NO_CARD).id
            if state.log is not None:
                state.note(frame.seat, "token", f"gets an unbuilt token of {card.name}")

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        card = state.piece(target).card
        frame.it = NOTHING
        if card.is_unit and pieces.free_places(state, state.side(frame.seat)) > 0:
            features.add(does.TOKEN, frame.seat, 1, card.id)


class Build(OnCards):
    word: ClassVar[Word] = Word(
        "build {selector} with {amount} [charge]",
        "Builds unbuilt units at once, with charge from the valley.",
        "on build: build chosen allied unbuilt unit with 2",
    )
    selects: ClassVar[str] = "units"

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if not state.piece(target).built:
            _build_free(state, state.piece(target), amount)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if not piece.built and pieces.may_take_charge(state, piece):
            features.add(does.FUEL, piece.seat, _free_charge(state, piece.card.id, amount))


class Return(OnCards):
    word: ClassVar[Word] = Word(
        "return {selector} to [your|its [owner's]] hand",
        "Units go back to their owner's hand and lose their charge. A token vanishes.",
        "on build: return chosen enemy unit to hand",
        can_be_cost=True,
    )
    selects: ClassVar[str] = "units"

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        if piece.card.is_unit:
            pieces.withdraw(state, piece, "hand")
            if piece.origin != terms.NO_CARD:
                state.side(piece.owner).hand.append(piece.origin)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if piece.card.is_unit:
            features.add(does.REMOVAL, target, 1)
            features.add(does.FIND, piece.owner, 0 if piece.origin == terms.NO_CARD else 1)


class Bury(OnCards):
    word: ClassVar[Word] = Word(
        "return {selector} to [the] [{place:top|bottom} of] [your|its [owner's]] deck",
        "Units go to that end of their owner's deck, or are shuffled in, and lose their charge.",
        "on build: return chosen enemy unit to top of its owner's deck",
    )
    selects: ClassVar[str] = "units"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.place: str = phrase.text("place")

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        if piece.card.is_unit:
            pieces.withdraw(state, piece, "deck")
            if piece.origin != terms.NO_CARD:
                owner = state.side(piece.owner)
                owner.deck.insert(0 if self.place == "bottom" else len(owner.deck), piece.origin)
                if not self.place:
                    owner.shuffles.shuffle(owner.deck)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if state.piece(target).card.is_unit:
            features.add(does.REMOVAL, target, 1)


class BringBack(Action[Position]):
    word: ClassVar[Word] = Word(
        "bring {selector} back to [your] {into:hand|play} [with {amount} [charge]]",
        "A unit that was destroyed leaves the discards for its owner's hand, or for the ability's side.",
        "on death: bring self back to hand",
    )
    selects: ClassVar[str] = "fallen"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, 0)
        self.selection = reader.selection(phrase.selector())
        self.enters_play: bool = phrase.text("into") == "play"
        reader.recalls_fallen = True

    @staticmethod
    def fault(phrase: Phrase) -> str:
        is_idle = phrase.text("into") == "hand" and "amount" in phrase.slots
        return "puts no charge under a card in the hand: remove 'with'" if is_idle else ""

    def found(self, state: Position, frame: Frame) -> Piece | None:
        """One that is still in play is about to fall, if this is only being foreseen."""
        piece = state.recall(self.selection.named(frame))
        if piece is None or not piece.card.is_unit or piece.origin == terms.NO_CARD:
            return None
        if piece.in_play:
            return None if frame is state.current else piece
        has_room = not self.enters_play or pieces.free_places(state, state.side(frame.seat)) > 0
        return piece if has_room and piece.origin in state.side(piece.owner).discards else None

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        fallen, charge = self.found(state, frame), self.size(state, frame)
        frame.it = NOTHING
        if fallen is None:
            return
        owner, card = state.side(fallen.owner), state.cards[fallen.origin]
        owner.discards.remove(card.id)
        if state.log is not None:
            state.note(frame.seat, "returned", f"brings {card.name} back from the discards")
        if self.enters_play:
            piece = pieces.add_unit(state, state.side(frame.seat), card, card.id)
            piece.owner, frame.it = owner.seat, piece.id
            _build_free(state, piece, charge)
        else:
            owner.hand.append(card.id)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        fallen, offered = self.found(state, frame), self.size(state, frame)
        frame.it = NOTHING
        if fallen is not None and self.enters_play:
            charge = _free_charge(state, fallen.origin, offered)
            features.add(does.RECRUIT if charge else does.TOKEN, frame.seat, 1, fallen.origin)
            features.add(does.FUEL, frame.seat, charge)
        elif fallen is not None:
            features.add(does.FIND, fallen.owner, 1)


class Concede(Sacrifice):
    word: ClassVar[Word] = Word(
        "opponent sacrifices {selector}",
        "The opponent destroys one such card of their own, which they choose.",
        "on build: opponent sacrifices chosen unit",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        # As a selector that names all of them, it passes over no Protection.
        self.among = reader.selection(replace(phrase.selector(), pick="all", side="enemy"))
        self.asks_opponent = True

    @staticmethod
    def fault(phrase: Phrase) -> str:
        selector = phrase.selector()
        is_plain = selector.pick == "chosen" and selector.side == "any"
        return "" if is_plain else "lets them choose among their own: write, for example, chosen unit"

    def options(self, state: Position, frame: Frame) -> list[int]:
        return self.among.candidates(state, frame)

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return f"own {label(state, state.piece(option))}"

    def withstands(self, state: Position, frame: Frame, piece: Piece) -> bool:
        return False


class TakeControl(OnCards):
    word: ClassVar[Word] = Word(
        "take|gain control of {selector}",
        "Enemy units change sides if there is room, for good or until a moment, and can attack at once.",
        "on build: take control of chosen enemy attacker with 3 or less charge",
    )
    selects: ClassVar[str] = "units"
    lasts: ClassVar[bool] = True

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.until: str = reader.until
        self.selection.allied = False

    @staticmethod
    def fault(phrase: Phrase) -> str:
        selector = phrase.selector()
        return "is for enemy units" if selector.side == "allied" or selector.noun == "self" else ""

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if _may_take(state, frame, state.piece(target)):
            piece = pieces.change_sides(state, state.piece(target))
            frame.it = piece.id
            if self.until:
                piece.is_borrowed = True
                impose(state, Change(piece.id, terms.LENT, 1, state.clock_at(frame.seat, self.until)))

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if not _may_take(state, frame, piece):
            return
        if piece.active and piece.card.is_attacker and frame.seat == state.mover.seat:
            features.add(does.STRIKE, frame.seat, piece.charge)
        if self.until:
            span = does.THIS_TURN if self.until == "end of turn" else does.A_ROUND
            features.add(does.CHANGE, target, 1, does.lasting_detail(terms.FROZEN, span))
        else:
            features.add(does.REMOVAL, target, 1)
            features.add(does.RECRUIT if piece.built else does.TOKEN, frame.seat, 1, piece.card.id)
            features.add(does.FUEL, frame.seat, piece.charge)


def _may_take(state: Position, frame: Frame, piece: Piece) -> bool:
    is_foreign = piece.card.is_unit and piece.seat != frame.seat
    return is_foreign and pieces.free_places(state, state.side(frame.seat)) > 0
