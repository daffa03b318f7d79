"""Attacks, interception and Execution (rules 19 to 23)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.actions import (
    ATTACK,
    DETAIL_SHIFT,
    EXECUTE,
    INTERCEPT,
    PASS,
    SUBJECT_SHIFT,
    encode,
)
from simcli.games.apocalith.board import DECLARATION, GUERRILLA, INTERCEPTION, Piece, Side
from simcli.games.apocalith.definitions import Power
from simcli.games.apocalith.measures import BY_EXTRACTOR
from simcli.games.apocalith.pieces import destroy, destroy_outright, keyword, trigger, would_devour
from simcli.games.apocalith.recording import (
    BOTH_DRAINED,
    CALLED_OFF,
    DESTROYED,
    EXECUTED,
    EXTRACTOR_DESTROYED,
    LOST_IN_COMBAT,
    REPELLED,
    record_attack,
    record_combat,
)
from simcli.games.apocalith.resolution import pay_for
from simcli.games.apocalith.supply import check_reserves, lose_charge

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game


def is_shielded(side: Side) -> bool:
    """Rule 19."""
    for piece in side.board:  # noqa: SIM110 - a generator costs more than this whole loop
        if piece.active and piece.card.is_unit:
            return True
    return False


def second_wind(game: Game, attacker: Piece) -> Power | None:
    """The Frenzy that lets a card attack again, once a turn."""
    return keyword(game, attacker, attacker.card.frenzy, None) if attacker.attacks == 1 else None


def list_attacks(game: Game, slot: int, attacker: Piece, actions: list[int]) -> None:
    """Rule 19, with Frenzy and Execution."""
    owed = 0
    if attacker.attacks:
        frenzy = second_wind(game, attacker) if attacker.card.frenzy else None
        if frenzy is None:
            return
        owed = frenzy.cost
    foe = game.waiter
    attack = ATTACK | slot << SUBJECT_SHIFT
    for target_slot in range(1 if foe.level and is_shielded(foe) else 0, len(foe.board)):
        actions.append(attack | target_slot << DETAIL_SHIFT)
    if attacker.card.execution:
        for target_slot, target in enumerate(foe.board):
            execution = (
                keyword(game, attacker, attacker.card.execution, target) if target.card.is_defender else None
            )
            if execution is not None and owed + execution.cost < game.mover.reserve:
                actions.append(encode(EXECUTE, slot, target_slot))


def _use_attack(game: Game, attacker: Piece) -> None:
    frenzy = second_wind(game, attacker) if attacker.attacks else None
    if frenzy is not None:
        pay_for(game, frenzy, game.mover)
    attacker.attacks += 1


def execute(game: Game, attacker: Piece, defender: Piece) -> None:
    execution = keyword(game, attacker, attacker.card.execution, defender)
    assert execution is not None
    _use_attack(game, attacker)
    pay_for(game, execution, game.mover)
    destroy_outright(game, defender, attacker)
    recorder = game.recorder
    if recorder is not None:
        record_attack(recorder, game.rows, attacker.seat, attacker.card, EXECUTED)


def declare(game: Game, attacker: Piece, target: Piece) -> None:
    _use_attack(game, attacker)
    game.attacker = attacker
    game.target = target
    game.stage = DECLARATION
    if attacker.card.on_attack:
        trigger(game, attacker, attacker.card.on_attack, target.serial)


def press_attack(game: Game) -> bool:
    """Once the Attack abilities have resolved. True if the attacked player may now intercept."""
    attacker, target = game.attacker, game.target
    assert attacker is not None and target is not None
    if not (attacker.active and target.in_play):
        call_off(game)
        return False
    for piece in game.waiter.board:
        if _may_intercept(piece, target):
            game.stage = INTERCEPTION
            game.seat = piece.seat
            return True
    _fight(game, attacker, target, False)
    return False


def call_off(game: Game) -> None:
    """An ability removed one of the two cards, emptied the attacker or ended the game."""
    game.stage = GUERRILLA
    seat = game.mover.seat
    recorder, attacker = game.recorder, game.attacker
    if recorder is not None and attacker is not None:
        record_attack(recorder, game.rows, seat, attacker.card, CALLED_OFF)
    if game.log is not None:
        game.note(seat, "combat", "the attack ends with no combat")


def _may_intercept(piece: Piece, target: Piece | None) -> bool:
    """Rule 20."""
    return piece.active and piece.card.is_defender and piece is not target


def interceptions(game: Game) -> list[int]:
    actions = [PASS]
    for slot, piece in enumerate(game.waiter.board):
        if _may_intercept(piece, game.target):
            actions.append(INTERCEPT | slot << SUBJECT_SHIFT)
    return actions


def fighters(game: Game, action: int) -> tuple[Piece, Piece]:
    """The attacker, and the card that meets it after this answer to the attack."""
    attacker = game.attacker
    target = game.target if action == PASS else game.waiter.board[action >> SUBJECT_SHIFT]
    assert attacker is not None and target is not None
    return attacker, target


def intercept(game: Game, action: int) -> None:
    attacker, target = fighters(game, action)
    _fight(game, attacker, target, action != PASS)


def _fight(game: Game, attacker: Piece, target: Piece, intercepted: bool) -> None:
    game.stage = GUERRILLA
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
        outcome = EXTRACTOR_DESTROYED if target.card.is_extractor else DESTROYED
        devours = would_devour(game, attacker, target)
        lose_charge(game, attacker, traded, LOST_IN_COMBAT)
        destroy(game, target, attacker, devours, LOST_IN_COMBAT)
        if outcome == EXTRACTOR_DESTROYED:
            check_reserves(game, BY_EXTRACTOR)
    else:
        # Rule 22.
        outcome = BOTH_DRAINED if strength == resistance else REPELLED
        lose_charge(game, attacker, traded, LOST_IN_COMBAT)
        lose_charge(game, target, traded, LOST_IN_COMBAT)
    if attacker.card.on_survival:
        trigger(game, attacker, attacker.card.on_survival, target.serial)
    if target.card.on_survival and target.in_play and target_was_active:
        trigger(game, target, target.card.on_survival, attacker.serial)
    recorder = game.recorder
    if recorder is not None:
        seat, card = attacker.seat, attacker.card
        record_attack(recorder, game.rows, seat, card, outcome)
        record_combat(recorder, game.rows, seat, card, traded, target.card if intercepted else None)
