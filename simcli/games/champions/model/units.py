"""The cards of the Clash ground, and what lies on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition, Scope
from simcli.games.champions.model.keywords import (
    ALTERED,
    ANNIHILATING,
    FIRST_KEYWORD,
    INDESTRUCTIBLE,
    UNALIGNED,
)
from simcli.games.champions.model.moves import NO_UNIT, mark_of, seat_of

if TYPE_CHECKING:
    from mypy_extensions import i64


@mypyc_attr(acyclic=True)
class Attachment:
    """An item, enchantment or curse in play. Magic that lies on a whole side has no bearer. Never changed."""

    def __init__(self, card: Definition, bearer: i64, caster: i64, last_turn: i64, serial: i64 = 1) -> None:
        self.card = card
        self.bearer = bearer
        self.caster = caster
        self.source = mark_of(bearer or caster, serial)
        self.last_turn = last_turn


@mypyc_attr(acyclic=True)
class Boost:
    """What `give` or `grant` left on a unit. Never changed."""

    def __init__(self, stat: i64, amount: i64, last_turn: i64, scope: Scope | None = None) -> None:
        self.stat = stat
        self.scope = scope
        self.amount = amount
        self.last_turn = last_turn


NO_BOOSTS: Final[list[Boost]] = []


@mypyc_attr(acyclic=True)
class Unit:
    """A champion or a servant. It never changes once dead, so clones share the dead."""

    def __init__(self, card: Definition, uid: i64, commander: i64) -> None:
        self.card = card
        self.uid = uid
        self.seat = seat_of(uid)
        self.commander = commander  # a champion is its own
        self.is_champion = card.kind == terms.CHAMPION
        self.is_token = False
        self.came_by: i64 = terms.RECRUITED
        self.upkeep = card.command_cost  # the command points that it takes up
        self.alive = True
        # The turns in which it came into play, and died.
        self.came_on: i64 = 0
        self.died_on: i64 = -1
        self.damage: i64 = 0
        # Of the harm that has just come: its kind and dealer, and whether nothing could save the unit.
        self.hurt_by: i64 = terms.BY_LOST_HEALTH
        self.killer: i64 = NO_UNIT
        self.is_sacrificed = self.is_doomed = False
        self.tapped = False
        self.ap = card.action_points
        self.command_used: i64 = 0
        self.boosts = NO_BOOSTS  # replaced, never changed
        # This turn's battle: whom it attacks, which attacker it blocks, and whether it took part.
        self.target: i64 = NO_UNIT
        self.blocks: i64 = NO_UNIT
        self.fought = False
        self.is_shield_spent = False
        self.shielded: i64 = 0  # of its POINTS_SHIELDED
        # The printed numbers with all that changes them, kept up to date by `passives.refresh`.
        self.strength = card.strength
        self.health = card.health
        self.command = card.command_points
        self.magic_tax = card.magic_tax
        self.item_tax = card.item_tax
        self.keywords = card.keywords
        self.triggers = card.triggers
        self.powers = card.powers
        # The changes that few cards make, replaced and never changed; and the keywords that it is denied.
        self.extras = NO_BOOSTS
        self.denied: i64 = 0

    def health_left(self) -> i64:
        return self.health - self.damage

    def extra(self, stat: i64) -> i64:
        if self.keywords & ALTERED:
            return self.toward(stat, terms.COMBAT, None)
        return 0

    def toward(self, stat: i64, means: i64, other: Unit | None) -> i64:
        """Its extras of a stat, where this card or COMBAT is the means and that unit the other party."""
        total: i64 = 0
        for one in self.extras:
            if one.stat == stat and (one.scope is None or one.scope.covers(means, other)):
                total += one.amount
        return total

    def has(self, keyword: i64, means: i64, other: Unit | None) -> bool:
        """Always, or in this case."""
        return self.keywords & keyword != 0 or self.toward(keyword, means, other) > 0

    def is_proof_against(self, striker: Unit) -> bool:
        return self.keywords & INDESTRUCTIBLE != 0 and not striker.has(ANNIHILATING, terms.COMBAT, self)

    def most_points(self) -> i64:
        return max(0, self.card.action_points + self.extra(terms.MOST_POINTS))

    def can_use(self, card: Definition) -> bool:
        """Rule 8."""
        return self.card.access & card.faction != 0 or self.keywords & UNALIGNED != 0

    def clone(self) -> Unit:
        twin = Unit(self.card, self.uid, self.commander)
        twin.is_token = self.is_token
        twin.came_by, twin.came_on = self.came_by, self.came_on
        twin.upkeep = self.upkeep
        twin.damage = self.damage
        twin.tapped = self.tapped
        twin.boosts = self.boosts
        twin.target = self.target
        twin.blocks = self.blocks
        twin.fought = self.fought
        twin.strength = self.strength
        twin.health = self.health
        twin.keywords = self.keywords
        twin.triggers = self.triggers
        twin.powers = self.powers
        twin.extras = self.extras
        twin.is_shield_spent, twin.shielded = self.is_shield_spent, self.shielded
        if self.is_champion:
            twin.ap = self.ap
            twin.command_used = self.command_used
            twin.command = self.command
            twin.magic_tax = self.magic_tax
            twin.item_tax = self.item_tax
        return twin

    def change(self, stat: i64, amount: i64, scope: Scope | None = None) -> None:
        if scope is not None:
            self._add_extra(stat, amount, scope)
        elif stat == terms.STRENGTH:
            self.strength += amount
        elif stat == terms.HEALTH:
            self.health += amount
        elif stat >= FIRST_KEYWORD and amount > 0:
            self.keywords |= stat
        elif stat >= FIRST_KEYWORD:
            self.denied |= stat
        elif stat == terms.COMMAND:
            self.command += amount
        elif stat == terms.MAGIC_COST:
            self.magic_tax += amount
        elif stat == terms.ITEM_COST:
            self.item_tax += amount
        elif stat == terms.BASE_STRENGTH or stat == terms.BASE_HEALTH:
            # The extra is the distance from the printed number, so that the last to be set holds.
            is_strength = stat == terms.BASE_STRENGTH
            step = amount - (self.card.strength if is_strength else self.card.health) - self.extra(stat)
            self.change(terms.STRENGTH if is_strength else terms.HEALTH, step)
            self._add_extra(stat, step, None)
        else:
            self._add_extra(stat, amount, None)

    def _add_extra(self, stat: i64, amount: i64, scope: Scope | None) -> None:
        self.extras = [*self.extras, Boost(stat, amount, 0, scope)]
        self.keywords |= ALTERED
