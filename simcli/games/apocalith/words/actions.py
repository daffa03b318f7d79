"""The actions on cards in play."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.declarations.cards import LARGEST_CHARGE
from simcli.games.apocalith.declarations.measures import BY_EXTRACTOR
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.rules import pieces, stats, supply, triggers
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word


class OnCards(Targeted[Position]):
    selects: ClassVar[str] = "cards"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.passes_amount = reader.passes_amount()

    def took(self, frame: Frame, charge: int) -> None:
        """For a later "that much"."""
        if self.passes_amount:
            frame.amount += charge


class Taking(OnCards):
    """It takes charge, and a later "that much" is how much."""

    def signed_size(self, state: Position, frame: Frame) -> int:
        size = super().signed_size(state, frame)
        if self.passes_amount:
            frame.amount = 0
        return size


def _fault_with_charge(phrase: Phrase) -> str:
    is_idle = "unbuilt" in phrase.selector().adjectives
    return "does nothing to an unbuilt unit: remove 'unbuilt'" if is_idle else ""


class Damage(Taking):
    word: ClassVar[Word] = Word(
        "damage|deal {amount} [damage] to {selector}",
        "The cards lose charge. One that reaches 0 is inactive, not destroyed.",
        "on build: damage 2 to chosen enemy unit",
    )

    @staticmethod
    def fault(phrase: Phrase) -> str:
        return _fault_with_charge(phrase)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece, source = state.piece(target), state.find(frame.source)
        dealt = min(stats.blow(state, piece, max(0, amount), frame.source, NOTHING, True), piece.charge)
        if dealt:
            self.took(frame, dealt)
            other = None if source is piece else source
            if other is not None:
                other.damaged_on = state.turn
                if other.active:
                    triggers.trigger(other, terms.ON_DAMAGING, piece, dealt, state.queue)
            if piece.active:
                triggers.trigger(piece, terms.ON_DAMAGED, other, dealt, state.queue)
            triggers.witness(state, terms.ON_DAMAGED, piece, dealt, state.queue)
            supply.lose_charge(state, piece, dealt, terms.DAMAGED)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        dealt = min(stats.blow(state, piece, max(0, amount), frame.source, NOTHING, False), piece.charge)
        self.took(frame, dealt // features.ways)
        features.add(does.DAMAGE, target, dealt)


class Siphon(OnCards):
    word: ClassVar[Word] = Word(
        "siphon {amount} from {selector} [to {into:self|reserve}]",
        "Moves charge from the cards to the owner's reserve, or as far as it fits, to this card.",
        "on attack: siphon 1 from target to self",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.feeds_self: bool = phrase.text("into") == "self"

    def moved(self, state: Position, frame: Frame, piece: Piece, amount: int) -> int:
        offered = max(0, min(amount, int(piece.charge)))
        if not self.feeds_self:
            return offered
        source = state.find(frame.source)
        return 0 if source is None or source is piece else intake(state, source, offered)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        moved = self.moved(state, frame, piece, amount)
        supply.change_charge(state, piece, -moved, terms.DAMAGED)
        if not self.feeds_self:
            supply.change_reserve(state, state.side(frame.seat), moved, terms.STOLEN)
        elif moved:
            supply.change_charge(state, state.piece(frame.source), moved, terms.CHARGED)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        moved = self.moved(state, frame, state.piece(target), amount)
        features.add(does.DAMAGE, target, moved)
        features.add(
            does.CHARGE if self.feeds_self else does.LOOT,
            frame.source if self.feeds_self else frame.seat,
            moved,
        )


class RemoveCharge(OnCards):
    word: ClassVar[Word] = Word(
        "remove {amount} charge [from {selector}]",
        "This card, or those named, lose charge that nothing prevents. As a cost, it needs it all.",
        "activate (cost: remove 2 charge): draw 1",
        can_be_cost=True,
    )

    def options(self, state: Position, frame: Frame) -> list[int]:
        needed = self.size(state, frame) if self.is_price else 0
        return [one for one in self.selection.certain(state, frame) if state.piece(one).charge >= needed]

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        options = self.options(state, frame)
        return (
            choice in options
            if self.chooses
            else 0 < len(options) == len(self.selection.certain(state, frame))
        )

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        supply.lose_charge(state, piece, max(0, min(amount, int(piece.charge))), terms.DAMAGED)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(does.DAMAGE, target, max(0, min(amount, int(state.piece(target).charge))))


class Charge(OnCards):
    word: ClassVar[Word] = Word(
        "charge {selector} [by] {amount}",
        "Built cards gain charge from the valley, up to their maximum.",
        "on extraction: charge self 1",
    )

    @staticmethod
    def fault(phrase: Phrase) -> str:
        return _fault_with_charge(phrase)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        taken = supply.take_from_valley(state, intake(state, piece, amount))
        supply.change_charge(state, piece, taken, terms.CHARGED)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(does.CHARGE, target, min(intake(state, state.piece(target), amount), int(state.valley)))
        if target == frame.source and frame.script.trigger == terms.ON_BUILD and amount > 0:
            features.add(does.HEAD_START, target, amount)


def intake(state: Position, piece: Piece, offered: int) -> int:
    if offered <= 0 or not piece.built or not pieces.may_take_charge(state, piece):
        return 0
    return min(offered, int(piece.card.max_charge - piece.charge))


class Fill(Charge):
    word: ClassVar[Word] = Word(
        "fill {selector}",
        "Built cards go to their maximum charge, from the valley.",
        "on build: fill allied extractor",
    )

    def signed_size(self, state: Position, frame: Frame) -> int:
        return LARGEST_CHARGE

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        super().declare_on(state, frame, target, intake(state, state.piece(target), amount), features)


class Recharge(OnCards):
    word: ClassVar[Word] = Word(
        "recharge {selector}",
        "Built cards regain their recharge now, from the valley, unless they are forbidden to.",
        "on build: recharge all other allied units",
    )

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if due := _due(state, state.piece(target)):
            supply.recharge(state, state.piece(target), supply.take_from_valley(state, due))

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(does.CHARGE, target, _due(state, state.piece(target)))


def _due(state: Position, piece: Piece) -> int:
    if piece.card.has(terms.NO_RECHARGE):
        return 0
    return min(intake(state, piece, piece.card.recharge), int(state.valley))


class SetCharge(OnCards):
    word: ClassVar[Word] = Word(
        "set charge of {selector} to {amount}",
        "Built cards gain charge from the valley or lose it, and nothing prevents that.",
        "on build: set charge of chosen enemy unit to 1",
    )

    def wanted(self, piece: Piece, amount: int) -> int:
        return max(0, amount)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        change = self.wanted(piece, amount) - int(piece.charge)
        supply.lose_charge(state, piece, max(0, -change), terms.DAMAGED)
        supply.change_charge(
            state, piece, supply.take_from_valley(state, intake(state, piece, change)), terms.CHARGED
        )

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        change = self.wanted(piece, amount) - int(piece.charge)
        features.add(does.DAMAGE, target, max(0, -change))
        features.add(does.CHARGE, target, min(intake(state, piece, change), int(state.valley)))


class Halve(SetCharge):
    word: ClassVar[Word] = Word(
        "halve charge of {selector} [rounded {rounding:down|up}]",
        "Each card is left with half of its charge, rounded down unless it says up.",
        "on build: halve charge of all enemy units",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.spare = 1 if phrase.text("rounding") == "up" else 0

    def wanted(self, piece: Piece, amount: int) -> int:
        return (piece.charge + self.spare) // 2


class Pick(OnCards):
    word: ClassVar[Word] = Word(
        "pick|select {selector}",
        "Does nothing but name one card, which is then 'it'.",
        "on build: pick chosen enemy unit, gain recharge of it",
    )

    @staticmethod
    def fault(phrase: Phrase) -> str:
        return (
            "names one card: write chosen, random, weakest or strongest"
            if phrase.selector().pick == "all"
            else ""
        )

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        pass

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        pass


class Destroy(Taking):
    word: ClassVar[Word] = Word(
        "destroy {selector}",
        "Destroys the cards. An extractor's owner loses its power, as in combat.",
        "on build: destroy chosen enemy inactive unit",
    )

    def destroyer(self, state: Position, frame: Frame) -> Piece | None:
        return state.find(frame.source)

    def affect_all(self, state: Position, frame: Frame, targets: list[int], amount: int) -> None:
        destroyer = self.destroyer(state, frame)
        # The card itself goes last, so that it has destroyed all the others wherever it stands.
        others = [target for target in targets if target != frame.source]
        for target in [*others, frame.source] if frame.source in targets else others:
            piece = state.piece(target)
            if not self.withstands(state, frame, piece):
                self.took(frame, piece.charge)
                pieces.destroy_outright(state, piece, destroyer)
        supply.check_reserves(state, BY_EXTRACTOR)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if not self.withstands(state, frame, piece):
            self.took(frame, piece.charge // features.ways)
            features.add(does.DESTRUCTION, target, 1)

    def withstands(self, state: Position, frame: Frame, piece: Piece) -> bool:
        return piece.seat != frame.seat and stats.holds(state, piece, terms.INDESTRUCTIBLE)


class Sacrifice(Destroy):
    word: ClassVar[Word] = Word(
        "sacrifice {selector}",
        "The owner destroys their own cards, which counts for no card's Destruction.",
        "activate (cost: sacrifice chosen other allied unit): draw 2",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.selection.enemy = False

    @staticmethod
    def fault(phrase: Phrase) -> str:
        selector = phrase.selector()
        is_foreign = selector.side == "enemy" or selector.noun in ("target", "it")
        return "is for the owner's cards: use 'destroy'" if is_foreign else ""

    def destroyer(self, state: Position, frame: Frame) -> Piece | None:
        return None


class Ready(OnCards):
    word: ClassVar[Word] = Word(
        "ready {selector}",
        "Attackers that have attacked this turn may attack again.",
        "activate (cost 2): ready chosen allied attacker",
    )

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if state.piece(target).built:
            state.piece(target).attacks = 0

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if piece.attacks and piece.active and piece.seat == state.mover.seat:
            features.add(does.STRIKE, piece.seat, piece.charge)


class Transform(OnCards):
    word: ClassVar[Word] = Word(
        "transform {selector} into {card} [{haste:at once}]",
        "Built units begin a Transformation, and need no ally for it.",
        'on survival: transform self into "Siege Titan"',
    )
    selects: ClassVar[str] = "units"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.form = reader.definitions[reader.ids[phrase.text("card")]]
        self.is_instant = "haste" in phrase.slots

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        if _may_transform(piece):
            piece.form, piece.active = self.form, False
            if self.is_instant:
                pieces.finish_transforming(state, piece, self.form)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if _may_transform(state.piece(target)):
            features.add(does.TRANSFORMATION, target, 1, self.form.id)


class Complete(OnCards):
    word: ClassVar[Word] = Word(
        "complete [the] transformation of {selector}",
        "Units that are transforming finish now.",
        "on build: complete transformation of all allied units",
    )
    selects: ClassVar[str] = "units"

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        if piece.form is not None:
            pieces.finish_transforming(state, piece, piece.form)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if piece.form is not None:
            # It is active that much sooner.
            features.add(does.STRIKE, piece.seat, piece.charge)


def _may_transform(piece: Piece) -> bool:
    return piece.built and piece.card.is_unit and piece.form is None
