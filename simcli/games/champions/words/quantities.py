"""The quantities of the ability language."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import SLOTS, Definition
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.terms import DOOM, ITEM, SERVANT
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import AbilityError, Phrase, Selector
from simcli.kernel.core import words as shared
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word

# What can lie on a unit: a kind of card, or the items of a slot.
_LYING: Final = ("item", "artifact", "enchantment", "curse", *[f"{slot} item" for slot in SLOTS])


class Quantity(Amount[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        pass


class OfUnits(Quantity):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())


class Count(OfUnits):
    word: ClassVar[Word] = Word(
        "count {selector}", "How many such units are alive.", "on cast: draw count allied champions"
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len(self.selection.certain(state, frame))


class StrengthOf(OfUnits):
    word: ClassVar[Word] = Word(
        "strength of {selector}",
        "Their strength, added up; a dead card's is what it last had.",
        "on cast: sacrifice chosen allied servant, damage strength of it to chosen enemy unit",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([unit.strength for unit in self.selection.known(state, frame)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_trigger(phrase.word)


class HealthOf(OfUnits):
    word: ClassVar[Word] = Word(
        "health of {selector}",
        "The health that they have left, added up.",
        "on cast if health of allied champions < 10: draw 3",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([unit.health_left() for unit in self.selection.units(state, frame)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_trigger(phrase.word)
        standing.need_living(phrase, phrase.word)


class ActionPointsOf(OfUnits):
    word: ClassVar[Word] = Word(
        "action points of {selector}",
        "The action points that they hold, added up.",
        "on cast: damage action points of caster to chosen enemy unit",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([unit.ap for unit in self.selection.units(state, frame)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_living(phrase, phrase.word)


class DamageOn(OfUnits):
    word: ClassVar[Word] = Word(
        "wounds on|of {selector}",
        "The damage that they have, added up.",
        "passive: give self +wounds on self strength",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([unit.damage % DOOM for unit in self.selection.units(state, frame)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_living(phrase, "wounds")


class Excess(OfUnits):
    word: ClassVar[Word] = Word(
        "excess damage on|to {selector}",
        "The damage beyond what it took to kill them.",
        "on kill: damage excess damage on it to its commander",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([max(0, unit.damage % DOOM - unit.health) for unit in self.selection.known(state, frame)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_trigger("excess")


def _either_number(names: tuple[str, ...]) -> str:
    return "{kind:" + "|".join([name + ending for name in names for ending in ("s", "")]) + "}"


def _is_of_kind(card: Definition, kind: str) -> bool:
    if kind in terms.KINDS:
        return card.kind == terms.KINDS[kind]
    return (
        card.is_artifact if kind == "artifact" else card.kind == ITEM and card.slot == SLOTS[kind.split()[0]]
    )


class CardsOn(OfUnits):
    word: ClassVar[Word] = Word(
        _either_number(_LYING[1:]) + " on|of {selector}",
        "The cards of that kind that lie on them.",
        "passive: give self +1 health for each artifact on self",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.sought = phrase.text("kind", "item").removesuffix("s")

    def value(self, state: Position, frame: Frame) -> int:
        bearers = self.selection.certain(state, frame)
        lying = state.sides[0].attached + state.sides[1].attached
        return len([one for one in lying if one.bearer in bearers and _is_of_kind(one.card, self.sought)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_living(phrase, phrase.text("kind", "items"))


class ItemsOn(CardsOn):
    word: ClassVar[Word] = Word(
        "items|item on|of {selector}",
        "The items that they carry.",
        "passive: give self +1 health for each item on self",
    )


class OfSides(Quantity):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.allied, self.enemy = phrase.text("side") != "enemy", phrase.text("side") != "allied"
        self.sought = phrase.text("kind").removesuffix("s")

    def of_side(self, state: Position, side: Side) -> int:
        raise NotImplementedError

    def value(self, state: Position, frame: Frame) -> int:
        own = self.of_side(state, state.sides[frame.seat]) if self.allied else 0
        return own + (self.of_side(state, state.sides[1 - frame.seat]) if self.enemy else 0)


class InPlay(OfSides):
    word: ClassVar[Word] = Word(
        "[{side:allied|enemy}] " + _either_number(_LYING[:4]) + " in play",
        "The cards of that kind that the player has in play, or that both have.",
        "on turn start if allied artifacts in play >= 3: win",
    )

    def of_side(self, state: Position, side: Side) -> int:
        return len([one for one in side.attached if _is_of_kind(one.card, self.sought)])


class InAbyss(OfSides):
    word: ClassVar[Word] = Word(
        _either_number((*terms.KINDS, "card"))
        + " [tagged {tag:text}] in [{side:your|allied|enemy|each}] abyss",
        "The cards of that kind in its player's Abyss, in the enemy's, or in each.",
        "on cast: draw spells in your Abyss",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.enemy = phrase.text("side") in ("enemy", "each")
        self.fits = reader.fitting(terms.KINDS.get(self.sought, -1), Selector("", tag=phrase.text("tag")))

    def of_side(self, state: Position, side: Side) -> int:
        return len([card for card in side.abyss if self.fits[card]])


class InStack(Quantity):
    word: ClassVar[Word] = Word(
        "cards|card in [your] stack",
        "The cards in its player's Stack.",
        "on turn start if cards in Stack = 0: win",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len(state.sides[frame.seat].stack)


class FreeCommand(OfUnits):
    word: ClassVar[Word] = Word(
        "unused command points|point of {selector}",
        "The command points that their servants do not take up.",
        "on cast: draw unused command points of caster",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([unit.command - unit.command_used for unit in self.selection.units(state, frame)])

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_trigger("unused")
        standing.need_champion(phrase)


class CommandCostOf(OfUnits):
    word: ClassVar[Word] = Word(
        "command cost of {selector}",
        "Their command costs, added up.",
        "on sacrifice: heal allied champions by command cost of it",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return sum([unit.card.command_cost for unit in self.selection.known(state, frame)])


class ThatMuch(shared.FrameAmount):
    word: ClassVar[Word] = Word(
        "that much|many",
        "The damage or healing that set the trigger off.",
        "on hit: heal allied champions by that much",
    )

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if not standing.has_amount:
            raise AbilityError(
                "'that much' needs a trigger of damage or healing, such as 'on hit', and no X",
                "that",
            )


class Counters(Quantity):
    word: ClassVar[Word] = Word(
        "counters {text}",
        "Its player's counters of that name.",
        'on turn start if counters "Research" >= 12: win',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.name = phrase.text().casefold()

    def value(self, state: Position, frame: Frame) -> int:
        return state.sides[frame.seat].savings.get(self.name, 0)


class CardCounters(shared.CountersOn):
    """Spelled so that it is not taken for a player's counters."""

    word: ClassVar[Word] = Word(
        "{text} counter|counters [on {selector}]",
        "The counters of that name on this card, or on those named, added up.",
        'on turn end if "fuse" counters >= 3: draw 1',
    )


