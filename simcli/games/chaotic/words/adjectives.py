"""What a selector can ask of a creature. A battlegear has the adjectives of the creature that wears it."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import index_of, is_creature
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full import field
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.vocabulary import Word


def rival_of(state: Battle, creature: int) -> int:
    """The other creature of its combat, even if one of the two has just left play."""
    if not state.in_combat:
        return NOTHING
    if creature == state.mover.target:
        return int(state.defender.target)
    return int(state.mover.target) if creature == state.defender.target else NOTHING


def _word(pattern: str, about: str, noun: str = "creatures") -> Word:
    return Word(pattern, about, f"on combat start if any {pattern.partition('|')[0]} {noun}: activate hive")


class Adjective:
    kind: ClassVar[str] = "adjectives"

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        raise NotImplementedError


class Engaged(Adjective):
    word: ClassVar[Word] = _word("engaged", "In the combat.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.is_engaged


class Unengaged(Adjective):
    word: ClassVar[Word] = _word("unengaged", "Not in the combat.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return not piece.is_engaged


class Own(Adjective):
    word: ClassVar[Word] = _word("own", "It is `self`.", "battlegear")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.target == frame.source


class Rival(Adjective):
    word: ClassVar[Word] = _word("rival", "Engaged with `self`.", "battlegear")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.target == rival_of(state, frame.source)


class Adjacent(Adjective):
    word: ClassVar[Word] = _word("adjacent", "On a space that touches that of `self`.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return is_creature(frame.source) and field.are_adjacent(
            state, piece.space, state.piece(frame.source).space
        )


class Different(Adjective):
    word: ClassVar[Word] = Word(
        "different",
        "Not the one that was last picked.",
        "activate (cost 1): heal target creature by 5, damage 5 to target different creature",
    )

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return frame.it == NOTHING or piece.index != index_of(frame.it)


class Infected(Adjective):
    word: ClassVar[Word] = _word("infected", "Infected.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.is_infected


class Uninfected(Adjective):
    word: ClassVar[Word] = _word("uninfected", "Not Infected.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return not piece.is_infected


class Damaged(Adjective):
    word: ClassVar[Word] = _word("damaged", "With damage on it.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.damage > 0


class Equipped(Adjective):
    word: ClassVar[Word] = _word("equipped", "With a battlegear, face up or down.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.is_equipped()


class Unequipped(Adjective):
    word: ClassVar[Word] = _word("unequipped", "With no battlegear.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return not piece.is_equipped()


class FaceUp(Adjective):
    word: ClassVar[Word] = _word("face-up", "Its battlegear is face up.", "battlegear")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.is_equipped() and piece.gear_is_up


class FaceDown(Adjective):
    word: ClassVar[Word] = _word("face-down", "Its battlegear is face down.", "battlegear")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.is_equipped() and not piece.gear_is_up


class Discarded(Adjective):
    word: ClassVar[Word] = _word(
        "discarded", "In a discard pile. Without this, a selector means those in play."
    )

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece in state.camps[piece.seat].fallen


class Home(Adjective):
    word: ClassVar[Word] = _word("home", "On your half of the board.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.space != NONE and field.side_of(state, piece.space) == frame.seat


class Away(Adjective):
    word: ClassVar[Word] = _word("away", "On the opponent's half of the board.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.space != NONE and field.side_of(state, piece.space) != frame.seat


class Local(Adjective):
    word: ClassVar[Word] = _word("local", "On the Mirage's space.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.space != NONE and piece.space == state.mirage_space


class Leading(Adjective):
    word: ClassVar[Word] = _word("leading", "It won the initiative of this combat.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.is_engaged and state.leader == piece.seat


class Fiery(Adjective):
    word: ClassVar[Word] = _word("fire", "With Fire.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.has(stats.FIRE)


class Airy(Adjective):
    word: ClassVar[Word] = _word("air", "With Air.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.has(stats.AIR)


class Earthy(Adjective):
    word: ClassVar[Word] = _word("earth", "With Earth.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.has(stats.EARTH)


class Watery(Adjective):
    word: ClassVar[Word] = _word("water", "With Water.")

    def fits(self, state: Battle, frame: Frame, piece: Piece) -> bool:
        return piece.has(stats.WATER)
