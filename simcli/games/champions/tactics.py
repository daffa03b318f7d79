"""How the heuristic fights: whom to attack, what to block, and whom to pursue.

Attacks and blocks are most of a game's decisions, so they do a `Ballot`'s work themselves: they return the
first of the best options, or, given `scores`, list every score there.
"""

from __future__ import annotations

from typing import Final

from simcli.games.champions.actions import PASS
from simcli.games.champions.ballot import NO_BAR, Ballot
from simcli.games.champions.combat import pursuers, stops
from simcli.games.champions.keywords import FESTERING
from simcli.games.champions.state import Board, Side, Unit
from simcli.games.champions.valuation import (
    THE_GAME,
    Style,
    blow,
)

# A blow is worth its share of a card that the army can kill. It keeps these percentages of that if the army
# can kill the card only just; only with a pursuit; not at all, but the wound stays; not at all.
BARELY_KILLING: Final = 50
WITH_PURSUIT: Final = 20
WOUNDING: Final = 35
SCRATCHING: Final = 7
# More damage on a doomed card, in case some of it is blocked.
INSURING: Final = 80
# Any attack is worth this: tapping heals the card, and lets it block.
A_TAP: Final = 2
# Any kill is also a step towards the pursuit.
A_LOSS: Final = 125
# Any card can block for a champion, so an attack on one expects to lose this much damage, and is discounted.
BLOCKED_DAMAGE: Final = 8
CHAMPION_PERCENT: Final = 25
# A block is sure to be tried, but the attack that is given up for it might have been blocked.
SAVING: Final = 3
LANDING: Final = 53
# What an untapped champion is worth while it can pay for a spell that answers the battle.
AN_ANSWER: Final = 20


