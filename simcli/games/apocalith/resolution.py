"""Resolves abilities in the order that they were set off, stopping where a player must choose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.actions import ACCEPT, CHOOSE, PASS, detail_of, encode, subject_of
from simcli.games.apocalith.board import NO_PIECE, UNCHECKED, Context, Pending, Piece, Side
from simcli.games.apocalith.definitions import NO_CARD, Design, Power
from simcli.games.apocalith.pieces import is_usable, trigger
from simcli.games.apocalith.recording import PAID_FOR_ABILITY
from simcli.games.apocalith.supply import lose
from simcli.kernel.outcomes import EFFECT_LOOP, RUNNING, UNFINISHED

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game


def trigger_extraction(game: Game, side: Side) -> None:
    for piece in side.board:
        if piece.active and piece.card.on_extraction:
            trigger(game, piece, piece.card.on_extraction, NO_PIECE)
    commander = side.kit.commander
    if commander is not None:
        for power in commander.on_extraction:
            game.queue.push(Pending(power, UNCHECKED, side.seat, NO_PIECE, NO_PIECE))


def trigger_sightings(game: Game, watcher: Side, played: Design, by_seat: int) -> None:
    for piece in watcher.board:
        if piece.active and piece.card.on_sighting:
            _sight(game, piece.card, watcher.seat, piece.serial, played, by_seat)
    commander = watcher.kit.commander
    if commander is not None and commander.on_sighting:
        _sight(game, commander, watcher.seat, NO_PIECE, played, by_seat)


def _sight(game: Game, card: Design, seat: int, serial: int, played: Design, by_seat: int) -> None:
    for power in card.on_sighting:
        sighted = power.sighted
        if sighted is not None and sighted.fits[played.id] and sighted.covers(seat, by_seat):
            game.queue.push(Pending(power, UNCHECKED, seat, serial, NO_PIECE))


def context_of(game: Game, pending: Pending) -> Context:
    if pending.source == NO_PIECE and pending.target == NO_PIECE:
        return game.contexts[pending.seat]
    side = game.sides[pending.seat]
    source = None if pending.source == NO_PIECE else side.find(pending.source)
    target = None if pending.target == NO_PIECE else game.sides[1 - pending.seat].find(pending.target)
    return Context(side, source, target)


def resolve_queue(game: Game) -> None:
    """Runs until the queue is empty, the game is over or `game.pending` awaits an answer."""
    queue = game.queue
    while queue.items and game.pending is None and game.winner == RUNNING:
        if queue.is_looping():
            game.finish(UNFINISHED, EFFECT_LOOP)
            return
        pending = queue.pop()
        power = pending.power
        context = context_of(game, pending)
        if not is_usable(game, power, context.side, context.source, context.target):
            continue
        if power.cost > 0 or power.commands:
            _ask(game, pending)
        else:
            use(game, power, context)


def end_chain(game: Game) -> None:
    """Rule 13: a technology is discarded once it has resolved."""
    game.queue.end_chain()
    if game.technology != NO_CARD:
        game.mover.discards.append(game.technology)
        game.technology = NO_CARD


def _ask(game: Game, pending: Pending) -> None:
    game.pending = pending
    game.seat = pending.seat


def pay_for(game: Game, power: Power, side: Side) -> None:
    if game.log is not None:
        game.note(side.seat, "ability", f"{power.card_name}: {power.text}")
    if power.cost:
        lose(game, side, power.cost, PAID_FOR_ABILITY)


def use(game: Game, power: Power, context: Context) -> None:
    side = context.side
    pay_for(game, power, side)
    commander = side.kit.commander
    if power.commands and commander is not None:
        side.commanded_on = game.turn
        recorder = game.recorder
        if recorder is not None:
            recorder.played(side.seat, commander.id)
    _run_steps(game, power, context, 0)


def _run_steps(game: Game, power: Power, context: Context, first_step: int) -> None:
    for step in range(first_step, len(power.effects)):
        if game.winner != RUNNING:
            return
        effect = power.effects[step]
        if not effect.is_chosen:
            effect.apply(game, context)
        elif effect.options(game, context):
            source, target = _serial(context.source), _serial(context.target)
            _ask(game, Pending(power, step, context.side.seat, source, target))
            return


def _serial(piece: Piece | None) -> int:
    return NO_PIECE if piece is None else piece.serial


def answers(game: Game, pending: Pending) -> list[int]:
    if pending.step == UNCHECKED:
        return [PASS, ACCEPT]
    options = pending.power.effects[pending.step].options(game, context_of(game, pending))
    return [
        encode(CHOOSE, game.sides[piece.seat].board.index(piece), piece.seat ^ pending.seat)
        for piece in options
    ]


def chosen_piece(game: Game, action: int) -> Piece:
    return game.sides[game.seat ^ detail_of(action)].board[subject_of(action)]


def answer(game: Game, pending: Pending, action: int) -> None:
    game.pending = None
    context = context_of(game, pending)
    recorder, commander = game.recorder, context.side.kit.commander
    if pending.power.commands and recorder is not None and commander is not None:
        recorder.playable(pending.seat, commander.id)
    if action == ACCEPT:
        use(game, pending.power, context)
    elif action != PASS:
        pending.power.effects[pending.step].apply_to(game, context, [chosen_piece(game, action)])
        _run_steps(game, pending.power, context, pending.step + 1)
