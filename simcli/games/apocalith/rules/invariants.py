"""What must hold in every position."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.model.terms import NO_CARD, RESIZED
from simcli.kernel.outcomes import RUNNING


def broken(game: Position) -> Iterator[str]:
    rules = game.rules
    expected = rules.valley + 2 * rules.start_reserve + rules.second_player_bonus
    found = (
        game.valley
        + game.out
        + sum(side.reserve + side.total_charge() for side in (game.side(0), game.side(1)))
    )
    if found != expected:
        yield f"there is {found} Apocalith, and the game began with {expected}"
    if game.valley < 0:
        yield f"the valley holds {game.valley}"
    for side in (game.side(0), game.side(1)):
        yield from (f"seat {side.seat}: {fault}" for fault in _side_faults(game, side))


def _side_faults(game: Position, side: Side) -> Iterator[str]:
    rules = game.rules
    units = [piece for piece in side.board if piece.card.is_unit]
    cards = [*side.deck, *side.hand, *side.discards, *side.seen]
    cards += [
        piece.origin
        for piece in game.mover.board + game.waiter.board
        if piece.owner == side.seat and piece.card.is_unit
    ]
    if side is game.mover:
        cards.append(game.technology)
    if sorted(card for card in cards if card != NO_CARD) != sorted(side.kit.main):
        yield "the deck, hand, discards and units are not the cards of the main deck"
    if side.reserve < (1 if game.winner == RUNNING else 0):
        yield f"the reserve holds {side.reserve}"
    if side.reserve != rules.alert_threshold and side.alert != (side.reserve < rules.alert_threshold):
        yield f"the mode does not fit a reserve of {side.reserve}"
    extractors = [game.cards[piece.card.id] for piece in side.board[: len(side.board) - len(units)]]
    if extractors != side.kit.extractors[max(0, side.level - 1) : side.level]:
        yield f"the extractor in play is not that of level {side.level}"
    counted = sum(rules.limit_counts_all or piece.charge > 0 for piece in units)
    if counted + 1 > rules.max_in_play and not side.may_have(RESIZED):
        yield f"{counted} units and the extractor exceed the limit of {rules.max_in_play}"
    for piece in side.board:
        yield from _piece_faults(piece)


def _piece_faults(piece: Piece) -> Iterator[str]:
    if not 0 <= piece.charge <= (piece.card.max_charge if piece.built else 0):
        yield f"{piece.card.name} holds {piece.charge}"
    if piece.active != (piece.charge > 0 and piece.form is None):
        yield f"{piece.card.name} is wrongly {'active' if piece.active else 'inactive'}"