def best_attack(state: Board, style: Style, scores: dict[int, int] | None, whim: int) -> int:
    """Damage heals, so a blow is worth its share of a kill that the army can finish this turn."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    forecast = state.forecast
    attacker = side.roll[state.agenda[-1] >> 1]
    strength = attacker.strength + state.rules.attack_bonus
    held = _holding_back(state, side, attacker, style) if attacker.is_champion else 0
    # `bar` and `worth` leave out A_TAP.
    best, bar = PASS, held - A_TAP
    if scores is not None:
        scores[PASS], bar = held, NO_BAR
    has_spare_champion = len(enemy.champions) > 1
    # What the cards still to be declared, this one included, could deal to a card of this strength.
    army, army_against = 0, -1
    for target in enemy.field:
        damage = strength - target.strength
        if damage <= 0 or (target.keywords and not blow(attacker, strength, target, target.strength)):
            worth = -1
        else:
            need = safe_need = target.health - target.damage - forecast[target.uid]
            worth = target.worth
            if target.is_champion and has_spare_champion:
                worth = worth * CHAMPION_PERCENT * style.attack // 10_000
                safe_need += BLOCKED_DAMAGE
            worth = (worth + A_LOSS) * (5 + (whim & 3)) // 5
            whim >>= 2
            if need <= 0:
                worth = (
                    worth
                    * INSURING
                    * damage
                    // (100 * (target.health - target.damage + damage - need - need))
                )
            elif damage < safe_need:
                worth = worth * damage // safe_need
                if worth <= bar:
                    continue
                if army_against != target.strength:
                    army, army_against = 0, target.strength
                    for ally in state.strengths:
                        if ally > army_against:
                            army += ally - army_against
                if army >= need:
                    if army < safe_need:
                        worth = worth * BARELY_KILLING // 100
                elif target.keeps_wounds:
                    worth = worth * WOUNDING // 100
                elif army + army + forecast[target.uid] >= need and state.rules.has_pursuit:
                    worth = worth * WITH_PURSUIT // 100
                else:
                    worth = worth * SCRATCHING // 100
        if worth > bar:
            if scores is None:
                best, bar = target.uid, worth
            else:
                scores[target.uid] = worth + A_TAP
    return best


def _holding_back(state: Board, side: Side, champion: Unit, style: Style) -> int:
    """One unwounded champion stays untapped for a spell, if it is not the last."""
    if champion.damage or len(side.champions) == 1:
        return 0
    for card_id in side.hand:
        card = state.cards[card_id]
        if (
            card.is_answer
            and champion.ap >= card.cost + champion.magic_tax
            and champion.card.access & card.faction
        ):
            for other in side.champions:
                is_held = not other.tapped and other.uid not in state.agenda and other.uid not in state.orders
                if is_held:
                    return 0
            return AN_ANSWER * style.defence // 100
    return 0


def _stake(state: Board, unit: Unit, damage: int) -> int:
    """What its side stands to lose if a unit takes this much damage."""
    if damage <= 0:
        return 0
    left = unit.health - unit.damage
    if damage >= left:
        # Short of certain, so that taking a part off a deadly volley is a step towards stopping it.
        worth = unit.worth + A_LOSS
        return worth - 4 * left * worth // (7 * damage)
    if unit.keeps_wounds and (unit.keywords & FESTERING or not state.rules.tapped_heal):
        return (unit.worth + A_LOSS) * WOUNDING * damage // (100 * left)
    # A wound that will heal matters only to a champion, which a pursuit may finish.
    return damage * damage * (unit.worth + A_LOSS) // (12 * left * left) if unit.is_champion else 0


def best_block(state: Board, style: Style, scores: dict[int, int] | None, whim: int) -> int:
    """A block is worth the harm that it turns away and does, less the attack that is given up for it."""
    roll, enemies = state.sides[state.actor].roll, state.sides[1 - state.actor].roll
    forecast = state.forecast
    attacker = enemies[state.agenda[-1] >> 1]
    strength = attacker.strength + state.rules.attack_bonus
    target = roll[attacker.target >> 1]
    stopped = saved = 0
    coming = forecast[attacker.target]
    at_stake = _stake(state, target, coming)
    if at_stake and attacker.force and stops(state, attacker):
        stopped = attacker.force
        saved = at_stake - _stake(state, target, coming - stopped) if coming > stopped else at_stake

    best, bar = PASS, 0
    if scores is not None:
        scores[PASS], bar = 0, NO_BAR
    if not at_stake and state.strongest_free <= strength:
        return PASS
    for uid in state.options:
        blocker = roll[uid >> 1]
        if not (saved or blocker.strength > strength or (blocker is target and at_stake)) or uid == PASS:
            continue
        wound = strength - blocker.strength
        if wound < 0 or blocker.keywords:  # else `blow` would say the same
            wound = blow(attacker, strength, blocker, blocker.strength)
        wound -= state.rules.block_bonus
        taken = forecast[uid]
        if blocker is target:
            taken += wound - stopped
            kept = at_stake - _stake(state, blocker, taken) if taken > 0 else at_stake
        else:
            kept = saved
            if wound and taken + wound > 0:
                kept -= _stake(state, blocker, taken + wound)
            if taken > 0 and wound:
                kept += _stake(state, blocker, taken)
        # Gains and costs are kept apart, because compiled code multiplies negative numbers slowly.
        gain = 0
        cost = 200
        if blocker.strength > strength:
            dealt = forecast[attacker.uid]
            counter = blocker.strength - strength
            if attacker.keywords:
                counter = blow(blocker, blocker.strength, attacker, strength)
            harm = _stake(state, attacker, dealt + counter)
            if dealt > 0:
                harm -= _stake(state, attacker, dealt)
            gain = harm * style.attack
        if kept > 0:
            gain += kept * SAVING * style.defence * 3 // (3 + (whim & 3))
            whim >>= 2
        elif gain > 0:
            cost += -kept * SAVING * style.defence
        else:
            continue
        gain //= 100
        score = gain - cost // 100
        if score <= bar:
            continue
        if blocker.force:
            aimed = forecast[blocker.target]
            victim = enemies[blocker.target >> 1]
            lost = _stake(state, victim, aimed) if victim.alive else 0
            if lost:
                if aimed > blocker.force:
                    lost -= _stake(state, victim, aimed - blocker.force)
                score = gain - (cost + lost * LANDING * style.attack // 100) // 100
        if scores is not None:
            scores[uid] = score
        elif score > bar:
            best, bar = uid, score
    return best


def score_pursuits(state: Board, ballot: Ballot) -> None:
    """The best card that the pursuers can kill, or else the deepest wound."""
    side, enemy = state.sides[state.actor], state.sides[1 - state.actor]
    hunters = pursuers(side)
    for uid in state.options:
        if uid == PASS:
            ballot.offer(uid, 0)
            continue
        quarry = enemy.roll[uid >> 1]
        damage = 0
        for hunter in hunters:
            one = blow(hunter, hunter.strength + state.rules.attack_bonus, quarry, quarry.strength)
            damage = max(damage, one) if state.rules.one_pursuer else damage + one
        left = quarry.health - quarry.damage
        if damage >= left:
            ballot.offer(uid, quarry.worth)
        elif quarry.keeps_wounds or not (quarry.tapped or state.rules.untapped_heal):
            ballot.offer(uid, min(THE_GAME // 10, quarry.worth) * WOUNDING * damage // (100 * left))
        else:
            ballot.offer(uid, int(damage > 0))


def score_pursuers(state: Board, ballot: Ballot) -> None:
    quarry = state.unit(state.quarry)
    for uid in state.options:
        hunter = state.unit(uid)
        ballot.offer(uid, blow(hunter, hunter.strength + state.rules.attack_bonus, quarry, quarry.strength))
