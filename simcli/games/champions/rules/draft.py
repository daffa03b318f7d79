"""Before the first turn: bans, picks and the mulligan (rules 2 to 4)."""

from __future__ import annotations

from simcli.games.champions.model.position import Position, Side, without
from simcli.games.champions.rules import field, recording


def ban(state: Position, card: int) -> None:
    state.banned = [*state.banned, card]
    for side in state.sides:
        side.roster = without(side.roster, card)


def pick(state: Position, side: Side, card: int) -> None:
    side.roster = without(side.roster, card)
    side.team = [*side.team, card]
    field.enter(state, side, state.cards[card], None)


def deal(state: Position, side: Side) -> None:
    if state.recorder is not None:
        recording.record_draft(state, side, state.recorder)
    side.shuffles.shuffle(side.stack)
    field.draw(state, side, state.rules.hand_size)


def shuffle_back(state: Position, side: Side, card: int) -> None:
    side.hand.remove(card)
    side.stack.append(card)
    state.count += 1


def end_mulligan(state: Position, side: Side) -> None:
    if state.recorder is not None:
        for card in side.hand:
            state.recorder.drawn(side.seat, card)
    if state.count:
        side.shuffles.shuffle(side.stack)
        field.draw(state, side, state.count)
    state.count = 0
