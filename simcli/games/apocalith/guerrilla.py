"""The moves of the guerrilla phase (rules 12 to 16)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.actions import (
    ACTIVATE,
    ATTACK,
    COMMAND,
    DETAIL_SHIFT,
    EXECUTE,
    KIND,
    PASS,
    PLAY,
    SCRAP,
    SUBJECT,
    SUBJECT_SHIFT,
    TRANSFORM,
    UPGRADE,
    detail_of,
    encode,
)
from simcli.games.apocalith.board import CONSTRUCTION, NO_PIECE, UNCHECKED, Context, Pending, Piece, Side
from simcli.games.apocalith.combat import declare, execute, list_attacks
from simcli.games.apocalith.definitions import NO_CARD, Design
from simcli.games.apocalith.pieces import (
    add_unit,
    destroy_outright,
    has_room,
    is_usable,
    raise_level,
)
from simcli.games.apocalith.recording import PAID_FOR_TECHNOLOGY, PAID_TO_UPGRADE
from simcli.games.apocalith.resolution import pay_for, trigger_sightings, use
from simcli.games.apocalith.supply import building_funds, lose
from simcli.kernel.recorder import Recorder

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game


def list_moves(game: Game) -> list[int]:
    side = game.mover
    actions = [PASS]
    for slot, piece in enumerate(side.board):
        if piece.active:
            card = piece.card
            if card.is_attacker and (piece.attacks == 0 or card.frenzy):
                list_attacks(game, slot, piece, actions)
            if card.has_moves:
                _list_abilities(game, side, slot, piece, actions)
    if side.hand:
        _list_plays(game, side, actions)
    if _may_upgrade(game, side):
        actions.append(UPGRADE)
    if side.commanded_on != game.turn:
        for power in side.kit.commands:
            if is_usable(game, power, side, None, None):
                actions.append(power.command)
    # Rule 16: the units that came before this turn, which are the first on the board.
    slot = 1 if side.level else 0
    board = side.board
    while slot < len(board) and board[slot].arrived != game.turn:
        actions.append(SCRAP | slot << SUBJECT_SHIFT)
        slot += 1
    return actions


def _list_plays(game: Game, side: Side, actions: list[int]) -> None:
    """Rules 13 and 15. Copies of a card are one move."""
    room = has_room(game, side)
    means = _technology_means(game, side)
    cards = game.cards
    listed = 0
    for card_id in side.hand:
        card = cards[card_id]
        if (room if card.is_unit else card.cost < means) and not listed & card.bit:
            listed |= card.bit
            actions.append(card.play)


def _technology_means(game: Game, side: Side) -> int:
    """A technology must cost less than this."""
    return side.reserve if side.technologies < game.rules.technologies_per_turn else 0


def _may_upgrade(game: Game, side: Side) -> bool:
    """Rule 14."""
    if side.upgraded_on == game.turn or game.rules.upgrade_cost >= side.reserve:
        return False
    return 0 < side.level < len(side.kit.extractors)


def _list_abilities(game: Game, side: Side, slot: int, piece: Piece, actions: list[int]) -> None:
    for index, power in enumerate(piece.card.activated):
        # Rule 12: once a turn.
        if not piece.used >> index & 1 and is_usable(game, power, side, piece, None):
            actions.append(encode(ACTIVATE, slot, index))
    for index, power in enumerate(piece.card.transformations):
        if power.form != NO_CARD and _has_enabler(side, piece) and is_usable(game, power, side, piece, None):
            actions.append(encode(TRANSFORM, slot, index))


def _has_enabler(side: Side, piece: Piece) -> bool:
    for other in side.board:  # noqa: SIM110 - a generator costs more than this whole loop
        if other.card.enables_transformation and other is not piece:
            return True
    return False


def record_offers(game: Game, recorder: Recorder) -> bool:
    """Marks the cards that could be used now. True if one of them is in the hand."""
    side = game.mover
    any_play = False
    # A unit may be played with no means to build it, but that is no real offer.
    funds = building_funds(game) if has_room(game, side) else -1
    means = _technology_means(game, side)
    for card_id in side.hand:
        card = game.cards[card_id]
        if card.build_cost <= funds if card.is_unit else card.cost < means:
            recorder.playable(side.seat, card_id)
            any_play = True
    if _may_upgrade(game, side):
        recorder.playable(side.seat, side.kit.extractors[side.level].id)
    commander = side.kit.commander
    if commander is not None and not recorder.was_playable(side.seat, commander.id):
        for power in commander.activated:
            if is_usable(game, power, side, None, None):
                recorder.playable(side.seat, commander.id)
                break
    return any_play


def make_move(game: Game, action: int) -> None:
    side = game.mover
    kind = action & KIND
    if kind == PASS:
        game.stage = CONSTRUCTION
        # Cards drawn or afforded during the phase were on offer too.
        recorder = game.recorder
        if recorder is not None:
            record_offers(game, recorder)
    elif kind == PLAY:
        _play(game, side, game.cards[action >> SUBJECT_SHIFT])
    elif kind == UPGRADE:
        side.upgraded_on = game.turn
        lose(game, side, game.rules.upgrade_cost, PAID_TO_UPGRADE)
        raise_level(game, side)
    elif kind == COMMAND:
        commander = side.kit.commander
        assert commander is not None
        use(game, commander.activated[detail_of(action)], game.contexts[side.seat])
    else:
        _move_piece(game, side, kind, side.board[action >> SUBJECT_SHIFT & SUBJECT], action >> DETAIL_SHIFT)


def _move_piece(game: Game, side: Side, kind: int, piece: Piece, detail: int) -> None:
    if kind == ATTACK:
        declare(game, piece, game.waiter.board[detail])
    elif kind == EXECUTE:
        execute(game, piece, game.waiter.board[detail])
    elif kind == ACTIVATE:
        piece.used |= 1 << detail
        use(game, piece.card.activated[detail], Context(side, piece, None))
    elif kind == TRANSFORM:
        power = piece.card.transformations[detail]
        pay_for(game, power, side)
        piece.form = game.cards[power.form]
        piece.active = False
        side.board_changes += 1
    else:
        destroy_outright(game, piece, None)


def _play(game: Game, side: Side, card: Design) -> None:
    side.hand.remove(card.id)
    recorder = game.recorder
    if recorder is not None:
        recorder.played(side.seat, card.id)
    if card.is_unit:
        add_unit(game, side, card, card.id)
    else:
        # Rule 13.
        side.technologies += 1
        game.technology = card.id
        lose(game, side, card.cost, PAID_FOR_TECHNOLOGY)
        for power in card.on_play:
            game.queue.push(Pending(power, UNCHECKED, side.seat, NO_PIECE, NO_PIECE))
    if card.is_watched_by_ally:
        trigger_sightings(game, side, card, side.seat)
    if card.is_watched_by_enemy:
        trigger_sightings(game, game.waiter, card, side.seat)
