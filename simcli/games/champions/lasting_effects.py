"""The actions that leave something on a unit, and those that take it off."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions import field, narration, passives
from simcli.games.champions.actions import CHAMPION, CURSE, ENCHANTMENT, ITEM, SERVANT, TURN_END
from simcli.games.champions.conditions import Reader
from simcli.games.champions.definitions import Aura, Definition
from simcli.games.champions.effects import UnitEffect, hurt, tell
from simcli.games.champions.keywords import INDESTRUCTIBLE, KEYWORDS
from simcli.games.champions.selectors import ME
from simcli.games.champions.state import (
    COMMAND,
    FOREVER,
    HEALTH,
    ITEM_COST,
    KEYWORD,
    MAGIC_COST,
    STRENGTH,
    Board,
    Boost,
    Side,
    Unit,
    Use,
)
from simcli.games.champions.valuation import Judge, stat_worth
from simcli.kernel.abilities import Phrase
from simcli.kernel.expressions import Constant
from simcli.kernel.vocabulary import Word

STATS: Final = {
    "strength": STRENGTH,
    "health": HEALTH,
    "command points": COMMAND,
    "magic cost": MAGIC_COST,
    "item cost": ITEM_COST,
}


class Change(UnitEffect):
    """Lasts until its moment, for good without one, or while its passive holds."""

    def __init__(self, phrase: Phrase, reader: Reader, stat: int) -> None:
        for_champions = stat in (COMMAND, MAGIC_COST, ITEM_COST)
        super().__init__(phrase, reader, CHAMPION if for_champions else CHAMPION | SERVANT)
        self.stat = stat
        self.turns = reader.turns

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        if self.turns == 1 and state.phase == TURN_END:  # its moment has passed (rule 25)
            return
        side = state.sides[unit.uid & 1]
        last_turn = min(FOREVER, state.turn + self.turns - 1)
        boost = Boost(unit.uid, self.stat, amount, last_turn, stat_worth(self.stat, amount, 1) > 0)
        passives.add_boost(state, side, unit, boost)
        if self.stat == HEALTH:
            hurt(state, use, unit, 0)
        if state.log is not None:
            tell(state, use, unit, f"gets {narration.boost(boost)}")

    def sustain(self, state: Board, use: Use, side: Side) -> None:
        selection = self.selection
        if selection.pronoun:
            unit = selection.named(state, use)
            if unit.alive and unit.uid & 1 == side.seat:
                unit.change(self.stat, self.amount.value(state, use))
        elif selection.allied if side.seat == use.seat else selection.enemy:
            if selection.kinds == SERVANT and len(side.field) == len(side.champions):
                return
            amount = self.amount.value(state, use)
            for unit in side.champions if selection.kinds == CHAMPION else side.field:
                if selection.reaches[unit.card.id] and (
                    not selection.reads_units or selection.passes_filters(state, use, unit)
                ):
                    unit.change(self.stat, amount)

    def as_aura(self, cards: list[Definition]) -> Aura | None:
        selection = self.selection
        on_holder = selection.pronoun == ME
        reads_units = len(selection.adjectives) > int(selection.commanded)
        if not isinstance(self.amount, Constant) or reads_units or (selection.pronoun and not on_holder):
            return None
        reaches = [
            selection.reaches[card.id] and (card.kind == SERVANT or not selection.commanded) for card in cards
        ]
        return Aura(self.stat, self.amount.number, selection, on_holder, reaches)

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        return judge.change(unit, self.stat, amount, self.turns)

    def benefit(self) -> int:
        return stat_worth(self.stat, self.amount.typical(), self.turns)


class Give(Change):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:" + "|".join(STATS) + "}",
        "Changes a number. The last three are a champion's; the costs are what it pays for such cards.",
        "on cast: give chosen allied unit +2 strength until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, STATS[phrase.text("stat")])
        self.is_answer = self.turns == 1


class Grant(Change):
    word: ClassVar[Word] = Word(
        "grant {keyword:"
        + "|".join([key for key in KEYWORDS if KEYWORDS[key].grantable])
        + "} to {selector}",
        "Gives a keyword.",
        "on cast: grant Piercing to allied servants until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, KEYWORD)
        bit = KEYWORDS[phrase.text("keyword")].bit
        self.amount = reader.amount(bit)
        self.is_answer = self.turns == 1 and bit == INDESTRUCTIBLE


class Strip(UnitEffect):
    """Sends one kind of card on a unit to the Abyss."""

    def __init__(self, phrase: Phrase, reader: Reader, kind: int) -> None:
        super().__init__(phrase, reader)
        self.kind = kind
        self.crosses |= kind == CURSE

    def owner(self, state: Board, unit: Unit) -> Side:
        return state.sides[(unit.uid & 1) ^ (self.kind == CURSE)]

    def ends(self, boost: Boost, unit: Unit) -> bool:
        return boost.uid == unit.uid and self.kind != ITEM and boost.helps == (self.kind == ENCHANTMENT)

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        owner, side = self.owner(state, unit), state.sides[unit.uid & 1]
        for attachment in owner.attached:
            if attachment.bearer == unit.uid and attachment.card.kind == self.kind:
                field.detach(state, owner, attachment, f"removed by {use.script.card.name}")
        if state.log is not None:
            for boost in side.boosts:
                if self.ends(boost, unit):
                    tell(state, use, unit, f"no longer has {narration.boost(boost)}")
        side.boosts = [boost for boost in side.boosts if not self.ends(boost, unit)]
        side.is_stale = True
        hurt(state, use, unit, 0)

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        state = judge.state
        removed = 0
        for attachment in self.owner(state, unit).attached:
            if attachment.bearer == unit.uid and attachment.card.kind == self.kind:
                removed += max(0, attachment.card.worth)
        for boost in state.sides[unit.uid & 1].boosts:
            if self.ends(boost, unit):
                removed += abs(stat_worth(boost.stat, boost.amount, boost.last_turn - state.turn + 1))
        return judge.signed(unit, removed if self.kind == CURSE else -removed)

    def benefit(self) -> int:
        return 10 if self.kind == CURSE else -14


class Cleanse(Strip):
    word: ClassVar[Word] = Word(
        "cleanse {selector}",
        "Removes the curses on it, and whatever harmful it was given or granted.",
        "on cast: cleanse allied units",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, CURSE)


class Dispel(Strip):
    word: ClassVar[Word] = Word(
        "dispel {selector}",
        "Removes the enchantments on it, and whatever helpful it was given or granted.",
        "on cast: dispel chosen enemy unit",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, ENCHANTMENT)


class Disarm(Strip):
    word: ClassVar[Word] = Word(
        "disarm {selector}", "Sends its items to the Abyss.", "on cast: disarm chosen enemy equipped unit"
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, ITEM)
