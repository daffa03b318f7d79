"""What cards and positions are worth to the heuristic, in points. An ordinary servant is about 90."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.champions.actions import (
    AFTER_BLOCKS,
    ATTACK,
    CHAMPION,
    DAMAGE,
    FINISHING,
    ITEM,
    SERVANT,
)
from simcli.games.champions.definitions import Aura, Definition, Script
from simcli.games.champions.keywords import (
    ANNIHILATING,
    FESTERING,
    INDESTRUCTIBLE,
    PACIFIED,
    PIERCING,
    keywords_worth,
)
from simcli.games.champions.state import (
    COMMAND,
    HEALTH,
    KEYWORD,
    NO_UNIT,
    STRENGTH,
    Board,
    Side,
    Unit,
    Use,
)
from simcli.games.champions.triggers import ON_CAST, ON_EQUIP, ON_TURN_END
from simcli.kernel.state import CERTAIN

if TYPE_CHECKING:
    from simcli.games.champions.effects import Effect

A_STRENGTH: Final = 15
A_HEALTH: Final = 5
A_CARD: Final = 28
AN_ACTION_POINT: Final = 7
A_COUNTER: Final = 9
A_CHAMPION: Final = 200
# Losing the last champion is losing the game.
THE_GAME: Final = 5000
# The most turns ahead that anything is counted for.
HORIZON: Final = 3


class Style:
    """A player's leanings, as percentages."""

    def __init__(self, attack: int, defence: int, thrift: int) -> None:
        # The weight of the enemy's cards, of one's own, and of the cards and action points spent.
        self.attack = attack
        self.defence = defence
        self.thrift = thrift


STYLES: Final = {
    "heuristic": Style(100, 100, 100),
    "aggressive": Style(140, 35, 40),
    "defensive": Style(65, 170, 150),
}


def printed_worth(card: Definition) -> int:
    """Away from any position. `abilities_worth` must be known."""
    if card.kind == CHAMPION:
        numbers = 40 * card.strength + 12 * card.health + 12 * card.action_points
        return numbers + 5 * min(card.command_points, 10) + card.abilities_worth
    if card.kind == SERVANT:
        return A_STRENGTH * card.strength + A_HEALTH * card.health + card.abilities_worth
    if card.kind == ITEM:
        return 2 * (A_STRENGTH * card.strength + A_HEALTH * card.health) + card.abilities_worth
    return card.abilities_worth


def stat_worth(stat: int, amount: int, turns: int) -> int:
    """To a unit, away from any position."""
    if turns > HORIZON:
        turns = HORIZON
    if stat == KEYWORD:
        return keywords_worth(amount) * (turns + 1) // 3
    if stat == STRENGTH:
        return amount * 8 * turns
    if stat == HEALTH:
        return amount * 3 * turns
    return amount * turns if stat == COMMAND else -amount * 4 * turns


def value_units(state: Board, side: Side, units: list[Unit]) -> None:
    """Sets each unit's worth, which is what its side loses with it, and whether its wounds stay."""
    champions = len(side.champions)
    # Any card can tap to heal by attacking, unless the rules or a keyword say otherwise.
    nothing_heals = not state.rules.tapped_heal
    unhealing = FESTERING if state.rules.untapped_heal else FESTERING | PACIFIED
    for unit in units:
        unit.keeps_wounds = nothing_heals or unit.keywords & unhealing != 0
        if not unit.is_champion:
            worth = A_STRENGTH * unit.strength + A_HEALTH * unit.health + unit.card.abilities_worth
            if unit.blocks:  # the bonus ends with the turn
                worth -= A_HEALTH * state.rules.block_bonus
            unit.worth = worth if worth > 10 else 10
        elif champions == 1:
            unit.worth = THE_GAME
        else:
            unit.worth = A_CHAMPION + 400 // champions + 30 * unit.command_used + unit.card.worth // 4


def blow(striker: Unit, strength: int, victim: Unit, resistance: int) -> int:
    """Rule 22: the damage of one blow, given the two strengths.

    Hot loops skip the call for a victim without keywords, and take the difference themselves.
    """
    if strength <= resistance or (victim.keywords & INDESTRUCTIBLE and not striker.keywords & ANNIHILATING):
        return 0
    return strength - resistance


def pursuing_seat(state: Board) -> int:
    """Rule 24: who would pursue as the losses stand, or -1."""
    difference = state.sides[0].losses - state.sides[1].losses
    if difference == 0 or not state.rules.has_pursuit:
        return -1
    return 0 if (difference > 0) == state.rules.loser_pursues else 1


def can_pursue(unit: Unit) -> bool:
    return unit.fought and unit.tapped and not unit.keywords & PACIFIED


