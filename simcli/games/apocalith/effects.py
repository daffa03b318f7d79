"""The actions of the ability language: what each does, and what it is worth to the heuristic."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.apocalith.board import Context, Piece, Side
from simcli.games.apocalith.cards import UNIT_TYPES
from simcli.games.apocalith.conditions import Expressions
from simcli.games.apocalith.definitions import NO_CARD, Design
from simcli.games.apocalith.measures import BY_EFFECT, BY_EXTRACTOR
from simcli.games.apocalith.pieces import (
    add_unit,
    destroy_outright,
    draw,
    has_next_level,
    has_room,
    may_take_charge,
    raise_level,
    take_into_hand,
)
from simcli.games.apocalith.recording import CHARGED, DAMAGED, DRAINED, GAINED, STOLEN
from simcli.games.apocalith.selectors import Selection
from simcli.games.apocalith.state import Game
from simcli.games.apocalith.supply import (
    change_charge,
    change_reserve,
    check_reserves,
    gain,
    lose,
    lose_charge,
    take_from_valley,
)
from simcli.games.apocalith.valuation import WIN, Appraiser
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.expressions import Constant
from simcli.kernel.vocabulary import Word


class Effect:
    """`selects` says what the selector must name: "players", "cards" in play or cards in the "deck".

    Worths and values are in hundredths of an Apocalith.
    """

    selects: ClassVar[str] = "players"

    def __init__(self, phrase: Phrase, expressions: Expressions) -> None:
        cards = expressions.cards
        name = phrase.text("card")
        self.amount = expressions.amount(phrase.amount("amount", 1))
        self.fixed_size: int = max(0, self.amount.number) if isinstance(self.amount, Constant) else 0
        unwritten = Selector("card", name=name) if name else Selector("you")
        self.selection = Selection(phrase.selector("selector", unwritten), cards)
        self.is_chosen: bool = self.selection.is_chosen
        self.named_card: int = [card.name for card in cards].index(name) if name else NO_CARD

    def size(self, game: Game, context: Context) -> int:
        if self.fixed_size:
            return self.fixed_size
        size = self.amount.value(game, context)
        return size if size > 0 else 0

    def typical_size(self) -> int:
        return max(0, min(self.amount.typical(), 6))

    def apply(self, game: Game, context: Context) -> None:
        raise NotImplementedError

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        """What it would do now for the player whom `judge` advises."""
        raise NotImplementedError

    def worth(self) -> int:
        """What it does for its owner in a typical position."""
        raise NotImplementedError

    def typical_drain(self) -> int:
        """What it takes from the opponent's reserve."""
        return 0

    def typical_self_charge(self) -> int:
        return 0

    def may_cost_its_owner(self) -> bool:
        """Whether it can take from its owner's reserve."""
        return False

    def reads_the_board(self) -> bool:
        """Whether attacks could change what it does."""
        return self.selects == "cards" or not isinstance(self.amount, Constant)

    def harm(self, each: int) -> int:
        """The worth of doing harm of this size to whatever the selector names."""
        selection = self.selection
        if selection.enemy and selection.allied and not selection.is_chosen:
            return 0
        return each if selection.enemy else -each

    def options(self, game: Game, context: Context) -> list[Piece]:
        return self.selection.matches(game, context)

    def apply_to(self, game: Game, context: Context, pieces: list[Piece]) -> None:
        """For an effect on cards."""
        raise NotImplementedError

    def value_on(self, judge: Appraiser, game: Game, piece: Piece, size: int) -> int:
        """For an effect on cards."""
        raise NotImplementedError


class Gain(Effect):
    word: ClassVar[Word] = Word(
        "gain {amount}", "Moves Apocalith from the valley to the owner's reserve.", "on build: gain 2"
    )

    def apply(self, game: Game, context: Context) -> None:
        gain(game, context.side, self.size(game, context), GAINED)

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        size = self.size(game, context)
        return judge.reserve_change(context.side, size if size < game.valley else game.valley)

    def worth(self) -> int:
        return 100 * self.typical_size()


class Drain(Effect):
    word: ClassVar[Word] = Word(
        "drain {amount} from {selector}",
        "The player loses Apocalith from their reserve.",
        "on build: drain 2 from opponent",
    )

    def apply(self, game: Game, context: Context) -> None:
        size = self.size(game, context)
        for side in self.selection.sides(game, context):
            lose(game, side, size, DRAINED)
        check_reserves(game, BY_EFFECT)

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        size = self.size(game, context)
        total = judge.drain(context.side, size) if self.selection.allied else 0
        if self.selection.enemy:
            total += judge.drain(game.sides[1 - context.side.seat], size)
        return total

    def worth(self) -> int:
        return self.harm(100 * self.typical_size())

    def typical_drain(self) -> int:
        return self.typical_size() if self.selection.enemy else 0

    def may_cost_its_owner(self) -> bool:
        return self.selection.allied


