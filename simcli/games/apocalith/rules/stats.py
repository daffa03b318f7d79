"""What cards cost, withstand and may do, once their keywords and lasting changes are counted."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.abilities import keyword, keyword_amount
from simcli.kernel.core.ledger import SUSTAINED, Change
from simcli.kernel.core.scripts import NOTHING

# The moments that are events.
NEXT_ATTACK: Final = SUSTAINED + 1
NEXT_PLAY: Final = SUSTAINED + 2
_DEFENCES: Final = 1 << terms.ARMOUR | 1 << terms.WARD | 1 << terms.BARRIER | 1 << terms.INDESTRUCTIBLE


def cost_stat(cards: int) -> int:
    """The stat that stands for the cost of a set of cards."""
    return -1 - cards


def _reprices(change: Change, card: Definition) -> bool:
    return change.stat < 0 and cost_stat(change.stat) & card.bit != 0


def cost_of(game: Position, side: Side, card: Definition) -> i64:
    """To play a technology, or the least to build a unit."""
    if not side.changes and not card.has(terms.DISCOUNT):
        return card.cost
    cost = card.cost - keyword_amount(game, card, terms.DISCOUNT, side, NOTHING)
    for change in side.changes:
        if _reprices(change, card):
            cost += change.amount
    return max(1, min(cost, card.max_charge)) if card.is_unit else max(0, cost)


def end_offers(side: Side, card: Definition) -> None:
    """The card has been paid for, which ends the changes to its cost that waited for that."""
    if side.changes:
        side.changes = [one for one in side.changes if one.ends != NEXT_PLAY or not _reprices(one, card)]


def player_stat(side: Side, stat: int, usual: i64) -> i64:
    for change in side.changes:
        if change.stat == stat:
            usual += change.amount
    return max(0, usual)


def upgrade_cost(game: Position, side: Side) -> i64:
    return player_stat(side, terms.UPGRADE_COST, game.rules.upgrade_cost)


def holds(game: Position, piece: Piece, head: i64) -> bool:
    """Whether an active card has this keyword now."""
    return piece.card.has(head) and piece.active and keyword(game, piece, head, NOTHING) is not None


def second_wind(game: Position, attacker: Piece) -> Power | None:
    """The Frenzy that lets a card attack again, once a turn."""
    return keyword(game, attacker, terms.FRENZY, NOTHING) if attacker.attacks == 1 else None


def may_attack(game: Position, piece: Piece) -> bool:
    """Rules 18 and 19."""
    if not piece.active or not piece.card.is_attacker or piece.card.has(terms.NO_ATTACK):
        return False
    if piece.built_on == game.turn and not holds(game, piece, terms.HASTE):
        return False
    return piece.attacks == 0 or second_wind(game, piece) is not None


def is_interceptor(piece: Piece) -> bool:
    """Rule 20."""
    return piece.active and piece.card.is_defender and not piece.card.has(terms.NO_INTERCEPT)


def _past_armour(game: Position, piece: Piece, amount: i64) -> i64:
    return max(0, amount - keyword_amount(game, piece.card, terms.ARMOUR, game.side(piece.seat), piece.id))


def blow(game: Position, piece: Piece, amount: i64) -> i64:
    """What gets through to the card, of so much damage."""
    if not piece.card.heads & _DEFENCES or not piece.active:
        return amount
    if piece.card.has(terms.BARRIER):
        return 0
    amount = max(0, _past_armour(game, piece, amount) - piece.stats.get(terms.WARD, 0))
    return min(amount, piece.charge) if holds(game, piece, terms.INDESTRUCTIBLE) else amount


def suffer(game: Position, piece: Piece, amount: i64) -> i64:
    """The `blow`, which uses up whatever prevented it."""
    through = blow(game, piece, amount)
    if through < amount and (piece.card.has(terms.BARRIER) or piece.card.has(terms.WARD)):
        stopped = _past_armour(game, piece, amount)
        if piece.card.has(terms.BARRIER):
            _use_up(game, piece, terms.BARRIER, min(1, stopped))
        else:
            _use_up(game, piece, terms.WARD, stopped)
    return through


def _use_up(game: Position, piece: Piece, stat: int, amount: int) -> None:
    """The oldest goes first."""
    side = game.side(piece.seat)
    changes, side.changes = side.changes, []
    for change in changes:
        used = min(amount, change.amount) if change.target == piece.id and change.stat == stat else 0
        if used:
            amount -= used
            game.modify(piece.id, stat, -used)
        if used != change.amount:
            side.changes.append(Change(change.target, change.stat, change.amount - used, change.ends))
