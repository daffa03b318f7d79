"""The small changes that rules and words share: cards coming and going, wounds, and triggers."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Gear
from simcli.games.deus_impetus.model.forms import DamageType
from simcli.games.deus_impetus.model.position import Position, Side, place_of, place_of_source
from simcli.games.deus_impetus.rules import lasting, narration
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.fields import LARGEST_NUMBER


def draw(state: Position, side: Side, count: i64) -> None:
    """Rule 22: an empty deck gives nothing."""
    if side.number(terms.NO_DRAWING) > 0:
        return
    deck = side.deck
    recorder = state.recorder
    if state.log is not None and count > 0 and deck:
        narration.tell_draw(state, side, count)
    while count > 0 and deck:
        card = deck.pop()
        side.take(state.cards[card])
        if recorder is not None:
            recorder.drawn(side.seat, card)
        count -= 1


def discard(state: Position, side: Side, card: Definition) -> None:
    side.hand.pop(place_of(card, side.hand))
    side.discards.append(card.id)
    if state.log is not None:
        state.note(side.seat, "discard", f"discards {card.name}")
    state.remember(side.seat, terms.DISCARDED, card.id)
    set_off_card(state, side, card, terms.ON_DISCARD, NOTHING)
    announce(state, terms.CARD_DISCARDED, side.any_copy(card))


def pay(side: Side, cost: i64) -> i64:
    """Rule 8. Returns what was paid: a discount stops at 0."""
    if cost <= 0:
        return 0
    side.fatigue -= cost
    side.spent += cost
    return cost


def play_from_hand(state: Position, side: Side, card: Definition) -> i64:
    side.hand.pop(place_of(card, side.hand))
    state.played_a_card = True
    if state.recorder is not None:
        state.recorder.played(side.seat, card.id)
    if state.meter is not None and card.type != terms.PERMANENT:
        state.meter.played(side.seat, card.id)
    state.remember(side.seat, terms.PLAYED, card.id)
    paid = pay(side, side.number(card.cost_cell))
    if side.promised:
        lasting.use_up(state, side, card.cost_cell, card.rare_cell(terms.DOUBLING))
    return paid


def _queue(state: Position, card: Definition, source: i64, triggers: i64, subject: i64, amount: i64) -> None:
    for script in card.scripts:
        if triggers & script.trigger:
            frame = state.sides[moves.seat_of(source)].frame(script, source, subject)
            frame.amount = amount
            state.queue.append(frame)


def set_off_card(
    state: Position, owner: Side, card: Definition, triggers: i64, subject: i64, amount: i64 = 0
) -> None:
    """Of an attack, a defence or a bonus."""
    if card.triggers & triggers:
        _queue(state, card, owner.any_copy(card), triggers, subject, amount)


def set_off(state: Position, owner: Side, triggers: i64, subject: i64 = NOTHING, amount: i64 = 0) -> None:
    """Queues what the owner's cards in play do on these triggers, oldest card first."""
    if owner.triggers & triggers:
        for place in range(len(owner.in_play)):
            card = owner.in_play[place]
            if card.triggers & triggers:
                _queue(state, card, owner.sources[place], triggers, subject, amount)


def announce(state: Position, trigger: i64, subject: i64) -> None:
    """Tells both sides' cards in play of something that happened to a card, its own side's first."""
    if (state.attacker.triggers | state.defender.triggers) & trigger:
        for is_opponent in (False, True):
            set_off(state, state.side(moves.seat_of(subject), is_opponent), trigger, subject)


def takes_hold(bearer: Side, condition: Definition) -> bool:
    """Rule 18: a condition does not stack."""
    is_immune = bearer.number(condition.immunity_cell) > 0 or bearer.number(terms.NO_CONDITIONS) > 0
    return not is_immune and place_of(condition, bearer.conditions) < 0


def inflict(state: Position, bearer: Side, condition: Definition, is_opponents_doing: bool) -> i64:
    """For one that takes hold. Returns its source."""
    source = arrive(state, bearer, condition)
    if state.recorder is not None and is_opponents_doing:
        state.recorder.count(1 - bearer.seat, state.rows.given + condition.row)
    if state.log is not None:
        state.note(bearer.seat, "condition", f"now bears {condition.name}")
    return source


def arrive(state: Position, side: Side, card: Definition, triggers: i64 = 0, marks: i64 = 0) -> i64:
    """It enters play during a duel, with these triggers of its own besides. Returns its source."""
    source = enter_play(state, side, card, marks)
    if card.is_equipment:
        _refit(side)
    if state.meter is not None:
        state.meter.played(side.seat, card.id)
    if card.triggers & (triggers | terms.ON_ENTER):
        _queue(state, card, source, triggers | terms.ON_ENTER, NOTHING, 0)
    announce(state, terms.CARD_ENTERS, source)
    return source


def enter_play(state: Position, side: Side, card: Definition, marks: i64 = 0) -> i64:
    if card.type == terms.PERMANENT:
        for old in displaced_by(side, card):
            leave_play(state, oldest_copy(side, old))
    elif card.type == terms.CONDITION:
        side.conditions.append(card)
    elif card.type == terms.BONUS:
        state.bonuses_in_play += 1
    side.entries += 1
    source = moves.target(side.seat, card.id, 0 if card.type == terms.BONUS else side.entries, marks)
    side.in_play.append(card)
    side.sources.append(source)
    side.triggers |= card.triggers
    if card.powers:
        side.ready.append(source)
    lasting.begin_passives(state, side, card.passives, source)
    return source


