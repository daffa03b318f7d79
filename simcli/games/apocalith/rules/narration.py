"""Moves and positions in words and as plain data."""

from __future__ import annotations

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.moves import detail_of, kind_of, subject_of
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.model.terms import NO_CARD
from simcli.games.apocalith.rules.abilities import power_of
from simcli.games.apocalith.rules.combat import fighters
from simcli.games.apocalith.rules.supply import recharge_due
from simcli.kernel.core.actions import Targeted
from simcli.kernel.core.scripts import NOTHING

PHASES = {
    terms.MULLIGAN: "mulligan",
    terms.EXTRACTION: "recharge",
    terms.DRAWING: "recharge",
    terms.RECHARGE: "recharge",
    terms.GUERRILLA: "guerrilla",
    terms.DECLARATION: "attack",
    terms.INTERCEPTION: "intercept",
    terms.INTERCEPTED: "attack",
    terms.CONSTRUCTION: "build",
    terms.LATE_RECHARGE: "recharge",
    terms.TURN_END: "end",
}
GUERRILLA_EVENTS = {
    moves.PASS: "pass",
    moves.PLAY: "play",
    moves.UPGRADE: "upgrade",
    moves.ATTACK: "attack",
    moves.EXECUTE: "execute",
    moves.ACTIVATE: "activate",
    moves.COMMAND: "command",
    moves.TRANSFORM: "transform",
    moves.SCRAP: "scrap",
}


def event_of(game: Position, action: int) -> str:
    if game.asking is not None:
        return "choice"
    return GUERRILLA_EVENTS[kind_of(action)] if game.stage == terms.GUERRILLA else PHASES[game.stage]


def describe(game: Position, action: int) -> str:
    if game.asking is not None:
        return _describe_answer(game, action)
    if game.stage == terms.GUERRILLA:
        return _describe_move(game, action)
    declines = action == moves.PASS
    if game.stage == terms.MULLIGAN:
        if not declines:
            return f"exchange {game.cards[subject_of(action)].name}"
        return f"keep the rest and draw {game.mover.exchanged}" if game.mover.exchanged else "keep the hand"
    if game.stage == terms.INTERCEPTION:
        met = label(game, fighters(game, action)[1])
        return f"let the attack reach {met}" if declines else f"intercept with {met}"
    piece = game.offered_piece()
    name = _name(game, piece)
    if game.stage == terms.CONSTRUCTION:
        return f"leave {name} unbuilt" if declines else f"build {name} with {subject_of(action)}"
    return f"do not recharge {name}" if declines else f"pay {recharge_due(game, piece)} to recharge {name}"


def _describe_answer(game: Position, option: int) -> str:
    frame, asking = game.current, game.asking
    assert frame is not None and asking is not None
    power = power_of(frame)
    ability = f"{game.cards[power.card].name}'s ability"
    if power.is_optional and asking.slot == 0:
        return f"{'decline' if option == NOTHING else 'use'} {ability} ({power.text})"
    named = asking.name_option(game, frame, option)
    is_aimed = isinstance(asking, Targeted)
    return f"aim {ability} at {named}" if is_aimed else f"choose {named} for {ability}"


def _describe_move(game: Position, action: int) -> str:
    side = game.mover
    kind, subject, detail = kind_of(action), subject_of(action), detail_of(action)
    if kind == moves.PASS:
        return "end the guerrilla phase"
    if kind == moves.PLAY:
        return f"play {game.cards[subject].name}"
    if kind == moves.UPGRADE:
        return f"upgrade to {side.kit.extractors[side.level].name}"
    if kind == moves.COMMAND:
        assert side.kit.commander is not None
        return f"use {side.kit.commander.name}{_which(side.kit.commander.powers[terms.ACTIVATED], detail)}"
    piece = side.board[subject]
    named = label(game, piece)
    if kind == moves.ACTIVATE:
        return f"activate {named}{_which(piece.card.powers[terms.ACTIVATED], detail)}"
    if kind == moves.TRANSFORM:
        powers = piece.card.powers[terms.TRANSFORMATION]
        return f"transform {named} into {game.cards[powers[detail].form].name}{_which(powers, detail)}"
    if kind == moves.SCRAP:
        return f"destroy own {named}"
    verb = "attack" if kind == moves.ATTACK else "execute"
    return f"{verb} {label(game, game.waiter.board[detail])} with {named}"


