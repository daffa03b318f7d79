"""Words for hands, decks and discard piles."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.chaotic.model import features
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Camp
from simcli.games.chaotic.model.targets import CARD, OPTION, PLAYER, index_of, kind_of, target_of
from simcli.games.chaotic.rules.full import piles
from simcli.games.chaotic.words.aiming import Aimed
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import has_label
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation
from simcli.kernel.vocabulary import Word

# Each card is a step of its own.
MOST_CARDS: Final = 10


class Draw(Action[Battle]):
    word: ClassVar[Word] = Word("draw {amount}", "You draw attacks.", "on play: draw 1, discard 1")

    def _count(self, state: Battle, frame: Frame) -> int:
        camp = state.camps[frame.seat]
        return min(self.size(state, frame), len(camp.deck) + len(camp.discards))

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        for _i in range(self._count(state, frame)):
            piles.draw_attack(state, state.camps[frame.seat])

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        heard.add(features.ATTACK_CARDS, frame.seat, self._count(state, frame))


class OneByOne(Operation[Battle]):
    """Its player picks so many cards of a pile. `left` counts this one and those of its sequels."""

    def __init__(self, phrase: Phrase, reader: GameReader, left: int = 0) -> None:
        super().__init__()
        self.left: int = left or min(MOST_CARDS, max(1, phrase.number()))
        self.chooses = phrase.text("pick") != "random"
        self.asks_late = self.chooses and reader.asks_late(
            reader.is_price(phrase) or phrase.text("pick") == "target"
        )
        self.is_announced: bool = self.chooses and reader.script.picks_first and not self.asks_late
        self.label: str = phrase.text().casefold()
        if self.left > 1:
            self.sequel = type(self)(phrase, reader, self.left - 1)

    def pile(self, state: Battle, camp: Camp) -> list[int]:
        raise NotImplementedError

    def move(self, state: Battle, camp: Camp, card: int) -> None:
        raise NotImplementedError

    def tell(self, seat: int, detail: int, heard: Features) -> None:
        raise NotImplementedError

    def options(self, state: Battle, frame: Frame) -> list[int]:
        found = [target_of(CARD, card, frame.seat) for card in self.pile(state, state.camps[frame.seat])]
        for earlier in frame.choices if self.is_announced else []:
            if earlier in found:
                found.remove(earlier)
        return list(dict.fromkeys(found))

    def name_option(self, state: Battle, frame: Frame, option: int) -> str:
        return state.cards[index_of(option)].name

    def is_ready(self, state: Battle, frame: Frame) -> bool:
        return len(self.pile(state, state.camps[frame.seat])) >= self.left

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        camp = state.camps[frame.seat]
        pile = self.pile(state, camp)
        if pile and not self.chooses:
            self.move(state, camp, pile[camp.chance.below(len(pile))])
        elif choice != NOTHING and index_of(choice) in pile:
            self.move(state, camp, index_of(choice))

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        if self.pile(state, state.camps[frame.seat]):
            self.tell(frame.seat, 0 if choice == NOTHING else index_of(choice) + 1, heard)


class Discard(OneByOne):
    word: ClassVar[Word] = Word(
        "discard {number} [{pick:random}]",
        "You discard attacks.",
        "on play: draw 2, discard 2",
        can_be_cost=True,
    )

    def pile(self, state: Battle, camp: Camp) -> list[int]:
        return camp.hand

    def move(self, state: Battle, camp: Camp, card: int) -> None:
        piles.discard_attack(state, camp, card)

    def tell(self, seat: int, detail: int, heard: Features) -> None:
        heard.add(features.ATTACK_CARDS, seat, -1, detail)


class DiscardMugic(OneByOne):
    word: ClassVar[Word] = Word(
        "discard {number} [{pick:random}] [{text}] mugic",
        "You discard mugic, of that tribe if one is named.",
        "activate (cost: discard 1 mugic): damage 5 to target creature",
        can_be_cost=True,
    )

    def pile(self, state: Battle, camp: Camp) -> list[int]:
        return (
            [card for card in camp.mugic if has_label(state.cards[card], self.label)]
            if self.label
            else camp.mugic
        )

    def move(self, state: Battle, camp: Camp, card: int) -> None:
        piles.discard_mugic(state, camp, card)

    def tell(self, seat: int, detail: int, heard: Features) -> None:
        heard.add(features.MUGIC_CARDS, seat, -1, detail)


class Recover(OneByOne):
    word: ClassVar[Word] = Word(
        "recover {number} [{pick:target}] mugic",
        "You return discarded mugic to your hand.",
        "activate (cost 2): recover 1 mugic",
    )

    def pile(self, state: Battle, camp: Camp) -> list[int]:
        return [card for card in camp.spent if state.cards[card].card.type == "mugic"]

    def move(self, state: Battle, camp: Camp, card: int) -> None:
        piles.recover_mugic(state, camp, card)

    def tell(self, seat: int, detail: int, heard: Features) -> None:
        heard.add(features.MUGIC_CARDS, seat, 1, detail)


class RevealLocation(Operation[Battle]):
    word: ClassVar[Word] = Word(
        "reveal a location", "Your top location becomes the active one.", "on play: reveal a location"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__()

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        piles.reveal_location(state, frame.seat)

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        heard.add(features.NEW_LOCATION, frame.seat, 1)


class OnDeck(Aimed):
    acts_on: ClassVar[tuple[int, ...]] = (PLAYER,)

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, 1, "you")
        self.pile: str = phrase.text("pile")


class Shuffle(OnDeck):
    word: ClassVar[Word] = Word(
        "shuffle {pile:attacks|attacks and discards|locations} [of {selector}]",
        "Shuffles that deck, yours if no player is named.",
        "on play: shuffle attacks and discards",
    )

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        if self.pile == "locations":
            piles.shuffle_locations(state, state.camps[target & 1])
        else:
            piles.shuffle_attacks(state, state.camps[target & 1], self.pile != "attacks")

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        heard.add(features.OTHER, target & 1, 1)


class Sift(OnDeck):
    """The cards wait in their owner's `seen`, so that nobody can foresee them."""

    word: ClassVar[Word] = Word(
        "sift {number} {pile:attacks|locations} [of {selector}]",
        "Of so many top cards, you put one back, and the rest under the deck in any order.",
        "on play: sift 2 locations",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.count: int = min(MOST_CARDS, phrase.number("number", 1))
        for place in range(self.count - 1, -1, -1):
            stays = phrase.word == "arrange" or not place
            after = PutBack(
                reader, self.pile == "locations", place if stays else UNDER, phrase.word == "scry"
            )
            after.sequel, self.sequel = self.sequel, after

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        camp = state.camps[target & 1]
        deck = camp.locations if self.pile == "locations" else camp.deck
        camp.seen = [deck.pop() for _i in range(min(self.count, len(deck)))]
        camp.known_locations = min(camp.known_locations, len(camp.locations))
        if state.log is not None and camp.seen:
            whose = "own" if camp.seat == frame.seat else "the opponent's"
            seen = "; ".join([state.cards[card].name for card in camp.seen])
            state.note(frame.seat, "effect", f"looks at {whose} top {self.pile}: {seen}")

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        heard.add(features.NEXT_CARD, target & 1, 1 if self.count else 0)


class Arrange(Sift):
    word: ClassVar[Word] = Word(
        "arrange {number} {pile:attacks|locations} [of {selector}]",
        "You put so many top cards back in any order.",
        "on play: arrange 3 locations of target player",
    )


class Scry(Sift):
    word: ClassVar[Word] = Word(
        "scry {pile:attacks|locations} [of {selector}]",
        "You may put the top card under the deck.",
        "on play: scry locations",
    )


UNDER: Final = -1


class PutBack(Operation[Battle]):
    """One of the cards that are being looked at goes back, with `depth` cards above it, or UNDER them all."""

    def __init__(self, reader: GameReader, is_location: bool, depth: int, may_go_under: bool) -> None:
        super().__init__()
        self.chooses = True
        self.asks_late = reader.asks_late(False)
        self.is_location = is_location
        self.depth = depth
        self.may_go_under = may_go_under

    def options(self, state: Battle, frame: Frame) -> list[int]:
        camp = _looked_at(state)
        found = [target_of(CARD, card, camp.seat) for card in dict.fromkeys(camp.seen)]
        if found and self.may_go_under:
            found.append(target_of(OPTION, 0, camp.seat))
        return found if len(found) > 1 else []

    def name_option(self, state: Battle, frame: Frame, option: int) -> str:
        if kind_of(option) == OPTION:
            return "under the deck"
        return f"{state.cards[index_of(option)].name} {'under the deck' if self.depth == UNDER else 'next'}"

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        camp = _looked_at(state)
        if not camp.seen:
            return
        card = index_of(choice) if kind_of(choice) == CARD else camp.seen[0]
        camp.seen = piles.without(camp.seen, card)
        deck = camp.locations if self.is_location else camp.deck
        goes_under = self.depth == UNDER or kind_of(choice) == OPTION
        if goes_under and self.is_location:
            piles.put_under(camp, card, False)
        else:
            deck.insert(0 if goes_under else len(deck) - self.depth, card)
        if state.log is not None:
            where = "under the deck" if goes_under else "on top" if self.depth == 0 else "below it"
            state.note(frame.seat, "effect", f"puts {state.cards[card].name} {where}")

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        if choice != NOTHING and self.depth == 0:
            heard.add(
                features.NEXT_CARD, choice & 1, 1, index_of(choice) + 1 if kind_of(choice) == CARD else 0
            )


def _looked_at(state: Battle) -> Camp:
    return state.camps[0 if state.camps[0].seen else 1]
