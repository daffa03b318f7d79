"""The actions that work on the Legion and the Stack."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.rules import field, legal
from simcli.games.champions.rules.narration import tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.reading import GameReader
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core import looking
from simcli.kernel.core.actions import Action
from simcli.kernel.core.control import MOST_REPEATS
from simcli.kernel.core.looking import A_CARD
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word

_KINDS: Final = {
    **{name: bit for name, bit in terms.KINDS.items() if name != "champion"},
    "magic": terms.MAGIC,
    "artifact": terms.ITEM,
}
KIND_OF_CARD: Final[str] = "{kind:" + "|".join(_KINDS) + "|card}"
LABELS: Final[str] = (
    " [tagged {tag:text}] [of {faction:text}] [named {card}] [with [command] cost {most:number} or less]"
)


class Draw(Action[Position]):
    word: ClassVar[Word] = Word(
        "draw {amount} [cards|card]", "Its player draws that many cards.", "on cast: draw 2"
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        field.draw(state, state.sides[frame.seat], self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.CARDS, frame.seat, min(self.size(state, frame), len(state.sides[frame.seat].stack)))


class OpponentDraws(Action[Position]):
    word: ClassVar[Word] = Word(
        "opponent draws {amount} [cards|card]", "That many cards.", "on cast: draw 3, opponent draws 1"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.crosses = True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        field.draw(state, state.sides[1 - frame.seat], self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side = state.sides[1 - frame.seat]
        features.add(does.CARDS, side.seat, min(self.size(state, frame), len(side.stack)))


class Discards(Action[Position]):
    word: ClassVar[Word] = Word(
        "opponent discards {amount} [cards|card]",
        "That many cards, at random.",
        "on cast: opponent discards 2",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.crosses = True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        victim = state.sides[1 - frame.seat]
        for _i in range(min(self.size(state, frame), len(victim.hand))):
            card = victim.hand.pop(state.sides[frame.seat].chance.below(len(victim.hand)))
            field.to_abyss(victim, card)
            if state.log is not None:
                tell(state, frame, f"the opponent discards {state.cards[card].name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        victim = state.sides[1 - frame.seat]
        features.add(does.CARDS, victim.seat, -min(self.size(state, frame), len(victim.hand)))


class Mill(Action[Position]):
    word: ClassVar[Word] = Word(
        "mill {amount} [cards|card]",
        "That many cards go from the top of its player's Stack to the Abyss.",
        "on cast: mill 3, draw 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_opponents = phrase.word != "mill"
        reader.crosses |= self.is_opponents

    def victim(self, state: Position, frame: Frame) -> Side:
        return state.sides[1 - frame.seat if self.is_opponents else frame.seat]

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = self.victim(state, frame)
        for _i in range(min(self.size(state, frame), len(side.stack))):
            field.to_abyss(side, side.stack.pop())
            if state.log is not None:
                tell(state, frame, f"{state.cards[side.abyss[-1]].name} goes from the Stack to the Abyss")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side = self.victim(state, frame)
        features.add(does.MILLING, side.seat, min(self.size(state, frame), len(side.stack)))


class OpponentMills(Mill):
    word: ClassVar[Word] = Word(
        "opponent mills {amount} [cards|card]",
        "The same, from the opponent's Stack.",
        "on hit: opponent mills 2",
    )


def _fitting(phrase: Phrase, reader: GameReader) -> list[bool]:
    kind = phrase.text("kind")
    kinds = terms.CHAMPION if kind == "champion" else _KINDS.get(kind, ~terms.CHAMPION)
    labels = Selector("", tag=phrase.text("tag"), faction=phrase.text("faction"), name=phrase.text("card"))
    fitting = reader.fitting(kinds, labels)
    if kind != "artifact" and "most" not in phrase.slots:
        return fitting
    most = phrase.number("most", terms.FOREVER)
    return [
        fits and card.cost + card.command_cost <= most and (card.is_artifact or kind != "artifact")
        for fits, card in zip(fitting, reader.definitions, strict=True)
    ]


def _take(state: Position, seat: int, card: int) -> None:
    state.sides[seat].hand.append(card)
    if state.recorder is not None:
        state.recorder.drawn(seat, card)


def in_stack(state: Position, seat: int) -> list[int]:
    """In the deck's order, since the Stack's is hidden."""
    side = state.sides[seat]
    return [card for card in state.rules.decks[seat] + side.taken if card in side.stack]


class Choosing(Action[Position]):
    """Its player chooses a card that is out of play. `fits` is by card id."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = True
        self.fits = _fitting(phrase, reader)

    def among(self, cards: list[int]) -> list[int]:
        found: list[int] = []
        for card in cards:
            if self.fits[card] and A_CARD + card not in found:
                found.append(A_CARD + card)
        return found

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return state.cards[option - A_CARD].name


