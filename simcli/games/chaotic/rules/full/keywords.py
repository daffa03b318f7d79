"""The keywords that are triggered abilities."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, features, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.course import Course, Lineup
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Power
from simcli.games.chaotic.rules.full import changes, damage
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation

if TYPE_CHECKING:
    from mypy_extensions import i64


class Opening(Operation[Battle]):
    """A creature's Intimidate, Elementproof and Disarm, which go on the burst together."""

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        for target, stat, amount in _opening_changes(state.piece(frame.source), state.piece(frame.subject)):
            changes.alter(state, state.piece(target), stat, amount, state.clock_at(frame.seat, ""))

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        for target, stat, amount in _opening_changes(state.piece(frame.source), state.piece(frame.subject)):
            heard.add(features.STAT, target, changes.due(state, state.piece(target), stat, amount), stat)


def add_openings(lineup: Lineup) -> None:
    for creature in lineup.creatures:
        power = Power(creature.id, events.ENGAGED, "its keywords", False)
        power.steps.append(Opening())
        power.is_always_ready = True
        lineup.openings.append(power)


def _disarms(piece: Piece, enemy: Piece) -> bool:
    return piece.keyword(stats.DISARM) > 0 or (piece.has(stats.UNSEEN_DISARM) and piece.is_unseen_by(enemy))


def _opening_changes(piece: Piece, enemy: Piece) -> list[tuple[int, int, int]]:
    found: list[tuple[int, int, int]] = []
    for stat in range(stats.ENERGY + 1):
        if amount := piece.keyword(stats.INTIMIDATE + stat):
            found.append((enemy.target, stat, -amount))
    for element in range(4):
        if (amount := piece.keyword(stats.ELEMENTPROOF + element)) and enemy.has(stats.FIRE + element):
            found.append((piece.target, stats.ENERGY, amount))
    if _disarms(piece, enemy):
        found.append((enemy.target, stats.GEAR_HAS_NO_ABILITIES, 1))
    return found


def begin_combat(state: Course, piece: Piece, enemy: Piece) -> None:
    if _opening_changes(piece, enemy):
        opening = state.lineup.openings[piece.index]
        state.queue.append(Frame(opening, piece.seat, piece.target, enemy.target, NOTHING))


def pay_for_attack(state: Course, striker: Piece) -> None:
    """Recklessness and Exhaust."""
    if reckless := striker.keyword(stats.RECKLESSNESS):
        amount = damage.modified(state, striker.target, striker, reckless, events.BY_RECKLESSNESS, True)
        if amount:
            damage.hurt(state, striker.target, striker, amount, events.BY_RECKLESSNESS, "Recklessness")
    if striker.exhausts:
        for stat in range(stats.ENERGY + 1):
            amount = striker.keyword(stats.EXHAUST + stat)
            changes.alter(state, striker, stat, -amount, state.clock_at(striker.seat, ""))


def toll(state: Course, striker: Piece) -> i64:
    """The energy that `pay_for_attack` would cost it."""
    reckless = striker.keyword(stats.RECKLESSNESS)
    reckless = damage.modified(state, striker.target, striker, reckless, events.BY_RECKLESSNESS, False)
    return reckless + striker.keyword(stats.EXHAUST + stats.ENERGY)


def fluidmorph(state: Course, seat: i64) -> None:
    """After a creature of the seat has dealt Water damage."""
    for piece in state.camps[seat].army:
        if gained := piece.keyword(stats.FLUIDMORPH):
            changes.add_counters(state, piece, gained)


def attack_bonus(striker: Piece, enemy: Piece, nature: i64, passed: i64) -> i64:
    """Element X, Strike and Outperform. A creature that has left play has none (8.6.8.3)."""
    if striker.is_silent or not striker.in_play or not striker.boosts:
        return 0
    bonus: i64 = 0
    index: i64
    for index in range(4):
        if nature & events.WITH_ELEMENT << index:
            bonus += striker.value(stats.ELEMENT_X + index)
        if passed & events.OF_DISCIPLINE << index:
            bonus += striker.value(stats.OUTPERFORM + index)
    if nature & events.FIRST_ATTACK:
        bonus += striker.value(stats.STRIKE)
        if striker.is_unseen_by(enemy):
            bonus += striker.value(stats.UNSEEN_STRIKE)
    return bonus


def has_surprise(piece: Piece, enemy: Piece) -> bool:
    return piece.keyword(stats.SURPRISE) > 0 or (
        piece.has(stats.UNSEEN_SURPRISE) and piece.is_unseen_by(enemy)
    )
