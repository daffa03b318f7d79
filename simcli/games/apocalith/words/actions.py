"""The actions of the ability language: what each does, and the features by which a player foresees that."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.declarations.cards import UNIT_TYPES
from simcli.games.apocalith.declarations.measures import BY_EFFECT, BY_EXTRACTOR
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules import pieces, supply
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.reading import GameReader
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Action, Targeted
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word


class Gain(Action[Position]):
    word: ClassVar[Word] = Word(
        "gain {amount}", "Moves Apocalith from the valley to the owner's reserve.", "on build: gain 2"
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        supply.gain(state, state.side(frame.seat), self.size(state, frame), terms.GAINED)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.GAIN, frame.seat, min(self.size(state, frame), int(state.valley)))


class OnPlayers(Action[Position]):
    selects: ClassVar[str] = "players"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.players = reader.players(phrase)


def _declare_loss(side: Side, size: int, features: Features) -> int:
    lost = min(size, int(side.reserve))
    features.add(does.LOSS, side.seat, lost)
    features.add(does.OVERKILL, side.seat, size - lost)
    return lost


class Drain(OnPlayers):
    word: ClassVar[Word] = Word(
        "drain {amount} from {selector}",
        "The player loses Apocalith from their reserve.",
        "on build: drain 2 from opponent",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        size = self.size(state, frame)
        for side in self.players.sides(state, frame):
            supply.lose(state, side, size, terms.DRAINED)
        supply.check_reserves(state, BY_EFFECT)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for side in self.players.sides(state, frame):
            _declare_loss(side, self.size(state, frame), features)


class Steal(Action[Position]):
    word: ClassVar[Word] = Word(
        "steal {amount} [from opponent]",
        "Moves Apocalith from the opponent's reserve to the owner's.",
        "on build: steal 1 from opponent",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        victim = state.foe(frame.seat)
        stolen = min(self.size(state, frame), int(victim.reserve))
        supply.change_reserve(state, victim, -stolen, terms.DRAINED)
        supply.change_reserve(state, state.side(frame.seat), stolen, terms.STOLEN)
        supply.check_reserves(state, BY_EFFECT)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        stolen = _declare_loss(state.foe(frame.seat), self.size(state, frame), features)
        features.add(does.LOOT, frame.seat, stolen)


class Draw(Action[Position]):
    word: ClassVar[Word] = Word("draw {amount}", "The owner draws cards.", "on build: draw 1")

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        pieces.draw(state, state.side(frame.seat), self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side = state.side(frame.seat)
        features.add(does.DRAW, frame.seat, min(self.size(state, frame), len(side.deck) + len(side.discards)))


class Discard(OnPlayers):
    word: ClassVar[Word] = Word(
        "discard {amount} [from {selector}]",
        "The owner, or the named player, discards cards at random.",
        "on build: discard 1 from opponent",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        size = self.size(state, frame)
        for side in self.players.sides(state, frame):
            for _i in range(min(size, len(side.hand))):
                pieces.discard(state, side, side.hand.pop(side.chance.below(len(side.hand))))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for side in self.players.sides(state, frame):
            features.add(does.DISCARD, side.seat, min(self.size(state, frame), len(side.hand)))


class Search(Action[Position]):
    word: ClassVar[Word] = Word(
        "search [for] [{card}] [{selector}]",
        "Search: discards from the deck until such a card turns up, and keeps it; one pass at most.",
        'on build: search attacker tagged "Machine"',
    )
    selects: ClassVar[str] = "deck"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.fits = reader.selection(
            phrase.selector("selector", Selector("card", name=phrase.text("card")))
        ).fits

    @staticmethod
    def fault(phrase: Phrase) -> str:
        advice = 'needs one thing to look for, as in: search attacker, or: search "Iron Mole"'
        return advice if len(phrase.slots) != 1 else ""

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.side(frame.seat)
        if not side.deck:
            # Rule 10: the discards are the deck that this pass goes through.
            side.deck, side.discards = side.discards, side.deck
            side.shuffles.shuffle(side.deck)
        while side.deck:
            card = side.deck.pop()
            if self.fits[card]:
                pieces.take_into_hand(state, side, card)
                return
            pieces.discard(state, side, card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side = state.side(frame.seat)
        # The other player cannot tell this deck from this hand.
        unseen = side.deck if frame.seat == state.seat or not side.deck else side.deck + side.hand
        for card in unseen or side.discards:
            if self.fits[card]:
                features.add(does.FIND, frame.seat, 1)
                return


class Upgrade(Action[Position]):
    word: ClassVar[Word] = Word(
        "upgrade [extractor]",
        "Raises the owner's extractor a level, free and besides the turn's upgrade.",
        "on build: upgrade extractor",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if pieces.has_next_level(state.side(frame.seat)):
            pieces.raise_level(state, state.side(frame.seat))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if pieces.has_next_level(state.side(frame.seat)):
            features.add(does.LEVEL, frame.seat, 1)


class Create(Action[Position]):
    word: ClassVar[Word] = Word(
        "create {card}",
        "Puts an unbuilt token of the named unit into play if there is room.",
        'on build: create "Spark Drone"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.named: int = reader.ids.get(phrase.text("card"), terms.NO_CARD)

    def model(self, state: Position, frame: Frame) -> int:
        return self.named

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        card, side = self.model(state, frame), state.side(frame.seat)
        if card != terms.NO_CARD and pieces.free_places(state, side) > 0:
            pieces.add_unit(state, side, state.cards[card], terms.NO_CARD)
            if state.log is not None:
                state.note(frame.seat, "token", f"gets an unbuilt token of {state.cards[card].name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        card = self.model(state, frame)
        if card != terms.NO_CARD and pieces.free_places(state, state.side(frame.seat)) > 0:
            features.add(does.TOKEN, frame.seat, 1, card)


class Clone(Create):
    word: ClassVar[Word] = Word(
        "clone [self]",
        "Clone: puts an unbuilt token copy of the unit into play if there is room. A token cannot clone.",
        "on extraction: clone",
        UNIT_TYPES,
    )

    def model(self, state: Position, frame: Frame) -> int:
        source = state.find(frame.source)
        return terms.NO_CARD if source is None or source.origin == terms.NO_CARD else source.card.id


class OnCharge(Targeted[Position]):
    selects: ClassVar[str] = "cards"

    @staticmethod
    def fault(phrase: Phrase) -> str:
        is_idle = "unbuilt" in phrase.selector().adjectives
        return "does nothing to an unbuilt unit: remove 'unbuilt'" if is_idle else ""


class Damage(OnCharge):
    word: ClassVar[Word] = Word(
        "damage {amount} to {selector}",
        "The cards lose charge. One that reaches 0 is inactive, not destroyed.",
        "on build: damage 2 to chosen enemy unit",
    )

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece, source = state.piece(target), state.find(frame.source)
        dealt = min(amount, int(piece.charge))
        if dealt > 0:
            supply.lose_charge(state, piece, dealt, terms.DAMAGED)
            if source is not None and source is not piece:
                source.damaged_on = state.turn

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(does.DAMAGE, target, max(0, min(amount, int(state.piece(target).charge))))


class Charge(OnCharge):
    word: ClassVar[Word] = Word(
        "charge {selector} [by] {amount}",
        "Built cards gain charge from the valley, up to their maximum.",
        "on extraction: charge self 1",
    )

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        taken = supply.take_from_valley(state, _intake(state, piece, amount))
        supply.change_charge(state, piece, taken, terms.CHARGED)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(does.CHARGE, target, _intake(state, state.piece(target), amount))
        if target == frame.source and frame.script.trigger == terms.ON_BUILD and amount > 0:
            features.add(does.HEAD_START, target, amount)


def _intake(state: Position, piece: Piece, offered: int) -> int:
    if offered <= 0 or not piece.built or not pieces.may_take_charge(state, piece):
        return 0
    return min(offered, int(min(piece.card.max_charge - piece.charge, state.valley)))


class Destroy(Targeted[Position]):
    word: ClassVar[Word] = Word(
        "destroy {selector}",
        "Destroys the cards. An extractor's owner loses its power, as in combat.",
        "on build: destroy chosen enemy inactive unit",
    )
    selects: ClassVar[str] = "cards"

    def affect_all(self, state: Position, frame: Frame, targets: list[int], amount: int) -> None:
        source = state.find(frame.source)
        for target in targets:
            if target != frame.source:
                pieces.destroy_outright(state, state.piece(target), source)
        # The card itself goes last, so that it has destroyed all the others wherever it stands.
        if source is not None and frame.source in targets:
            pieces.destroy_outright(state, source, source)
        supply.check_reserves(state, BY_EXTRACTOR)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(does.DESTRUCTION, target, 1)
