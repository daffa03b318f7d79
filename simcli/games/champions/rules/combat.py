"""Attacks, blocks, damage and pursuit (rules 20 to 24)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.moves import NO_UNIT, PASS
from simcli.games.champions.model.position import Position, Side, without
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import dying, events, field, narration, passives, prevention
from simcli.kernel.state import NOBODY

if TYPE_CHECKING:
    from mypy_extensions import i64

# The items of the `attacks` measure.
NO_DAMAGE: Final = 0
WOUNDED: Final = 1
KILLED: Final = 2
BLOCKED: Final = 3
TARGET_GONE: Final = 4
TURNED_TO_BLOCK: Final = 5


def blow(striker: Unit, victim: Unit, edge: i64) -> i64:
    """Rule 22. `edge` is the attack bonus: positive if it is the striker's, negative if the victim's."""
    if (striker.keywords | victim.keywords) & keywords.BENDS_DAMAGE:
        return _bent_blow(striker, victim, edge)
    return max(0, striker.strength + edge - victim.strength)


def _bent_blow(striker: Unit, victim: Unit, edge: i64) -> i64:
    if victim.is_proof_against(striker):
        return 0
    amount = max(0, striker.strength + striker.toward(terms.STRENGTH, terms.COMBAT, victim))
    if striker.has(keywords.PENETRATING, terms.COMBAT, victim):
        amount += max(0, edge)
    else:
        amount += edge - max(0, victim.strength + victim.toward(terms.STRENGTH, terms.COMBAT, striker))
    return prevention.altered(
        max(amount, striker.extra(terms.LEAST_BLOW)), terms.COMBAT, striker, victim, False
    )


def can_attack(unit: Unit) -> bool:
    return not unit.tapped and unit.keywords & keywords.PACIFIED == 0


def begin_attacks(state: Position, side: Side) -> None:
    """The agenda is taken from its end: the newest servant first, and the champions last."""
    state.orders = []
    for unit in side.field:
        if can_attack(unit):
            state.agenda.append(unit.uid)
    state.options = pass_or_target(state.sides[1 - side.seat])


def pass_or_target(enemy: Side) -> list[int]:
    options = [PASS]
    found: i64 = 0
    for unit in enemy.field:
        options.append(unit.uid)
        found |= unit.keywords
    if found & (keywords.TAUNTING | keywords.ELUSIVE):
        exposed = [unit for unit in enemy.field if not unit.keywords & keywords.ELUSIVE] or enemy.field
        taunting = [unit for unit in exposed if unit.keywords & keywords.TAUNTING]
        return [PASS, *[unit.uid for unit in taunting or exposed]]
    return options


def may_attack(attacker: Unit, target: Unit) -> bool:
    """What `cannot attack` and `cannot be attacked` say of this pair."""
    is_spared = target.toward(keywords.ELUSIVE, terms.COMBAT, attacker) > 0
    return not (is_spared or attacker.has(keywords.PACIFIED, terms.COMBAT, target))


def offer_targets(state: Position, side: Side) -> bool:
    """False once every attacker has been decided on."""
    if state.agenda and state.rules.is_intricate:
        attacker, named = side.unit(state.agenda[-1]), pass_or_target(state.sides[1 - side.seat])[1:]
        targets = [uid for uid in named if may_attack(attacker, state.unit(uid))]
        state.options = targets if targets and attacker.keywords & keywords.FRENZIED else [PASS, *targets]
    return len(state.agenda) > 0


def order_attack(state: Position, target: i64) -> None:
    uid = state.agenda.pop()
    if target != PASS:
        state.orders.append(uid)
        state.orders.append(target)


def show_attacks(state: Position, orders: list[int]) -> None:
    for index in range(0, len(orders), 2):
        attacker = state.unit(orders[index])
        attacker.target = orders[index + 1]
        attacker.tapped = attacker.fought = True
        if state.log is not None:
            narration.tell_meeting(state, attacker, "attack", state.unit(attacker.target))
        events.fire(state, attacker, terms.ON_ATTACK, attacker.target)
        if state.rules.triggers & (terms.ON_ATTACKED | terms.ON_ATTACK_BY | terms.ON_ATTACK_AGAINST):
            events.fire(state, state.unit(attacker.target), terms.ON_ATTACKED, attacker.uid)
            events.fire_both(state, terms.ON_ATTACK_BY, attacker.uid)
            events.fire_both(state, terms.ON_ATTACK_AGAINST, attacker.uid, attacker.target)


def begin_blocks(state: Position, side: Side) -> None:
    """Rule 21. The defender goes through the enemy's attackers, naming each one's blockers in order."""
    state.orders = []
    state.free, state.free_servants = [PASS], [PASS]
    for unit in side.field:
        if unit.keywords & keywords.RECKLESS:
            continue
        if unit.target or (not unit.tapped and (state.rules.anyone_blocks or unit.keywords & keywords.GUARD)):
            state.free.append(unit.uid)
            if not unit.is_champion or unit.keywords & keywords.PROTECTOR:
                state.free_servants.append(unit.uid)
    for unit in state.sides[1 - side.seat].field:
        if side.unit(unit.target).alive and not unit.keywords & keywords.UNBLOCKABLE:
            state.agenda.append(unit.uid)


def offer_blockers(state: Position, side: Side) -> bool:
    """False once no attacker is left that anything could block."""
    while state.agenda:
        attacker = state.unit(state.agenda[-1])
        # A champion never blocks for a servant.
        state.options = state.free if side.unit(attacker.target).is_champion else state.free_servants
        if state.rules.is_intricate:
            state.options = [uid for uid in state.options if not uid or _may_block(side.unit(uid), attacker)]
        if len(state.options) > 1:
            return True
        state.agenda.pop()
    return False


def _may_block(blocker: Unit, attacker: Unit) -> bool:
    if attacker.keywords & keywords.FLYING and not blocker.keywords & keywords.FLYING:
        return False
    is_evaded = attacker.has(keywords.UNBLOCKABLE, terms.COMBAT, blocker)
    return not (is_evaded or blocker.has(keywords.RECKLESS, terms.COMBAT, attacker))


def order_block(state: Position, uid: i64) -> None:
    if uid == PASS:
        state.agenda.pop()
        return
    state.free, state.free_servants = without(state.free, uid), without(state.free_servants, uid)
    state.orders.append(uid)
    state.orders.append(state.agenda[-1])


def show_blocks(state: Position, orders: list[int]) -> None:
    """Both players' orders."""
    for index in range(0, len(orders), 2):
        blocker = state.unit(orders[index])
        if state.recorder is not None and blocker.target != NO_UNIT:
            state.recorder.count(blocker.seat, state.rules.rows.attacks + TURNED_TO_BLOCK)
        blocker.target = NO_UNIT
        blocker.tapped = blocker.fought = True
    state.blocks = []
    for index in range(0, len(orders), 2):
        blocker, attacker = state.unit(orders[index]), state.unit(orders[index + 1])
        if state.log is not None:
            narration.tell_meeting(state, blocker, "block", attacker)
        if attacker.target != NO_UNIT:
            blocker.blocks = attacker.uid
            blocker.health += state.rules.block_bonus
            state.blocks.append(blocker.uid)
            events.fire(state, blocker, terms.ON_BLOCK, attacker.uid)
            events.fire(state, attacker, terms.ON_BLOCKED, blocker.uid)
            events.fire_both(state, terms.ON_BLOCK_BY, blocker.uid)
    if state.rules.triggers & terms.ON_UNBLOCKED:
        blocked = [state.unit(uid).blocks for uid in state.blocks]
        for side in state.in_order():
            for unit in side.field:
                if state.unit(unit.target).alive and unit.uid not in blocked:
                    events.fire(state, unit, terms.ON_UNBLOCKED, unit.target)


