"""Before the first turn: bans, picks and the mulligan (rules 2 to 4)."""

from __future__ import annotations

from simcli.games.champions import field
from simcli.games.champions.actions import PASS
from simcli.games.champions.state import Board, Side


def bans_on_offer(state: Board) -> list[int]:
    """The opponent's roster first. No ban may leave a roster short of a team (rule 3)."""
    if len(state.banned) >= state.rules.bans:
        return []
    own, other = state.sides[state.actor].roster, state.sides[1 - state.actor].roster
    is_shared = state.catalogue.in_both_rosters
    own_can_spare = len(own) > state.rules.champions
    options: list[int] = []
    if len(other) > state.rules.champions:
        for card in other:
            if own_can_spare or not is_shared[card]:
                options.append(card + 1)
    if own_can_spare:
        for card in own:
            if not is_shared[card]:
                options.append(card + 1)
    return options


def ban(state: Board, card: int) -> None:
    state.banned = [*state.banned, card]
    for side in state.sides:
        if state.catalogue.in_roster[side.seat][card]:
            side.roster = [other for other in side.roster if other != card]


def picks_on_offer(state: Board, side: Side) -> list[int]:
    return [card + 1 for card in side.roster] if len(side.team) < state.rules.champions else []


def pick(state: Board, side: Side, card: int) -> None:
    side.roster = [other for other in side.roster if other != card]
    side.team = [*side.team, card]
    field.enter(state, side, state.cards[card], None)


def deal(state: Board) -> None:
    for seat in (state.first, 1 - state.first):
        side = state.sides[seat]
        _record_draft(state, side)
        side.shuffles.shuffle(side.stack)
        # Not `field.draw`: a card counts as drawn only once it is kept.
        for _i in range(min(state.rules.hand_size, len(side.stack))):
            side.hand.append(side.stack.pop())
            if state.log is not None:
                state.note(seat, "draw", f"draws {state.cards[side.hand[-1]].name}")


def _record_draft(state: Board, side: Side) -> None:
    recorder, rows = state.recorder, state.catalogue.rows
    if recorder is None:
        return
    seat = side.seat
    for card in state.banned:
        if state.catalogue.in_roster[seat][card]:
            recorder.observe(seat, rows.bans + rows.place[card], 1)
            recorder.observe(seat, rows.picks + rows.place[card], 0)
    for card in side.team:
        recorder.observe(seat, rows.bans + rows.place[card], 0)
        recorder.observe(seat, rows.picks + rows.place[card], 1)
        recorder.played(seat, card)
    for card in side.roster:
        recorder.observe(seat, rows.bans + rows.place[card], 0)
        recorder.observe(seat, rows.picks + rows.place[card], 0)
        recorder.playable(seat, card)


def cards_in_hand(side: Side) -> list[int]:
    options: list[int] = []
    for card in side.hand:
        if card + 1 not in options:
            options.append(card + 1)
    return options


def mulligans_on_offer(state: Board, side: Side) -> list[int]:
    return [PASS, *cards_in_hand(side)] if state.count < state.rules.mulligan else [PASS]


def shuffle_back(state: Board, side: Side, card: int) -> None:
    side.hand.remove(card)
    side.stack.append(card)
    state.count += 1


def end_mulligan(state: Board, side: Side) -> None:
    if state.recorder is not None:
        for card in side.hand:
            state.recorder.drawn(side.seat, card)
    if state.count:
        side.shuffles.shuffle(side.stack)
        field.draw(state, side, state.count)
    state.count = 0