class AsItResolves(Choosing):
    """The choice is among cards that are not known beforehand (rule 17)."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.asks_late = True


class Discard(AsItResolves):
    word: ClassVar[Word] = Word(
        "discard {number} [{kind:" + "|".join(_KINDS) + "|card|cards}]",
        "Its player chooses that many from their Legion, of that kind if one is named.",
        "on cast: draw 2, discard 1",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        # There is a step for each card, which knows how many are still to go.
        self.number = min(phrase.number(), MOST_REPEATS)
        if self.number > 1:
            self.sequel = Discard(Phrase(phrase.word, {**phrase.slots, "number": self.number - 1}), reader)

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len([card for card in legal.other_cards(state, frame) if self.fits[card]]) >= self.number

    def options(self, state: Position, frame: Frame) -> list[int]:
        is_due = self.number > 0 and (not self.is_price or self.is_ready(state, frame))
        return self.among(legal.other_cards(state, frame)) if is_due else []

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if choice != NOTHING:
            state.sides[frame.seat].hand.remove(choice - A_CARD)
            field.to_abyss(state.sides[frame.seat], choice - A_CARD)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.DISCARD, frame.seat, int(choice != NOTHING), choice - A_CARD)


class OpponentChooses(AsItResolves):
    word: ClassVar[Word] = Word(
        "opponent chooses and discards {number} [cards|card]",
        "The opponent chooses them, as this resolves.",
        "on cast: opponent chooses and discards 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.asks_opponent = reader.crosses = True
        self.number = min(phrase.number(), MOST_REPEATS)
        if self.number > 1:
            self.sequel = OpponentChooses(Phrase(phrase.word, {"number": self.number - 1}), reader)

    def options(self, state: Position, frame: Frame) -> list[int]:
        return self.among(state.sides[1 - frame.seat].hand) if self.number else []

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if choice != NOTHING:
            state.sides[1 - frame.seat].hand.remove(choice - A_CARD)
            field.to_abyss(state.sides[1 - frame.seat], choice - A_CARD)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.DISCARD, 1 - frame.seat, int(choice != NOTHING), choice - A_CARD)


class Inspect(Action[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] opponent's|enemy hand|legion [and discard a|an " + KIND_OF_CARD + "]",
        "Its player sees the opponent's Legion for the rest of the turn, and chooses the card to discard.",
        "on cast: look at the opponent's hand and discard a card",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.crosses = True
        if "kind" in phrase.slots:
            self.sequel = DiscardShown(phrase, reader)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        state.sides[1 - frame.seat].is_exposed = True

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.sequel is not None:
            features.add(does.CARDS, 1 - frame.seat, -min(1, len(state.sides[1 - frame.seat].hand)))


class DiscardShown(AsItResolves):
    """No word: the choice that follows `Inspect`. A player who only weighs the play is shown no card."""

    def options(self, state: Position, frame: Frame) -> list[int]:
        victim = state.sides[1 - frame.seat]
        return self.among(victim.hand) if victim.is_exposed else []

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if choice != NOTHING:
            state.sides[1 - frame.seat].hand.remove(choice - A_CARD)
            field.to_abyss(state.sides[1 - frame.seat], choice - A_CARD)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.PREFERENCE, 1 - frame.seat, -int(choice != NOTHING), choice - A_CARD)


class Reshuffle(Action[Position]):
    word: ClassVar[Word] = Word(
        "shuffle [your] abyss into [your] stack",
        "Its player's whole Abyss, but for champions, is shuffled into their Stack.",
        "on cast: shuffle Abyss into Stack",
    )

    def returning(self, state: Position, side: Side) -> list[int]:
        return [card for card in side.abyss if state.cards[card].kind != terms.CHAMPION]

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        cards = self.returning(state, side)
        side.abyss = [card for card in side.abyss if card not in cards]
        side.stack += cards
        side.shuffles.shuffle(side.stack)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.MILLING, frame.seat, -len(self.returning(state, state.sides[frame.seat])))


class DiscardHand(Action[Position]):
    word: ClassVar[Word] = Word(
        "discard [your] hand|legion",
        "Its player's whole Legion goes to the Abyss.",
        "on cast: discard hand, draw 4",
        can_be_cost=True,
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        if state.log is not None:
            tell(state, frame, f"its player discards {len(side.hand)} cards")
        side.abyss, side.hand = side.abyss + side.hand, []

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for card in legal.other_cards(state, frame):
            features.add(does.DISCARD, frame.seat, 1, card)


class Search(AsItResolves):
    word: ClassVar[Word] = Word(
        "search [for] [a|an] " + KIND_OF_CARD + LABELS,
        "A chosen card of that kind goes from its player's Stack to their Legion, and the Stack is shuffled.",
        "on arrival: search for an item",
    )

    def options(self, state: Position, frame: Frame) -> list[int]:
        return self.among(in_stack(state, frame.seat))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        if choice != NOTHING:
            side.stack.remove(choice - A_CARD)
            side.shuffles.shuffle(side.stack)
            _take(state, frame.seat, choice - A_CARD)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.RECOVERY, frame.seat, int(choice != NOTHING), choice - A_CARD)


class Look(looking.Look[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [cards] [for [a|an] "
        + KIND_OF_CARD
        + LABELS
        + "] [[and] keep {kept:number}]"
        + looking.THE_REST,
        "Its player takes one of them, of that kind if one is named, and the rest go under the Stack.",
        "on cast: look at the top 3 cards",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, _fitting(phrase, reader))

    def deck(self, state: Position, seat: int) -> list[int]:
        return state.sides[seat].stack

    def take(self, state: Position, seat: int, card: int) -> None:
        _take(state, seat, card)

    def discard(self, state: Position, seat: int, card: int) -> None:
        field.to_abyss(state.sides[seat], card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        count = self.count(state, frame)
        features.add(does.CARDS, frame.seat, min(self.kept, count))
        if self.discards_rest and count > self.kept:
            features.add(does.MILLING, frame.seat, count - self.kept)

    def declare_keeping(self, state: Position, frame: Frame, card: int, features: Features) -> None:
        if card >= 0:
            features.add(does.PREFERENCE, frame.seat, 1, card)
