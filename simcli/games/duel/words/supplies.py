"""The actions on a player's cards and mana."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.duel.model.position import Position, Side
from simcli.games.duel.model.terms import BY_ABILITY, HERO
from simcli.games.duel.rules import pieces, turns
from simcli.games.duel.words import features as kinds
from simcli.games.duel.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core import looking
from simcli.kernel.core.actions import Action, Targeted
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.core.words import PayX
from simcli.kernel.state import NOBODY
from simcli.kernel.vocabulary import Word


class OnPlayers(Targeted[Position]):
    """It happens to the ability's player unless it names another. As a cost, it must happen in full."""

    acts_on: ClassVar[int] = HERO
    feature: ClassVar[int] = kinds.CARDS
    sign: ClassVar[int] = 1

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, 1, "you")
        self.declared: int = self.feature
        self.direction: int = self.sign

    def act(self, state: Position, side: Side, amount: int) -> None:
        raise NotImplementedError

    def most(self, state: Position, side: Side, amount: int) -> int:
        return amount

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if amount > 0:
            self.act(state, state.sides[target & 1], amount)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        extent = max(0, min(amount, self.most(state, state.sides[target & 1], amount)))
        features.add(self.declared, target, self.direction * extent)

    def is_ready(self, state: Position, frame: Frame) -> bool:
        if not self.is_price:
            return True
        size = self.size(state, frame)
        if self.selection.is_single and (target := self.selection.only(state, frame)) != NOTHING:
            return self.most(state, state.sides[target & 1], size) >= size
        for target in self.selection.candidates(state, frame):
            if self.most(state, state.sides[target & 1], size) < size:
                return False
        return True


class Draw(OnPlayers):
    word: ClassVar[Word] = Word(
        "draw {amount} [card|cards] [for {selector}]",
        "You draw, or the named player does.",
        "on play: draw 2",
    )

    def most(self, state: Position, side: Side, amount: int) -> int:
        recycled = len(side.discards) if state.rules.reshuffles else 0
        return min(state.rules.max_hand - side.hand_size(), len(side.deck) + recycled)

    def act(self, state: Position, side: Side, amount: int) -> None:
        pieces.draw(state, side, amount)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        super().declare_on(state, frame, target, amount, features)
        side, rule = state.sides[target & 1], state.rules.empty_deck
        if amount > len(side.deck) and rule != "reshuffle":
            each = side.fatigue + 1 if rule == "fatigue" else state.rules.empty_deck_damage
            life = max(0, side.player.left())
            features.add(
                kinds.DAMAGE, target, life if rule == "lose" else min(life, each * (amount - len(side.deck)))
            )


class Discard(OnPlayers):
    word: ClassVar[Word] = Word(
        "discard {amount} [card|cards] [from {selector}]",
        "You discard cards at random, or the named player does.",
        "on play: discard 1 from opponent",
        can_be_cost=True,
    )
    sign: ClassVar[int] = -1

    def most(self, state: Position, side: Side, amount: int) -> int:
        return side.hand_size()

    def act(self, state: Position, side: Side, amount: int) -> None:
        for _i in range(min(amount, len(side.hand))):
            side.discards.append(side.hand.pop(side.chance.below(len(side.hand))).id)
            if state.log is not None:
                state.note(side.seat, "discard", f"discards {state.cards[side.discards[-1]].name}")


class Look(looking.Look[Position]):
    word: ClassVar[Word] = Word(
        "look at [the] top {amount} [cards]" + looking.THE_REST,
        "You keep one of them. The others go under the deck, unless it says otherwise.",
        "on play: look at the top 3 cards",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, [True] * len(reader.cards))

    def deck(self, state: Position, seat: int) -> list[int]:
        return state.sides[seat].deck

    def take(self, state: Position, seat: int, card: int) -> None:
        pieces.to_hand(state, state.sides[seat], card)

    def discard(self, state: Position, seat: int, card: int) -> None:
        state.sides[seat].discards.append(card)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        room = state.rules.max_hand - state.sides[frame.seat].hand_size()
        features.add(kinds.CARDS, frame.seat, 1 if room > 0 and self.count(state, frame) else 0)

    def declare_keeping(self, state: Position, frame: Frame, card: int, features: Features) -> None:
        if card >= 0:
            features.add(kinds.PREFERENCE, frame.seat, 1, card)


