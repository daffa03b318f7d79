"""The course of an assault: what each move does, and what then follows by itself (rules 6 to 20)."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Power
from simcli.games.deus_impetus.model.position import Position, Side, place_of, place_of_source
from simcli.games.deus_impetus.rules import board, combat, duels, lasting, legal, narration, recording
from simcli.kernel.core import timing
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED


def apply(state: Position, move: i64) -> None:
    if state.asking is not None:
        state.answer(move)
    elif moves.verb_of(move) == moves.DISCARD:
        board.discard(state, state.active, state.cards[moves.card_of(move)])
        if legal.owes_discard(state):
            state.played_a_card = state.owes_draw = True
    elif move != moves.DONE:
        _make(state, move)
    elif state.phase == terms.REORGANISING:
        _end_play(state)
    elif state.active is state.defender:
        _resolve(state)
    else:
        if state.phase == terms.ATTACKERS_PLAY and state.assault_end == terms.GOING_ON:  # rule 13
            state.assault_end = max(state.nearest_attack, legal.why_no_attack(state))
        _close_play(state)
    run_on(state)


def _make(state: Position, move: i64) -> None:
    verb, card, detail = moves.verb_of(move), state.cards[moves.card_of(move)], moves.detail_of(move)
    if verb == moves.STRIKE:
        combat.attack(state, card)
        state.phase = terms.ATTACK_MADE
    elif verb == moves.DEFEND:
        combat.defend(state, card, state.strikes[detail])
        state.phase = terms.DEFENCE_MADE
    elif verb < moves.GO_FIRST:
        _prepare(state, verb, card, detail)
    else:
        duels.choose_starter(state, state.seat if verb == moves.GO_FIRST else 1 - state.seat)


def run_on(state: Position) -> None:
    """Does all that needs no decision."""
    while state.winner == RUNNING:
        if state.watched:
            lasting.review_passives(state)
        phase = state.phase
        if state.queue or state.current is not None:
            if state.resolve():
                return
        elif state.someone_fell:
            duels.end_in_defeat(state)
        elif phase < terms.ATTACK_MADE:
            state.seat = state.active.seat
            return
        elif phase == terms.ATTACK_MADE:
            if len(state.strikes) < state.attacker.number(terms.ATTACKS_A_PLAY):
                state.phase = terms.MORE_ATTACKS
            else:
                _close_play(state)
        elif phase == terms.DEFENCE_MADE:
            if _any_hit_open(state):
                state.phase = terms.MORE_DEFENCES
            else:
                _resolve(state)
        elif phase == terms.RESOLVED:
            combat.clear(state)
            board.expire(state, terms.WITH_ATTACK)
            _close_play(state)
        elif phase == terms.ASSAULT_BEGUN:
            recording.options(state)
            _begin_play(state, state.attacker)
        elif phase == terms.ASSAULT_OVER:
            _swap_roles(state)
        else:
            _begin_assault(state)


def _prepare(state: Position, verb: i64, card: Definition, detail: i64) -> None:
    """Rule 9: what may come before the attack or the defences."""
    is_watched = state.recorder is not None or state.log is not None
    if is_watched and state.phase == terms.ATTACKERS_PLAY and state.nearest_attack < terms.BY_CHOICE:
        # Fatigue, cards or ground that are given up now are not why the assault ends.
        state.nearest_attack = max(state.nearest_attack, legal.why_no_attack(state))
    if verb == moves.PLAY:
        _play(state, card)
    elif verb == moves.USE:
        _use_power(state, card, card.powers[detail])
    else:
        _spend_movement(state, card, state.cards[detail] if verb == moves.SHED else None)


def _play(state: Position, card: Definition) -> None:
    side = state.active
    paid = board.play_from_hand(state, side, card)
    if state.log is not None:
        state.note(side.seat, card.card.type, f"plays {card.name} {narration.payment(side, paid)}")
    if card.type == terms.BONUS:
        state.bonuses_played += 1
        if state.meter is not None:
            recording.show_passives(state, state.meter, side, card, side.any_copy(card))
    if card.type == terms.PERMANENT:
        board.announce(state, terms.CARD_PLAYED, board.arrive(state, side, card, terms.ON_PLAY))
        return
    # A bonus is in play for its play, which can be skipped where nothing could tell.
    if (
        card.triggers & ~(terms.ON_PLAY | terms.ON_DISCARD | terms.WHEN_SPENT)
        or state.rulebook.reads_discards
    ):
        board.enter_play(state, side, card)
    else:
        side.discards.append(card.id)
    board.set_off_card(state, side, card, terms.ON_PLAY, NOTHING)
    board.announce(state, terms.CARD_PLAYED, side.any_copy(card))


def _spend_movement(state: Position, card: Definition, condition: Definition | None) -> None:
    """Rule 10: sheds the condition, or with none switches the position."""
    side = state.active
    side.hand.pop(place_of(card, side.hand))
    side.face_down.append(card.id)
    state.played_a_card = True
    side.is_shown = False
    paid = board.pay(side, side.number(terms.MOVEMENT_COST) if condition is None else side.shed_cost())
    if side.promised:
        lasting.use_up(
            state, side, terms.MOVEMENT_COST, terms.UNTOUCHED if condition is None else terms.SHED_COST
        )
    state.remember(side.seat, terms.MOVED, 0)
    board.set_off_card(state, side, card, terms.WHEN_SPENT, NOTHING)
    if state.log is not None:
        narration.tell_movement(state, card, condition, paid)
    if condition is not None:
        board.leave_play(state, board.oldest_copy(side, condition), True)
        board.set_off(state, side, terms.ON_SHED)
    else:
        state.distance ^= terms.ANYWHERE
        side.steps_moved += 1
        board.set_off(state, side, terms.ON_MOVE)
        board.set_off(state, state.sides[1 - side.seat], terms.ENEMY_MOVES)


def _use_power(state: Position, card: Definition, power: Power) -> None:
    """Rule 8: the card is used until its owner's next assault."""
    side = state.active
    source = legal.user_of(state, side, power)
    side.ready.pop(place_of_source(source, side.ready))
    paid = board.pay(side, power.cost)
    if state.log is not None:
        state.note(side.seat, "power", f"uses {card.name} {narration.payment(side, paid)}")
    state.queue.append(side.frame(power.script, source).skip_gate())
    board.announce(state, terms.CARD_USED, source)


