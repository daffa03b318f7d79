"""What must be true of every position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from simcli.games.deus_impetus.terms import BONUS, CONDITION, MOST_OF_A_KIND, PERMANENT
from simcli.kernel.outcomes import RUNNING

if TYPE_CHECKING:
    from simcli.games.deus_impetus.fighter import Fighter
    from simcli.games.deus_impetus.state import Duel


def broken(state: Duel) -> list[str]:
    faults = [
        f"seat {fighter.seat}: {fault}"
        for fighter in state.fighters
        for fault in (*_card_faults(state, fighter), *_number_faults(state, fighter))
    ]
    bonuses = sum(card.type == BONUS for fighter in state.fighters for card in fighter.in_play)
    if bonuses != state.bonuses_in_play:
        faults.append(f"{bonuses} bonuses are in play, and {state.bonuses_in_play} are counted")
    return faults


def _card_faults(state: Duel, fighter: Fighter) -> Iterator[str]:
    owned = Counter(fighter.kit.main + [card.id for card in fighter.kit.starting if card.type != CONDITION])
    shown = [card for card in fighter.in_play if card.type != CONDITION and card is not state.environment]
    found = Counter(fighter.deck + fighter.discards + fighter.face_down)
    found.update(card.id for card in fighter.hand + shown)
    if found != owned:
        yield f"cards lost {dict(owned - found)} and gained {dict(found - owned)}"
    conditions = [card for card in fighter.in_play if card.type == CONDITION]
    if conditions != fighter.conditions or len(set(conditions)) < len(conditions):
        yield "conditions are stacked or miscounted"
    kinds = Counter(card.kind for card in fighter.in_play if card.type == PERMANENT)
    if max(kinds.values(), default=0) > MOST_OF_A_KIND:
        yield f"too many permanents of a kind: {dict(kinds)}"
    if Counter(fighter.ready) - Counter(fighter.in_play):
        yield "a card that is not in play is ready"


def _number_faults(state: Duel, fighter: Fighter) -> Iterator[str]:
    if not 0 <= fighter.fatigue <= fighter.full_fatigue:
        yield f"fatigue is {fighter.fatigue} of {fighter.full_fatigue}"
    if fighter.wounds < 0:
        yield f"wounds are {fighter.wounds}"
    if fighter.life() <= 0 and state.winner == RUNNING and state.choice is None:
        yield "a defeated champion fights on"
    for entry in state.watched if state.winner == RUNNING else ():
        owner, modifier = state.fighters[entry.owner], entry.modifier
        if entry.amount != (modifier.size(state, owner) if modifier.rule.applies(state, owner) else 0):
            yield f"'{modifier.rule.text}' is out of date"
    in_force = [(entry.modifier, entry.owner, entry.amount) for entry in state.timed + state.watched]
    for owner in state.fighters:
        steady = [modifier for card in owner.in_play for modifier in card.passives if not modifier.varies]
        in_force += [(modifier, owner.seat, modifier.size(state, owner)) for modifier in steady]
    expected = fighter.kit.numbers.copy()
    for modifier, seat, amount in in_force:
        if modifier.on_opponent == (seat != fighter.seat):
            modifier.add_to(expected, amount)
    if expected != fighter.numbers:
        yield "its numbers are not those of its cards and the modifiers in force"
