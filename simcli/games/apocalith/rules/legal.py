"""The moves that the rules allow at each stage."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.moves import PASS, encode
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.model.terms import NO_CARD
from simcli.games.apocalith.rules import stats
from simcli.games.apocalith.rules.abilities import is_usable, keyword
from simcli.games.apocalith.rules.pieces import free_places, has_next_level
from simcli.games.apocalith.rules.supply import building_funds
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.recorder import Recorder


class Menu:
    """Hears each move but passing as it is found, so that a player can weigh it with no list in between."""

    def offer(self, game: Position, move: i64) -> None:
        raise NotImplementedError


class _Listing(Menu):
    def __init__(self) -> None:
        self.found = [PASS]

    def offer(self, game: Position, move: i64) -> None:
        self.found.append(move)


def legal_moves(game: Position) -> list[int]:
    """Passing comes first."""
    listing = _Listing()
    offer_moves(game, listing)
    return listing.found


def offer_moves(game: Position, menu: Menu) -> None:
    if game.stage == terms.GUERRILLA:
        _offer_guerrilla(game, game.mover, menu)
    elif game.stage == terms.CONSTRUCTION:
        # Rule 17.
        card = game.offered_piece().card
        least = stats.cost_of(game, game.mover, card)
        most = least if game.rules.builds_minimum else min(building_funds(game), card.max_charge)
        for amount in range(least, most + 1):
            menu.offer(game, encode(moves.BUILD, amount, 0))
    elif game.stage == terms.INTERCEPTION:
        attacker = game.attacker
        assert attacker is not None
        for slot, piece in enumerate(game.waiter.board):
            if piece is not game.target and stats.may_intercept(game, piece, attacker):
                menu.offer(game, encode(moves.INTERCEPT, slot, 0))
    elif game.stage == terms.MULLIGAN:
        for place, card_id in enumerate(game.mover.hand):
            if game.mover.hand.index(card_id) == place:
                menu.offer(game, encode(moves.EXCHANGE, card_id, 0))
    else:
        menu.offer(game, moves.ACCEPT)


def _offer_guerrilla(game: Position, side: Side, menu: Menu) -> None:
    for slot, piece in enumerate(side.board):
        if piece.active:
            if piece.card.is_attacker and stats.may_attack(game, piece):
                _offer_attacks(game, slot, piece, menu)
            if piece.card.has_moves():
                _offer_abilities(game, side, slot, piece, menu)
    _offer_plays(game, side, menu)
    if _may_upgrade(game, side):
        menu.offer(game, moves.UPGRADE)
    for index, power in enumerate(side.kit.commands):
        if is_usable(game, power, side, NOTHING, NOTHING):
            menu.offer(game, encode(moves.COMMAND, 0, index))
    # Rule 16.
    for slot, piece in enumerate(side.board):
        if piece.card.is_unit and piece.arrived != game.turn:
            menu.offer(game, encode(moves.SCRAP, slot, 0))


def _offer_plays(game: Position, side: Side, menu: Menu) -> None:
    """Rules 13 and 15. Copies of a card are one move."""
    has_room = _may_play_units(game, side)
    # A bit for the cards met so far, which some share. It spares most from being looked for.
    met: i64 = 0
    for place, card_id in enumerate(side.hand):
        card = game.cards[card_id]
        if has_room if card.is_unit else _may_play_technology(game, side, card):
            bit: i64 = 1
            bit <<= card.id % 63
            if not met & bit or side.hand.index(card_id) == place:
                menu.offer(game, encode(moves.PLAY, card_id, 0))
            met |= bit


def _is_shielded(side: Side) -> bool:
    """Rule 19. A unit that cannot be attacked is not in the way."""
    for piece in side.board:
        if piece.active and piece.card.is_unit and not piece.card.has(terms.UNASSAILABLE):
            return True
    return False


def _is_open_to_attack(game: Position, attacker: Piece, target: Piece) -> bool:
    if not game.waiter.may_have(terms.TAUNT):
        return not target.card.has(terms.UNASSAILABLE) and stats.may_fight(game, attacker, target)
    assailable = [
        piece
        for piece in game.waiter.board
        if not piece.card.has(terms.UNASSAILABLE) and stats.may_fight(game, attacker, piece)
    ]
    return target in ([piece for piece in assailable if stats.holds(game, piece, terms.TAUNT)] or assailable)


def _offer_attacks(game: Position, slot: i64, attacker: Piece, menu: Menu) -> None:
    """Rule 19, with Execution."""
    foe = game.waiter
    is_closed = foe.level > 0 and _is_shielded(foe) and not stats.holds(game, attacker, terms.INFILTRATION)
    is_plain = not (
        foe.may_have(terms.TAUNT) or foe.may_have(terms.UNASSAILABLE) or game.may_have(terms.BARRED)
    )
    for target_slot in range(1 if is_closed else 0, len(foe.board)):
        if is_plain or _is_open_to_attack(game, attacker, foe.board[target_slot]):
            menu.offer(game, encode(moves.ATTACK, slot, target_slot))
    if attacker.card.has(terms.EXECUTION):
        frenzy = stats.second_wind(game, attacker)
        funds = game.mover.reserve - (0 if frenzy is None else frenzy.cost)
        for target_slot, target in enumerate(foe.board):
            if target.card.is_defender and not _is_proof(game, target, attacker):
                execution = keyword(game, attacker, terms.EXECUTION, target.id)
                is_paid = execution is not None and execution.cost < funds
                if is_paid and _is_open_to_attack(game, attacker, target):
                    menu.offer(game, encode(moves.EXECUTE, slot, target_slot))


def _is_proof(game: Position, defender: Piece, executioner: Piece) -> bool:
    return stats.holds(game, defender, terms.INDESTRUCTIBLE) or stats.is_barred(
        game, defender, terms.BEING_EXECUTED, executioner
    )


def _may_play_units(game: Position, side: Side) -> bool:
    return free_places(game, side) > 0 and stats.player_stat(side, terms.PLAYS_UNITS, 1) > 0


def _may_play_technology(game: Position, side: Side, card: Definition) -> bool:
    limit = stats.player_stat(side, terms.TECHNOLOGY_LIMIT, game.rules.technologies_per_turn)
    return side.technologies < limit and stats.cost_of(game, side, card) < side.reserve


def _may_upgrade(game: Position, side: Side) -> bool:
    """Rule 14."""
    return (
        side.upgraded_on != game.turn
        and stats.upgrade_cost(game, side) < side.reserve
        and has_next_level(side)
    )


def _offer_abilities(game: Position, side: Side, slot: i64, piece: Piece, menu: Menu) -> None:
    for index, power in enumerate(piece.card.powers[terms.ACTIVATED]):
        # Rule 12: once a turn.
        is_fresh = power.has_own_limit or not piece.used >> index & 1
        if (
            is_fresh
            and not piece.card.has(terms.NO_ACTIVATION)
            and is_usable(game, power, side, piece.id, NOTHING)
        ):
            menu.offer(game, encode(moves.ACTIVATE, slot, index))
    for index, power in enumerate(piece.card.powers[terms.TRANSFORMATION]):
        is_enabled = power.form != NO_CARD and has_enabler(side, piece)
        if is_enabled and is_usable(game, power, side, piece.id, NOTHING):
            menu.offer(game, encode(moves.TRANSFORM, slot, index))


def has_enabler(side: Side, piece: Piece) -> bool:
    for other in side.board:  # noqa: SIM110 - a generator costs more than this whole loop
        if other.card.enables_transformation and other is not piece:
            return True
    return False


def record_offers(game: Position, recorder: Recorder) -> bool:
    """Marks the cards that could be used now. True if one of them is in the hand."""
    side = game.mover
    any_play = False
    # A unit may be played with no means to build it, but that is no real offer.
    funds: i64 = -1
    if _may_play_units(game, side):
        funds = building_funds(game)
    for card_id in side.hand:
        card = game.cards[card_id]
        if (
            stats.cost_of(game, side, card) <= funds
            if card.is_unit
            else _may_play_technology(game, side, card)
        ):
            recorder.playable(side.seat, card_id)
            any_play = True
    if _may_upgrade(game, side):
        recorder.playable(side.seat, side.kit.extractors[side.level].id)
    for power in side.kit.commands:
        if not recorder.was_playable(side.seat, power.card) and is_usable(
            game, power, side, NOTHING, NOTHING
        ):
            recorder.playable(side.seat, power.card)
    return any_play
