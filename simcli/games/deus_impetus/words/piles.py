"""The actions that bring a card to the hand, or take one from it."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.deus_impetus.model import moves
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules import board
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, fits, selector_fault
from simcli.games.deus_impetus.words.table import OnCards
from simcli.kernel.abilities import Phrase
from simcli.kernel.core import looking
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.core.selection import RANDOM
from simcli.kernel.vocabulary import Word


class Bounce(OnCards):
    word: ClassVar[Word] = Word(
        "return {selector} to [your] hand",
        "Permanents go back to their owner's hand. 'this card' comes back from the discards too.",
        "on hit: return chosen enemy permanent to hand",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, ("permanent", "bonus"))
        self.is_of_itself = phrase.selector().noun == "this card"
        reader.rulebook.reads_discards |= self.is_of_itself

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        selector = phrase.selector()
        if selector.noun == "this card":
            return "" if card_type in CARD_NOUNS else f"a {card_type} is never in a hand"
        if selector.noun in CARD_NOUNS and selector.noun != "permanent":
            return f"no {selector.noun} is taken from play: write 'from discards to hand'"
        return selector_fault(selector, ("permanent", "it"), True)

    def _is_discarded(self, state: Position, frame: Frame) -> bool:
        if not self.is_of_itself or self.selection.is_there(state, frame, frame.source):
            return False
        is_real = moves.marks_of(frame.source) != moves.CREATED
        return is_real and frame.script.card in board.owner_of(state, frame.source).discards

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self._is_discarded(state, frame):
            owner = board.owner_of(state, frame.source)
            owner.discards.remove(frame.script.card)
            _take(state, owner, frame.script.card)
        else:
            super().run(state, frame, choice)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self._is_discarded(state, frame):
            features.add(kinds.RETURN, frame.seat, 1, frame.script.card)
        else:
            super().declare(state, frame, choice, features)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        board.lift(state, target)
        if moves.marks_of(target) != moves.CREATED:
            _take(state, board.owner_of(state, target), moves.card_of(target))

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        card, is_itself = moves.card_of(target), target == frame.source
        features.add(kinds.DEPARTURE if is_itself else kinds.REMOVAL, moves.seat_of(target), 1, card)
        if moves.marks_of(target) != moves.CREATED:
            features.add(
                kinds.RETURN if is_itself else kinds.TO_HAND, board.owner_of(state, target).seat, 1, card
            )


def _take(state: Position, side: Side, card: int) -> None:
    side.take(state.cards[card])
    if state.recorder is not None:
        state.recorder.drawn(side.seat, card)
    state.note(side.seat, "take", f"takes {state.cards[card].name} into the hand")


class FromPile(Targeted[Position]):
    """Takes from one of its owner's piles. Copies there are alike."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.matches = [fits(card, phrase.selector()) for card in reader.cards]
        self.is_secret = False

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.selector().pick != "chosen":
            return "its owner picks this card: write 'chosen' before it"
        return selector_fault(phrase.selector(), CARD_NOUNS, True, True)

    def pile(self, side: Side) -> list[int]:
        raise NotImplementedError

    def move(self, state: Position, side: Side, card: int) -> None:
        raise NotImplementedError

    def declare_move(self, seat: int, target: int, features: Features) -> None:
        features.add(kinds.TO_HAND, seat, 1, moves.card_of(target))

    def fitting(self, state: Position, frame: Frame) -> list[int]:
        if self.is_secret and frame.seat != state.seat and frame is not state.current:
            return [moves.UNSEEN]  # the opponent is foreseeing it
        return [
            moves.target(frame.seat, card)
            for card in self.pile(state.sides[frame.seat])
            if self.matches[card]
        ]

    def options(self, state: Position, frame: Frame) -> list[int]:
        return list(dict.fromkeys(self.fitting(state, frame)))

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return choice != NOTHING

    def _picked(self, state: Position, frame: Frame, choice: int) -> list[int]:
        return self.fitting(state, frame) if not self.chooses else [choice] if choice != NOTHING else []

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side, targets = state.sides[frame.seat], self._picked(state, frame, choice)
        if self.selection.pick == RANDOM and targets:
            targets = [targets[side.chance.below(len(targets))]]
        for target in targets:
            self.move(state, side, moves.card_of(target))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        targets = self._picked(state, frame, choice)
        for target in targets:
            features.ways = len(targets) if self.selection.pick == RANDOM else 1
            self.declare_move(frame.seat, target, features)
        features.ways = 1


class Recall(FromPile):
    word: ClassVar[Word] = Word(
        "return {selector} from [your] discards|discard|graveyard [pile] [to [your] hand]",
        "Takes cards from your discards into your hand.",
        "on play: return chosen attack from discards to hand",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.rulebook.reads_discards = True

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), CARD_NOUNS, True, True)

    def pile(self, side: Side) -> list[int]:
        return side.discards

    def move(self, state: Position, side: Side, card: int) -> None:
        side.discards.remove(card)
        _take(state, side, card)


class Search(FromPile):
    word: ClassVar[Word] = Word(
        "search [your] [deck] for {selector}",
        "Takes a card from your deck into your hand, and shuffles.",
        "on play: search deck for chosen defence",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_secret = True

    def pile(self, side: Side) -> list[int]:
        """In the order of the deck list, which tells nothing."""
        return [card for card in side.kit.main + [card.id for card in side.kit.starting] if card in side.deck]

    def move(self, state: Position, side: Side, card: int) -> None:
        side.deck.remove(card)
        side.chance.shuffle(side.deck)
        _take(state, side, card)

    def declare_move(self, seat: int, target: int, features: Features) -> None:
        _declare_taking(seat, target, features)


def _declare_taking(seat: int, target: int, features: Features) -> None:
    if target == moves.UNSEEN:
        features.add(kinds.INSIGHT, seat, 1)
    else:
        features.add(kinds.TO_HAND, seat, 1, moves.card_of(target))


class Forgo(FromPile):
    """Its amount, which no text gives, is how many cards a cost still needs."""

    word: ClassVar[Word] = Word(
        "discard {selector} from [your] hand",
        "Discards a card of your choice.",
        "on play: draw 2, discard chosen card from hand",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_secret = True

    def pile(self, side: Side) -> list[int]:
        return [card.id for card in side.hand]

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len(self.fitting(state, frame)) >= self.fixed

    def move(self, state: Position, side: Side, card: int) -> None:
        board.discard(state, side, state.cards[card])

    def declare_move(self, seat: int, target: int, features: Features) -> None:
        if target == moves.UNSEEN:
            features.add(kinds.DISCARD, seat, 1)
        else:
            features.add(kinds.FROM_HAND, seat, 1, moves.card_of(target))


class Look(looking.Look[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [cards] and take|keep one" + looking.THE_REST,
        "One of your deck's top cards goes to your hand, and the others to the bottom.",
        "on play: look at top 3 cards and take one",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, [True] * len(reader.cards))

    def deck(self, state: Position, seat: int) -> list[int]:
        return state.sides[seat].deck

    def take(self, state: Position, seat: int, card: int) -> None:
        _take(state, state.sides[seat], card)

    def discard(self, state: Position, seat: int, card: int) -> None:
        state.sides[seat].discards.append(card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.discards_rest:
            features.add(kinds.MILL, frame.seat, max(0, self.count(state, frame) - 1))

    def declare_keeping(self, state: Position, frame: Frame, card: int, features: Features) -> None:
        if card >= 0:
            features.add(kinds.TO_HAND, frame.seat, 1, card)
        elif self.count(state, frame):
            features.add(kinds.INSIGHT, frame.seat, 1)
