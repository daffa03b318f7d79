"""The actions that make lasting changes: for good, until a moment, or as a passive."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.apocalith.declarations.cards import LARGEST_CHARGE
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece, Position, player_target
from simcli.games.apocalith.rules import pieces, stats
from simcli.games.apocalith.rules.abilities import is_usable, keyword_amount
from simcli.games.apocalith.rules.narration import change_in_words
from simcli.games.apocalith.words import features as does
from simcli.games.apocalith.words.reading import GameReader
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.lasting import Lasting
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.vocabulary import Word

# fmt: off
MOMENTS: Final[tuple[Word, ...]] = (
    Word("[the] end of [this|the] turn", "The end of this turn.",
         "activate: give self +2 armour until end of turn"),
    Word("[the] [start of] your next turn", "The start of the owner's next turn.",
         "on build: freeze chosen enemy unit until your next turn"),
    Word("[the] end of your next turn", "The end of the owner's next turn.",
         "on build: give self +1 recharge until end of your next turn"),
    Word("[the] end of [your|the] opponent's [next] turn", "The end of the opponent's next turn.",
         "on build: forbid chosen enemy card to recharge until end of opponent's next turn"),
    Word("[its|your] next attack", "The end of the card's next attack.",
         "on build: grant Devour to chosen allied attacker until its next attack"),
    Word("[your] next play", "For a cost: until one such card is paid for.",
         "on build: give allied technologies -2 cost until your next play"),
)
DELAYS: Final[tuple[Word, ...]] = (
    Word("end of [this|the] turn", "At the end of this turn.", "on attack: at end of turn: draw 1"),
    Word("start of [your] next turn", "At the start of the owner's next turn.",
         "on build: at start of your next turn: damage 3 to all enemy cards"),
    Word("end of [your] next turn", "At the end of the owner's next turn.",
         "on build: at end of your next turn: sacrifice self"),
    Word("start of [your|the] opponent's [next] turn", "At the start of the opponent's next turn.",
         "on build: at start of opponent's next turn: drain 1 from opponent"),
)
# fmt: on
_STATS: Final = {name: stat for stat, name in terms.STAT_NAMES.items()} | {
    "armor": terms.ARMOUR,
    "maximum charge": terms.MAX_CHARGE,
}
_KEYWORDS: Final = (
    "{keyword:Devour|Frenzy|Execution|Haste|Evasion|Infiltration|Taunt|Indestructible"
    "|Protection|Protection from technologies}"
)
_FOR_ATTACKERS: Final = (
    terms.DEVOUR, terms.FRENZY, terms.EXECUTION, terms.HASTE, terms.EVASION, terms.INFILTRATION,
    terms.NO_ATTACK,
)  # fmt: skip
_ENDLESS: Final = LARGEST_CHARGE * LARGEST_CHARGE
# The stat that each ban moves, and how far.
_BANS: Final = {
    "upgrading": (terms.UPGRADE_COST, _ENDLESS),
    "playing technologies": (terms.TECHNOLOGY_LIMIT, -_ENDLESS),
    "playing units": (terms.PLAYS_UNITS, -1),
    "drawing": (terms.DRAWS, -1),
}
# To a player, more of any stat than this is no better.
_PLENTY: Final = 8


def _suits(stat: int, piece: Piece) -> bool:
    if stat in _FOR_ATTACKERS:
        return piece.card.is_attacker
    if stat in (terms.POWER, terms.NO_EXTRACTION):
        return piece.card.is_extractor
    return piece.card.is_defender if stat == terms.NO_INTERCEPT else stat != terms.TAUNT or piece.card.is_unit


class Alteration(Lasting[Position]):
    selects: ClassVar[str] = "cards"
    lasts: ClassVar[bool] = True

    def detail(self, stat: int) -> int:
        if self.until == "end of turn":
            return does.lasting_detail(stat, does.THIS_TURN)
        return does.lasting_detail(stat, does.A_ROUND if self.until or self.is_passive else does.FOR_GOOD)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        if amount and (target < 0 or _suits(self.stat, state.piece(target))):
            if state.log is not None and not self.is_passive:
                whom = "the player" if target < 0 else self.selection.name(state, frame, target)
                lasting = f" until {self.until}" if self.until else ""
                seat = target & 1 if target < 0 else frame.seat
                state.note(seat, "change", f"{whom}: {change_in_words(self.stat, amount)}{lasting}")
            super().affect(state, frame, target, amount)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if _suits(self.stat, state.piece(target)):
            features.add(does.CHANGE, target, max(-_PLENTY, min(amount, _PLENTY)), self.detail(self.stat))


class Give(Alteration):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} "
        "{stat:max charge|maximum charge|recharge|power|armour|armor|strength}",
        "Changes a number of cards in play. Charge above a new maximum is lost.",
        "passive: give other allied attackers +1 max charge",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, _STATS[phrase.text("stat")])

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        # A passive has had its effect already.
        card = state.cards[piece.card.id] if self.is_passive else piece.card
        if self.stat == terms.MAX_CHARGE:
            amount = max(amount, 1 - int(card.max_charge))
            features.add(does.DAMAGE, target, max(0, int(piece.charge - card.max_charge) - amount))
        elif self.stat == terms.ARMOUR:
            side = state.side(piece.seat)
            amount = max(amount, -int(keyword_amount(state, card, terms.ARMOUR, side, target)))
        elif self.stat == terms.STRENGTH:
            amount = max(amount, -int(card.max_charge))
        else:
            amount = max(amount, -int(card.power if self.stat == terms.POWER else card.recharge))
        super().declare_on(state, frame, target, amount, features)


class Reprice(Alteration):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} cost",
        "Changes what such technologies cost to play, and the least that builds such units.",
        "passive: give allied technologies -1 cost",
    )
    selects: ClassVar[str] = "hands"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.players = reader.players(phrase)
        self.repriced = self.players.card_set()
        super().__init__(phrase, reader, stats.cost_stat(self.repriced))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        amount = self.signed_size(state, frame)
        for side in self.players.sides(state, frame):
            self.affect(state, frame, player_target(side.seat), amount)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        amount = max(-_PLENTY, min(self.signed_size(state, frame), _PLENTY))
        for side in self.players.sides(state, frame):
            for card_id in side.hand if side.seat == frame.seat == state.seat else side.kit.main:
                card = state.cards[card_id]
                if self.repriced & card.bit and (amount > 0 or card.cost > (1 if card.is_unit else 0)):
                    features.add(does.PRIVILEGE, side.seat, amount, self.detail(terms.COST))
                    break


class Entitle(Alteration):
    word: ClassVar[Word] = Word(
        "change {stat:upgrade cost|technology limit|card limit} [of {selector}] by {amount:signed}",
        "For the owner, or the named player: a level's price, technologies in a turn, or cards in play.",
        "passive: change upgrade cost by -1",
    )
    selects: ClassVar[str] = "players"

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        deed = phrase.text("deed")
        stat, usual = _BANS[deed] if deed else (_STATS[phrase.text("stat")], 1)
        super().__init__(phrase, reader, stat, usual)
        self.players = reader.players(phrase)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        amount = self.signed_size(state, frame)
        for side in self.players.sides(state, frame):
            self.affect(state, frame, player_target(side.seat), amount)
            if self.stat == terms.CARD_LIMIT:
                side.heads |= 1 << terms.RESIZED

    def declared(self, state: Position, frame: Frame) -> int:
        return max(-_PLENTY, min(self.signed_size(state, frame), _PLENTY))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        amount = self.declared(state, frame)
        for side in self.players.sides(state, frame):
            if self.stat != terms.UPGRADE_COST or pieces.has_next_level(side):
                features.add(does.PRIVILEGE, side.seat, amount, self.detail(self.stat))


class Ban(Entitle):
    word: ClassVar[Word] = Word(
        "ban {selector} from {deed:" + "|".join(_BANS) + "}",
        "The player cannot do that. An ability can still upgrade, search or make a unit.",
        "on build: ban opponent from upgrading until your next turn",
    )

    def declared(self, state: Position, frame: Frame) -> int:
        return 1 if self.fixed > 0 else -1


class Grant(Alteration):
    word: ClassVar[Word] = Word(
        f"grant {_KEYWORDS} to {{selector}}",
        "The cards have the keyword, with no cost or condition.",
        "activate (cost 1): grant Evasion to chosen allied attacker until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, _STATS[phrase.text("keyword").lower()])


class Strip(Alteration):
    word: ClassVar[Word] = Word(
        f"remove {_KEYWORDS} from {{selector}}",
        "The cards lack the keyword, whatever grants it.",
        "on build: remove Taunt from all enemy units",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, _STATS[phrase.text("keyword").lower()], -LARGEST_CHARGE)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        card, side = state.cards[piece.card.id] if self.is_passive else piece.card, state.side(piece.seat)
        if [power for power in card.powers[self.stat] if is_usable(state, power, side, target, NOTHING)]:
            super().declare_on(state, frame, target, -1, features)


class Forbid(Alteration):
    word: ClassVar[Word] = Word(
        "forbid {selector} to {deed:attack|intercept|recharge|extract|activate|be attacked}",
        "The cards cannot do that. A unit that cannot be attacked does not shield the extractor.",
        "on build: forbid chosen enemy card to recharge until your next turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, _STATS[f"cannot {phrase.text('deed')}"])


class Freeze(Alteration):
    word: ClassVar[Word] = Word(
        "freeze|stun {selector}",
        "The cards cannot attack, intercept or activate.",
        "on build: freeze chosen enemy unit until your next turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.FROZEN)


class Silence(Alteration):
    word: ClassVar[Word] = Word(
        "silence {selector}", "The cards lose their printed abilities.", "on build: silence chosen enemy unit"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.SILENCED)


class Prevent(Alteration):
    word: ClassVar[Word] = Word(
        "prevent [the] next [{amount}] damage to {selector}",
        "Stops that much damage, in combat or not. With no amount, it stops the whole of one blow.",
        "on each turn start: prevent the next damage to self until end of turn",
    )
    wears_off: ClassVar[bool] = True

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.WARD if "amount" in phrase.slots else terms.BARRIER)

    def signed_size(self, state: Position, frame: Frame) -> int:
        return max(0, super().signed_size(state, frame))


class PreventAll(Alteration):
    word: ClassVar[Word] = Word(
        "prevent all damage to {selector}",
        "The cards lose no charge to combat or damage.",
        "on attack (cost 2): prevent all damage to self until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ARMOUR, _ENDLESS)
