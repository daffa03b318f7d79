"""An attack, from the hand to the discards (7.2.5, 8.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.battle import NEXT_ATTACK, NEXT_HIT
from simcli.games.chaotic.model.blows import ADD, NO_TESTS, Blow
from simcli.games.chaotic.model.course import TO_DRAW, TO_LAND, Course
from simcli.games.chaotic.model.pieces import NO_CARDS, Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.rules.full import damage, keywords, narration, recording
from simcli.games.chaotic.rules.full.triggers import fire, fire_at
from simcli.kernel.core.lasting import expire
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def play(state: Course, card: i64) -> None:
    """It starts the attack burst."""
    seat = state.striker
    camp, striker, enemy = state.camps[seat], state.fighter(seat), state.fighter(1 - seat)
    attack, definition = state.attack, state.cards[card]
    if state.recorder is not None:
        recording.attack_played(state.recorder, camp, card)
    if state.log is not None:
        state.note(seat, "strike", f"{striker.card.name} plays {definition.name}")
    camp.hand.remove(card)
    declare(attack, definition, striker, enemy)
    attack.is_pending = True
    if state.recorder is not None or state.log is not None:
        attack.keeps_tests = True
        attack.tests_passed = attack.tests_failed = NO_TESTS
        state.additions, state.added = NO_CARDS, 0
    striker.attacks += 1
    state.owes_keywords = striker.exhausts > 0 or striker.has(stats.RECKLESSNESS)
    state.next = TO_LAND
    state.open_window(seat if state.lineup.striker_answers_first else 1 - seat)
    if state.is_restless:
        state.is_stale = True
    if (state.triggers | definition.triggers) & events.PLAYS_ATTACK:
        fire_at(state, events.PLAYS_ATTACK, striker.target, definition, striker.target)
        fire(state, events.PLAYS_ATTACK, striker.target, enemy.target, 0, attack.nature)


def declare(blow: Blow, card: Definition, striker: Piece, enemy: Piece) -> None:
    blow.begin(
        card, striker.target, enemy.target, card.nature | (0 if striker.attacks else events.FIRST_ATTACK)
    )


def fix_initial_damage(blow: Blow, striker: Piece) -> None:
    """8.6.1. Nothing that happens from here on changes which elements the striker has for this attack."""
    card = blow.card
    initial = card.base
    if blow.nature & events.ELEMENTAL:
        element: i64
        for element in range(4):
            if blow.nature & events.OF_ELEMENT << element and striker.has(stats.FIRE + element):
                initial += card.elemental[element]
                blow.nature |= events.WITH_ELEMENT << element
    blow.initial = initial


def text_of(blow: Blow) -> Frame | None:
    text = blow.card.text
    if text is None:
        return None
    return Frame(text, blow.dealer & 1, blow.dealer, blow.victim, NOTHING)


def modify(state: Course, blow: Blow, striker: Piece, enemy: Piece, is_real: bool) -> i64:
    """8.6.5, after the text. Returns the final damage."""
    if state.triggers & events.BEFORE_DAMAGE:
        printed = blow.nature
        damage.adjust(state, blow, is_real)
        element: i64
        for element in range(4):
            if blow.nature & ~printed & events.OF_ELEMENT << element and striker.has(stats.FIRE + element):
                blow.nature |= events.WITH_ELEMENT << element
    if bonus := keywords.attack_bonus(striker, enemy, blow.nature, blow.passed):
        blow.change(ADD, bonus)
        if is_real:
            recording.credit(state, recording.KEYWORDS)
    return blow.total()


def resolve(state: Course) -> None:
    """Nothing is left above the attack. `land` follows its text."""
    attack = state.attack
    striker = state.piece(attack.dealer)
    if state.owes_keywords:
        state.owes_keywords = False
        if striker.in_play:
            keywords.pay_for_attack(state, striker)
        return
    if attack.is_negated:
        if state.recorder is not None:
            recording.attack_over(state, state.recorder, 0)
        _finish(state, 0)
        return
    fix_initial_damage(attack, striker)
    text = text_of(attack)
    if text is None:
        land(state)
    else:
        state.current = text
        state.is_resolving = True


def land(state: Course) -> None:
    attack = state.attack
    striker, enemy = state.piece(attack.dealer), state.piece(attack.victim)
    amount = modify(state, attack, striker, enemy, True)
    if not enemy.is_engaged:
        amount = 0
    if state.recorder is not None:
        recording.attack_landed(state, state.recorder, striker, enemy, amount)
    if amount:
        damage.hurt(state, striker.target, enemy, amount, attack.nature, "")
    if state.log is not None:
        narration.log_landing(state, enemy, amount)
    if amount and attack.nature & events.WITH_ELEMENT << stats.WATER - stats.FIRE:
        keywords.fluidmorph(state, striker.seat)
    if attack.passed:
        fire(state, events.PASSES_TEST, striker.target, enemy.target, 0, attack.passed)
    if attack.failed:
        fire(state, events.FAILS_TEST, striker.target, enemy.target, 0, attack.failed)
    _finish(state, amount)


def _finish(state: Course, amount: i64) -> None:
    attack = state.attack
    camp = state.camps[state.striker]
    attack.is_pending = False
    camp.discards.append(attack.card.id)
    state.last_attack_damage = amount
    if camp.changes:
        expire(state, camp.seat, NEXT_ATTACK, NEXT_ATTACK, attack.dealer)
    if state.camps[1 - camp.seat].changes:
        expire(state, 1 - camp.seat, NEXT_HIT, NEXT_HIT, attack.victim)
    if state.is_restless:
        state.is_stale = True
    end_strike(state, amount + attack.besides)


def end_strike(state: Course, amount: i64) -> None:
    """7.2.5.4."""
    state.harmless_strikes = 0 if amount else state.harmless_strikes + 1
    state.open_window(state.active if state.queue else state.striker)
    state.striker = 1 - state.striker
    state.next = TO_DRAW
