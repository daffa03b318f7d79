"""How cards come to hand, enter play, change and leave (rules 10, 14, 15 and 25)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.board import NO_PIECE, UNCHECKED, Context, Pending, Piece, Side
from simcli.games.apocalith.definitions import NO_CARD, Design, Power
from simcli.games.apocalith.recording import (
    ARRIVED_WITH,
    DEVOURED,
    LEFT_PLAY,
    LOST_WITH_EXTRACTOR,
    OVERFLOWED,
)
from simcli.games.apocalith.supply import change_charge, lose, lose_charge, spend, take_from_valley
from simcli.kernel.piles import draw_recycling

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game


def trigger(game: Game, piece: Piece, powers: list[Power], target: int) -> None:
    for power in powers:
        game.queue.push(Pending(power, UNCHECKED, piece.seat, piece.serial, target))


def is_usable(game: Game, power: Power, side: Side, source: Piece | None, target: Piece | None) -> bool:
    """Whether its condition holds and its cost leaves something in the reserve (rule 7)."""
    if power.cost >= side.reserve or (power.commands and side.commanded_on == game.turn):
        return False
    condition = power.condition
    if condition is None:
        return True
    if source is None and target is None:
        return condition.holds(game, game.contexts[side.seat])
    return condition.holds(game, Context(side, source, target))


def keyword(game: Game, piece: Piece, powers: list[Power], target: Piece | None) -> Power | None:
    """The cheapest of the piece's abilities with one keyword that it can use."""
    best: Power | None = None
    for power in powers:
        cheaper = best is None or power.cost < best.cost
        if cheaper and is_usable(game, power, game.sides[piece.seat], piece, target):
            best = power
    return best


def draw(game: Game, side: Side, count: int) -> None:
    """Rule 10."""
    for _i in range(count):
        card = side.deck.pop() if side.deck else draw_recycling(side.deck, side.discards, side.shuffles)
        if card == NO_CARD:
            return
        take_into_hand(game, side, card)


def take_into_hand(game: Game, side: Side, card: int) -> None:
    side.hand.append(card)
    recorder = game.recorder
    # An opening hand counts once it is kept.
    if recorder is not None and game.turn:
        recorder.drawn(side.seat, card)
    if game.log is not None:
        game.note(side.seat, "draw", f"draws {game.cards[card].name}")


def has_room(game: Game, side: Side) -> bool:
    """Rule 15. The extractor's place is always kept for it."""
    if game.rules.limit_counts_all:
        return len(side.board) + (0 if side.level else 1) < game.rules.max_in_play
    counted = 1
    for piece in side.board:
        if piece.charge > 0 and piece.card.is_unit:
            counted += 1
    return counted < game.rules.max_in_play


def may_take_charge(game: Game, piece: Piece) -> bool:
    """Rule 15: where only active cards count, a full side cannot wake another unit."""
    if game.rules.limit_counts_all or piece.charge > 0 or piece.card.is_extractor:
        return True
    return has_room(game, game.sides[piece.seat])


def add_unit(game: Game, side: Side, card: Design, origin: int) -> None:
    """Rule 17: it arrives unbuilt."""
    game.serials += 1
    side.board.append(Piece(card, side.seat, game.serials, origin, game.turn))


def place_extractor(game: Game, side: Side) -> None:
    """Rule 5."""
    card = side.kit.extractors[0]
    game.serials += 1
    piece = Piece(card, side.seat, game.serials, card.id, game.turn)
    piece.built = True
    side.board.insert(0, piece)
    side.board_changes += 1
    side.level = 1
    if game.log is not None:
        game.note(side.seat, "extractor", f"places {card.name} (level 1, power {card.power})")
    change_charge(game, piece, take_from_valley(game, card.min_charge), ARRIVED_WITH)
    _welcome_extractor(game, piece)


def has_next_level(side: Side) -> bool:
    return 0 < side.level < len(side.kit.extractors)


def raise_level(game: Game, side: Side) -> None:
    """Rule 14, without its price."""
    piece = side.board[0]
    card = side.kit.extractors[side.level]
    side.level += 1
    if game.log is not None:
        game.note(side.seat, "extractor", f"{card.name} takes over (level {side.level}, power {card.power})")
    become(game, piece, card)
    _welcome_extractor(game, piece)


def _welcome_extractor(game: Game, piece: Piece) -> None:
    recorder = game.recorder
    if recorder is not None:
        recorder.played(piece.seat, piece.card.id)
    if piece.active:
        trigger(game, piece, piece.card.on_build, NO_PIECE)


def become(game: Game, piece: Piece, card: Design) -> None:
    """An upgrade or a Transformation: the charge stays, up to the new maximum."""
    game.sides[piece.seat].board_changes += 1
    piece.card = card
    piece.form = None
    piece.used = 0
    piece.active = piece.charge > 0
    if piece.charge > card.max_charge:
        lose_charge(game, piece, piece.charge - card.max_charge, OVERFLOWED)


def destroy(game: Game, victim: Piece, destroyer: Piece | None, devours: bool, flow: int) -> None:
    """`flow` is how the victim's charge is lost. `check_reserves` must follow."""
    side = game.sides[victim.seat]
    charge = victim.charge
    devoured = 0
    if devours and destroyer is not None:
        devoured = min(charge, destroyer.card.max_charge - destroyer.charge)
    spend(game, charge - devoured)
    change_charge(game, victim, -charge, flow)
    side.board.remove(victim)
    side.board_changes += 1
    victim.in_play = False
    if game.log is not None:
        game.note(side.seat, "destroyed", f"{victim.card.name} is destroyed")
    if destroyer is not None:
        if devoured:
            change_charge(game, destroyer, devoured, DEVOURED)
        destroyer.destroyed_on = game.turn
        if destroyer.active and destroyer.card.on_destruction:
            trigger(game, destroyer, destroyer.card.on_destruction, NO_PIECE)
    if victim.card.is_extractor:
        # Rule 25.
        side.level = 0
        lose(game, side, victim.card.power, LOST_WITH_EXTRACTOR)
        if side.reserve > 0 and game.rules.extractor_returns_at_once:
            place_extractor(game, side)
    elif victim.origin != NO_CARD:
        side.discards.append(victim.origin)


def would_devour(game: Game, piece: Piece, victim: Piece) -> bool:
    powers = piece.card.devour
    return bool(powers) and piece.active and keyword(game, piece, powers, victim) is not None


def destroy_outright(game: Game, victim: Piece, destroyer: Piece | None) -> None:
    """With no combat: by Execution, by an ability, or by its own player."""
    if destroyer is None or destroyer is victim or not destroyer.in_play:
        destroy(game, victim, None, False, LEFT_PLAY)
    else:
        destroy(game, victim, destroyer, would_devour(game, destroyer, victim), LEFT_PLAY)
