"""How cards come to hand, enter play, change and leave (rules 10, 14, 15 and 25)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.model.terms import NO_CARD
from simcli.games.apocalith.model.variants import varied
from simcli.games.apocalith.rules import triggers
from simcli.games.apocalith.rules.abilities import keyword
from simcli.games.apocalith.rules.recording import record_keyword, record_play
from simcli.games.apocalith.rules.stats import forfeit, player_stat
from simcli.games.apocalith.rules.supply import change_charge, lose, lose_charge, spend, take_from_valley
from simcli.kernel.core.lasting import impose
from simcli.kernel.core.ledger import SUSTAINED, Change
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.piles import draw_recycling

# No ability raises the limit on cards in play above what the parameter allows.
LARGEST_LIMIT: Final = 50


def draw(game: Position, side: Side, count: int) -> None:
    """Rule 10."""
    if player_stat(side, terms.DRAWS, 1) == 0:
        return
    for _i in range(count):
        card = side.deck.pop() if side.deck else draw_recycling(side.deck, side.discards, side.shuffles)
        if card == NO_CARD:
            return
        take_into_hand(game, side, card)
        if game.may_have(terms.ON_DRAW) and game.turn:
            triggers.broadcast(game, terms.ON_DRAW, side.seat, terms.ANY_CARD, NOTHING, game.queue)


def discard(game: Position, side: Side, card: int) -> None:
    side.discards.append(card)
    if game.log is not None:
        game.note(side.seat, "discard", f"discards {game.cards[card].name}")


def take_into_hand(game: Position, side: Side, card: int) -> None:
    side.hand.append(card)
    recorder = game.recorder
    # An opening hand counts once it is kept.
    if recorder is not None and game.turn:
        recorder.drawn(side.seat, card)
    if game.log is not None:
        game.note(side.seat, "draw", f"draws {game.cards[card].name}")


def free_places(game: Position, side: Side) -> i64:
    """Rule 15. The extractor's place is always kept for it."""
    limit = game.rules.max_in_play
    if side.may_have(terms.RESIZED):
        limit = min(player_stat(side, terms.CARD_LIMIT, limit), LARGEST_LIMIT)
    if game.rules.limit_counts_all:
        return limit - len(side.board) - (0 if side.level else 1)
    free = limit - 1
    for piece in side.board:
        if piece.charge > 0 and piece.card.is_unit:
            free -= 1
    return free


def may_take_charge(game: Position, piece: Piece) -> bool:
    """Rule 15: where only active cards count, a full side cannot wake another unit."""
    if game.rules.limit_counts_all or piece.charge > 0 or piece.card.is_extractor:
        return True
    return free_places(game, game.side(piece.seat)) > 0


def add_unit(game: Position, side: Side, card: Definition, origin: int) -> Piece:
    """Rule 17: it arrives unbuilt."""
    piece = game.new_piece(card, side.seat, origin)
    side.board.append(piece)
    triggers.trigger(piece, terms.ON_ENTRY, None, 0, game.queue)
    triggers.witness(game, terms.ON_ENTRY, piece, 0, game.queue)
    return piece


def build_unit(game: Position, piece: Piece, charge: i64) -> None:
    """The caller has taken the charge from somewhere."""
    piece.built = True
    piece.built_on = game.turn
    change_charge(game, piece, charge, terms.BUILT_IN)
    if game.meter is not None:
        game.meter.played(piece.seat, piece.card.id)
    triggers.construction(game, piece, game.queue)


def place_extractor(game: Position, side: Side) -> None:
    """Rule 5."""
    card = side.kit.extractors[0]
    piece = game.new_piece(card, side.seat, card.id)
    piece.built = True
    side.board.insert(0, piece)
    side.level = 1
    if game.log is not None:
        game.note(side.seat, "extractor", f"places {card.name} (level 1, power {card.power})")
    change_charge(game, piece, take_from_valley(game, card.min_charge), terms.ARRIVED_WITH)
    _welcome_extractor(game, piece)


def has_next_level(side: Side) -> bool:
    return 0 < side.level < len(side.kit.extractors)


def raise_level(game: Position, side: Side) -> None:
    """Rule 14, without its price."""
    piece = side.board[0]
    card = side.kit.extractors[side.level]
    side.level += 1
    if game.log is not None:
        game.note(side.seat, "extractor", f"{card.name} takes over (level {side.level}, power {card.power})")
    become(game, piece, card)
    _welcome_extractor(game, piece)


def _welcome_extractor(game: Position, piece: Piece) -> None:
    record_play(game, piece.seat, piece.card)
    if piece.active:
        triggers.construction(game, piece, game.queue)


def become(game: Position, piece: Piece, card: Definition) -> None:
    """An upgrade or a Transformation: the charge stays, up to the new maximum."""
    game.side(piece.seat).heads |= card.heads
    piece.card = varied(card, piece.stats)
    piece.form = None
    piece.used = 0
    piece.active = piece.charge > 0
    shed_overflow(game, piece)


