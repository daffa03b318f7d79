"""The course of an assault: what each move does, and what then follows by itself (rules 6 to 20)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus import combat, duels, narration
from simcli.games.deus_impetus.actions import (
    CARD_BITS,
    CARD_SHIFT,
    DEFEND,
    DETAIL_SHIFT,
    DISCARD,
    DONE,
    GO_FIRST,
    PICK,
    PLAY,
    SHED,
    STRIKE,
    USE,
    VERB_BITS,
)
from simcli.games.deus_impetus.board import (
    NO_STRIKE,
    discard,
    draw,
    end_condition,
    enter_play,
    expire,
    pay,
    play_from_hand,
    review_passives,
    set_off,
    set_off_card,
)
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Fighter, Pending
from simcli.games.deus_impetus.options import holds_a_play, why_no_attack
from simcli.games.deus_impetus.terms import (
    ACTIVATE,
    ANYWHERE,
    ASSAULT_BEGUN,
    ASSAULT_END,
    ASSAULT_OVER,
    ASSAULT_START,
    ATTACK_MADE,
    ATTACKERS_PLAY,
    ATTACKS_A_PLAY,
    BONUS,
    DEFENCE_MADE,
    DEFENDERS_PLAY,
    GOING_ON,
    HAND_SIZE,
    MORE_ATTACKS,
    MORE_DEFENCES,
    MOVEMENT_COST,
    NO_ATTACK,
    ON_MOVE,
    ON_PLAY,
    PLAY_END,
    PLAY_START,
    REORGANISING,
    RESOLVED,
    WITH_ASSAULT,
    WITH_ATTACK,
    WITH_PLAY,
)
from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel


def apply(state: Duel, action: int) -> None:
    if action == DONE:
        if state.phase == REORGANISING:
            _end_play(state)
        else:
            _move_on(state)
    else:
        verb = action & VERB_BITS
        card = state.cards[action >> CARD_SHIFT & CARD_BITS]
        if verb == DISCARD:
            discard(state, state.active, card)
            if not state.played_a_card:  # rule 20
                state.played_a_card = True
                state.owes_draw = state.plays == 1 and state.active is state.attacker
            if not (state.stale and state.watched):
                return
        elif verb == STRIKE:
            combat.attack(state, card)
            state.phase = ATTACK_MADE
        elif verb == DEFEND:
            combat.defend(state, card, action >> DETAIL_SHIFT)
            state.phase = DEFENCE_MADE
        elif verb < PICK:
            _prepare(state, verb, card, action >> DETAIL_SHIFT)
        elif verb == PICK:
            _pick(state, card)
        else:
            duels.choose_starter(state, state.seat if verb == GO_FIRST else 1 - state.seat)
    run_on(state)


def run_on(state: Duel) -> None:
    """Does all that needs no decision. No effect sets off an ability, so the queue always runs dry."""
    while state.winner == RUNNING:
        if state.stale and state.watched:
            review_passives(state)
        phase = state.phase
        if state.queue:
            _work_off(state, state.queue.pop(0))
            if state.choice is not None:
                return
        elif state.someone_fell:
            duels.end_in_defeat(state)
        elif phase < ATTACK_MADE:
            state.seat = state.active.seat
            state.focus = NO_STRIKE
            return
        elif phase == ATTACK_MADE:
            if len(state.strikes) < state.attacker.numbers[ATTACKS_A_PLAY]:
                state.phase = MORE_ATTACKS
            else:
                _close_play(state)
        elif phase == DEFENCE_MADE:
            if _any_hit_open(state):
                state.phase = MORE_DEFENCES
            else:
                _resolve(state)
        elif phase == RESOLVED:
            state.strikes.clear()
            if state.timed or state.bonuses_in_play:
                expire(state, WITH_ATTACK)
            _close_play(state)
        elif phase == ASSAULT_BEGUN:
            if state.recorder is not None:
                state.recorder.had_options(state.attacker.seat, holds_a_play(state.attacker))
            _begin_play(state, state.attacker)
        elif phase == ASSAULT_OVER:
            _swap_roles(state)
        else:
            _begin_assault(state)


def _work_off(state: Duel, pending: Pending) -> None:
    """Runs an ability to its end, or to an effect whose owner has a card to choose."""
    rule = pending.rule
    owner = state.fighters[pending.owner]
    state.focus = pending.strike
    if pending.step == 0:
        # A power's condition was met when it was offered, before its cost was paid.
        if rule.trigger != ACTIVATE and not rule.applies(state, owner):
            return
        if state.log is not None:
            state.tell(owner, "ability", f"{rule.source.name}: {rule.text}")
    for step in range(pending.step, len(rule.effects)):
        effect = rule.effects[step]
        if effect.asks and effect.targets(state, owner):
            state.choice = Pending(rule, pending.owner, step, pending.strike)
            state.seat = pending.owner
            return
        effect.run(state, owner)
        if state.stale and state.watched:
            review_passives(state)


def _pick(state: Duel, card: Definition) -> None:
    choice = state.choice
    assert choice is not None
    state.choice = None
    choice.rule.effects[choice.step].run_on(state, state.fighters[choice.owner], card)
    state.queue.insert(0, Pending(choice.rule, choice.owner, choice.step + 1, choice.strike))


def _prepare(state: Duel, verb: int, card: Definition, detail: int) -> None:
    """Rule 9: what may come before the attack or the defences."""
    if state.phase == ATTACKERS_PLAY and (state.recorder is not None or state.log is not None):
        # Fatigue, cards or ground that are given up now are not why the assault ends.
        state.nearest_attack = max(state.nearest_attack, why_no_attack(state))
    if verb == PLAY:
        _play(state, card)
    elif verb == USE:
        _use_power(state, card, detail)
    else:
        _spend_movement(state, card, state.cards[detail] if verb == SHED else None)


def _play(state: Duel, card: Definition) -> None:
    fighter = state.active
    paid = play_from_hand(state, fighter, card)
    if state.log is not None:
        state.tell(fighter, card.card.type, f"plays {card.name} {narration.payment(fighter, paid)}")
    if card.type == BONUS:
        state.bonuses_played += 1
    if card.type == BONUS and not card.lingers:
        fighter.discards.append(card.id)
    else:
        enter_play(state, fighter, card)
    if card.triggers & ON_PLAY:
        set_off_card(state, fighter, card, ON_PLAY, NO_STRIKE)


def _spend_movement(state: Duel, card: Definition, condition: Definition | None) -> None:
    """Rule 10: sheds the condition, or with none switches the position."""
    fighter = state.active
    fighter.hand.remove(card)
    fighter.face_down.append(card.id)
    state.played_a_card = True
    paid = pay(fighter, fighter.numbers[MOVEMENT_COST])
    if state.log is not None:
        narration.tell_movement(state, card, condition, paid)
    if condition is not None:
        end_condition(state, fighter, condition, True)
        return
    state.distance ^= ANYWHERE
    state.stale = True
    if fighter.triggers & ON_MOVE:
        set_off(state, fighter, ON_MOVE, NO_STRIKE)


def _use_power(state: Duel, card: Definition, index: int) -> None:
    """Rule 8: the card is used until its owner's next assault."""
    fighter = state.active
    power = card.powers[index]
    fighter.ready.remove(card)
    paid = pay(fighter, power.cost)
    if state.log is not None:
        state.tell(fighter, "power", f"uses {card.name} {narration.payment(fighter, paid)}")
    state.queue.append(Pending(power, fighter.seat, 0, NO_STRIKE))


