"""The moves of the guerrilla phase (rules 12 to 16)."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.abilities import activate, pay_for
from simcli.games.apocalith.rules.combat import declare, execute
from simcli.games.apocalith.rules.legal import record_offers
from simcli.games.apocalith.rules.pieces import add_unit, destroy_outright, raise_level
from simcli.games.apocalith.rules.recording import record_keyword, record_play, record_threat
from simcli.games.apocalith.rules.stats import cost_of, end_offers, upgrade_cost
from simcli.games.apocalith.rules.supply import lose
from simcli.games.apocalith.rules.triggers import broadcast, frame_for
from simcli.kernel.core.scripts import NOTHING


def make_move(game: Position, action: i64) -> None:
    side = game.mover
    kind, subject, detail = moves.kind_of(action), moves.subject_of(action), moves.detail_of(action)
    if kind == moves.PASS:
        game.stage = terms.CONSTRUCTION
        # Cards drawn or afforded during the phase were on offer too.
        if game.recorder is not None:
            record_offers(game, game.recorder)
    elif kind == moves.PLAY:
        _play(game, side, game.cards[subject])
    elif kind == moves.UPGRADE:
        side.upgraded_on = game.turn
        lose(game, side, upgrade_cost(game, side), terms.PAID_TO_UPGRADE)
        raise_level(game, side)
    elif kind == moves.COMMAND:
        activate(game, side.kit.commands[detail], NOTHING)
    else:
        _move_piece(game, kind, side.board[subject], detail)


def _move_piece(game: Position, kind: i64, piece: Piece, detail: int) -> None:
    if kind == moves.ATTACK:
        declare(game, piece, game.waiter.board[detail])
    elif kind == moves.EXECUTE:
        execute(game, piece, game.waiter.board[detail])
    elif kind == moves.ACTIVATE:
        piece.used |= 1 << detail
        activate(game, piece.card.powers[terms.ACTIVATED][detail], piece.id)
    elif kind == moves.TRANSFORM:
        power = piece.card.powers[terms.TRANSFORMATION][detail]
        pay_for(game, power, game.mover)
        record_keyword(game, piece, terms.TRANSFORMATION, 1)
        piece.form = game.cards[power.form]
        piece.active = False
    else:
        destroy_outright(game, piece, None)


def _play(game: Position, side: Side, card: Definition) -> None:
    # A Discount is read as the card is still in hand.
    cost = cost_of(game, side, card)
    played: i64 = NOTHING
    side.hand.remove(card.id)
    record_play(game, side.seat, card)
    if card.is_unit:
        played = add_unit(game, side, card, card.id).id
    else:
        # Rule 13.
        side.technologies += 1
        game.technology = card.id
        lose(game, side, cost, terms.PAID_FOR_TECHNOLOGY)
        end_offers(side, card)
        for power in card.powers[terms.ON_PLAY]:
            record_threat(game, power)
            game.queue.append(frame_for(power, side.seat, NOTHING, NOTHING))
    broadcast(game, terms.ON_SIGHTING, side.seat, card.bit, played, game.queue)
