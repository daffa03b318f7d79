"""The Clash ground: cards entering and leaving, and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.declarations.measures import BOTH_FALLEN, LAST_CHAMPION
from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.moves import NO_UNIT, uid_at
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Unit
from simcli.games.champions.rules import dying, events, recording
from simcli.games.champions.rules.narration import label
from simcli.games.champions.rules.passives import disturb, has_shifted, is_undisturbed_by, recount, refresh
from simcli.kernel.outcomes import DRAW, EFFECT_LOOP, RUNNING, UNFINISHED

if TYPE_CHECKING:
    from mypy_extensions import i64

# More units than this on one side are summoning each other without end.
LARGEST_ARMY: Final = 200


def draw(state: Position, side: Side, count: i64) -> None:
    """An empty Stack draws nothing (rule 5). An opening hand counts as drawn only once it is kept."""
    for _i in range(min(count, len(side.stack))):
        card = side.stack.pop()
        side.hand.append(card)
        if state.recorder is not None and state.phase != terms.PICK:
            state.recorder.drawn(side.seat, card)
        if state.log is not None:
            state.note(side.seat, "draw", f"draws {state.cards[card].name}")


def to_abyss(side: Side, card: i64) -> None:
    side.abyss = side.abyss.copy()
    side.abyss.append(card)


def from_abyss(side: Side, card: i64) -> None:
    side.abyss = side.abyss.copy()
    side.abyss.remove(card)


def roomiest(side: Side, card: Definition, of_any_faction: bool = False) -> Unit | None:
    """The champion with the most command points to spare, of those that can take this servant."""
    best: Unit | None = None
    most = card.command_cost - 1
    for champion in side.champions:
        room = champion.command - champion.command_used
        if room > most and (of_any_faction or champion.can_use(card)):
            best, most = champion, room
    return best


def place(
    state: Position, side: Side, card: Definition, commander: Unit | None, came_by: i64, upkeep: i64
) -> Unit:
    """A servant under its commander, or a champion under none."""
    uid = uid_at(len(side.roll), side.seat)
    unit = Unit(card, uid, uid if commander is None else commander.uid)
    unit.came_by, unit.is_token, unit.upkeep = came_by, came_by == terms.SUMMONED, upkeep
    unit.came_on = state.turn
    side.roll.append(unit)
    side.field.append(unit)
    if commander is None:
        side.champions.append(unit)
    else:
        commander.command_used += upkeep
    if is_undisturbed_by(state, side, card):
        recount(state, side, [unit])
    else:
        disturb(side, card)
    if state.meter is not None:
        state.meter.played(side.seat, card.id)
    if len(side.field) > LARGEST_ARMY:
        state.finish(UNFINISHED, EFFECT_LOOP)
    return unit


def enter(
    state: Position,
    side: Side,
    card: Definition,
    commander: Unit | None,
    came_by: i64 = terms.RECRUITED,
    discount: i64 = 0,
) -> Unit:
    """The champions of the draft set nothing off."""
    unit = place(state, side, card, commander, came_by, card.command_cost - discount)
    events.fire_own(state, unit, terms.ON_ARRIVAL)
    if came_by == terms.RECRUITED:
        events.fire_own(state, unit, terms.ON_RECRUITED)
    if state.rules.triggers & terms.ON_ARRIVAL_OF and state.turn:
        if side.is_stale:  # so that it is seen with its numbers, and sees itself
            refresh(state, side)
        events.fire_both(state, terms.ON_ARRIVAL_OF, unit.uid)
    return unit


def change_sides(state: Position, old: Unit, commander: Unit) -> Unit:
    """The servant keeps its damage, tap, counters and changes. The cards on it go to the Abyss."""
    side = state.sides[commander.seat]
    _lift(state, state.sides[old.seat], old, False)
    unit = place(state, side, old.card, commander, terms.TAKEN, old.card.command_cost)
    unit.damage, unit.tapped, unit.is_token = old.damage, old.tapped, old.is_token
    unit.boosts = [boost for boost in old.boosts if boost.stat != keywords.BORROWED]
    unit.came_on = old.came_on
    unit.is_shield_spent, unit.shielded = old.is_shield_spent, old.shielded
    for name, count in state.sides[old.seat].counters_on(old.uid).items():
        side.counters = {**side.counters, (unit.uid, name): count}
    side.taken = side.taken if old.is_token else [*side.taken, old.card.id]
    side.is_stale = True
    if state.log is not None:
        state.note(
            side.seat, "effect", f"{label(old)} changes sides, as {label(unit)} under {label(commander)}"
        )
    return unit


def hand_back(state: Position, unit: Unit) -> None:
    """A borrowed servant whose time is up. With no room for it, it goes to its owner's Abyss."""
    owner = state.sides[1 - unit.seat]
    commander = roomiest(owner, unit.card, True)
    if commander is not None:
        change_sides(state, unit, commander)
        return
    remove(state, state.sides[unit.seat], unit, False)
    if not unit.is_token:
        owner.taken = [*owner.taken, unit.card.id]
        to_abyss(owner, unit.card.id)


