"""What events set off. Frames go on the game's queue, first in, first out, or on a list of a player's."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Power
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.kernel.core.scripts import NOTHING, Frame


def frame_for(power: Power, seat: i64, source: i64, subject: i64) -> Frame:
    """Technologies and commanders have no `source`."""
    return Frame(power, seat, source, subject, NOTHING)


def trigger(piece: Piece, head: i64, other: Piece | None, amount: i64, frames: list[Frame]) -> None:
    """The card's own abilities, for an event that may concern another card too."""
    if piece.card.has(head):
        for power in piece.card.powers[head]:
            if other is None or _watches(power, piece.seat, other.seat, other.card.bit):
                frames.append(frame_for(power, piece.seat, piece.id, NOTHING if other is None else other.id))
                frames[-1].amount = amount


def _watches(power: Power, seat: i64, whose: i64, about: int) -> bool:
    return (power.watches_allied if seat == whose else power.watches_enemy) & about != 0


def broadcast(game: Position, head: i64, whose: i64, about: int, subject: i64, frames: list[Frame]) -> None:
    """The abilities of all active cards and commanders, the mover's first.

    The event is on the side of seat `whose`, and `about` is the bit of the card that it concerns.
    """
    if game.may_have(head):
        listen(game.mover, head, whose, about, subject, frames)
        listen(game.waiter, head, whose, about, subject, frames)


def listen(side: Side, head: i64, whose: i64, about: int, subject: i64, frames: list[Frame]) -> None:
    if not side.may_have(head):
        return
    for piece in side.board:
        if piece.card.has(head) and piece.active:
            for power in piece.card.powers[head]:
                if _watches(power, side.seat, whose, about) and (power.watches_itself or piece.id != subject):
                    frames.append(frame_for(power, side.seat, piece.id, subject))
    commander = side.kit.commander
    if commander is not None and commander.has(head):
        for power in commander.powers[head]:
            if _watches(power, side.seat, whose, about):
                frames.append(frame_for(power, side.seat, NOTHING, subject))


def witness(game: Position, event: int, piece: Piece, amount: i64, frames: list[Frame]) -> None:
    """The abilities that watch for one of a card's own triggers, whether it has that or not."""
    if game.may_have(terms.ANY_EVENT):
        found: list[Frame] = []
        broadcast(game, terms.ANY_EVENT, piece.seat, piece.card.bit, piece.id, found)
        for frame in found:
            if isinstance(frame.script, Power) and frame.script.event == event:
                frame.amount = amount
                frames.append(frame)


def name_attacker(frames: list[Frame], first: int, attacker: Piece) -> None:
    """The frames from `first` on were set off by its attack. A frame's `agent` is used for nothing else."""
    for place in range(first, len(frames)):
        frames[place].agent = attacker.id


def construction(game: Position, piece: Piece, frames: list[Frame]) -> None:
    trigger(piece, terms.ON_BUILD, None, piece.charge, frames)
    broadcast(game, terms.ANY_BUILD, piece.seat, piece.card.bit, piece.id, frames)


def declaration(game: Position, attacker: Piece, target: Piece, frames: list[Frame]) -> None:
    trigger(attacker, terms.ON_ATTACK, target, 0, frames)
    broadcast(game, terms.ANY_ATTACK, attacker.seat, attacker.card.bit, attacker.id, frames)
    if target.active:
        trigger(target, terms.ON_ATTACKED, attacker, 0, frames)
    if game.may_have(terms.ANY_EVENT):
        first = len(frames)
        witness(game, terms.ON_ATTACKED, target, 0, frames)
        name_attacker(frames, first, attacker)


def death(game: Position, piece: Piece, killer: Piece | None, charge: i64, frames: list[Frame]) -> None:
    """While it is still in play with its charge. A card's own death counts even if it is empty."""
    first = len(frames)
    if piece.built:
        trigger(piece, terms.ON_DEATH, killer, 0, frames)
    broadcast(game, terms.ANY_DEATH, piece.seat, piece.card.bit, piece.id, frames)
    for place in range(first, len(frames)):
        frames[place].amount = charge


def blows(
    game: Position,
    attacker: Piece,
    target: Piece,
    dealt: i64,
    taken: i64,
    survives: bool,
    frames: list[Frame],
) -> None:
    """The damage of a combat, before either card has lost its charge."""
    if dealt:
        trigger(attacker, terms.ON_DAMAGING, target, dealt, frames)
        if survives and target.active:
            trigger(target, terms.ON_DAMAGED, attacker, dealt, frames)
        if survives:
            witness(game, terms.ON_DAMAGED, target, dealt, frames)
    if taken:
        if target.active:
            trigger(target, terms.ON_DAMAGING, attacker, taken, frames)
        trigger(attacker, terms.ON_DAMAGED, target, taken, frames)
        witness(game, terms.ON_DAMAGED, attacker, taken, frames)
