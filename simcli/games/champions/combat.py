"""Attacks, blocks, damage and pursuit (rules 20 to 24)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from simcli.games.champions import field, narration, passives
from simcli.games.champions.actions import PASS
from simcli.games.champions.keywords import GUARD, PACIFIED, PIERCING, UNBLOCKABLE
from simcli.games.champions.state import BY_ATTACK, BY_BLOCK, BY_PURSUIT, NO_UNIT, Board, Side, Unit
from simcli.games.champions.triggers import ON_ATTACK, ON_BLOCK, ON_HIT, ON_KILL
from simcli.games.champions.valuation import blow, can_pursue

# The items of the `attacks` measure.
NO_DAMAGE: Final = 0
WOUNDED: Final = 1
KILLED: Final = 2
BLOCKED: Final = 3
TARGET_GONE: Final = 4
TURNED_TO_BLOCK: Final = 5


def _empty_forecast(state: Board) -> list[int]:
    own, other = len(state.sides[0].roll), len(state.sides[1].roll)
    return [0] * (2 * (own if own > other else other))


def begin_attacks(state: Board, side: Side) -> None:
    """The agenda is taken from its end: the newest servant first, and the champions last."""
    state.orders = []
    state.forecast = _empty_forecast(state)
    agenda, strengths = state.agenda, state.strengths
    for unit in side.field:
        if not (unit.tapped or unit.keywords & PACIFIED):
            agenda.append(unit.uid)
            strengths.append(unit.strength + state.rules.attack_bonus)
    # The same for every attacker.
    options = [PASS]
    for unit in state.sides[1 - side.seat].field:
        options.append(unit.uid)
    state.options = options


def order_attack(state: Board, target: int) -> None:
    uid, strength = state.agenda.pop(), state.strengths.pop()
    if target != PASS:
        state.orders.append(uid)
        state.orders.append(target)
        victim = state.sides[target & 1].roll[target >> 1]
        amount = strength - victim.strength
        if amount < 0 or victim.keywords:  # else `blow` would say the same
            amount = blow(state.unit(uid), strength, victim, victim.strength)
        state.forecast[target] = state.forecast[target] + amount


def show_attacks(state: Board, orders: list[int]) -> None:
    for index in range(0, len(orders), 2):
        uid = orders[index]
        attacker = state.sides[uid & 1].roll[uid >> 1]
        attacker.target = orders[index + 1]
        attacker.tapped = True
        attacker.fought = True
        if state.log is not None:
            narration.tell_meeting(state, attacker, "attack", state.unit(attacker.target))
        if attacker.triggers & ON_ATTACK:
            field.fire(state, attacker, ON_ATTACK, attacker.target)


def foresee_attacks(state: Board) -> None:
    """What the attacks would do unblocked, which is the same for both defenders."""
    forecast = state.unblocked = _empty_forecast(state)
    for side in state.sides:
        enemies = state.sides[1 - side.seat].roll
        for unit in side.field:
            if unit.target != NO_UNIT:
                victim = enemies[unit.target >> 1]
                strength = unit.strength + state.rules.attack_bonus
                force = strength - victim.strength
                if force < 0 or victim.keywords:
                    force = blow(unit, strength, victim, victim.strength)
                unit.force = force
                forecast[unit.target] = forecast[unit.target] + force


def begin_blocks(state: Board, side: Side) -> None:
    """Rule 21. The defender goes through the enemy's attackers, naming each one's blockers in order."""
    state.orders = []
    state.forecast = state.unblocked.copy()
    free, servants = [PASS], [PASS]
    state.strongest_free = 0
    for unit in side.field:
        if unit.target != NO_UNIT or (
            not unit.tapped and (state.rules.anyone_blocks or unit.keywords & GUARD)
        ):
            free.append(unit.uid)
            if unit.strength > state.strongest_free:
                state.strongest_free = unit.strength
            if not unit.is_champion:
                servants.append(unit.uid)
    for unit in state.sides[1 - side.seat].field:
        if side.roll[unit.target >> 1].alive and not unit.keywords & UNBLOCKABLE:
            state.agenda.append(unit.uid)
    state.free = free
    state.free_servants = servants


def offer_blockers(state: Board, side: Side) -> bool:
    """False once no attacker is left that anything could block."""
    agenda = state.agenda
    while agenda:
        target = state.sides[1 - side.seat].roll[agenda[-1] >> 1].target
        # A champion never blocks for a servant.
        options = state.free if side.roll[target >> 1].is_champion else state.free_servants
        if len(options) > 1:
            state.options = options
            return True
        agenda.pop()
    return False


def stops(state: Board, attacker: Unit) -> bool:
    """Whether the actor's next block on this attacker is the one that keeps it from its target."""
    return not attacker.keywords & PIERCING and (not state.orders or state.orders[-1] != attacker.uid)


def order_block(state: Board, side: Side, uid: int) -> None:
    blocker, attacker = side.roll[uid >> 1], state.sides[1 - side.seat].roll[state.agenda[-1] >> 1]
    forecast = state.forecast
    if stops(state, attacker):
        forecast[attacker.target] = forecast[attacker.target] - attacker.force
    if blocker.target != NO_UNIT:
        forecast[blocker.target] = forecast[blocker.target] - blocker.force
    strength = attacker.strength + state.rules.attack_bonus
    wound = blow(attacker, strength, blocker, blocker.strength) - state.rules.block_bonus
    forecast[uid] = forecast[uid] + wound
    if blocker.strength > strength:
        forecast[attacker.uid] += blow(blocker, blocker.strength, attacker, strength)
    state.free = state.free.copy()
    state.free.remove(uid)
    if not blocker.is_champion:
        state.free_servants = state.free_servants.copy()
        state.free_servants.remove(uid)
    state.orders.append(uid)
    state.orders.append(attacker.uid)


