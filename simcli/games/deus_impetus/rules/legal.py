"""The legal moves of a position. Cards come in the order of the hand."""

from __future__ import annotations

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Power
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.kernel.core.scripts import NOTHING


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
    numbers = side.numbers
    unplayable = terms.DEFENCE if side is state.attacker else terms.ATTACK
    # Rule 9: once an attack or a defence is down, only more of them may follow.
    preparing = state.phase <= terms.DEFENDERS_PLAY
    found = [moves.DONE]
    previous: Definition | None = None
    for card in side.hand:
        if card is previous:
            continue
        previous = card
        card_type = card.type
        if card_type == unplayable or numbers[card.cost_cell] > side.fatigue:
            continue
        if card_type == terms.ATTACK:  # rule 13
            if not side.kit.reach[card.id] & state.distance or numbers[terms.ATTACKS_A_PLAY] < 1:
                continue
            found.append(card.to_play)
        elif card_type == terms.DEFENCE:
            if not _add_defence(state, card, found):
                continue
        elif preparing and (
            card_type == terms.PERMANENT or state.bonuses_played < numbers[terms.BONUSES_A_PLAY]
        ):
            found.append(card.to_play)
        else:
            continue
        if state.recorder is not None:
            state.recorder.playable(side.seat, card.id)
    if preparing:
        if side.ready:
            _add_powers(state, side, found)
        if numbers[terms.MOVEMENT_COST] <= side.fatigue:  # rule 10
            for condition in side.conditions:
                _add_movements(side, condition, found)
            if numbers[terms.PINNED] <= 0:
                _add_movements(side, None, found)
    return found


def helps_against(state: Position, defence: Definition, strike: Strike) -> bool:
    """Rule 14."""
    return defence.against[strike.card.attack_kind] != terms.USELESS and strike.open_hits(state.attacker) > 0


def _add_defence(state: Position, card: Definition, found: list[int]) -> bool:
    before = len(found)
    for index in range(len(state.strikes)):
        if helps_against(state, card, state.strikes[index]):
            found.append(moves.pack(moves.DEFEND, card.id, index))
    return len(found) > before


def _add_powers(state: Position, side: Side, found: list[int]) -> None:
    for source in side.ready:
        for power in state.cards[moves.card_of(source)].powers:
            if power.cost <= side.fatigue and user_of(state, side, power) == source:
                found.append(power.move)


def user_of(state: Position, side: Side, power: Power) -> int:
    """The oldest ready copy of its card that can use a power, or NOTHING."""
    script = power.script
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


def why_no_attack(state: Position) -> int:
    """The reason for ending an assault now: that of the attack in hand that came closest to being played."""
    attacker = state.attacker
    reason = terms.NO_ATTACK
    for card in attacker.hand:
        if card.type == terms.ATTACK:
            cost = attacker.numbers[card.cost_cell]
            if cost > terms.BARRED // 2 or attacker.numbers[terms.ATTACKS_A_PLAY] < 1:
                reason = max(reason, terms.NOT_ALLOWED)
            elif cost > attacker.fatigue:
                reason = max(reason, terms.NO_FATIGUE)
            elif not (attacker.kit.reach[card.id] & state.distance or can_move_for(attacker, card)):
                reason = max(reason, terms.NO_REACH)
            else:
                return terms.BY_CHOICE
    return reason


def can_move_for(attacker: Side, attack: Definition) -> bool:
    """Rule 10: whether it has another card to spend, and the fatigue to move and then attack."""
    numbers = attacker.numbers
    left = attacker.fatigue - attacker.cost_of(attack)
    return numbers[terms.PINNED] <= 0 and len(attacker.hand) > 1 and numbers[terms.MOVEMENT_COST] <= left


def holds_a_play(side: Side) -> bool:
    """Whether the attacker may play and can afford any card in hand, wherever it stands."""
    numbers = side.numbers
    for card in side.hand:
        if card.type == terms.DEFENCE or numbers[card.cost_cell] > side.fatigue:
            continue
        allowance = terms.ATTACKS_A_PLAY if card.type == terms.ATTACK else terms.BONUSES_A_PLAY
        if card.type == terms.PERMANENT or numbers[allowance] > 0:
            return True
    return False
