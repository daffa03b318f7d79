"""Attacks, defences, and what lands as the defender's play ends (rules 13 to 16)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus import narration
from simcli.games.deus_impetus.board import (
    capped,
    play_from_hand,
    set_off,
    set_off_card,
    shifted_severity,
    wound,
)
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Strike
from simcli.games.deus_impetus.terms import (
    DODGED,
    EVERY_HIT,
    GRAZED,
    ON_ATTACK,
    ON_DODGE,
    ON_HIT,
    ON_MISS,
    ON_PARRY,
    ON_PLAY,
    ON_STOP,
    ON_WOUND,
    OUTCOME_COUNT,
    PARRIED,
    SOFTENS,
    WHEN_WOUNDED,
    WOUNDED,
)

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel


def attack(state: Duel, card: Definition) -> None:
    attacker = state.attacker
    paid = play_from_hand(state, attacker, card)
    attacker.discards.append(card.id)
    index = len(state.strikes)
    state.strikes.append(Strike(card, paid))
    if state.log is not None:
        narration.tell_attack(state, card, paid)
    if card.triggers & ON_PLAY:
        set_off_card(state, attacker, card, ON_PLAY, index)
    if attacker.triggers & ON_ATTACK:
        set_off(state, attacker, ON_ATTACK, index)


def defend(state: Duel, card: Definition, index: int) -> None:
    defender = state.defender
    paid = play_from_hand(state, defender, card)
    defender.discards.append(card.id)
    strike = state.strikes[index]
    strike.defences.append(card)
    answer = card.against[strike.card.attack_kind]  # rule 14
    if answer == EVERY_HIT:
        strike.interrupted = True
    elif answer == SOFTENS:
        strike.steps -= 1
    else:
        strike.halves += answer
    if state.log is not None:
        narration.tell_defence(state, card, strike, paid)
    if card.triggers & ON_PLAY:
        set_off_card(state, defender, card, ON_PLAY, index)


def strike_severity(state: Duel, strike: Strike) -> int:
    """Rule 16: each hit's severity with every step summed, before it is capped."""
    card = strike.card
    severity = state.attacker.numbers[card.severity_cell] + strike.steps
    return shifted_severity(state.defender, severity, card.damage, True)


def resolve(state: Duel) -> None:
    """Rule 15: every wound lands first, and the effects follow."""
    attacker, defender = state.attacker, state.defender
    strikes = state.strikes
    for index in range(len(strikes)):
        strike = strikes[index]
        card = strike.card
        hits = strike.open_hits(attacker)
        # Nothing can come of an attack on a champion whom an earlier one has defeated.
        recorder = state.recorder if index == 0 or defender.life() > 0 else None
        if hits > 0:
            outcome = _land(state, strike, hits)
            for_attacker = ON_HIT | ON_WOUND if outcome == WOUNDED else ON_HIT
            for_defender = WHEN_WOUNDED if outcome == WOUNDED else 0
        else:
            outcome = _stopped_as(strike)
            for_attacker = ON_MISS
            for_defender = ON_STOP | (
                ON_PARRY if outcome == PARRIED else ON_DODGE if outcome == DODGED else 0
            )
            if state.log is not None:
                narration.tell_stopped(state, card, outcome)
            for defence in strike.defences:
                if defence.triggers & ON_STOP:
                    set_off_card(state, defender, defence, ON_STOP, index)
        if card.triggers & for_attacker:
            set_off_card(state, attacker, card, for_attacker, index)
        if attacker.triggers & for_attacker:
            set_off(state, attacker, for_attacker, index)
        if defender.triggers & for_defender:
            set_off(state, defender, for_defender, index)
        if recorder is not None:
            recorder.count(attacker.seat, state.match.outcome_row + outcome)
            recorder.count(attacker.seat, state.match.kind_row + card.attack_kind * OUTCOME_COUNT + outcome)


def _stopped_as(strike: Strike) -> int:
    """An attack that met several defences counts for the last that answered a hit."""
    outcome = PARRIED
    for defence in strike.defences:
        if defence.against[strike.card.attack_kind] != SOFTENS:
            outcome = defence.stops_as
    return outcome


def _land(state: Duel, strike: Strike, hits: int) -> int:
    attacker, defender = state.attacker, state.defender
    severity = capped(strike_severity(state, strike))
    if state.log is not None:
        narration.tell_hit(state, strike, hits, severity)
    if severity == 0:
        return GRAZED
    while hits > 0 and defender.wounds < defender.kit.vitality:
        wound(state, defender, severity, strike.card.damage)
        hits -= 1
    # Rule 8: an attack that wounds gets its cost back.
    refund = min(strike.paid, attacker.full_fatigue - attacker.fatigue)
    attacker.fatigue += refund
    attacker.spent -= refund
    if state.log is not None and refund:
        state.tell(attacker, "refund", f"gets {refund} fatigue back ({attacker.fatigue} left)")
    return WOUNDED
