"""Where creatures may go, and who may intercept (6.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import END_TURN, pack_move
from simcli.games.chaotic.model.pieces import Piece
from simcli.kernel.core.scripts import NOTHING, Frame, Script

if TYPE_CHECKING:
    from mypy_extensions import i64


def reach(state: Course, piece: Piece) -> i64:
    """One bit for each space on which it could end its move."""
    if state.moved >> piece.index & 1 or piece.has(stats.CANNOT_MOVE):
        return 0
    board = state.board
    own, enemies = state.camps[piece.seat].held, state.camps[1 - piece.seat].held
    reached: i64 = board.surroundings[piece.space].touching
    if piece.keyword(stats.MOVES_ANYWHERE):
        reached = (1 << board.size) - 1
    elif swift := piece.keyword(stats.SWIFT):
        blocked: i64 = 0 if piece.keyword(stats.RANGE) else own | enemies
        passed: i64 = 0
        while swift and (frontier := reached & ~blocked & ~passed):
            swift -= 1
            passed |= frontier
            space: i64
            for space in range(board.size):
                if frontier >> space & 1:
                    reached |= board.surroundings[space].touching
    return reached & ~(own | enemies if state.fought else own)


def _lured(state: Course) -> list[int]:
    """8.7.4: the attacks of which the player must make one first."""
    found: list[int] = []
    for enemy in state.camps[1 - state.active].army:
        if enemy.has(stats.LURES):
            for piece in state.camps[state.active].army:
                touching: i64 = state.board.surroundings[piece.space].touching
                if (touching & reach(state, piece)) >> enemy.space & 1:
                    found.append(pack_move(piece.index, enemy.space))
    return found


def legal_moves(state: Course) -> list[int]:
    """Spaces come in the seat's own order. With no legal move the turn passes (rule 7)."""
    found = _lured(state)
    if found:
        return found
    if state.moved:
        found.append(END_TURN)
    seat = state.active
    last: i64 = state.board.size - 1
    for piece in state.camps[seat].army:
        reached = reach(state, piece)
        place: i64 = 0
        while reached:
            space = last - place if seat else place
            if reached >> space & 1:
                reached ^= 1 << space
                found.append(pack_move(piece.index, space))
            place += 1
    return found or [END_TURN]


def interceptors(state: Course, attacked: Piece) -> list[int]:
    """6.3.4.1, as targets."""
    touching: i64 = state.board.surroundings[attacked.space].touching
    return [
        friend.target
        for friend in state.camps[attacked.seat].army
        if touching >> friend.space & 1 and _defends(state, friend, attacked)
    ]


def _defends(state: Course, piece: Piece, friend: Piece) -> bool:
    if piece.keyword(stats.DEFENDER):
        return True
    if piece.riders and not piece.is_silent and piece.stats[stats.DEFENDER] >= 0:
        for rider in state.book.guard_riders:
            if piece.has(rider.stat):
                script = Script(rider.card, events.PASSIVE, "", False)
                frame = Frame(script, piece.seat, piece.target, friend.target, NOTHING)
                if rider.friends.matches(state, frame, friend.target):
                    return True
    return False