class CardsInHand(Quantity):
    word: ClassVar[Word] = Word(
        "cards|card in [your] hand",
        "The cards in its player's Legion.",
        "on turn end if cards in hand < 2: draw 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len(state.sides[frame.seat].hand)


class CardsInEnemyHand(Quantity):
    word: ClassVar[Word] = Word(
        "cards|card in enemy|opponent's hand",
        "The cards in the opponent's Legion.",
        "on cast if cards in enemy hand > 3: opponent discards 1",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len(state.sides[1 - frame.seat].hand)


class Cast(Quantity):
    word: ClassVar[Word] = Word(
        "{kind:spells|spell|magic} cast [this turn]",
        "How many its player has paid for this turn.",
        "passive if spells cast this turn = 0: give allied champions -1 spell cost",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.is_any_magic = phrase.text("kind") == "magic"

    def value(self, state: Position, frame: Frame) -> int:
        side = state.sides[frame.seat]
        return side.magic_cast if self.is_any_magic else side.spells_cast


class Equipped(Quantity):
    word: ClassVar[Word] = Word(
        "items|item equipped [this turn]",
        "How many its player has paid for this turn.",
        "passive if items equipped this turn = 0: give allied champions -1 item cost",
    )

    def value(self, state: Position, frame: Frame) -> int:
        return state.sides[frame.seat].items_equipped


class Deaths(OfSides):
    word: ClassVar[Word] = Word(
        "[{side:allied|enemy}] " + _either_number(("servant", "champion", "unit")) + " that died this turn",
        "On that side or on both. A sacrifice counts, and a fallen champion's servants do not.",
        "on cast: draw allied servants that died this turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.kinds = terms.KINDS.get(self.sought, -1)

    def of_side(self, state: Position, side: Side) -> int:
        return len([unit for unit in side.roll if unit.died_on == state.turn and unit.card.kind & self.kinds])


class Losses(OfSides):
    word: ClassVar[Word] = Word(
        "[{side:allied|enemy}] losses|loss [this turn]",
        "The deaths that count towards the pursuit, on that side or on both.",
        "on cast: draw allied losses this turn",
    )

    def of_side(self, state: Position, side: Side) -> int:
        return side.losses


class Fallen(Quantity):
    word: ClassVar[Word] = Word(
        "fallen", "The servants in its player's Abyss.", "on cast: heal chosen allied champion by fallen"
    )

    def value(self, state: Position, frame: Frame) -> int:
        return len([card for card in state.sides[frame.seat].abyss if state.cards[card].kind == SERVANT])


class Turn(Quantity):
    word: ClassVar[Word] = Word("turn", "The number of this turn.", "on turn start if turn >= 5: draw 1")

    def value(self, state: Position, frame: Frame) -> int:
        return state.turn
