"""How the heuristic fights: whom to attack, what to block, and whom to pursue. A score for each option."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.actions import PASS, SPELL
from simcli.games.champions.keywords import INDESTRUCTIBLE, PIERCING
from simcli.games.champions.state import NO_UNIT, Board, Side, Unit
from simcli.games.champions.valuation import (
    THE_GAME,
    Style,
    blow,
    can_pursue,
    keeps_wounds,
    unit_worth,
)

# Percentages of a card's worth, for a blow that takes all of the health that it has left.
# The army can kill it this turn; only with a pursuit; not at all, but the wound stays; it is doomed already.
KILLING: Final = 100
WITH_PURSUIT: Final = 40
WOUNDING: Final = 35
INSURING: Final = 30
# A kill is also a step towards the pursuit.
A_LOSS: Final = 40
# How often an attack that is left to go ahead really lands.
LANDING: Final = 60
# What an untapped champion is worth while it can pay for a spell that answers the battle.
AN_ANSWER: Final = 20


def score_attacks(state: Board, style: Style) -> list[int]:
    """Damage heals, so a blow is worth its share of a kill that the army can finish this turn."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    bonus = state.rules.attack_bonus
    roll = side.roll
    attacker = roll[state.agenda[-1] >> 1]
    strength = attacker.strength + bonus
    scores = [_holding_back(state, side, attacker, style) if attacker.is_champion else 0]

    planned = [0] * len(enemy.roll)
    orders = state.orders
    for index in range(0, len(orders), 2):
        striker, target = roll[orders[index] >> 1], enemy.roll[orders[index + 1] >> 1]
        planned[target.uid >> 1] += blow(striker, striker.strength + bonus, target, target.strength)
    strengths = [roll[uid >> 1].strength + bonus for uid in state.agenda]

    for target in enemy.field:
        resistance = target.strength
        damage = strength - resistance
        if damage <= 0 or (
            target.keywords & INDESTRUCTIBLE and not blow(attacker, strength, target, resistance)
        ):
            scores.append(1)  # tapping still heals, and lets it block
            continue
        left = target.health - target.damage
        need = left - planned[target.uid >> 1]
        worth = unit_worth(enemy, target) + A_LOSS
        if need <= 0:
            scores.append(2 + worth * INSURING * damage // (100 * (left + damage - 2 * need)))
            continue
        army = 0
        for other in strengths:
            if other > resistance:
                army += other - resistance
        if army >= need:
            score = worth * KILLING * (damage if damage < need else need) // (100 * need)
        elif keeps_wounds(state, target):
            score = worth * WOUNDING * damage // (100 * need)
        elif state.rules.has_pursuit and 2 * army + left - need >= need:
            score = worth * WITH_PURSUIT * damage // (100 * need)
        else:
            score = worth * damage // (20 * need)
        scores.append(2 + score)
    return scores


def _holding_back(state: Board, side: Side, champion: Unit, style: Style) -> int:
    """One unwounded champion stays untapped for a spell, if it is not the last."""
    if champion.damage or len(side.champions) == 1:
        return 0
    for card_id in side.hand:
        card = state.cards[card_id]
        script = card.cast
        if (
            card.kind == SPELL
            and script is not None
            and script.is_answer
            and champion.ap >= card.cost + champion.magic_tax
            and champion.card.access & card.faction
        ):
            for other in side.champions:
                is_held = not other.tapped and other.uid not in state.agenda and other.uid not in state.orders
                if is_held:
                    return 0
            return AN_ANSWER * style.defence // 100
    return 0


def _at_stake(state: Board, side: Side, unit: Unit, damage: int, left: int) -> int:
    """What a side stands to lose if a unit with this much health left takes this much damage."""
    if damage <= 0:
        return 0
    worth = unit_worth(side, unit) + A_LOSS
    if damage >= left:
        # Short of certain, so that taking a part off a deadly volley is a step towards stopping it.
        return worth - worth * left // (3 * damage)
    share = WOUNDING if keeps_wounds(state, unit) else WITH_PURSUIT // 2
    return worth * share * damage // (100 * left)


def score_blocks(state: Board, options: list[int], style: Style) -> list[int]:
    """A block is worth the harm that it turns away and does, less the attack that is given up for it."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    bonus = state.rules.attack_bonus
    roll = side.roll
    attacker = enemy.roll[state.agenda[-1] >> 1]
    strength = attacker.strength + bonus
    orders = state.orders

    # What each card of the two sides takes, as the attacks and this player's blocks stand.
    taken, dealt = [0] * len(roll), [0] * len(enemy.roll)
    for striker in enemy.field:
        if striker.target != NO_UNIT and (striker.uid not in orders or striker.keywords & PIERCING):
            victim = roll[striker.target >> 1]
            taken[victim.uid >> 1] += blow(striker, striker.strength + bonus, victim, victim.strength)
    for index in range(0, len(orders), 2):
        blocker, striker = roll[orders[index] >> 1], enemy.roll[orders[index + 1] >> 1]
        power = striker.strength + bonus
        taken[blocker.uid >> 1] += blow(striker, power, blocker, blocker.strength) - state.rules.block_bonus
        dealt[striker.uid >> 1] += blow(blocker, blocker.strength, striker, power)
    for uid in state.free:
        striker = roll[uid >> 1]
        victim = enemy.roll[striker.target >> 1]
        if victim.alive:
            dealt[victim.uid >> 1] += blow(striker, striker.strength + bonus, victim, victim.strength)

    target = roll[attacker.target >> 1]
    stopped = 0
    if attacker.uid not in orders and not attacker.keywords & PIERCING:
        stopped = blow(attacker, strength, target, target.strength)
    saved = _change(state, side, target, taken, -stopped)

    scores = [0]
    for index in range(1, len(options)):
        blocker = roll[options[index] >> 1]
        wound = blow(attacker, strength, blocker, blocker.strength) - state.rules.block_bonus
        if blocker is target:
            own_loss = _change(state, side, blocker, taken, wound - stopped)
        else:
            own_loss = saved + _change(state, side, blocker, taken, wound)
        enemy_loss = 0
        if blocker.strength > strength:
            enemy_loss = _change(
                state, enemy, attacker, dealt, blow(blocker, blocker.strength, attacker, strength)
            )
        if own_loss < 0 or enemy_loss > 0:
            victim = enemy.roll[blocker.target >> 1]
            if victim.alive:
                given_up = blow(blocker, blocker.strength + bonus, victim, victim.strength)
                enemy_loss += _change(state, enemy, victim, dealt, -given_up) * LANDING // 100
        scores.append((enemy_loss * style.attack - own_loss * style.defence) // 100 - 2)
    return scores


def _change(state: Board, side: Side, unit: Unit, damage: list[int], more: int) -> int:
    """How much more its side stands to lose if a unit takes `more` on top of its `damage`."""
    if more == 0:
        return 0
    before, left = damage[unit.uid >> 1], unit.health - unit.damage
    return _at_stake(state, side, unit, before + more, left) - _at_stake(state, side, unit, before, left)


def score_pursuits(state: Board, options: list[int]) -> list[int]:
    """The best card that the pursuers can kill, or else the deepest wound."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    hunters = [unit for unit in side.field if can_pursue(unit)]
    scores: list[int] = []
    for uid in options:
        if uid == PASS:
            scores.append(0)
            continue
        quarry = enemy.roll[uid >> 1]
        damage = 0
        for hunter in hunters:
            one = blow(hunter, hunter.strength + state.rules.attack_bonus, quarry, quarry.strength)
            damage = max(damage, one) if state.rules.one_pursuer else damage + one
        left = quarry.health - quarry.damage
        if damage >= left:
            scores.append(unit_worth(enemy, quarry))
        elif keeps_wounds(state, quarry) or not (quarry.tapped or state.rules.untapped_heal):
            scores.append(min(THE_GAME // 10, unit_worth(enemy, quarry)) * WOUNDING * damage // (100 * left))
        else:
            scores.append(int(damage > 0))
    return scores


def score_pursuers(state: Board, options: list[int]) -> list[int]:
    quarry = state.unit(state.quarry)
    hunters = [state.unit(uid) for uid in options]
    return [blow(unit, unit.strength + state.rules.attack_bonus, quarry, quarry.strength) for unit in hunters]
