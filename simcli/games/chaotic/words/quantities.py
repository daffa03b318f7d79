"""What an amount can count."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.chaotic.declarations.cards import base_name
from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.words.aiming import selection_of
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import BOUNDED_STATS, Targets
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.scripts import Frame
from simcli.kernel.core.words import FrameAmount
from simcli.kernel.vocabulary import Word

_COUNTERS: Final = -1
_DAMAGE: Final = -2
_MEASURES: Final[dict[str, int]] = {
    **BOUNDED_STATS,
    "recklessness": stats.RECKLESSNESS,
    "mugic counters": _COUNTERS,
    "damage": _DAMAGE,
}


class Over(Amount[Battle]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.targets: Targets = selection_of(phrase, reader)


class Count(Over):
    word: ClassVar[Word] = Word(
        "count {selector}", "How many there are.", 'on play: deal 5 * count allied creatures tagged "Scout"'
    )

    def value(self, state: Battle, frame: Frame) -> int:
        return len(self.targets.candidates(state, frame))


class Measure(Over):
    word: ClassVar[Word] = Word(
        "[{scanned:scanned}] {stat:" + "|".join(_MEASURES) + "} of {selector}",
        "That number of theirs, added up. Scanned is as printed, and energy is before damage.",
        "on play: deal 5 * mugic counters of self",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stat: int = _MEASURES[phrase.text("stat")]
        self.is_scanned: bool = phrase.text("scanned") != ""

    def _of(self, piece: Piece) -> int:
        if self.stat == _COUNTERS:
            return int(piece.card.counters if self.is_scanned else piece.counters)
        if self.stat == _DAMAGE:
            return int(piece.damage)
        if self.is_scanned:
            return piece.scanned[self.stat]
        return int(piece.keyword(self.stat) if self.stat > stats.ENERGY else piece.value(self.stat))

    def value(self, state: Battle, frame: Frame) -> int:
        total = 0
        for piece in self.targets.pieces(state, frame):
            total += self._of(piece)
        return total


def _kinds(pieces: list[Piece], flags: list[int]) -> int:
    """How many of the flags any of them has."""
    count = 0
    for flag in flags:
        for piece in pieces:
            if piece.has(flag):
                count += 1
                break
    return count


_ELEMENTS: Final = [stats.FIRE, stats.AIR, stats.EARTH, stats.WATER]


class Elements(Over):
    word: ClassVar[Word] = Word(
        "elements of {selector}",
        "How many different elements they have.",
        "on play: deal 5 * elements of self",
    )

    def value(self, state: Battle, frame: Frame) -> int:
        return _kinds(self.targets.pieces(state, frame), _ELEMENTS)


class Tribes(Over):
    word: ClassVar[Word] = Word(
        "tribes of {selector}",
        "How many different tribes they have.",
        "on play: deal 5 * tribes of allied creatures",
    )

    def value(self, state: Battle, frame: Frame) -> int:
        return _kinds(self.targets.pieces(state, frame), state.book.tribes)


class Disciplines(Over):
    word: ClassVar[Word] = Word(
        "disciplines of {selector} {side:above|below} {number}",
        "How many of their disciplines are.",
        "on play: deal 5 * disciplines of foe below 30",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.sign: int = 1 if phrase.text("side") == "above" else -1
        self.number: int = phrase.number()

    def value(self, state: Battle, frame: Frame) -> int:
        count = 0
        for piece in self.targets.pieces(state, frame):
            for stat in range(stats.ENERGY):
                count += 1 if self.sign * (piece.value(stat) - self.number) > 0 else 0
        return count


class MugicCards(Over):
    word: ClassVar[Word] = Word(
        "mugic cards of {selector}",
        "The mugic in that player's hand.",
        "on play: deal 5 * mugic cards of you",
    )

    def value(self, state: Battle, frame: Frame) -> int:
        return sum([len(state.camps[player & 1].mugic) for player in self.targets.candidates(state, frame)])


class Plain(Amount[Battle]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        pass


class SharedElements(Plain):
    word: ClassVar[Word] = Word(
        "shared elements",
        "The elements that both engaged creatures have.",
        "on play: deal 5 * shared elements",
    )

    def value(self, state: Battle, frame: Frame) -> int:
        shared = [flag for flag in _ELEMENTS if state.mover.has(flag) and state.defender.has(flag)]
        return len(shared) if state.in_combat else 0


class LastDamage(Plain):
    word: ClassVar[Word] = Word(
        "last damage", "What the combat's last attack dealt.", "on play: deal last damage"
    )

    def value(self, state: Battle, frame: Frame) -> int:
        return int(state.last_attack_damage)


class BuildPoints(Plain):
    word: ClassVar[Word] = Word(
        "build points",
        "Those of the attack.",
        "before attack damage to self if build points >= 3: reduce damage by 5",
    )

    def value(self, state: Battle, frame: Frame) -> int:
        return state.blow.card.card.number("bp")


class AttackDiscards(Amount[Battle]):
    word: ClassVar[Word] = Word(
        "attack discards [named {text}]",
        "The attacks in your discard pile.",
        "on play: deal 5 * attack discards",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        wanted = base_name(phrase.text()).casefold()
        self.fits: list[bool] = [
            not wanted or base_name(card.name).casefold() == wanted for card in reader.cards
        ]

    def value(self, state: Battle, frame: Frame) -> int:
        return len([card for card in state.camps[frame.seat].discards if self.fits[card]])


class ThatMuch(FrameAmount):
    word: ClassVar[Word] = Word(
        "that much",
        "The trigger's damage, healing or counters.",
        "on attack damage dealt: heal self by that much",
    )


class CountersSpent(Amount[Battle]):
    word: ClassVar[Word] = Word(
        "counters spent",
        "This mugic's printed cost, or what was paid for a cost of X.",
        "on play: damage 5 * counters spent to target creature",
        ("mugic",),
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.printed: int = reader.cards[reader.script.card].number("cost", -1)

    def value(self, state: Battle, frame: Frame) -> int:
        return frame.amount if self.printed < 0 else self.printed
