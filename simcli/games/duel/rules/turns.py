"""Set-up, the course of a turn, and what each move does (rules 2 to 6, 9 and 14)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.duel.declarations.measures import BOTH_LOST, OUT_OF_CARDS, OUT_OF_LIFE
from simcli.games.duel.model import moves, terms
from simcli.games.duel.model.moves import FACE, PASS, detail_of, kind_of, subject_of
from simcli.games.duel.model.position import NO_CARDS, Position, Side
from simcli.games.duel.rules import combat, narration, pieces, recording
from simcli.kernel.core.lasting import expire
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.timing import release
from simcli.kernel.outcomes import DRAW, RUNNING, TURN_CAP, UNFINISHED

if TYPE_CHECKING:
    from mypy_extensions import i64


def set_up(state: Position) -> None:
    """Rules 3 and 6."""
    rules = state.rules
    state.waiter.bonus_mana = rules.second_player_mana
    for side in (state.mover, state.waiter):
        side.growth = max(0, rules.start_mana - rules.mana_growth)
        side.shuffles.shuffle(side.deck)
        hand = rules.start_hand + (rules.second_player_cards if side is state.waiter else 0)
        pieces.draw(state, side, min(hand, len(side.deck), rules.max_hand))
    if not rules.mulligan:
        _open(state)
        advance(state)


def _exchange(state: Position, side: Side, move: i64) -> None:
    """The new cards are drawn before the old are shuffled back."""
    if move != PASS:
        side.aside = [*side.aside, side.hand.pop(subject_of(move)).id]
        return
    if side.aside:
        lacking = max(0, len(side.aside) - len(side.deck))
        pieces.draw(state, side, len(side.aside) - lacking)
        side.deck += side.aside
        side.aside = NO_CARDS
        side.shuffles.shuffle(side.deck)
        pieces.draw(state, side, lacking)
    if side is state.mover:
        state.seat = state.waiter.seat
    else:
        _open(state)


def _open(state: Position) -> None:
    recording.record_opening(state)
    _begin_turn(state)


def clock_at(state: Position, seat: int, moment: str) -> int:
    if moment == "next attack" or moment == "next card":
        return terms.NEXT_ATTACK if moment == "next attack" else terms.NEXT_CARD
    if moment == "end of turn":
        return 2 * state.turn + 1
    next_turn = state.turn + (2 if seat == state.mover.seat else 1)
    return 2 * next_turn + (1 if moment == "end of next turn" else 0)


def grow(state: Position, side: Side, amount: i64) -> i64:
    """Rule 4. Returns by how much."""
    amount = min(amount, state.rules.max_mana - side.growth)
    side.growth += amount
    return amount


def _begin_turn(state: Position) -> None:
    side, rules = state.mover, state.rules
    state.turn += 1
    state.phase = terms.STARTING
    state.has_put_resource = state.has_fought = state.had_a_play = False
    if not rules.mana_from_cards:
        grow(state, side, rules.mana_growth if state.turn > 2 else min(rules.start_mana, rules.mana_growth))
    if not rules.mana_carries_over:
        side.mana = 0
    side.mana += side.growth + side.bonus_mana
    side.spent = 0
    side.coloured_plays = NO_CARDS
    if side.triggers & terms.ACTIVATE:
        for piece in side.in_play:
            piece.used = 0
    if side.changes or state.waiter.changes:
        _expire(state, 2 * state.turn)
        pieces.settle(state)
    if state.log is not None:
        state.note(side.seat, "turn", narration.position(state, side))
    if 0 < rules.sudden_death_round <= (state.turn + 1) // 2:  # rule 14
        pieces.lose_life(state, side, rules.sudden_death_damage, terms.BY_SUDDEN_DEATH)
    draws = rules.draws
    if state.turn == 1 and not rules.first_player_draws:
        draws = 0
    if rules.draw_per_damage:  # rule 9
        draws += side.life_taken // rules.draw_per_damage
    side.life_taken = state.waiter.life_taken = 0
    pieces.draw(state, side, draws)
    _set_off(state, terms.ON_TURN_START, 2 * state.turn)


def _set_off(state: Position, trigger: i64, now: int) -> None:
    if state.mover.delayed:
        release(state, state.mover.seat, now)
    if state.waiter.delayed:
        release(state, state.waiter.seat, now)
    pieces.fire_side(state, state.mover, trigger, NOTHING)


def _expire(state: Position, now: int) -> None:
    for side in state.sides:
        if side.changes:
            expire(state, side.seat, 0, now)


def _end_turn(state: Position) -> None:
    if not state.rules.damage_persists:  # rule 13
        for piece in state.mover.minions + state.waiter.minions:
            piece.damage = 0
    if state.mover.changes or state.waiter.changes:
        _expire(state, 2 * state.turn + 1)
        pieces.settle(state)
        if state.queue:  # What the end of a bonus sets off belongs to this turn, which then ends again.
            return
    if state.mover.mana == 0 or state.rules.mana_carries_over:  # rule 6
        state.mover.bonus_mana = 0
    recording.record_turn(state)
    if state.turn >= state.rules.max_turns:
        state.finish(UNFINISHED, TURN_CAP)
    else:
        state.mover, state.waiter = state.waiter, state.mover
        _begin_turn(state)


def check_lives(state: Position) -> None:
    """Rule 2. It waits for an ability, or a combat, to end."""
    mover_lost, waiter_lost = pieces.has_lost(state, state.mover), pieces.has_lost(state, state.waiter)
    if not (mover_lost or waiter_lost) or state.winner != RUNNING:
        return
    recording.record_turn(state)
    if mover_lost != waiter_lost:
        loser = state.mover if mover_lost else state.waiter
        is_decked = loser.player.left() > 0 or loser.last_hurt_by == terms.BY_EMPTY_DECK
        state.finish(1 - loser.seat, OUT_OF_CARDS if is_decked else OUT_OF_LIFE)
    elif state.rules.first_loses_ties:
        state.finish(1 - state.first, OUT_OF_LIFE)
    else:
        state.finish(DRAW, BOTH_LOST)


def advance(state: Position) -> None:
    """Plays on until someone has a move to make."""
    while True:
        if state.current is None:
            pieces.settle(state)
            check_lives(state)
        if ((state.current is not None or state.queue) and state.resolve()) or state.winner != RUNNING:
            return
        phase = state.phase
        if phase == terms.BLOCKING and len(state.met) < len(state.attackers):
            state.seat = state.waiter.seat
            return
        state.seat = state.mover.seat
        if phase == terms.ATTACKING or phase == terms.BLOCKING:
            combat.fight_all(state)
        elif phase == terms.ENDING:
            _end_turn(state)
        else:
            if phase == terms.STARTING:
                state.phase = terms.MAIN
            return


def apply(state: Position, move: i64) -> None:
    side = state.sides[state.seat]
    kind = kind_of(move)
    if state.asking is not None:
        state.answer(move)
    elif state.phase == terms.MULLIGAN:
        _exchange(state, side, move)
    elif state.phase == terms.BLOCKING:
        blocker = side.player if move == PASS else side.minions[subject_of(move)]
        combat.meet(state, state.piece(state.attackers[len(state.met)]), blocker)
        state.met = [*state.met, blocker.target]
    elif kind == moves.STRIKE:
        _attack(state, side, move)
    elif kind == moves.PLAY:
        _play(state, side, subject_of(move), detail_of(move))
    elif kind == PASS:
        _pass(state)
    elif kind == moves.USE:
        piece = state.piece(subject_of(move))
        power = piece.card.activated[detail_of(move)]
        piece.used |= 0 if power.has_turn_limit else 1 << detail_of(move)
        state.current = Frame(power, side.seat, piece.target, NOTHING, NOTHING).skip_gate()
    else:  # rule 5
        side.resources = [*side.resources, side.hand.pop(subject_of(move)).id]
        side.mana += grow(state, side, state.rules.mana_growth)
        state.has_put_resource = True
    if state.phase != terms.MULLIGAN:
        advance(state)


def _pass(state: Position) -> None:
    if state.phase == terms.DECLARING:
        state.phase = terms.BLOCKING
        state.has_fought = True
    else:
        state.phase = terms.ENDING
        _set_off(state, terms.ON_TURN_END, 2 * state.turn + 1)


def _attack(state: Position, side: Side, move: i64) -> None:
    attacker, foe = side.minions[subject_of(move)], state.waiter
    if state.rules.has_blocks:
        combat.declare(state, attacker, foe.player)
        state.attackers = [*state.attackers, attacker.target]
        state.phase = terms.DECLARING
    else:
        combat.strike(
            state, attacker, foe.player if detail_of(move) == FACE else foe.minions[detail_of(move) - 1]
        )


def pay(side: Side, mana: i64) -> None:
    side.mana -= mana
    side.spent += mana


def _play(state: Position, side: Side, index: i64, place: i64) -> None:
    card = side.hand.pop(index)
    pay(side, side.cost_of(card))
    if card.needs:
        side.coloured_plays = [*side.coloured_plays, card.id]
    if side.cost_changes:
        _use_up_discounts(state, side, card.id)
    if state.recorder is not None:
        state.recorder.played(side.seat, card.id)
    piece = pieces.enter(state, side, card, side.seat, place)
    if card.type == terms.SPELL and not card.powers:
        side.discards.append(card.id)
    if card.triggers & terms.ON_PLAY:
        pieces.fire(state, piece, terms.ON_PLAY, NOTHING, 0)
    if piece.in_play:
        pieces.announce_entry(state, piece)
    pieces.fire_both(state, terms.ON_PLAY_OF, piece.target)


def _use_up_discounts(state: Position, side: Side, card: int) -> None:
    groups = state.rules.cost_groups
    side.changes = [
        change
        for change in side.changes
        if change.ends != terms.NEXT_CARD or card not in groups[change.stat - terms.COSTS]
    ]
    side.is_stale = True


def conclude(state: Position, frame: Frame) -> None:
    """A spell is discarded once it has resolved."""
    card = state.cards[frame.script.card]
    if card.type == terms.SPELL and frame.script is card.powers[0]:
        state.sides[frame.seat].discards.append(card.id)
    check_lives(state)
