"""How the heuristic fights: whom to attack, what to block, and whom to pursue. A score for each option."""

from __future__ import annotations

from simcli.games.champions.actions import PASS, SPELL
from simcli.games.champions.combat import stops
from simcli.games.champions.keywords import ANNIHILATING, INDESTRUCTIBLE
from simcli.games.champions.state import Board, Side, Unit
from simcli.games.champions.valuation import (
    THE_GAME,
    Ballot,
    Style,
    blow,
    can_pursue,
    keeps_wounds,
)


def score_attacks(state: Board, style: Style, ballot: Ballot) -> None:
    """Damage heals, so a blow is worth its share of a kill that the army can finish this turn."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    rules = state.rules
    roll, forecast = side.roll, state.forecast
    attacker = roll[state.agenda[-1] >> 1]
    strength = attacker.strength + rules.attack_bonus
    ballot.add(_holding_back(state, side, attacker, style) if attacker.is_champion and attacker.ap else 0)
    # What the cards still to be declared, this one included, could deal to a card of this strength.
    army, army_against = 0, -1
    for target in enemy.field:
        damage = strength - target.strength
        if damage <= 0 or (target.keywords & INDESTRUCTIBLE and not attacker.keywords & ANNIHILATING):
            ballot.add(1)  # tapping still heals, and lets it block
            continue
        left = target.health - target.damage
        need = left - forecast[target.uid]
        worth = target.worth * style.w[9] // 100 if target.is_champion else target.worth + style.w[4]
        if need <= 0:
            ballot.add(2 + worth * style.w[3] * damage // (100 * (left + damage - need - need)))
            continue
        if damage >= need:
            ballot.add(2 + worth)
            continue
        if army_against != target.strength:
            army, army_against = 0, target.strength
            resistance = army_against - rules.attack_bonus
            for uid in state.agenda:
                more = roll[uid >> 1].strength - resistance
                if more > 0:
                    army += more
        if army >= need:
            share = style.w[0]
        elif keeps_wounds(state, target):
            share = style.w[2]
        elif rules.has_pursuit and army + army + left - need >= need:
            share = style.w[1]
        else:
            share = style.w[15]
        ballot.add(2 + worth * share * damage // (100 * need))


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
            return style.w[6] * style.defence // 100
    return 0


def _stake(state: Board, unit: Unit, damage: int, style: Style) -> int:
    """What its side stands to lose if a unit takes this much damage."""
    left = unit.health - unit.damage
    worth = unit.worth + style.w[4]
    if damage >= left:
        # Short of certain, so that taking a part off a deadly volley is a step towards stopping it.
        return worth - worth * left * style.w[8] // (100 * damage)
    if damage <= 0:
        return 0
    if keeps_wounds(state, unit):
        return worth * style.w[2] * damage // (100 * left)
    # A wound that will heal matters only if a spell or a pursuit could finish the work.
    return worth * style.w[7] * damage // (100 * left) if 100 * damage >= style.w[17] * left else 0


def score_blocks(state: Board, style: Style, ballot: Ballot) -> None:
    """A block is worth the harm that it turns away and does, less the attack that is given up for it."""
    roll, enemies = state.sides[state.actor].roll, state.sides[1 - state.actor].roll
    rules, forecast = state.rules, state.forecast
    attacker = enemies[state.agenda[-1] >> 1]
    strength = attacker.strength + rules.attack_bonus
    target = roll[attacker.target >> 1]
    stopped = saved = at_stake = 0
    if stops(state, attacker):
        at_stake = _stake(state, target, forecast[target.uid], style)
        if at_stake:
            stopped = blow(attacker, strength, target, target.strength)
            saved = at_stake - _stake(state, target, forecast[target.uid] - stopped, style)

    for uid in state.options:
        blocker = roll[uid >> 1]
        if uid == PASS or not (saved or blocker.strength > strength):
            ballot.add(-1 if uid else 0)
            continue
        wound = blow(attacker, strength, blocker, blocker.strength) - rules.block_bonus
        taken = forecast[uid]
        if blocker is target and stopped:
            kept = at_stake - _stake(state, blocker, taken + wound - stopped, style)
        elif taken:
            kept = saved + _stake(state, blocker, taken, style) - _stake(state, blocker, taken + wound, style)
        else:
            kept = saved - _stake(state, blocker, wound, style) if wound > 0 else saved
        harm = 0
        if blocker.strength > strength:
            dealt = forecast[attacker.uid]
            counter = blow(blocker, blocker.strength, attacker, strength)
            harm = _stake(state, attacker, dealt + counter, style) - _stake(state, attacker, dealt, style)
        if kept <= 0 and harm <= 0:
            ballot.add(-1)
            continue
        victim = enemies[blocker.target >> 1]
        if victim.alive:
            dealt = forecast[victim.uid]
            hoped = _stake(state, victim, dealt, style)
            if hoped:
                given_up = blow(blocker, blocker.strength + rules.attack_bonus, victim, victim.strength)
                harm -= (hoped - _stake(state, victim, dealt - given_up, style)) * style.w[5] // 100
        ballot.add((harm * style.attack + kept * style.defence * style.w[18] // 100) // 100 - 2 - style.w[19])


def score_pursuits(state: Board, style: Style, ballot: Ballot) -> None:
    """The best card that the pursuers can kill, or else the deepest wound."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    hunters = [unit for unit in side.field if can_pursue(unit)]
    for uid in state.options:
        if uid == PASS:
            ballot.add(0)
            continue
        quarry = enemy.roll[uid >> 1]
        damage = 0
        for hunter in hunters:
            one = blow(hunter, hunter.strength + state.rules.attack_bonus, quarry, quarry.strength)
            damage = max(damage, one) if state.rules.one_pursuer else damage + one
        left = quarry.health - quarry.damage
        if damage >= left:
            ballot.add(quarry.worth)
        elif keeps_wounds(state, quarry) or not (quarry.tapped or state.rules.untapped_heal):
            ballot.add(min(THE_GAME // 10, quarry.worth) * style.w[2] * damage // (100 * left))
        else:
            ballot.add(int(damage > 0))


def score_pursuers(state: Board, ballot: Ballot) -> None:
    quarry = state.unit(state.quarry)
    for uid in state.options:
        hunter = state.unit(uid)
        ballot.add(blow(hunter, hunter.strength + state.rules.attack_bonus, quarry, quarry.strength))
