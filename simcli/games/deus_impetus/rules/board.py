"""The small changes that rules and words share: cards coming and going, wounds, and triggers."""

from __future__ import annotations

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import DamageType, Definition
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.rules import lasting, narration
from simcli.kernel.core.scripts import NOTHING, Frame


def draw(state: Position, side: Side, count: int) -> None:
    """Rule 22: an empty deck gives nothing."""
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


def pay(side: Side, cost: int) -> int:
    """Rule 8. Returns what was paid: a discount stops at 0."""
    if cost <= 0:
        return 0
    side.fatigue -= cost
    side.spent += cost
    return cost


def play_from_hand(state: Position, side: Side, card: Definition) -> int:
    side.hand.pop(place_of(card, side.hand))
    state.played_a_card = True
    if state.recorder is not None:
        state.recorder.played(side.seat, card.id)
    if state.meter is not None:
        state.meter.played(side.seat, card.id)
    return pay(side, side.numbers[card.cost_cell])


def set_off_card(state: Position, owner: Side, card: Definition, triggers: int, subject: int) -> None:
    if card.triggers & triggers:
        for script in card.scripts:
            if script.trigger & triggers:
                state.queue.append(owner.frame(script, subject))


def set_off(state: Position, owner: Side, triggers: int, subject: int = NOTHING) -> None:
    """Queues what the owner's cards in play do on these triggers, oldest card first."""
    if owner.triggers & triggers:
        for card in owner.in_play:
            set_off_card(state, owner, card, triggers, subject)


def takes_hold(bearer: Side, condition: Definition) -> bool:
    """Rule 18: a condition does not stack."""
    return place_of(condition, bearer.conditions) < 0 and bearer.numbers[condition.immunity_cell] <= 0


def enter_play(state: Position, side: Side, card: Definition) -> None:
    if card.type == terms.PERMANENT:
        for old in displaced_by(side, card):
            leave_play(state, side, old)
    elif card.type == terms.CONDITION:
        side.conditions.append(card)
    elif card.type == terms.BONUS:
        state.bonuses_in_play += 1
    side.in_play.append(card)
    side.triggers |= card.triggers
    if card.powers:
        side.ready.append(card)
    lasting.begin_passives(state, side.seat, card)


def displaced_by(side: Side, card: Definition) -> list[Definition]:
    """Rule 11: the permanents that this one would push out."""
    room = max(1, min(terms.MOST_OF_A_KIND, side.numbers[card.limit_cell]))
    alike = [other for other in side.in_play if other.type == terms.PERMANENT and other.kind == card.kind]
    return alike[: max(0, len(alike) + 1 - room)]


def leave_play(state: Position, side: Side, card: Definition, is_shed: bool = False) -> None:
    side.in_play.pop(place_of(card, side.in_play))
    side.triggers = 0
    for other in side.in_play:
        side.triggers |= other.triggers
    if state.queue:
        _call_off(state, side, card)
    if card.powers and side.ready.count(card) > side.in_play.count(card):
        side.ready.remove(card)
    lasting.end_passives(state, side.seat, card)
    if card.type == terms.CONDITION:
        side.conditions.remove(card)
        if state.recorder is not None:
            state.recorder.observe(side.seat, state.rows.shed + card.row, int(is_shed))
    else:
        side.discards.append(card.id)
        if card.type == terms.BONUS:
            state.bonuses_in_play -= 1
    if state.log is not None:
        state.note(side.seat, "leave", f"{card.name} leaves play")


def _call_off(state: Position, side: Side, card: Definition) -> None:
    """Drops the waiting abilities of a card that has left play. Copies that stay keep theirs."""
    copies = side.in_play.count(card)
    seen: list[tuple[int, int]] = []
    kept: list[Frame] = []
    for frame in state.queue:
        script = frame.script
        if script.card == card.id and frame.seat == side.seat and script.trigger != terms.ON_PLAY:
            cause = (card.scripts.index(script), frame.subject)
            if seen.count(cause) >= copies:
                continue
            seen.append(cause)
        kept.append(frame)
    state.queue = kept


def expire(state: Position, moment: int) -> None:
    """Rule 12: ends the bonuses and penalties that last no longer than this."""
    if state.timed:
        lasting.end_timed(state, moment)
    if state.bonuses_in_play:
        # The attacker's play lasts, for this purpose, until the attack has resolved.
        _clear_bonuses(state, state.attacker, max(moment, terms.WITH_PLAY))
        _clear_bonuses(state, state.defender, moment)


def _clear_bonuses(state: Position, side: Side, moment: int) -> None:
    for card in [card for card in side.in_play if card.stays <= moment]:
        leave_play(state, side, card)


def shifted_severity(victim: Side, severity: int, damage: DamageType) -> int:
    """Rule 16: the severity after the victim's steps, before it is capped."""
    numbers = victim.numbers
    if numbers[damage.resistance_cell] > 0:
        severity -= 1
    if numbers[damage.vulnerability_cell] > 0:
        severity += 1
    if numbers[terms.USES_ARMOUR] > 0 and damage.index == terms.PHYSICAL and numbers[terms.ARMOUR] > 0:
        severity -= numbers[terms.ARMOUR]
    return severity


def capped(severity: int) -> int:
    return 0 if severity < 0 else terms.MORTAL if severity > terms.MORTAL else severity


def wound(state: Position, victim: Side, severity: int, damage: DamageType) -> None:
    """One wound, from light to mortal."""
    victim.wounds += severity
    if victim.wounds >= victim.kit.vitality:
        state.someone_fell = True
    recorder = state.recorder
    if recorder is not None:
        recorder.count(victim.seat, state.rows.severity + severity - 1)
        recorder.count(victim.seat, state.rows.damage + damage.index)
    if state.log is not None:
        narration.tell_wound(state, victim, severity, damage)
