"""Attacks, interception and Execution (rules 19 to 23)."""

from __future__ import annotations

from simcli.games.apocalith.declarations.measures import BY_EXTRACTOR
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Power
from simcli.games.apocalith.model.moves import PASS, subject_of
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.rules.abilities import keyword, pay_for, trigger
from simcli.games.apocalith.rules.pieces import destroy, destroy_outright, would_devour
from simcli.games.apocalith.rules.recording import record_attack, record_combat, record_keyword
from simcli.games.apocalith.rules.supply import check_reserves, lose_charge
from simcli.kernel.core.scripts import NOTHING


def second_wind(game: Position, attacker: Piece) -> Power | None:
    """The Frenzy that lets a card attack again, once a turn."""
    return keyword(game, attacker, terms.FRENZY, NOTHING) if attacker.attacks == 1 else None


def _use_attack(game: Position, attacker: Piece) -> None:
    frenzy = second_wind(game, attacker)
    if frenzy is not None:
        pay_for(game, frenzy, game.mover)
        record_keyword(game, attacker, terms.FRENZY, 1)
    attacker.attacks += 1


def execute(game: Position, attacker: Piece, defender: Piece) -> None:
    execution = keyword(game, attacker, terms.EXECUTION, defender.id)
    assert execution is not None
    _use_attack(game, attacker)
    pay_for(game, execution, game.mover)
    record_keyword(game, attacker, terms.EXECUTION, 1)
    destroy_outright(game, defender, attacker)
    record_attack(game, attacker, terms.EXECUTED)


def declare(game: Position, attacker: Piece, target: Piece) -> None:
    _use_attack(game, attacker)
    game.attacker = attacker
    game.target = target
    game.stage = terms.DECLARATION
    trigger(game, attacker, terms.ON_ATTACK, target.id)


def press_attack(game: Position) -> bool:
    """Once the Attack abilities have resolved. True if the attacked player may now intercept."""
    attacker, target = game.attacker, game.target
    assert attacker is not None and target is not None
    if not (attacker.active and target.in_play):
        call_off(game)
        return False
    for piece in game.waiter.board:
        if may_intercept(piece, target):
            game.stage = terms.INTERCEPTION
            game.seat = piece.seat
            return True
    _fight(game, attacker, target, False)
    return False


def call_off(game: Position) -> None:
    """An ability removed one of the two cards, emptied the attacker or ended the game."""
    game.stage = terms.GUERRILLA
    assert game.attacker is not None
    record_attack(game, game.attacker, terms.CALLED_OFF)
    game.note(game.mover.seat, "combat", "the attack ends with no combat")


def may_intercept(piece: Piece, target: Piece | None) -> bool:
    """Rule 20."""
    return piece.active and piece.card.is_defender and piece is not target


def fighters(game: Position, action: int) -> tuple[Piece, Piece]:
    """The attacker, and the card that meets it after this answer to the attack."""
    attacker = game.attacker
    target = game.target if action == PASS else game.waiter.board[subject_of(action)]
    assert attacker is not None and target is not None
    return attacker, target


def intercept(game: Position, action: int) -> None:
    attacker, target = fighters(game, action)
    _fight(game, attacker, target, action != PASS)


def _fight(game: Position, attacker: Piece, target: Piece, intercepted: bool) -> None:
    game.stage = terms.GUERRILLA
    strength, resistance = attacker.charge, target.charge
    traded = strength if strength < resistance else resistance
    target_was_active = target.active
    if game.log is not None:
        text = f"{attacker.card.name} ({strength}) meets {target.card.name} ({resistance})"
        game.note(attacker.seat, "combat", text)
    if traded:
        attacker.damaged_on = game.turn
        target.damaged_on = game.turn
    if strength > resistance:
        # Rule 21.
        outcome = terms.EXTRACTOR_DESTROYED if target.card.is_extractor else terms.DESTROYED
        devours = would_devour(game, attacker, target)
        lose_charge(game, attacker, traded, terms.LOST_IN_COMBAT)
        destroy(game, target, attacker, devours, terms.LOST_IN_COMBAT)
        if outcome == terms.EXTRACTOR_DESTROYED:
            check_reserves(game, BY_EXTRACTOR)
    else:
        # Rule 22.
        outcome = terms.BOTH_DRAINED if strength == resistance else terms.REPELLED
        lose_charge(game, attacker, traded, terms.LOST_IN_COMBAT)
        lose_charge(game, target, traded, terms.LOST_IN_COMBAT)
    trigger(game, attacker, terms.ON_SURVIVAL, target.id)
    if target.in_play and target_was_active:
        trigger(game, target, terms.ON_SURVIVAL, attacker.id)
    record_attack(game, attacker, outcome)
    record_combat(game, attacker, traded, target if intercepted else None)
