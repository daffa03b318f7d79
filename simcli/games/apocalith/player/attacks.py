"""What attacks, and the answers to them, are worth."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece
from simcli.games.apocalith.player import worths
from simcli.games.apocalith.player.appraiser import Appraiser
from simcli.games.apocalith.player.situation import DECISIVE, WIN, Situation
from simcli.games.apocalith.rules.abilities import keyword
from simcli.games.apocalith.rules.combat import second_wind
from simcli.games.apocalith.rules.pieces import would_devour
from simcli.kernel.core.scripts import NOTHING

# The most that its target adds to an attack that will be intercepted: it only breaks ties.
BEST_TARGET: Final = 2
# The value of an interception where there can be none.
UNOPPOSED: Final = 4 * WIN


def combat(now: Situation, judge: Appraiser, attacker: Piece, target: Piece) -> i64:
    judge.begin(now, attacker)
    card = attacker.card
    if attacker.charge > target.charge:
        value = judge.destroy(target) if card.heads else worths.destruction(now, target, attacker)
        if target.charge and not would_devour(now.game, attacker, target):
            value += worths.damage(now, attacker, target.charge, attacker)
        value += judge.abilities(card, terms.ON_DESTRUCTION, attacker.seat, attacker.id, NOTHING)
    else:
        value = worths.damage(now, target, attacker.charge, attacker)
        value += worths.damage(now, attacker, attacker.charge, attacker)
        if target.active:
            value += judge.abilities(target.card, terms.ON_SURVIVAL, target.seat, target.id, attacker.id)
    return value + judge.abilities(card, terms.ON_SURVIVAL, attacker.seat, attacker.id, target.id)


def interception(now: Situation, judge: Appraiser, attacker: Piece) -> i64:
    """The attacked player is expected to meet an attack with whichever defender suits them best."""
    worst: i64 = UNOPPOSED
    if now.assault.has_defender:
        for piece in now.game.waiter.board:
            if piece.active and piece.card.is_defender:
                worst = min(worst, combat(now, judge, attacker, piece))
    return worst


def attack(now: Situation, judge: Appraiser, attacker: Piece, target: Piece, intercepted: i64) -> i64:
    value = combat(now, judge, attacker, target)
    if value > intercepted:
        value = intercepted + min((value - intercepted) // 10, BEST_TARGET)
    if attacker.attacks or attacker.card.has(terms.ON_ATTACK):
        declared = _use_attack(now, judge, attacker)
        declared += judge.abilities(attacker.card, terms.ON_ATTACK, attacker.seat, attacker.id, target.id)
        return value + declared if -DECISIVE <= declared <= DECISIVE else declared
    return value


def execution(now: Situation, judge: Appraiser, attacker: Piece, defender: Piece) -> i64:
    power = keyword(now.game, attacker, terms.EXECUTION, defender.id)
    assert power is not None
    value = _use_attack(now, judge, attacker)
    value += judge.change_reserve(now.game.mover, -power.cost) + judge.destroy(defender)
    return value + judge.abilities(attacker.card, terms.ON_DESTRUCTION, attacker.seat, attacker.id, NOTHING)


def _use_attack(now: Situation, judge: Appraiser, attacker: Piece) -> i64:
    frenzy = second_wind(now.game, attacker)
    return judge.begin(now, attacker).change_reserve(now.game.mover, 0 if frenzy is None else -frenzy.cost)
