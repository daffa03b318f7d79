"""Creatures and battlegear as they enter, move about and leave the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full.triggers import fire, fire_at
from simcli.kernel.core.scripts import NOTHING

if TYPE_CHECKING:
    from mypy_extensions import i64


def open_spaces(state: Battle, seat: i64) -> list[int]:
    """In the seat's own order, so that no tie favours one."""
    taken, last = state.camps[0].held | state.camps[1].held, state.board.size - 1
    spaces = [last - space if seat else space for space in range(last + 1)]
    return [space for space in spaces if not taken >> space & 1]


def side_of(state: Battle, space: i64) -> i64:
    """The seat whose half of the board it is in (4.1.7)."""
    return 1 if 2 * space >= state.board.size else 0


def are_adjacent(state: Battle, space: i64, other: i64) -> bool:
    return space != NONE and other != NONE and state.board.surroundings[space].touching >> other & 1 == 1


def put(state: Battle, piece: Piece, space: i64) -> None:
    """Onto a space that holds no friend, from wherever it is."""
    camp = state.camps[piece.seat]
    if piece.space != NONE:
        camp.held ^= 1 << piece.space
    piece.space = space
    if space != NONE:
        camp.held |= 1 << space
    state.stir()
    if state.minds_spaces:
        state.is_stale = True


def can_relocate(piece: Piece) -> bool:
    return piece.in_play and not piece.has(stats.CANNOT_BE_RELOCATED)


def relocate(state: Battle, piece: Piece, space: i64) -> None:
    """To an open space. An engaged creature takes the combat with it."""
    if can_relocate(piece) and space in open_spaces(state, 0):
        for moved in [state.mover, state.defender] if piece.is_engaged else [piece]:
            if moved.in_play:
                put(state, moved, space)
                if state.log is not None:
                    state.note(moved.seat, "effect", f"{moved.card.name} is relocated to space {space}")


def swap(state: Battle, piece: Piece, friend: Piece) -> None:
    """Neither is engaged."""
    piece.space, friend.space = friend.space, piece.space
    state.is_stale = True
    if state.log is not None:
        state.note(piece.seat, "effect", f"{piece.card.name} and {friend.card.name} swap spaces")


def enter(state: Battle, piece: Piece, space: i64) -> None:
    piece.in_play = True
    piece.counters = piece.card.counters
    state.camps[piece.seat].army.append(piece)
    put(state, piece, space)
    state.recast()


def revive(state: Battle, piece: Piece, space: i64) -> None:
    """From the discards to an open space, as printed and with no battlegear."""
    camp = state.camps[piece.seat]
    if piece not in camp.fallen or space not in open_spaces(state, 0):
        return
    camp.fallen.remove(piece)
    piece.reset()
    camp.counters = {key: count for key, count in camp.counters.items() if key[0] != piece.target}
    enter(state, piece, space)
    if state.log is not None:
        state.note(piece.seat, "effect", f"{piece.card.name} returns to play on space {space}")
    fire(state, events.RETURNS, piece.target)
    fire_at(state, events.RETURNS, piece.target, piece.card, piece.target)


def discard_all(state: Battle, pieces: list[Piece], how: str) -> None:
    """`how` is "defeated", "destroyed" or "sacrificed". Each hears of its own end, and of the others'."""
    pieces = [piece for piece in pieces if piece.in_play]
    for piece in pieces:
        if state.log is not None:
            state.note(piece.seat, "defeat", f"{piece.card.name} is {how} on space {piece.space}")
        fire(state, events.LEAVES, piece.target, NOTHING, piece.counters)
        if how != "sacrificed":
            fire(state, events.DEFEATED, piece.target, NOTHING, piece.counters)
    for piece in pieces:
        _discard(state, piece)


def _discard(state: Battle, piece: Piece) -> None:
    discard_gear(state, piece)
    camp = state.camps[piece.seat]
    camp.army.remove(piece)
    camp.fallen.append(piece)
    camp.forget(piece.target)
    if state.sustained:
        state.sustained = [change for change in state.sustained if change.target != piece.target]
    put(state, piece, NONE)
    piece.in_play = piece.is_engaged = False
    state.is_shaken = True
    state.recast()


def remove_from_game(state: Battle, piece: Piece) -> None:
    """A creature in the discards."""
    camp = state.camps[piece.seat]
    if piece in camp.fallen:
        camp.fallen.remove(piece)
        camp.removed = [*camp.removed, piece.card.id]
        state.recast()


def can_destroy_gear(piece: Piece) -> bool:
    return piece.is_equipped() and not piece.has(stats.GEAR_IS_INDESTRUCTIBLE)


def discard_gear(state: Battle, piece: Piece) -> None:
    """To destroy it, ask `can_destroy_gear` first. Nothing prevents a sacrifice."""
    if piece.is_equipped():
        fire(state, events.GEAR_LOST, piece.target)
        if state.log is not None:
            state.note(piece.seat, "gear", f"{piece.card.name}'s {piece.gear.name} is discarded")
        owner = state.camps[piece.gear_owner]
        owner.spent = [*owner.spent, piece.gear.id]
        equip(state, piece, NO_TEXT, piece.seat, False)


def equip(state: Battle, piece: Piece, gear: Definition, owner: i64, is_up: bool) -> None:
    """The caller accounts for where it came from, and for any that the creature had."""
    piece.gear = gear
    piece.gear_owner = owner
    piece.gear_is_up = piece.gear_was_seen = is_up
    state.recast()


def flip_gear(state: Battle, piece: Piece, is_up: bool) -> None:
    if not piece.is_equipped() or piece.gear_is_up == is_up:
        return
    piece.gear_is_up = is_up
    piece.gear_was_seen = True
    if is_up:
        state.count_play(piece.gear_owner, piece.gear.id)
    state.recast()
    if state.log is not None:
        side = "up" if is_up else "down"
        state.note(piece.seat, "gear", f"{piece.card.name}'s {piece.gear.name} is turned face {side}")
    fire(state, events.GEAR_UP if is_up else events.GEAR_DOWN, piece.target)
    if is_up and not piece.has(stats.GEAR_HAS_NO_ABILITIES):
        fire_at(state, events.GEAR_UP, piece.target, piece.gear, piece.target)
