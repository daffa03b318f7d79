"""How Apocalith moves between the valley, the reserves and the cards (rules 7 to 9)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith.board import Piece, Side
from simcli.games.apocalith.measures import BOTH_EMPTIED
from simcli.games.apocalith.recording import FLOW_NAMES
from simcli.kernel.outcomes import DRAW

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game


def take_from_valley(game: Game, wanted: int) -> int:
    """Rule 9: a short valley gives what it has."""
    taken = wanted if wanted < game.valley else game.valley
    game.valley -= taken
    return taken


def spend(game: Game, amount: int) -> None:
    """Rule 9: where Apocalith goes once it is paid or lost."""
    if game.rules.spent_returns:
        game.valley += amount
    else:
        game.out += amount


def update_mode(game: Game, side: Side) -> None:
    """Rule 8."""
    rules = game.rules
    if side.reserve != rules.alert_threshold:
        side.alert = side.reserve < rules.alert_threshold
    elif not rules.threshold_keeps:
        side.alert = rules.threshold_alerts


def change_reserve(game: Game, side: Side, change: int, flow: int) -> None:
    """The caller accounts for the other end of the move."""
    if change == 0:
        return
    side.reserve += change
    update_mode(game, side)
    recorder = game.recorder
    if recorder is not None:
        recorder.count(side.seat, game.rows.flows + flow, change if change > 0 else -change)
    if game.log is not None:
        mode = ", on alert" if side.alert else ""
        text = f"reserve {change:+} to {side.reserve}{mode} ({FLOW_NAMES[flow]}); valley {game.valley}"
        game.note(side.seat, "reserve", text)


def change_charge(game: Game, piece: Piece, change: int, flow: int) -> None:
    """The caller accounts for the other end of the move."""
    if change == 0:
        return
    game.sides[piece.seat].board_changes += 1
    piece.charge += change
    piece.active = piece.charge > 0 and piece.form is None
    recorder = game.recorder
    if recorder is not None:
        recorder.count(piece.seat, game.rows.flows + flow, change if change > 0 else -change)
    if game.log is not None:
        card = piece.card
        text = f"{card.name} {change:+} to {piece.charge}/{card.max_charge} ({FLOW_NAMES[flow]})"
        game.note(piece.seat, "charge", f"{text}; valley {game.valley}")


def gain(game: Game, side: Side, amount: int, flow: int) -> None:
    change_reserve(game, side, take_from_valley(game, amount), flow)


def lose(game: Game, side: Side, amount: int, flow: int) -> None:
    """A payment or a loss. `check_reserves` must follow a loss."""
    lost = amount if amount < side.reserve else side.reserve
    spend(game, lost)
    change_reserve(game, side, -lost, flow)


def lose_charge(game: Game, piece: Piece, amount: int, flow: int) -> None:
    spend(game, amount)
    change_charge(game, piece, -amount, flow)


def check_reserves(game: Game, ending: str) -> None:
    """Rule 7."""
    first, second = game.sides[0].reserve, game.sides[1].reserve
    if first > 0 and second > 0:
        return
    if first == second:
        game.finish(DRAW, BOTH_EMPTIED)
    else:
        game.finish(0 if first > 0 else 1, ending)


def building_funds(game: Game) -> int:
    """Rules 7 and 17."""
    return game.mover.reserve - 1 if game.rules.reserve_builds else game.valley
