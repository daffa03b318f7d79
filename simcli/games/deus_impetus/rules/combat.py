"""Attacks, defences, and what lands as the defender's play ends (rules 13 to 16)."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.forms import Form
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.games.deus_impetus.rules import board, lasting, narration, recording


def attack(state: Position, card: Definition) -> None:
    attacker = state.attacker
    paid = board.play_from_hand(state, attacker, card)
    attacker.discards.append(card.id)
    subject = moves.target(attacker.seat, card.id, len(state.strikes))
    strike = Strike(card, form_of(attacker, card), paid, subject)
    state.strikes.append(strike)
    if attacker.promised or state.defender.promised:
        lasting.keep_promises(state, attacker, strike)
        lasting.keep_promises(state, state.defender, strike)
    if state.log is not None:
        narration.tell_attack(state, strike)
    board.set_off_card(state, attacker, card, terms.ON_PLAY, subject)
    board.set_off(state, attacker, terms.ON_ATTACK, subject)
    board.announce(state, terms.CARD_PLAYED, subject)


def form_of(attacker: Side, card: Definition) -> Form:
    """Of an attack that is played now."""
    form = card.form
    for aspect in card.makeovers:
        if aspect.makeover is not None and attacker.numbers[aspect.cells[0]] > 0:
            form = form.after(aspect.makeover)
    return form


def answer_of(defender: Side, defence: Definition, form: Form) -> i64:
    """Rule 14: what a defence does to an attack."""
    if form.marks & defence.foiled_by:
        return terms.USELESS
    answer: i64 = defence.against[form.kind]
    if answer == terms.HALF and defender.has_mark(defence, terms.DOUBLING):
        return terms.WHOLE
    return answer


def defend(state: Position, card: Definition, strike: Strike) -> None:
    defender = state.defender
    answer = answer_of(defender, card, strike.form)
    paid = board.play_from_hand(state, defender, card)
    defender.discards.append(card.id)
    strike.defences = [*strike.defences, card]
    if answer == terms.EVERY_HIT:
        strike.interrupted = True
    elif answer == terms.SOFTENS:
        strike.steps -= 1
    else:
        strike.halves += answer
        strike.answered_as = card.stops_as
    if state.log is not None:
        narration.tell_defence(state, card, strike, paid)
    board.set_off_card(state, defender, card, terms.ON_PLAY, strike.subject)
    board.announce(state, terms.CARD_PLAYED, defender.any_copy(card))


def severity_of(state: Position, card: Definition, form: Form, steps: i64) -> i64:
    """Rule 16: the severity of each of an attack's hits with every step summed, before it is capped."""
    defender = state.defender
    severity = state.attacker.number(card.severity_cell) + steps
    protection = defender.number(terms.PROTECTION)
    if protection < 0 or not form.marks & terms.PAST_PROTECTION:
        severity -= protection
    return board.shifted_severity(defender, severity, form.damage, form.marks)


def wound_of(state: Position, strike: Strike) -> i64:
    """What each of its hits would deal now."""
    return board.capped(severity_of(state, strike.card, strike.form, strike.steps))


def stopping_triggers(outcome: i64) -> i64:
    how = terms.ON_PARRY if outcome == terms.PARRIED else terms.ON_DODGE if outcome == terms.DODGED else 0
    return terms.ON_STOP | how


def resolve(state: Position) -> None:
    """Rule 15: every wound lands first, and the effects follow."""
    attacker, defender = state.attacker, state.defender
    for strike in state.strikes:
        hits = strike.open_hits(attacker)
        # Nothing can come of an attack on a champion whom an earlier one has defeated.
        counts = defender.life() > 0 or strike is state.strikes[0]
        wounds: i64 = 0
        if hits > 0:
            wounds = _land(state, strike, hits)
            outcome = terms.WOUNDED if wounds else terms.GRAZED
            for_attacker = terms.ON_HIT | terms.ON_WOUND if wounds else terms.ON_HIT
            for_defender = terms.WHEN_HIT | terms.WHEN_WOUNDED if wounds else terms.WHEN_HIT
        else:
            outcome = terms.INTERRUPTED if strike.interrupted else strike.answered_as
            for_attacker, for_defender = terms.ON_MISS, stopping_triggers(outcome)
            if state.log is not None:
                narration.tell_stopped(state, strike.card, outcome)
            for defence in strike.defences:
                board.set_off_card(state, defender, defence, terms.ON_STOP, strike.subject)
        strike.outcome, strike.landed = outcome, hits
        if hits == 0 or not strike.form.marks & terms.NO_EFFECTS:
            board.set_off_card(state, attacker, strike.card, for_attacker, strike.subject, wounds)
        board.set_off(state, attacker, for_attacker, strike.subject, wounds)
        board.set_off(state, defender, for_defender, strike.subject, wounds)
        if counts:
            recording.attack_resolved(state, strike)


def clear(state: Position) -> None:
    """Once all that the attacks set off is over, they are history."""
    for strike in state.strikes:
        state.remember(state.attacker.seat, strike.outcome, strike.card.id)
    state.strikes.clear()


def _land(state: Position, strike: Strike, hits: i64) -> i64:
    """Returns the wounds suffered."""
    attacker, defender = state.attacker, state.defender
    severity = wound_of(state, strike)
    if state.log is not None:
        narration.tell_hit(state, strike, hits, severity)
    if severity == 0:
        return 0
    # The hits on a champion who has fallen are not dealt, but they count as a wound.
    wounds = severity * int(defender.life() <= 0)
    while hits > 0 and defender.life() > 0:
        suffered = board.wound(state, defender, severity, strike.form.damage)
        strike.deepest = max(strike.deepest, suffered)
        wounds += suffered
        hits -= 1
    if wounds == 0 or strike.form.marks & terms.NO_REFUND or attacker.number(terms.NO_RECOVERY) > 0:
        return wounds
    # Rule 8: an attack that wounds gets its cost back.
    refund = min(strike.paid, attacker.full_fatigue - attacker.fatigue)
    attacker.fatigue += refund
    attacker.spent -= refund
    if state.log is not None and refund:
        state.note(attacker.seat, "refund", f"gets {refund} fatigue back ({attacker.fatigue} left)")
    return wounds
