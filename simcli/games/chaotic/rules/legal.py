"""What the seat to move may do. Copies of a card are one choice."""

from simcli.games.chaotic.model.moves import END_TURN, pack_move
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import MOVING, NONE, PLACING, STRIKING


def actions(state: Position) -> list[int]:
    phase = state.phase
    if phase == STRIKING:
        return _strikes(state)
    if phase == MOVING:
        return _moves(state)
    if phase == PLACING:
        return _placements(state)
    return [creature.index for creature in state.sides[1 - state.seat].army]  # rule 15


def _placements(state: Position) -> list[int]:
    found: list[int] = []
    offered: list[int] = []
    for creature in state.sides[state.seat].army:
        if state.spaces[creature.index] == NONE and creature.card not in offered:
            offered.append(creature.card)
            found.append(creature.index)
    return found


def _moves(state: Position) -> list[int]:
    seat = state.seat
    moved = state.moved
    neighbours = state.rules.board.neighbours[seat]
    # Rule 7 closes a friend's space, and rule 8 an enemy's once there has been a combat.
    closed = state.sides[seat].held
    if state.fought:
        closed |= state.sides[1 - seat].held
    # A turn ends only after a move. The board is connected and half of it is not ours, so there is one.
    found: list[int] = [END_TURN] if moved else []
    for creature in state.sides[seat].army:
        index = creature.index
        if not moved >> index & 1:
            for space in neighbours[state.spaces[index]]:
                if not closed >> space & 1:
                    found.append(pack_move(index, space))
    return found


def _strikes(state: Position) -> list[int]:
    found: list[int] = []
    for attack in state.sides[state.seat].hand:
        if attack not in found:
            found.append(attack)
    return found
