"""The actions that leave something on a unit, and those that take it off."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Boost, Unit
from simcli.games.champions.rules import field, narration, passives
from simcli.games.champions.words import features as does
from simcli.games.champions.words.actions import OnUnits, Tap, hurt
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

MOMENTS: Final[tuple[Word, ...]] = (
    Word("end of turn", "After this turn's healing.",
         "on cast: give allied servants +1 strength until end of turn"),
    Word("end of next turn", "After the next turn's healing.",
         "on cast: grant Pacified to chosen enemy servant until end of next turn"),
    Word("[its] next attack", "After the blows of the next battle in which it attacks.",
         "on kill: give self +2 strength until its next attack"),
)  # fmt: skip
DELAYS: Final[tuple[Word, ...]] = (
    Word("start of [your] [the] next turn", "After the turn start triggers.",
         "on cast: draw 2 at the start of next turn"),
    Word("end of [this] [the] turn", "After the turn end triggers, before the healing.",
         'on cast: summon "Imp", sacrifice it at end of turn'),
    Word("end of [your] [the] next turn", "The same, a turn later.",
         "on cast: target chosen enemy servant, destroy it at the end of next turn"),
)  # fmt: skip
_STATS: Final = {**{name: stat for stat, name in enumerate(terms.STATS)}, "armor": terms.ARMOUR}
# The turns that each makes a change last, this one included.
_TURNS: Final = {"end of turn": 1, "end of next turn": 2, "next attack": terms.NEXT_ATTACK}


def _turns_left(state: Position, last_turn: int) -> int:
    if last_turn == terms.NEXT_ATTACK:
        return 1 if state.phase < terms.DAMAGE else 2
    return last_turn if last_turn == terms.FOREVER else last_turn - state.turn + 1


class Change(OnUnits):
    """Lasts until its moment, for good without one, or while its passive holds."""

    def __init__(self, phrase: Phrase, reader: GameReader, stat: int) -> None:
        super().__init__(phrase, reader, 1, terms.COMMAND <= stat <= terms.MOST_POINTS)
        self.stat = stat
        self.turns = _TURNS.get(reader.until, terms.FOREVER)
        self.is_passive = reader.script.trigger == terms.PASSIVE
        self.is_favour = self.is_passive and "commanded" in phrase.selector().adjectives

    def is_too_late(self, state: Position) -> bool:
        """Rule 25."""
        return self.turns == 1 and state.phase == terms.TURN_END

    def last_turn(self, state: Position) -> int:
        return self.turns if self.turns >= terms.FOREVER else state.turn + self.turns - 1

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        if extent == 0 or self.is_too_late(state):
            return
        last_turn = self.last_turn(state)
        passives.add_boost(state.sides[unit.seat], unit, self.stat, extent, last_turn)
        if self.stat == terms.HEALTH:
            hurt(state, frame, unit, 0)
        if state.log is not None:
            narration.tell(
                state, frame, f"{narration.label(unit)} gets {narration.boost(self.stat, extent, last_turn)}"
            )

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if not self.is_too_late(state):
            features.add(
                self.stat,
                target,
                self.extent(state.unit(target), amount),
                _turns_left(state, self.last_turn(state)),
            )
        if self.is_favour and keywords.helps(self.stat, amount):
            features.add(does.FAVOUR, target, abs(amount))


class Give(Change):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:" + "|".join(_STATS) + "}",
        "Changes a number. Armour comes off each damage. All but it, strength and health are a champion's.",
        "on cast: give chosen allied unit +2 strength until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, _STATS[phrase.text("stat")])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if terms.COMMAND <= _STATS[phrase.text("stat")] <= terms.MOST_POINTS:
            standing.need_champion(phrase)


class Grant(Change):
    word: ClassVar[Word] = Word(
        "grant {keyword:" + "|".join(keywords.BITS) + "} to {selector}",
        "Gives a keyword.",
        "on cast: grant Piercing to allied servants until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, keywords.BITS[phrase.text("keyword")])


class Deny(Grant):
    word: ClassVar[Word] = Word(
        "remove {keyword:" + "|".join(keywords.BITS) + "} from {selector}",
        "While this lasts it has no such keyword, whatever grants it.",
        "on cast: remove Indestructible from chosen enemy unit until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(Phrase(phrase.word, {**phrase.slots, "amount": -1}), reader)


class Imposed(Change):
    """A change that no passive can sustain."""

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if standing.is_passive:
            verb = phrase.word.split()[0]
            raise AbilityError(
                f"a passive cannot '{verb}': use a trigger, or give armour or grant Shielded", verb
            )


class Silence(Imposed):
    word: ClassVar[Word] = Word(
        "silence {selector}",
        "Its printed keywords and abilities stop working. What it was given, and its items, stay.",
        "on cast: silence chosen enemy unit until end of next turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, keywords.SILENCED)


class Prevent(Imposed):
    word: ClassVar[Word] = Word(
        "prevent [the] [next] [{amount}] damage to {selector}",
        "Prevents that much of the damage to come; with no amount, all of the next blow or effect.",
        "on cast: prevent the next 3 damage to chosen allied unit until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(
            phrase, reader, terms.POINTS_PREVENTED if "amount" in phrase.slots else terms.BLOWS_PREVENTED
        )

    def extent(self, unit: Unit, amount: int) -> int:
        return max(0, amount)


class Freeze(Tap):
    word: ClassVar[Word] = Word(
        "freeze {selector}", "Taps it, and it does not untap as the next turn begins.", "on hit: freeze it"
    )

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        unit.tapped = True
        passives.add_boost(state.sides[unit.seat], unit, keywords.FROZEN, 1, state.turn + 1)

    def account(self, unit: Unit, extent: int) -> str:
        return "is frozen"

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        super().declare_on(state, frame, target, amount, features)
        features.add(keywords.FROZEN, target, 1, 2)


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
                passives.end_boosts(state.sides[unit.seat], unit, [boost])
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
                features.add(boost.stat, target, -boost.amount, _turns_left(state, boost.last_turn))


class Cleanse(Strip):
    word: ClassVar[Word] = Word(
        "cleanse {selector}",
        "Removes the curses on it, and whatever harmful it was given or granted.",
        "on cast: cleanse allied units",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.CURSE)


class RemoveCurses(Cleanse):
    word: ClassVar[Word] = Word(
        "remove [all] curses from {selector}",
        "Removes only the curses on it.",
        "on cast: remove curses from chosen allied unit",
    )

    def ends(self, boost: Boost) -> bool:
        return False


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
