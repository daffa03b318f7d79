"""Who hears an event. What it sets off waits in the queue, the active player's first, to go on the burst."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Camp
from simcli.games.chaotic.model.powers import AS_MIRAGE, IN_DISCARDS, IN_PLAY, Definition, Power
from simcli.games.chaotic.model.targets import LOCATION, PLAYER, kind_of, target_of
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


@mypyc_attr(acyclic=True, free_list_len=1)
class Event:
    def __init__(
        self, trigger: i64, subject: i64, agent: i64, amount: i64, nature: i64, heard: list[Frame]
    ) -> None:
        self.trigger = trigger
        self.subject = subject
        self.agent = agent
        self.amount = amount
        self.nature = nature
        self.heard = heard


def fire(
    state: Battle,
    trigger: i64,
    subject: i64 = NOTHING,
    agent: i64 = NOTHING,
    amount: i64 = 0,
    nature: i64 = -1,
) -> None:
    if state.triggers & trigger:
        _told(state, Event(trigger, subject, agent, amount, nature, state.queue))


def hearers(
    state: Battle, trigger: i64, subject: i64, agent: i64, nature: i64, amount: i64 = 0
) -> list[Frame]:
    return _told(state, Event(trigger, subject, agent, amount, nature, []))


def fire_at(state: Battle, trigger: i64, subject: i64, card: Definition, source: i64) -> None:
    """For a card that hears of its own arrival, or of its own playing."""
    if card.triggers & trigger:
        event = Event(trigger, subject, NOTHING, 0, -1, state.queue)
        _tell(state, event, card, IN_PLAY, source & 1, source)


def _told(state: Battle, event: Event) -> list[Frame]:
    _tell_camp(state, event, state.camps[state.active])
    _tell_camp(state, event, state.camps[1 - state.active])
    return event.heard


def _tell_camp(state: Battle, event: Event, camp: Camp) -> None:
    trigger, seat = event.trigger, camp.seat
    if state.location_text.triggers & trigger and state.location_owner == seat:
        _tell(state, event, state.location_text, IN_PLAY, seat, target_of(LOCATION, 0, seat))
    if state.mirage.triggers & trigger and state.mirage_owner == seat:
        _tell(state, event, state.mirage, AS_MIRAGE, seat, target_of(LOCATION, 1, seat))
    for piece in camp.army:
        if piece.triggers & trigger:
            _tell(state, event, piece.text, IN_PLAY, seat, piece.target)
            _tell(state, event, piece.gear_text, IN_PLAY, seat, piece.target)
            if piece.riders:
                for rider in state.book.grant_riders:
                    if piece.is_silent and not rider.is_effect:
                        continue
                    for _i in range(piece.value(rider.stat)):
                        _tell(state, event, rider.text, IN_PLAY, seat, piece.target)
    for piece in camp.fallen:
        if piece.card.triggers & trigger:
            _tell(state, event, piece.card, IN_DISCARDS, seat, piece.target)


def _tell(state: Battle, event: Event, card: Definition, zone: i64, seat: i64, source: i64) -> None:
    for power in card.powers:
        if power.trigger == event.trigger and power.zone == zone and power.natures & event.nature:
            _offer(state, event, power, seat, source)


def _offer(state: Battle, event: Event, power: Power, seat: i64, source: i64) -> None:
    """A condition must hold now, and again as the ability resolves."""
    subject, watches = event.subject, power.watches
    if watches is None and subject != NOTHING and event.trigger != events.BEFORE_DAMAGE:
        if subject & 1 != seat if kind_of(subject) == PLAYER else subject != source:
            return
    elif event.trigger == events.TURN_START and seat != state.active:
        return
    frame = Frame(power, seat, source, subject, event.agent)
    frame.amount = event.amount
    if (watches is None or watches.matches(state, frame, subject)) and power.is_ready(state, frame):
        event.heard.append(frame)
