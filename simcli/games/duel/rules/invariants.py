"""What must hold in every position."""

from __future__ import annotations

from simcli.games.duel.model.position import Position
from simcli.games.duel.model.terms import SPELL
from simcli.kernel.outcomes import RUNNING


def broken(state: Position, decks: list[list[int]]) -> list[str]:
    faults = []
    in_play = [piece for side in state.sides for piece in side.minions + side.permanents]
    waiting = state.queue + ([] if state.current is None else [state.current])
    for side in state.sides:
        cards = side.deck + side.hand_ids() + side.discards + side.aside + side.seen + side.resources
        cards += [piece.card.id for piece in in_play if piece.owner == side.seat]
        for frame in waiting:
            card = state.cards[frame.script.card]
            if frame.seat == side.seat and card.type == SPELL and frame.script is card.powers[0]:
                cards.append(card.id)
        if sorted(cards) != sorted(decks[side.seat]):
            faults.append(f"seat {side.seat}'s cards are not those of its deck")
        if side.mana < 0 or len(side.hand) > state.rules.max_hand:
            faults.append(f"seat {side.seat} has {side.mana} mana and {len(side.hand)} cards in hand")
        places: list[int] = [piece.place for piece in side.minions]
        if len(set(places)) < len(places) or side.taken != sum([1 << place for place in places]):
            faults.append(f"seat {side.seat}'s minions do not each have a place")
        if side.in_play != [side.player, *side.permanents, *side.minions]:
            faults.append(f"seat {side.seat}'s lists of cards in play differ")
        if state.winner == RUNNING and min([1] + [piece.left() for piece in side.minions]) <= 0:
            faults.append(f"seat {side.seat} has a minion with no health")
    return faults
