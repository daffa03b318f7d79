"""What a pilot's games tell the meter besides the words' own features, and how that is read back."""

from __future__ import annotations

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS, Career, Meter
from simcli.kernel.core.scripts import Frame


def show_assault(state: Position, meter: Meter) -> None:
    """On the champions, which are in play for every play, so that plays can be turned into rounds."""
    for side in state.sides:
        meter.begin(side.seat, side.kit.champion.id, 0)
        meter.add(kinds.ASSAULT, side.seat, 1)


def show_cost(state: Position, meter: Meter, frame: Frame) -> None:
    for power in state.cards[frame.script.card].powers:
        if power.script is frame.script:
            meter.begin(frame.seat, frame.script.card, terms.ACTIVATE)
            meter.add(kinds.PAYMENT, frame.seat, power.cost)


def total_of(career: Career, kind: int) -> int:
    return sum([reading.parts for reading in career.readings if reading.kind == kind]) // PARTS
