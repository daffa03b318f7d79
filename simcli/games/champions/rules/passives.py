"""A unit's numbers and keywords as they stand: its card's, with all that is in play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.champions.model.definitions import Definition, Passive, Scope
from simcli.games.champions.model.keywords import SILENCED, helps
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import NO_WATCHES, Position, Side, Watch
from simcli.games.champions.model.terms import BASE_HEALTH, BASE_STRENGTH, HEALTH, SERVANT, STRENGTH
from simcli.games.champions.model.units import NO_BOOSTS, Boost, Unit
from simcli.kernel.core.scripts import Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def has_shifted(state: Position, side: Side) -> bool:
    """Whether a passive may give the side something else than at its last refresh."""
    for watch in side.watches:
        if watch.condition is None or watch.condition.holds(state, watch.frame) != watch.held:
            return True
    return False


def is_undisturbed_by(state: Position, side: Side, card: Definition) -> bool:
    """Whether this card can come or go without a `refresh`, as it changes no other unit's numbers."""
    if card.kind != SERVANT or card.passives or side.is_stale or side.watches:
        return False
    return not state.sides[1 - side.seat].stirs_other


def refresh(state: Position, side: Side) -> None:
    side.is_stale = False
    side.watches = NO_WATCHES
    side.triggers = 0
    recount(state, side, side.field)


def recount(state: Position, side: Side, units: list[Unit]) -> None:
    """Works out the numbers of these units of the side."""
    side.is_shaken = True
    for unit in units:
        card = unit.card
        unit.strength = card.strength
        unit.health = card.health + state.rules.block_bonus if unit.blocks else card.health
        unit.keywords = card.keywords
        unit.triggers = card.triggers
        unit.powers = card.powers
        unit.command = card.command_points
        unit.magic_tax = card.magic_tax
        unit.item_tax = card.item_tax
        unit.extras, unit.denied = NO_BOOSTS, 0
        side.triggers |= card.triggers
        if _is_silenced(state, unit):
            unit.keywords, unit.powers = 0, []
        for boost in unit.boosts:
            unit.change(boost.stat, boost.amount, boost.scope)
    _apply_cards(state, side, side, units)
    other = state.sides[1 - side.seat]
    if other.crosses:
        _apply_cards(state, other, side, units)
    for unit in units:
        unit.strength = max(0, unit.strength)
        unit.keywords &= ~unit.denied
        if unit.is_champion:
            unit.command = max(0, unit.command)
            unit.ap = min(unit.ap, unit.most_points())


def _is_silenced(state: Position, unit: Unit) -> bool:
    """By its boosts and the cards on it, since its keywords may be out of date."""
    for boost in unit.boosts:
        if boost.stat == SILENCED:
            return True
    if state.rules.is_intricate:
        for side in state.sides:
            for attachment in side.attached:
                if attachment.card.silences and attachment.bearer == unit.uid:
                    return True
    return False


def _apply_cards(state: Position, owner: Side, side: Side, units: list[Unit]) -> None:
    """What the owner's cards in play do to these units of `side`."""
    is_own = owner is side
    for unit in owner.field:
        if unit.card.passives and (is_own or unit.card.crosses) and not _is_silenced(state, unit):
            for passive in unit.card.passives:
                _sustain(
                    state, passive, Frame(passive, owner.seat, unit.uid, NO_UNIT, unit.commander), side, units
                )
    for attachment in owner.attached:
        card = attachment.card
        if is_own:
            side.triggers |= card.triggers
        elif not card.crosses:
            continue
        if attachment.bearer != NO_UNIT:
            bearer = state.unit(attachment.bearer)
            if not bearer.alive:
                continue
            if card.triggers and bearer in units:
                bearer.triggers |= card.triggers
                if card.powers:
                    bearer.powers = bearer.powers + card.powers
        for passive in card.passives:
            frame = Frame(passive, owner.seat, attachment.source, NO_UNIT, attachment.caster)
            _sustain(state, passive, frame, side, units)


def _sustain(state: Position, passive: Passive, frame: Frame, side: Side, units: list[Unit]) -> None:
    condition = passive.condition
    holds = condition is None or condition.holds(state, frame)
    if passive.is_volatile or condition is not None:
        side.watches = [*side.watches, Watch(frame, None if passive.is_volatile else condition, holds)]
    if not holds:
        return
    for aura in passive.auras:
        reach = aura.reach
        if reach.pronoun or (reach.allied if side.seat == frame.seat else reach.enemy):
            amount = aura.amount.value(state, frame)
            for unit in units:
                if reach.cards[unit.card.id] and (
                    not reach.reads_units or reach.matches(state, frame, unit.uid)
                ):
                    unit.change(aura.stat, amount, aura.scope)


def add_boost(
    side: Side, unit: Unit, stat: i64, amount: i64, last_turn: i64, scope: Scope | None = None
) -> None:
    """Boosts that can only end together are kept as one, so that a long game does not pile them up."""
    total = amount
    boosts: list[Boost] = []
    for boost in unit.boosts:
        is_alike = boost.stat == stat and boost.last_turn == last_turn and boost.scope is scope
        if not is_alike or helps(stat, boost.amount) != helps(stat, amount):
            boosts.append(boost)
        elif stat != BASE_STRENGTH and stat != BASE_HEALTH:
            total += boost.amount
    boosts.append(Boost(stat, total, last_turn, scope))
    unit.boosts = boosts
    # A strength of 0 may hide a lower one, and only `refresh` knows how much lower.
    if amount > 0 and scope is None and (stat == HEALTH or (stat == STRENGTH and unit.strength > 0)):
        unit.change(stat, amount)
    else:
        disturb(side, unit.card)


def end_boosts(side: Side, unit: Unit, ended: list[Boost]) -> None:
    if ended:
        unit.boosts = [boost for boost in unit.boosts if boost not in ended]
        disturb(side, unit.card)


def disturb(side: Side, card: Definition) -> None:
    """A card came, went or changed. The other side hears of it only once the play is in the open."""
    side.is_stale = True
    if card.crosses:
        side.crosses = side.stirs_other = True
