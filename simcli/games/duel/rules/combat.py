"""Attacks, blocks and fights (rules 10 to 13), with the keywords that change them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.duel.model import terms
from simcli.games.duel.model.position import NO_CARDS, Piece, Position
from simcli.games.duel.model.terms import CHARGE, FIRST_STRIKE, FLYING, FROZEN, GUARD, LETHAL, STEALTH, WARD
from simcli.games.duel.rules.narration import label
from simcli.games.duel.rules.pieces import damage_due, doom, fire, heal, hurt, lose_keyword, settle
from simcli.kernel.core.lasting import expire

if TYPE_CHECKING:
    from mypy_extensions import i64


def may_attack(state: Position, piece: Piece) -> bool:
    """Rule 11."""
    turn: i64 = state.turn
    if piece.attacked_on == turn or piece.keywords & terms.IDLE:
        return False
    return piece.arrived != turn or piece.keywords & CHARGE != 0 or not state.rules.summoning_sickness


def faces(state: Position, one: Piece, other: Piece) -> bool:
    """Rules 10 and 10a."""
    return one.place == other.place if state.rules.attack_opposite else one.lane == other.lane


def may_strike(state: Position, attacker: Piece, minion: Piece) -> bool:
    if minion.keywords & STEALTH or minion.keywords & ~attacker.keywords & FLYING:
        return False
    return faces(state, attacker, minion)


def stands_in_the_way(state: Position, attacker: Piece, minion: Piece) -> bool:
    """Whether the attacker must strike this minion, or another such."""
    if not (minion.keywords & GUARD or state.rules.attack_opposite) or attacker.keywords & terms.UNBLOCKABLE:
        return False
    return not attacker.keywords & ~minion.keywords & FLYING and may_strike(state, attacker, minion)


def is_held(state: Position, attacker: Piece) -> bool:
    """Whether it is kept from attacking the opponent."""
    for minion in state.waiter.minions:  # noqa: SIM110 - a generator costs more than this whole loop
        if stands_in_the_way(state, attacker, minion):
            return True
    return False


def may_block(state: Position, minion: Piece, attacker: Piece) -> bool:
    if (
        minion.keywords & FROZEN
        or attacker.keywords & (STEALTH | terms.UNBLOCKABLE)
        or attacker.keywords & ~minion.keywords & FLYING
    ):
        return False
    return faces(state, minion, attacker) and minion.target not in state.met


def would_kill(striker: Piece, victim: Piece) -> bool:
    damage = damage_due(victim, striker.attack)
    if damage == 0 or victim.keywords & WARD:
        return False
    return damage >= victim.left() or striker.keywords & LETHAL != 0


def is_forestalled(piece: Piece, other: Piece) -> bool:
    """Whether First strike kills it before it can strike."""
    return other.keywords & ~piece.keywords & FIRST_STRIKE != 0 and would_kill(other, piece)


def declare(state: Position, attacker: Piece, target: Piece) -> None:
    attacker.attacked_on = state.turn
    if attacker.card.triggers & terms.ON_ATTACK:
        fire(state, attacker, terms.ON_ATTACK, target.target, 0)


def meet(state: Position, attacker: Piece, defender: Piece) -> None:
    if defender.card.triggers & terms.ON_BLOCK:
        fire(state, defender, terms.ON_BLOCK, attacker.target, 0)


def strike(state: Position, attacker: Piece, target: Piece) -> None:
    """Rule 12, targeted. What the attack sets off comes before its damage."""
    declare(state, attacker, target)
    meet(state, attacker, target)
    if state.queue:
        state.attackers, state.met = [attacker.target], [target.target]
        state.phase = terms.ATTACKING
    else:
        _fight(state, attacker, target)


def fight_all(state: Position) -> None:
    """An attack does nothing if either card has gone, even a blocker."""
    for index, attacker in enumerate(state.attackers):
        if state.piece(attacker).in_play and state.piece(state.met[index]).in_play:
            _fight(state, state.piece(attacker), state.piece(state.met[index]))
    state.attackers = state.met = NO_CARDS
    state.phase = terms.MAIN
    settle(state)


def _fight(state: Position, attacker: Piece, target: Piece) -> None:
    if state.log is not None:
        state.note(attacker.seat, "combat", f"{label(state, attacker)} meets {label(state, target)}")
    if target.card.type == terms.HERO:
        dealt = hurt(state, target, attacker.attack, attacker, terms.BY_ATTACK)
    else:
        dealt = _trade(state, attacker, target)
    if attacker.keywords & terms.DRAIN and not attacker.keywords & terms.LIFELINK:
        heal(state, state.mover.player, dealt)
    if attacker.keywords & STEALTH:
        lose_keyword(state, attacker, STEALTH)
    if state.mover.changes:
        expire(state, attacker.seat, terms.NEXT_ATTACK, terms.NEXT_ATTACK, attacker.target)


def _trade(state: Position, attacker: Piece, defender: Piece) -> i64:
    """Rule 13. Returns the damage that the attacker dealt."""
    health = defender.left()
    strikes_back = state.rules.retaliation and not is_forestalled(defender, attacker)
    dealt: i64 = 0
    if not (strikes_back and is_forestalled(attacker, defender)):
        dealt = _blow(state, attacker, defender)
    if strikes_back:
        _blow(state, defender, attacker)
    if attacker.keywords & terms.BREAKTHROUGH and dealt > health:
        hurt(state, state.waiter.player, dealt - health, attacker, terms.BY_BREAKTHROUGH)
    if state.recorder is not None:
        outcome = (1 if defender.left() <= 0 else 0) + (2 if attacker.left() <= 0 else 0)
        state.recorder.count(attacker.seat, state.rules.trades_row + outcome, 1)
    return dealt


def _blow(state: Position, striker: Piece, victim: Piece) -> i64:
    dealt = hurt(state, victim, striker.attack, striker, terms.BY_ATTACK)
    if dealt and striker.keywords & LETHAL:
        doom(state, victim)
    if victim.left() <= 0 and striker.card.triggers & terms.ON_KILL:
        fire(state, striker, terms.ON_KILL, victim.target, dealt)
    return dealt
