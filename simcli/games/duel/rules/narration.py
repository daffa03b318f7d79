"""Moves and positions in words and as plain data."""

from __future__ import annotations

from simcli.games.duel.model import moves, terms
from simcli.games.duel.model.moves import FACE, PASS, detail_of, kind_of, subject_of
from simcli.games.duel.model.position import Piece, Position, Side

_PHASES = ("mulligan", "start", "main", "declare", "attack", "block", "end")
_EVENTS = ("pass", "play", "attack", "activate", "resource", "mulligan", "block")


def keywords(bits: int) -> list[str]:
    return [name.capitalize() for name, bit in terms.KEYWORD_BITS.items() if bits & bit]


def label(state: Position, piece: Piece) -> str:
    """Copies on one side are numbered from the oldest."""
    if piece.card.type == terms.HERO:
        return f"the {'first' if piece.seat == state.first else 'second'} player ({piece.left()} life)"
    copies = [other for other in state.sides[piece.seat].in_play if other.card.id == piece.card.id]
    name = piece.card.name + (f" #{copies.index(piece) + 1}" if len(copies) > 1 and piece in copies else "")
    if piece.card.type != terms.MINION:
        return name
    traits = keywords(piece.keywords) + ([f"armour {piece.armour}"] if piece.armour else [])
    return f"{name} ({', '.join([f'{piece.attack}/{max(0, piece.left())}', *traits])})"


def _where(state: Position, place: int) -> str:
    lane, spot = divmod(place, state.rules.lane_size)
    in_lane = f" in lane {lane + 1}" if state.rules.lanes > 1 else ""
    return in_lane + (f" at place {spot + 1}" if state.rules.places else "")


def event_of(state: Position, move: int) -> str:
    return "choice" if state.asking is not None else _EVENTS[kind_of(move)]


def describe(state: Position, move: int) -> str:
    if state.asking is not None and state.current is not None:
        name = state.cards[state.current.script.card].name
        return f"{name}: choose {state.asking.name_option(state, state.current, move)}"
    side, kind, subject, detail = state.sides[state.seat], kind_of(move), subject_of(move), detail_of(move)
    if state.phase == terms.BLOCKING:
        attacker = label(state, state.piece(state.attackers[len(state.met)]))
        return (
            f"let {attacker} through"
            if move == PASS
            else f"block {attacker} with {label(state, side.minions[subject])}"
        )
    if move == PASS:
        return {terms.MULLIGAN: "keep the hand", terms.DECLARING: "declare no more"}.get(
            state.phase, "end the turn"
        )
    if kind == moves.STRIKE:
        target = "the opponent" if detail == FACE else label(state, state.waiter.minions[detail - 1])
        return f"attack {target} with {label(state, side.minions[subject])}"
    if kind == moves.USE:
        return (
            f"use {state.piece(subject).card.activated[detail].text} of {label(state, state.piece(subject))}"
        )
    card = side.hand[subject]
    if kind == moves.PLAY:
        return f"play {card.name}{_where(state, detail) if card.type == terms.MINION else ''}"
    return f"{'put down' if kind == moves.RESOURCE else 'exchange'} {card.name}"


def position(state: Position, side: Side) -> str:
    in_play = [label(state, piece) + _where(state, piece.place) for piece in side.minions]
    in_play += [piece.card.name for piece in side.permanents]
    numbers = f"life {side.player.left()}, mana {side.mana}, hand {len(side.hand)}, deck {len(side.deck)}"
    return f"{numbers}; in play: {', '.join(in_play) or 'nothing'}"


def view(state: Position, seat: int) -> dict[str, object]:
    own = state.sides[seat]
    hand = [{"name": card.name, **card.card.fields} for card in own.hand]
    return {
        "turn": state.turn,
        "phase": _PHASES[state.phase],
        "my_turn": state.mover is own,
        "ability": None if state.current is None else state.current.script.text,
        "attackers": [_piece_view(state, state.piece(target)) for target in state.attackers],
        "me": {
            **_side_view(state, own),
            "hand": hand,
            "looking_at": [state.cards[card].name for card in own.seen],
        },
        "opponent": _side_view(state, state.sides[1 - seat]),
    }


def _side_view(state: Position, side: Side) -> dict[str, object]:
    return {
        "life": side.player.left(),
        "mana": side.mana,
        "hero": side.player.card.name or None,
        "minions": [_piece_view(state, piece) for piece in side.minions],
        "permanents": [_piece_view(state, piece) for piece in side.permanents],
        "delayed": [waiting.frame.script.text for waiting in side.delayed],
        "hand_size": len(side.hand),
        "deck_size": len(side.deck),
        "discards": [state.cards[card].name for card in side.discards],
        "resources": [state.cards[card].name for card in side.resources],
    }


def _piece_view(state: Position, piece: Piece) -> dict[str, object]:
    return {
        "name": piece.card.name,
        "attack": piece.attack,
        "health": piece.left(),
        "keywords": keywords(piece.keywords),
        "lane": piece.lane + 1,
        "place": piece.place % state.rules.lane_size + 1,
        "counters": state.sides[piece.seat].counters_on(piece.target),
        "abilities": [power.text for power in piece.card.powers],
    }