def oldest_copy(side: Side, card: Definition) -> i64:
    return side.sources[place_of(card, side.in_play)]


def displaced_by(side: Side, card: Definition) -> list[Definition]:
    """Rule 11: the permanents that this one would push out."""
    room = max(1, min(terms.MOST_OF_A_KIND, side.number(card.limit_cell)))
    alike = [other for other in side.in_play if other.type == terms.PERMANENT and other.kind == card.kind]
    return alike[: max(0, len(alike) + 1 - room)] if alike else alike


def owner_of(state: Position, source: i64) -> Side:
    return state.side(moves.seat_of(source), moves.marks_of(source) == moves.BORROWED)


def leave_play(state: Position, source: i64, is_shed: bool = False) -> None:
    """To its owner's discards, unless it is a condition or was created."""
    side, card = state.sides[moves.seat_of(source)], state.cards[moves.card_of(source)]
    lift(state, source)
    if card.type != terms.CONDITION and moves.marks_of(source) != moves.CREATED:
        owner_of(state, source).discards.append(card.id)
    elif card.type == terms.CONDITION and state.recorder is not None:
        state.recorder.observe(side.seat, state.rows.shed + card.row, int(is_shed))
    if state.log is not None:
        state.note(side.seat, "leave", f"{card.name} leaves play")
    if card.triggers & terms.ON_DEATH:
        _queue(state, card, source, terms.ON_DEATH, NOTHING, 0)
    announce(state, terms.CARD_DIES, source)


def lift(state: Position, source: i64) -> None:
    """Takes a card out of play, for the caller to put somewhere else."""
    side = state.sides[moves.seat_of(source)]
    place = place_of_source(source, side.sources)
    side.sources.pop(place)
    card = side.in_play.pop(place)
    side.triggers = 0
    for other in side.in_play:
        side.triggers |= other.triggers
    if state.queue:  # rule 18
        kept = terms.ON_PLAY | terms.ON_ENTER | terms.ON_DEATH
        state.queue = [
            frame for frame in state.queue if frame.source != source or frame.script.trigger & kept
        ]
    if card.powers and source in side.ready:
        side.ready.remove(source)
    lasting.end_passives(state, side, card, source)
    if card.type == terms.CONDITION:
        side.conditions.pop(place_of(card, side.conditions))
    elif card.type == terms.BONUS:
        state.bonuses_in_play -= 1
    elif card.is_equipment:
        _refit(side)


def _refit(side: Side) -> None:
    side.gear.add_to(side.numbers, -1)
    side.gear = Gear(side.kit.cards, side.in_play)
    side.gear.add_to(side.numbers, 1)


def expire(state: Position, moment: i64) -> None:
    """Rule 12: ends the bonuses and penalties that last no longer than this."""
    if state.attacker.changes or state.defender.changes:
        lasting.end_changes(state, terms.WITH_ATTACK, moment)
    if state.attacker.promised or state.defender.promised:
        lasting.end_promises(state, moment)
    if state.bonuses_in_play:
        # The attacker's play lasts, for this purpose, until the attack has resolved.
        _clear_bonuses(state, state.attacker, max(moment, terms.WITH_PLAY))
        _clear_bonuses(state, state.defender, moment)


def _clear_bonuses(state: Position, side: Side, moment: i64) -> None:
    for card in [card for card in side.in_play if card.stays <= moment]:
        leave_play(state, side.any_copy(card))


def shifted_severity(victim: Side, severity: i64, damage: DamageType, marks: i64 = 0) -> i64:
    """Rule 16: the severity after the victim's steps, before it is capped."""
    resistance = victim.number(damage.resistance_cell)
    if resistance > 0:
        if resistance > terms.BARRED // 2:
            return -LARGEST_NUMBER
        severity -= 0 if marks & terms.PAST_RESISTANCE else 1
    if victim.number(damage.vulnerability_cell) > 0:
        severity += 1
    if (
        damage.index == terms.PHYSICAL
        and victim.number(terms.USES_ARMOUR) > 0
        and not marks & terms.PAST_ARMOUR
    ):
        severity -= max(0, victim.number(terms.ARMOUR))
    return severity


def capped(severity: i64) -> i64:
    return max(0, min(terms.MORTAL, severity))


def wound(state: Position, victim: Side, severity: i64, damage: DamageType) -> i64:
    """One wound, from light to mortal. Returns how much of it was not prevented."""
    if victim.number(terms.SHIELD) > 0:
        whole, severity = severity, lasting.prevent(state, victim, severity)
        state.note(victim.seat, "prevent", f"prevents {whole - severity} of a wound of {whole}")
        if severity == 0:
            return 0
    stood = victim.life() > 0
    victim.wounds += severity
    recorder = state.recorder
    if recorder is not None:
        recorder.count(victim.seat, state.rows.severity + severity - 1)
        recorder.count(victim.seat, state.rows.damage + damage.index)
    if state.log is not None:
        narration.tell_wound(state, victim, severity, damage)
    state.remember(victim.seat, terms.SUFFERED, 0, severity)
    if victim.life() <= 0:
        state.someone_fell = True
        set_off(state, victim, terms.WHEN_DEFEATED if stood else 0)
    set_off(state, victim, terms.WHEN_DAMAGED, NOTHING, severity)
    set_off(state, state.sides[1 - victim.seat], terms.ENEMY_DAMAGED, NOTHING, severity)
    return severity
