"""The legal moves of a position. Cards come in the order of the hand."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Power
from simcli.games.deus_impetus.model.position import Position, Side, Strike, place_of
from simcli.games.deus_impetus.rules.combat import answer_of
from simcli.kernel.core.scripts import NOTHING, Script


def legal_moves(state: Position) -> list[int]:
    if state.asking is not None:
        return state.answers
    if state.phase == terms.CHOOSING_STARTER:
        return [moves.GO_FIRST, moves.GO_SECOND]
    return _discards(state) if state.phase == terms.REORGANISING else _plays(state)


def owes_discard(state: Position) -> bool:
    """Rule 20: a first play without a card costs a discard."""
    return not state.played_a_card and state.plays == 1 and state.active is state.attacker


def _discards(state: Position) -> list[int]:
    hand = state.active.hand
    found = [] if owes_discard(state) and hand else [moves.DONE]
    previous: Definition | None = None
    for card in hand:
        if card is not previous:
            previous = card
            found.append(card.to_discard)
    return found


def _plays(state: Position) -> list[int]:
    side = state.active
    found = [moves.DONE]
    previous: Definition | None = None
    for card in side.hand:
        if card is not previous and may_play(state, side, card):
            if card.type == terms.DEFENCE:
                _add_defence(state, card, found)
            else:
                found.append(card.to_play)
            if state.recorder is not None:
                state.recorder.playable(side.seat, card.id)
        previous = card
    if is_preparing(state):
        _add_powers(state, side, found)
        for condition in side.conditions:
            if may_shed(side, condition):
                _add_movements(side, condition, found)
        if may_move(state, side):
            _add_movements(side, None, found)
    return found


def has_choice(state: Position) -> bool:
    """Whether `legal_moves` would list several in a play or reorganising. It tells the recorder the same."""
    side, recorder = state.active, state.recorder
    hand = side.hand
    if state.phase == terms.REORGANISING:
        return len(hand) > 0 and (not owes_discard(state) or hand[0] is not hand[-1])
    found = is_preparing(state) and len(hand) > 0 and may_move(state, side)
    if found and recorder is None:
        return True
    unplayable = _unplayable(state, side)
    for card in hand:
        if card.type == unplayable or (
            found and (recorder is None or recorder.was_playable(side.seat, card.id))
        ):
            continue
        if may_play(state, side, card):
            found = True
            if recorder is not None:
                recorder.playable(side.seat, card.id)
    return found or (is_preparing(state) and _may_use_or_shed(state, side))


def _may_use_or_shed(state: Position, side: Side) -> bool:
    for source in side.ready:
        for power in state.cards[moves.card_of(source)].powers:
            if may_use(state, side, power, source):
                return True
    for condition in side.conditions:  # noqa: SIM110 (a generator is slow when compiled)
        if side.hand and may_shed(side, condition):
            return True
    return False


def is_preparing(state: Position) -> bool:
    """Rule 9: once an attack or a defence is down, only more of them may follow."""
    return state.phase <= terms.DEFENDERS_PLAY


def _unplayable(state: Position, side: Side) -> i64:
    return terms.DEFENCE if side is state.attacker else terms.ATTACK


def may_play(state: Position, side: Side, card: Definition) -> bool:
    if card.type == _unplayable(state, side) or side.number(card.cost_cell) > side.fatigue:
        return False
    if card.type == terms.ATTACK:  # rule 13
        is_allowed = side.reaches(card, state.distance) and side.number(terms.ATTACKS_A_PLAY) > 0
        return is_allowed and meets_terms(state, side, card, side.any_copy(card))
    if card.type != terms.DEFENCE:
        return is_preparing(state) and _may_prepare(state, side, card)
    for strike in state.strikes:  # noqa: SIM110
        if helps_against(state, card, strike):
            return True
    return False


def _may_prepare(state: Position, side: Side, card: Definition) -> bool:
    """Rule 9, for a bonus or a permanent that it can pay for."""
    has_room = card.type == terms.PERMANENT or state.bonuses_played < side.number(terms.BONUSES_A_PLAY)
    return has_room and meets_terms(state, side, card, NOTHING)


def may_move(state: Position, side: Side) -> bool:
    """Rule 10."""
    return side.number(terms.MOVEMENT_COST) <= side.fatigue and side.can_leave(state.distance)


def may_shed(side: Side, condition: Definition) -> bool:
    is_allowed = side.number(terms.NO_SHEDDING) <= 0 and not side.has_mark(condition, terms.NO_SHEDDING)
    return is_allowed and side.shed_cost() <= side.fatigue


def meets_terms(state: Position, side: Side, card: Definition, subject: i64) -> bool:
    """Whether a card's own conditions hold, and its other costs could be paid once it has left the hand."""
    return not card.has_terms or _meets_its_terms(state, side, card, subject)


