"""How a duel starts and ends, and how duels make a match (rules 2 to 5, 21 and 22)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus import narration
from simcli.games.deus_impetus.board import NO_STRIKE, draw, enter_play, review_passives, set_off
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Fighter
from simcli.games.deus_impetus.measures import DEFEAT, DRAWN, ON_WOUNDS, WOUND_SCALE
from simcli.games.deus_impetus.options import holds_a_play
from simcli.games.deus_impetus.terms import (
    CHOOSING_STARTER,
    CONDITION,
    DUEL_BEGUN,
    DUEL_OVER,
    DUEL_START,
    FIXTURE,
    HAND_SIZE,
    MAXIMUM_FATIGUE,
)
from simcli.kernel.outcomes import DRAW
from simcli.kernel.recorder import Recorder

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel


def open_game(state: Duel, forced: bool) -> None:
    _lay_out(state)
    lead = state.fighters[0].kit.initiative - state.fighters[1].kit.initiative
    if forced or lead == 0:
        _begin_duel(state, state.first)
    else:  # rule 5
        state.phase = CHOOSING_STARTER
        state.active = state.fighters[0 if lead > 0 else 1]


def choose_starter(state: Duel, seat: int) -> None:
    if state.log is not None:
        order = "first" if seat == state.seat else "second"
        state.tell(state.active, "start", f"has the higher specialisations, and chooses to go {order}")
    state.first = seat
    _begin_duel(state, seat)


def _lay_out(state: Duel) -> None:
    """Rules 2 to 4. Hands are drawn before anyone is the attacker, so no passive that varies counts yet."""
    state.distance = state.match.start_distance
    state.environment = _draw_environment(state)
    state.someone_fell = False
    state.bonuses_in_play = 0
    state.plays = 0
    state.strikes = []
    state.timed = []
    state.watched = []
    state.fighters = [Fighter(old.seat, old.kit, old.shuffles, old.chance) for old in state.fighters]
    state.attacker = state.active = state.fighters[state.first]
    state.defender = state.fighters[1 - state.first]
    if state.log is not None:
        narration.tell_duel(state)
    for fighter in state.fighters:
        fighter.numbers = fighter.kit.numbers.copy()
    for fighter in state.fighters:
        _set_out_cards(state, fighter)
    for fighter in state.fighters:
        fighter.deck = fighter.kit.main.copy()
        fighter.shuffles.shuffle(fighter.deck)
        draw(state, fighter, fighter.numbers[HAND_SIZE])
    refill(state)


def _draw_environment(state: Duel) -> Definition | None:
    """Rule 2. One of some random extras is as good as one at random from all that they come from."""
    brought, others = state.match.brought_environments, state.match.other_environments
    candidates = len(brought) + min(len(others), state.match.extra_environments)
    if candidates == 0:
        return None
    drawn = state.chance.below(candidates)
    return brought[drawn] if drawn < len(brought) else others[state.chance.below(len(others))]


def _set_out_cards(state: Duel, fighter: Fighter) -> None:
    environment = state.environment
    for card in fighter.kit.starting if environment is None else [environment, *fighter.kit.starting]:
        if card.type == CONDITION and (card in fighter.conditions or fighter.numbers[card.immunity_cell] > 0):
            continue
        enter_play(state, fighter, card)
        if state.recorder is not None and card.type == FIXTURE:
            state.recorder.played(fighter.seat, card.id)


def _begin_duel(state: Duel, starter: int) -> None:
    state.starter = starter
    state.attacker = state.active = state.fighters[starter]
    state.defender = state.fighters[1 - starter]
    state.phase = DUEL_BEGUN
    review_passives(state)
    set_off(state, state.attacker, DUEL_START, NO_STRIKE)
    set_off(state, state.defender, DUEL_START, NO_STRIKE)


def refill(state: Duel) -> None:
    """Rule 8: each assault starts with both players' fatigue full."""
    for fighter in state.fighters:
        fighter.fatigue = fighter.full_fatigue = max(0, fighter.numbers[MAXIMUM_FATIGUE])


def close_assault(state: Duel, reason: int) -> None:
    state.in_assault = False
    attacker = state.attacker
    if state.log is not None and reason != DUEL_OVER:
        narration.tell_assault_end(state, reason)
    recorder = state.recorder
    if recorder is not None:
        seat = attacker.seat
        _sample(recorder, attacker)
        recorder.observe(seat, state.match.length_row, state.plays)
        recorder.count(seat, state.match.assault_end_row + reason)
        if state.plays == 0:
            recorder.had_options(seat, holds_a_play(attacker))


def _sample(recorder: Recorder, fighter: Fighter) -> None:
    seat, vitality = fighter.seat, fighter.kit.vitality
    recorder.sample(seat, (min(fighter.wounds, vitality) * WOUND_SCALE + vitality // 2) // vitality)
    recorder.sample(seat, len(fighter.deck) + len(fighter.hand))
    recorder.sample(seat, fighter.spent)
    fighter.spent = 0


def end_in_defeat(state: Duel) -> None:
    """Rule 21."""
    if state.in_assault:
        close_assault(state, DUEL_OVER)
    elif state.recorder is not None:
        _sample(state.recorder, state.attacker)
    first_stands, second_stands = state.fighters[0].life() > 0, state.fighters[1].life() > 0
    _end_duel(state, 0 if first_stands else 1 if second_stands else DRAW, DEFEAT)


def end_on_wounds(state: Duel) -> None:
    """Rule 22."""
    first, second = state.fighters[0], state.fighters[1]
    lead = second.wounds * first.kit.vitality - first.wounds * second.kit.vitality
    _end_duel(state, 0 if lead > 0 else 1 if lead < 0 else DRAW, ON_WOUNDS)


def _end_duel(state: Duel, winner: int, ending: str) -> None:
    """Rule 5: a match ends once the duels that are left cannot change its result."""
    _record_duel(state, winner)
    if state.log is not None:
        narration.tell_duel_end(state, winner, ending)
    state.duels_left -= 1
    if winner != DRAW:
        state.duel_lead += 1 if winner == 0 else -1
        if (state.duel_lead > 0) == (winner == 0):
            state.leaders_ending = ending
    if abs(state.duel_lead) > state.duels_left:
        state.finish(0 if state.duel_lead > 0 else 1, state.leaders_ending)
    elif state.duels_left == 0:
        state.finish(DRAW, DRAWN)
    else:
        _lay_out(state)
        _begin_duel(state, 1 - (state.starter if winner == DRAW else winner))


def _record_duel(state: Duel, winner: int) -> None:
    recorder, environment = state.recorder, state.environment
    if recorder is None:
        return
    # Without this point the curves would miss the last assault's wounds, which are those that decide.
    _sample(recorder, state.defender)
    record_conditions_left(state, recorder)
    if environment is not None and winner != DRAW:
        for seat in range(2):
            recorder.observe(seat, state.match.environment_row + environment.row, int(winner == seat))


def record_conditions_left(state: Duel, recorder: Recorder) -> None:
    for fighter in state.fighters:
        for condition in fighter.conditions:
            recorder.observe(fighter.seat, state.match.shed_row + condition.row, 0)