class GainMana(OnPlayers):
    word: ClassVar[Word] = Word("gain {amount} mana", "More mana for this turn.", "on play: gain 2 mana")
    feature: ClassVar[int] = kinds.MANA

    def most(self, state: Position, side: Side, amount: int) -> int:
        return amount if side is state.mover or state.rules.mana_carries_over else 0

    def act(self, state: Position, side: Side, amount: int) -> None:
        side.mana += self.most(state, side, amount)


class Grow(OnPlayers):
    word: ClassVar[Word] = Word(
        "gain {amount} maximum|max mana",
        "More mana on each later turn, up to max_mana.",
        "on play: gain 1 maximum mana",
    )
    feature: ClassVar[int] = kinds.GROWTH

    def most(self, state: Position, side: Side, amount: int) -> int:
        return state.rules.max_mana - side.growth

    def act(self, state: Position, side: Side, amount: int) -> None:
        turns.grow(state, side, amount)


class PayMana(OnPlayers):
    word: ClassVar[Word] = Word(
        "pay {amount} mana", "You lose that mana.", "on turn end (cost: pay 2 mana): draw 1", can_be_cost=True
    )
    feature: ClassVar[int] = kinds.MANA
    sign: ClassVar[int] = -1

    def most(self, state: Position, side: Side, amount: int) -> int:
        return side.mana

    def act(self, state: Position, side: Side, amount: int) -> None:
        turns.pay(side, min(amount, side.mana))


class PayLife(OnPlayers):
    word: ClassVar[Word] = Word(
        "pay|lose {amount} life",
        "You lose that life, whatever protects you. As a cost, it must leave you some.",
        "activate (cost: pay 2 life): draw 1",
        can_be_cost=True,
    )
    feature: ClassVar[int] = kinds.DAMAGE

    def most(self, state: Position, side: Side, amount: int) -> int:
        return side.player.left() - (1 if self.is_price else 0)

    def act(self, state: Position, side: Side, amount: int) -> None:
        pieces.lose_life(state, side, amount, BY_ABILITY)


class PayAny(PayX[Position]):
    word: ClassVar[Word] = Word(
        "pay X", "You pay any mana from 1 up: (cost X).", "activate (cost X): heal you by X", can_be_cost=True
    )

    def funds(self, state: Position, frame: Frame) -> int:
        return state.sides[frame.seat].mana

    def pay(self, state: Position, frame: Frame, amount: int) -> None:
        turns.pay(state.sides[frame.seat], amount)

    def declare_payment(self, state: Position, frame: Frame, amount: int, features: Features) -> None:
        features.add(kinds.MANA, frame.seat, -amount)


class Summon(Action[Position]):
    word: ClassVar[Word] = Word(
        "summon|create [{amount}] {card}",
        "Tokens of that minion enter play while there is room, in this card's lane if they can.",
        'on play: summon 2 "Ember Whelp"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.minion: int = reader.ids[phrase.text("card")]

    def count(self, state: Position, frame: Frame) -> int:
        room = state.rules.lanes * state.rules.lane_size - len(state.sides[frame.seat].minions)
        return min(room, self.size(state, frame))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side, count = state.sides[frame.seat], self.count(state, frame)
        frame.it = NOTHING
        for _i in range(count):
            place = pieces.place_near(state, side, state.piece(frame.source).lane)
            piece = pieces.enter(state, side, state.cards[self.minion], NOBODY, place)
            frame.it = piece.target
            if state.log is not None:
                state.note(side.seat, "summon", f"summons {piece.card.name}")
            pieces.announce_entry(state, piece)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(kinds.ARRIVAL, frame.seat, self.count(state, frame), self.minion)
        frame.it = NOTHING


class Recover(Action[Position]):
    word: ClassVar[Word] = Word(
        "recover {selector}",
        "Such a card, of your choice, goes from your discards to your hand.",
        "on play: recover minion",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.fitting: list[int] = reader.selection(phrase.selector()).unplayed(reader.rules.cards)
        self.chooses = True

    def options(self, state: Position, frame: Frame) -> list[int]:
        """A card's id plus 1."""
        return [card + 1 for card in dict.fromkeys(state.sides[frame.seat].discards) if card in self.fitting]

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return f"{state.cards[option - 1].name} in the discards"

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return choice - 1 in state.sides[frame.seat].discards

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.can_happen(state, frame, choice):
            state.sides[frame.seat].discards.remove(choice - 1)
            pieces.to_hand(state, state.sides[frame.seat], choice - 1)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.can_happen(state, frame, choice):
            features.add(kinds.RECOVERY, frame.seat, 1, choice - 1)
