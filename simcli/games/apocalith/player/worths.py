"""What single changes to the cards in play are worth in a situation.

`attacker` is the card whose attack brings the change about, and which so cannot follow it up.
"""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Side
from simcli.games.apocalith.player.situation import Situation
from simcli.games.apocalith.player.style import Style


def _lasting(card: Definition, charge: i64) -> i64:
    """The part of this charge that the next recharge would not make good."""
    return max(0, min(charge, card.max_charge - card.recharge))


def _holding(style: Style, card: Definition, charge: i64) -> i64:
    if charge == 0:
        return 0
    active = card.power * style.extraction if card.is_extractor else style.shield
    return active + charge * style.charge + _lasting(card, charge) * style.lasting_charge


def charging(now: Situation, piece: Piece, amount: i64) -> i64:
    card, charge = piece.card, piece.charge
    worth = _holding(now.style, card, charge + amount) - _holding(now.style, card, charge)
    if piece.seat == now.game.mover.seat:
        if charge < now.assault.strongest <= charge + amount:
            worth += now.prices.of(piece).exposed
        if card.is_attacker and piece.attacks == 0:
            worth += amount * now.style.momentum
    return now.for_owner(piece.seat, worth)


def damage(now: Situation, piece: Piece, amount: i64, attacker: Piece | None) -> i64:
    if amount == 0:
        return 0
    card, charge = piece.card, piece.charge
    left = charge - amount
    loss = _holding(now.style, card, charge) - _holding(now.style, card, left)
    if piece.seat == now.game.mover.seat:
        threat = now.assault.strongest
        if left < threat and (threat <= charge or left == 0):
            loss += now.prices.of(piece).exposed
        value = (now.easing(-amount, 0) if card.is_unit else 0) - now.for_owner(piece.seat, loss)
        return value + uncovering(now, piece) if left == 0 else value
    value = (now.easing(amount, 0) if card.is_attacker else 0) - now.for_owner(piece.seat, loss)
    if left < now.guard.backup(attacker) <= charge and (card.is_unit or now.assault.shields == 0):
        return value + destruction(now, piece, attacker) * now.style.follow_up // 1000
    return value + _opening(now, piece, attacker) if left == 0 else value


def destruction(now: Situation, piece: Piece, attacker: Piece | None) -> i64:
    card = piece.card
    if card.is_extractor:
        return replacement(now, piece) + now.reserve_change(now.game.side(piece.seat), -card.power)
    loss = _holding(now.style, card, piece.charge)
    if not piece.built:
        loss += now.prices.of(piece).unbuilt
    elif piece.charge or card.recharge:
        loss += now.prices.of(piece).body
    value = -now.for_owner(piece.seat, loss)
    if piece.seat == now.game.mover.seat:
        return value + uncovering(now, piece)
    if card.is_attacker and piece.built:
        value += now.easing(piece.charge + card.recharge, 0)
        if now.breach:
            value += now.style.relief + (now.style.rescue if now.spare <= 0 else 0)
    return value + _opening(now, piece, attacker)


def replacement(now: Situation, extractor: Piece) -> i64:
    """An extractor's fall, but for what it takes from the reserve."""
    first = now.game.side(extractor.seat).kit.extractors[0]
    worth = now.prices.of(extractor).body - now.prices.deck(extractor.seat).cards[first.id].body
    worth += (extractor.charge - first.min_charge) * now.style.charge
    if not now.game.rules.extractor_returns_at_once:
        worth += first.power * now.style.extraction
    return -now.for_owner(extractor.seat, worth)


def _opening(now: Situation, shield: Piece, attacker: Piece | None) -> i64:
    """What it means for the waiter's extractor that this card stops shielding it."""
    side, shields = now.game.waiter, now.assault.shields
    if (
        now.guard.backups(attacker) < shields
        or not shield.active
        or shield.card.is_extractor
        or not side.level
    ):
        return 0
    extractor = side.board[0]
    if now.guard.backup(attacker) <= extractor.charge:
        return 0
    return destruction(now, extractor, attacker) * now.style.opening // (100 * shields)


def uncovering(now: Situation, shield: Piece) -> i64:
    """What it means for one's own extractor, next turn, that this card stops shielding it."""
    guard = now.guard
    if now.assault.attackers < guard.shields or shield.seat != now.seat:
        return 0
    if not shield.active or shield.card.is_extractor:
        return 0
    more = now.assault.breach(now.game.mover, guard.shields - 1, guard.charge - shield.charge) - now.breach
    return now.sparing(-more) if more > 0 else 0


def level(now: Situation, side: Side, old: Definition, new: Definition) -> i64:
    prices = now.prices.deck(side.seat).cards
    extra_power = new.power - old.power
    worth = prices[new.id].body - prices[old.id].body
    if 100 * now.game.valley < now.style.dry_valley:
        worth -= extra_power * now.style.level_power
    if side.seat == now.seat and now.breach:
        # It is likely to fall before it has extracted, and then it costs more.
        worth = worth * now.style.doomed_level // 100 + now.sparing(-extra_power)
    return now.for_owner(side.seat, worth)


def construction(now: Situation, card: Definition, amount: i64) -> i64:
    """Building one's own unit with this amount, its Construction abilities aside."""
    game, assault, guard = now.game, now.assault, now.guard
    price = now.prices.deck(now.seat).cards[card.id]
    charge = min(amount + price.head_start, card.max_charge)
    spent = amount if game.rules.reserve_builds else 0
    value = price.body + _holding(now.style, card, charge) + now.easing(charge, spent)
    if card.is_attacker:
        value += _lasting(card, charge) * now.style.readiness
    if charge < assault.strongest:
        value -= price.fragile
    if now.breach:
        spent -= now.breach - assault.breach(game.mover, guard.shields + 1, guard.charge + charge)
    return value + now.sparing(-spent)
