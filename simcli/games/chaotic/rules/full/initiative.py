"""Who strikes first (7.2.4.1)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import (
    BY_COUNTERS,
    BY_MOST_ELEMENTS,
    BY_NOTHING,
    Definition,
)
from simcli.games.chaotic.rules.full.keywords import has_surprise

if TYPE_CHECKING:
    from mypy_extensions import i64


def rank(piece: Piece, location: Definition) -> i64:
    named = location.initiative
    if named == BY_NOTHING:
        return 0
    if named == BY_COUNTERS:
        return piece.counters
    if named <= BY_MOST_ELEMENTS:
        elements: i64 = 0
        for element in range(stats.FIRE, stats.WATER + 1):
            elements += 1 if piece.has(element) else 0
        return elements if named == BY_MOST_ELEMENTS else -elements
    if named == stats.ENERGY:
        scanned: i64 = piece.scanned[named]
        return scanned
    return piece.value(named) if named < stats.ENERGY else 1 if piece.has(named) else 0


def mover_leads(mover: Piece, defender: Piece, location: Definition) -> bool:
    surprises = has_surprise(mover, defender)
    if surprises != has_surprise(defender, mover):
        return surprises
    if mover.has(stats.LOSES_INITIATIVE) != defender.has(stats.LOSES_INITIATIVE):
        return defender.has(stats.LOSES_INITIATIVE)
    return rank(mover, location) >= rank(defender, location)


def reason(leader: Piece, other: Piece, location: Definition) -> str:
    named = location.card.text("initiative")
    if has_surprise(leader, other) != has_surprise(other, leader):
        return "it alone has Surprise"
    if leader.has(stats.LOSES_INITIATIVE) != other.has(stats.LOSES_INITIATIVE):
        return f"{other.card.name} loses the initiative"
    own, theirs = rank(leader, location), rank(other, location)
    if own == theirs:
        return "a tie goes to the active player"
    if location.initiative <= stats.ENERGY:
        return f"{named}, {abs(own)} against {abs(theirs)}"
    return f"it alone {'has' if location.initiative <= stats.WATER else 'is'} {named}"