def finish_transforming(game: Position, piece: Piece, form: Definition) -> None:
    if game.log is not None:
        game.note(piece.seat, "transformed", f"{piece.card.name} becomes {form.name}")
    become(game, piece, form)
    if piece.active:
        triggers.trigger(piece, terms.ON_TRANSFORMED, None, 0, game.queue)
    triggers.witness(game, terms.ON_TRANSFORMED, piece, 0, game.queue)


def shed_overflow(game: Position, piece: Piece) -> None:
    if piece.charge > piece.card.max_charge:
        lose_charge(game, piece, piece.charge - piece.card.max_charge, terms.OVERFLOWED)


def _remove(game: Position, piece: Piece) -> None:
    side = game.side(piece.seat)
    side.board.remove(piece)
    side.forget(piece.id)
    piece.in_play = piece.active = False


def withdraw(game: Position, piece: Piece, whither: str) -> None:
    """Its charge is lost. The caller puts its card somewhere, unless it is a token."""
    lose_charge(game, piece, piece.charge, terms.LEFT_PLAY)
    _remove(game, piece)
    if game.log is not None:
        game.note(piece.seat, "returned", f"{piece.card.name} leaves play for its owner's {whither}")


def change_sides(game: Position, piece: Piece) -> Piece:
    """The unit keeps its charge, counters and changes, and has not yet attacked for its new side."""
    old, new = game.side(piece.seat), game.foe(piece.seat)
    moved = game.new_piece(game.cards[piece.card.id], new.seat, piece.origin)
    moved.owner, moved.form, moved.built_on = piece.owner, piece.form, piece.built_on
    moved.charge, moved.built, moved.active = piece.charge, piece.built, piece.active
    new.board.append(moved)
    new.counters = new.counters | {(moved.id, name): n for name, n in old.counters_on(piece.id).items()}
    for change in old.changes:
        if change.target == piece.id and change.ends != SUSTAINED and change.stat != terms.LENT:
            impose(game, Change(moved.id, change.stat, change.amount, change.ends))
    _remove(game, piece)
    # It may have owed its room for charge to a passive of its old side.
    game.has_variants = True
    if game.log is not None:
        game.note(new.seat, "control", f"takes control of {piece.card.name}")
    return moved


def destroy(game: Position, victim: Piece, destroyer: Piece | None, devours: bool, flow: i64) -> None:
    """`flow` is how the victim's charge is lost. `check_reserves` must follow."""
    side = game.side(victim.seat)
    charge = victim.charge
    devoured: i64 = 0
    if devours and destroyer is not None:
        devoured = min(charge, destroyer.card.max_charge - destroyer.charge)
    if game.may_have(terms.ON_DEATH) or game.may_have(terms.ANY_DEATH):
        triggers.death(game, victim, destroyer, charge, game.queue)
    penalty = forfeit(game, victim)
    if game.cards[victim.card.id].is_remembered:
        victim.fell_on = game.turn
        side.fallen = [*side.fallen, victim]
    spend(game, charge - devoured)
    change_charge(game, victim, -charge, flow)
    _remove(game, victim)
    if game.log is not None:
        game.note(side.seat, "destroyed", f"{victim.card.name} is destroyed")
    if destroyer is not None:
        if devoured:
            change_charge(game, destroyer, devoured, terms.DEVOURED)
            record_keyword(game, destroyer, terms.DEVOUR, devoured)
        _note_victim(game, destroyer, victim)
        if destroyer.active:
            triggers.trigger(destroyer, terms.ON_DESTRUCTION, victim, charge, game.queue)
        triggers.witness(game, terms.ON_DESTRUCTION, destroyer, charge, game.queue)
    if victim.card.is_extractor:
        # Rule 25.
        side.level = 0
        lose(game, side, penalty, terms.LOST_WITH_EXTRACTOR)
        if side.reserve > 0 and game.rules.extractor_returns_at_once:
            place_extractor(game, side)
    elif victim.origin != NO_CARD:
        game.side(victim.owner).discards.append(victim.origin)


def _note_victim(game: Position, destroyer: Piece, victim: Piece) -> None:
    if destroyer.destroyed_on != game.turn:
        destroyer.destroyed_on = game.turn
        destroyer.allied_victims = destroyer.enemy_victims = 0
    if victim.seat == destroyer.seat:
        destroyer.allied_victims |= victim.card.bit
    else:
        destroyer.enemy_victims |= victim.card.bit


def would_devour(game: Position, piece: Piece, victim: Piece) -> bool:
    return piece.active and keyword(game, piece, terms.DEVOUR, victim.id) is not None


def destroy_outright(game: Position, victim: Piece, destroyer: Piece | None) -> None:
    """With no combat: by Execution, by an ability, or by its own player."""
    if destroyer is None or destroyer is victim or not destroyer.in_play:
        destroy(game, victim, None, False, terms.LEFT_PLAY)
    else:
        destroy(game, victim, destroyer, would_devour(game, destroyer, victim), terms.LEFT_PLAY)
