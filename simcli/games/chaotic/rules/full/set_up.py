"""Placing and equipping the armies (4.1, 4.2). It is done unseen, so no matter that seat 0 is first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.course import TO_BEGIN_TURN, Course
from simcli.games.chaotic.model.pieces import Camp, Piece
from simcli.games.chaotic.model.terms import EQUIPPING, NONE, PLACING
from simcli.games.chaotic.rules.full import field, narration, passives, piles, recording
from simcli.kernel.rng import Rng

if TYPE_CHECKING:
    from mypy_extensions import i64


def unplaced(state: Course, seat: i64) -> list[Piece]:
    return [piece for piece in state.pieces if piece.seat == seat and not piece.in_play]


def next_to_equip(camp: Camp) -> Piece | None:
    for piece in camp.army:
        if not piece.is_equipped():
            return piece
    return None


def next_home(state: Course, camp: Camp) -> int:
    board = state.board
    homes = board.homes if state.lineup.placement == "listed" else board.homes_by_exposure
    return homes[camp.seat][len(camp.army)]


def apply(state: Course, action: i64) -> bool:
    """As `proceed`."""
    camp = state.camps[state.seat]
    if state.phase == PLACING:
        _place(state, camp, state.pieces[action], camp.chance)
    else:
        _equip(state, camp, action)
    return proceed(state)


def _place(state: Course, camp: Camp, piece: Piece, chance: Rng) -> None:
    field.enter(state, piece, next_home(state, camp))
    if len(camp.army) == state.lineup.size and state.lineup.placement == "random":
        chance.shuffle(camp.army)
        for place, placed in enumerate(camp.army):
            placed.space = state.board.homes_by_exposure[camp.seat][place]


def _equip(state: Course, camp: Camp, card: int) -> None:
    piece = next_to_equip(camp)
    assert piece is not None
    camp.spare_gear = piles.without(camp.spare_gear, card)
    field.equip(state, piece, state.cards[card], camp.seat, False)


def proceed(state: Course) -> bool:
    """Does all that needs no choice. True once the game can begin."""
    lineup = state.lineup
    is_listed = lineup.placement == "listed"
    for camp in state.camps:
        state.seat = camp.seat
        has_no_spares = len(lineup.armies[camp.seat]) == lineup.size
        if len(camp.army) < lineup.size:
            if not is_listed and not (lineup.placement == "random" and has_no_spares):
                state.phase = PLACING
                return False
            for piece in unplaced(state, camp.seat)[: lineup.size]:
                _place(state, camp, piece, camp.chance)
        while camp.spare_gear and next_to_equip(camp) is not None:
            if not is_listed:
                state.phase = EQUIPPING
                return False
            _equip(state, camp, camp.spare_gear[0])
    _reveal(state)
    return True


def _reveal(state: Course) -> None:
    for camp in state.camps:
        for piece in camp.army:
            piece.gear_is_up = piece.gear_was_seen = piece.gear.begins_face_up
        for _i in range(min(state.lineup.attack_hand, len(camp.deck))):
            camp.hand.append(camp.deck.pop())
    state.recast()
    passives.refresh(state)
    state.is_shaken = False
    if state.recorder is not None:
        recording.set_up(state, state.recorder)
    if state.log is not None:
        narration.log_set_up(state)
    state.next = TO_BEGIN_TURN


def resample(state: Course, seat: i64, rng: Rng) -> None:
    """A player who is setting up knows neither the other's army nor who will start.

    Seat 0 also meets an army set up at random, or its search would foresee the other player's choices.
    """
    state.first = rng.below(2)
    state.active = state.first
    lineup, camp = state.lineup, state.camps[1 - seat]
    for piece in camp.army:
        field.put(state, piece, NONE)
        state.pieces[piece.index] = Piece(piece.card, piece.index, piece.seat, piece.scanned)
    state.mover = state.defender = state.pieces[0]
    camp.army, camp.spare_gear = [], lineup.gear[camp.seat].copy()
    order = unplaced(state, camp.seat)
    rng.shuffle(order)
    rng.shuffle(camp.spare_gear)
    for piece in order[: lineup.size]:
        _place(state, camp, piece, rng)
    while camp.spare_gear and next_to_equip(camp) is not None:
        _equip(state, camp, camp.spare_gear[0])
