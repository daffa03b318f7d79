"""How Apocalith moves between the valley, the reserves and the cards (rules 7 to 9)."""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.declarations.measures import BOTH_EMPTIED
from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.triggers import broadcast, trigger
from simcli.kernel.core.scripts import NOTHING
from simcli.kernel.outcomes import DRAW


def take_from_valley(game: Position, wanted: i64) -> i64:
    """Rule 9: a short valley gives what it has."""
    taken = wanted if wanted < game.valley else game.valley
    game.valley -= taken
    return taken


def spend(game: Position, amount: i64) -> None:
    """Rule 9: where Apocalith goes once it is paid or lost."""
    if game.rules.spent_returns:
        game.valley += amount
    else:
        game.out += amount


def update_mode(game: Position, side: Side) -> None:
    """Rule 8."""
    rules = game.rules
    if side.reserve != rules.alert_threshold:
        side.alert = side.reserve < rules.alert_threshold
    elif not rules.threshold_keeps:
        side.alert = rules.threshold_alerts


def change_reserve(game: Position, side: Side, change: i64, flow: i64) -> None:
    """The caller accounts for the other end of the move."""
    if change == 0:
        return
    was_alert = side.alert
    side.reserve += change
    update_mode(game, side)
    if side.alert != was_alert:
        broadcast(
            game,
            terms.ON_ENERGISED if was_alert else terms.ON_ALERT,
            side.seat,
            terms.ANY_CARD,
            NOTHING,
            game.queue,
        )
    recorder = game.recorder
    if recorder is not None:
        recorder.count(side.seat, game.rows.flows + flow, change if change > 0 else -change)
    if game.log is not None:
        mode = ", on alert" if side.alert else ""
        text = f"reserve {change:+} to {side.reserve}{mode} ({terms.FLOW_NAMES[flow]}); valley {game.valley}"
        game.note(side.seat, "reserve", text)


def change_charge(game: Position, piece: Piece, change: i64, flow: i64) -> None:
    """The caller accounts for the other end of the move."""
    if change == 0:
        return
    piece.charge += change
    piece.active = piece.charge > 0 and piece.form is None
    recorder = game.recorder
    if recorder is not None:
        recorder.count(piece.seat, game.rows.flows + flow, change if change > 0 else -change)
    if game.log is not None:
        card = piece.card
        text = f"{card.name} {change:+} to {piece.charge}/{card.max_charge} ({terms.FLOW_NAMES[flow]})"
        game.note(piece.seat, "charge", f"{text}; valley {game.valley}")


def recharge(game: Position, piece: Piece, amount: i64) -> None:
    """The caller has taken the charge from somewhere."""
    change_charge(game, piece, amount, terms.RECHARGED)
    if piece.active:
        trigger(piece, terms.ON_RECHARGE, None, amount, game.queue)


def gain(game: Position, side: Side, amount: i64, flow: i64) -> None:
    change_reserve(game, side, take_from_valley(game, amount), flow)


def lose(game: Position, side: Side, amount: i64, flow: i64) -> None:
    """A payment or a loss. `check_reserves` must follow a loss."""
    lost = amount if amount < side.reserve else side.reserve
    spend(game, lost)
    change_reserve(game, side, -lost, flow)


def lose_charge(game: Position, piece: Piece, amount: i64, flow: i64) -> None:
    spend(game, amount)
    change_charge(game, piece, -amount, flow)


def check_reserves(game: Position, ending: str) -> None:
    """Rule 7."""
    first, second = game.side(0).reserve, game.side(1).reserve
    if first > 0 and second > 0:
        return
    if first == second:
        game.finish(DRAW, BOTH_EMPTIED)
    else:
        game.finish(0 if first > 0 else 1, ending)


def building_funds(game: Position) -> i64:
    """Rules 7 and 17."""
    return game.mover.reserve - 1 if game.rules.reserve_builds else game.valley


def recharge_due(game: Position, piece: Piece) -> i64:
    """Rule 11: as much as the card takes and the supply has."""
    supply = game.mover.reserve - 1 if game.rules.reserve_recharges else game.valley
    return min(min(piece.card.recharge, piece.card.max_charge - piece.charge), supply)
