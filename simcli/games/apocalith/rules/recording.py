"""What a game tells its recorder, and a pilot its meter."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.kernel.core.scripts import NOTHING, Frame


def record_opening(game: Position, side: Side) -> None:
    recorder = game.recorder
    if recorder is not None:
        for card in side.hand:
            recorder.drawn(side.seat, card)
        for extractor in side.kit.extractors:
            recorder.drawn(side.seat, extractor.id)
        if side.kit.commander is not None:
            recorder.drawn(side.seat, side.kit.commander.id)


def record_turn(game: Position) -> None:
    recorder, side = game.recorder, game.mover
    if recorder is not None:
        recorder.sample(side.seat, side.reserve)
        recorder.sample(side.seat, side.total_charge())
        recorder.sample(side.seat, game.valley)
        recorder.sample(side.seat, side.level)
        recorder.sample(side.seat, 1 if side.alert else 0)


def record_play(game: Position, seat: i64, card: Definition) -> None:
    if game.recorder is not None:
        game.recorder.played(seat, card.id)
    # The meter counts a unit once it is built.
    if game.meter is not None and not card.is_unit:
        game.meter.played(seat, card.id)


def record_threat(game: Position, power: Power) -> None:
    """Even the steps that the game's end will cut off."""
    if game.meter is not None:
        game.meter.begin(game.mover.seat, power.card, terms.THREATENED)
        frame = Frame(power, game.mover.seat, NOTHING, NOTHING, NOTHING)
        while frame.step < len(power.steps):
            frame.step += 1
            power.steps[frame.step - 1].declare(game, frame, NOTHING, game.meter)


def record_keyword(game: Position, piece: Piece, keyword: i64, amount: i64) -> None:
    meter = game.meter
    if meter is not None:
        meter.begin(piece.seat, piece.card.id, keyword)
        meter.add(terms.KEYWORD_USED, piece.id, amount)


def record_attack(game: Position, attacker: Piece, outcome: int) -> None:
    recorder, rows = game.recorder, game.rows
    if recorder is not None:
        recorder.count(attacker.seat, rows.attacks + outcome, 1)
        recorder.count(attacker.seat, rows.card_attacks + attacker.card.row, 1)
        recorder.observe_one_of(attacker.seat, rows.card_outcomes, attacker.card.row, outcome)


def record_combat(game: Position, attacker: Piece, traded: i64, interceptor: Piece | None) -> None:
    recorder, rows, seat = game.recorder, game.rows, attacker.seat
    if recorder is not None:
        intercepted = 0 if interceptor is None else 1
        recorder.observe(seat, rows.intercepted, intercepted)
        recorder.observe(seat, rows.card_intercepted + attacker.card.row, intercepted)
        recorder.observe(seat, rows.traded, traded)
        recorder.observe(seat, rows.card_traded + attacker.card.row, traded)
        if interceptor is not None:
            recorder.count(1 - seat, rows.card_interceptions + interceptor.card.row, 1)
