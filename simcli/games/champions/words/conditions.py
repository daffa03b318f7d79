"""The conditions of the ability language."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.keywords import BITS
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position
from simcli.games.champions.words import selectors
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import AbilityError, Phrase, Selector
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.lexicon import Lexicon
from simcli.kernel.vocabulary import Word

_PHASES: Final = {
    "preparation": (terms.PREPARATION, terms.PREPARATION),
    "charge": (terms.CHARGE, terms.UNVEILING),
    "battle": (terms.MAGIC_PHASE, terms.RETURN),
    "magic phase": (terms.MAGIC_PHASE, terms.MAGIC_PHASE),
    "attack phase": (terms.ATTACK, terms.AFTER_ATTACKS),
    "defence phase": (terms.DEFENCE, terms.DAMAGE),
    "finishing phase": (terms.FINISHING, terms.FINISHING),
    "return phase": (terms.RETURN, terms.TURN_END),
}


class Question(Condition[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        pass


class AnyUnit(Question):
    word: ClassVar[Word] = Word(
        "any {selector}", "There is such a unit.", "on turn start if any enemy wounded champion: draw 1"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())

    def holds(self, state: Position, frame: Frame) -> bool:
        return self.selection.has_any(state, frame)


class Is(Question):
    word: ClassVar[Word] = Word(
        "{selector} is {adjective:" + "|".join(Lexicon([selectors]).classes["adjectives"]) + "}",
        "The adjective fits that unit, or one of those units.",
        "passive if self is wounded: give self +2 strength",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())
        self.adjective: selectors.Adjective = reader.classes["adjectives"][phrase.text("adjective")]()
        reader.card.is_personal |= phrase.text("adjective") == "commanded"
        reader.card.is_intricate |= phrase.text("adjective") in selectors.FLEETING
        # A card that has just died is read as it last was. A caster may be long dead: only its class stays.
        self.reads_dead = self.selection.pronoun != selectors.CASTER or self.adjective.is_steady

    def holds(self, state: Position, frame: Frame) -> bool:
        if self.selection.pronoun:
            unit = state.unit(self.selection.named(state, frame))
            return (unit.alive or (self.reads_dead and unit.uid != NO_UNIT)) and self.adjective.fits(
                state, frame, unit
            )
        return any(self.adjective.fits(state, frame, unit) for unit in self.selection.units(state, frame))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if phrase.text("adjective") in ("equipped", "cursed", "enchanted"):
            standing.need_living(phrase, phrase.text("adjective"))


class IsOne(Question):
    word: ClassVar[Word] = Word(
        "{selector} is a|an {noun:champion|servant|unit} [tagged {tag:text}] [of {faction:text}]"
        " [named {card}]",
        "That unit, or one of those, is of that kind.",
        "on kill if it is a champion: draw 2",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())
        self.fits = reader.selection(
            Selector(
                phrase.text("noun"),
                tag=phrase.text("tag"),
                faction=phrase.text("faction"),
                name=phrase.text("card"),
            )
        ).cards

    def holds(self, state: Position, frame: Frame) -> bool:
        return any(self.fits[unit.card.id] for unit in self.selection.known(state, frame))


class Has(Question):
    word: ClassVar[Word] = Word(
        "{selector} has|have {keyword:" + "|".join(BITS) + "}",
        "That unit, or one of those, has the keyword.",
        "on attack if it has Guard: damage 2 to it",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.selection = reader.selection(phrase.selector())
        self.bit = BITS[phrase.text("keyword")]

    def holds(self, state: Position, frame: Frame) -> bool:
        return any(unit.keywords & self.bit != 0 for unit in self.selection.known(state, frame))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_trigger("has")


class Priority(Question):
    word: ClassVar[Word] = Word("priority", "Its player has priority.", "on turn start if priority: draw 1")

    def holds(self, state: Position, frame: Frame) -> bool:
        return state.priority == frame.seat


class During(Question):
    word: ClassVar[Word] = Word(
        "during [the] {phase:" + "|".join(_PHASES) + "}",
        "It is that part of the turn.",
        "activate if during the finishing phase: draw 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.first, self.last = _PHASES[phrase.text("phase")]

    def holds(self, state: Position, frame: Frame) -> bool:
        return self.first <= state.phase <= self.last

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if standing.is_passive:
            raise AbilityError(
                "a passive cannot ask the phase: ask if a unit is attacking or blocking", "during"
            )
