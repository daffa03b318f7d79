"""Setting up the board (rules 4 and 5)."""

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules import narration, recording, turns
from simcli.kernel.rng import EFFECTS, Rng, Streams


def set_up(state: Position, streams: Streams) -> None:
    """Players who place their own creatures do so unseen, so it does not matter that seat 0 goes first."""
    rules = state.rules
    has_spares = len(rules.creatures) > 2 * rules.size
    if rules.placement == "player" or (rules.placement == "random" and has_spares):
        state.seat = 0
        return
    for seat in range(2):
        order = [creature.index for creature in rules.armies[seat]]
        if rules.placement == "random":
            streams.open(seat, EFFECTS).shuffle(order)
        _fill(state, order, rules.board.homes[seat])
    _begin_play(state)


def place(state: Position, creature: int) -> None:
    state.put(state.rules.creatures[creature], state.next_home())
    state.placed += 1
    if state.placed < state.rules.size:
        return
    state.placed = 0
    if not state.sides[1].held:
        state.seat = 1
        return
    if state.rules.placement == "random":  # the players have only chosen who plays
        for seat in range(2):
            order = [one.index for one in state.sides[seat].army if state.spaces[one.index] != NONE]
            state.sides[seat].rng.shuffle(order)
            _fill(state, order, state.rules.board.homes[seat])
    _begin_play(state)


def resample(state: Position, seat: int, rng: Rng) -> None:
    """A player who is placing knows neither the other's places nor who will start.

    Seat 0 also meets an army placed at random, or its search would foresee the other player's choice.
    """
    state.first = rng.below(2)
    state.active = state.first
    order = [creature.index for creature in state.rules.armies[1 - seat]]
    rng.shuffle(order)
    _fill(state, order, state.rules.board.homes_by_exposure[1 - seat])


def _fill(state: Position, creatures: list[int], spaces: list[int]) -> None:
    """With the first of them, in place of whoever stood there."""
    for creature in creatures:
        state.spaces[creature] = NONE
    for position, space in enumerate(spaces):
        state.put(state.rules.creatures[creatures[position]], space)


def _begin_play(state: Position) -> None:
    for creature in state.rules.creatures:
        if state.spaces[creature.index] == NONE:  # rule 19
            state.dismiss(creature)
    for side in state.sides:
        for _i in range(min(state.rules.attack_hand, len(side.deck))):
            side.hand.append(side.deck.pop())
    if state.recorder is not None:
        recording.set_up(state, state.recorder)
    if state.log is not None:
        narration.log_set_up(state, state.log)
    turns.begin_turn(state, state.first)