def lasts_until(state: Position, card: Definition, caster: Unit) -> i64:
    """The turn of casting counts (rule 11)."""
    return state.turn + max(0, card.duration + caster.toward(terms.DURATION, card.id, None) - 1)


def attach(state: Position, side: Side, card: Definition, bearer: i64, caster: i64) -> Attachment:
    side.laid += 1
    is_item = card.kind == terms.ITEM
    last_turn = terms.FOREVER if is_item else lasts_until(state, card, state.unit(caster))
    attachment = Attachment(card, bearer, caster, last_turn, uid_at(side.laid, side.seat))
    side.attached = [*side.attached, attachment]
    disturb(side, card)
    events.fire_attachment(state, side.seat, attachment, terms.ON_EQUIP if is_item else terms.ON_CAST)
    if is_item:
        events.fire_both(state, terms.ON_EQUIPPING_OF, bearer)
    return attachment


def detach(state: Position, side: Side, attachment: Attachment, why: str) -> None:
    take_off(side, attachment)
    to_abyss(side, attachment.card.id)
    if attachment.card.triggers & terms.ON_LEAVING:
        events.fire_attachment(state, side.seat, attachment, terms.ON_LEAVING)
    if state.log is not None:
        state.note(side.seat, "discard", f"{attachment.card.name} goes to the Abyss: {why}")


def take_off(side: Side, attachment: Attachment) -> None:
    side.attached = [other for other in side.attached if other is not attachment]
    disturb(side, attachment.card)


def equip(state: Position, side: Side, item: Definition, bearer: Unit) -> Attachment:
    for worn in side.attached:
        if displaces(item, bearer, worn):
            detach(state, side, worn, f"displaced by {item.name}")
    return attach(state, side, item, bearer.uid, bearer.commander)


def displaces(item: Definition, bearer: Unit, worn: Attachment) -> bool:
    """Rule 12."""
    if worn.bearer != bearer.uid or worn.card.kind != terms.ITEM:
        return False
    holds_one = bearer.keywords & (keywords.PORTER | keywords.CARRIER) == keywords.PORTER
    return (holds_one and not bearer.is_champion) or worn.card.slot & item.slot != 0


def settle(state: Position) -> None:
    """Brings all numbers up to date, and sends the dead to the Abyss together (rule 5).

    In a hidden round it touches only the actor's side (rule 17), and nobody wins or loses before the reveal.
    """
    if state.is_reprieving:
        return
    rounds: i64 = 0
    while state.is_hidden and state.winner == RUNNING:
        side = state.sides[state.actor]
        if side.is_stale or has_shifted(state, side):
            refresh(state, side)
        if not _has_leavers(side):
            return
        rounds += 1
        _send_off(state, [side], rounds)
    first, second = state.sides[state.priority], state.sides[1 - state.priority]
    while state.winner == RUNNING:
        if first.is_stale or second.stirs_other or has_shifted(state, first):
            refresh(state, first)
        if second.is_stale or first.stirs_other or has_shifted(state, second):
            refresh(state, second)
        first.stirs_other = second.stirs_other = False
        if not _has_leavers(first) | _has_leavers(second):
            return
        rounds += 1
        _send_off(state, [first, second], rounds)
        check_defeat(state)


def _has_leavers(side: Side) -> bool:
    if side.is_shaken:
        side.is_shaken = False
        for unit in side.field:
            if unit.damage < unit.health:
                unit.hurt_by, unit.killer, unit.is_doomed = terms.BY_LOST_HEALTH, NO_UNIT, False
            if unit.damage >= unit.health or unit.command_used > unit.command:
                side.is_shaken = True
    return side.is_shaken


