"""Moves and positions in words and as plain data."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.apocalith import actions, board
from simcli.games.apocalith.actions import detail_of, subject_of
from simcli.games.apocalith.board import Pending, Piece, Side
from simcli.games.apocalith.combat import fighters
from simcli.games.apocalith.definitions import NO_CARD, Design, Power
from simcli.games.apocalith.resolution import chosen_piece
from simcli.games.apocalith.turns import offered_piece, recharge_due

if TYPE_CHECKING:
    from simcli.games.apocalith.state import Game

PHASES = {
    board.MULLIGAN: "mulligan",
    board.EXTRACTION: "recharge",
    board.DRAWING: "recharge",
    board.RECHARGE: "recharge",
    board.GUERRILLA: "guerrilla",
    board.DECLARATION: "attack",
    board.INTERCEPTION: "intercept",
    board.CONSTRUCTION: "build",
    board.LATE_RECHARGE: "recharge",
}
GUERRILLA_EVENTS = {
    actions.PASS: "pass",
    actions.PLAY: "play",
    actions.UPGRADE: "upgrade",
    actions.ATTACK: "attack",
    actions.EXECUTE: "execute",
    actions.ACTIVATE: "activate",
    actions.COMMAND: "command",
    actions.TRANSFORM: "transform",
    actions.SCRAP: "scrap",
}


def event_of(game: Game, action: int) -> str:
    if game.pending is not None:
        return "choice"
    return GUERRILLA_EVENTS[action & actions.KIND] if game.stage == board.GUERRILLA else PHASES[game.stage]


def describe(game: Game, action: int) -> str:
    if game.pending is not None:
        return _describe_answer(game, game.pending, action)
    if game.stage == board.GUERRILLA:
        return _describe_move(game, action)
    declines = action == actions.PASS
    if game.stage == board.MULLIGAN:
        if not declines:
            return f"exchange {game.cards[subject_of(action)].name}"
        return f"keep the rest and draw {game.mover.exchanged}" if game.mover.exchanged else "keep the hand"
    if game.stage == board.INTERCEPTION:
        met = _label(game, fighters(game, action)[1])
        return f"let the attack reach {met}" if declines else f"intercept with {met}"
    piece = offered_piece(game)
    name = _name(game, piece)
    if game.stage == board.CONSTRUCTION:
        return f"leave {name} unbuilt" if declines else f"build {name} with {subject_of(action)}"
    return f"do not recharge {name}" if declines else f"pay {recharge_due(game, piece)} to recharge {name}"


def _describe_answer(game: Game, pending: Pending, action: int) -> str:
    ability = f"{pending.power.card_name}'s ability"
    if pending.step == board.UNCHECKED:
        return f"{'use' if action == actions.ACCEPT else 'decline'} {ability} ({pending.power.text})"
    whose = "enemy" if detail_of(action) else "own"
    return f"aim {ability} at {whose} {_label(game, chosen_piece(game, action))}"


def _describe_move(game: Game, action: int) -> str:
    side = game.mover
    kind, subject, detail = action & actions.KIND, subject_of(action), detail_of(action)
    if kind == actions.PASS:
        return "end the guerrilla phase"
    if kind == actions.PLAY:
        return f"play {game.cards[subject].name}"
    if kind == actions.UPGRADE:
        return f"upgrade to {side.kit.extractors[side.level].name}"
    if kind == actions.COMMAND:
        assert side.kit.commander is not None
        return f"use {side.kit.commander.name}{_which(side.kit.commander.activated, detail)}"
    piece = side.board[subject]
    label = _label(game, piece)
    if kind == actions.ACTIVATE:
        return f"activate {label}{_which(piece.card.activated, detail)}"
    if kind == actions.TRANSFORM:
        form = game.cards[piece.card.transformations[detail].form]
        return f"transform {label} into {form.name}{_which(piece.card.transformations, detail)}"
    if kind == actions.SCRAP:
        return f"destroy own {label}"
    verb = "attack" if kind == actions.ATTACK else "execute"
    return f"{verb} {_label(game, game.waiter.board[detail])} with {label}"


def _which(powers: list[Power], index: int) -> str:
    return f", ability {index + 1} ({powers[index].text})" if len(powers) > 1 else ""


def _name(game: Game, piece: Piece) -> str:
    """Copies on one board are numbered from the oldest."""
    copies = [other for other in game.sides[piece.seat].board if other.card is piece.card]
    return f"{piece.card.name} #{copies.index(piece) + 1}" if len(copies) > 1 else piece.card.name


def _label(game: Game, piece: Piece) -> str:
    condition = f"{piece.charge}/{piece.card.max_charge}" if piece.built else "unbuilt"
    return f"{_name(game, piece)} ({condition}{', transforming' if piece.form else ''})"


def position(game: Game, side: Side) -> str:
    in_play = ", ".join(_label(game, piece) for piece in side.board) or "nothing"
    mode = "on alert" if side.alert else "energised"
    return f"reserve {side.reserve} ({mode}), valley {game.valley}, hand {len(side.hand)}; in play: {in_play}"


def view(game: Game, seat: int) -> dict[str, object]:
    own = game.sides[seat]
    pending = game.pending
    return {
        "turn": game.turn,
        "phase": PHASES[game.stage],
        "my_turn": game.mover is own,
        "valley": game.valley,
        "ability": None if pending is None else pending.power.text,
        "attack": _attack_view(game),
        "me": {**_side_view(game, own), "hand": [_card_view(game.cards[card]) for card in own.hand]},
        "opponent": _side_view(game, game.sides[1 - seat]),
    }


def _attack_view(game: Game) -> dict[str, object] | None:
    attacker, target = game.attacker, game.target
    if game.stage not in (board.DECLARATION, board.INTERCEPTION) or attacker is None or target is None:
        return None
    return {"attacker": _piece_view(attacker), "target": _piece_view(target)}


def _side_view(game: Game, side: Side) -> dict[str, object]:
    commander = side.kit.commander
    return {
        "reserve": side.reserve,
        "alert": side.alert,
        "extractor_level": side.level,
        "commander": None if commander is None else commander.name,
        "in_play": [_piece_view(piece) for piece in side.board],
        "hand_size": len(side.hand),
        "deck_size": len(side.deck),
        "discards": [game.cards[card].name for card in side.discards],
    }


def _card_view(card: Design) -> dict[str, object]:
    numbers = {"cost": card.cost}
    if card.is_unit or card.is_extractor:
        numbers = {"max_charge": card.max_charge, "recharge": card.recharge, "min_charge": card.min_charge}
    if card.is_extractor:
        numbers["power"] = card.power
    abilities = [power.text for power in card.powers]
    return {"name": card.name, "type": card.type, **numbers, "abilities": abilities}


def _piece_view(piece: Piece) -> dict[str, object]:
    return {
        **_card_view(piece.card),
        "charge": piece.charge,
        "built": piece.built,
        "active": piece.active,
        "token": piece.origin == NO_CARD,
        "becoming": None if piece.form is None else piece.form.name,
    }
