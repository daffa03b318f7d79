"""The game's clock, and keeping cards in step with the changes that last."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Position
from simcli.games.apocalith.model.variants import varied
from simcli.games.apocalith.rules.pieces import change_sides, destroy_outright, free_places, shed_overflow
from simcli.games.apocalith.rules.stats import NEXT_ATTACK, NEXT_PLAY
from simcli.games.apocalith.rules.triggers import broadcast, listen
from simcli.kernel.core.lasting import expire
from simcli.kernel.core.ledger import SUSTAINED
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.timing import release


def clock_at(game: Position, seat: int, moment: str) -> int:
    """A turn starts at twice its number, and ends one later."""
    if moment in ("next attack", "next play"):
        return NEXT_ATTACK if moment == "next attack" else NEXT_PLAY
    turn = game.turn
    if "next" in moment or "opponent's" in moment:
        is_movers = (seat == game.mover.seat) != ("opponent's" in moment)
        turn += 2 if is_movers else 1
    return 2 * turn + (1 if moment.startswith("end") else 0)


def call_at(game: Position, head: i64, now: int) -> None:
    """As a turn starts or ends: what was delayed until then, and then the triggers."""
    if game.mover.delayed or game.waiter.delayed:
        release(game, game.mover.seat, now)
        release(game, game.waiter.seat, now)
    broadcast(game, head, game.mover.seat, terms.ANY_CARD, NOTHING, game.queue)


def end_changes(game: Position, now: int) -> None:
    if game.mover.changes or game.waiter.changes:
        expire(game, 0, 0, now)
        expire(game, 1, 0, now)
        refresh(game)


def modify(game: Position, target: int, stat: int, amount: int) -> None:
    """A player's stats are read from their changes."""
    piece = game.find(target)
    if piece is not None:
        stats = piece.stats.copy()
        stats[stat] = stats.get(stat, 0) + amount
        if stats[stat] == 0:
            del stats[stat]
        piece.stats = stats
        piece.card = varied(game.cards[piece.card.id], stats)
        game.side(piece.seat).heads |= piece.card.heads
        game.has_variants = True


def refresh(game: Position) -> None:
    """After anything has happened."""
    if game.has_variants:
        _return_loans(game)
    if game.may_have(terms.PASSIVE):
        _sustain(game)
    if game.has_variants:
        for piece in game.mover.board + game.waiter.board:
            shed_overflow(game, piece)


def _return_loans(game: Position) -> None:
    for piece in game.mover.board + game.waiter.board:
        if piece.is_borrowed and terms.LENT not in piece.stats:
            if free_places(game, game.foe(piece.seat)) > 0:
                change_sides(game, piece)
            else:
                destroy_outright(game, piece, None)


def _sustain(game: Position) -> None:
    """Works out afresh what the passives give, the first player's first. Each sees what those before gave."""
    frames: list[Frame] = []
    for side in (game.side(game.first), game.foe(game.first)):
        if side.changes:
            expire(game, side.seat, SUSTAINED, SUSTAINED)
        listen(side, terms.PASSIVE, side.seat, terms.ANY_CARD, NOTHING, frames)
    for frame in frames:
        if frame.source == NOTHING or game.piece(frame.source).card.has(terms.PASSIVE):
            frame.run_through(game)