def _send_off(state: Position, sides: list[Side], rounds: i64) -> None:
    if dying.reprieve(state, sides):
        dying.count_round(state, rounds)
        return
    dead = [unit for side in sides for unit in side.field if unit.damage >= unit.health]
    if dead:
        _bury(state, dead)
    else:
        for side in sides:
            _dismiss_excess(state, side)


def _bury(state: Position, dead: list[Unit]) -> None:
    # Cards that die together see each other die.
    for unit in dead:
        events.fire(state, unit, terms.ON_DEATH, unit.killer)
        if unit.is_sacrificed:
            events.fire(state, unit, terms.ON_SACRIFICED, NO_UNIT)
        events.fire_both(state, terms.ON_DEATH_OF, unit.uid)
    for unit in dead:
        unit.died_on = state.turn
        state.sides[unit.seat].losses += int(not unit.keywords & keywords.EXPENDABLE)
        if state.recorder is not None and unit.hurt_by != terms.BY_OWN_SIDE:
            state.recorder.count(1 - unit.seat, state.rules.rows.kills + unit.hurt_by)
        if state.log is not None:
            state.note(unit.seat, "death", f"{label(unit)} dies")
        remove(state, state.sides[unit.seat], unit)
    for unit in dead:
        if unit.hurt_by == terms.BY_OWN_SIDE:
            # Those that fall with its passives are no kills either. `_has_leavers` clears the rest.
            for ally in state.sides[unit.seat].field:
                ally.hurt_by = terms.BY_OWN_SIDE
        if unit.is_champion:
            _release_servants(state, state.sides[unit.seat], unit)


def remove(state: Position, side: Side, unit: Unit, is_buried: bool = True) -> None:
    events.fire_own(state, unit, terms.ON_LEAVING)
    _lift(state, side, unit, is_buried)


def _lift(state: Position, side: Side, unit: Unit, is_buried: bool) -> None:
    unit.alive = False
    if not is_undisturbed_by(state, side, unit.card):
        disturb(side, unit.card)
    # New lists, since a caller may be going through the old ones.
    side.field = [other for other in side.field if other is not unit]
    if unit.is_champion:
        side.champions = [other for other in side.champions if other is not unit]
    elif side.unit(unit.commander).alive:
        side.unit(unit.commander).command_used -= unit.upkeep
    if is_buried and not unit.is_token:
        to_abyss(side, unit.card.id)
    drop_bearerless(state, side)
    if not state.is_hidden:
        drop_bearerless(state, state.sides[1 - side.seat])


def drop_bearerless(state: Position, side: Side) -> None:
    for attachment in side.attached:
        if attachment.bearer != NO_UNIT and not state.unit(attachment.bearer).alive:
            detach(state, side, attachment, "its bearer is gone")


def _release_servants(state: Position, side: Side, champion: Unit) -> None:
    """Rule 10. An orphan does not die: it is no loss, and sets nothing off."""
    for unit in side.field:
        if unit.commander == champion.uid:
            heir = roomiest(side, unit.card) if state.rules.reassigns_orphans else None
            if state.log is not None:
                fate = "goes to the Abyss" if heir is None else f"now serves {label(heir)}"
                state.note(side.seat, "orphan", f"{label(unit)} has no commander, and {fate}")
            if heir is None:
                remove(state, side, unit)
            else:
                unit.commander, unit.upkeep = heir.uid, unit.card.command_cost
                heir.command_used += unit.upkeep


def _dismiss_excess(state: Position, side: Side) -> None:
    """Rule 10: sends away the newest servant of a champion that has lost the points to command it."""
    for champion in side.champions:
        if champion.command_used > champion.command:
            led = [unit for unit in side.field if unit.commander == champion.uid and unit.upkeep]
            if state.log is not None:
                state.note(side.seat, "orphan", f"{label(led[-1])} is dismissed for want of command")
            remove(state, side, led[-1])


def check_defeat(state: Position) -> None:
    """Rule 6."""
    if not (state.sides[0].champions or state.sides[1].champions):
        end_game(state, DRAW, BOTH_FALLEN)
    elif not (state.sides[0].champions and state.sides[1].champions):
        end_game(state, 0 if state.sides[0].champions else 1, LAST_CHAMPION)


def end_game(state: Position, winner: i64, ending: str) -> None:
    if state.winner == RUNNING:
        state.finish(winner, ending)
        if state.recorder is not None:
            recording.record_ending(state, state.recorder)