def _move_on(state: Duel) -> None:
    if state.active is state.defender:
        _resolve(state)
    else:
        if state.phase == ATTACKERS_PLAY and state.assault_end == GOING_ON:  # rule 13
            state.assault_end = max(state.nearest_attack, why_no_attack(state))
        _close_play(state)


def _any_hit_open(state: Duel) -> bool:
    for strike in state.strikes:  # noqa: SIM110 (a generator is slow when compiled)
        if strike.open_hits(state.attacker) > 0:
            return True
    return False


def _resolve(state: Duel) -> None:
    combat.resolve(state)
    state.phase = RESOLVED


def _begin_play(state: Duel, fighter: Fighter) -> None:
    state.active = fighter
    state.bonuses_played = 0
    state.played_a_card = False
    state.owes_draw = False
    if fighter is state.attacker:
        state.plays += 1
        state.nearest_attack = NO_ATTACK
        state.phase = ATTACKERS_PLAY
    else:
        state.phase = DEFENDERS_PLAY
    if fighter.triggers & PLAY_START:
        set_off(state, fighter, PLAY_START, NO_STRIKE)


def _close_play(state: Duel) -> None:
    state.phase = REORGANISING
    if state.active.triggers & PLAY_END:
        set_off(state, state.active, PLAY_END, NO_STRIKE)


def _end_play(state: Duel) -> None:
    """Rule 19: the player draws up, and the play passes."""
    fighter = state.active
    missing = fighter.numbers[HAND_SIZE] - len(fighter.hand)
    if missing > 0:
        draw(state, fighter, missing)
    elif state.owes_draw:  # rule 20, with a hand that is still full
        draw(state, fighter, 1)
    if state.strikes:
        _begin_play(state, state.defender)
        return
    if state.timed or state.bonuses_in_play:
        expire(state, WITH_PLAY)
    if state.assault_end == GOING_ON:
        _begin_play(state, state.attacker)
        return
    state.phase = ASSAULT_OVER
    if state.attacker.triggers & ASSAULT_END:
        set_off(state, state.attacker, ASSAULT_END, NO_STRIKE)


def _swap_roles(state: Duel) -> None:
    expire(state, WITH_ASSAULT)
    duels.close_assault(state, state.assault_end)
    attacker, defender = state.attacker, state.defender
    if not (attacker.deck or attacker.hand or defender.deck or defender.hand):
        duels.end_on_wounds(state)
        return
    state.attacker, state.defender = defender, attacker
    _begin_assault(state)


def _begin_assault(state: Duel) -> None:
    if state.turn >= state.match.max_turns:
        if state.recorder is not None and state.plays > 0:  # a duel with no assault gave no chance to shed
            duels.record_conditions_left(state, state.recorder)
        state.finish(UNFINISHED, TURN_CAP)
        return
    if state.recorder is not None and state.turn > 0:
        state.recorder.end_turn(state.lead())
    state.turn += 1
    attacker = state.active = state.attacker
    state.plays = 0
    state.assault_end = GOING_ON
    state.in_assault = True
    if state.watched:
        review_passives(state)
    duels.refill(state)
    attacker.ready = [card for card in attacker.in_play if card.powers]  # rule 7
    if state.log is not None:
        narration.tell_assault(state)
    state.phase = ASSAULT_BEGUN
    if attacker.triggers & ASSAULT_START:
        set_off(state, attacker, ASSAULT_START, NO_STRIKE)