def _which(powers: list[Power], index: int) -> str:
    return f", ability {index + 1} ({powers[index].text})" if len(powers) > 1 else ""


def _name(game: Position, piece: Piece) -> str:
    """Copies on one board are numbered from the oldest."""
    copies = [other for other in game.side(piece.seat).board if other.card.id == piece.card.id]
    return f"{piece.card.name} #{copies.index(piece) + 1}" if len(copies) > 1 else piece.card.name


def label(game: Position, piece: Piece) -> str:
    condition = f"{piece.charge}/{piece.card.max_charge}" if piece.built else "unbuilt"
    notes = [condition, *(["transforming"] if piece.form else []), *_changes(piece)]
    notes += [f"{count} {name}" for name, count in game.side(piece.seat).counters_on(piece.id).items()]
    return f"{_name(game, piece)} ({', '.join(notes)})"


def _changes(piece: Piece) -> list[str]:
    return [change_in_words(stat, amount) for stat, amount in sorted(piece.stats.items())]


def change_in_words(stat: int, amount: int) -> str:
    name = "cost" if stat < 0 else terms.STAT_NAMES[stat]
    if stat < 0 or stat > terms.HEADS or stat in (terms.ARMOUR, terms.STRENGTH, terms.WARD):
        return f"{amount:+} {name}"
    return name if amount > 0 else f"no {name}"


def summary(game: Position, side: Side) -> str:
    in_play = ", ".join(label(game, piece) for piece in side.board) or "nothing"
    mode = "on alert" if side.alert else "energised"
    return f"reserve {side.reserve} ({mode}), valley {game.valley}, hand {len(side.hand)}; in play: {in_play}"


def view(game: Position, seat: int) -> dict[str, object]:
    own = game.side(seat)
    return {
        "turn": game.turn,
        "phase": PHASES[game.stage],
        "my_turn": game.mover is own,
        "valley": game.valley,
        "ability": None if game.current is None or game.asking is None else game.current.script.text,
        "attack": _attack_view(game),
        "me": {**_side_view(game, own), "hand": [_card_view(game.cards[card]) for card in own.hand]},
        "looking_at": [_card_view(game.cards[card]) for card in own.seen],
        "opponent": _side_view(game, game.foe(seat)),
    }


def _attack_view(game: Position) -> dict[str, object] | None:
    attacker, target = game.attacker, game.target
    if not terms.DECLARATION <= game.stage <= terms.INTERCEPTED or attacker is None or target is None:
        return None
    return {"attacker": _piece_view(game, attacker), "target": _piece_view(game, target)}


def _side_view(game: Position, side: Side) -> dict[str, object]:
    commander = side.kit.commander
    return {
        "reserve": side.reserve,
        "alert": side.alert,
        "extractor_level": side.level,
        "commander": None if commander is None else commander.name,
        "in_play": [_piece_view(game, piece) for piece in side.board],
        "changes": [change_in_words(one.stat, one.amount) for one in side.changes if one.target < 0],
        "delayed": [waiting.frame.script.text for waiting in side.delayed],
        "hand_size": len(side.hand),
        "deck_size": len(side.deck),
        "discards": [game.cards[card].name for card in side.discards],
    }


def _card_view(card: Definition) -> dict[str, object]:
    numbers: dict[str, int] = {"cost": card.cost}
    if card.is_unit or card.is_extractor:
        numbers = {"max_charge": card.max_charge, "recharge": card.recharge, "min_charge": card.min_charge}
    if card.is_extractor:
        numbers["power"] = card.power
    return {"name": card.name, "type": card.type, **numbers, "abilities": card.texts.copy()}


def _piece_view(game: Position, piece: Piece) -> dict[str, object]:
    return {
        **_card_view(piece.card),
        "charge": piece.charge,
        "built": piece.built,
        "active": piece.active,
        "token": piece.origin == NO_CARD,
        "becoming": None if piece.form is None else piece.form.name,
        "changes": _changes(piece),
        "counters": game.side(piece.seat).counters_on(piece.id),
    }
