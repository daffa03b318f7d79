"""What must be true of every position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from simcli.games.deus_impetus.model import moves
from simcli.games.deus_impetus.model.definitions import Gear
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.model.terms import BONUS, CONDITION, MOST_OF_A_KIND, PERMANENT
from simcli.games.deus_impetus.rules.board import owner_of
from simcli.games.deus_impetus.rules.lasting import amount_of, is_in_numbers_early
from simcli.kernel.outcomes import RUNNING


def broken(state: Position) -> list[str]:
    faults = [
        f"seat {side.seat}: {fault}"
        for side in state.sides
        for fault in (*_card_faults(state, side), *_number_faults(state, side))
    ]
    bonuses = sum(card.type == BONUS for side in state.sides for card in side.in_play)
    if bonuses != state.bonuses_in_play:
        faults.append(f"{bonuses} bonuses are in play, and {state.bonuses_in_play} are counted")
    return faults


def _card_faults(state: Position, side: Side) -> Iterator[str]:
    owned = Counter(side.kit.main + [card.id for card in side.kit.starting if card.type != CONDITION])
    shown = [
        state.cards[moves.card_of(source)]
        for holder in state.sides
        for source in holder.sources
        if owner_of(state, source) is side and moves.marks_of(source) != moves.CREATED
    ]
    shown = [card for card in shown if card.type != CONDITION and card is not state.environment]
    found = Counter(side.deck + side.discards + side.face_down + side.seen)
    found.update(card.id for card in side.hand + shown)
    if found != owned:
        yield f"cards lost {dict(owned - found)} and gained {dict(found - owned)}"
    conditions = [card for card in side.in_play if card.type == CONDITION]
    if conditions != side.conditions or len(set(conditions)) < len(conditions):
        yield "conditions are stacked or miscounted"
    kinds = Counter(card.kind for card in side.in_play if card.type == PERMANENT)
    if max(kinds.values(), default=0) > MOST_OF_A_KIND:
        yield f"too many permanents of a kind: {dict(kinds)}"
    if not set(side.ready) <= set(side.sources):
        yield "a card that is not in play is ready"


def _number_faults(state: Position, side: Side) -> Iterator[str]:
    if not 0 <= side.fatigue <= side.full_fatigue:
        yield f"fatigue is {side.fatigue} of {side.full_fatigue}"
    if side.wounds < 0:
        yield f"wounds are {side.wounds}"
    if side.life() <= 0 and state.winner == RUNNING and state.asking is None:
        yield "a defeated champion fights on"
    expected = side.kit.numbers.copy()
    side.kit.gear.add_to(expected, -1)
    Gear(side.kit.cards, side.in_play).add_to(expected, 1)
    aspects = state.rulebook.aspects
    for change in side.changes + [one for one in side.promised if is_in_numbers_early(aspects[one.stat])]:
        aspects[change.stat].add_to(expected, change.amount)
    for owner in state.sides:
        held = [(card.passives, source) for card, source in zip(owner.in_play, owner.sources, strict=True)]
        held += [(card.discounts, owner.any_copy(card)) for card in owner.kit.discounted]
        for passives, source in held:
            for passive in passives:
                if state.side(owner.seat, passive.on_opponent) is side:
                    passive.aspect.add_to(
                        expected, amount_of(state, passive, owner.frame(passive.script, source))
                    )
    if expected != side.numbers and state.winner == RUNNING:
        yield "its numbers are not those of its cards and of the bonuses and penalties in force"