@mypyc_attr(acyclic=True, free_list_len=1)
class Judge:
    """Values changes to one position for one seat: more is better for that seat, whoever's card changes."""

    __slots__ = ("state", "seat", "style")

    def __init__(self, state: Board, seat: int, style: Style) -> None:
        self.state = state
        self.seat = seat
        self.style = style

    def signed(self, unit: Unit, benefit: int) -> int:
        """`benefit` is to the unit."""
        # Compiled code multiplies negative numbers slowly.
        if unit.uid & 1 == self.seat:
            weight = self.style.defence
            return benefit * weight // 100 if benefit >= 0 else -(-benefit * weight // 100)
        weight = self.style.attack
        return -(benefit * weight // 100) if benefit >= 0 else -benefit * weight // 100

    def threat(self, unit: Unit, strength: int) -> int:
        """The combat damage that may still come to a unit this turn, if it has this strength."""
        state = self.state
        phase = state.phase
        foe = 1 - (unit.uid & 1)
        if phase > FINISHING or (phase == FINISHING and pursuing_seat(state) != foe):
            return 0
        strikers = state.sides[foe].field
        if unit.keywords & INDESTRUCTIBLE:
            strikers = [striker for striker in strikers if striker.keywords & ANNIHILATING]
        resistance = strength - state.rules.attack_bonus
        total = 0
        if phase <= ATTACK:
            for striker in strikers:
                if striker.strength > resistance and not (striker.tapped or striker.keywords & PACIFIED):
                    total += striker.strength - resistance
        elif phase == FINISHING:
            for striker in strikers:
                if striker.strength > resistance and can_pursue(striker):
                    total += striker.strength - resistance
        else:
            for striker in strikers:
                if striker.strength > resistance and (
                    unit.blocks == striker.uid
                    or (striker.target == unit.uid and not self.is_stopped(striker))
                ):
                    total += striker.strength - resistance
        return total

    def is_stopped(self, attacker: Unit) -> bool:
        if self.state.phase < AFTER_BLOCKS or attacker.keywords & PIERCING:
            return False
        for unit in self.state.sides[1 - (attacker.uid & 1)].field:  # noqa: SIM110
            if unit.blocks == attacker.uid:
                return True
        return False

    def peril(self, unit: Unit, left: int, threat: int) -> int:
        """The chance in percent that a unit with this much health left is lost to this much threat."""
        if left <= 0:
            return 100
        phase = self.state.phase
        # Before the attacks, the whole threat can fall on only one of several cards.
        sureness = 25 if unit.is_champion else 15
        if phase > ATTACK:
            sureness = 55 if phase < AFTER_BLOCKS else 85
        if threat >= left:
            return sureness + (2 * (threat - left) if threat - left < 5 else 10)
        return sureness * threat // (2 * left)

    def loss(self, unit: Unit) -> int:
        return self.signed(unit, -unit.worth)

    def readiness(self, unit: Unit) -> int:
        """What being untapped is worth to a unit: an attack, if that is still to come."""
        if self.state.phase > ATTACK:
            return -10 if unit.fought or unit.damage else 0
        return 0 if unit.keywords & PACIFIED else 8 * unit.strength

    def health_change(self, unit: Unit, amount: int, lasts: bool) -> int:
        left = unit.health - unit.damage
        if left + amount <= 0:
            return self.signed(unit, -unit.worth)
        threat = self.threat(unit, unit.strength)
        percent = self.peril(unit, left, threat) - self.peril(unit, left + amount, threat) if threat else 0
        if lasts:
            percent += 35 * amount // (left + amount if amount > 0 else left)
        return self.signed(unit, unit.worth * percent // 100) if percent else 0

    def strength_change(self, unit: Unit, amount: int) -> int:
        """For the rest of this turn."""
        state = self.state
        if state.phase > FINISHING:
            return 0
        worth = 0
        threat = self.threat(unit, unit.strength)
        if threat or amount < 0:
            left = unit.health - unit.damage
            after = self.peril(unit, left, self.threat(unit, unit.strength + amount))
            worth = self.signed(unit, unit.worth * (self.peril(unit, left, threat) - after) // 100)
        if state.phase <= ATTACK:
            if not unit.tapped and not unit.keywords & PACIFIED:
                worth += self.signed(unit, amount * (8 if unit.strength + amount > 2 else 3))
        elif state.phase < DAMAGE and unit.target != NO_UNIT and not self.is_stopped(unit):
            target = state.unit(unit.target)
            if target.alive:
                power = unit.strength + state.rules.attack_bonus
                extra = blow(unit, power + amount, target, target.strength) - blow(
                    unit, power, target, target.strength
                )
                left, threat = target.health - target.damage, self.threat(target, target.strength)
                percent = self.peril(target, left, threat) - self.peril(target, left, threat + extra)
                worth += self.signed(target, target.worth * percent // 100)
        return worth

    def change(self, unit: Unit, stat: int, amount: int, turns: int) -> int:
        """A change that lasts this turn and `turns` - 1 more."""
        if stat == STRENGTH:
            if amount < -unit.strength:
                amount = -unit.strength
            worth = self.strength_change(unit, amount)
            if turns == 1:
                return worth
            later = stat_worth(stat, amount, turns - 1)
            # A champion's strength blunts every blow of the enemy's army.
            return worth + self.signed(unit, later + later if unit.is_champion else later)
        if stat == HEALTH:
            later = stat_worth(stat, amount, turns - 1)
            return self.health_change(unit, amount, False) + self.signed(unit, later)
        if stat == KEYWORD:
            return self.keywords_gained(unit, amount & ~unit.keywords, turns)
        return self.signed(unit, stat_worth(stat, amount, turns)) if unit.is_champion else 0

    def keywords_gained(self, unit: Unit, keywords: int, turns: int) -> int:
        if not keywords:
            return 0
        if self.state.phase > ATTACK:
            turns -= 1
        benefit = stat_worth(KEYWORD, keywords, turns) * (unit.strength + 2) // 7 if turns else 0
        if keywords & INDESTRUCTIBLE:
            danger = self.peril(unit, unit.health - unit.damage, self.threat(unit, unit.strength))
            benefit += unit.worth * danger // 100
        if keywords & FESTERING and unit.is_champion:
            benefit -= 20 * min(turns, HORIZON)
        return self.signed(unit, benefit)

    def attachment(self, card: Definition, bearer: int, caster: int, turns: int) -> int:
        """Putting an item, enchantment or curse into play."""
        worth = 0
        me = bearer or caster
        holder = self.state.sides[me & 1].roll[me >> 1]
        if bearer != NO_UNIT:
            if card.strength:
                worth += self.change(holder, STRENGTH, card.strength, turns)
            if card.health:
                worth += self.change(holder, HEALTH, card.health, turns)
            if card.keywords:
                worth += self.keywords_gained(holder, card.keywords & ~holder.keywords, turns)
        for aura in card.auras:
            if aura.on_holder:
                worth += self.change(holder, aura.stat, aura.amount, turns)
            else:
                worth += self.spread(aura, holder, turns)
        for script in card.readers:
            now = self.script(Use(script, self.seat, me, caster, NO_UNIT))
            worth += now if script.clauses[0].condition is None else (now + script.worth) // 2
        for script in card.triggered:
            if script.trigger & (ON_CAST | ON_EQUIP):
                worth += self.script(Use(script, self.seat, me, caster, NO_UNIT))
            elif script.trigger == ON_TURN_END:
                worth += self.script(Use(script, self.seat, me, caster, NO_UNIT)) + script.worth // 2
            else:
                worth += script.worth
        for script in card.powers:
            worth += script.worth
        return worth

    def spread(self, aura: Aura, holder: Unit, turns: int) -> int:
        worth = 0
        for side in self.state.sides:
            if aura.allied if side.seat == self.seat else aura.enemy:
                for unit in side.field:
                    if aura.reaches[unit.card.id] and not aura.spares(unit, holder):
                        worth += self.change(unit, aura.stat, aura.amount, turns)
        return worth

    def script(self, use: Use) -> int:
        """Using a script now, with the best choices. It changes `use`."""
        worth = 0
        for clause in use.script.clauses:
            if clause.is_always_ready or clause.is_ready(self.state, use):
                for effect in clause.effects:
                    if not effect.chooses:
                        worth += effect.appraise(self, use, NO_UNIT)
                    elif effect is clause.effects[-1]:
                        worth += effect.appraise_best(self, use)
                    else:
                        worth += self.early_choice(effect, use)
        return worth

    def early_choice(self, effect: Effect, use: Use) -> int:
        """Makes the choice that is best with what follows from it, and values that step alone."""
        best, best_worth = NO_UNIT, 0
        for option in effect.options(self.state, use):
            option_worth = self.choice(effect, use, option)
            if best == NO_UNIT or option_worth > best_worth:
                best, best_worth = option, option_worth
        if best == NO_UNIT:
            return 0
        use.choices = [*use.choices, best]
        return effect.appraise(self, use, best)

    def choice(self, effect: Effect, use: Use, option: int) -> int:
        """One option of a step, with the steps that follow from it up to the next choice."""
        it = use.it
        worth = effect.appraise(self, use, option)
        for later in effect.followers:
            worth += later.appraise(self, use, NO_UNIT)
        use.it = it
        return worth


def script_worth(script: Script, tenths: int) -> int:
    """Away from any position, if it happens `tenths` ÷ 10 times."""
    worth = 0
    for clause in script.clauses:
        whole = sum([effect.typical() for effect in clause.effects])
        worth += whole if clause.condition is None else whole // 2
    return (worth - AN_ACTION_POINT * script.cost) * tenths // 10


def side_worth(side: Side) -> int:
    worth = 12 * len(side.hand) + 15 * len(side.attached)
    for unit in side.field:
        if unit.is_champion:
            worth += 130 + 12 * (unit.health - unit.damage) + 25 * unit.strength + 5 * unit.ap
        else:
            worth += unit.worth
    return worth


def outlook(state: Board) -> int:
    """Seat 0's prospects, for a search that stops early."""
    ahead = side_worth(state.sides[0]) - side_worth(state.sides[1])
    size = CERTAIN * abs(ahead) // (abs(ahead) + 300)
    return size if ahead > 0 else -size
