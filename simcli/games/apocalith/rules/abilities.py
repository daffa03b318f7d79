"""How abilities are set off, and when they can be used. They resolve first in, first out."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.recording import record_play
from simcli.games.apocalith.rules.supply import lose
from simcli.kernel.core.scripts import NOTHING, Frame


def power_of(frame: Frame) -> Power:
    power = frame.script
    assert isinstance(power, Power)
    return power


def frame_for(power: Power, seat: i64, source: i64, subject: i64) -> Frame:
    """Technologies and commanders have no `source`."""
    return Frame(power, seat, source, subject, NOTHING)


def trigger(game: Position, piece: Piece, head: i64, subject: i64) -> None:
    if piece.card.has(head):
        for power in piece.card.powers[head]:
            game.queue.append(frame_for(power, piece.seat, piece.id, subject))


def listen(side: Side, head: i64, about: int, whose: i64, frames: list[Frame]) -> None:
    """Adds what an event sets off on a player's active cards, and then on the commander.

    `about` is the bit of the card that it concerns, or ANY_CARD, and `whose` is that card's seat.
    """
    if side.may_have(head):
        for piece in side.board:
            if piece.card.has(head) and piece.active:
                _listen(piece.card.powers[head], side.seat, piece.id, about, whose, frames)
        commander = side.kit.commander
        if commander is not None and commander.has(head):
            _listen(commander.powers[head], side.seat, NOTHING, about, whose, frames)


def _listen(powers: list[Power], seat: i64, source: i64, about: int, whose: i64, frames: list[Frame]) -> None:
    for power in powers:
        if (power.watches_allied if seat == whose else power.watches_enemy) & about:
            frames.append(frame_for(power, seat, source, NOTHING))


def sight(game: Position, played: Definition, frames: list[Frame]) -> None:
    listen(game.mover, terms.ON_SIGHTING, played.bit, game.mover.seat, frames)
    listen(game.waiter, terms.ON_SIGHTING, played.bit, game.mover.seat, frames)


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
