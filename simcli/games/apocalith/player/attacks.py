"""What attacks, and the answers to them, are worth."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import terms
from simcli.games.apocalith.model.position import Piece
from simcli.games.apocalith.player import worths
from simcli.games.apocalith.player.appraiser import Appraiser
from simcli.games.apocalith.player.situation import DECISIVE, Situation
from simcli.games.apocalith.rules import triggers
from simcli.games.apocalith.rules.abilities import keyword
from simcli.games.apocalith.rules.pieces import would_devour
from simcli.games.apocalith.rules.stats import holds, may_intercept, second_wind, trade
from simcli.kernel.core.scripts import Frame

# The most that its target adds to an attack that will be intercepted: it only breaks ties.
BEST_TARGET: Final = 2
# The value of an interception where there can be none: more than any win.
UNOPPOSED: Final = 400_000_000


def combat(now: Situation, judge: Appraiser, attacker: Piece, target: Piece) -> i64:
    game = now.game
    hit, taken = trade(game, attacker, target, False)
    destroys = hit > target.charge
    value = (
        worths.destruction(now, target, attacker) if destroys else worths.damage(now, target, hit, attacker)
    )
    if taken and not (destroys and would_devour(game, attacker, target)):
        value += worths.damage(now, attacker, taken, attacker)
    if (
        (attacker.card.heads | target.card.heads) & terms.COMBAT_TRIGGERS
        or game.may_have(terms.ANY_DEATH)
        or game.may_have(terms.ANY_EVENT)
    ):
        judge.begin(now, attacker)
        frames: list[Frame] = []
        triggers.blows(game, attacker, target, min(hit, target.charge), taken, not destroys, frames)
        if destroys:
            # It is priced already, and what follows must allow for it.
            judge.destroy(target)
            triggers.death(game, target, attacker, target.charge, frames)
            triggers.trigger(attacker, terms.ON_DESTRUCTION, target, target.charge, frames)
            triggers.witness(game, terms.ON_DESTRUCTION, attacker, target.charge, frames)
        triggers.trigger(attacker, terms.ON_SURVIVAL, target, 0, frames)
        if target.active and not destroys:
            triggers.trigger(target, terms.ON_SURVIVAL, attacker, 0, frames)
        triggers.name_attacker(frames, 0, attacker)
        # Nothing follows the end of the game.
        if -DECISIVE <= value <= DECISIVE:
            value += judge.frames(frames)
    return value


def intercepting(now: Situation, judge: Appraiser, attacker: Piece, defender: Piece) -> i64:
    value = combat(now, judge, attacker, defender)
    if defender.card.has(terms.ON_INTERCEPT):
        frames: list[Frame] = []
        triggers.trigger(defender, terms.ON_INTERCEPT, attacker, 0, frames)
        triggers.name_attacker(frames, 0, attacker)
        value += judge.begin(now, attacker).frames(frames)
    return value


def interception(now: Situation, judge: Appraiser, attacker: Piece) -> i64:
    """The attacked player is expected to meet an attack with whichever defender suits them best."""
    worst: i64 = UNOPPOSED
    if now.assault.has_defender and not holds(now.game, attacker, terms.EVASION):
        for piece in now.game.waiter.board:
            if may_intercept(now.game, piece, attacker):
                worst = min(worst, intercepting(now, judge, attacker, piece))
    return worst


def sets_off(now: Situation, attacker: Piece) -> bool:
    """Whether declaring its attack might do anything."""
    game = now.game
    return (
        attacker.card.has(terms.ON_ATTACK)
        or game.may_have(terms.ANY_ATTACK)
        or game.waiter.may_have(terms.ON_ATTACKED)
        or game.may_have(terms.ANY_EVENT)
    )


def attack(now: Situation, judge: Appraiser, attacker: Piece, target: Piece, intercepted: i64) -> i64:
    value = combat(now, judge, attacker, target)
    if value > intercepted:
        value = intercepted + min((value - intercepted) // 10, BEST_TARGET)
    if attacker.attacks or sets_off(now, attacker):
        triggers.declaration(now.game, attacker, target, judge.waiting)
        declared = _use_attack(now, judge, attacker) + judge.take_waiting()
        return value + declared if -DECISIVE <= declared <= DECISIVE else declared
    return value


def execution(now: Situation, judge: Appraiser, attacker: Piece, defender: Piece) -> i64:
    power = keyword(now.game, attacker, terms.EXECUTION, defender.id)
    assert power is not None
    value = _use_attack(now, judge, attacker)
    value += judge.change_reserve(now.game.mover, -power.cost) + judge.destroy(defender)
    frames: list[Frame] = []
    triggers.death(now.game, defender, attacker, defender.charge, frames)
    triggers.trigger(attacker, terms.ON_DESTRUCTION, defender, defender.charge, frames)
    return value + judge.frames(frames)


def _use_attack(now: Situation, judge: Appraiser, attacker: Piece) -> i64:
    frenzy = second_wind(now.game, attacker)
    judge.begin(now, attacker)
    if frenzy is None:
        return 0
    return judge.change_reserve(now.game.mover, -frenzy.cost)
