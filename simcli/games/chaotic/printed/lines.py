"""Writes what has been understood as lines of the ability language."""

from __future__ import annotations

import re
from collections.abc import Iterator

from simcli.games.chaotic.printed.grammar import Unreadable, need
from simcli.games.chaotic.printed.meaning import (
    Act,
    Choice,
    Have,
    Line,
    Modifier,
    Piece,
    When,
    all_of,
    bare,
    negated,
)

PLAYED = ("attack", "mugic")
# Words whose meaning depends on whose ability it is.
_RELATIVE = re.compile(r"\b(self|rival|fighter|foe|allied|enemy|it|own|adjacent|home|away|that much)\b")


def written(line: Line, card_type: str) -> list[str]:
    if line.head and not line.pieces:
        need(not line.guards)
        return [line.head]
    if not line.head and card_type not in PLAYED:
        return list(_standing(line.pieces, line.guards, card_type))
    guards, pieces = line.guards, line.pieces
    if (
        card_type == "attack"
        and len(pieces) == 1
        and isinstance(first := pieces[0], When)
        and not first.otherwise
    ):
        guards, pieces = [*guards, first.test], first.then
    counters = sum(int(cost) for cost in line.costs if cost.isdigit())
    costs = [str(counters)] * bool(counters) + [cost for cost in line.costs if not cost.isdigit()]
    price = f"(cost{'' if counters else ':'} {', '.join(costs)})" if costs else ""
    head = " ".join(filter(None, (line.head or "on play", price, line.limit)))
    return [f"{head}{_provided(guards)}: {_steps(pieces)}"]


def _provided(guards: list[str]) -> str:
    return f" if {bare(all_of(*guards))}" if any(guards) else ""


def _standing(pieces: list[Piece], guards: list[str], card_type: str) -> Iterator[str]:
    passive: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, When):
            yield from _standing(piece.then, [*guards, piece.test], card_type)
            yield from _standing(piece.otherwise, [*guards, negated(piece.test)], card_type)
        elif isinstance(piece, Modifier | Act):
            # A location is gone when the turn ends.
            need(not piece.until or (card_type, piece.until) == ("location", "end of turn"))
            if isinstance(piece, Modifier):
                yield _before(piece, piece.by, piece.to, guards)
            elif piece.keyword and card_type == "creature":
                yield piece.keyword + _provided(guards)
            else:
                passive.append(piece)
        else:
            passive.append(piece)
    if passive:
        yield f"passive{_provided(guards)}: {_steps(passive)}"


def _before(modifier: Modifier, by: str, to: str, guards: list[str]) -> str:
    parties = [f"{word} {who}" for word, who in (("by", by), ("to", to)) if who not in ("", "creatures")]
    head = " ".join(filter(None, ("before", modifier.kind, "damage", *parties)))
    return f"{head}{_provided([*guards, modifier.test])}: {_steps(modifier.pieces)}"


def _steps(pieces: list[Piece], actor: str = "", is_inner: bool = False) -> str:
    """An `if` reaches to the next full stop, so within another it needs brackets."""
    text = ""
    for piece in _gathered(pieces, actor):
        step = _step(piece, actor)
        if isinstance(piece, When):
            text += f"({step}), " if is_inner else f"{step}. "
        else:
            text += f"{step}, "
    return text[:-2]


def _gathered(pieces: list[Piece], actor: str) -> list[Piece]:
    """With all that one player does in a row together."""
    found: list[Piece] = []
    for piece in pieces:
        last = found[-1] if found else None
        if isinstance(piece, Have) and piece.player == actor:
            found += _gathered(piece.pieces, actor)
        elif isinstance(piece, Have) and isinstance(last, Have) and last.player == piece.player:
            found[-1] = Have(last.player, [*last.pieces, *piece.pieces])
        else:
            found.append(piece)
    return found


def _unit(pieces: list[Piece], actor: str) -> str:
    gathered = _gathered(pieces, actor)
    text = _steps(gathered, actor)
    return text if len(gathered) == 1 and isinstance(gathered[0], Act) else f"({text})"


def _step(piece: Piece, actor: str) -> str:
    match piece:
        case Act():
            return piece.text + _until(piece.until)
        case When():
            otherwise = f", otherwise {_steps(piece.otherwise, actor, True)}" if piece.otherwise else ""
            return f"if {bare(piece.test)}: {_steps(piece.then, actor, True)}{otherwise}"
        case Choice():
            options = [_unit(option, actor) for option in piece.options]
            return f"either {' or '.join(options)}" if options[1:] else f"may {options[0]}"
        case Have():
            need(not actor)
            if piece.player == "target player":
                return _step(Choice([piece.pieces, [Have("opponent", piece.pieces)]]), actor)
            if piece.player == "its controller":
                either = When("it is among allied creatures", piece.pieces, [Have("opponent", piece.pieces)])
                return f"({_step(either, actor)})"
            return f"have {piece.player} ({_steps(piece.pieces, piece.player)})"
        case Modifier():
            return _granted(piece) + _until(piece.until)
    raise Unreadable


def _until(moment: str) -> str:
    return "" if moment in ("", "end of turn") else f" until {moment}"


def _granted(modifier: Modifier) -> str:
    holder, other = (modifier.by, modifier.to) if modifier.holder == "by" else (modifier.to, modifier.by)
    need(holder and not _RELATIVE.search(f"{other} {modifier.test} {_steps(modifier.pieces)}"))
    by, to = ("self", other) if modifier.holder == "by" else (other, "self")
    return f"grant {holder} ({_before(modifier, by, to, [])}) as an effect"


def as_pieces(lines: list[Line]) -> list[Piece]:
    """An attack's text, as part of an ability of some other card."""
    need(not any(line.head for line in lines))
    pieces = [
        piece
        for line in lines
        for piece in ([When(all_of(*line.guards), line.pieces)] if line.guards else line.pieces)
    ]
    need(not _RELATIVE.search(_steps(pieces)))
    return pieces