class Steal(Effect):
    word: ClassVar[Word] = Word(
        "steal {amount} [from opponent]",
        "Moves Apocalith from the opponent's reserve to the owner's.",
        "on build: steal 1 from opponent",
    )

    def apply(self, game: Game, context: Context) -> None:
        victim = game.sides[1 - context.side.seat]
        stolen = min(self.size(game, context), victim.reserve)
        change_reserve(game, victim, -stolen, DRAINED)
        change_reserve(game, context.side, stolen, STOLEN)
        check_reserves(game, BY_EFFECT)

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        victim = game.sides[1 - context.side.seat]
        size = self.size(game, context)
        stolen = size if size < victim.reserve else victim.reserve
        return judge.drain(victim, stolen) + judge.reserve_change(context.side, stolen)

    def worth(self) -> int:
        return 200 * self.typical_size()

    def typical_drain(self) -> int:
        return self.typical_size()


class Draw(Effect):
    word: ClassVar[Word] = Word("draw {amount}", "The owner draws cards.", "on build: draw 1")

    def apply(self, game: Game, context: Context) -> None:
        draw(game, context.side, self.size(game, context))

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        side = context.side
        size = self.size(game, context)
        if size > len(side.deck):
            size = min(size, len(side.deck) + len(side.discards))
        return judge.hand_change(side, size)

    def worth(self) -> int:
        return 120 * self.typical_size()


class Discard(Effect):
    word: ClassVar[Word] = Word(
        "discard {amount} [from {selector}]",
        "The owner, or the named player, discards cards at random.",
        "on build: discard 1 from opponent",
    )

    def apply(self, game: Game, context: Context) -> None:
        size = self.size(game, context)
        for side in self.selection.sides(game, context):
            for _i in range(min(size, len(side.hand))):
                _discard(game, side, side.hand.pop(side.chance.below(len(side.hand))))

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        size = self.size(game, context)
        total = 0
        for side in self.selection.sides(game, context):
            total += judge.hand_change(side, -min(size, len(side.hand)))
        return total

    def worth(self) -> int:
        return self.harm(100 * self.typical_size())


def _discard(game: Game, side: Side, card: int) -> None:
    side.discards.append(card)
    if game.log is not None:
        game.note(side.seat, "discard", f"discards {game.cards[card].name}")


class Search(Effect):
    word: ClassVar[Word] = Word(
        "search [for] [{card}] [{selector}]",
        "Search: discards from the deck until such a card turns up, and keeps it; one pass at most.",
        'on build: search attacker tagged "Machine"',
    )
    selects: ClassVar[str] = "deck"

    def apply(self, game: Game, context: Context) -> None:
        side = context.side
        if not side.deck:
            # Rule 10: the discards are the deck that this pass goes through.
            side.deck, side.discards = side.discards, side.deck
            side.shuffles.shuffle(side.deck)
        while side.deck:
            card = side.deck.pop()
            if self.selection.fits[card]:
                take_into_hand(game, side, card)
                return
            _discard(game, side, card)

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        side = context.side
        if side.seat != judge.seat:
            return judge.hand_change(side, 1)
        # A player knows what is left in their own deck, though not its order.
        for card in side.deck or side.discards:
            if self.selection.fits[card]:
                return judge.hand_change(side, 1) * 3 // 2
        return 0

    def worth(self) -> int:
        return 160


class Upgrade(Effect):
    word: ClassVar[Word] = Word(
        "upgrade [extractor]",
        "Raises the owner's extractor a level, free and besides the turn's upgrade.",
        "on build: upgrade extractor",
    )

    def apply(self, game: Game, context: Context) -> None:
        if has_next_level(context.side):
            raise_level(game, context.side)

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        return judge.next_level(game, context.side) if has_next_level(context.side) else 0

    def worth(self) -> int:
        return 180


class TokenEffect(Effect):
    def model(self, game: Game, context: Context) -> Design | None:
        raise NotImplementedError

    def apply(self, game: Game, context: Context) -> None:
        card = self.model(game, context)
        if card is not None and has_room(game, context.side):
            add_unit(game, context.side, card, NO_CARD)
            if game.log is not None:
                game.note(context.side.seat, "token", f"gets an unbuilt token of {card.name}")

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        card = self.model(game, context)
        return judge.token(context.side, card) if card is not None and has_room(game, context.side) else 0

    def worth(self) -> int:
        return 120