def show_blocks(state: Board, orders: list[int]) -> None:
    """Both players' orders."""
    recorder = state.recorder
    for index in range(0, len(orders), 2):
        uid = orders[index]
        blocker = state.sides[uid & 1].roll[uid >> 1]
        if recorder is not None and blocker.target != NO_UNIT:
            recorder.count(blocker.uid & 1, state.catalogue.rows.attacks + TURNED_TO_BLOCK)
        blocker.target = NO_UNIT
        blocker.tapped = True
        blocker.fought = True
    blocks: list[int] = []
    for index in range(0, len(orders), 2):
        uid, foe = orders[index], orders[index + 1]
        blocker, attacker = state.sides[uid & 1].roll[uid >> 1], state.sides[foe & 1].roll[foe >> 1]
        if state.log is not None:
            narration.tell_meeting(state, blocker, "block", attacker)
        if attacker.target != NO_UNIT:
            blocker.blocks = attacker.uid
            blocker.health += state.rules.block_bonus
            blocks.append(blocker.uid)
            if blocker.triggers & ON_BLOCK:
                field.fire(state, blocker, ON_BLOCK, attacker.uid)
    state.blocks = blocks


@mypyc_attr(acyclic=True, free_list_len=1)
class Volley:
    """Blows worked out from the same starting numbers, which then land together (rule 22)."""

    def __init__(self, state: Board) -> None:
        self.state = state
        # Each unit that was hit, and how hard; and the pairs whose striker has an ability that may care.
        self.victims: list[Unit] = []
        self.amounts: list[int] = []
        self.watched: list[tuple[Unit, Unit]] = []

    def strike(self, striker: Unit, strength: int, victim: Unit, resistance: int, source: int) -> int:
        amount = blow(striker, strength, victim, resistance)
        if self.state.log is not None:
            narration.tell_blow(self.state, striker, strength, victim, resistance, amount)
        if amount:
            if striker.triggers & (ON_HIT | ON_KILL):
                self.watched.append((striker, victim))
            self.victims.append(victim)
            self.amounts.append(amount)
            # A kill that an attack and a block share is the attack's.
            if victim.hurt_by != BY_ATTACK:
                victim.hurt_by = source
        return amount

    def land(self) -> None:
        for index in range(len(self.victims)):
            victim = self.victims[index]
            victim.damage += self.amounts[index]
            self.state.sides[victim.uid & 1].is_shaken = True
        if self.watched or self.state.recorder is not None:
            # Both ask who is dead, and a wound can switch a passive that gives health.
            for side in self.state.sides:
                if side.watches and passives.has_shifted(self.state, side):
                    passives.refresh(self.state, side)
        for striker, victim in self.watched:
            field.fire(self.state, striker, ON_HIT, victim.uid)
            if victim.damage >= victim.health:
                field.fire(self.state, striker, ON_KILL, victim.uid)


def deal_damage(state: Board) -> None:
    volley = Volley(state)
    blockers = [state.sides[uid & 1].roll[uid >> 1] for uid in state.blocks]
    recorder, first_row = state.recorder, state.catalogue.rows.attacks
    # Whether these wounded or killed is known only once all blows have landed.
    hitters: list[Unit] = []
    for seat in (state.priority, 1 - state.priority):
        for attacker in state.sides[seat].field:
            if attacker.target != NO_UNIT:
                outcome = _attack(state, volley, attacker, blockers)
                if recorder is not None:
                    if outcome == WOUNDED:
                        hitters.append(attacker)
                    else:
                        recorder.count(seat, first_row + outcome)
    volley.land()
    if recorder is not None:
        for attacker in hitters:
            target = state.sides[attacker.target & 1].roll[attacker.target >> 1]
            recorder.count(
                attacker.uid & 1, first_row + (KILLED if target.damage >= target.health else WOUNDED)
            )
    field.settle(state)


def _attack(state: Board, volley: Volley, attacker: Unit, blockers: list[Unit]) -> int:
    enemies = state.sides[1 - (attacker.uid & 1)].roll
    target = enemies[attacker.target >> 1]
    if not target.alive:
        return TARGET_GONE
    strength = attacker.strength + state.rules.attack_bonus
    left = attacker.health - attacker.damage
    is_blocked = False
    uid = attacker.uid
    for blocker in blockers:
        if blocker.blocks == uid and blocker.alive and left > 0:
            is_blocked = True
            volley.strike(attacker, strength, blocker, blocker.strength, BY_ATTACK)
            if blocker.strength > strength or state.log is not None:
                left -= volley.strike(blocker, blocker.strength, attacker, strength, BY_BLOCK)
    # A piercing attacker meets a target that blocked it only once.
    if is_blocked and not (attacker.keywords & PIERCING and left > 0 and target.blocks != attacker.uid):
        return BLOCKED
    return WOUNDED if volley.strike(attacker, strength, target, target.strength, BY_ATTACK) else NO_DAMAGE


def pursuers(side: Side) -> list[Unit]:
    return [unit for unit in side.field if can_pursue(unit)]


def pursue(state: Board, hunters: list[Unit], quarry: Unit) -> None:
    """Rule 24: each attacks separately, with the attack bonus, and cannot be blocked."""
    volley = Volley(state)
    for hunter in hunters:
        volley.strike(hunter, hunter.strength + state.rules.attack_bonus, quarry, quarry.strength, BY_PURSUIT)
    volley.land()
    if state.recorder is not None:
        killed = int(quarry.damage >= quarry.health)
        state.recorder.observe(state.actor, state.catalogue.rows.pursuits + 1, killed)
    field.settle(state)
