"""What a game tells its recorder, and a pilot's meter."""

from __future__ import annotations

from simcli.games.duel.model.definitions import Power
from simcli.games.duel.model.position import Position
from simcli.games.duel.rules.pieces import has_lost, passives
from simcli.kernel.core.meter import Meter


def record_opening(state: Position) -> None:
    recorder = state.recorder
    for side in state.sides:
        if recorder is not None:
            for card in side.hand:
                recorder.drawn(side.seat, card.id)
            if side.player.card.id >= 0:
                recorder.played(side.seat, side.player.card.id)


def record_turn(state: Position) -> None:
    recorder, side = state.recorder, state.mover
    if recorder is None:
        return
    seat, attack = side.seat, 0
    for piece in side.minions:
        attack += piece.attack
    recorder.sample(seat, max(0, side.player.left()))
    recorder.sample(seat, side.mana + side.spent)
    recorder.sample(seat, side.spent)
    recorder.sample(seat, len(side.hand))
    recorder.sample(seat, attack)
    # A turn that the end of the game cuts short says nothing of what could have been played in it.
    if not has_lost(state, side) and not has_lost(state, state.waiter):
        recorder.observe(seat, state.rules.unspent_row, side.mana)
        recorder.observe(seat, state.rules.idle_row, 0 if state.had_a_play else 1)
        recorder.had_options(seat, state.had_a_play)
        recorder.end_turn(state.lead())


def show(state: Position, meter: Meter) -> None:
    for piece in state.mover.in_play + state.waiter.in_play:
        if piece.card.id >= 0:
            meter.stayed(piece.seat, piece.card.id)
    for frame in passives(state):
        # A minion's own keywords can be read off it.
        if not (isinstance(frame.script, Power) and frame.script.keyword):
            meter.sample(state, frame)
