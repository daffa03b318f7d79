"""The actions that move a card between the hand, the deck, the discards and play."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.declarations.cards import MAIN_TYPES
from simcli.games.deus_impetus.model import moves
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.rules import board
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.reading import GameReader, is_in_view
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, EQUIPMENT_NOUNS, selector_fault
from simcli.games.deus_impetus.words.table import THINGS, OnCards
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core import looking
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.core.selection import RANDOM
from simcli.kernel.vocabulary import Word

PLACES: Final = ("into deck", "on top of deck", "on bottom of deck", "into play")
TO_A_PLACE: Final = (
    " {place:" + "|".join([*PLACES, *[one.replace("deck", "your deck") for one in PLACES[:3]]]) + "}"
)


def _place_of(phrase: Phrase) -> str:
    return phrase.text("place", "to hand").replace("your ", "")


def _bring(state: Position, side: Side, card: int, place: str) -> int:
    """A card that was taken from somewhere else. Returns what `it` then is."""
    if place == "to hand":
        _take(state, side, card)
        return moves.target(side.seat, card)
    state.note(side.seat, "put", f"puts {state.cards[card].name} {place}")
    if place == "into play":
        return board.arrive(state, side, state.cards[card])
    side.deck.insert(0 if place == "on bottom of deck" else len(side.deck), card)
    if place == "into deck":
        side.chance.shuffle(side.deck)
    return NOTHING


def _declare_bringing(seat: int, card: int, place: str, is_itself: bool, features: Features) -> None:
    if place == "to hand":
        features.add(kinds.RETURN if is_itself else kinds.TO_HAND, seat, 1, card)
    elif place == "into play":
        features.add(kinds.ARRIVAL, seat, 1, card)
    else:
        features.add(kinds.MILL, seat, -1)
        features.add(kinds.INSIGHT, seat, int(place == "on top of deck" and not is_itself))


class Bounce(OnCards):
    word: ClassVar[Word] = Word(
        "return {selector} to [your] hand",
        "Permanents go back to their owner's hand. 'this card' and 'it' come back from the discards too.",
        "on hit: return chosen enemy permanent to hand",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.place = _place_of(phrase)
        types = THINGS if self.place == "into play" else MAIN_TYPES
        super().__init__(phrase, reader, types)
        self.noun = phrase.selector().noun
        self.can_go = reader.fitting(Selector("it"), types)
        reader.rulebook.reads_discards |= self.noun in ("this card", "it")

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        selector, place = phrase.selector(), _place_of(phrase)
        if selector.noun == "this card":
            can_go = card_type in (THINGS if place == "into play" else MAIN_TYPES)
            return (
                ""
                if can_go
                else f"a {card_type} is never in a hand"
                if place == "to hand"
                else f"a {card_type} cannot go {place}"
            )
        if selector.noun in CARD_NOUNS and (selector.noun != "permanent" or place == "into play"):
            return f"no {selector.noun} is taken from play: write 'from discards {place}'"
        return selector_fault(selector, ("it",) if place == "into play" else ("permanent", "it"), True)

    def _discarded(self, state: Position, frame: Frame) -> int:
        """The card that a pronoun names, if it lies in its owner's discards."""
        named = frame.source if self.noun == "this card" else frame.it if self.noun == "it" else NOTHING
        if (
            named == NOTHING
            or moves.marks_of(named) == moves.CREATED
            or self.selection.is_there(state, frame, named)
        ):
            return NOTHING
        card = moves.card_of(named)
        return named if self.can_go[card] and card in board.owner_of(state, named).discards else NOTHING

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if (named := self._discarded(state, frame)) != NOTHING:
            owner = board.owner_of(state, named)
            owner.discards.remove(moves.card_of(named))
            _bring(state, owner, moves.card_of(named), self.place)
        elif self.place != "into play":
            super().run(state, frame, choice)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if (named := self._discarded(state, frame)) != NOTHING:
            owner = board.owner_of(state, named).seat
            _declare_bringing(owner, moves.card_of(named), self.place, named == frame.source, features)
        elif self.place != "into play":
            super().declare(state, frame, choice, features)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        board.lift(state, target)
        if moves.marks_of(target) != moves.CREATED:
            _bring(state, board.owner_of(state, target), moves.card_of(target), self.place)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        card, is_itself = moves.card_of(target), target == frame.source
        features.add(kinds.DEPARTURE if is_itself else kinds.REMOVAL, moves.seat_of(target), 1, card)
        if moves.marks_of(target) != moves.CREATED:
            _declare_bringing(board.owner_of(state, target).seat, card, self.place, is_itself, features)


class Put(Bounce):
    word: ClassVar[Word] = Word(
        "put|shuffle {selector}" + TO_A_PLACE,
        "Permanents go to the deck. 'this card' and 'it' go from the discards too, or into play.",
        "on hit: put chosen enemy permanent on top of deck",
    )


def _take(state: Position, side: Side, card: int) -> None:
    side.take(state.cards[card])
    if state.recorder is not None:
        state.recorder.drawn(side.seat, card)
    state.note(side.seat, "take", f"takes {state.cards[card].name} into the hand")


