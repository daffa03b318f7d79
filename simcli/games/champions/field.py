"""The Clash ground: cards entering and leaving, their changing numbers, and what that sets off."""

from __future__ import annotations

from typing import Final

from simcli.games.champions import narration
from simcli.games.champions.actions import CHARGE, ITEM, PURSUIT
from simcli.games.champions.definitions import Definition
from simcli.games.champions.measures import BOTH_FALLEN, LAST_CHAMPION
from simcli.games.champions.passives import admit, has_shifted, is_undisturbed_by, refresh
from simcli.games.champions.state import (
    BY_LOST_HEALTH,
    BY_OWN_SIDE,
    NO_UNIT,
    Attachment,
    Board,
    Side,
    Unit,
    Use,
)
from simcli.games.champions.triggers import ON_ARRIVAL, ON_DEATH, ON_DEATH_OF, ON_SACRIFICE
from simcli.games.champions.valuation import value_units
from simcli.kernel.outcomes import DRAW, EFFECT_LOOP, RUNNING, UNFINISHED
from simcli.kernel.recorder import Recorder

# More units than this on one side are summoning each other without end.
LARGEST_ARMY: Final = 200


def draw(state: Board, side: Side, count: int) -> None:
    """An empty Stack draws nothing (rule 5)."""
    while count > 0 and side.stack:
        count -= 1
        card = side.stack.pop()
        side.hand.append(card)
        if state.recorder is not None:
            state.recorder.drawn(side.seat, card)
        if state.log is not None:
            state.note(side.seat, "draw", f"draws {state.cards[card].name}")


def fire(state: Board, unit: Unit, trigger: int, it: int) -> None:
    """Queues the abilities of a unit, and of the cards on it, for something that the unit did."""
    _queue(state, unit.card, trigger, unit.uid & 1, unit.uid, unit.commander, it)
    for seat in (state.priority, 1 - state.priority):
        for attachment in state.sides[seat].attached:
            if attachment.bearer == unit.uid:
                _queue(state, attachment.card, trigger, seat, unit.uid, attachment.caster, it)


def fire_side(state: Board, side: Side, trigger: int, it: int) -> None:
    """Queues the abilities of all of a player's cards, the oldest unit first."""
    for unit in side.field:
        if unit.card.triggers & trigger:
            _queue(state, unit.card, trigger, side.seat, unit.uid, unit.commander, it)
    for attachment in side.attached:
        if attachment.card.triggers & trigger:
            fire_attachment(state, side, attachment, trigger, it)


def fire_attachment(state: Board, side: Side, attachment: Attachment, trigger: int, it: int) -> None:
    me = attachment.bearer or attachment.caster
    _queue(state, attachment.card, trigger, side.seat, me, attachment.caster, it)


def fire_both(state: Board, trigger: int, it: int) -> None:
    """The priority player's first (rule 14)."""
    first, second = state.sides[state.priority], state.sides[1 - state.priority]
    if first.triggers & trigger:
        fire_side(state, first, trigger, it)
    if second.triggers & trigger:
        fire_side(state, second, trigger, it)


def _queue(state: Board, card: Definition, trigger: int, seat: int, me: int, caster: int, it: int) -> None:
    for script in card.triggered:
        if script.trigger == trigger:
            use = Use(script, seat, me, caster, it)
            if script.watches is None or script.watches.matches(state, use, state.unit(it)):
                state.queue.push(use)


def roomiest(side: Side, card: Definition) -> Unit | None:
    """The champion with the most command points to spare, of those that can take this servant."""
    best: Unit | None = None
    most = card.command_cost - 1
    for champion in side.champions:
        room = champion.command - champion.command_used
        if room > most and champion.card.access & card.faction:
            best, most = champion, room
    return best


def _disturb(side: Side, card: Definition) -> None:
    """A card came or went. The other side hears of it only once the play is in the open."""
    side.is_stale = True
    if card.crosses:
        side.crosses = side.stirs_other = True


