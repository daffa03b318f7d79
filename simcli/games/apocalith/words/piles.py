"""The actions on decks and discards."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Position, Side
from simcli.games.apocalith.rules import pieces
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.reading import GameReader
from simcli.games.apocalith.words.reserves import OnPlayers
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core import looking
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation
from simcli.kernel.core.selection import CHOSEN
from simcli.kernel.vocabulary import Word


class Draw(OnPlayers):
    word: ClassVar[Word] = Word(
        "draw {amount} [card|cards] [by {selector}]",
        "The owner, or the named player, draws cards.",
        "on build: draw 1",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        size = self.size(state, frame)
        for side in self.players.sides(state, frame):
            pieces.draw(state, side, size)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for side in self.players.sides(state, frame):
            features.add(
                does.DRAW, side.seat, min(self.size(state, frame), len(side.deck) + len(side.discards))
            )


class Search(Action[Position]):
    word: ClassVar[Word] = Word(
        "search [for] [{card}] [{selector}]",
        "Search: discards from the deck until such a card turns up, and keeps it; one pass at most.",
        'on build: search attacker tagged "Machine"',
    )
    selects: ClassVar[str] = "deck"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.wanted = reader.selection(
            phrase.selector("selector", Selector("card", name=phrase.text("card")))
        ).card_set()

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
            if self.wanted >> card & 1:
                pieces.take_into_hand(state, side, card)
                return
            pieces.discard(state, side, card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side = state.side(frame.seat)
        if has_any(unseen(state, side) if side.deck else side.discards, self.wanted):
            features.add(does.FIND, frame.seat, 1)


def unseen(state: Position, side: Side) -> list[int]:
    """The deck, as far as the player to move can tell it from the hand."""
    return side.deck if side.seat == state.seat else side.deck + side.hand


def has_any(cards: list[int], wanted: int) -> bool:
    for card in cards:  # noqa: SIM110 - a generator costs more than this whole loop
        if wanted >> card & 1:
            return True
    return False


class Mill(OnPlayers):
    word: ClassVar[Word] = Word(
        "mill {amount} [card|cards] [from {selector}]",
        "The owner, or the named player, discards from the top of their deck.",
        "on build: mill 3",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        size = self.size(state, frame)
        for side in self.players.sides(state, frame):
            for _i in range(min(size, len(side.deck))):
                pieces.discard(state, side, side.deck.pop())

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for side in self.players.sides(state, frame):
            features.add(does.MILL, side.seat, min(self.size(state, frame), len(side.deck)))


class FromPile(Operation[Position]):
    """Its owner picks one of the `wanted` cards of a pile. An option is a card's id and 1."""

    def __init__(self, wanted: int) -> None:
        super().__init__()
        self.chooses = True
        self.wanted = wanted

    def pile(self, side: Side) -> list[int]:
        raise NotImplementedError

    def options(self, state: Position, frame: Frame) -> list[int]:
        pile = self.pile(state.side(frame.seat))
        return [card + 1 for card in dict.fromkeys(pile) if self.wanted >> card & 1]

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return state.cards[option - 1].name


class Look(looking.Look[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [card|cards] [for {selector}] [and take|keep {kept:number}]"
        + looking.THE_REST,
        "The owner takes one of them, or so many, into the hand. The rest go under the deck, or as written.",
        "on build: look at top 3 cards for attacker",
    )
    selects: ClassVar[str] = "deck"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.wanted = reader.selection(phrase.selector("selector", Selector("card"))).card_set()
        super().__init__(phrase, reader, [self.wanted & card.bit != 0 for card in reader.definitions])

    def deck(self, state: Position, seat: int) -> list[int]:
        return state.side(seat).deck

    def take(self, state: Position, seat: int, card: int) -> None:
        pieces.take_into_hand(state, state.side(seat), card)

    def discard(self, state: Position, seat: int, card: int) -> None:
        pieces.discard(state, state.side(seat), card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        count = self.count(state, frame)
        kept = min(count, self.kept) if has_any(unseen(state, state.side(frame.seat)), self.wanted) else 0
        if kept:
            features.add(does.FIND if self.size(state, frame) > self.kept else does.DRAW, frame.seat, kept)
        if self.discards_rest:
            features.add(does.MILL, frame.seat, count - kept)

    def declare_keeping(self, state: Position, frame: Frame, card: int, features: Features) -> None:
        if card != terms.NO_CARD:
            features.add(does.PICK, frame.seat, 1, card)


class Recover(FromPile):
    word: ClassVar[Word] = Word(
        "return {selector} from [your] discards|discard [pile] [to [your] {into:hand|play}]",
        "A chosen or random card comes back to the hand, or if there is room, a unit into play unbuilt.",
        "on build: return chosen attacker from discards",
    )
    selects: ClassVar[str] = "discards"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        selection = reader.selection(phrase.selector())
        super().__init__(selection.card_set())
        self.chooses = selection.pick == CHOSEN
        self.enters_play: bool = phrase.text("into") == "play"

    @staticmethod
    def fault(phrase: Phrase) -> str:
        if phrase.selector().pick not in ("chosen", "random"):
            return "takes one card: write chosen or random before its type"
        is_unit = phrase.selector().noun not in ("card", "technology")
        return "can put only a unit into play" if phrase.text("into") == "play" and not is_unit else ""

    def pile(self, side: Side) -> list[int]:
        return side.discards

    def options(self, state: Position, frame: Frame) -> list[int]:
        has_room = not self.enters_play or pieces.free_places(state, state.side(frame.seat)) > 0
        return super().options(state, frame) if has_room else []

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.side(frame.seat)
        if self.enters_play:
            frame.it = NOTHING
        if not self.options(state, frame):
            return
        fitting = [card for card in side.discards if self.wanted >> card & 1]
        card = choice - 1 if self.chooses else fitting[side.chance.below(len(fitting))]
        side.discards.remove(card)
        if self.enters_play:
            frame.it = pieces.add_unit(state, side, state.cards[card], card).id
        else:
            side.hand.append(card)
        if state.recorder is not None:
            state.recorder.drawn(side.seat, card)
        if state.log is not None:
            state.note(side.seat, "returned", f"takes {state.cards[card].name} from the discards")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        options = [choice] if choice != NOTHING else [] if self.chooses else self.options(state, frame)
        if self.enters_play:
            frame.it = NOTHING
        for option in options:
            features.ways = len(options)
            features.add(does.TOKEN if self.enters_play else does.PICK, frame.seat, 1, option - 1)
        features.ways = 1
        if options and not self.enters_play:
            features.add(does.FIND, frame.seat, 1)


class Reshuffle(OnPlayers):
    word: ClassVar[Word] = Word(
        "shuffle [your] {pile:discards|hand} into [your] deck",
        "All of the owner's discards, or of their hand.",
        "on build: shuffle discards into deck",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_hand: bool = phrase.text("pile") == "hand"
        self.passes_amount = reader.passes_amount()

    def pile(self, side: Side) -> list[int]:
        return side.hand if self.is_hand else side.discards

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.side(frame.seat)
        if state.log is not None:
            state.note(side.seat, "shuffle", f"shuffles {len(self.pile(side))} cards into the deck")
        if self.passes_amount:
            frame.amount = len(self.pile(side))
        side.deck.extend(self.pile(side))
        self.pile(side).clear()
        side.shuffles.shuffle(side.deck)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        count = len(self.pile(state.side(frame.seat)))
        if self.passes_amount:
            frame.amount = count
        features.add(does.DISCARD if self.is_hand else does.MILL, frame.seat, count)
