"""How a duel is dealt, how it ends, and how duels make a match (rules 2 to 5, 21 and 22)."""

from __future__ import annotations

from simcli.games.deus_impetus.declarations.measures import DEFEAT, DRAWN, ON_WOUNDS
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Side, place_of
from simcli.games.deus_impetus.rules import board, lasting, narration, recording
from simcli.kernel.outcomes import DRAW
from simcli.kernel.piles import reshuffle_unseen
from simcli.kernel.rng import Rng


def open_game(state: Position, forced: bool) -> None:
    lay_out(state, _draw_environment(state))
    lead = state.sides[0].kit.initiative - state.sides[1].kit.initiative
    if forced or lead == 0:
        _begin_duel(state, state.first)
    else:  # rule 5
        state.phase = terms.CHOOSING_STARTER
        state.active = state.sides[0 if lead > 0 else 1]


def choose_starter(state: Position, seat: int) -> None:
    order = "first" if seat == state.seat else "second"
    state.note(state.seat, "start", f"has the higher specialisations, and chooses to go {order}")
    state.first = seat
    _begin_duel(state, seat)


def lay_out(state: Position, environment: Definition | None) -> None:
    """Rules 2 to 4, for new sides. Hands are drawn before any passive that varies counts."""
    state.distance = state.rulebook.start_distance
    state.environment = environment
    state.someone_fell = False
    state.bonuses_in_play = state.plays = 0
    state.strikes = []
    state.watched = []
    state.history = None
    _take_roles(state, state.first)
    if state.log is not None:
        narration.tell_duel(state)
    for side in state.sides:
        side.numbers = side.kit.numbers.copy()
    for side in state.sides:
        for card in side.kit.starting if environment is None else [environment, *side.kit.starting]:
            if card.type != terms.CONDITION or board.takes_hold(side, card):
                board.enter_play(state, side, card)
            if state.recorder is not None and card.type == terms.FIXTURE:
                state.recorder.played(side.seat, card.id)
        for card in side.kit.discounted:
            lasting.begin_passives(state, side, card.discounts, side.any_copy(card))
    state.queue = []  # setting out sets off no ability
    for side in state.sides:
        side.deck = side.kit.main.copy()
        side.shuffles.shuffle(side.deck)
        board.draw(state, side, side.numbers[terms.HAND_SIZE])
    refill(state)


def resample(state: Position, seat: int, rng: Rng) -> None:
    """Hidden are the order of both decks, and the opponent's face-down movements and hand, unless shown."""
    own, other = state.sides[seat], state.sides[1 - seat]
    reshuffle_unseen(own.deck, rng)
    hidden, other.hand = ([], other.hand) if other.is_shown else (other.hand, [])
    unseen = other.deck
    unseen.extend(other.face_down)
    unseen.extend([card.id for card in hidden])
    reshuffle_unseen(unseen, rng)
    other.face_down = [unseen.pop() for _i in range(len(other.face_down))]
    for _i in range(len(hidden)):
        other.take(state.cards[unseen.pop()])
    state.chance = rng.fork()
    for side in (own, other):
        side.shuffles = rng.fork()
        side.chance = rng.fork()


def _draw_environment(state: Position) -> Definition | None:
    """Rule 2. One of some random extras is as good as one at random from all that they come from."""
    brought = state.sides[0].kit.environments + state.sides[1].kit.environments
    others = [card for card in state.rulebook.environments if place_of(card, brought) < 0]
    candidates = len(brought) + min(len(others), state.rulebook.extra_environments)
    if candidates == 0:
        return None
    drawn = state.chance.below(candidates)
    return brought[drawn] if drawn < len(brought) else others[state.chance.below(len(others))]


def _take_roles(state: Position, attacker: int) -> None:
    state.attacker = state.active = state.sides[attacker]
    state.defender = state.sides[1 - attacker]


def _begin_duel(state: Position, starter: int) -> None:
    state.starter = starter
    _take_roles(state, starter)
    state.phase = terms.DUEL_BEGUN
    lasting.review_passives(state)
    board.set_off(state, state.attacker, terms.DUEL_START)
    board.set_off(state, state.defender, terms.DUEL_START)


def refill(state: Position) -> None:
    """Rule 8: each assault starts with both players' fatigue full."""
    for side in state.sides:
        side.fatigue = side.full_fatigue = max(0, side.numbers[terms.MAXIMUM_FATIGUE])


def close_assault(state: Position, reason: int) -> None:
    state.in_assault = False
    if state.log is not None and reason != terms.DUEL_OVER:
        narration.tell_assault_end(state, reason)
    recording.assault_closed(state, reason)


def end_in_defeat(state: Position) -> None:
    """Rule 21."""
    if state.in_assault:
        close_assault(state, terms.DUEL_OVER)
    else:
        recording.curves(state, state.attacker)
    _end_duel(state, 0 if state.sides[0].life() > 0 else 1 if state.sides[1].life() > 0 else DRAW, DEFEAT)


def end_on_wounds(state: Position) -> None:
    """Rule 22."""
    gap = state.wound_gap()
    _end_duel(state, 0 if gap > 0 else 1 if gap < 0 else DRAW, ON_WOUNDS)


def _end_duel(state: Position, winner: int, ending: str) -> None:
    """Rule 5: a match ends once the duels that are left cannot change its result."""
    recording.duel_ended(state, winner)
    if state.log is not None:
        narration.tell_duel_end(state, winner, ending)
    state.duels_left -= 1
    if winner != DRAW:
        state.duel_lead += 1 if winner == 0 else -1
        if (state.duel_lead > 0) == (winner == 0):
            state.leaders_ending = ending
    if abs(state.duel_lead) > state.duels_left:
        state.finish(0 if state.duel_lead > 0 else 1, state.leaders_ending)
    elif state.duels_left == 0:
        state.finish(DRAW, DRAWN)
    else:
        state.sides = [Side(old.seat, old.kit, old.shuffles, old.chance) for old in state.sides]
        lay_out(state, _draw_environment(state))
        _begin_duel(state, 1 - (state.starter if winner == DRAW else winner))
