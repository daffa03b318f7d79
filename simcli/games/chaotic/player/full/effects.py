"""What an attack would deal, and the plainest view of what text does: who loses energy by it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import features, riders, stats
from simcli.games.chaotic.model.blows import ADD, Blow
from simcli.games.chaotic.model.book import Book
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.player.ground import DECISIVE
from simcli.games.chaotic.rules.full import attacks
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING, Features, Frame, would_do_anything

if TYPE_CHECKING:
    from mypy_extensions import i64

# To `Swing`, a point of energy has this many parts, and any other change to a fighter is one part.
PARTS: Final = 16
_BURDENS: Final = (
    *range(stats.EXHAUST, stats.OUTPERFORM),
    *(stats.RECKLESSNESS, stats.NO_ABILITIES, stats.GEAR_HAS_NO_ABILITIES, stats.GEAR_STAYS_DOWN),
    *range(stats.CANNOT_MOVE, stats.LURES),
)


def boons(book: Book) -> list[int]:
    """By stat: 1 if a creature is plainly better for more of it, -1 if worse, and otherwise 0."""
    signs = [1] * stats.FIXED_STATS + [0] * (len(book.stat_names) - stats.FIXED_STATS)
    for stat in _BURDENS:
        signs[stat] = -1
    signs[stats.BRAINWASHED] = signs[stats.LURES] = 0
    for rider in book.play_riders:
        signs[rider.stat] = 1 if rider.effect == riders.PERMITTED else -1
    return signs


def declare_as_chosen(state: Course, frame: Frame, heard: Features) -> bool:
    """Uses the frame up, with the choices that it has made and no others. True if it would ask for more."""
    steps = frame.script.steps
    would_ask = False
    while frame.step < len(steps):
        operation = steps[frame.step]
        choice = NOTHING
        if operation.chooses:
            if 0 <= operation.slot < len(frame.choices) and not operation.asks_late:
                choice = frame.choices[operation.slot]
            else:
                would_ask = True
        if operation.is_price and not operation.can_happen(state, frame, choice):
            frame.step = operation.abort
            continue
        if operation.is_asked_about:
            frame.did = would_do_anything(state, frame, operation, choice)
        frame.step += 1
        operation.declare(state, frame, choice, heard)
    return would_ask


class Trial(Features):
    """Works an attack out on a blow of its own, and changes nothing in the position."""

    def __init__(self) -> None:
        super().__init__()
        self.blow = Blow()
        # Of the last attack: what its text added, and whether that text does or asks anything else.
        self.added: i64 = 0
        self.does_more = False

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        if kind == features.ATTACK_CHANGE:
            self.blow.change(detail, amount if detail == ADD else amount - 1)
            self.added += amount if detail == ADD else 0
        elif amount:
            self.does_more = True

    def of_card(self, state: Course, card: Definition, striker: Piece, enemy: Piece) -> i64:
        attacks.declare(self.blow, card, striker, enemy)
        return self._damage(state, striker, enemy)

    def of_pending(self, state: Course) -> i64:
        attack = state.attack
        attack.copy_to(self.blow)
        self.added, self.does_more = 0, False
        if attack.is_negated:
            return 0
        return self._damage(state, state.piece(attack.dealer), state.piece(attack.victim))

    def _damage(self, state: Course, striker: Piece, enemy: Piece) -> i64:
        blow = self.blow
        self.added, self.does_more = 0, False
        attacks.fix_initial_damage(blow, striker)
        text = attacks.text_of(blow)
        if text is not None:
            outer, state.blow = state.blow, blow
            if declare_as_chosen(state, text, self):
                self.does_more = True
            state.blow = outer
        return attacks.modify(state, blow, striker, enemy, False)

    def rest(self, state: Course, pricer: Pricer) -> int:
        """What a pricer makes of the last attack's text."""
        text = attacks.text_of(self.blow)
        assert text is not None
        outer, state.blow = state.blow, self.blow
        worth = pricer.ability(state, text)
        state.blow = outer
        return worth


class Swing(Pricer):
    """The energy that the seat's fighter gains on its enemy. It has no weights, so all players share it."""

    def __init__(self, state: Course, signs: list[int]) -> None:
        super().__init__(DECISIVE * DECISIVE)
        self.state = state
        self.signs = signs

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if kind > features.REMOVAL or not (piece := self.state.piece(target)).is_engaged:
            return 0
        if kind == features.DAMAGE:
            gain = -PARTS * amount
        elif kind == features.REMOVAL:
            gain = -PARTS * piece.value(stats.ENERGY)
        elif kind == features.HEALING or (kind == features.STAT and detail == stats.ENERGY):
            gain = PARTS * amount
        else:
            gain = max(-1, min(1, amount)) * (self.signs[detail] if kind == features.STAT else 1)
        return gain if piece.seat == self.seat else -gain

    def delayed(self, worth: int) -> int:
        return 0
