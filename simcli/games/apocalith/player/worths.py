"""What single changes to the cards in play are worth in a situation.

`attacker` is the card whose attack brings the change about, and which so cannot follow it up.
"""

from __future__ import annotations

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.definitions import Definition
from simcli.games.apocalith.model.position import Piece, Side
from simcli.games.apocalith.player.prices import change_worth
from simcli.games.apocalith.player.situation import Situation
from simcli.games.apocalith.player.style import Style
from simcli.games.apocalith.rules.abilities import keyword
from simcli.games.apocalith.rules.stats import forfeit, may_attack
from simcli.games.apocalith.words import features
from simcli.kernel.core.scripts import NOTHING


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
        value = -now.for_owner(piece.seat, loss)
        if card.is_unit:
            value += now.easing(-amount, 0)
        return value + uncovering(now, piece) if left == 0 else value
    value = -now.for_owner(piece.seat, loss)
    if card.is_attacker:
        value += now.easing(amount, 0)
    if left < now.guard.backup(attacker) <= charge and (card.is_unit or now.assault.shields == 0):
        chance = now.style.foreboding if piece.seat == now.seat else now.style.follow_up
        return value + destruction(now, piece, attacker) * chance // 1000
    return value + _opening(now, piece, attacker) if left == 0 else value


def destruction(now: Situation, piece: Piece, attacker: Piece | None) -> i64:
    card = piece.card
    if card.is_extractor:
        return replacement(now, piece) + now.reserve_change(
            now.game.side(piece.seat), -forfeit(now.game, piece)
        )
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
        if now.is_breached:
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
    if now.assault.attackers < guard.shields - 1 or shield.seat != now.seat:
        return 0
    if not shield.active or shield.card.is_extractor:
        return 0
    after = now.assault.danger(now.style, now.game.mover, guard.shields - 1, guard.charge - shield.charge)
    if after <= now.danger:
        return 0
    return now.sparing(now.danger - after)


def transformation(now: Situation, piece: Piece, form: int) -> i64:
    gain = now.prices.deck(piece.seat).cards[form].body - now.prices.of(piece).body - now.style.shield
    return now.for_owner(piece.seat, gain) + uncovering(now, piece)


def change(now: Situation, piece: Piece, amount: i64, detail: int) -> i64:
    """A point more or less of a stat. A change that ends with the turn must bear on a combat to come."""
    stat, span = features.stat_of(detail), features.span_of(detail)
    if (span == features.THIS_TURN and not _matters_this_turn(now, piece, stat)) or not piece.built:
        return 0
    is_counted = stat > terms.HEADS or terms.ARMOUR <= stat <= terms.BARRIER
    if amount > 0 and not is_counted and keyword(now.game, piece, stat, NOTHING) is not None:
        return 0
    worth = amount * change_worth(now.style, detail)
    if stat == terms.SILENCED:
        worth = (
            -now.prices.of(piece).text * 100 // (100 if span == features.FOR_GOOD else now.style.permanence)
        )
    elif stat in (terms.NO_ATTACK, terms.NO_INTERCEPT, terms.FROZEN):
        worth -= piece.charge * now.style.charge
    elif stat == terms.NO_RECHARGE:
        worth = worth * min(piece.card.recharge, piece.card.max_charge - piece.charge)
    elif stat == terms.NO_EXTRACTION:
        worth *= piece.card.power
    return now.for_owner(piece.seat, worth)


def _matters_this_turn(now: Situation, piece: Piece, stat: int) -> bool:
    game = now.game
    is_fighting = terms.DECLARATION <= game.stage <= terms.INTERCEPTED
    if stat >= terms.HEADS or stat in (terms.NO_RECHARGE, terms.NO_EXTRACTION, terms.NO_ACTIVATION):
        return False
    if piece.seat != game.mover.seat:
        is_defence = (
            stat >= terms.TAUNT
            and stat != terms.NO_ATTACK
            and (stat != terms.FROZEN or piece.card.is_defender)
        )
        return is_defence and piece.active and (is_fighting or now.guard.ready > 0)
    if stat == terms.FRENZY:
        return piece.active and piece.attacks <= 1
    if stat in (terms.EVASION, terms.EXECUTION) and not now.assault.has_defender:
        return False
    return stat not in (terms.TAUNT, terms.UNASSAILABLE) and (
        may_attack(game, piece) or (is_fighting and piece is game.attacker)
    )


def level(now: Situation, side: Side, old: Definition, new: Definition) -> i64:
    prices = now.prices.deck(side.seat).cards
    extra_power = new.power - old.power
    worth = prices[new.id].body - prices[old.id].body
    if 100 * now.game.valley < now.style.dry_valley:
        worth -= extra_power * now.style.level_power
    if side.seat == now.seat and now.is_breached:
        # It is likely to fall before it has extracted, and then it costs more.
        worth = worth * now.style.doomed_level // 100 + now.sparing(-100 * extra_power)
    return now.for_owner(side.seat, worth)


def company(now: Situation, card: Definition) -> i64:
    """What the units already in play make of one more of this kind."""
    if card.is_attacker:
        return now.guard.attackers * now.style.swarming
    return 0 if now.guard.defenders or not now.assault.attackers else now.style.first_defender


def construction(now: Situation, card: Definition, amount: i64) -> i64:
    """Building one's own unit with this amount, its Construction abilities aside."""
    game, assault, guard = now.game, now.assault, now.guard
    price = now.prices.deck(now.seat).cards[card.id]
    charge = min(amount + price.head_start, card.max_charge)
    spent: i64 = 0
    if game.rules.reserve_builds:
        spent = amount
    value = price.body + price.legacy + _holding(now.style, card, charge) + now.easing(charge, spent)
    if card.is_attacker:
        value += _lasting(card, charge) * now.style.readiness
        if game.is_hurried:
            value += charge * now.style.momentum
    if charge < assault.strongest:
        value -= price.fragile
    averted = now.danger - assault.danger(now.style, game.mover, guard.shields + 1, guard.charge + charge)
    return value + now.sparing(averted - 100 * spent)
