"""When an ability can be used, and how it is paid for."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.recording import record_play
from simcli.games.apocalith.rules.supply import lose
from simcli.games.apocalith.rules.triggers import frame_for
from simcli.kernel.core.scripts import NOTHING, Frame


def power_of(frame: Frame) -> Power:
    power = frame.script
    assert isinstance(power, Power)
    return power


def can_pay(game: Position, power: Power, side: Side) -> bool:
    """Rule 7: something must be left in the reserve."""
    return power.cost < side.reserve and not (power.commands and side.commanded_on == game.turn)


def is_usable(game: Position, power: Power, side: Side, source: i64, subject: i64) -> bool:
    if not can_pay(game, power, side):
        return False
    return power.is_always_ready or power.is_ready(game, frame_for(power, side.seat, source, subject))


def keyword(game: Position, piece: Piece, head: i64, subject: i64) -> Power | None:
    """The cheapest of the piece's abilities with this keyword that it can use."""
    best: Power | None = None
    if piece.card.has(head):
        for power in piece.card.powers[head]:
            cheaper = best is None or power.cost < best.cost
            if cheaper and is_usable(game, power, game.side(piece.seat), piece.id, subject):
                best = power
    return best


def keyword_amount(game: Position, card: Definition, head: i64, side: Side, source: i64) -> i64:
    """The sum over those of the card's keywords that hold."""
    total: i64 = 0
    for power in card.powers[head]:
        if power.amount is not None and is_usable(game, power, side, source, NOTHING):
            total += power.amount.value(game, frame_for(power, side.seat, source, NOTHING))
    return max(0, total)


def announce(game: Position, power: Power, seat: i64) -> None:
    if game.log is not None:
        game.note(seat, "ability", f"{game.cards[power.card].name}: {power.text}")


def pay_for(game: Position, power: Power, side: Side) -> None:
    announce(game, power, side.seat)
    lose(game, side, power.cost, terms.PAID_FOR_ABILITY)
    if power.commands:
        side.commanded_on = game.turn
        record_play(game, side.seat, game.cards[power.card])


def activate(game: Position, power: Power, source: i64) -> None:
    if not power.is_paid:
        announce(game, power, game.mover.seat)
    game.current = frame_for(power, game.mover.seat, source, NOTHING).skip_gate()


def answer(game: Position, option: int) -> None:
    frame = game.current
    if game.recorder is not None and frame is not None and power_of(frame).commands:
        game.recorder.playable(frame.seat, frame.script.card)
    game.answer(option)
