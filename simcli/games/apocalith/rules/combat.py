"""Attacks, interception and Execution (rules 19 to 23)."""

from __future__ import annotations

from simcli.games.apocalith.declarations.measures import BY_EXTRACTOR
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.moves import PASS, subject_of
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.rules import triggers
from simcli.games.apocalith.rules.abilities import keyword, pay_for
from simcli.games.apocalith.rules.pieces import destroy, destroy_outright, would_devour
from simcli.games.apocalith.rules.recording import record_attack, record_combat, record_keyword
from simcli.games.apocalith.rules.stats import NEXT_ATTACK, holds, may_intercept, second_wind, trade
from simcli.games.apocalith.rules.supply import check_reserves, lose_charge
from simcli.kernel.core.lasting import expire


def _use_attack(game: Position, attacker: Piece) -> None:
    frenzy = second_wind(game, attacker)
    if frenzy is not None:
        pay_for(game, frenzy, game.mover)
        record_keyword(game, attacker, terms.FRENZY, 1)
    attacker.attacks += 1
    attacker.attacked_on = game.turn


def _end_attack(game: Position, attacker: Piece, outcome: int) -> None:
    record_attack(game, attacker, outcome)
    if game.mover.changes:
        expire(game, attacker.seat, NEXT_ATTACK, NEXT_ATTACK, attacker.id)


def execute(game: Position, attacker: Piece, defender: Piece) -> None:
    execution = keyword(game, attacker, terms.EXECUTION, defender.id)
    assert execution is not None
    _use_attack(game, attacker)
    pay_for(game, execution, game.mover)
    record_keyword(game, attacker, terms.EXECUTION, 1)
    destroy_outright(game, defender, attacker)
    _end_attack(game, attacker, terms.EXECUTED)


def declare(game: Position, attacker: Piece, target: Piece) -> None:
    _use_attack(game, attacker)
    game.attacker = attacker
    game.target = target
    game.stage = terms.DECLARATION
    triggers.declaration(game, attacker, target, game.queue)


def press_attack(game: Position) -> bool:
    """Once the abilities so far have resolved. True if the attacked player may now intercept."""
    attacker, target = game.attacker, game.target
    assert attacker is not None and target is not None
    if not (attacker.active and target.in_play) or attacker.card.has(terms.NO_ATTACK):
        call_off(game)
        return False
    if game.stage == terms.DECLARATION and not holds(game, attacker, terms.EVASION):
        for piece in game.waiter.board:
            if piece is not target and may_intercept(game, piece, attacker):
                game.stage = terms.INTERCEPTION
                game.seat = piece.seat
                return True
    _fight(game, attacker, target, game.stage == terms.INTERCEPTED)
    return False


def call_off(game: Position) -> None:
    """An ability removed one of the two cards, stopped the attacker or ended the game."""
    game.stage = terms.GUERRILLA
    assert game.attacker is not None
    _end_attack(game, game.attacker, terms.CALLED_OFF)
    game.note(game.mover.seat, "combat", "the attack ends with no combat")


def fighters(game: Position, action: int) -> tuple[Piece, Piece]:
    """The attacker, and the card that meets it after this answer to the attack."""
    attacker = game.attacker
    target = game.target if action == PASS else game.waiter.board[subject_of(action)]
    assert attacker is not None and target is not None
    return attacker, target


def intercept(game: Position, action: int) -> None:
    attacker, target = fighters(game, action)
    if action == PASS:
        _fight(game, attacker, target, False)
    else:
        game.target = target
        game.stage = terms.INTERCEPTED
        triggers.trigger(target, terms.ON_INTERCEPT, attacker, 0, game.queue)
        triggers.witness(game, terms.ON_INTERCEPT, target, 0, game.queue)
        triggers.name_attacker(game.queue, 0, attacker)


def _fight(game: Position, attacker: Piece, target: Piece, intercepted: bool) -> None:
    game.stage = terms.GUERRILLA
    strength, resistance = attacker.charge, target.charge
    traded = min(strength, resistance)
    target_was_active = target.active
    if game.log is not None:
        text = f"{attacker.card.name} ({strength}) meets {target.card.name} ({resistance})"
        game.note(attacker.seat, "combat", text)
    hit, taken = trade(game, attacker, target, True)
    dealt = min(hit, resistance)
    if dealt:
        attacker.damaged_on = game.turn
    if taken:
        target.damaged_on = game.turn
    triggers.blows(game, attacker, target, dealt, taken, hit <= resistance, game.queue)
    if hit > resistance:
        # Rule 21.
        outcome = terms.EXTRACTOR_DESTROYED if target.card.is_extractor else terms.DESTROYED
        devours = would_devour(game, attacker, target)
        lose_charge(game, attacker, taken, terms.LOST_IN_COMBAT)
        destroy(game, target, attacker, devours, terms.LOST_IN_COMBAT)
        if outcome == terms.EXTRACTOR_DESTROYED:
            check_reserves(game, BY_EXTRACTOR)
    else:
        # Rule 22.
        outcome = terms.BOTH_DRAINED if dealt == resistance and taken == strength else terms.REPELLED
        lose_charge(game, attacker, taken, terms.LOST_IN_COMBAT)
        lose_charge(game, target, dealt, terms.LOST_IN_COMBAT)
    triggers.trigger(attacker, terms.ON_SURVIVAL, target, 0, game.queue)
    if target.in_play and target_was_active:
        triggers.trigger(target, terms.ON_SURVIVAL, attacker, 0, game.queue)
    triggers.name_attacker(game.queue, 0, attacker)
    _end_attack(game, attacker, outcome)
    record_combat(game, attacker, traded, target if intercepted else None)