class Clone(TokenEffect):
    word: ClassVar[Word] = Word(
        "clone [self]",
        "Clone: puts an unbuilt token copy of the unit into play if there is room. A token cannot clone.",
        "on extraction: clone",
        UNIT_TYPES,
    )

    def model(self, game: Game, context: Context) -> Design | None:
        source = context.source
        return source.card if source is not None and source.in_play and source.origin != NO_CARD else None


class Create(TokenEffect):
    word: ClassVar[Word] = Word(
        "create {card}",
        "Puts an unbuilt token of the named unit into play if there is room.",
        'on build: create "Spark Drone"',
    )

    def model(self, game: Game, context: Context) -> Design | None:
        return game.cards[self.named_card]


class CardEffect(Effect):
    selects: ClassVar[str] = "cards"

    def apply(self, game: Game, context: Context) -> None:
        self.apply_to(game, context, self.selection.pick(game, context))

    def value(self, judge: Appraiser, game: Game, context: Context) -> int:
        pieces = self.selection.matches(game, context)
        if not pieces:
            return 0
        size = self.size(game, context)
        total = 0
        best = -2 * WIN
        for piece in pieces:
            value = self.value_on(judge, game, piece, size)
            total += value
            if value > best:
                best = value
        if self.is_chosen and context.side.seat == judge.seat:
            return best
        return total // len(pieces) if self.is_chosen or self.selection.is_random else total

    def reach(self) -> int:
        return 2 if self.selection.is_many else 1


class Damage(CardEffect):
    word: ClassVar[Word] = Word(
        "damage {amount} to {selector}",
        "The cards lose charge. One that reaches 0 is inactive, not destroyed.",
        "on build: damage 2 to chosen enemy unit",
    )

    def apply_to(self, game: Game, context: Context, pieces: list[Piece]) -> None:
        size = self.size(game, context)
        source = context.source
        for piece in pieces:
            dealt = min(size, piece.charge)
            lose_charge(game, piece, dealt, DAMAGED)
            if dealt and source is not None and source is not piece:
                source.damaged_on = game.turn

    def value_on(self, judge: Appraiser, game: Game, piece: Piece, size: int) -> int:
        return judge.damage(game, piece, size if size < piece.charge else piece.charge)

    def worth(self) -> int:
        return self.harm(70 * self.typical_size() * self.reach())


class Charge(CardEffect):
    word: ClassVar[Word] = Word(
        "charge {selector} [by] {amount}",
        "Built cards gain charge from the valley, up to their maximum.",
        "on extraction: charge self 1",
    )

    def apply_to(self, game: Game, context: Context, pieces: list[Piece]) -> None:
        size = self.size(game, context)
        for piece in pieces:
            change_charge(game, piece, take_from_valley(game, _intake(game, piece, size)), CHARGED)

    def value_on(self, judge: Appraiser, game: Game, piece: Piece, size: int) -> int:
        intake = _intake(game, piece, size)
        return judge.charging(game, piece, intake if intake < game.valley else game.valley) if intake else 0

    def typical_self_charge(self) -> int:
        return self.typical_size() if self.selection.is_self else 0

    def worth(self) -> int:
        each = 50 * self.typical_size() * self.reach()
        return each if self.is_chosen and self.selection.allied else -self.harm(each)


def _intake(game: Game, piece: Piece, offered: int) -> int:
    space: int = piece.card.max_charge - piece.charge
    if space == 0 or not piece.built or not may_take_charge(game, piece):
        return 0
    return offered if offered < space else space


class Destroy(CardEffect):
    word: ClassVar[Word] = Word(
        "destroy {selector}",
        "Destroys the cards. An extractor's owner loses its power, as in combat.",
        "on build: destroy chosen enemy inactive unit",
    )

    def apply_to(self, game: Game, context: Context, pieces: list[Piece]) -> None:
        source = context.source
        for piece in pieces:
            if piece is not source:
                destroy_outright(game, piece, source)
        # The card itself goes last, so that it has destroyed all the others wherever it stands.
        if source is not None and source in pieces:
            destroy_outright(game, source, source)
        check_reserves(game, BY_EXTRACTOR)

    def value_on(self, judge: Appraiser, game: Game, piece: Piece, size: int) -> int:
        return judge.destruction(game, piece)

    def may_cost_its_owner(self) -> bool:
        return self.selection.allied

    def worth(self) -> int:
        return self.harm((200 if self.selection.adjectives else 400) * self.reach())