@mypyc_attr(acyclic=True, free_list_len=1)
class Volley:
    """Blows worked out from the same starting numbers, which then land together (rule 22)."""

    def __init__(self, state: Position) -> None:
        self.state = state
        # Each unit that was hit, and how hard; and the blows that an ability may care for.
        self.victims: list[Unit] = []
        self.amounts: list[int] = []
        self.watched: list[tuple[Unit, Unit, int]] = []

    def strike(self, striker: Unit, victim: Unit, source: i64) -> i64:
        bonus = self.state.rules.attack_bonus
        edge = -bonus if source == terms.BY_BLOCK else bonus
        amount = blow(striker, victim, edge)
        if self.state.log is not None:
            narration.tell_blow(self.state, striker, victim, edge, amount)
        taker = prevention.stand_in(self.state, victim)
        if taker is not victim:
            amount, victim = prevention.passed_on(self.state, amount, victim, taker), taker
        amount = prevention.absorb(self.state, victim, amount)
        if amount:
            if striker.triggers & terms.OF_STRIKERS or self.state.rules.triggers & terms.OF_VICTIMS:
                self.watched.append((striker, victim, amount))
            self.victims.append(victim)
            self.amounts.append(amount)
            # A kill that an attack and a block share is the attack's.
            if victim.hurt_by != terms.BY_ATTACK:
                victim.hurt_by, victim.killer = source, striker.uid
        return amount

    def land(self) -> None:
        state = self.state
        for index, victim in enumerate(self.victims):
            victim.damage += self.amounts[index]
            state.sides[victim.seat].is_shaken = True
        # A wound can switch a passive that gives health.
        for side in state.sides:
            if passives.has_shifted(state, side):
                passives.refresh(state, side)
        dying.reprieve(state, state.in_order())
        for striker, victim, amount in self.watched:
            events.fire(state, striker, terms.ON_HIT, victim.uid, amount)
            events.fire(state, striker, terms.ON_DEALING, victim.uid, amount)
            events.fire_damage(state, striker, victim, amount)
            if victim.damage >= victim.health and victim.alive:
                events.fire(state, striker, terms.ON_KILL, victim.uid)
                events.fire_both(state, terms.ON_KILL_BY, striker.uid)


