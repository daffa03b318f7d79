"""The actions that leave something on a unit, and those that take it off."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Boost, Unit
from simcli.games.champions.rules import field, narration, passives
from simcli.games.champions.words import features as does
from simcli.games.champions.words.actions import OnUnits, hurt
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

MOMENTS: Final[tuple[Word, ...]] = (
    Word("end of turn", "After this turn's healing.",
         "on cast: give allied servants +1 strength until end of turn"),
    Word("end of next turn", "After the next turn's healing.",
         "on cast: grant Pacified to chosen enemy servant until end of next turn"),
)  # fmt: skip
# The turns that each makes a change last, this one included.
_TURNS: Final = {"end of turn": 1, "end of next turn": 2}


class Change(OnUnits):
    """Lasts until its moment, for good without one, or while its passive holds."""

    def __init__(self, phrase: Phrase, reader: GameReader, stat: int) -> None:
        super().__init__(phrase, reader, 1, terms.COMMAND <= stat <= terms.ITEM_COST)
        self.stat = stat
        self.turns = _TURNS.get(reader.until, terms.FOREVER)
        self.is_passive = reader.script.trigger == terms.PASSIVE
        self.is_favour = self.is_passive and "commanded" in phrase.selector().adjectives

    def is_too_late(self, state: Position) -> bool:
        """Rule 25."""
        return self.turns == 1 and state.phase == terms.TURN_END

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        if extent == 0 or self.is_too_late(state):
            return
        last_turn = min(terms.FOREVER, state.turn + self.turns - 1)
        passives.add_boost(state.sides[unit.seat], unit, self.stat, extent, last_turn)
        if self.stat == terms.HEALTH:
            hurt(state, frame, unit, 0)
        if state.log is not None:
            narration.tell(
                state, frame, f"{narration.label(unit)} gets {narration.boost(self.stat, extent, last_turn)}"
            )

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if not self.is_too_late(state):
            features.add(self.stat, target, amount, self.turns)
        if self.is_favour and keywords.helps(self.stat, amount):
            features.add(does.FAVOUR, target, abs(amount))


class Give(Change):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:" + "|".join(terms.STATS) + "}",
        "Changes a number. The last three are a champion's; the costs are what it pays for such cards.",
        "on cast: give chosen allied unit +2 strength until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.STATS.index(phrase.text("stat")))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if terms.COMMAND <= terms.STATS.index(phrase.text("stat")) <= terms.ITEM_COST:
            standing.need_champion(phrase)


class Grant(Change):
    word: ClassVar[Word] = Word(
        "grant {keyword:" + "|".join(keywords.BITS) + "} to {selector}",
        "Gives a keyword.",
        "on cast: grant Piercing to allied servants until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, keywords.BITS[phrase.text("keyword")])


class Strip(OnUnits):
    """Sends one kind of card on a unit to the Abyss."""

    def __init__(self, phrase: Phrase, reader: GameReader, removes: int) -> None:
        super().__init__(phrase, reader)
        self.removes = removes
        reader.crosses |= removes == terms.CURSE

    def owner(self, state: Position, unit: Unit) -> Side:
        return state.sides[1 - unit.seat if self.removes == terms.CURSE else unit.seat]

    def ends(self, boost: Boost) -> bool:
        return self.removes == (
            terms.ENCHANTMENT if keywords.helps(boost.stat, boost.amount) else terms.CURSE
        )

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        owner = self.owner(state, unit)
        for attachment in owner.attached:
            if attachment.bearer == unit.uid and attachment.card.kind == self.removes:
                field.detach(state, owner, attachment, f"removed by {narration.source_of(state, frame)}")
        for boost in unit.boosts:
            if self.ends(boost):
                unit.boosts = [other for other in unit.boosts if other is not boost]
                state.sides[unit.seat].is_stale = True
                if state.log is not None:
                    what = narration.boost(boost.stat, boost.amount, boost.last_turn)
                    narration.tell(state, frame, f"{narration.label(unit)} no longer has {what}")
        hurt(state, frame, unit, 0)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        unit = state.unit(target)
        owner = self.owner(state, unit)
        for place, attachment in enumerate(owner.attached):
            if attachment.bearer == target and attachment.card.kind == self.removes:
                features.add(does.REMOVAL, owner.seat, 1, place)
        for boost in unit.boosts:
            if self.ends(boost):
                turns = (
                    terms.FOREVER if boost.last_turn == terms.FOREVER else boost.last_turn - state.turn + 1
                )
                features.add(boost.stat, target, -boost.amount, turns)


class Cleanse(Strip):
    word: ClassVar[Word] = Word(
        "cleanse {selector}",
        "Removes the curses on it, and whatever harmful it was given or granted.",
        "on cast: cleanse allied units",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.CURSE)


class Dispel(Strip):
    word: ClassVar[Word] = Word(
        "dispel {selector}",
        "Removes the enchantments on it, and whatever helpful it was given or granted.",
        "on cast: dispel chosen enemy unit",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ENCHANTMENT)


class Disarm(Strip):
    word: ClassVar[Word] = Word(
        "disarm {selector}", "Sends its items to the Abyss.", "on cast: disarm chosen enemy equipped unit"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ITEM)
