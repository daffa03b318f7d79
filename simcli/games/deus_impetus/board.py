"""The small changes that rules and effects share: cards coming and going, wounds, and triggers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.cards import SEVERITIES
from simcli.games.deus_impetus.definitions import DamageType, Definition
from simcli.games.deus_impetus.fighter import Fighter, InForce, Pending
from simcli.games.deus_impetus.terms import (
    ARMOUR,
    BONUS,
    CONDITION,
    MORTAL,
    MOST_OF_A_KIND,
    ON_PLAY,
    PERMANENT,
    PHYSICAL,
    PROTECTION,
    USES_ARMOUR,
    WITH_DUEL,
    WITH_PLAY,
)

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

SEVERITY_NAMES: Final = list(SEVERITIES)
NO_STRIKE: Final = -1


def draw(state: Duel, fighter: Fighter, count: int) -> None:
    """Rule 22: an empty deck gives nothing."""
    deck = fighter.deck
    cards = state.cards
    recorder = state.recorder
    if state.log is not None and count > 0 and deck:
        names = ", ".join([cards[card].name for card in deck[: -count - 1 : -1]])
        state.tell(fighter, "draw", f"draws {names} ({max(0, len(deck) - count)} left in the deck)")
    while count > 0 and deck:
        card = deck.pop()
        fighter.take(cards[card])
        if recorder is not None:
            recorder.drawn(fighter.seat, card)
        count -= 1


def discard(state: Duel, fighter: Fighter, card: Definition) -> None:
    fighter.hand.remove(card)
    fighter.discards.append(card.id)
    if state.log is not None:
        state.tell(fighter, "discard", f"discards {card.name}")


def pay(fighter: Fighter, cost: int) -> int:
    """Rule 8. Returns what was paid: a discount stops at 0."""
    if cost <= 0:
        return 0
    fighter.fatigue -= cost
    fighter.spent += cost
    return cost


def play_from_hand(state: Duel, fighter: Fighter, card: Definition) -> int:
    fighter.hand.remove(card)
    state.played_a_card = True
    if state.recorder is not None:
        state.recorder.played(fighter.seat, card.id)
    return pay(fighter, fighter.numbers[card.cost_cell])


def set_off_card(state: Duel, owner: Fighter, card: Definition, trigger: int, strike: int) -> None:
    for rule in card.rules:
        if rule.trigger & trigger:
            state.queue.append(Pending(rule, owner.seat, 0, strike))


def set_off(state: Duel, owner: Fighter, trigger: int, strike: int) -> None:
    """Queues what the owner's cards in play do on this trigger, oldest card first."""
    for card in owner.in_play:
        if card.triggers & trigger:
            set_off_card(state, owner, card, trigger, strike)


def enter_play(state: Duel, fighter: Fighter, card: Definition) -> None:
    if card.type == PERMANENT:
        for old in displaced_by(fighter, card):
            leave_play(state, fighter, old)
    elif card.type == CONDITION:
        fighter.conditions.append(card)
    elif card.type == BONUS:
        state.bonuses_in_play += 1
    fighter.in_play.append(card)
    state.stale = True
    fighter.triggers |= card.triggers
    if card.powers:
        fighter.ready.append(card)
    for modifier in card.passives:
        if modifier.varies:
            state.watched.append(InForce(modifier, fighter.seat, 0, WITH_DUEL))
        else:
            modifier.shift(state, fighter.seat, modifier.size(state, fighter))


def displaced_by(fighter: Fighter, card: Definition) -> list[Definition]:
    """Rule 11: the permanents that this one would push out."""
    room = max(1, min(MOST_OF_A_KIND, fighter.numbers[card.limit_cell]))
    alike = [other for other in fighter.in_play if other.type == PERMANENT and other.kind == card.kind]
    return alike[: max(0, len(alike) + 1 - room)]


