"""What the recorder and a pilot's meter are told."""

from __future__ import annotations

from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.keywords import SILENCED
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.terms import CHARGE, PURSUIT
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.scripts import Frame
from simcli.kernel.outcomes import DRAW
from simcli.kernel.recorder import Recorder


def record_draft(state: Position, side: Side, recorder: Recorder) -> None:
    rows, seat = state.rules.rows, side.seat
    for card in state.rules.rosters[seat]:
        is_picked = card in side.team
        is_banned = not is_picked and card in state.banned
        recorder.observe(seat, rows.bans + rows.place[card], int(is_banned))
        recorder.observe(seat, rows.picks + rows.place[card], int(is_picked))
        if is_picked:
            recorder.played(seat, card)
        elif not is_banned:
            recorder.playable(seat, card)


def record_curves(side: Side, recorder: Recorder) -> None:
    health = command = points = 0
    for champion in side.champions:
        health += champion.health_left()
        command += champion.command_used
        points += champion.ap
    recorder.sample(side.seat, len(side.champions))
    recorder.sample(side.seat, health)
    recorder.sample(side.seat, len(side.field) - len(side.champions))
    recorder.sample(side.seat, command)
    recorder.sample(side.seat, points)


def record_idleness(state: Position, recorder: Recorder) -> None:
    """As a turn ends, because some cards can be played only in the battle."""
    for seat in range(2):
        recorder.had_options(seat, state.had_a_play & (seat + 1) != 0)
    state.had_a_play = 0


def record_ending(state: Position, recorder: Recorder) -> None:
    if state.phase > CHARGE:
        record_idleness(state, recorder)
    rows = state.rules.rows
    for side in state.sides:
        halves = 1 if state.winner == DRAW else 2 * int(side.seat == state.winner)
        for card in side.team:
            recorder.observe(side.seat, rows.wins + rows.place[card], halves)
        if state.phase < PURSUIT:  # the last turn is a turn too
            recorder.observe(side.seat, rows.pursuits, 0)


def show_to(state: Position, meter: Meter) -> None:
    """Twice a turn: as it begins, and before the damage, since some passives hold only in the battle."""
    for side in state.sides:
        for unit in side.field:
            if not unit.keywords & SILENCED:
                _show(state, meter, unit.card, side.seat, unit.uid, unit.commander)
        for attachment in side.attached:
            _show(state, meter, attachment.card, side.seat, attachment.source, attachment.caster)


def _show(state: Position, meter: Meter, card: Definition, seat: int, holder: int, agent: int) -> None:
    meter.stayed(seat, card.id)
    for passive in card.standing:
        meter.sample(state, Frame(passive, seat, holder, NO_UNIT, agent))
