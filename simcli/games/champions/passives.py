"""A unit's numbers and keywords as they stand: its card's, with all that is in play."""

from __future__ import annotations

from simcli.games.champions.actions import SERVANT
from simcli.games.champions.definitions import Definition, Script
from simcli.games.champions.state import (
    HEALTH,
    NO_UNIT,
    NO_WATCHES,
    STRENGTH,
    Board,
    Boost,
    Side,
    Unit,
    Use,
    Watch,
)
from simcli.games.champions.valuation import value_units


def has_shifted(state: Board, side: Side) -> bool:
    """Whether a volatile passive may give the side something else than at its last refresh."""
    for watch in side.watches:
        if watch.condition is None or watch.condition.holds(state, watch.use) != watch.held:
            return True
    return False


def refresh(state: Board, side: Side) -> None:
    side.is_stale = False
    side.is_shaken = True
    side.minds_servants = False
    side.watches = NO_WATCHES
    side.triggers = 0
    side.has_powers = False
    for unit in side.field:
        card = unit.card
        unit.strength = card.strength
        unit.health = card.health + state.rules.block_bonus if unit.blocks else card.health
        unit.keywords = card.keywords
        unit.triggers = card.triggers
        unit.powers = card.powers
        if card.triggers:
            side.triggers |= card.triggers
        if card.powers:
            side.has_powers = True
    for unit in side.champions:
        card = unit.card
        unit.command = card.command_points
        unit.magic_tax = card.magic_tax
        unit.item_tax = card.item_tax
    for attachment in side.attached:
        side.triggers |= attachment.card.triggers
        if attachment.card.powers:
            side.has_powers = True
    for boost in side.boosts:
        side.roll[boost.uid >> 1].change(boost.stat, boost.amount)
    _apply_cards(state, side, side)
    other = state.sides[1 - side.seat]
    if other.crosses:
        _apply_cards(state, other, side)
    for unit in side.field:
        if unit.strength < 0:
            unit.strength = 0
    for unit in side.champions:
        if unit.command < 0:
            unit.command = 0
    value_units(state, side, side.field)


def is_undisturbed_by(state: Board, side: Side, card: Definition) -> bool:
    """Whether this card can come or go without a `refresh`, as it changes no other unit's numbers."""
    if card.kind != SERVANT or card.passives or side.is_stale or side.minds_servants:
        return False
    return not state.sides[1 - side.seat].stirs_other


def admit(state: Board, side: Side, unit: Unit, commander: Unit) -> None:
    """All that `refresh` would change for a new servant that leaves its side undisturbed."""
    card = unit.card
    side.triggers |= card.triggers
    if card.powers:
        side.has_powers = True
    newcomers = [unit]
    for owner in state.sides:
        is_own = owner is side
        if is_own or owner.crosses:
            for holder in owner.field:
                if holder.card.auras:
                    _spread(holder.card, holder, is_own, newcomers)
            for attachment in owner.attached:
                if attachment.card.auras:
                    holder = state.unit(attachment.bearer or attachment.caster)
                    if holder.alive or attachment.bearer == NO_UNIT:
                        _spread(attachment.card, holder, is_own, newcomers)
    if unit.strength < 0:
        unit.strength = 0
    if unit.health <= 0:
        side.is_shaken = True
    value_units(state, side, [unit, commander])


def add_boost(state: Board, side: Side, unit: Unit, boost: Boost) -> None:
    side.boosts = [*side.boosts, boost]
    # A strength of 0 may hide a lower one, and only `refresh` knows how much lower.
    is_plain_gain = boost.amount > 0 and (
        boost.stat == HEALTH or (boost.stat == STRENGTH and unit.strength > 0)
    )
    if is_plain_gain:
        unit.change(boost.stat, boost.amount)
        value_units(state, side, [unit])
    else:
        side.is_stale = True


def _apply_cards(state: Board, owner: Side, side: Side) -> None:
    """What the owner's cards in play do to the units of `side`."""
    is_own = owner is side
    for unit in owner.field:
        card = unit.card
        if card.passives and (is_own or card.crosses):
            if card.auras:
                _spread(card, unit, is_own, side.field)
            for script in card.readers:
                _sustain(state, script, Use(script, owner.seat, unit.uid, unit.commander, NO_UNIT), side)
    for attachment in owner.attached:
        card = attachment.card
        if not (is_own or card.crosses):
            continue
        me = attachment.bearer or attachment.caster
        holder = state.sides[me & 1].roll[me >> 1]
        if attachment.bearer != NO_UNIT:
            if not holder.alive:
                continue
            if me & 1 == side.seat:
                holder.strength += card.strength
                holder.health += card.health
                holder.keywords |= card.keywords
                holder.triggers |= card.triggers
                if card.powers:
                    holder.powers = holder.powers + card.powers
        if card.auras:
            _spread(card, holder, is_own, side.field)
        for script in card.readers:
            _sustain(state, script, Use(script, owner.seat, me, attachment.caster, NO_UNIT), side)


def _spread(card: Definition, holder: Unit, is_own: bool, units: list[Unit]) -> None:
    """A card's auras, on living units of one side. `holder` is itself, its bearer, or else its caster."""
    for aura in card.auras:
        if aura.on_holder:
            if holder in units:
                holder.change(aura.stat, aura.amount)
        elif aura.allied if is_own else aura.enemy:
            reaches = aura.reaches
            for unit in units:
                if not reaches[unit.card.id] or (aura.spares_some and aura.spares(unit, holder)):
                    continue
                if aura.stat == STRENGTH:
                    unit.strength += aura.amount
                elif aura.stat == HEALTH:
                    unit.health += aura.amount
                else:
                    unit.change(aura.stat, aura.amount)


def _sustain(state: Board, script: Script, use: Use, side: Side) -> None:
    clause = script.clauses[0]
    holds = clause.condition is None or clause.condition.holds(state, use)
    if script.minds_servants:
        side.minds_servants = True
    if script.has_volatile_steps:
        side.watches = [*side.watches, Watch(use, None, holds)]
    elif script.has_volatile_condition:
        side.watches = [*side.watches, Watch(use, clause.condition, holds)]
    if holds:
        for effect in clause.effects:
            effect.sustain(state, use, side)
