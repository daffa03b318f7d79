"""What the seat to move may do. Copies of a card are one choice."""

from simcli.games.chaotic.model import terms
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import PASS
from simcli.games.chaotic.rules.full import moving, plays, set_up


def actions(state: Course) -> list[int]:
    phase, camp = state.phase, state.camps[state.seat]
    if phase == terms.RESPONDING:
        return [PASS, *plays.ready(state, camp)]
    if phase == terms.STRIKING:
        return _distinct(camp.hand)
    if phase == terms.MOVING:
        return moving.legal_moves(state)
    if phase == terms.CHOOSING:
        return state.answers
    if phase == terms.EQUIPPING:
        return _distinct(camp.spare_gear)
    if phase == terms.PLACING:
        by_card: dict[int, int] = {}
        for piece in set_up.unplaced(state, camp.seat):
            by_card.setdefault(piece.card.id, piece.index)
        return list(by_card.values())
    if phase == terms.INTERCEPTING:
        return [PASS, *moving.interceptors(state, state.defender)]
    if phase == terms.PICKING:
        return [piece.index for piece in state.camps[1 - camp.seat].army]
    spaces = list(range(state.board.size))
    return spaces[::-1] if camp.seat else spaces


def _distinct(cards: list[int]) -> list[int]:
    found: list[int] = []
    for card in cards:
        if card not in found:
            found.append(card)
    return found
