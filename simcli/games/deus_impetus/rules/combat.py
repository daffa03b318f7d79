"""Attacks, defences, and what lands as the defender's play ends (rules 13 to 16)."""

from __future__ import annotations

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Strike
from simcli.games.deus_impetus.rules import board, lasting, narration, recording


def attack(state: Position, card: Definition) -> None:
    attacker = state.attacker
    paid = board.play_from_hand(state, attacker, card)
    attacker.discards.append(card.id)
    subject = moves.target(attacker.seat, card.id, len(state.strikes))
    state.strikes.append(Strike(card, paid, subject))
    if attacker.promised or state.defender.promised:
        lasting.keep_promises(state, attacker, state.strikes[-1])
        lasting.keep_promises(state, state.defender, state.strikes[-1])
    if state.log is not None:
        narration.tell_attack(state, card, paid)
    board.set_off_card(state, attacker, card, terms.ON_PLAY, subject)
    board.set_off(state, attacker, terms.ON_ATTACK, subject)
    board.announce(state, terms.CARD_PLAYED, subject)


def defend(state: Position, card: Definition, strike: Strike) -> None:
    defender = state.defender
    paid = board.play_from_hand(state, defender, card)
    defender.discards.append(card.id)
    strike.defences.append(card)
    answer = card.against[strike.card.attack_kind]  # rule 14
    if answer == terms.EVERY_HIT:
        strike.interrupted = True
    elif answer == terms.SOFTENS:
        strike.steps -= 1
    else:
        strike.halves += answer
    if state.log is not None:
        narration.tell_defence(state, card, strike, paid)
    board.set_off_card(state, defender, card, terms.ON_PLAY, strike.subject)
    board.announce(state, terms.CARD_PLAYED, defender.any_copy(card))


def severity_of(state: Position, card: Definition, steps: int) -> int:
    """Rule 16: the severity of each of an attack's hits with every step summed, before it is capped."""
    defender = state.defender
    severity = state.attacker.numbers[card.severity_cell] + steps - defender.numbers[terms.PROTECTION]
    return board.shifted_severity(defender, severity, card.damage)


def stopping_triggers(outcome: int) -> int:
    how = terms.ON_PARRY if outcome == terms.PARRIED else terms.ON_DODGE if outcome == terms.DODGED else 0
    return terms.ON_STOP | how


def resolve(state: Position) -> None:
    """Rule 15: every wound lands first, and the effects follow."""
    attacker, defender = state.attacker, state.defender
    for strike in state.strikes:
        hits = strike.open_hits(attacker)
        # Nothing can come of an attack on a champion whom an earlier one has defeated.
        counts = defender.life() > 0 or strike is state.strikes[0]
        wounds = _land(state, strike, hits) if hits > 0 else 0
        if hits > 0:
            outcome = terms.WOUNDED if wounds else terms.GRAZED
            for_attacker = terms.ON_HIT | terms.ON_WOUND if wounds else terms.ON_HIT
            for_defender = terms.WHEN_WOUNDED if wounds else 0
        else:
            outcome = _stopped_as(strike)
            for_attacker, for_defender = terms.ON_MISS, stopping_triggers(outcome)
            if state.log is not None:
                narration.tell_stopped(state, strike.card, outcome)
            for defence in strike.defences:
                board.set_off_card(state, defender, defence, terms.ON_STOP, strike.subject)
        board.set_off_card(state, attacker, strike.card, for_attacker, strike.subject, wounds)
        board.set_off(state, attacker, for_attacker, strike.subject, wounds)
        board.set_off(state, defender, for_defender, strike.subject, wounds)
        if counts:
            recording.attack_resolved(state, strike.card, outcome)


def _stopped_as(strike: Strike) -> int:
    """An attack that met several defences counts for the last that answered a hit."""
    if strike.interrupted:
        return terms.INTERRUPTED
    outcome = terms.PARRIED
    for defence in strike.defences:
        if defence.against[strike.card.attack_kind] != terms.SOFTENS:
            outcome = defence.stops_as
    return outcome


def _land(state: Position, strike: Strike, hits: int) -> int:
    """Returns the wounds suffered."""
    attacker, defender = state.attacker, state.defender
    severity = board.capped(severity_of(state, strike.card, strike.steps))
    if state.log is not None:
        narration.tell_hit(state, strike, hits, severity)
    if severity == 0:
        return 0
    # The hits on a champion who has fallen are not dealt, but they count as a wound.
    wounds = 0 if defender.life() > 0 else severity
    while hits > 0 and defender.life() > 0:
        wounds += board.wound(state, defender, severity, strike.card.damage)
        hits -= 1
    if wounds == 0:
        return 0
    # Rule 8: an attack that wounds gets its cost back.
    refund = min(strike.paid, attacker.full_fatigue - attacker.fatigue)
    attacker.fatigue += refund
    attacker.spent -= refund
    if state.log is not None and refund:
        state.note(attacker.seat, "refund", f"gets {refund} fatigue back ({attacker.fatigue} left)")
    return wounds