class FromPile(Targeted[Position]):
    """Takes from a pile of its owner's, or of the opponent's. Copies there are alike."""

    def __init__(self, phrase: Phrase, reader: GameReader, pile: str) -> None:
        super().__init__(phrase, reader)
        self.matches = reader.fitting(phrase.selector())
        self.pile = pile
        self.place = _place_of(phrase)
        self.of_opponent = phrase.selector().side == "enemy"
        reader.rulebook.reads_discards |= pile == "discards"

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), CARD_NOUNS, True, True)

    def _cards(self, side: Side) -> list[int]:
        if self.pile == "deck":  # in the order of the deck list, which tells nothing
            return [card.id for card in side.kit.cards if card.id in side.deck]
        return side.discards if self.pile == "discards" else [card.id for card in side.hand]

    def move(self, state: Position, side: Side, card: int) -> int:
        """Returns what `it` then is."""
        if self.pile == "hand":
            side.hand.pop(place_of(state.cards[card], side.hand))
            side.is_shown = False
        elif self.pile == "deck":
            side.deck.remove(card)
            side.chance.shuffle(side.deck)
        else:
            side.discards.remove(card)
        return _bring(state, side, card, self.place)

    def declare_move(self, seat: int, target: int, features: Features) -> None:
        if self.pile == "hand":
            declare_loss(seat, target, features)
        if target != moves.UNSEEN:
            _declare_bringing(seat, moves.card_of(target), self.place, False, features)
        elif self.pile == "deck":
            features.add(kinds.INSIGHT, seat, 1)

    def fitting(self, state: Position, frame: Frame) -> list[int]:
        holder = state.side(frame.seat, self.of_opponent)
        is_open = self.pile == "discards" or (self.pile == "hand" and holder.is_shown)
        if not (is_open or is_in_view(state, frame, holder)):
            return [moves.UNSEEN] if (holder.hand if self.pile == "hand" else holder.deck) else []
        return [moves.target(holder.seat, card) for card in self._cards(holder) if self.matches[card]]

    def options(self, state: Position, frame: Frame) -> list[int]:
        return list(dict.fromkeys(self.fitting(state, frame)))

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return "nothing" if option == NOTHING else state.cards[moves.card_of(option)].name

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return choice != NOTHING if self.chooses else self.is_ready(state, frame)

    def _picked(self, state: Position, frame: Frame, choice: int) -> list[int]:
        return self.fitting(state, frame) if not self.chooses else [choice] if choice != NOTHING else []

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        holder, targets = state.side(frame.seat, self.of_opponent), self._picked(state, frame, choice)
        if self.selection.pick == RANDOM and targets:
            targets = [targets[state.sides[frame.seat].chance.below(len(targets))]]
        frame.it = NOTHING
        for target in targets:
            frame.it = self.move(state, holder, moves.card_of(target))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        targets = self._picked(state, frame, choice)
        frame.it = choice if choice != moves.UNSEEN and self.place == "to hand" else NOTHING
        for target in targets:
            features.ways = len(targets) if self.selection.pick == RANDOM else 1
            self.declare_move(frame.seat ^ self.of_opponent, target, features)
        features.ways = 1


def declare_loss(seat: int, target: int, features: Features) -> None:
    """Of a card in hand."""
    if target == moves.UNSEEN:
        features.add(kinds.DISCARD, seat, 1)
    else:
        features.add(kinds.FROM_HAND, seat, 1, moves.card_of(target))


class Recall(FromPile):
    word: ClassVar[Word] = Word(
        "return {selector} from [your] discards|discard|graveyard [pile] [to [your] hand]",
        "Takes cards from your discards into your hand.",
        "on play: return chosen attack from discards to hand",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, "discards")


class Search(FromPile):
    word: ClassVar[Word] = Word(
        "search [your] [deck] for {selector}",
        "Takes a card from your deck into your hand, and shuffles.",
        "on play: search deck for chosen defence",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, "deck")

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.selector().pick != "chosen":
            return "its owner picks this card: write 'chosen' before it"
        return FromPile.fault(phrase, card_type, trigger)


class PutFrom(FromPile):
    word: ClassVar[Word] = Word(
        "put|shuffle {selector} from [your] {pile:discards|hand|deck}" + TO_A_PLACE,
        "Moves cards of your own. A deck that is searched, or that a card goes into, is shuffled.",
        "on play: shuffle chosen attack from discards into deck",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, phrase.text("pile"))

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.text("pile") == "deck" and phrase.selector().pick != "chosen":
            return "its owner picks this card: write 'chosen' before it"
        if _place_of(phrase) != "into play":
            return FromPile.fault(phrase, card_type, trigger)
        nouns = ("permanent", *EQUIPMENT_NOUNS) if phrase.text("pile") == "discards" else ("permanent",)
        return selector_fault(phrase.selector(), nouns, True, True)


class Look(looking.Look[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [cards] and take|keep one" + looking.THE_REST,
        "One of your deck's top cards goes to your hand, and the others to the bottom.",
        "on play: look at top 3 cards and take one",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, reader.fitting(phrase.selector("selector", Selector("card"))))

    def deck(self, state: Position, seat: int) -> list[int]:
        return state.sides[seat].deck

    def take(self, state: Position, seat: int, card: int) -> None:
        _take(state, state.sides[seat], card)

    def discard(self, state: Position, seat: int, card: int) -> None:
        state.sides[seat].discards.append(card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.discards_rest:
            features.add(kinds.MILL, frame.seat, max(0, self.count(state, frame) - self.kept))

    def declare_keeping(self, state: Position, frame: Frame, card: int, features: Features) -> None:
        if card >= 0:
            features.add(kinds.TO_HAND, frame.seat, 1, card)
        elif self.count(state, frame):
            features.add(kinds.INSIGHT, frame.seat, 1)


class LookFor(Look):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [cards] and take|keep {kept:number} [{selector}]" + looking.THE_REST,
        "So many of your deck's top cards, of that sort, go to your hand, and the others to the bottom.",
        "on play: look at top 4 cards and take 2 attacks",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector("selector", Selector("card")), CARD_NOUNS, False, True)
