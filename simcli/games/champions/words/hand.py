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
from simcli.kernel.core.actions import Action
from simcli.kernel.core.control import MOST_REPEATS
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word

_KINDS: Final = {
    **{name: bit for name, bit in terms.KINDS.items() if name != "champion"},
    "magic": terms.MAGIC,
}
KIND_OF_CARD: Final[str] = "{kind:" + "|".join(_KINDS) + "|card}"
LABELS: Final[str] = " [tagged {tag:text}] [named {card}]"
# A card out of play is chosen as this plus its id, so that it is never taken for a unit's number.
A_CARD: Final = 1 << 28
KEEP: Final = "keep one"


class Draw(Action[Position]):
    word: ClassVar[Word] = Word(
        "draw {amount} [cards|card]", "Its player draws that many cards.", "on cast: draw 2"
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        field.draw(state, state.sides[frame.seat], self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.CARDS, frame.seat, min(self.size(state, frame), len(state.sides[frame.seat].stack)))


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


class Choosing(Action[Position]):
    """Its player chooses a card that is out of play. `fits` is by card id."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = True
        kinds = (
            terms.CHAMPION
            if phrase.text("kind") == "champion"
            else _KINDS.get(phrase.text("kind"), ~terms.CHAMPION)
        )
        labels = Selector("", tag=phrase.text("tag"), name=phrase.text("card"))
        self.fits = [terms.KINDS[card.type] & kinds != 0 and card.passes(labels) for card in reader.cards]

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

    def take(self, state: Position, frame: Frame, card: int) -> None:
        state.sides[frame.seat].hand.append(card)
        if state.recorder is not None:
            state.recorder.drawn(frame.seat, card)


class Discard(AsItResolves):
    word: ClassVar[Word] = Word(
        "discard {number} [{kind:" + "|".join(_KINDS) + "|card|cards}]",
        "Its player chooses that many from their Legion, of that kind if one is named.",
        "on cast: draw 2, discard 1",
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.number = phrase.number()

    @staticmethod
    def spelled_out(phrase: Phrase) -> list[Phrase]:
        """One step for each card, which knows how many are still to go."""
        counts = range(min(phrase.number(), MOST_REPEATS), 0, -1) or range(1)
        return [Phrase(phrase.word, {**phrase.slots, "number": count}) for count in counts]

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
        """In the deck's order, since the Stack's is hidden."""
        stack = state.sides[frame.seat].stack
        return self.among(
            [card for card in state.rules.decks[frame.seat] if self.fits[card] and card in stack]
        )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        if choice != NOTHING:
            side.stack.remove(choice - A_CARD)
            side.shuffles.shuffle(side.stack)
            self.take(state, frame, choice - A_CARD)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.RECOVERY, frame.seat, int(choice != NOTHING), choice - A_CARD)


class Look(Action[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [cards] [for [a|an] " + KIND_OF_CARD + "]",
        "Its player takes one of them, of that kind if one is named, and the rest go under the Stack.",
        "on cast: look at the top 3 cards",
    )

    @staticmethod
    def spelled_out(phrase: Phrase) -> list[Phrase]:
        return [phrase, Phrase(KEEP, phrase.slots)]

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        side.looked_at = [side.stack.pop() for _i in range(min(self.size(state, frame), len(side.stack)))]

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(
            does.CARDS, frame.seat, min(1, self.size(state, frame), len(state.sides[frame.seat].stack))
        )


class Keep(AsItResolves):
    """No word: the second half of `Look`."""

    def options(self, state: Position, frame: Frame) -> list[int]:
        return self.among(state.sides[frame.seat].looked_at)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        rest, side.looked_at = side.looked_at.copy(), []
        if choice != NOTHING:
            rest.remove(choice - A_CARD)
            self.take(state, frame, choice - A_CARD)
        side.stack = rest + side.stack

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.PREFERENCE, frame.seat, int(choice != NOTHING), choice - A_CARD)