def leave_play(state: Duel, fighter: Fighter, card: Definition) -> None:
    fighter.in_play.remove(card)
    state.stale = True
    if card.triggers:
        fighter.triggers = 0
        for other in fighter.in_play:
            fighter.triggers |= other.triggers
        if state.queue:
            _call_off(state, fighter, card)
    if card.powers and fighter.ready.count(card) > fighter.in_play.count(card):
        fighter.ready.remove(card)
    for modifier in card.passives:
        if not modifier.varies:
            modifier.shift(state, fighter.seat, -modifier.size(state, fighter))
            continue
        for entry in state.watched:
            if entry.modifier is modifier and entry.owner == fighter.seat:
                modifier.shift(state, fighter.seat, -entry.amount)
                state.watched.remove(entry)
                break
    if card.type == CONDITION:
        fighter.conditions.remove(card)
    else:
        fighter.discards.append(card.id)
        if card.type == BONUS:
            state.bonuses_in_play -= 1
    if state.log is not None:
        state.tell(fighter, "leave", f"{card.name} leaves play")


def _call_off(state: Duel, fighter: Fighter, card: Definition) -> None:
    """Drops the waiting abilities of a card that has left play. Copies that stay keep theirs."""
    copies = fighter.in_play.count(card)
    seen: list[tuple[int, int]] = []
    kept: list[Pending] = []
    for pending in state.queue:
        rule = pending.rule
        if rule.source is card and pending.owner == fighter.seat and rule.trigger != ON_PLAY:
            cause = (card.rules.index(rule), pending.strike)
            if seen.count(cause) >= copies:
                continue
            seen.append(cause)
        kept.append(pending)
    state.queue = kept


def end_condition(state: Duel, bearer: Fighter, condition: Definition, shed: bool) -> None:
    leave_play(state, bearer, condition)
    if state.recorder is not None:
        state.recorder.observe(bearer.seat, state.match.shed_row + condition.row, int(shed))


def review_passives(state: Duel) -> None:
    """Brings up to date the passive abilities that depend on the position."""
    state.stale = state.match.catalogue.has_restless_passives
    watched = state.watched
    for index in range(len(watched)):
        entry = watched[index]
        modifier = entry.modifier
        owner = state.fighters[entry.owner]
        condition = modifier.rule.condition
        amount = modifier.size(state, owner) if condition is None or condition.holds(state, owner) else 0
        if amount != entry.amount:
            modifier.shift(state, entry.owner, amount - entry.amount)
            watched[index] = InForce(modifier, entry.owner, amount, WITH_DUEL)


def expire(state: Duel, moment: int) -> None:
    """Rule 12: ends the bonuses and penalties that last no longer than this."""
    if state.timed:
        kept: list[InForce] = []
        for entry in state.timed:
            if entry.ends <= moment:
                entry.modifier.shift(state, entry.owner, -entry.amount)
            else:
                kept.append(entry)
        state.timed = kept
    if state.bonuses_in_play:
        # The attacker's play lasts, for this purpose, until the attack has resolved.
        _clear_bonuses(state, state.attacker, max(moment, WITH_PLAY))
        _clear_bonuses(state, state.defender, moment)


def _clear_bonuses(state: Duel, fighter: Fighter, moment: int) -> None:
    for card in [card for card in fighter.in_play if card.type == BONUS and card.stays <= moment]:
        leave_play(state, fighter, card)


def shifted_severity(victim: Fighter, severity: int, damage: DamageType, by_attack: bool) -> int:
    """Rule 16: the severity after the victim's steps, before it is capped."""
    numbers = victim.numbers
    if by_attack:
        severity -= numbers[PROTECTION]
    if numbers[damage.resistance_cell] > 0:
        severity -= 1
    if numbers[damage.vulnerability_cell] > 0:
        severity += 1
    if numbers[USES_ARMOUR] > 0 and damage.index == PHYSICAL and numbers[ARMOUR] > 0:
        severity -= numbers[ARMOUR]
    return severity


def capped(severity: int) -> int:
    return 0 if severity < 0 else MORTAL if severity > MORTAL else severity


def wound(state: Duel, victim: Fighter, severity: int, damage: DamageType) -> None:
    """One wound, from light to mortal."""
    victim.wounds += severity
    state.stale = True
    if victim.wounds >= victim.kit.vitality:
        state.someone_fell = True
    recorder = state.recorder
    if recorder is not None:
        recorder.count(victim.seat, state.match.severity_row + severity - 1)
        recorder.count(victim.seat, state.match.damage_row + damage.index)
    if state.log is not None:
        total = f"{victim.wounds} of {victim.kit.vitality}"
        state.tell(victim, "wound", f"suffers a {SEVERITY_NAMES[severity]} {damage.name} wound ({total})")