def _meets_its_terms(state: Position, side: Side, card: Definition, subject: i64) -> bool:
    if not _are_ready(state, side, card, card.conditions, subject):
        return False
    place, cost = place_of(card, side.hand), side.cost_of(card)
    side.hand.pop(place)
    side.fatigue -= cost
    can_pay = _are_ready(state, side, card, card.other_costs, subject)
    side.fatigue += cost
    side.hand.insert(place, card)
    return can_pay


def _are_ready(state: Position, side: Side, card: Definition, scripts: list[Script], subject: i64) -> bool:
    frames = [side.frame(script, side.any_copy(card), subject) for script in scripts]
    return all([frame.script.is_ready(state, frame) for frame in frames])  # noqa: C419


def helps_against(state: Position, defence: Definition, strike: Strike) -> bool:
    """Rule 14."""
    return (
        answer_of(state.defender, defence, strike.form) != terms.USELESS
        and strike.open_hits(state.attacker) > 0
        and meets_terms(state, state.defender, defence, strike.subject)
    )


def _add_defence(state: Position, card: Definition, found: list[int]) -> None:
    for index in range(len(state.strikes)):
        if helps_against(state, card, state.strikes[index]):
            found.append(moves.pack(moves.DEFEND, card.id, index))


def _add_powers(state: Position, side: Side, found: list[int]) -> None:
    for source in side.ready:
        for power in state.cards[moves.card_of(source)].powers:
            if may_use(state, side, power, source):
                found.append(power.move)


def may_use(state: Position, side: Side, power: Power, source: i64) -> bool:
    return power.cost <= side.fatigue and user_of(state, side, power) == source


def user_of(state: Position, side: Side, power: Power) -> i64:
    """The oldest ready copy of its card that can use a power, or NOTHING."""
    script = power.script
    if side.has_mark(state.cards[script.card], terms.NO_POWERS):
        return NOTHING
    for source in side.ready:
        if moves.card_of(source) == script.card and (
            script.is_always_ready or script.is_ready(state, side.frame(script, source))
        ):
            return source
    return NOTHING


def _add_movements(side: Side, shed: Definition | None, found: list[int]) -> None:
    previous: Definition | None = None
    for card in side.hand:
        if card is not previous:
            previous = card
            if shed is None:
                found.append(card.to_move)
            else:
                found.append(moves.pack(moves.SHED, card.id, shed.id))


def why_no_attack(state: Position) -> i64:
    """The reason for ending an assault now: that of the attack in hand that came closest to being played."""
    attacker = state.attacker
    reason = terms.NO_ATTACK
    for card in attacker.hand:
        if card.type == terms.ATTACK:
            cost = attacker.number(card.cost_cell)
            if cost > terms.BARRED // 2 or attacker.number(terms.ATTACKS_A_PLAY) < 1:
                reason = max(reason, terms.NOT_ALLOWED)
            elif cost > attacker.fatigue:
                reason = max(reason, terms.NO_FATIGUE)
            elif not (attacker.reaches(card, state.distance) or can_move_for(state, card)):
                reason = max(reason, terms.NO_REACH)
            elif not meets_terms(state, attacker, card, attacker.any_copy(card)):
                reason = max(reason, terms.NOT_ALLOWED)
            else:
                return terms.BY_CHOICE
    return reason


def can_move_for(state: Position, attack: Definition) -> bool:
    """Rule 10: whether it has another card to spend, and the fatigue to move and then attack."""
    attacker = state.attacker
    left = attacker.fatigue - attacker.cost_of(attack)
    return (
        attacker.can_leave(state.distance)
        and len(attacker.hand) > 1
        and attacker.number(terms.MOVEMENT_COST) <= left
    )
