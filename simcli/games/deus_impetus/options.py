"""The legal moves of a position. Cards come in the order of the hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus.actions import (
    DETAIL_SHIFT,
    DONE,
    GO_FIRST,
    GO_SECOND,
    MOVE,
    PICK,
    SHED,
    encode,
)
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Fighter
from simcli.games.deus_impetus.terms import (
    ATTACK,
    ATTACKS_A_PLAY,
    BARRED,
    BONUSES_A_PLAY,
    BY_CHOICE,
    DEFENCE,
    DEFENDERS_PLAY,
    MOVEMENT_COST,
    NO_ATTACK,
    NO_FATIGUE,
    NO_REACH,
    NOT_ALLOWED,
    PERMANENT,
    PINNED,
    USELESS,
)

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel


def choices(state: Duel) -> list[int]:
    """The cards that an effect lets its owner pick, or else who starts."""
    choice = state.choice
    if choice is None:
        return [GO_FIRST, GO_SECOND]
    targets = choice.rule.effects[choice.step].targets(state, state.fighters[choice.owner])
    return [encode(PICK, card.id) for card in dict.fromkeys(targets)]


def discards(state: Duel) -> list[int]:
    hand = state.active.hand
    # Rule 20: a first play without a card costs a discard.
    owes_discard = not state.played_a_card and state.plays == 1 and state.active is state.attacker
    actions = [] if owes_discard and hand else [DONE]
    previous: Definition | None = None
    for card in hand:
        if card is not previous:
            previous = card
            actions.append(card.discard_action)
    return actions


def plays(state: Duel) -> list[int]:
    fighter = state.active
    numbers = fighter.numbers
    fatigue = fighter.fatigue
    unplayable = DEFENCE if fighter is state.attacker else ATTACK
    # Rule 9: once an attack or a defence is down, only more of them may follow.
    preparing = state.phase <= DEFENDERS_PLAY
    recorder = state.recorder
    actions = [DONE]
    movements: list[int] = []
    previous: Definition | None = None
    for card in fighter.hand:
        if card is previous:
            continue
        previous = card
        movements.append(card.move_action)
        card_type = card.type
        if card_type == unplayable or numbers[card.cost_cell] > fatigue:
            continue
        if card_type == ATTACK:  # rule 13
            if not fighter.kit.reach[card.id] & state.distance or numbers[ATTACKS_A_PLAY] < 1:
                continue
            actions.append(card.play_action)
        elif card_type == DEFENCE:
            if not _add_defence(state, card, actions):
                continue
        elif preparing and (card_type == PERMANENT or state.bonuses_played < numbers[BONUSES_A_PLAY]):
            actions.append(card.play_action)
        else:
            continue
        if recorder is not None:
            recorder.playable(fighter.seat, card.id)
    if preparing:
        if fighter.ready:
            _add_powers(state, fighter, actions)
        if numbers[MOVEMENT_COST] <= fatigue:  # rule 10
            for condition in fighter.conditions:
                to_shedding = encode(SHED, 0, condition.id) - MOVE
                for move in movements:
                    actions.append(move + to_shedding)
            # The heuristic relies on these coming last.
            if numbers[PINNED] <= 0:
                actions.extend(movements)
    return actions


def _add_defence(state: Duel, card: Definition, actions: list[int]) -> bool:
    added = False
    action = card.play_action
    for strike in state.strikes:
        useful = card.against[strike.card.attack_kind] != USELESS
        if useful and (not strike.defences or strike.open_hits(state.attacker) > 0):
            actions.append(action)
            added = True
        action += 1 << DETAIL_SHIFT
    return added


def _add_powers(state: Duel, fighter: Fighter, actions: list[int]) -> None:
    for card in fighter.ready:
        for power in card.powers:
            condition = power.condition
            if power.cost > fighter.fatigue or (
                condition is not None and not condition.holds(state, fighter)
            ):
                continue
            if len(fighter.ready) == 1 or power.action not in actions:
                actions.append(power.action)


def why_no_attack(state: Duel) -> int:
    """The reason for ending an assault now: that of the attack in hand that came closest to being played."""
    attacker = state.attacker
    reason = NO_ATTACK
    for card in attacker.hand:
        if card.type == ATTACK:
            cost = attacker.numbers[card.cost_cell]
            if cost > BARRED // 2 or attacker.numbers[ATTACKS_A_PLAY] < 1:
                reason = max(reason, NOT_ALLOWED)
            elif cost > attacker.fatigue:
                reason = max(reason, NO_FATIGUE)
            elif not (attacker.kit.reach[card.id] & state.distance or _can_move_for(attacker, card)):
                reason = max(reason, NO_REACH)
            else:
                return BY_CHOICE
    return reason


def _can_move_for(attacker: Fighter, attack: Definition) -> bool:
    """Rule 10: whether it has another card to spend, and the fatigue to move and then attack."""
    numbers = attacker.numbers
    left = attacker.fatigue - attacker.cost_of(attack)
    return numbers[PINNED] <= 0 and len(attacker.hand) > 1 and numbers[MOVEMENT_COST] <= left


def holds_a_play(fighter: Fighter) -> bool:
    """Whether the attacker may play and can afford any card in hand, wherever it stands."""
    numbers = fighter.numbers
    for card in fighter.hand:
        card_type = card.type
        if card_type == DEFENCE or numbers[card.cost_cell] > fighter.fatigue:
            continue
        if card_type == PERMANENT or numbers[ATTACKS_A_PLAY if card_type == ATTACK else BONUSES_A_PLAY] > 0:
            return True
    return False