def _any_hit_open(state: Position) -> bool:
    for strike in state.strikes:  # noqa: SIM110 (a generator is slow when compiled)
        if strike.open_hits(state.attacker) > 0:
            return True
    return False


def _resolve(state: Position) -> None:
    combat.resolve(state)
    state.phase = terms.RESOLVED


def _begin_play(state: Position, side: Side) -> None:
    state.active = side
    state.bonuses_played = side.steps_moved = 0
    state.played_a_card = state.owes_draw = False
    if side is state.attacker:
        state.plays += 1
        state.nearest_attack = terms.NO_ATTACK
        state.phase = terms.ATTACKERS_PLAY
    else:
        state.phase = terms.DEFENDERS_PLAY
    if side.changes:
        lasting.begin_play(state, side)
    if state.meter is not None:
        recording.show_play(state, state.meter)
    board.set_off(state, side, terms.PLAY_START)


def _close_play(state: Position) -> None:
    state.phase = terms.REORGANISING
    board.set_off(state, state.active, terms.PLAY_END)


def _end_play(state: Position) -> None:
    """Rule 19: the player draws up, and the play passes."""
    side = state.active
    missing = side.number(terms.HAND_SIZE) - len(side.hand)
    if missing > 0:
        board.draw(state, side, missing)
    elif state.owes_draw:  # rule 20, with a hand that is still full
        board.draw(state, side, 1)
    if state.strikes:
        _begin_play(state, state.defender)
        return
    board.expire(state, terms.WITH_PLAY)
    if state.assault_end == terms.GOING_ON:
        _begin_play(state, state.attacker)
    else:
        state.phase = terms.ASSAULT_OVER
        board.set_off(state, state.attacker, terms.ASSAULT_END)
        board.set_off(state, state.defender, terms.ENEMY_ASSAULT_END)
        _release_delayed(state, True)


def _release_delayed(state: Position, is_end: bool) -> None:
    if state.attacker.delayed or state.defender.delayed:
        for side in (state.attacker, state.defender):
            timing.release(state, side.seat, lasting.tick(state.turn, is_end))


def _swap_roles(state: Position) -> None:
    board.expire(state, terms.WITH_ASSAULT)
    if state.queue:
        return  # what a bonus does as it expires belongs to this assault
    duels.close_assault(state, state.assault_end)
    attacker, defender = state.attacker, state.defender
    if attacker.deck or attacker.hand or defender.deck or defender.hand:
        state.attacker, state.defender = defender, attacker
        _begin_assault(state)
    else:
        duels.end_on_wounds(state)


def _begin_assault(state: Position) -> None:
    if state.turn >= state.rulebook.max_turns:
        if state.plays > 0:  # a duel with no assault gave no chance to shed
            recording.conditions_left(state)
        state.finish(UNFINISHED, TURN_CAP)
        return
    if state.recorder is not None and state.turn > 0:
        state.recorder.end_turn(state.lead())
    state.turn += 1
    lasting.end_changes(state, terms.FIRST_TICK, lasting.tick(state.turn, False))
    attacker = state.active = state.attacker
    state.plays = 0
    state.assault_end = terms.GOING_ON
    state.in_assault = True
    lasting.review_passives(state)
    duels.refill(state)
    _ready_cards(state, attacker)
    if state.log is not None:
        narration.tell_assault(state)
    state.phase = terms.ASSAULT_BEGUN
    board.set_off(state, attacker, terms.ASSAULT_START)
    board.set_off(state, state.defender, terms.ENEMY_ASSAULT_START)
    _release_delayed(state, False)


def _ready_cards(state: Position, side: Side) -> None:
    """Rule 7."""
    side.ready = [source for source in side.sources if state.cards[moves.card_of(source)].powers]
    if side.frozen:
        side.ready = [source for source in side.ready if source not in side.frozen]
        side.frozen = []
