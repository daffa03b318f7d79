"""How likely a unit is to fall in what is left of this turn's battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.units import Unit
from simcli.games.champions.player.style import Style
from simcli.games.champions.rules import combat, prevention

if TYPE_CHECKING:
    from mypy_extensions import i64


def cover(style: Style, unit: Unit) -> i64:
    """The combat damage that would be prevented, near enough."""
    if not unit.keywords & (keywords.SHIELDED | keywords.ALTERED):
        return 0
    blows = int(prevention.has_shield(unit)) + unit.extra(terms.BLOWS_PREVENTED)
    return prevention.shielding(unit) + unit.extra(terms.POINTS_PREVENTED) + blows * style.blow // 10


def threat(state: Position, style: Style, unit: Unit, added_strength: i64) -> i64:
    """The combat damage that may still come to it."""
    phase, foe = state.phase, 1 - unit.seat
    if phase > terms.FINISHING or (phase == terms.FINISHING and combat.pursuing_seat(state) != foe):
        return 0
    total: i64 = 0
    for striker in state.sides[foe].field:
        if phase <= terms.ATTACK:
            strikes = combat.can_attack(striker)
        elif phase == terms.FINISHING:
            strikes = combat.can_pursue(striker)
        else:
            strikes = unit.blocks == striker.uid or (
                striker.target == unit.uid and not is_stopped(state, striker)
            )
        if strikes:
            total += combat.blow(striker, unit, state.rules.attack_bonus - added_strength)
    return max(0, total - cover(style, unit))


def is_stopped(state: Position, attacker: Unit) -> bool:
    if state.phase < terms.AFTER_BLOCKS or attacker.keywords & keywords.PIERCING:
        return False
    return any(unit.blocks == attacker.uid for unit in state.sides[1 - attacker.seat].field)


def keeps_wounds(state: Position, unit: Unit) -> bool:
    """A card that can still attack can tap to heal."""
    may_tap = state.phase <= terms.ATTACK and not unit.keywords & keywords.PACIFIED
    return not combat.heals(state, unit, unit.tapped or may_tap)


def peril(state: Position, style: Style, unit: Unit, left: i64, coming: i64) -> i64:
    """The thousandths of a unit with this much health left that are lost, to this threat or to wounds."""
    if left <= 0:
        return 1000
    coming = max(0, coming)
    if state.phase <= terms.ATTACK:
        odds = style.champion_peril if unit.is_champion else style.servant_peril
    else:
        odds = style.attack_peril if state.phase < terms.AFTER_BLOCKS else style.block_peril
    # Damage to spare lengthens the odds, and too little still counts for half of its share.
    odds = odds * coming // left if coming >= left else odds
    lost = 1000 * odds // (odds + 100)
    if coming < left:
        lost = lost * coming // (2 * left)
    if left < unit.health and keeps_wounds(state, unit):
        lost += (1000 - lost) * min(99, style.wounding) * (unit.health - left) // (100 * unit.health)
    return lost