def enter(state: Board, side: Side, card: Definition, commander: Unit | None) -> Unit:
    """A servant under its commander, or a champion under none."""
    uid = len(side.roll) * 2 + side.seat
    unit = Unit(card, uid, uid if commander is None else commander.uid)
    side.roll.append(unit)
    side.field.append(unit)
    if commander is None:
        side.champions.append(unit)
    else:
        commander.command_used += card.command_cost
    if commander is not None and is_undisturbed_by(state, side, card):
        admit(state, side, unit, commander)
    else:
        _disturb(side, card)
    if card.triggers & ON_ARRIVAL:
        _queue(state, card, ON_ARRIVAL, side.seat, uid, unit.commander, NO_UNIT)
    if len(side.field) > LARGEST_ARMY:
        state.finish(UNFINISHED, EFFECT_LOOP)
    return unit


def attach(state: Board, side: Side, attachment: Attachment) -> None:
    side.attached = [*side.attached, attachment]
    _disturb(side, attachment.card)


def detach(state: Board, side: Side, attachment: Attachment, why: str) -> None:
    side.attached = [other for other in side.attached if other is not attachment]
    side.abyss.append(attachment.card.id)
    _disturb(side, attachment.card)
    if state.log is not None:
        state.note(side.seat, "discard", f"{attachment.card.name} goes to the Abyss: {why}")


def settle(state: Board) -> None:
    """Brings all numbers up to date, and sends the dead to the Abyss together (rule 5).

    In a hidden round it touches only the actor's side (rule 17), and nobody wins or loses before the reveal.
    """
    if state.is_hidden:
        side = state.sides[state.actor]
        while True:
            if side.is_stale or (side.watches and has_shifted(state, side)):
                refresh(state, side)
            if not (side.is_shaken and _has_leavers(side)):
                return
            _send_off(state, [side])
    first, second = state.sides[state.priority], state.sides[1 - state.priority]
    while state.winner == RUNNING:
        if first.is_stale or second.stirs_other or (first.watches and has_shifted(state, first)):
            refresh(state, first)
        if second.is_stale or first.stirs_other or (second.watches and has_shifted(state, second)):
            refresh(state, second)
        first.stirs_other = second.stirs_other = False
        if not (first.is_shaken and _has_leavers(first)) | (second.is_shaken and _has_leavers(second)):
            return
        _send_off(state, [first, second])
        check_defeat(state)


def settle_if_due(state: Board) -> None:
    """After a step that dealt no damage."""
    for side in state.sides:
        if side.is_stale or side.stirs_other or (side.watches and has_shifted(state, side)):
            settle(state)
            return


def _has_leavers(side: Side) -> bool:
    found = False
    for unit in side.field:
        if unit.damage >= unit.health:
            found = True
        else:
            unit.hurt_by = BY_LOST_HEALTH
            if unit.command_used > unit.command:
                found = True
    side.is_shaken = found
    return found


def _send_off(state: Board, sides: list[Side]) -> None:
    dead = [unit for side in sides for unit in side.field if unit.damage >= unit.health]
    if dead:
        _bury(state, dead)
    else:
        for side in sides:
            _dismiss_excess(state, side)


def _bury(state: Board, dead: list[Unit]) -> None:
    # Cards that die together see each other die.
    for unit in dead:
        if unit.triggers & ON_DEATH:
            fire(state, unit, ON_DEATH, NO_UNIT)
        fire_both(state, ON_DEATH_OF, unit.uid)
    for unit in dead:
        side = state.sides[unit.uid & 1]
        side.losses += 1
        if state.recorder is not None and unit.hurt_by != BY_OWN_SIDE:
            state.recorder.count(1 - side.seat, state.catalogue.rows.kills + unit.hurt_by)
        if state.log is not None:
            state.note(side.seat, "death", f"{narration.label(unit)} dies")
        _remove(state, side, unit)
    for unit in dead:
        if state.recorder is not None and unit.hurt_by == BY_OWN_SIDE:
            # Those that fall with its passives are no kills either. `_has_leavers` clears the rest.
            for ally in state.sides[unit.uid & 1].field:
                ally.hurt_by = BY_OWN_SIDE
        if unit.is_champion:
            _release_servants(state, state.sides[unit.uid & 1], unit)


