"""What cards cost, withstand and may do, once their keywords and lasting changes are counted."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.position import Piece, Position, Side
from simcli.games.apocalith.rules.abilities import keyword, keyword_amount
from simcli.kernel.core.ledger import SUSTAINED, Change
from simcli.kernel.core.scripts import NOTHING, Frame

# The moments that are events.
NEXT_ATTACK: Final = SUSTAINED + 1
NEXT_PLAY: Final = SUSTAINED + 2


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


def is_barred(game: Position, piece: Piece, deed: int, other: Piece) -> bool:
    """Whether the card's "Cannot ..." holds towards the other."""
    if piece.card.has(terms.BARRED) and piece.active:
        for power in piece.card.powers[terms.BARRED]:
            if power.event == deed and power.is_ready(
                game, Frame(power, piece.seat, piece.id, other.id, NOTHING)
            ):
                return True
    return False


def may_fight(game: Position, attacker: Piece, target: Piece) -> bool:
    return not (
        is_barred(game, attacker, terms.ATTACKING, target)
        or is_barred(game, target, terms.BEING_ATTACKED, attacker)
    )


def may_intercept(game: Position, piece: Piece, attacker: Piece) -> bool:
    return is_interceptor(piece) and not (
        is_barred(game, piece, terms.INTERCEPTING, attacker)
        or is_barred(game, attacker, terms.BEING_INTERCEPTED, piece)
    )


def number_against(game: Position, piece: Piece, head: i64, other: i64, attacker: i64) -> i64:
    """The sum of a keyword's amounts, with its sign. `attacker` is NOTHING outside a combat."""
    total: i64 = 0
    for power in piece.card.powers[head]:
        frame = Frame(power, piece.seat, piece.id, other, attacker)
        if power.amount is not None and power.is_ready(game, frame):
            total += power.amount.value(game, frame)
    return total


def forfeit(game: Position, extractor: Piece) -> i64:
    """Rule 25: what its fall costs its owner."""
    if not extractor.card.has(terms.INSURANCE):
        return extractor.card.power
    return max(
        0, extractor.card.power - max(0, number_against(game, extractor, terms.INSURANCE, NOTHING, NOTHING))
    )


def trade(game: Position, attacker: Piece, target: Piece, is_real: bool) -> tuple[i64, i64]:
    """Rules 21 and 22: the blow that gets through to the target, and what the attacker loses."""
    if not (attacker.card.heads | target.card.heads) & terms.COMBAT_KEYWORDS:
        return attacker.charge, min(attacker.charge, target.charge)
    sent = _force(game, attacker, target, attacker)
    returned = min(attacker.charge, _force(game, target, attacker, attacker))
    hit = blow(game, target, sent, attacker.id, attacker.id, is_real)
    return hit, blow(game, attacker, returned, target.id, attacker.id, is_real)


def _force(game: Position, piece: Piece, other: Piece, attacker: Piece) -> i64:
    extra = number_against(game, piece, terms.STRENGTH, other.id, attacker.id) if piece.active else 0
    return max(0, piece.charge + extra)


def blow(game: Position, piece: Piece, amount: i64, other: i64, attacker: i64, is_real: bool) -> i64:
    """What gets through to the card, of so much damage from `other`. A real one uses up what prevented it."""
    if not piece.card.heads & terms.DEFENCES or not piece.active:
        return amount
    unarmoured = max(0, amount - max(0, number_against(game, piece, terms.ARMOUR, other, attacker)))
    through = 0 if piece.card.has(terms.BARRIER) else max(0, unarmoured - piece.stats.get(terms.WARD, 0))
    if holds(game, piece, terms.INDESTRUCTIBLE):
        through = min(through, piece.charge)
    if is_real and through < amount and (piece.card.has(terms.BARRIER) or piece.card.has(terms.WARD)):
        if piece.card.has(terms.BARRIER):
            _use_up(game, piece, terms.BARRIER, min(1, unarmoured))
        else:
            _use_up(game, piece, terms.WARD, unarmoured)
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
