"""What the recorder counts in a run's games, and the meter in a pilot's. Neither changes a game."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.declarations.measures import WOUND_SCALE
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.kernel.core.meter import Meter
from simcli.kernel.outcomes import DRAW


def attack_resolved(state: Position, strike: Strike) -> None:
    recorder, seat = state.recorder, state.attacker.seat
    if recorder is not None:
        recorder.count(seat, state.rows.outcome + strike.outcome)
        recorder.count(seat, state.rows.kind + strike.form.kind * terms.OUTCOME_COUNT + strike.outcome)


def options(state: Position) -> None:
    if state.recorder is not None:
        state.recorder.had_options(state.attacker.seat, holds_a_play(state.attacker))


def holds_a_play(side: Side) -> bool:
    """Whether the attacker may play and can afford any card in hand, wherever it stands."""
    for card in side.hand:
        if card.type == terms.DEFENCE or side.number(card.cost_cell) > side.fatigue:
            continue
        allowance = terms.ATTACKS_A_PLAY if card.type == terms.ATTACK else terms.BONUSES_A_PLAY
        if card.type == terms.PERMANENT or side.number(allowance) > 0:
            return True
    return False


def assault_closed(state: Position, reason: i64) -> None:
    recorder, seat = state.recorder, state.attacker.seat
    if recorder is not None:
        curves(state, state.attacker)
        recorder.observe(seat, state.rows.length, state.plays)
        recorder.count(seat, state.rows.assault_end + reason)
        if state.plays == 0:
            options(state)


def curves(state: Position, side: Side) -> None:
    recorder, seat, vitality = state.recorder, side.seat, side.vitality
    if recorder is not None:
        recorder.sample(seat, (min(side.wounds, vitality) * WOUND_SCALE + vitality // 2) // vitality)
        recorder.sample(seat, len(side.deck) + len(side.hand))
        recorder.sample(seat, side.spent)
        side.spent = 0


def duel_ended(state: Position, winner: i64) -> None:
    # Without this point the curves would miss the last assault's wounds, which are those that decide.
    curves(state, state.defender)
    conditions_left(state)
    recorder, environment = state.recorder, state.environment
    if recorder is not None and environment is not None and winner != DRAW:
        for seat in range(2):
            recorder.observe(seat, state.rows.environment + environment.row, int(winner == seat))


def conditions_left(state: Position) -> None:
    if state.recorder is not None:
        for side in state.sides:
            for condition in side.conditions:
                state.recorder.observe(side.seat, state.rows.shed + condition.row, 0)


def show_play(state: Position, meter: Meter) -> None:
    """A passive can come and go within an assault, so the meter's turns in play are plays, of either side."""
    for side in state.sides:
        for place, card in enumerate(side.in_play):
            if card.type != terms.BONUS:
                meter.stayed(side.seat, card.id)
                show_passives(state, meter, side, card, side.sources[place])


def show_passives(state: Position, meter: Meter, side: Side, card: Definition, source: i64) -> None:
    for script in card.scripts:
        if script.trigger == terms.PASSIVE:
            meter.sample(state, side.frame(script, source))
