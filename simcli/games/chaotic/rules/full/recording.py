"""Tells the recorder what happens in a game with text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Camp, Piece
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full import plays
from simcli.kernel.recorder import Recorder

if TYPE_CHECKING:
    from mypy_extensions import i64

# Places in `measures.SOURCES`.
BASE: Final = 0
ELEMENTAL: Final = 1
ATTACK_TEXT: Final = 2
KEYWORDS: Final = 3


def set_up(state: Course, recorder: Recorder) -> None:
    for camp in state.camps:
        for piece in camp.army:
            recorder.played(camp.seat, piece.card.id)
            if piece.gear_is_up:
                recorder.played(camp.seat, piece.gear.id)
            elif piece.is_equipped():
                recorder.drawn(camp.seat, piece.gear.id)
        for card in camp.hand + camp.mugic:
            recorder.drawn(camp.seat, card)


def turn_began(state: Course, recorder: Recorder) -> None:
    camp = state.camps[state.active]
    energy: i64 = 0
    for piece in camp.army:
        energy += piece.scanned[stats.ENERGY]
    recorder.sample(camp.seat, len(camp.army))
    recorder.sample(camp.seat, energy)
    recorder.sample(camp.seat, camp.mugic_counters())
    # Attacks cost nothing to play, so no turn is spent stuck.
    recorder.had_options(camp.seat, True)


def note_playable(state: Course, recorder: Recorder) -> None:
    """A mugic counts as playable once some creature could pay for it."""
    camp = state.camps[state.active]
    for card in camp.mugic:
        text = state.cards[card].text
        if text is not None and not recorder.was_playable(camp.seat, card):
            for piece in camp.army:
                if 0 <= plays.cost_of(state, piece, text) <= piece.counters:
                    recorder.playable(camp.seat, card)


def attack_played(recorder: Recorder, camp: Camp, card: i64) -> None:
    for held in camp.hand:
        recorder.playable(camp.seat, held)
    recorder.played(camp.seat, card)


def credit(state: Course, source: i64) -> None:
    """Whatever has been added to the attack since the last call came from this place in SOURCES."""
    attack = state.attack
    if attack.keeps_tests and attack.more != state.added:
        state.additions = [*state.additions, source, attack.more - state.added]
        state.added = attack.more


def attack_over(state: Course, recorder: Recorder, amount: i64) -> None:
    attack, rows = state.attack, state.lineup.rows
    recorder.observe(attack.dealer & 1, rows.attacks[attack.card.id], amount)
    recorder.observe(attack.dealer & 1, rows.harmless, 0 if amount else 1)


def attack_landed(state: Course, recorder: Recorder, striker: Piece, enemy: Piece, amount: i64) -> None:
    attack, rows, seat = state.attack, state.lineup.rows, striker.seat
    # One whose enemy was gone already says nothing about its card.
    if enemy.is_engaged or attack.besides:
        attack_over(state, recorder, amount + attack.besides)
    for test in attack.tests_passed:
        recorder.observe(seat, rows.tests[test], 1)
    for test in attack.tests_failed:
        recorder.observe(seat, rows.tests[test], 0)
    if amount:
        _share_out(state, recorder, seat, amount)
        if amount >= enemy.energy_left() > 0:
            recorder.observe(seat, rows.overkill, amount - enemy.energy_left())


def _share_out(state: Course, recorder: Recorder, seat: i64, amount: i64) -> None:
    """Where the damage was reduced, multiplied or set, each source has its share of what was dealt."""
    attack, first_row = state.attack, state.lineup.rows.damage_source
    whole = attack.initial + state.added
    if whole == amount and not state.additions:
        recorder.count(seat, first_row + BASE, attack.card.base)
        recorder.count(seat, first_row + ELEMENTAL, amount - attack.card.base)
        return
    if whole == 0:
        recorder.count(seat, first_row + ATTACK_TEXT, amount)
        return
    parts = [BASE, attack.card.base, ELEMENTAL, attack.initial - attack.card.base, *state.additions]
    so_far = shared = 0
    for place in range(0, len(parts), 2):
        so_far += parts[place + 1]
        share = so_far * int(amount) // int(whole) - shared
        shared += share
        recorder.count(seat, first_row + parts[place], share)


def damage_by_card(
    state: Course, recorder: Recorder, seat: i64, card: i64, victim: Piece, amount: i64
) -> None:
    """Damage counts for the side whose enemy takes it, and not at all if a player's own card hurts them."""
    rows = state.lineup.rows
    if victim.seat != seat or state.cards[card].card.type == "location":
        recorder.count(1 - victim.seat, rows.damage_source + rows.sources[card], amount)


def healing(state: Course, recorder: Recorder, card: i64, piece: Piece, amount: i64) -> None:
    rows = state.lineup.rows
    state.camps[piece.seat].healed += amount
    recorder.count(piece.seat, rows.healing_source + rows.healers[card], amount)


def combat_ended(state: Course, recorder: Recorder) -> None:
    _combatant(state, recorder, state.mover, state.defender)
    _combatant(state, recorder, state.defender, state.mover)


def _combatant(state: Course, recorder: Recorder, own: Piece, enemy: Piece) -> None:
    won = 1 if own.is_engaged and not enemy.is_engaged else 0
    seat, rows = own.seat, state.lineup.rows
    if state.leader != NONE:
        recorder.observe(seat, rows.initiative + (0 if state.leader == seat else 1), won)
    recorder.observe(seat, rows.role + (0 if seat == state.active else 1), won)
    if state.location.id != NONE:
        recorder.observe(seat, rows.locations[state.location.id], won)
    recorder.observe(seat, rows.creatures[own.card.id], won)
    if state.lineup.pairings:
        recorder.observe(seat, state.lineup.pairings[own.index][enemy.index], won)
    recorder.observe(seat, rows.strikes, own.attacks + enemy.attacks)
    recorder.observe(seat, rows.healing, state.camps[seat].healed)
    is_stalemate = state.harmless_strikes >= 2 * state.lineup.stalemate_strikes
    recorder.observe(seat, rows.standoffs, 1 if is_stalemate else 0)
    recorder.observe(seat, rows.standoffs + 1, 1 if state.showdown else 0)


def game_ended(state: Course, recorder: Recorder) -> None:
    for camp in state.camps:
        held = state.lineup.mugic[camp.seat]
        for place in range(len(held)):
            card = held[place]
            if plays.is_first_copy(held, place):
                recorder.observe(camp.seat, state.lineup.rows.casts[card], 1 if card in camp.cast else 0)
