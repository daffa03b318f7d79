"""The moves of the guerrilla phase (rules 12 to 16)."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.abilities import activate, frame_for, pay_for, sight
from simcli.games.apocalith.rules.combat import declare, execute
from simcli.games.apocalith.rules.legal import record_offers
from simcli.games.apocalith.rules.pieces import add_unit, destroy_outright, raise_level
from simcli.games.apocalith.rules.recording import record_keyword, record_play, record_threat
from simcli.games.apocalith.rules.supply import lose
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
        lose(game, side, game.rules.upgrade_cost, terms.PAID_TO_UPGRADE)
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
    side.hand.remove(card.id)
    record_play(game, side.seat, card)
    if card.is_unit:
        add_unit(game, side, card, card.id)
    else:
        # Rule 13.
        side.technologies += 1
        game.technology = card.id
        lose(game, side, card.cost, terms.PAID_FOR_TECHNOLOGY)
        for power in card.powers[terms.ON_PLAY]:
            record_threat(game, power)
            game.queue.append(frame_for(power, side.seat, NOTHING, NOTHING))
    sight(game, card, game.queue)
