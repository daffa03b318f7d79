"""What a condition can ask of an attack: its tests, its elements and its sort."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import is_creature
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import BOUNDED_STATS
from simcli.games.chaotic.words.triggers import A_DISCIPLINE, AN_ELEMENT, DISCIPLINES, ELEMENTS, FAILURES
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word

_TESTED: Final = f"{{stat:{A_DISCIPLINE}|energy|mugic counters}}"
_COUNTERS: Final = -1
# fmt: off
_SORTS: Final[dict[str, int]] = {
    **{name: events.OF_ELEMENT << place for place, name in enumerate(ELEMENTS)},
    **{name: events.OF_DISCIPLINE << place for place, name in enumerate(DISCIPLINES)},
    "elemental": events.ELEMENTAL, "discipline": 15 * events.OF_DISCIPLINE, "first": events.FIRST_ATTACK,
}
# fmt: on


def _has_of(piece: Piece, stat: int) -> int:
    return int(piece.counters if stat == _COUNTERS else piece.value(stat))


class Test(Condition[Battle]):
    """Of the attack's striker, against the creature that it strikes."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        name, against = phrase.text("stat"), phrase.text("against")
        self.stat: int = BOUNDED_STATS.get(name, _COUNTERS)
        self.against: int = BOUNDED_STATS.get(against, self.stat)
        self.number: int = phrase.number()
        self.discipline: int = self.stat if name in DISCIPLINES else -1
        self.failure: int = FAILURES.get(phrase.word, 0)
        label = " ".join([phrase.word, name, *(["vs", against] if against else []), str(self.number)])
        self.test: int = reader.book.add_test(reader.script.card, label, self.discipline)
        reader.book.cards[reader.script.card].tests.append(self)

    def is_met(self, own: Piece, enemy: Piece) -> bool:
        raise NotImplementedError

    def holds(self, state: Battle, frame: Frame) -> bool:
        blow = state.blow
        if not is_creature(blow.dealer):
            return False
        is_passed = self.is_met(state.piece(blow.dealer), state.piece(blow.victim))
        if not is_passed:
            blow.failed |= self.failure
        return blow.note_test(self.test, self.discipline, is_passed)


class Challenge(Test):
    word: ClassVar[Word] = Word(
        f"challenge {_TESTED} [vs {{against:{A_DISCIPLINE}}}] {{number}}",
        "The striker has at least so much more than its enemy.",
        "on play if challenge power 15: deal 10",
    )

    def is_met(self, own: Piece, enemy: Piece) -> bool:
        return _has_of(own, self.stat) - _has_of(enemy, self.against) >= self.number

    def holds(self, state: Battle, frame: Frame) -> bool:
        is_won = super().holds(state, frame)
        if is_won:
            state.blow.passed |= events.WON_CHALLENGE << (
                self.discipline if self.discipline >= 0 else stats.ENERGY
            )
        return is_won


class Check(Test):
    word: ClassVar[Word] = Word(
        f"[stat] check {_TESTED} {{number}}",
        "The striker has at least so much.",
        "on play if check speed 50: deal 5",
    )

    def is_met(self, own: Piece, enemy: Piece) -> bool:
        if own.has(stats.FAILS_TESTS):
            return False
        return own.has(stats.PASSES_TESTS) or _has_of(own, self.stat) >= self.number


class Fail(Test):
    word: ClassVar[Word] = Word(
        f"[stat] fail {_TESTED} {{number}}",
        "Its enemy has less than that.",
        "on play if fail wisdom 50: deal 10",
    )

    def is_met(self, own: Piece, enemy: Piece) -> bool:
        return _has_of(enemy, self.stat) < self.number


class Using(Condition[Battle]):
    word: ClassVar[Word] = Word(
        f"using {{element:{AN_ELEMENT}}}",
        "The striker has that element. It makes this an attack of the element, as a printed `Fire:` does.",
        "on play if using fire: give foe -25 wisdom",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        element = ELEMENTS.index(phrase.text("element"))
        self.stat: int = stats.FIRE + element
        reader.book.cards[reader.script.card].nature |= events.OF_ELEMENT << element

    def holds(self, state: Battle, frame: Frame) -> bool:
        return is_creature(state.blow.dealer) and state.piece(state.blow.dealer).has(self.stat)


class Sort(Condition[Battle]):
    word: ClassVar[Word] = Word(
        "{sort:" + "|".join(_SORTS) + "} attack",
        "The attack is of that element, has a test of that discipline, or is its striker's first.",
        "before attack damage to self if first attack: reduce damage by 10",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.nature: int = _SORTS[phrase.text("sort")]

    def holds(self, state: Battle, frame: Frame) -> bool:
        return state.blow.nature & self.nature != 0