def _remove(state: Board, side: Side, unit: Unit) -> None:
    unit.alive = False
    # `side.triggers` may keep what nothing waits for any more, but the heuristic reads this one bit.
    if unit.triggers & ON_SACRIFICE or not is_undisturbed_by(state, side, unit.card):
        _disturb(side, unit.card)
    side.field = side.field.copy()  # a caller may be going through the old list
    side.field.remove(unit)
    if unit.is_champion:
        side.champions = [other for other in side.champions if other is not unit]
    else:
        commander = side.roll[unit.commander >> 1]
        if commander.alive:
            commander.command_used -= unit.card.command_cost
            if not side.is_stale:
                value_units(state, side, [commander])
    if not unit.is_token:
        side.abyss.append(unit.card.id)
    if side.boosts:
        side.boosts = [boost for boost in side.boosts if boost.uid != unit.uid]
    if side.attached:
        drop_bearerless(state, side)
    other = state.sides[1 - side.seat]
    if other.crosses and not state.is_hidden:
        drop_bearerless(state, other)


def drop_bearerless(state: Board, side: Side) -> None:
    for attachment in side.attached:
        uid = attachment.bearer
        if uid != NO_UNIT and not state.sides[uid & 1].roll[uid >> 1].alive:
            detach(state, side, attachment, "its bearer is gone")


def _release_servants(state: Board, side: Side, champion: Unit) -> None:
    """Rule 10. An orphan does not die: it is no loss, and sets nothing off."""
    for unit in side.field:
        if unit.commander == champion.uid:
            heir = roomiest(side, unit.card) if state.rules.reassigns_orphans else None
            if state.log is not None:
                fate = "goes to the Abyss" if heir is None else f"now serves {narration.label(heir)}"
                state.note(side.seat, "orphan", f"{narration.label(unit)} has no commander, and {fate}")
            if heir is None:
                _remove(state, side, unit)
            else:
                unit.commander = heir.uid
                heir.command_used += unit.card.command_cost


def _dismiss_excess(state: Board, side: Side) -> None:
    """Rule 10: sends away the newest servant of a champion that has lost the points to command it."""
    for champion in side.champions:
        if champion.command_used > champion.command:
            unit = [unit for unit in side.field if unit.commander == champion.uid and unit.card.command_cost][
                -1
            ]
            if state.log is not None:
                state.note(side.seat, "orphan", f"{narration.label(unit)} is dismissed for want of command")
            _remove(state, side, unit)


def displaced_by(side: Side, bearer: Unit, item: Definition) -> list[Attachment]:
    """Rule 12."""
    return [
        worn
        for worn in side.attached
        if worn.bearer == bearer.uid and worn.card.kind == ITEM and worn.card.slot & item.slot
    ]


def check_defeat(state: Board) -> None:
    """Rule 6."""
    if not state.sides[0].champions:
        if state.sides[1].champions:
            end_game(state, 1, LAST_CHAMPION)
        else:
            end_game(state, DRAW, BOTH_FALLEN)
    elif not state.sides[1].champions:
        end_game(state, 0, LAST_CHAMPION)


def record_idleness(state: Board, recorder: Recorder) -> None:
    """As a turn ends, because some cards can be played only in the battle."""
    for seat in range(2):
        recorder.had_options(seat, state.had_a_play & (seat + 1) != 0)
    state.had_a_play = 0


def end_game(state: Board, winner: int, ending: str) -> None:
    if state.winner != RUNNING:
        return
    state.finish(winner, ending)
    if state.recorder is not None:
        if state.phase > CHARGE:
            record_idleness(state, state.recorder)
        rows = state.catalogue.rows
        for side in state.sides:
            halves = 1 if winner == DRAW else 2 * int(side.seat == winner)
            for card in side.team:
                state.recorder.observe(side.seat, rows.wins + rows.place[card], halves)
            if state.phase < PURSUIT:  # the last turn is a turn too
                state.recorder.observe(side.seat, rows.pursuits, 0)
