"""Setting up the board (rules 4 and 5)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic import narration, recording, turns
from simcli.games.chaotic.actions import NONE
from simcli.kernel.rng import EFFECTS, Rng, Streams

if TYPE_CHECKING:
    from simcli.games.chaotic.state import ChaoticState


def set_up(state: ChaoticState, streams: Streams) -> None:
    """Players who place their own creatures do so unseen, so it does not matter that seat 0 goes first."""
    rules = state.rules
    if rules.placement == "player":
        state.seat = 0
        return
    for seat in range(2):
        order = [creature.index for creature in rules.armies[seat]]
        if rules.placement == "random":
            streams.open(seat, EFFECTS).shuffle(order)
        _fill(state, order, rules.board.homes[seat])
    _begin_play(state)


def next_space(state: ChaoticState) -> int:
    return state.rules.board.homes_by_exposure[state.seat][state.placed]


def legal_placements(state: ChaoticState) -> list[int]:
    actions: list[int] = []
    offered: list[int] = []
    for creature in state.sides[state.seat].army:
        if state.spaces[creature.index] == NONE and creature.card not in offered:
            offered.append(creature.card)
            actions.append(creature.index)
    return actions


def place(state: ChaoticState, creature: int) -> None:
    state.put(state.rules.creatures[creature], next_space(state))
    state.placed += 1
    if state.placed < len(state.sides[state.seat].army):
        return
    state.placed = 0
    if not state.sides[1].held:
        state.seat = 1
    else:
        _begin_play(state)


def resample(state: ChaoticState, seat: int, rng: Rng) -> None:
    """A player who is placing knows neither the other's places nor who will start.

    Seat 0 also meets an army placed at random, or its search would foresee the other player's choice.
    """
    state.first = rng.below(2)
    state.active = state.first
    order = [creature.index for creature in state.rules.armies[1 - seat]]
    rng.shuffle(order)
    _fill(state, order, state.rules.board.homes_by_exposure[1 - seat])


def _fill(state: ChaoticState, creatures: list[int], spaces: list[int]) -> None:
    for position, creature in enumerate(creatures):
        state.put(state.rules.creatures[creature], spaces[position])


def _begin_play(state: ChaoticState) -> None:
    for side in state.sides:
        for _i in range(min(state.rules.attack_hand, len(side.deck))):
            side.hand.append(side.deck.pop())
    if state.recorder is not None:
        recording.set_up(state, state.recorder)
    if state.log is not None:
        narration.log_set_up(state, state.log)
    turns.begin_turn(state, state.first)
