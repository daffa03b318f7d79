"""What each card is worth away from any position: by its numbers, and by what its text did in the pilot."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Kit
from simcli.games.apocalith.model.position import Piece
from simcli.games.apocalith.player.style import Style
from simcli.games.apocalith.words import features
from simcli.kernel.core.meter import PARTS, Career, Meter, Reading
from simcli.kernel.core.words import COUNTERS
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.weights import Habits

ORDINARY_CARD: Final = 400
# What a pilot adds to every unit, so that it tries those whose worth lies all in their text.
CURIOSITY: Final = 100
# Turns added to a card's time in play, so that one lucky turn does not price it.
DOUBT: Final = 4
# A technology that a pilot plays this often is taken to be of use whenever it can be paid for.
OFTEN_PLAYED: Final = 3
USUAL_DECK: Final = 30
# The features that build up a side, and so count most early in a game.
GROWTH: Final = (
    1 << features.GAIN | 1 << features.LOOT | 1 << features.DRAW | 1 << features.FIND | 1 << features.LEVEL
)
# A drain that happens in fewer rounds than one in this many is feared the less.
RARE: Final = 6
# No reserve is kept against a larger drain.
LARGEST_FEAR: Final = 12


class Price:
    """One card in one seat's hands."""

    def __init__(self, style: Style, card: Definition, seat: int, meter: Meter, leaning: int) -> None:
        career = meter.careers[seat][card.id]
        plays, turns = max(1, career.plays), career.turns_in_play + DOUBT
        curiosity = 0 if meter.games else CURIOSITY
        self.is_technology: bool = card.type == "technology"
        self.drain: i64 = _drain(style, card, career)
        # The charge that it gives itself as it is built.
        self.head_start: i64 = (
            _hundredths(career, [features.HEAD_START], True, [terms.ON_BUILD]) // plays + 50
        ) // 100

        # The card in play without its charge, the same before it is built, and a token of it.
        lasting = (
            2 * _text_worth(style, career, terms.ON_BUILD + 1, terms.HEADS) * style.abilities // (100 * turns)
        )
        self.text: i64 = lasting
        # What its arrival and its death do, which no position shows as it is built.
        self.legacy: i64 = _text_worth(style, career, terms.ON_ENTRY, terms.ON_DEATH) // plays
        body = _numbers_worth(style, card) + lasting + leaning + curiosity
        usable = meter.affordable(seat, card.cost)
        unpaid = body - style.reserve * card.cost
        self.body: i64 = body
        self.unbuilt: i64 = max(body * style.unbuilt // 1000, unpaid) * usable // 100 + curiosity
        self.token: i64 = max(0, unpaid) * style.token // 1000 * usable // 100 + curiosity
        # What it loses by coming within reach of an enemy attacker, and by starting there.
        self.exposed: i64 = body * style.exposure // 1000
        self.fragile: i64 = body * style.fragile_start // 1000

        # In hand: what it promises, a technology's worth if kept for later, and both in an opening hand.
        on_arrival = terms.ON_BUILD if card.is_unit else terms.ON_PLAY
        growth = _text_worth(style, career, on_arrival, on_arrival, GROWTH) // plays
        force = _text_worth(style, career, on_arrival, on_arrival) // plays - growth
        self.later: i64 = max(0, force) * style.selectivity // 100
        text = (growth * style.opening_growth + force * style.opening_force) // 100
        charge = min(card.cost + self.head_start, card.max_charge)
        self.promise: i64 = body + text + self.head_start * style.opening_charge
        opening = self.promise - style.opening_price * card.cost
        second = charge * style.opening_guard if card.is_defender else 0
        if not card.is_unit:
            opening = style.opening_technology + text + leaning - style.opening_outlay * card.cost
            second = -style.opening_delay
            usable = usable * min(career.plays, OFTEN_PLAYED) // OFTEN_PLAYED
        self.usable: i64 = usable
        self.opening: i64 = (opening * usable - style.opening_idle * (100 - usable)) // 100
        self.going_second: i64 = second * usable // 100


def _numbers_worth(style: Style, card: Definition) -> int:
    recharge = min(card.recharge, card.max_charge)
    if card.is_extractor:
        return card.power * style.level_power + (card.max_charge + recharge) * style.level_capacity
    if card.is_attacker:
        return style.attacker + card.max_charge * style.attacker_capacity + recharge * style.attacker_recharge
    return style.defender + card.max_charge * style.defender_capacity + recharge * style.defender_recharge


def _hundredths(career: Career, kinds: list[int], is_own: bool, triggers: list[int]) -> int:
    readings = [one for one in career.readings if one.kind in kinds and one.trigger in triggers]
    return sum([one.parts for one in readings if one.is_own == is_own]) * 100 // PARTS


def _drain(style: Style, card: Definition, career: Career) -> int:
    """In hundredths: what a technology threatens when played, and any other card in a round."""
    if not career.readings:
        return 0
    if card.type != "technology":
        total = 0
        for one in career.readings:
            if one.kind == features.LOSS and not one.is_own and one.trigger > terms.ON_BUILD:
                usual, size = 2 * one.per(career.turns_in_play + DOUBT), one.per(one.uses)
                # It is the full size that kills, unless that is rare.
                total += usual + max(0, min(size, RARE * usual) - usual) * style.vigilance // 100
        return total
    threatened = _hundredths(career, [features.LOSS, features.OVERKILL], False, [terms.THREATENED])
    # A threat leaves out what its player may choose.
    return max(threatened, _hundredths(career, [features.LOSS], False, [terms.ON_PLAY])) // career.plays


def _text_worth(style: Style, career: Career, first: int, last: int, kinds: int = -1) -> int:
    """Of these heads, in the whole pilot. What need not be paid for, or activated, is never a burden.

    `kinds` has a bit for each kind of feature to count.
    """
    if not career.readings:
        return 0
    total = 0
    for head in {reading.trigger for reading in career.readings if first <= reading.trigger <= last}:
        worth = cost = 0
        for reading in career.readings:
            if reading.trigger == head and reading.kind == features.PAYMENT:
                cost += reading.parts * style.income
            elif reading.trigger == head and (kinds < 0 or (reading.kind > 0 and kinds >> reading.kind & 1)):
                worth += reading.parts * _worth_of_one(style, reading) * (1 if reading.is_own else -1)
        total += max(worth - cost, 0 if head == terms.ACTIVATED else min(0, worth))
    return total // PARTS


def _worth_of_one(style: Style, reading: Reading) -> int:
    """To the player whom it happens to."""
    kind = reading.kind
    if kind == terms.KEYWORD_USED:
        return _keyword_worth(style, reading.trigger)
    if kind in (features.CHANGE, features.PRIVILEGE):
        return change_worth(style, reading.detail)
    if kind in (features.GAIN, features.LOOT):
        return style.income
    if kind == features.LOSS:
        return -style.income if reading.is_own else -style.pressure
    if kind in (features.DRAW, features.FIND, features.DISCARD):
        worth = (style.search if kind == features.FIND else style.card) * 2 // 3
        return -worth if kind == features.DISCARD else worth
    if kind == features.LEVEL:
        return style.level_power
    if kind in (features.TOKEN, features.TRANSFORMATION):
        return style.growth
    if kind == features.DEMOTION:
        return -style.growth
    if kind in (features.CHARGE, features.FUEL, features.STRIKE, features.DAMAGE):
        return -style.firepower if kind == features.DAMAGE else style.firepower
    if kind in (features.RECRUIT, features.DESTRUCTION, features.REMOVAL):
        return style.removal if kind == features.RECRUIT else -style.removal
    return 0


def _keyword_worth(style: Style, keyword: int) -> int:
    """One use of it, or one round of one that just holds."""
    if keyword in (terms.DEVOUR, terms.ARMOUR, terms.STRENGTH):
        return style.firepower
    if keyword in (terms.FRENZY, terms.HASTE):
        return style.frenzy
    if keyword == terms.TRANSFORMATION:
        return style.growth
    return style.removal if keyword == terms.EXECUTION else style.talent


def change_worth(style: Style, detail: int) -> int:
    """A point of a lasting change, to the player whose card or right it changes."""
    stat = features.stat_of(detail)
    if stat in (terms.WARD, terms.BARRIER):
        return style.firepower if stat == terms.WARD else style.frenzy
    worth: int = style.talent
    if terms.NO_ATTACK <= stat <= terms.SILENCED:
        worth = -style.hindrance
    elif stat in (terms.RECHARGE_RATE, terms.ARMOUR, terms.STRENGTH):
        worth = style.firepower
    elif stat == terms.DRAWS:
        worth = style.card
    elif stat == terms.MAX_CHARGE:
        worth = style.attacker_capacity
    elif stat in (terms.POWER, terms.COST, terms.UPGRADE_COST):
        worth = style.income if stat == terms.POWER else -style.income
    return worth * style.permanence // 100 if features.span_of(detail) == features.FOR_GOOD else worth


def _counter_worth(style: Style, careers: list[Career], meter: Meter, is_own: bool) -> int:
    """Half of what the cards that deal in counters did, for each that was put on that side."""
    if not meter.games:
        return CURIOSITY
    worth = put = 0
    for career in careers:
        moved = [one.parts for one in career.readings if one.kind == COUNTERS and one.is_own == is_own]
        if moved:
            put += sum([parts for parts in moved if parts > 0])
            worth += _text_worth(style, career, 0, terms.HEADS)
    return max(0, worth) * PARTS // (2 * put) if put else 0


class PriceTable:
    """Every card of a match in one seat's hands, by id. Only the meter brings the decks in."""

    def __init__(
        self, style: Style, leanings: Leanings, meter: Meter, cards: list[Definition], seat: int
    ) -> None:
        self.cards = [Price(style, card, seat, meter, leanings.price[card.id]) for card in cards]
        self.own_counter: i64 = _counter_worth(style, meter.careers[seat], meter, True)
        self.enemy_counter: i64 = _counter_worth(style, meter.careers[seat], meter, False)


class DeckPrices:
    def __init__(self, style: Style, table: PriceTable, kit: Kit) -> None:
        self.table = table
        self.cards = table.cards
        held = [table.cards[card] for card in kit.main]
        self.average_opening: i64 = sum([price.opening for price in held]) // max(1, len(held))
        self.average_going_second: i64 = sum([price.going_second for price in held]) // max(1, len(held))
        self.commander_drain: i64 = 0 if kit.commander is None else self.cards[kit.commander.id].drain
        # By the other player's spare reserve: the price of being within reach of this deck's technologies.
        dreads = [0] * (LARGEST_FEAR + 1)
        for price in held:
            if price.is_technology and price.drain:
                fear = style.dread * price.usable * USUAL_DECK // (max(200, price.drain) * len(held))
                for spare in range(LARGEST_FEAR + 1):
                    dreads[spare] += fear * max(0, min(100, price.drain + 100 - 100 * spare)) // 100
        self.dreads: list[int] = [dread for dread in dreads if dread] + [0]


class Valuation:
    """All that one set of habits makes of a match's cards, before any decks."""

    def __init__(self, habits: Habits, meter: Meter, cards: list[Definition], ids: dict[str, int]) -> None:
        self.style = style = Style(habits.weights)
        self.leanings = leanings = Leanings(habits, ids, ORDINARY_CARD)
        self.first = PriceTable(style, leanings, meter, cards, 0)
        is_shared = meter.careers[0] is meter.careers[1]
        self.second = self.first if is_shared else PriceTable(style, leanings, meter, cards, 1)


class Prices:
    def __init__(self, valuation: Valuation, kits: list[Kit]) -> None:
        self.leanings = valuation.leanings
        self.first = DeckPrices(valuation.style, valuation.first, kits[0])
        self.second = DeckPrices(valuation.style, valuation.second, kits[1])

    def deck(self, seat: i64) -> DeckPrices:
        return self.second if seat else self.first

    def of(self, piece: Piece) -> Price:
        return self.deck(piece.seat).cards[piece.card.id]