def deal_damage(state: Position) -> None:
    if state.meter is not None:
        state.show_to(state.meter)
    volley = Volley(state)
    blockers = [state.unit(uid) for uid in state.blocks]
    recorder, first_row = state.recorder, state.rules.rows.attacks
    # Whether these wounded or killed is known only once all blows have landed.
    hitters: list[Unit] = []
    for side in state.in_order():
        for attacker in side.field:
            if attacker.target != NO_UNIT:
                outcome = _attack(volley, attacker, state.unit(attacker.target), blockers)
                if attacker.boosts:
                    spent = [boost for boost in attacker.boosts if boost.last_turn == terms.NEXT_ATTACK]
                    passives.end_boosts(side, attacker, spent)
                if recorder is not None and outcome == WOUNDED:
                    hitters.append(attacker)
                elif recorder is not None:
                    recorder.count(side.seat, first_row + outcome)
    volley.land()
    if recorder is not None:
        for attacker in hitters:
            is_kill = state.unit(attacker.target).health_left() <= 0
            recorder.count(attacker.seat, first_row + (KILLED if is_kill else WOUNDED))
    field.settle(state)


def _attack(volley: Volley, attacker: Unit, target: Unit, blockers: list[Unit]) -> i64:
    if not target.alive:
        return TARGET_GONE
    left = attacker.health_left()
    is_blocked = False
    for blocker in blockers:
        if blocker.blocks == attacker.uid and blocker.alive and left > 0:
            is_blocked = True
            left -= _trade_blows(volley, attacker, blocker, left)
    # A piercing attacker meets a target that blocked it only once.
    if is_blocked and not (
        attacker.keywords & keywords.PIERCING and left > 0 and target.blocks != attacker.uid
    ):
        return BLOCKED
    return WOUNDED if volley.strike(attacker, target, terms.BY_ATTACK) else NO_DAMAGE


def _trade_blows(volley: Volley, attacker: Unit, blocker: Unit, left: i64) -> i64:
    """The damage to the attacker, which has this much health left."""
    is_uneven = (attacker.keywords ^ blocker.keywords) & keywords.FIRST_STRIKE != 0
    if is_uneven and blocker.keywords & keywords.FIRST_STRIKE:
        taken = volley.strike(blocker, attacker, terms.BY_BLOCK)
        if taken < left:
            volley.strike(attacker, blocker, terms.BY_ATTACK)
        return taken
    if volley.strike(attacker, blocker, terms.BY_ATTACK) >= blocker.health_left() and is_uneven:
        return 0
    return volley.strike(blocker, attacker, terms.BY_BLOCK)


def pursuing_seat(state: Position) -> i64:
    """Rule 24: who would pursue as the losses stand."""
    difference = state.sides[0].losses - state.sides[1].losses
    if difference == 0 or not state.rules.has_pursuit:
        return NOBODY
    return 0 if (difference > 0) == state.rules.loser_pursues else 1


def can_pursue(unit: Unit) -> bool:
    return unit.fought and unit.tapped and not unit.keywords & (keywords.PACIFIED | keywords.SLOW)


def pursuers(side: Side, quarry: Unit) -> list[Unit]:
    if quarry.keywords & keywords.UNPURSUED:
        return []
    return [unit for unit in side.field if can_pursue(unit) and may_attack(unit, quarry)]


def offer_quarry(state: Position, side: Side) -> bool:
    """False if the side has nothing to pursue with."""
    for unit in side.field:
        if can_pursue(unit):
            options = state.options = pass_or_target(state.sides[1 - side.seat])
            if state.rules.is_intricate:
                state.options = [uid for uid in options if not uid or pursuers(side, state.unit(uid))]
            return True
    return False


def pursue(state: Position, hunters: list[Unit], quarry: Unit) -> None:
    """Rule 24: each attacks separately, with the attack bonus, and cannot be blocked."""
    volley = Volley(state)
    for hunter in hunters:
        volley.strike(hunter, quarry, terms.BY_PURSUIT)
        events.fire(state, hunter, terms.ON_PURSUIT, quarry.uid)
        events.fire(state, quarry, terms.ON_PURSUED, hunter.uid)
    volley.land()
    if state.recorder is not None:
        state.recorder.observe(state.actor, state.rules.rows.pursuits + 1, int(quarry.health_left() <= 0))
    field.settle(state)


def heals(state: Position, unit: Unit, is_tapped: bool) -> bool:
    """Rule 25."""
    by_rule = state.rules.tapped_heal if is_tapped else state.rules.untapped_heal
    return (by_rule or unit.keywords & keywords.REGENERATING != 0) and unit.keywords & keywords.UNHEALING == 0
