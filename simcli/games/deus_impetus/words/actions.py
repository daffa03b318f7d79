"""The actions that happen at once to a player."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules import board, narration
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.reading import GameReader, pay_for_ability
from simcli.games.deus_impetus.words.timing import BETWEEN_ASSAULTS
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.core.words import PayX
from simcli.kernel.vocabulary import Word


class Effect(Action[Position]):
    """It happens to one player: the owner unless the text says otherwise."""

    def __init__(self, phrase: Phrase, reader: GameReader, unwritten: str = "self") -> None:
        super().__init__(phrase, reader)
        self.on_opponent = phrase.text("who", unwritten) == "opponent"

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        raise NotImplementedError

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        raise NotImplementedError

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        self.affect(state, frame, state.side(frame.seat, self.on_opponent), self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side = state.side(frame.seat, self.on_opponent)
        self.declare_on(state, frame, side, self.size(state, frame), features)


class Hostile(Effect):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, "self" if reader.is_cost else "opponent")


class Deal(Hostile):
    word: ClassVar[Word] = Word(
        "deal {amount} [{text}] [to {who:self|opponent}]",
        "One wound of this severity and damage type (physical if left out), which no defence answers.",
        'on hit: deal 1 "fire" to opponent',
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.damage = reader.rulebook.damage_type(phrase.text(default="physical"))

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return True

    def severity(self, side: Side, amount: int) -> int:
        return board.capped(board.shifted_severity(side, amount, self.damage)) if amount else 0

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if severity := self.severity(side, amount):
            board.wound(state, side, severity, self.damage)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.WOUND, side.seat, max(0, self.severity(side, amount) - side.numbers[terms.SHIELD]))


class Heal(Effect):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] heal|heals {amount}",
        "Lowers your wound total, or the opponent's.",
        "activate: heal 1",
    )

    def healed(self, side: Side, amount: int) -> int:
        if amount == 0 or side.life() <= 0 or side.numbers[terms.NO_HEALING] > 0:  # rule 17
            return 0
        return max(0, min(side.wounds, amount + side.numbers[terms.HEALING]))

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        healed = self.healed(side, amount)
        side.wounds -= healed
        if state.log is not None:
            state.note(side.seat, "heal", f"heals {healed} ({narration.wounds_of(side)})")
        if healed:
            board.set_off(state, side, terms.WHEN_HEALED, NOTHING, healed)
            board.set_off(state, state.sides[1 - side.seat], terms.ENEMY_HEALED, NOTHING, healed)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.HEAL, side.seat, self.healed(side, amount))


class Survive(Effect):
    word: ClassVar[Word] = Word(
        "survive", "You are near defeat in place of defeated.", "when defeated once a game: survive, heal 2"
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return "" if trigger == "when defeated" else "'survive' needs the trigger 'when defeated'"

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        side.wounds = min(side.wounds, side.vitality - 1)
        state.someone_fell = state.sides[1 - side.seat].life() <= 0
        state.note(side.seat, "survive", f"survives ({narration.wounds_of(side)})")

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.SURVIVAL, side.seat, int(side.life() <= 0))


class Inflict(Hostile):
    word: ClassVar[Word] = Word(
        "inflict {card} [on {who:self|opponent}]",
        "Puts a condition on the opponent, or on you.",
        'on hit: inflict "Bleeding"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.condition = reader.rulebook.by_name[phrase.text("card")]
        self.is_counted = self.on_opponent and reader.is_owners_doing()

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        frame.it = NOTHING
        if side.life() > 0 and board.takes_hold(side, self.condition):
            frame.it = board.inflict(state, side, self.condition, self.is_counted)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        frame.it = NOTHING
        if side.life() > 0 and board.takes_hold(side, self.condition):
            features.add(kinds.CONDITION, side.seat, 1, self.condition.id)


class Draw(Effect):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] draw|draws {amount}", "Draws cards, even beyond a full hand.", "activate: draw 1"
    )

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        board.draw(state, side, amount)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if side.numbers[terms.NO_DRAWING] <= 0:
            features.add(kinds.DRAW, side.seat, min(len(side.deck), amount))


class Discard(Hostile):
    word: ClassVar[Word] = Word(
        "discard {amount} [from {who:self|opponent}]",
        "Discards cards at random from the opponent's hand, or from yours. As a cost, you choose your own.",
        "on attack: discard 1 from opponent",
        can_be_cost=True,
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len(state.sides[frame.seat].hand) >= self.size(state, frame)

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        for _i in range(min(len(side.hand), amount)):
            board.discard(state, side, side.hand[state.sides[frame.seat].chance.below(len(side.hand))])

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.DISCARD, side.seat, min(len(side.hand), amount))


class Mill(Hostile):
    word: ClassVar[Word] = Word(
        "mill {amount} [from {who:self|opponent}]",
        "Discards cards from the top of the opponent's deck, or of yours.",
        "on hit: mill 2 from opponent",
        can_be_cost=True,
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len(state.sides[frame.seat].deck) >= self.size(state, frame)

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        for _i in range(min(len(side.deck), amount)):
            side.discards.append(side.deck.pop())
            if state.log is not None:
                state.note(side.seat, "mill", f"loses {state.cards[side.discards[-1]].name} from the deck")

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.MILL, side.seat, min(len(side.deck), amount))


def _fatigue_fault(trigger: str) -> str:
    return (
        f"fatigue refills right after '{trigger}': use another trigger" if trigger in BETWEEN_ASSAULTS else ""
    )


def _set_fatigue(state: Position, side: Side, fatigue: int) -> None:
    side.fatigue = max(0, min(side.full_fatigue, fatigue))
    if state.log is not None:
        state.note(side.seat, "fatigue", f"has {side.fatigue} fatigue left")


class Recover(Effect):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] recover|recovers {amount}",
        "Gives you back fatigue, up to your maximum.",
        "activate: recover 1",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if trigger in ("at start of assault", "at start of enemy assault"):
            return "fatigue is full as an assault starts: write passive: give self +1 maximum fatigue"
        return _fatigue_fault(trigger)

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if side.numbers[terms.NO_RECOVERY] <= 0:
            _set_fatigue(state, side, side.fatigue + amount)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if side.numbers[terms.NO_RECOVERY] <= 0:
            regained = min(side.full_fatigue - side.fatigue, amount)
            features.add(kinds.RECOVER, side.seat, regained)
            features.add(kinds.OVERFLOW, side.seat, amount - regained)


class Surge(Effect):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] gain|gains {amount} extra fatigue",
        "Gives fatigue, and raises the maximum by as much for this assault.",
        "activate: gain 2 extra fatigue",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _fatigue_fault(trigger)

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        side.full_fatigue += amount
        _set_fatigue(state, side, side.fatigue + amount)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.EXTRA_FATIGUE, side.seat, amount)


class Drain(Hostile):
    word: ClassVar[Word] = Word(
        "drain {amount} [from {who:self|opponent}]",
        "Takes fatigue from the opponent, or from you, for the rest of the assault.",
        "on hit: drain 1 from opponent",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _fatigue_fault(trigger)

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        _set_fatigue(state, side, side.fatigue - amount)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.DRAIN, side.seat, min(side.fatigue, amount))


class Toll(Hostile):
    word: ClassVar[Word] = Word(
        "opponent may pay {amount} [fatigue]",
        "The opponent chooses whether to pay, if they can. 'if they do not' then asks.",
        "on hit: opponent may pay 2, if they do not: deal 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = self.asks_opponent = True

    def options(self, state: Position, frame: Frame) -> list[int]:
        price = self.size(state, frame)
        return [NOTHING, price] if 0 < price <= state.sides[1 - frame.seat].fatigue else []

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return f"to pay {option}" if option else "not to pay"

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        payer = state.sides[1 - frame.seat]
        if board.pay(payer, choice):
            state.note(payer.seat, "payment", f"pays {choice} fatigue ({payer.fatigue} left)")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(kinds.DRAIN, 1 - frame.seat, choice)


class PayFatigue(PayX[Position]):
    word: ClassVar[Word] = Word(
        "pay X",
        "Pays any fatigue from 1, which is then X.",
        "activate (cost X): mill X * 2",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.fixed_cost: int = reader.ability.cost

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.funds(state, frame) > self.fixed_cost

    def funds(self, state: Position, frame: Frame) -> int:
        return state.sides[frame.seat].fatigue

    def pay(self, state: Position, frame: Frame, amount: int) -> None:
        pay_for_ability(state, frame, amount)

    def declare_payment(self, state: Position, frame: Frame, amount: int, features: Features) -> None:
        features.add(kinds.PAYMENT, frame.seat, amount)
